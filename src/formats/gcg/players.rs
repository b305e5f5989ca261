//! Tells whose event a line is. Nicknames should be single, distinct words, but are not always.

use super::Fault;
use super::event::Event;
use crate::core::Points;
use crate::core::game::{MAX_SEATS, Seat};
use crate::formats::printable::excerpt;

#[derive(Debug, Default)]
pub(super) struct Roster<'text> {
    pub seats: [Option<Declared<'text>>; MAX_SEATS],
    last_to_move: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Declared<'text> {
    /// The nickname, and then the name.
    text: &'text str,
    pub nick: &'text str,
    total: Points,
}

impl<'text> Declared<'text> {
    pub(super) fn name(&self) -> &'text str {
        self.text[self.nick.len()..].trim_start()
    }
}

impl<'text> Roster<'text> {
    pub(super) fn declare(&mut self, seat: usize, text: &'text str) -> Result<(), Fault> {
        let nick = text.split_whitespace().next().ok_or(Fault::BadPlayer)?;
        self.seats[seat] = Some(Declared { text, nick, total: 0 });
        Ok(())
    }

    /// Reads what follows the `>` of an event.
    pub(super) fn read_event(&mut self, line: &'text str) -> Result<(Seat, Event<'text>), Fault> {
        let (nick, fields) = self.split_nick(line)?;
        let event = Event::parse(fields)?;
        let is_move = event.action.is_move();

        // Where players share a nickname the running totals tell them apart, and failing that the order of play.
        let first = self.last_to_move.map_or(0, |last| last + usize::from(is_move));
        let in_order = (first..first + MAX_SEATS).map(|seat| seat % MAX_SEATS);
        let with_nick = in_order
            .filter_map(|seat| Some((seat, self.seats[seat].filter(|it| it.nick == nick)?)));
        let total_after = |player: &Declared| player.total.saturating_add(event.score.unwrap_or(0));
        let found = with_nick.min_by_key(|(_, player)| event.total != Some(total_after(player)));
        let (seat, player) = found.ok_or_else(|| Fault::UnknownPlayer(excerpt(nick)))?;

        self.seats[seat] =
            Some(Declared { total: event.total.unwrap_or(total_after(&player)), ..player });
        self.last_to_move = Some(seat).filter(|_| is_move).or(self.last_to_move);
        Ok((Seat(seat), event))
    }

    /// The player after the last to move.
    pub(super) fn next_to_move(&self) -> Option<usize> {
        let first = self.last_to_move.map_or(0, |last| last + 1);
        (first..first + MAX_SEATS)
            .map(|seat| seat % MAX_SEATS)
            .find(|&seat| self.seats[seat].is_some())
    }

    /// The nickname and the rest of the line. Two players may go undeclared.
    fn split_nick(&mut self, line: &'text str) -> Result<(&'text str, &'text str), Fault> {
        // A nickname may itself hold a colon, so the longest declared one is tried first.
        let declared = |it: &Declared<'text>| {
            Some((it.nick, line.strip_prefix(it.nick)?.trim_start().strip_prefix(':')?))
        };
        if let Some(found) =
            self.seats.iter().flatten().filter_map(declared).max_by_key(|it| it.0.len())
        {
            return Ok(found);
        }
        let (nick, fields) =
            line.split_once(':').filter(|it| !it.0.trim().is_empty()).ok_or(Fault::NoNick)?;
        let nick = nick.trim();
        let begins_with_nick = |it: &Declared| {
            it.text
                .strip_prefix(nick)
                .is_some_and(|name| name.is_empty() || name.starts_with(char::is_whitespace))
        };
        if self.seats.iter().flatten().any(begins_with_nick) {
            self.seats
                .iter_mut()
                .flatten()
                .filter(|it| begins_with_nick(it))
                .for_each(|it| it.nick = nick);
        } else if let Some(empty) = self.seats[..2].iter_mut().find(|seat| seat.is_none()) {
            *empty = Some(Declared { text: nick, nick, total: 0 });
        }
        Ok((nick, fields))
    }
}
