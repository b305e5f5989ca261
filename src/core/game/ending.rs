use super::{Act, Game, HouseRules, Row, Seat, Turn};
use crate::core::Points;
use crate::core::rack::{RACK_SIZE, Rack};

/// After this many turns in a row without a score, the game may end with nobody out.
const SCORELESS_LIMIT: usize = 6;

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

    pub(crate) fn name(self) -> &'static str {
        ["home: racks change hands", "tournament: twice the rack"][self as usize]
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
    pub(super) fn ending_starts(&self) -> Option<usize> {
        let since_last_move =
            self.rows().iter().enumerate().rev().take_while(|(_, row)| !row.turn.act.is_move());
        since_last_move.filter(|(_, row)| row.turn.act.is_ending()).last().map(|(index, _)| index)
    }

    pub(crate) fn is_stalled(&self) -> bool {
        let spends_a_turn = |row: &&Row| row.turn.act.is_move() || row.turn.act == Act::LostTurn;
        let turns = self.rows().iter().rev().filter(spends_a_turn);
        let scoreless =
            turns.take(SCORELESS_LIMIT).take_while(|row| row.withdrawn || row.points() == 0);
        !self.is_over() && scoreless.count() == SCORELESS_LIMIT
    }

    /// The game ended with these racks, one for each seat; an empty one went out. An earlier
    /// ending is replaced.
    pub(crate) fn ended(&self, racks: &[Rack], rule: EndingRule) -> Result<Self, EndingError> {
        if racks.len() != self.players().len() {
            return Err(EndingError::Racks);
        }
        let (out, holding): (Vec<Seat>, Vec<Seat>) =
            self.seats().partition(|seat| racks[seat.0].is_empty());
        if let [first, second, ..] = out[..] {
            return Err(EndingError::TwoOut(
                self.name(first).to_owned(),
                self.name(second).to_owned(),
            ));
        }
        let all_racks = || racks.iter().flat_map(Rack::tiles).copied().collect();
        let gain = out.iter().map(|&seat| Turn::new(seat, Act::WentOut(all_racks())));
        let losers = holding.iter().filter(|_| out.is_empty() || rule == EndingRule::Home);
        let losses = losers.map(|&seat| Turn::new(seat, Act::LeftWith(racks[seat.0].clone())));

        let mut turns = self.turns();
        let mut later = turns.split_off(self.ending_starts().unwrap_or(turns.len()));
        later.retain(|turn| !turn.act.is_ending());
        turns.extend(gain.chain(losses).chain(later));
        let agreed = Self { house: HouseRules { ending: rule, ..self.house }, ..self.clone() };
        agreed.with_turns(turns).map_err(|_| EndingError::Racks)
    }

    /// The same ending under the tournament rule, which between two players gives the same spread.
    pub(crate) fn with_tournament_ending(&self) -> Option<Self> {
        let racks: Vec<Rack> =
            self.seats().map(|seat| self.leftovers(seat).unwrap_or_default()).collect();
        self.ended(&racks, EndingRule::Tournament).ok()
    }

    /// What the ending says that the player was left with.
    pub(crate) fn leftovers(&self, seat: Seat) -> Option<Rack> {
        let is_pair = self.players().len() == 2;
        self.rows().iter().rev().find_map(|row| match &row.turn.act {
            Act::LeftWith(rack) if row.turn.seat == seat => Some(rack.clone()),
            Act::WentOut(rack) if row.turn.seat != seat && is_pair => Some(rack.clone()),
            _ => None,
        })
    }

    /// What an earlier ending said; or, between two players, the last unseen tiles for the one who
    /// did not play last.
    pub(crate) fn likely_leftovers(&self, seat: Seat) -> Rack {
        let (is_pair, said) = (self.players().len() == 2, self.leftovers(seat));
        let unseen = self.unseen(self.board()).into_iter().flatten();
        let unseen: Rack =
            unseen.flat_map(|(tile, count)| std::iter::repeat_n(tile, count)).collect();
        let last_move = self.rows().iter().rfind(|row| row.turn.act.is_move());
        let other_played_last =
            last_move.is_some_and(|row| row.standing_play().is_some() && row.turn.seat != seat);
        let other_went_out = is_pair && other_played_last && unseen.len() <= RACK_SIZE;
        said.or(other_went_out.then_some(unseen)).unwrap_or_default()
    }

    pub(crate) fn result(&self) -> GameResult {
        let leaders = highest(self.seats().collect(), |seat| self.total(seat));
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
