//! Chooses the computer's moves in a dealt game, and the move that a hint is about.

use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;

use super::hints::hint;
use super::{Motion, WordJudge};
use crate::app::screens::{DealtChange, Shown};
use crate::app::{Ability, Command, Outbox, Query, QueryJob};
use crate::core::analysis::Ranking;
use crate::core::game::{Game, Level, Move};
use crate::core::strategy::PlayerView;
use crate::core::{Cancel, Cancelled, ScoredPlay, Vocabulary, WordList};

/// A move to be chosen for whoever's turn it is.
#[derive(Clone, Debug, PartialEq)]
struct MoveQuery {
    game: ByAddress<Arc<Game>>,
    level: Level,
    list: ByAddress<Arc<WordList>>,
    words: Vocabulary,
    /// The words to use instead if the rack makes none of `words`.
    fallback: Option<Vocabulary>,
}

impl Query for MoveQuery {
    type Output = Move;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Move)) -> Result<Move, Cancelled> {
        let Self { game, level, list, words, fallback } = self;
        let view = PlayerView::of(game);
        let choose = |level: Level, words| level.choose_until(&view, list, words, cancel);
        let words = match fallback {
            Some(fallback) if !matches!(choose(Level::Greedy, *words)?, Move::Play(_)) => *fallback,
            _ => *words,
        };
        let chosen = game.laid_for(choose(*level, words)?);
        // A move that the rules refused would leave the person waiting for ever.
        Ok(if game.check(&chosen).is_ok() { chosen } else { Move::Pass })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Opponent {
    job: QueryJob<MoveQuery>,
    is_hinting: bool,
    /// The play that the last hint was about. Asking about it again gives its word.
    hinted: Option<ScoredPlay>,
}

impl Opponent {
    pub(in crate::app) fn observe(&mut self, shown: Shown, words: &WordJudge, outbox: &mut Outbox) {
        let level = shown.game.and_then(|game| game.opponent_to_move());
        let allowed =
            if shown.permits(Ability::OwnWords) { words.allowed() } else { Vocabulary::Polite };
        let advised = if words.advises_everyday_words() { words.advised() } else { allowed };
        let (vocabulary, fallback) = match level {
            None => (advised, Some(allowed)),
            // This level plays par, which must use only words that a hint could have given.
            Some(Level::Greedy) => (advised, None),
            Some(_) => (allowed, None),
        };
        let hinter = shown.game.filter(|_| self.is_hinting).map(|game| {
            if game.usual_ranking() == Ranking::Score { Level::Greedy } else { Level::Expert }
        });
        let query = level.or(hinter).and_then(|level| {
            let (game, list) = (shown.game?.clone(), words.usual_list()?.clone());
            Some(MoveQuery {
                game: ByAddress(game),
                level,
                list: ByAddress(list),
                words: vocabulary,
                fallback,
            })
        });
        self.job.ask(query, outbox);
    }

    pub(in crate::app) fn ask_for_hint(&mut self, words: &WordJudge, outbox: &mut Outbox) {
        if words.list().is_none() {
            return outbox.say(words.why_no_list());
        }
        self.is_hinting = true;
    }

    /// A hint must not replace anything that was typed or played since it was asked for.
    pub(in crate::app) fn forget_the_hint(&mut self) {
        self.is_hinting = false;
    }

    /// The reply or the hint, once it has been found. The person first sees their own play added up.
    pub(in crate::app) fn take_move(
        &mut self,
        shown: Shown,
        motion: &Motion,
        now: Duration,
    ) -> Option<Command> {
        let game = shown.game.filter(|_| motion.progress(now).is_none())?;
        let chosen = self.job.take()?;
        if !std::mem::take(&mut self.is_hinting) {
            return Some(DealtChange::Reply(chosen).into());
        }
        let hint = hint(game, chosen, &mut self.hinted)?;
        Some(Command::from(DealtChange::MarkAided).then(hint))
    }

    pub(in crate::app) fn hinted(&self) -> Option<&ScoredPlay> {
        self.hinted.as_ref()
    }
}
