use super::{Act, Game, HouseRules, Row, Seat, Turn};
use crate::core::base::Points;
use crate::core::tiles::{RACK_SIZE, Rack};

/// Why a game may end with nobody out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    EveryonePassedTwice,
    SixScorelessTurns,
    /// The rule of Words With Friends.
    ThreePasses,
}

/// How near a game is to a stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Countdown {
    /// The game ends after this many more passes.
    pub left: usize,
    /// What a play puts the count back to.
    pub full: usize,
    /// An exchange counts as a pass does.
    pub counts_exchanges: bool,
}

impl Countdown {
    pub(crate) const TOURNAMENT: Self = Self { left: 6, full: 6, counts_exchanges: true };
}

/// How the leftover tiles count when someone goes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EndingRule {
    /// Everyone loses their rack, and whoever went out gains the sum.
    #[default]
    Home,
    /// Whoever went out gains twice the other racks.
    Tournament,
}

impl EndingRule {
    pub(crate) const ALL: [Self; 2] = [Self::Home, Self::Tournament];

    /// The most tiles that may be exchanged with so many in the bag.
    pub(crate) fn exchangeable(self, bag: usize) -> usize {
        if self == Self::Tournament && bag < RACK_SIZE { 0 } else { bag.min(RACK_SIZE) }
    }

    pub(crate) fn name(self) -> &'static str {
        ["home: leftovers change hands", "tournament: leftovers × 2"][self as usize]
    }

    pub(super) fn going_out_multiplier(self) -> Points {
        if self == Self::Tournament { 2 } else { 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EndingError {
    #[error("only one player can go out: give the tiles that {0} or {1} has left")]
    TwoOut(String, String),
    #[error("every player needs a rack")]
    Racks,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LeftoversMismatch {
    #[error("the leftover tiles have {0}, but all of those are on the board")]
    OnTheBoard(String),
    #[error("the leftover tiles lack {0}, which the board does not have either")]
    Missing(String),
    #[error("someone went out, though the bag should still hold {0} of the tiles")]
    BagNotEmpty(usize),
}

/// What a player holds at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Leftovers {
    /// With none, the player went out.
    Tiles(Rack),
    /// Only their value was counted. It is 0 for a blank.
    Points(Points),
}

impl Leftovers {
    pub(crate) fn is_empty(&self) -> bool {
        self.tiles().is_some_and(Rack::is_empty)
    }

    pub(crate) fn tiles(&self) -> Option<&Rack> {
        match self {
            Self::Tiles(rack) => Some(rack),
            Self::Points(_) => None,
        }
    }

    fn bare_points(&self) -> Points {
        match self {
            Self::Tiles(_) => 0,
            Self::Points(points) => *points,
        }
    }
}

/// Who won: several players for a draw.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub winners: Vec<Seat>,
    /// The totals were level, and the totals before the ending decided.
    pub on_tie_break: bool,
}

impl Game {
    pub(crate) fn is_over(&self) -> bool {
        self.ending_starts().is_some()
    }

    /// The first row of the ending, if nobody has moved since.
    fn ending_starts(&self) -> Option<usize> {
        let since_last_move =
            self.rows().iter().enumerate().rev().take_while(|(_, row)| !row.turn.act.is_move());
        since_last_move.filter(|(_, row)| row.turn.act.is_ending()).last().map(|(index, _)| index)
    }

    /// Why the game may end now with nobody out, if it may.
    pub(crate) fn stall(&self) -> Option<Stall> {
        let has_come = |&stall: &Stall| self.turns_until(stall, self.rows().len()) == 0;
        self.stalls().find(has_come).filter(|_| !self.is_over())
    }

    /// How near the game was, before this row, to ending with nobody out.
    pub(in crate::core) fn countdown(&self, index: usize) -> Countdown {
        let stall = self.stalls().next().unwrap_or(Stall::SixScorelessTurns);
        Countdown {
            // Players who go on after a stall may stop at any later turn that counts.
            left: self.turns_until(stall, index).max(1),
            full: self.turns_in(stall),
            counts_exchanges: stall == Stall::SixScorelessTurns,
        }
    }

    /// The ways in which this game can stall, the soonest first.
    fn stalls(&self) -> impl Iterator<Item = Stall> {
        // A dealt game ends unasked and is replayed for undo, so it keeps the rule that older saves
        // were played by.
        let ends_sooner = self.rules.tiles.customs().three_passes_end && self.deal().is_none();
        let usual = match self.house.ending {
            EndingRule::Home => Stall::EveryonePassedTwice,
            EndingRule::Tournament => Stall::SixScorelessTurns,
        };
        let sooner = (ends_sooner && self.playing().len() == 2).then_some(Stall::ThreePasses);
        sooner.into_iter().chain([usual])
    }

    fn turns_in(&self, stall: Stall) -> usize {
        match stall {
            Stall::EveryonePassedTwice => 2 * self.playing().len(),
            Stall::SixScorelessTurns => Countdown::TOURNAMENT.full,
            Stall::ThreePasses => 3,
        }
    }

    /// How many more passes or scoreless turns this stall needed, as things stood before this row.
    fn turns_until(&self, stall: Stall, index: usize) -> usize {
        let counts = |row: &&Row| match stall {
            // Tiles that stay on the board start the count again, even if they score nothing.
            Stall::SixScorelessTurns => {
                row.withdrawn || row.breakdown().is_none() && row.points() == 0
            }
            Stall::EveryonePassedTwice | Stall::ThreePasses => {
                [Act::Pass, Act::LostTurn].contains(&row.turn.act)
            }
        };
        // Someone who has just joined has not had their turns, and a leaver's no longer matter.
        let turns = (0..index)
            .rev()
            .filter_map(|index| self.rows().get(index))
            .take_while(|row| !matches!(row.turn.act, Act::Joined { .. }))
            .filter(|row| row.turn.act.is_move() || row.turn.act == Act::LostTurn)
            .filter(|row| self.is_playing(row.turn.seat));
        let needed = self.turns_in(stall);
        needed - turns.take(needed).take_while(counts).count()
    }

    /// Why these leftover racks cannot be right, as far as the board shows.
    pub(crate) fn leftovers_mismatch(&self, racks: &[Rack]) -> Option<LeftoversMismatch> {
        let unseen = self.off_the_board().filter(|_| !self.lacks_tiles())?;
        let left: Rack = racks.iter().flat_map(Rack::tiles).copied().collect();
        let typed = |rack: Rack| rack.to_typed(&self.rules.tiles);
        match self.bag_size()? {
            _ if !unseen.holds(&left) => {
                Some(LeftoversMismatch::OnTheBoard(typed(left.without(&unseen))))
            }
            0 if unseen.len() > left.len() => {
                Some(LeftoversMismatch::Missing(typed(unseen.without(&left))))
            }
            bag @ 1.. if racks.iter().any(Rack::is_empty) => {
                Some(LeftoversMismatch::BagNotEmpty(bag))
            }
            _ => None,
        }
    }

    /// Ends the game with these racks, one for each seat of `playing`. A player with an empty rack
    /// went out, and if all are empty the leftovers are not counted. Ending a game again replaces
    /// its ending. Overtime is charged only the first time, so that a waived penalty stays waived.
    pub(crate) fn ended_with(
        &self,
        racks: &[Leftovers],
        rule: EndingRule,
    ) -> Result<Self, EndingError> {
        if racks.len() != self.playing().len() {
            return Err(EndingError::Racks);
        }
        let held = || self.playing().iter().copied().zip(racks);
        let out = Vec::from_iter(held().filter(|(_, rack)| rack.is_empty()).map(|(seat, _)| seat));
        let holding = Vec::from_iter(held().filter(|(_, rack)| !rack.is_empty()));
        if let ([first, second, ..], false) = (&out[..], holding.is_empty()) {
            return Err(EndingError::TwoOut(
                self.name(*first).to_owned(),
                self.name(*second).to_owned(),
            ));
        }
        let all_racks =
            || racks.iter().filter_map(Leftovers::tiles).flat_map(Rack::tiles).copied().collect();
        let leftover_points = racks.iter().map(Leftovers::bare_points).sum();
        let movers =
            self.rows().iter().filter(|row| row.turn.act.is_move()).map(|row| row.turn.seat);
        let last_to_move =
            movers.rev().find(|&seat| self.is_playing(seat)).unwrap_or(self.to_move());
        let gainer = if out.len() > 1 { Some(&last_to_move) } else { out.first() };
        let gain = gainer
            .into_iter()
            .map(|&seat| Turn { leftover_points, ..Turn::new(seat, Act::WentOut(all_racks())) });
        let losers = holding.iter().filter(|_| out.is_empty() || rule == EndingRule::Home);
        let losses = losers.map(|&(seat, rack)| Turn {
            leftover_points: rack.bare_points(),
            ..Turn::new(seat, Act::LeftWith(rack.tiles().cloned().unwrap_or_default()))
        });

        let mut turns = self.turns();
        let mut later = turns.split_off(self.ending_starts().unwrap_or(turns.len()));
        later.retain(|turn| !turn.act.is_ending());
        let overtime = self
            .seats()
            .filter(|_| !self.is_over())
            .filter_map(|seat| Some(Turn::new(seat, Act::Overtime(-self.overtime_due(seat)?))));
        turns.extend(gain.chain(losses).chain(later).chain(overtime));
        let agreed = Self { house: HouseRules { ending: rule, ..self.house }, ..self.clone() };
        agreed.with_turns(turns).map_err(|_| EndingError::Racks)
    }

    /// The same, where every leftover tile is known.
    pub(crate) fn ended(&self, racks: &[Rack], rule: EndingRule) -> Result<Self, EndingError> {
        self.ended_with(&Vec::from_iter(racks.iter().cloned().map(Leftovers::Tiles)), rule)
    }

    /// The game with the tournament rule's ending in place of the home rule's, and no other row
    /// changed. Between two players that gives the same spread. None unless someone went out.
    pub(crate) fn with_tournament_ending(&self) -> Option<Self> {
        let mut turns = self.turns();
        let mut ending = turns.split_off(self.ending_starts()?);
        ending.retain(|turn| !matches!(turn.act, Act::LeftWith(_)));
        ending.iter_mut().find(|turn| matches!(turn.act, Act::WentOut(_)))?.recorded = None;
        turns.extend(ending);
        let house = HouseRules { ending: EndingRule::Tournament, ..self.house };
        Self { house, ..self.clone() }.with_turns(turns).ok()
    }

    /// A resignation stands even if a penalty or an adjustment comes after it.
    pub(crate) fn resigner(&self) -> Option<Seat> {
        let mut ending = self.rows().iter().skip(self.ending_starts()?);
        ending.find(|row| row.turn.act == Act::Resigned).map(|row| row.turn.seat)
    }

    /// What the ending says that the player was left with.
    pub(crate) fn leftovers(&self, seat: Seat) -> Option<Rack> {
        self.recorded_leftovers(seat)?.tiles().cloned()
    }

    fn recorded_leftovers(&self, seat: Seat) -> Option<Leftovers> {
        let said = |row: &Row, rack: &Rack| match (&row.turn.act, row.turn.leftover_points) {
            (Act::WentOut(_), 0) => Leftovers::Tiles(rack.clone()),
            (_, points) if rack.is_empty() => Leftovers::Points(points),
            _ => Leftovers::Tiles(rack.clone()),
        };
        let is_pair = self.playing().len() == 2 && self.is_playing(seat);
        self.rows().iter().rev().find_map(|row| match &row.turn.act {
            Act::LeftWith(rack) if row.turn.seat == seat => Some(said(row, rack)),
            Act::WentOut(rack) if row.turn.seat != seat && is_pair => Some(said(row, rack)),
            Act::Play(_)
            | Act::Unlaid(_)
            | Act::Points(_)
            | Act::Written(_)
            | Act::Pass
            | Act::Exchange(_)
            | Act::Withdrawn
            | Act::ChallengeBonus(_)
            | Act::ChallengePenalty(_)
            | Act::LostTurn
            | Act::Overtime(_)
            | Act::Adjustment { .. }
            | Act::Handicap(_)
            | Act::Joined { .. }
            | Act::Left
            | Act::WentOut(_)
            | Act::LeftWith(_)
            | Act::Resigned => None,
        })
    }

    /// The leftovers to suggest. An earlier ending may have given them. Otherwise, if the other of
    /// two players can have gone out, this player holds all the unseen tiles.
    pub(crate) fn likely_leftovers(&self, seat: Seat) -> Leftovers {
        let (is_pair, said) = (self.playing().len() == 2, self.recorded_leftovers(seat));
        let unseen = self.off_the_board().unwrap_or_default();
        let last_move = self.last_move().map(|index| &self.rows()[index]);
        let other_played_last =
            last_move.is_some_and(|row| row.standing_play().is_some() && row.turn.seat != seat);
        let other_went_out = is_pair && other_played_last && unseen.len() <= RACK_SIZE;
        said.unwrap_or(Leftovers::Tiles(if other_went_out { unseen } else { Rack::default() }))
    }

    /// Only those who are still playing can win.
    pub(crate) fn result(&self) -> GameResult {
        let still_in = self.playing().iter().copied().filter(|&seat| Some(seat) != self.resigner());
        let leaders = highest(still_in.collect(), |seat| self.total(seat));
        if leaders.len() == 1 || self.house.ending == EndingRule::Tournament {
            return GameResult { winners: leaders, on_tie_break: false };
        }
        let winners = highest(leaders, |seat| self.total_before_ending(seat));
        GameResult { on_tie_break: winners.len() == 1, winners }
    }

    pub(crate) fn total_before_ending(&self, seat: Seat) -> Points {
        let ending =
            self.rows().iter().filter(|row| row.turn.seat == seat && row.turn.act.is_ending());
        ending.map(Row::points).fold(self.total(seat), Points::saturating_sub)
    }
}

fn highest(mut seats: Vec<Seat>, points: impl Fn(Seat) -> Points) -> Vec<Seat> {
    let best = seats.iter().map(|&seat| points(seat)).max();
    seats.retain(|&seat| Some(points(seat)) == best);
    seats
}
