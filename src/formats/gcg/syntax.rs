//! A record's lines, sorted into pragmas, events and notes. Tiles are still text here, since the
//! tile set may have to be told from them.

use encoding_rs::Encoding;

use super::event::Event;
use super::players::Roster;
use super::{AtLine, Fault, Faults, INCOMPLETE, MAX_TURNS, Warning};
use crate::core::game::{EndingRule, Heading, MAX_SEATS, Seat};
use crate::formats::printable::excerpt;

#[derive(Debug, Default)]
pub(super) struct Transcript<'text> {
    pub heading: Heading,
    pub players: Roster<'text>,
    pub racks: [Option<AtLine<&'text str>>; MAX_SEATS],
    rack_to_move: Option<AtLine<&'text str>>,
    pub tile_distribution: Option<AtLine<&'text str>>,
    pub entries: Vec<Entry<'text>>,
    /// This is known only if a note of ours names it.
    pub ending_rule: Option<EndingRule>,
    pub warnings: Vec<AtLine<Warning>>,
}

#[derive(Debug)]
pub(super) struct Entry<'text> {
    pub line: usize,
    pub seat: Seat,
    pub event: Event<'text>,
    pub note: String,
    pub pragmas: Vec<String>,
}

/// What a line that is neither pragma nor event would continue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Nothing,
    Note,
    Description,
}

impl<'text> Transcript<'text> {
    pub(super) fn parse(text: &'text str) -> Result<Self, Faults> {
        let (mut transcript, mut faults, mut open) = (Self::default(), Vec::new(), Open::Nothing);
        for (text, line) in text.lines().zip(1..) {
            match transcript.read_line(text.trim(), line, open) {
                Ok(now_open) => open = now_open,
                Err(cause) => faults.push(AtLine { line, cause }),
            }
            if transcript.entries.len() > MAX_TURNS {
                return Err(vec![AtLine { line, cause: Fault::TooLong }]);
            }
        }
        if transcript.players.seats.iter().all(Option::is_none)
            && faults.iter().all(|it| matches!(it.cause, Fault::Stray(_)))
        {
            return Err(vec![AtLine { line: 1, cause: Fault::NoGame }]);
        }
        transcript.hand_over_rack();
        transcript.close_empty_seats();
        let notes = transcript.entries.iter_mut().map(|entry| &mut entry.note);
        for text in notes.chain([&mut transcript.heading.note, &mut transcript.heading.description])
        {
            text.truncate(text.trim_end().len());
        }
        transcript.restore_ending();
        if faults.is_empty() { Ok(transcript) } else { Err(faults) }
    }

    fn read_line(&mut self, text: &'text str, line: usize, open: Open) -> Result<Open, Fault> {
        if let Some(event) = text.strip_prefix('>') {
            let (seat, event) = self.players.read_event(event.trim_start())?;
            self.entries.push(Entry {
                line,
                seat,
                event,
                note: String::new(),
                pragmas: Vec::new(),
            });
            return Ok(Open::Nothing);
        }
        // In a note, "#1 seed" is prose.
        let is_pragma =
            |pragma: &&str| open == Open::Nothing || pragma.starts_with(char::is_alphabetic);
        if let Some(pragma) = text.strip_prefix('#').filter(is_pragma) {
            return self.read_pragma(pragma, line);
        }
        match open {
            Open::Note => append(self.note(), text),
            Open::Description => append(&mut self.heading.description, text),
            Open::Nothing if text.is_empty() => {}
            Open::Nothing => return Err(Fault::Stray(excerpt(text))),
        }
        Ok(open)
    }

    fn read_pragma(&mut self, pragma: &'text str, line: usize) -> Result<Open, Fault> {
        let (name, value) = first_field(pragma);
        let name = &*name.to_ascii_lowercase();
        let seat = |prefix| {
            name.strip_prefix(prefix)?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&it| it < MAX_SEATS)
        };
        match name {
            "note" => {
                append(self.note(), value);
                return Ok(Open::Note);
            }
            "description" => {
                append(&mut self.heading.description, value);
                return Ok(Open::Description);
            }
            "title" => value.clone_into(&mut self.heading.title),
            "id" => value.clone_into(&mut self.heading.id),
            "lexicon" => value.clone_into(&mut self.heading.lexicon),
            "tile-distribution" => self.tile_distribution = Some(AtLine { line, cause: value }),
            "incomplete" => {
                self.heading.pragmas.push(INCOMPLETE.to_owned());
                self.rack_to_move =
                    Some(AtLine { line, cause: value }).filter(|_| !value.is_empty())
            }
            "character-encoding" if Encoding::for_label(value.as_bytes()).is_none() => {
                self.warnings
                    .push(AtLine { line, cause: Warning::UnknownEncoding(excerpt(value)) });
            }
            "character-encoding" => {}
            "board-layout" | "game-type" => {
                self.read_variant(value, line)?;
                self.heading.pragmas.push(pragma.to_owned());
            }
            _ => {
                if let Some(seat) = seat("player") {
                    self.players.declare(seat, value)?;
                } else if let Some(seat) = seat("rack") {
                    self.racks[seat] =
                        Some(AtLine { line, cause: value }).filter(|_| !value.is_empty());
                } else {
                    let last = self.entries.last_mut();
                    last.map_or(&mut self.heading.pragmas, |it| &mut it.pragmas)
                        .push(pragma.to_owned());
                }
            }
        }
        Ok(Open::Nothing)
    }

    fn read_variant(&mut self, value: &str, line: usize) -> Result<(), Fault> {
        let name = value.to_ascii_lowercase();
        if name.contains("super") || name.contains("21") {
            return Err(Fault::Board(excerpt(value)));
        }
        if !["", "crosswordgame", "standard15", "classic"].contains(&name.as_str()) {
            self.warnings.push(AtLine { line, cause: Warning::UnknownVariant(excerpt(value)) });
        }
        Ok(())
    }

    /// The rack of `#incomplete` is that of the player whose turn it is.
    fn hand_over_rack(&mut self) {
        let next = self.players.next_to_move();
        if let Some(rack) = next.map(|seat| &mut self.racks[seat]).filter(|rack| rack.is_none()) {
            *rack = self.rack_to_move.take();
        }
    }

    /// Moves players up where the record skipped a number.
    fn close_empty_seats(&mut self) {
        for entry in &mut self.entries {
            entry.seat = Seat(self.players.seats[..entry.seat.0].iter().flatten().count());
        }
    }

    fn note(&mut self) -> &mut String {
        self.entries.last_mut().map_or(&mut self.heading.note, |entry| &mut entry.note)
    }
}

pub(super) fn first_field(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

/// An export writes a tab as a space, which must not turn a note into one of ours.
fn append(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(&line.replace('\t', " "));
}
