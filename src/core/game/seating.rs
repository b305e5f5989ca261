//! Who is at the table, in what order, and whose turn it is.

use super::{Act, MAX_PLAYERS, Player, Seat, Turn, TurnError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seating {
    /// Those who are playing now, in the order of a round. It is never empty.
    pub playing: Vec<Seat>,
    /// Everyone who has sat down so far, in that order. A leaver keeps their place here.
    pub seated: Vec<Seat>,
    pub to_move: Seat,
    last_to_move: Option<Seat>,
    /// A seat is here once for each turn that it has lost and not yet sat out.
    forfeits: Vec<Seat>,
}

impl Seating {
    pub(super) fn at_the_start(players: &[Player]) -> Self {
        let seats = (0..players.len()).map(Seat);
        let playing = Vec::from_iter(seats.filter(|seat| !players[seat.0].is_latecomer));
        Self {
            to_move: playing.first().copied().unwrap_or_default(),
            seated: playing.clone(),
            playing,
            last_to_move: None,
            forfeits: Vec::new(),
        }
    }

    /// Whether the people at the table allow this row to come next.
    pub(super) fn check(&self, turn: &Turn) -> Result<(), TurnError> {
        let is_playing = self.playing.contains(&turn.seat);
        let has_sat_down = self.seated.contains(&turn.seat);
        let is_allowed = match turn.act {
            Act::Joined { .. } if is_playing => return Err(TurnError::AlreadyPlaying),
            Act::Joined { .. } if self.playing.len() >= MAX_PLAYERS => {
                return Err(TurnError::TableFull);
            }
            Act::Joined { after } if !self.playing.contains(&after) => {
                return Err(TurnError::NoNeighbour);
            }
            Act::Joined { .. } => true,
            Act::Left if is_playing && self.playing.len() == 1 => {
                return Err(TurnError::LastPlayer);
            }
            Act::Play(_)
            | Act::Unlaid(_)
            | Act::Points(_)
            | Act::Written(_)
            | Act::Pass
            | Act::Exchange(_)
            | Act::LostTurn
            | Act::Left
            | Act::WentOut(_)
            | Act::LeftWith(_)
            | Act::Resigned => is_playing,
            Act::Withdrawn
            | Act::ChallengeBonus(_)
            | Act::ChallengePenalty(_)
            | Act::Overtime(_)
            | Act::Adjustment { .. }
            | Act::Handicap(_) => has_sat_down,
        };
        is_allowed.then_some(()).ok_or(TurnError::NotPlaying)
    }

    /// Moves on past a row that `check` has allowed.
    pub(super) fn follow(&mut self, turn: &Turn) {
        match turn.act {
            Act::Joined { after } => self.join(turn.seat, after),
            Act::Left => self.leave(turn.seat),
            Act::LostTurn => self.forfeits.push(turn.seat),
            Act::Play(_)
            | Act::Unlaid(_)
            | Act::Points(_)
            | Act::Written(_)
            | Act::Pass
            | Act::Exchange(_) => {
                self.last_to_move = Some(turn.seat);
                self.to_move = self.next_after(turn.seat);
            }
            Act::Withdrawn
            | Act::ChallengeBonus(_)
            | Act::ChallengePenalty(_)
            | Act::Overtime(_)
            | Act::Adjustment { .. }
            | Act::Handicap(_)
            | Act::WentOut(_)
            | Act::LeftWith(_)
            | Act::Resigned => {}
        }
        while let Some(lost) = self.forfeits.iter().position(|&seat| seat == self.to_move) {
            self.forfeits.swap_remove(lost);
            self.to_move = self.next_after(self.to_move);
        }
    }

    /// The others who are playing, starting with the one who follows this seat.
    pub(super) fn others_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let place = self.seated.iter().position(|&other| other == seat).unwrap_or(0);
        let (before, from) = self.seated.split_at(place);
        let round = from.iter().chain(before).copied();
        round.filter(move |other| *other != seat && self.playing.contains(other))
    }

    fn next_after(&self, seat: Seat) -> Seat {
        self.others_after(seat).next().unwrap_or(seat)
    }

    fn join(&mut self, seat: Seat, after: Seat) {
        let keeps_place =
            self.seated.contains(&seat) && self.others_after(seat).last() == Some(after);
        if !keeps_place {
            self.seated.retain(|&other| other != seat);
            let from_neighbour = self.seated.iter().skip_while(|&&other| other != after);
            let later = from_neighbour.skip(1).skip_while(|other| !self.playing.contains(other));
            self.seated.insert(self.seated.len() - later.count(), seat);
        }
        let is_playing = |other: &Seat| *other == seat || self.playing.contains(other);
        self.playing = self.seated.iter().copied().filter(is_playing).collect();
        // Someone who sits down just after the last to move plays at once, but never twice running.
        if self.next_after(seat) == self.to_move
            && self.last_to_move.is_some_and(|last| last != seat)
        {
            self.to_move = seat;
        }
    }

    fn leave(&mut self, seat: Seat) {
        if self.to_move == seat {
            self.to_move = self.next_after(seat);
        }
        self.playing.retain(|&other| other != seat);
        self.forfeits.retain(|&other| other != seat);
    }
}
