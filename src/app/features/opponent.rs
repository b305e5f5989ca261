//! The program's side of a dealt game: its moves, and the hints that it gives.

use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;

use super::{Motion, WordJudge};
use crate::app::activity::{Activity, DealtChange, DraftChange};
use crate::app::key::BEST_PLAYS;
use crate::app::{Ability, Command, Job, Outbox, Query};
use crate::core::game::{Contest, Game, Move};
use crate::core::strategy::{Level, PlayerView};
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};

/// With motion on, a reply waits this long, so that the person first sees their own play land.
const REPLY_DELAY: Duration = Duration::from_millis(350);

/// A move to be chosen for whoever's turn it is.
#[derive(Clone, Debug, PartialEq)]
struct MoveQuery {
    game: ByAddress<Arc<Game>>,
    level: Level,
    list: ByAddress<Arc<WordList>>,
    allowed: Vocabulary,
    /// Everyday words come first, and the others only if those make no play.
    prefers_everyday: bool,
}

impl Query for MoveQuery {
    /// With the words that it was chosen from.
    type Output = (Move, Vocabulary);

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        let Self { game, level, list, allowed, prefers_everyday } = self;
        let choose = |words| level.choose_until(&PlayerView::of(game), list, words, cancel);
        if *prefers_everyday && let play @ Move::Play(_) = choose(Vocabulary::Everyday)? {
            return Ok((play, Vocabulary::Everyday));
        }
        let chosen = game.laid_for(choose(*allowed)?);
        // A move that the rules refused would leave the person waiting for ever.
        Ok((if game.check(&chosen).is_ok() { chosen } else { Move::Pass }, *allowed))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Opponent {
    job: Job<MoveQuery>,
    /// When the reply may be laid, while it is the opponent's turn.
    due: Option<Duration>,
    /// The activity when a hint was asked for. A hint must not replace anything typed since.
    hinting: Option<Activity>,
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
        self.hinting
            .take_if(|asked| asked.text() != activity.text() || asked.game() != activity.game());
        let level = activity.game().and_then(|game| game.opponent_to_move());
        let delay = if motion.is_on() { REPLY_DELAY } else { Duration::ZERO };
        self.due = level.map(|_| self.due.unwrap_or(now + delay));
        let allowed =
            if activity.permits(Ability::OwnWords) { words.allowed() } else { Vocabulary::Polite };
        let prefers_everyday = level.is_none() && hints_in_everyday_words(activity);
        let query = level.or(self.hinting.as_ref().map(|_| Level::Greedy)).and_then(|level| {
            let (game, list) = (activity.game()?.clone(), words.list()?.clone());
            Some(MoveQuery {
                game: ByAddress(game),
                level,
                list: ByAddress(list),
                allowed,
                prefers_everyday,
            })
        });
        self.job.ask(query, outbox);
    }

    pub(in crate::app) fn ask_for_hint(
        &mut self,
        activity: &Activity,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        if words.list().is_none() {
            return outbox.say(words.why_no_list());
        }
        self.hinting = Some(activity.clone());
    }

    /// The reply or the hint, once it has been found and its time has come.
    pub(in crate::app) fn take_move(
        &mut self,
        activity: &Activity,
        now: Duration,
    ) -> Option<Command> {
        let game = activity.game().filter(|_| self.due.is_none_or(|due| now >= due))?;
        let (chosen, words) = self.job.take()?;
        if self.hinting.take().is_none() {
            return Some(DealtChange::Reply(chosen).into());
        }
        let hint = match chosen {
            Move::Play(play) => {
                let spelled = game.rules().score(game.board(), &play).ok()?.spelled();
                let take = Command::from(DraftChange::Take(spelled, None));
                match words {
                    Vocabulary::Everyday => take.then(Command::say(format!(
                        "This hint keeps to everyday words. {BEST_PLAYS} lists the very best."
                    ))),
                    _ => take,
                }
            }
            _ if game.exchangeable() > 0 => {
                Command::say("No word fits. Exchange some tiles: type - and then the tiles.")
            }
            _ => Command::say("No word fits. Type - to pass."),
        };
        Some(Command::from(DealtChange::MarkAided).then(hint))
    }

    pub(in crate::app) fn next_wake(&self) -> Option<Duration> {
        self.job.latest().and(self.due)
    }
}

/// A hint keeps to everyday words against the levels that do.
fn hints_in_everyday_words(activity: &Activity) -> bool {
    let contest = activity.game().and_then(|game| game.contest());
    matches!(contest, Some(Contest::Computer(_, Level::Beginner | Level::Casual)))
}
