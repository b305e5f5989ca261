//! The program's side of a dealt game: its moves, and the hints that it gives.

use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;

use super::{Motion, WordJudge};
use crate::app::key::HINT;
use crate::app::screens::{DealtChange, DraftChange, Shown};
use crate::app::{Ability, Command, Outbox, Query, QueryJob};
use crate::core::analysis::Ranking;
use crate::core::game::{Exchange, Game, Move};
use crate::core::strategy::{Level, PlayerView};
use crate::core::{Cancel, Cancelled, ScoredPlay, Vocabulary, WordList};
use crate::formats::printable::counted;

/// A move to be chosen for whoever's turn it is.
#[derive(Clone, Debug, PartialEq)]
struct MoveQuery {
    game: ByAddress<Arc<Game>>,
    level: Level,
    list: ByAddress<Arc<WordList>>,
    words: Vocabulary,
    /// For a rack that makes none of those words.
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
            // This is par, which must not measure anybody against a word outside their advice.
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
        let hint = match chosen {
            Move::Play(play) => {
                let play = game.rules().score(game.board(), &play).ok()?;
                match self.hinted.replace(play.clone()) {
                    Some(earlier) if earlier == play => {
                        DraftChange::Take(play.spelled(), None).into()
                    }
                    _ => {
                        Command::say(format!("{} {HINT} again gives the word.", clue(game, &play)))
                    }
                }
            }
            Move::Exchange(Exchange::Tiles(tiles)) if game.usual_ranking() != Ranking::Score => {
                let tiles = tiles.to_typed(&game.rules().tiles);
                Command::say(format!("An exchange is best. Type -{tiles} to make it."))
            }
            Move::Exchange(_) | Move::Pass | Move::Points(_) | Move::Written(_) => {
                Command::say(match game.exchangeable() {
                    _ if game.usual_ranking() != Ranking::Score => {
                        "A pass is best. Type - to pass."
                    }
                    0 => "No word fits. Type - to pass.",
                    _ => "No word fits. Exchange some tiles: type - and then the tiles.",
                })
            }
        };
        Some(Command::from(DealtChange::MarkAided).then(hint))
    }

    pub(in crate::app) fn hinted(&self) -> Option<&ScoredPlay> {
        self.hinted.as_ref()
    }
}

/// Where the play is and what it makes, without its word.
fn clue(game: &Game, play: &ScoredPlay) -> String {
    let length = play.breakdown.words().first().map_or(0, |main| main.tiles().len());
    let laid = |square| Some((square, game.board().tile(square)?));
    let way = play.at.direction.name();
    let place = match play.at.squares().take(length).find_map(laid) {
        Some((square, tile)) => {
            format!("through the {} at {square}", game.rules().tiles.face(tile))
        }
        None => format!("from {}", play.at.start),
    };
    format!("You can make {} {place}: {} {way}.", play.points(), counted(length, "letter"))
}
