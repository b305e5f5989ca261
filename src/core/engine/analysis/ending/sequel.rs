//! The best moves of both players after a move whose value is proved.

use std::cmp::Reverse;

use super::Solver;
use super::choices::Choice;
use super::search::{EVERY_MOVE, LIMITLESS, Stop, Turn, Window};
use crate::core::base::Points;
use crate::core::engine::analysis::Action;

impl Solver<'_> {
    pub(super) fn sequel_after(
        &mut self,
        first: &Choice,
        value: Points,
    ) -> Result<Vec<Action>, Stop> {
        let mut sequel = Vec::new();
        self.follow(self.search.first_turn(), first, value, &mut sequel)?;
        Ok(sequel)
    }

    fn follow(
        &mut self,
        turn: Turn,
        made: &Choice,
        value: Points,
        sequel: &mut Vec<Action>,
    ) -> Result<(), Stop> {
        let play = made.play.as_ref();
        // After two passes in a row nobody has anything better to do than to pass again.
        let has_stalled = sequel.ends_with(&[Action::Pass, Action::Pass]);
        if has_stalled || self.search.value_if_last(turn, play).is_some() {
            return Ok(());
        }
        let (next, points) =
            (self.search.turn_after(turn, play), play.map_or(0, |it| it.play.points()));
        let laid = play.map(|listed| (listed.play, self.search.board.lay(&listed.play)));
        let followed = self.best_reply(next, points - value).and_then(|reply| match reply {
            Some((choice, action)) => {
                sequel.push(action);
                self.follow(next, &choice, points - value, sequel)
            }
            None => Ok(()),
        });
        if let Some((play, before)) = laid {
            self.search.board.lift(&play, before);
        }
        followed
    }

    /// A move that has this value, which is the best. `None` if all such have words not to be named.
    fn best_reply(&mut self, turn: Turn, value: Points) -> Result<Option<(Choice, Action)>, Stop> {
        self.search.list_plays(turn, LIMITLESS)?;
        let mut choices = self.search.choices(turn)?;
        choices.sort_by_key(|choice| (choice.play.is_none(), Reverse(choice.guess)));
        for choice in choices {
            if self.search.try_move(turn, &choice, Window::above(value - 1), EVERY_MOVE)?.value
                < value
            {
                continue;
            }
            let board = self.search.board.board();
            match choice.play.map(|it| self.position.rules.score(board, &it.play.play())) {
                None => return Ok(Some((choice, Action::Pass))),
                Some(Ok(play)) if (self.may_name)(&play) => {
                    return Ok(Some((choice, Action::Play(play))));
                }
                Some(_) => {}
            }
        }
        Ok(None)
    }
}
