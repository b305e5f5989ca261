//! What the letters are worth, and the alphabet on which that is edited.

use std::collections::BTreeMap;

use super::WHOLE_NUMBERS;
use crate::app::widgets::{Edit, Gesture, round};
use crate::core::{Face, Formula, Letter, LetterRule, LetterValue, Points, Tile, TileSet};

/// Seven tiles fit across the narrowest editor.
pub(crate) const COLUMNS: usize = 7;
/// The summary of the values names this many of them at most.
const VALUES_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    pub vowel: LetterValue,
    pub consonant: LetterValue,
    pub(super) letters: Vec<LetterRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preset {
    Tiles,
    Alphabet,
    Reversed,
    Backwards,
    All(Points),
}

/// What the grid's cursor is on. A number is a place among [`Values::faces`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Vowels,
    Consonants,
    Tile(usize),
}

#[derive(Debug)]
pub(crate) struct Grid {
    pub cursor: Cell,
    /// The letters that were just typed, which the next number is for.
    letters: String,
    number: String,
    is_in_a_fraction: bool,
}

impl Preset {
    const ALL: [Self; 6] =
        [Self::Tiles, Self::Alphabet, Self::Reversed, Self::Backwards, Self::All(1), Self::All(0)];

    pub(super) fn values(self, tiles: &TileSet) -> Values {
        let own = || tiles.letters().map(|letter| tiles.value(letter));
        let (count, ends) =
            (own().count() as Points, own().min().unwrap_or(0) + own().max().unwrap_or(0));
        let rule = |(letter, place): (Letter, Points)| {
            let value = match self {
                Self::Tiles | Self::All(_) => return None,
                Self::Alphabet => place,
                Self::Backwards => count + 1 - place,
                Self::Reversed => ends - tiles.value(letter),
            };
            Some(LetterRule { face: Face::new(tiles.face(Tile::Letter(letter)))?, value })
        };
        let all = if let Self::All(points) = self {
            LetterValue::Fixed(points)
        } else {
            LetterValue::Tile
        };
        Values {
            vowel: all,
            consonant: all,
            letters: tiles.letters().zip(1..).filter_map(rule).collect(),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Tiles => "as on the tiles".to_owned(),
            Self::Alphabet => "A, B, C = 1, 2, 3".to_owned(),
            Self::Reversed => "tiles reversed".to_owned(),
            Self::Backwards => "Z, Y, X = 1, 2, 3".to_owned(),
            Self::All(points) => format!("each {points}"),
        }
    }
}

impl Values {
    /// These values and nothing else.
    pub(super) fn formula(&self) -> Formula {
        let Self { vowel, consonant, letters } = self.clone();
        Formula { vowel, consonant, letters, awards_bingo: false, ..Formula::SCRABBLE }
    }

    pub(crate) fn summary(&self, tiles: &TileSet) -> String {
        if let Some(preset) = Preset::ALL.into_iter().find(|it| it.values(tiles) == *self) {
            return preset.name();
        }
        let fixed = |kind, value| {
            if let LetterValue::Fixed(points) = value {
                Some(format!("{kind} {points}"))
            } else {
                None
            }
        };
        let kinds = match self.vowel == self.consonant {
            true => vec![fixed("each", self.vowel).unwrap_or(Preset::Tiles.name())],
            false => [fixed("vowels", self.vowel), fixed("consonants", self.consonant)]
                .into_iter()
                .flatten()
                .collect(),
        };
        let mut by_value: BTreeMap<Points, String> = BTreeMap::new();
        for rule in &self.letters {
            *by_value.entry(rule.value).or_default() += &rule.face.as_str().to_uppercase();
        }
        let named = by_value.iter().map(|(value, faces)| format!("{faces} {value}"));
        match by_value.len() {
            0 => kinds.join(", "),
            1..=VALUES_NAMED => {
                format!("{}, but {}", kinds.join(", "), Vec::from_iter(named).join(", "))
            }
            _ => format!("{} with values of their own", self.letters.len()),
        }
    }

    /// Goes round the presets and the user's own values. `own` holds those while a preset is tried.
    pub(super) fn cycle(&mut self, by: isize, own: &mut Option<Self>, tiles: &TileSet) {
        let mut all = Vec::from(Preset::ALL.map(|preset| preset.values(tiles)));
        if !all.contains(self) {
            *own = Some(self.clone());
        }
        all.extend(own.clone());
        let now = all.iter().position(|it| it == self).unwrap_or(0);
        *self = all.swap_remove(round(now, by, all.len()));
    }

    /// Each letter of the set with its value, and then any others that the algorithm names.
    pub(crate) fn faces(&self, tiles: &TileSet) -> Vec<(String, Points)> {
        let formula = self.formula();
        let own = tiles
            .letters()
            .map(Tile::Letter)
            .map(|it| (tiles.face(it).to_owned(), formula.value(tiles, it)));
        let others = self.letters.iter().filter(|rule| rule.face.letter_in(tiles).is_none());
        own.chain(others.map(|rule| (rule.face.as_str().to_owned(), rule.value))).collect()
    }

    /// Whether the nth of the faces has a value of its own.
    pub(crate) fn is_special(&self, nth: usize, tiles: &TileSet) -> bool {
        self.rule_of(nth, tiles).is_some()
    }

    fn rule_of(&self, nth: usize, tiles: &TileSet) -> Option<usize> {
        let letter = tiles.letters().nth(nth);
        let mut fitting =
            (0..self.letters.len()).filter(|&it| self.letters[it].face.letter_in(tiles) == letter);
        fitting.nth(nth.saturating_sub(tiles.letters().count()))
    }

    /// With no points, the cell goes back to what it would otherwise be.
    fn set(&mut self, cell: Cell, points: Option<Points>, tiles: &TileSet) {
        let value = points.map_or(LetterValue::Tile, LetterValue::Fixed);
        match cell {
            Cell::Vowels => self.vowel = value,
            Cell::Consonants => self.consonant = value,
            Cell::Tile(nth) => match (self.rule_of(nth, tiles), points) {
                (Some(rule), Some(points)) => self.letters[rule].value = points,
                (Some(rule), None) => _ = self.letters.remove(rule),
                (None, points) => {
                    let face = tiles
                        .letters()
                        .nth(nth)
                        .and_then(|it| Face::new(tiles.face(Tile::Letter(it))));
                    self.letters
                        .extend(face.zip(points).map(|(face, value)| LetterRule { face, value }));
                }
            },
        }
    }
}

impl Grid {
    pub(super) fn at(cursor: Cell) -> Self {
        Self { cursor, letters: String::new(), number: String::new(), is_in_a_fraction: false }
    }

    /// The cells that a number would go to.
    pub(crate) fn chosen(&self, tiles: &TileSet) -> Vec<Cell> {
        let typed = tiles.spell(&self.letters).unwrap_or_default();
        let place = |letter| tiles.letters().position(|it| it == letter).map(Cell::Tile);
        typed.into_iter().filter_map(place).chain([self.cursor]).collect()
    }

    /// The error is what to tell the user.
    pub(super) fn handle(
        &mut self,
        gesture: &Gesture,
        values: &mut Values,
        tiles: &TileSet,
    ) -> Result<(), String> {
        let (last, chosen) = (values.faces(tiles).len().saturating_sub(1), self.chosen(tiles));
        let mut set = |points| chosen.iter().for_each(|&cell| values.set(cell, points, tiles));
        let cursor = match (gesture, self.cursor) {
            (Gesture::Type(text), _) if super::is_number(text) && self.is_in_a_fraction => {
                return Err(WHOLE_NUMBERS.to_owned());
            }
            (Gesture::Type(text), _) if super::is_number(text) => {
                let typed = super::typed_number(&mut self.number, text, Formula::VALUES)?;
                typed.into_iter().for_each(|points| set(Some(points)));
                return Ok(());
            }
            (Gesture::Edit(Edit::DeletePrevChar), _) if self.number.pop().is_some() => {
                set(self.number.parse().ok());
                return Ok(());
            }
            (Gesture::Type(text), _) if text == "." => {
                // The digits that follow must not be added to the number.
                self.is_in_a_fraction = true;
                return Err(WHOLE_NUMBERS.to_owned());
            }
            (Gesture::Type(text) | Gesture::Paste(text), _) => return self.choose(text, tiles),
            (Gesture::Remove | Gesture::Edit(Edit::DeletePrevChar), cursor) => {
                set(None);
                if let Cell::Tile(nth) = cursor {
                    Cell::Tile(nth.min(values.faces(tiles).len().saturating_sub(1)))
                } else {
                    cursor
                }
            }
            (&Gesture::Click(index), _) => Cell::clicked(index),
            (&Gesture::Cycle(by), Cell::Tile(nth)) => {
                Cell::Tile(nth.saturating_add_signed(by).min(last))
            }
            (&Gesture::Cycle(by), kind) => {
                let now = if kind == Cell::Vowels { values.vowel } else { values.consonant };
                let next =
                    if let LetterValue::Fixed(points) = now { points + by as Points } else { 1 };
                values.set(
                    kind,
                    Some(next.clamp(*Formula::VALUES.start(), *Formula::VALUES.end())),
                    tiles,
                );
                kind
            }
            (Gesture::Move(..0), Cell::Tile(nth)) => {
                nth.checked_sub(COLUMNS).map_or(Cell::Consonants, Cell::Tile)
            }
            (Gesture::Move(..0), Cell::Vowels | Cell::Consonants) => Cell::Vowels,
            (Gesture::Move(_), Cell::Vowels) => Cell::Consonants,
            (Gesture::Move(_), Cell::Consonants) => Cell::Tile(0),
            (Gesture::Move(_), Cell::Tile(nth)) => Cell::Tile((nth + COLUMNS).min(last)),
            (_, cursor) => cursor,
        };
        *self = Self::at(cursor);
        Ok(())
    }

    /// Letters that are typed one after another are all chosen, until a number is given to them.
    fn choose(&mut self, text: &str, tiles: &TileSet) -> Result<(), String> {
        let earlier = if self.number.is_empty() { &*self.letters } else { "" };
        let letters = format!("{earlier}{}", text.replace([' ', ','], ""));
        let last = tiles.spell(&letters).map(|typed| typed.last().copied());
        let no_tile = || format!("'{text}' is not a letter of the {} tiles.", tiles.name());
        // The first letter of a longer tile may be no tile by itself.
        if last.is_none() && !tiles.begins_longer_tile(text) {
            return Err(no_tile());
        }
        let place = tiles.letters().position(|letter| Some(letter) == last.flatten());
        *self = Self { letters, ..Self::at(place.map_or(self.cursor, Cell::Tile)) };
        Ok(())
    }
}

impl Cell {
    /// The number that a click on the cell carries.
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Vowels => 0,
            Self::Consonants => 1,
            Self::Tile(nth) => nth + 2,
        }
    }

    fn clicked(index: usize) -> Self {
        [Self::Vowels, Self::Consonants]
            .get(index)
            .copied()
            .unwrap_or_else(|| Self::Tile(index - 2))
    }
}
