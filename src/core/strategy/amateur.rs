//! The levels that aim below the top score.

use super::PlayerView;
use crate::core::finder::{Finder, Found};
use crate::core::game::Move;
use crate::core::words::WordGraph;
use crate::core::{Points, Random, SIDE};

/// How far, in percent of the top, a turn's aim strays either way. It gives good and bad turns.
const SPREAD: usize = 15;

pub(super) struct Amateur {
    /// The score that it aims for, in percent of the top that its words allow.
    aim: usize,
    /// The longest word that it plays, where the list has told it which words are everyday ones.
    longest: usize,
    /// The same in any other language, where short words are the likeliest to be known.
    longest_elsewhere: usize,
}

pub(super) const BEGINNER: Amateur = Amateur { aim: 60, longest: 5, longest_elsewhere: 4 };
pub(super) const CASUAL: Amateur = Amateur { aim: 85, longest: SIDE, longest_elsewhere: 5 };
pub(super) const CLUB: Amateur = Amateur { aim: 82, longest: SIDE, longest_elsewhere: SIDE };

impl Amateur {
    pub(super) fn choose(&self, view: &PlayerView, words: &WordGraph) -> Move {
        let mut plays = Vec::new();
        Finder::new(view.rules, words, view.board, &view.rack).each_play(|play| plays.push(play));
        let longest =
            if view.rules.tiles.uses_wordnik() { self.longest } else { self.longest_elsewhere };
        if plays.iter().any(|play| play.word_length() <= longest) {
            plays.retain(|play| play.word_length() <= longest);
        }
        let percent = self.aim - SPREAD + Random::new(view.seed, 0).below(2 * SPREAD + 1);
        let aim = plays.iter().map(Found::points).max().unwrap_or(0) * percent as Points / 100;
        // Of plays that are as near, the one with more tiles keeps the board open and the game moving.
        let distance = |play: &Found| (play.points() - aim).abs() - play.tiles().count() as Points;
        let nearest = plays.into_iter().min_by_key(|play| (distance(play), *play));
        nearest.map_or_else(|| view.without_a_play(), |play| Move::Play(play.play()))
    }
}
