//! How the computer chooses a move.

mod view;

pub(crate) use view::PlayerView;

use super::finder::Finder;
use super::game::Move;
use super::words::{Vocabulary, WordList};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Beginner,
    Casual,
    Club,
    Expert,
    /// The yardstick, which always takes the top score.
    Greedy,
}

impl Level {
    /// The levels that a person can play against, weakest first.
    pub(crate) const OPPONENTS: [Self; 4] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        ["beginner", "casual", "club", "expert", "greedy"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut all = Self::OPPONENTS.into_iter().chain([Self::Greedy]);
        all.find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// A legal move, from the words that are `allowed`. The same view always gives the same move.
    pub(crate) fn choose(self, view: &PlayerView, list: &WordList, allowed: Vocabulary) -> Move {
        let graph = list.words(allowed, &view.rules.tiles);
        let best = Finder::new(view.rules, graph, view.board, &view.rack).best(1);
        best.first().map_or(Move::Pass, |found| Move::Play(found.play()))
    }
}
