//! A move, and what the judge makes of it.

use super::Draws;
use crate::core::base::Points;
use crate::core::game::{Exchange, Move};
use crate::core::scoring::ScoredPlay;
use crate::core::tiles::{Rack, TileSet};

/// A move of which everything is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Play(ScoredPlay),
    Exchange(Rack),
    Pass,
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub action: Action,
    pub leave: Rack,
    /// The score plus the leave, or in an ending the gain in spread from here on.
    pub value: f64,
    /// Of winning, from 0 to 1. A draw counts as half.
    pub chance: Option<f64>,
    /// With a nearly empty bag, the chance as a count.
    pub draws: Option<Draws>,
    /// The figure that it is ranked by is proved, and so is the move's place in its list.
    pub is_exact: bool,
    /// The best moves of both players after an exact one, as far as their words may be named.
    /// An estimate has them only if the other player is stuck, and is then the least that it gains.
    pub sequel: Vec<Action>,
}

impl Action {
    pub(crate) fn play(&self) -> Option<&ScoredPlay> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub(crate) fn points(&self) -> Points {
        self.play().map_or(0, ScoredPlay::points)
    }

    pub(crate) fn is_bingo(&self) -> bool {
        self.play().is_some_and(|play| play.laying.is_bingo())
    }

    /// The tiles that leave the rack.
    pub(crate) fn spent(&self) -> Rack {
        match self {
            Self::Play(play) => play.laying.rack(),
            Self::Exchange(returned) => returned.clone(),
            Self::Pass => Rack::default(),
        }
    }

    /// Whether the two come to the same, however they were written.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Play(one), Self::Play(other)) => one.laying.tiles() == other.laying.tiles(),
            (Self::Exchange(one), Self::Exchange(other)) => one.has_the_tiles_of(other),
            (Self::Play(_) | Self::Exchange(_) | Self::Pass, _) => self == other,
        }
    }

    /// `QUIZ`, `exchange UVV` or `pass`.
    pub(crate) fn name(&self, tiles: &TileSet) -> String {
        match self {
            Self::Play(play) => play.breakdown.main_word(tiles),
            Self::Exchange(returned) => format!("exchange {}", returned.to_typed(tiles)),
            Self::Pass => "pass".to_owned(),
        }
    }

    /// The name, with a play's place before it.
    pub(crate) fn placed_name(&self, tiles: &TileSet) -> String {
        let at = self.play().map(|play| format!("{} ", play.at));
        at.unwrap_or_default() + &self.name(tiles)
    }

    pub(crate) fn to_move(&self) -> Move {
        match self {
            Self::Play(play) => Move::Play(play.dotted()),
            Self::Exchange(returned) => Move::Exchange(Exchange::Tiles(returned.clone())),
            Self::Pass => Move::Pass,
        }
    }
}

impl Candidate {
    pub(super) fn new(action: Action, rack: &Rack, value: f64) -> Self {
        let leave = rack.without(&action.spent());
        Self {
            action,
            leave,
            value,
            chance: None,
            draws: None,
            is_exact: false,
            sequel: Vec::new(),
        }
    }

    pub(crate) fn percent(&self) -> Option<f64> {
        Some(percent(self.chance?, self.is_exact || self.draws.is_some()))
    }
}

/// A chance as a whole percent. An estimate never shows that a game is certain.
pub(in crate::core) fn percent(chance: f64, is_sure: bool) -> f64 {
    let percent = (100.0 * chance).round();
    if is_sure { percent } else { percent.clamp(1.0, 99.0) }
}
