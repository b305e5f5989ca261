//! Simulated games, and how well their words are placed.

use super::{Engine, Fallible};
use crate::core::finder::{Finder, Found, Habits, spots};
use crate::core::game::{Contest, Game, HouseRules, Level, Move, Players};
use crate::core::strategy::{PlayerView, play_out};
use crate::core::{Cancel, Vocabulary};
use crate::formats::gcg;

/// What a simulated player knows of a play that it could make.
pub struct Choice {
    pub letters: usize,
}

impl Engine {
    /// For each play of a record after the opening, how many spots come before the true one. The
    /// word is typed in full, with its blanks marked, and only the plays before it are known.
    /// Only English has a list to rank by.
    pub fn placement_ranks(&self, record: &[u8], with_list: bool) -> Fallible<Vec<Option<usize>>> {
        let text = gcg::decode(record, None, None)?;
        let game =
            gcg::read(&text, &Default::default()).map_err(|faults| faults[0].to_string())?.game;
        let rules = game.rules();
        let list = Some(&self.1).filter(|_| with_list && rules.tiles.uses_wordnik());
        let mut habits = Habits::before_any_play(rules, list, &Cancel::default())?;
        let mut ranks = Vec::new();
        for (index, row) in game.rows().iter().enumerate() {
            let Some(play) = &row.play else { continue };
            let board = game.board_before(index);
            if !board.is_empty() {
                let found = spots(rules, &board, list, &habits, &play.as_typed(&board));
                let laid = play.laying.tiles();
                ranks.push(found.iter().position(|(_, spot)| spot.laying.tiles() == laid));
            }
            habits.learn(rules, &board, list, play);
        }
        Ok(ranks)
    }

    /// The record of a game between two of the computer's levels.
    pub fn game_between(&self, levels: [&str; 2], bag: u64) -> Fallible<String> {
        let [Some(first), Some(second)] = levels.map(Level::named) else {
            return Err("there is no such level".into());
        };
        let mut game = self.deal(bag)?;
        play_out(&mut game, [first, second], &self.1)?;
        Ok(gcg::write(&game))
    }

    /// The record of a game of everyday words, in which `choose` picks each play by its index.
    /// It stops when a player has no play.
    pub fn game_of_everyday_words(
        &self,
        bag: u64,
        mut choose: impl FnMut(&[Choice]) -> usize,
    ) -> Fallible<String> {
        let words = self.1.words(Vocabulary::Everyday, &self.0.tiles, &Cancel::default())?;
        let mut game = self.deal(bag)?;
        while !game.is_over() {
            let (view, mut plays) = (PlayerView::of(&game).position, Vec::new());
            Finder::new(&view.rules, words, &view.board, &view.rack)
                .each_play(|play| plays.push(play));
            if plays.is_empty() {
                break;
            }
            let choice = |play: &Found| Choice { letters: play.word_length() };
            let chosen = choose(&Vec::from_iter(plays.iter().map(choice)));
            game.play(Move::Play(plays.get(chosen).ok_or("there is no such play")?.play()))?;
        }
        Ok(gcg::write(&game))
    }

    fn deal(&self, bag: u64) -> Fallible<Game> {
        let (players, house) = (Players::typed("a,b")?, HouseRules::default());
        Ok(Game::dealt(players, self.0.clone(), house, Contest::OPEN, bag)?)
    }
}
