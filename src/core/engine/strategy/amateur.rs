//! The levels that aim below the top score.

use hashbrown::HashMap;

use super::PlayerView;
use crate::core::base::{Cancel, Cancelled, Points, Random};
use crate::core::board::SIDE;
use crate::core::engine::analysis::Position;
use crate::core::engine::finder::{Finder, Found};
use crate::core::game::Move;
use crate::core::lexicon::WordGraph;

/// How far, in percent of the top, a turn's aim strays either way. It gives good and bad turns.
const SPREAD: usize = 15;

pub(super) struct Amateur {
    /// The score that it aims for, in percent of the top that its words allow.
    aim: usize,
    /// The longest word that it plays, where the list has told it which words are everyday ones.
    longest: usize,
    /// The same in a language without word labels, where short words are the likeliest to be known.
    longest_elsewhere: usize,
}

pub(super) const BEGINNER: Amateur = Amateur { aim: 60, longest: 5, longest_elsewhere: 4 };
pub(super) const CASUAL: Amateur = Amateur { aim: 85, longest: SIDE, longest_elsewhere: 5 };
pub(super) const CLUB: Amateur = Amateur { aim: 82, longest: SIDE, longest_elsewhere: SIDE };

impl Amateur {
    pub(super) fn choose(
        &self,
        view: &PlayerView,
        words: &WordGraph,
        cancel: &Cancel,
    ) -> Result<Move, Cancelled> {
        let plays = self.play_for_each_score(view, words, cancel)?;
        let percent = self.aim - SPREAD + Random::new(view.seed, 0).below(2 * SPREAD + 1);
        let top = plays.keys().copied().max().unwrap_or(0);
        // A share of a negative top would be better than the top, so the shortfall is added to it.
        let percent = if top < 0 { 200 - percent } else { percent };
        let aim = top * percent as Points / 100;
        let nearest = plays.into_values().min_by_key(|play| distance(play, aim));
        Ok(nearest.map_or_else(|| view.without_a_play(), |play| Move::Play(play.play())))
    }

    /// The aim is not known until the search ends, so this keeps the play to make for any aim.
    /// Words that are too long for the level count only if there are no others.
    fn play_for_each_score(
        &self,
        view: &PlayerView,
        words: &WordGraph,
        cancel: &Cancel,
    ) -> Result<HashMap<Points, Found>, Cancelled> {
        let Position { rules, board, rack, .. } = &view.position;
        let longest =
            if rules.tiles.has_word_labels() { self.longest } else { self.longest_elsewhere };
        let (mut short, mut long) = (HashMap::new(), HashMap::new());
        Finder::new(rules, words, board, rack).each_play_until(cancel, |play| {
            let plays = if play.word_length() <= longest { &mut short } else { &mut long };
            let kept = plays.entry(play.points()).or_insert(play);
            if distance(&play, play.points()) < distance(kept, play.points()) {
                *kept = play;
            }
        })?;
        Ok(if short.is_empty() { long } else { short })
    }
}

/// Of plays that are as near, the one with more tiles keeps the board open and the game moving.
/// The play itself settles any tie that is left.
fn distance(play: &Found, aim: Points) -> (Points, Found) {
    ((play.points() - aim).abs() - play.tile_count() as Points, *play)
}
