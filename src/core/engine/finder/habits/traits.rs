//! What can be seen of a spot that makes a player more or less likely to choose it.

use std::cmp::Reverse;

use crate::core::board::{Board, Coordinate, Play};
use crate::core::lexicon::{WordGraph, WordList};
use crate::core::scoring::{ScoredPlay, WordScore};
use crate::core::tiles::{Letter, TileSet};

/// Scores are compared by their ratio. Adding this keeps 4 from looking twice as good as 2.
const SCORE_CUSHION: f64 = 5.0;

/// The most that is known of a word that a spot makes across the typed one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CrossWord {
    /// The list has it, and it is an everyday word or one that this table has played.
    Everyday,
    Rare,
    /// The list has it, and nothing says which of its words are everyday ones.
    Listed,
    Unlisted,
    // The rest are for a game without a list.
    OnBoard,
    NoVowel,
    TwoVowels,
    VowelAndConsonant,
    /// A word on the board with one more letter at its end.
    Suffixed,
    OtherLong,
}

pub(super) struct Traits {
    pub cross_words: Vec<CrossWord>,
    /// Any bingo bonus is left out, since it would hide the differences between two bingos.
    pub log_points: f64,
    /// It scores most of the spots that make the fewest unlisted words.
    pub is_top: bool,
    pub is_bingo: bool,
    pub old_tiles: usize,
    pub new_tiles: usize,
}

/// What the spots of one word are judged against.
pub(super) struct Surroundings<'a> {
    tiles: &'a TileSet,
    list: Option<&'a WordList>,
    everyday: Option<&'a WordGraph>,
    on_board: Vec<Vec<Letter>>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(
        tiles: &'a TileSet,
        board: &Board,
        list: Option<&'a WordList>,
        everyday: Option<&'a WordGraph>,
    ) -> Self {
        Self { tiles, list, everyday, on_board: words_on(board) }
    }

    pub(super) fn traits_of(&self, spots: &[(Play, ScoredPlay)]) -> Vec<Traits> {
        let plain_points = |spot: &ScoredPlay| spot.points() - spot.breakdown.bingo_bonus();
        // An algorithm can score below zero, where there is no logarithm. All the scores are then
        // raised until the lowest is as far above zero as it was below.
        let lowest = spots.iter().map(|(_, spot)| plain_points(spot)).min().unwrap_or(0);
        let raise = SCORE_CUSHION - 2.0 * lowest.min(0) as f64;
        let traits = |(_, spot): &(Play, ScoredPlay)| {
            let (words, new_tiles) = (spot.breakdown.words(), spot.laying.tiles().len());
            let length = words.first().map_or(0, |main| main.tiles().len());
            Traits {
                cross_words: words.iter().skip(1).map(|word| self.cross_word(word)).collect(),
                log_points: (plain_points(spot) as f64 + raise).ln(),
                is_top: false,
                is_bingo: spot.laying.is_bingo(),
                old_tiles: length.saturating_sub(new_tiles),
                new_tiles,
            }
        };
        let mut all = Vec::from_iter(spots.iter().map(traits));
        // Without a list, the top score is nearly always made of words that do not exist.
        if self.list.is_some() {
            mark_top(&mut all, spots);
        }
        all
    }

    fn cross_word(&self, word: &WordScore) -> CrossWord {
        match (word.letters(), self.list) {
            (Some(letters), Some(list)) => self.by_list(&letters, list),
            (Some(letters), None) => self.by_shape(&letters),
            // A blank that has no letter yet can be given one that suits.
            (None, Some(_)) => CrossWord::Listed,
            (None, None) if word.tiles().len() == 2 => CrossWord::VowelAndConsonant,
            (None, None) => CrossWord::OtherLong,
        }
    }

    fn by_list(&self, word: &[Letter], list: &WordList) -> CrossWord {
        match self.everyday {
            _ if !list.graph.contains(word) => CrossWord::Unlisted,
            None => CrossWord::Listed,
            Some(everyday) if everyday.contains(word) || self.is_on_board(word) => {
                CrossWord::Everyday
            }
            Some(_) => CrossWord::Rare,
        }
    }

    fn by_shape(&self, word: &[Letter]) -> CrossWord {
        let vowels = word.iter().filter(|&&letter| self.tiles.is_vowel(letter)).count();
        match word {
            _ if self.is_on_board(word) => CrossWord::OnBoard,
            _ if vowels == 0 => CrossWord::NoVowel,
            [_, _] if vowels == 2 => CrossWord::TwoVowels,
            [_, _] => CrossWord::VowelAndConsonant,
            [stem @ .., _] if self.is_on_board(stem) => CrossWord::Suffixed,
            _ => CrossWord::OtherLong,
        }
    }

    fn is_on_board(&self, word: &[Letter]) -> bool {
        self.on_board.iter().any(|laid| laid == word)
    }
}

fn mark_top(all: &mut [Traits], spots: &[(Play, ScoredPlay)]) {
    let merit = |traits: &Traits, spot: &ScoredPlay| {
        let unlisted = traits.cross_words.iter().filter(|&&word| word == CrossWord::Unlisted);
        (Reverse(unlisted.count()), spot.points())
    };
    let top = all.iter().zip(spots).map(|(traits, (_, spot))| merit(traits, spot)).max();
    for (traits, (_, spot)) in all.iter_mut().zip(spots) {
        traits.is_top = Some(merit(traits, spot)) == top;
    }
}

fn words_on(board: &Board) -> Vec<Vec<Letter>> {
    let starts_a_word = |at: &Coordinate| {
        let is_covered =
            |by| at.start.step(at.direction, by).is_some_and(|square| board.is_covered(square));
        board.is_covered(at.start) && is_covered(1) && !is_covered(-1)
    };
    let letters = |at| board.run(at).filter_map(|(_, tile)| tile.letter()).collect();
    Coordinate::all().filter(starts_a_word).map(letters).collect()
}
