//! The word box, and where its word lies on the board.

use super::entry::rack_as_word;
use super::preview::split_coordinate;
use super::{Changed, Entry, Report};
use crate::app::history::Step;
use crate::app::widgets::{Edit, TextLine};
use crate::app::{Focus, Pane};
use crate::core::{Coordinate, Direction, Play, Rack, Square, Tile, TileSet, Word};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    line: TextLine,
    /// The word that Enter took from the box. It stays in view until another is begun.
    kept: Option<String>,
    start: Coordinate,
    placement: Placement,
    /// The word is being spelled by clicking tiles.
    is_clicked: bool,
}

/// Who decided where the word starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Placement {
    /// We did, so the word may slide to fit, or in a game go to its likeliest spot.
    Automatic,
    /// The user stepped to this spot. It holds until the text changes.
    Stepped,
    ByHand,
}

#[derive(Clone, Debug)]
pub(crate) enum DraftChange {
    Type(String),
    /// Adds a tile that was clicked.
    Click(Tile),
    Edit(Edit),
    /// Clears the box, or comes back from an earlier turn.
    Escape,
    /// Replaces the text.
    Fill(String),
    /// Puts a play in the box as it would be typed, with the rack that it was found for.
    Take(Play, Option<Rack>),
    /// Replaces the move, and keeps any rack and note around it.
    Spell(String),
    Place(Coordinate),
    /// Goes to another of the spots where the word fits.
    StepTo(Coordinate),
}

impl Default for Draft {
    fn default() -> Self {
        Self::holding("")
    }
}

impl Draft {
    pub(super) fn holding(text: &str) -> Self {
        let start = Coordinate::new(Square::CENTRE, Direction::Across);
        Self {
            line: TextLine::new(text),
            kept: None,
            start,
            placement: Placement::Automatic,
            is_clicked: false,
        }
    }

    pub(crate) fn line(&self) -> &TextLine {
        &self.line
    }

    /// Where the word starts, unless its text begins with a coordinate.
    pub(super) fn start(&self, cursor: Square) -> Coordinate {
        let has_no_word = self.line.is_empty() && self.kept.is_none();
        if has_no_word { Coordinate { start: cursor, ..self.start } } else { self.start }
    }

    pub(crate) fn kept(&self) -> Option<&str> {
        self.kept.as_deref()
    }

    /// Empties the box, and gives the word that was in it.
    pub(super) fn keep(&mut self) -> String {
        let word = std::mem::take(&mut self.line).text().trim_end().to_owned();
        self.kept.insert(word).clone()
    }

    pub(crate) fn is_placed(&self) -> bool {
        self.placement != Placement::Automatic
    }

    pub(in crate::app) fn takes_clicked_tiles(&self) -> bool {
        self.is_clicked || self.line.is_empty()
    }

    /// The next word keeps the direction of this one.
    pub(super) fn clear(&mut self) {
        (self.line, self.kept, self.placement) = (TextLine::default(), None, Placement::Automatic);
    }

    fn insert(&mut self, text: &str, cursor: Square) -> Report {
        if self.kept.is_some() {
            self.clear();
        }
        if self.placement == Placement::Stepped || self.start != self.start(cursor) {
            self.placement = Placement::Automatic;
        }
        (self.start, self.is_clicked) = (self.start(cursor), false);
        Report { notice: self.line.insert(text), ..Report::default() }
    }

    fn replace(&mut self, text: &str, cursor: Square) -> Report {
        let step = (!self.line.is_empty()).then_some(Step::Clearing);
        self.clear();
        Report { step, ..self.insert(text, cursor) }
    }

    fn edit(&mut self, edit: Edit) -> Report {
        let length = self.line.text().len();
        self.line.edit(edit);
        if self.line.text().len() != length
            && (self.line.is_empty() || self.placement == Placement::Stepped)
        {
            self.placement = Placement::Automatic;
        }
        let clears = matches!(edit, Edit::DeleteFromStart | Edit::DeletePrevWord);
        Report { step: clears.then_some(Step::Clearing), ..Report::default() }
    }

    /// Moves the word, and with it any coordinate typed in front of it.
    fn place(&mut self, to: Coordinate, placement: Placement, entry: Entry) {
        (self.start, self.placement) = (to, placement);
        if let Some((Ok(_), word)) = split_coordinate(entry.body) {
            self.line = TextLine::new(&Entry { body: &format!("{to} {word}"), ..entry }.to_text());
        }
    }

    pub(super) fn apply(&mut self, change: DraftChange, typing: &Typing, focus: Focus) -> Report {
        let (Typing { tiles, in_game, has_real_tiles, .. }, cursor) = (typing, focus.cursor);
        let before = self.line.text().to_owned();
        let entry = typing.entry(&before);
        let report = match change {
            DraftChange::Type(text) => {
                // A word begun with the cursor on the board starts at the cursor.
                if *in_game && focus.pane == Pane::Board && self.line.is_empty() {
                    self.place(self.start(cursor), Placement::ByHand, entry);
                }
                self.insert(&text, cursor)
            }
            DraftChange::Click(tile) => {
                let (face, before) = (tiles.lower(tiles.face(tile)), self.line.halves().0);
                let length = |text: &str| Word::played(text, tiles).pieces().len();
                let would_join = length(&format!("{before}{face}")) == length(before);
                let report =
                    self.insert(&if would_join { format!("|{face}") } else { face }, cursor);
                self.is_clicked = true;
                report
            }
            DraftChange::Edit(edit) => self.edit(edit),
            DraftChange::Escape if self.line.is_empty() && self.kept.is_none() => Report::default(),
            DraftChange::Escape => self.replace("", cursor),
            DraftChange::Fill(text) => self.replace(&text, cursor),
            DraftChange::Take(play, rack) => {
                let rack = rack
                    .filter(|_| *has_real_tiles)
                    .map(|rack| rack_as_word(&rack, tiles))
                    .unwrap_or_default();
                self.replace(
                    &Entry { rack: &rack, body: &typed_play(&play, tiles), ..Entry::default() }
                        .to_text(),
                    cursor,
                )
            }
            DraftChange::Spell(body) => {
                self.replace(&Entry { body: &body, ..entry }.to_text(), cursor)
            }
            DraftChange::Place(to) => {
                self.place(to, Placement::ByHand, entry);
                Report::default()
            }
            DraftChange::StepTo(to) => {
                self.place(to, Placement::Stepped, entry);
                Report::default()
            }
        };
        if self.line.text() == before { report } else { report.of(Changed::Text) }
    }
}

/// What decides how the text in a box is read.
pub(super) struct Typing {
    pub tiles: TileSet,
    pub in_game: bool,
    pub has_real_tiles: bool,
    pub has_board: bool,
}

impl Typing {
    /// The text in its parts. A rack is typed only for real tiles, and a note only in a game.
    pub(super) fn entry<'a>(&self, text: &'a str) -> Entry<'a> {
        if self.in_game {
            Entry::split(text, self.has_real_tiles, self.has_board)
        } else {
            Entry::whole(text)
        }
    }
}

/// A play as it would be typed, coordinate first.
pub(in crate::app) fn typed_play(play: &Play, tiles: &TileSet) -> String {
    format!("{} {}", play.at, Word::typed_form(&play.slots, tiles))
}
