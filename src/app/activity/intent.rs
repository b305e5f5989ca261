//! What Enter will do. The status line, the hint line and the key itself all read it from here.

use super::{
    Activity, DraftChange, GameChange, KeptWord, Preview, RulesChange, Typed, TypedWord, correction,
};
use crate::app::focus::FocusChange;
use crate::app::overlay::{Dialog, PageKind};
use crate::app::{Command, Focus, Pane};
use crate::core::game::Move;
use crate::core::{Algorithm, Coordinate, CoordinateError, Infraction, Misfit, RackError, Tile};

#[derive(Debug)]
pub(crate) enum Intent {
    /// There is no word yet.
    Wait,
    Keep(KeptWord),
    Refuse(Obstacle),
    /// The picker shows another algorithm than the game's, which is this one.
    GoBackTo(&'static Algorithm),
    NameBlanks(Vec<Infraction>),
    Play(Move, Vec<Infraction>),
    Correct(usize),
    OfferEnding,
    ShowResult,
    Place(Coordinate),
    FocusWord,
}

/// Why the text cannot be a turn.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("the game is over. Ctrl+Z undoes the ending")]
    GameOver,
    #[error(transparent)]
    Coordinate(CoordinateError),
    #[error(transparent)]
    Rack(RackError),
    #[error(transparent)]
    Misfit(Misfit),
    #[error("it fits nowhere. A square in front, like 8F horn, lays it anyway")]
    FitsNowhere,
    #[error("a turn has at most a million points")]
    TooManyPoints,
}

impl Intent {
    pub(super) fn of(activity: &Activity, preview: &Preview, focus: Focus) -> Self {
        let live = activity.game().filter(|_| activity.past_turn().is_none());
        let is_over = live.is_some_and(|game| game.is_over());
        match (focus.pane, &preview.typed) {
            (Pane::Algorithm, _) => Self::FocusWord,
            (Pane::Board, _) => {
                let Coordinate { start, direction } = preview.start;
                let direction = if start == focus.cursor { direction.turned() } else { direction };
                Self::Place(Coordinate::new(focus.cursor, direction))
            }
            _ if let Some((index, _)) = activity.browsed() => Self::Correct(index),
            (_, Typed::Nothing) if is_over => Self::ShowResult,
            (_, Typed::Nothing) if live.is_some_and(|game| game.is_stalled()) => Self::OfferEnding,
            _ if is_over => Self::Refuse(Obstacle::GameOver),
            (_, Typed::Nothing | Typed::Start(_)) => Self::Wait,
            (_, Typed::NoWord(Err(obstacle))) => Self::Refuse(obstacle.clone()),
            (_, Typed::NoWord(Ok(chosen))) => {
                let infractions = live.and_then(|game| game.infractions(chosen).ok());
                Self::Play(chosen.clone(), infractions.unwrap_or_default())
            }
            (_, Typed::Word(typed)) if activity.game().is_some() || typed.has_coordinate => {
                Self::laying(activity, preview, typed)
            }
            (_, Typed::Word(_)) => Self::Keep(KeptWord {
                text: activity.text().trim().to_owned(),
                points: preview.own_score(activity.algorithm()),
                algorithm: activity.algorithm(),
            }),
        }
    }

    fn laying(activity: &Activity, preview: &Preview, typed: &TypedWord) -> Self {
        let (chosen, laying) = match &typed.play {
            _ if activity.algorithm() != activity.rules().algorithm => {
                return Self::GoBackTo(activity.rules().algorithm);
            }
            Err(misfit @ Misfit::NoTile(_)) => {
                return Self::Refuse(Obstacle::Misfit(misfit.clone()));
            }
            _ if typed.fits_nowhere => return Self::Refuse(Obstacle::FitsNowhere),
            Err(misfit) => return Self::Refuse(Obstacle::Misfit(misfit.clone())),
            Ok((play, scored)) => (Move::Play(play.clone()), &scored.laying),
        };
        let infractions = match activity.game().filter(|_| activity.past_turn().is_none()) {
            Some(game) => game.infractions(&chosen).unwrap_or_default(),
            None => Infraction::all(&preview.board, laying, &preview.rules.tiles),
        };
        if laying.tiles().iter().any(|&(_, tile)| tile == Tile::BLANK) {
            Self::NameBlanks(infractions)
        } else {
            Self::Play(chosen, infractions)
        }
    }

    /// `confirmed` is whether the last input was an Enter that drew a warning.
    pub(in crate::app) fn command(&self, activity: &Activity, confirmed: bool) -> Command {
        match *self {
            Self::Wait => Command::NOTHING,
            Self::Keep(ref word) => DraftChange::Keep(word.clone()).into(),
            Self::Refuse(_) => Command::Warn,
            Self::GoBackTo(algorithm) => {
                Command::from(RulesChange::Algorithm(algorithm)).then(Command::say(format!(
                    "Back to {}: a game keeps the algorithm of its first play.",
                    algorithm.name()
                )))
            }
            Self::NameBlanks(_) => Dialog::Blanks.into(),
            Self::Play(_, ref infractions) if !infractions.is_empty() && !confirmed => {
                Command::Warn
            }
            Self::Play(ref chosen, _) => GameChange::Play(chosen.clone(), confirmed).into(),
            Self::Correct(index) => {
                activity.game().map_or(Command::NOTHING, |game| correction(game, index))
            }
            Self::OfferEnding => Dialog::Ending.into(),
            Self::ShowResult => Dialog::Page(PageKind::Result).into(),
            Self::Place(to) => DraftChange::Place(to).into(),
            Self::FocusWord => FocusChange::Pane(Pane::Word).into(),
        }
    }

    /// The word for Enter in the hint line.
    pub(in crate::app) fn verb(&self) -> Option<&'static str> {
        Some(match self {
            Self::Wait | Self::Refuse(_) | Self::FocusWord => return None,
            Self::Keep(_) => "keep",
            Self::GoBackTo(_) => "go back",
            Self::NameBlanks(_) | Self::Play(Move::Play(_), _) => "lay",
            Self::Play(Move::Points(_), _) => "write",
            Self::Play(Move::Pass, _) => "pass",
            Self::Play(Move::Exchange(_), _) => "exchange",
            Self::Correct(_) => "correct",
            Self::OfferEnding => "end",
            Self::ShowResult => "result",
            Self::Place(_) => "place",
        })
    }
}
