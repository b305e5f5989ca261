//! How the computer chooses a move.

mod amateur;
mod self_play;
mod view;

use amateur::{BEGINNER, CASUAL, CLUB};
pub(crate) use self_play::play_out;
pub(crate) use view::PlayerView;

use crate::core::game::Level;

use crate::core::base::{Cancel, Cancelled, run_to_end};
use crate::core::engine::analysis::{Position, Ranking};
use crate::core::engine::finder::Finder;
use crate::core::game::Move;
use crate::core::lexicon::{Vocabulary, WordList};

impl Level {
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
            Self::Expert if view.position.bag == Some(1) && view.position.has_few_draws() => {
                view.best_move(list, Ranking::Wins, allowed, cancel)
            }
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
