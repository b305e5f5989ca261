//! The program's side of a dealt game: its moves, and the hints that it gives.

use std::sync::Arc;
use std::time::Duration;

use super::{Motion, WordJudge};
use crate::app::activity::{Activity, DealtChange, DraftChange};
use crate::app::{Command, Outbox, TaskKind, Work};
use crate::core::game::{Contest, Game, Move};
use crate::core::strategy::{Level, PlayerView};
use crate::core::{Vocabulary, WordList};

/// With motion on, a reply waits this long, so that the person first sees their own play land.
const REPLY_DELAY: Duration = Duration::from_millis(350);

/// A move to be chosen for whoever's turn it is.
#[derive(Debug)]
pub(crate) struct Question {
    game: Arc<Game>,
    level: Level,
    list: Arc<WordList>,
    allowed: Vocabulary,
}

impl Question {
    /// The slow part, for a worker thread.
    pub(crate) fn answer(&self) -> Move {
        let chosen = self.level.choose(&PlayerView::of(&self.game), &self.list, self.allowed);
        // A move that the rules refused would leave the person waiting for ever.
        if self.game.check(&chosen).is_ok() { chosen } else { Move::Pass }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Opponent {
    /// The game in which a reply or a hint is being looked for.
    asked: Option<Arc<Game>>,
    due: Duration,
    reply: Option<Move>,
    /// What the box held when a hint was asked for. A hint must not replace anything typed since.
    text_at_hint: Option<String>,
}

impl Opponent {
    pub(in crate::app) fn observe(
        &mut self,
        activity: &Activity,
        words: &WordJudge,
        motion: &Motion,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let game = activity.game();
        let is_same =
            self.asked.as_ref().zip(game).is_some_and(|(asked, game)| Arc::ptr_eq(asked, game));
        if is_same && self.text_at_hint.as_ref().is_none_or(|text| text == activity.text()) {
            return;
        }
        *self = Self::default();
        outbox.tasks.cancel(TaskKind::ChooseMove);
        if let Some((game, level)) = game.and_then(|game| Some((game, game.opponent_to_move()?))) {
            self.due = if motion.is_on() { now + REPLY_DELAY } else { now };
            // The puzzle is the same for everyone, whatever words they allow.
            let allowed =
                if game.as_puzzle().is_some() { Vocabulary::Polite } else { words.allowed() };
            self.ask(game, level, allowed, words, outbox);
        }
    }

    /// Looks for the top score, in everyday words against the levels that keep to them.
    pub(in crate::app) fn hint(
        &mut self,
        activity: &Activity,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let is_own_turn =
            |game: &&Arc<Game>| game.person() == Some(game.to_move()) && !game.is_over();
        match activity.game().filter(is_own_turn) {
            Some(_) if words.list().is_none() => outbox.say(words.why_no_list()),
            Some(game) => {
                let allowed = match game.contest() {
                    Some(Contest::Computer(_, Level::Beginner | Level::Casual)) => {
                        outbox.say("This hint keeps to everyday words. F6 lists the very best.");
                        Vocabulary::Everyday
                    }
                    _ => words.allowed(),
                };
                self.text_at_hint = Some(activity.text().to_owned());
                self.ask(game, Level::Greedy, allowed, words, outbox);
            }
            None => outbox.say("A hint is for your own turn."),
        }
    }

    fn ask(
        &mut self,
        game: &Arc<Game>,
        level: Level,
        allowed: Vocabulary,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        if let Some(list) = words.list().cloned() {
            self.asked = Some(game.clone());
            outbox.start(Work::ChooseMove(Question { game: game.clone(), level, list, allowed }));
        }
    }

    pub(in crate::app) fn answered(&mut self, chosen: Move, now: Duration) -> Option<Command> {
        let game = self.asked.clone()?;
        if game.opponent_to_move().is_some() {
            self.reply = Some(chosen);
            return self.reply_if_due(now);
        }
        let hint = match chosen {
            Move::Play(play) => {
                let spelled = game.rules().score(game.board(), &play).ok()?.spelled();
                DraftChange::Take(spelled, None).into()
            }
            _ => Command::say("No word comes to mind. Try an exchange or a pass: type -."),
        };
        Some(note_help(&game).then(hint))
    }

    pub(in crate::app) fn reply_if_due(&mut self, now: Duration) -> Option<Command> {
        self.reply.take_if(|_| now >= self.due).map(|chosen| DealtChange::Reply(chosen).into())
    }

    pub(in crate::app) fn next_wake(&self) -> Option<Duration> {
        self.reply.as_ref().map(|_| self.due)
    }
}

/// Marks a dealt game under way as one with help, and says so the first time.
pub(in crate::app) fn note_help(game: &Game) -> Command {
    match game.deal().filter(|_| !game.is_over() && game.as_puzzle().is_none()) {
        Some(deal) if !deal.is_aided => Command::from(DealtChange::MarkAided)
            .then(Command::say("This game is now marked as one with help.")),
        _ => Command::NOTHING,
    }
}
