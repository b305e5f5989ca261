//! How the computer chooses a move.

mod amateur;
mod self_play;
mod view;

use amateur::{BEGINNER, CASUAL, CLUB};
pub(crate) use self_play::play_out;
pub(crate) use view::PlayerView;

use super::analysis::{Position, Ranking};
use super::cancel::{Cancel, Cancelled, run_to_end};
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

    pub(crate) fn choose(self, view: &PlayerView, list: &WordList, allowed: Vocabulary) -> Move {
        run_to_end(|cancel| self.choose_until(view, list, allowed, cancel))
    }

    /// A legal move, from the words that are `allowed`. The same view always gives the same move.
    pub(crate) fn choose_until(
        self,
        view: &PlayerView,
        list: &WordList,
        allowed: Vocabulary,
        cancel: &Cancel,
    ) -> Result<Move, Cancelled> {
        let Position { rules, board, rack, .. } = &view.position;
        let words = |vocabulary| list.words(vocabulary, &rules.tiles, cancel);
        match self {
            Self::Beginner => BEGINNER.choose(view, words(Vocabulary::Gentle)?, cancel),
            Self::Casual => CASUAL.choose(view, words(Vocabulary::Everyday)?, cancel),
            Self::Club => CLUB.choose(view, words(allowed)?, cancel),
            Self::Expert => view.best_move(list, Ranking::Value, allowed, cancel),
            Self::Greedy => {
                let finder = Finder::new(rules, words(allowed)?, board, rack);
                let best = finder.best_until(1, cancel)?.pop();
                Ok(best.map_or_else(|| view.without_a_play(), |found| Move::Play(found.play())))
            }
        }
    }
}

#[cfg(test)]
mod tests;
