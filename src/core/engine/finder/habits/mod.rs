//! How a table plays, as a mixture of styles that is learned from its turns.
//!
//! Each style weighs a spot's traits, and counts for as much as it foresaw the earlier plays.

mod style;
mod traits;

use std::array;
use std::sync::Arc;

use style::{FIRST_SHARES, PerStyle, appeal, chance_of_word};
use traits::Surroundings;

use super::spots::legal_spots;
use crate::core::base::{Cancel, Cancelled};
use crate::core::board::{Board, Play, Slot};
use crate::core::game::Game;
use crate::core::lexicon::{Vocabulary, WordGraph, WordList};
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::Letter;

/// The chance that a play follows no style, which keeps one odd play from deciding everything.
const ODD_PLAY: f64 = 0.02;
/// After each play this much of what was learned is forgotten, since a table can change its ways.
const DRIFT: f64 = 0.01;

/// The default is a table that nothing is known of, which most likely plays as a family does.
#[derive(Clone, Debug)]
pub(crate) struct Habits {
    /// How likely it is that the table plays in each style.
    shares: PerStyle<f64>,
    /// This is a copy, so that a ranking never has to build the graph or wait for it.
    everyday: Option<Arc<WordGraph>>,
}

impl Default for Habits {
    fn default() -> Self {
        Self { shares: FIRST_SHARES, everyday: None }
    }
}

impl Habits {
    /// What all the plays of the game show. This is too slow for the drawing thread.
    pub(crate) fn of_game(
        game: &Game,
        list: Option<&WordList>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut habits = Self::before_any_play(game.rules(), list, cancel)?;
        for (index, row) in game.rows().iter().enumerate() {
            cancel.check()?;
            if let Some(play) = &row.play {
                habits.learn(game.rules(), &game.board_before(index), list, play);
            }
        }
        Ok(habits)
    }

    pub(crate) fn before_any_play(
        rules: &Rules,
        list: Option<&WordList>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let english = list.filter(|_| rules.tiles.is_english());
        let everyday = english.map(|list| list.words(Vocabulary::Everyday, &rules.tiles, cancel));
        Ok(Self { everyday: everyday.transpose()?.cloned().map(Arc::new), ..Self::default() })
    }

    /// Each style gains by how well it would have foreseen this word, and its spot on this board.
    pub(crate) fn learn(
        &mut self,
        rules: &Rules,
        board: &Board,
        list: Option<&WordList>,
        play: &ScoredPlay,
    ) {
        let typed = play.as_typed(board);
        let mut shares = self.shares_given(&typed);
        let spots = legal_spots(rules, board, &typed);
        let chosen = spots.iter().position(|(_, spot)| spot.laying.tiles() == play.laying.tiles());
        if let Some(chosen) = chosen.filter(|_| !board.is_empty()) {
            let chances = self.chances_by_style(rules, board, list, &spots);
            for (share, chances) in shares.iter_mut().zip(chances) {
                *share *= (1.0 - ODD_PLAY) * chances[chosen] + ODD_PLAY / spots.len() as f64;
            }
            normalise(&mut shares);
        }
        self.shares =
            array::from_fn(|style| (1.0 - DRIFT) * shares[style] + DRIFT * FIRST_SHARES[style]);
    }

    /// The chance that this table means each of the typed word's spots.
    pub(super) fn chances(
        &self,
        rules: &Rules,
        board: &Board,
        list: Option<&WordList>,
        typed: &[Slot],
        spots: &[(Play, ScoredPlay)],
    ) -> Vec<f64> {
        let shares = self.shares_given(typed);
        let by_style = self.chances_by_style(rules, board, list, spots);
        let mixed = |spot: usize| {
            shares.iter().zip(&by_style).map(|(share, chances)| share * chances[spot]).sum()
        };
        (0..spots.len()).map(mixed).collect()
    }

    /// The word itself says something of the style, by its length and by being an everyday one.
    fn shares_given(&self, typed: &[Slot]) -> PerStyle<f64> {
        let letter = |slot: &Slot| match slot {
            Slot::Tile(tile) => tile.letter(),
            Slot::Through => None,
        };
        let letters: Option<Vec<Letter>> = typed.iter().map(letter).collect();
        // A single letter is added to a word, and is not the word itself.
        let word = letters.filter(|letters| letters.len() > 1);
        let is_everyday =
            self.everyday.as_ref().zip(word).map(|(graph, word)| graph.contains(&word));
        let chances = chance_of_word(typed.len(), is_everyday);
        let mut shares = array::from_fn(|style| self.shares[style] * chances[style]);
        normalise(&mut shares);
        shares
    }

    fn chances_by_style(
        &self,
        rules: &Rules,
        board: &Board,
        list: Option<&WordList>,
        spots: &[(Play, ScoredPlay)],
    ) -> PerStyle<Vec<f64>> {
        let surroundings = Surroundings::new(&rules.tiles, board, list, self.everyday.as_deref());
        let by_spot = Vec::from_iter(surroundings.traits_of(spots).iter().map(appeal));
        array::from_fn(|style| {
            let appeals = Vec::from_iter(by_spot.iter().map(|appeals| appeals[style]));
            // Measuring from the greatest keeps the sum from overflowing or coming to nothing.
            let greatest = appeals.iter().copied().fold(f64::MIN, f64::max);
            let mut chances =
                Vec::from_iter(appeals.iter().map(|appeal| (appeal - greatest).exp()));
            normalise(&mut chances);
            chances
        })
    }
}

fn normalise(chances: &mut [f64]) {
    let total: f64 = chances.iter().sum();
    for chance in chances {
        *chance /= total;
    }
}
