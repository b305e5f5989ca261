//! Players who join or leave a game. A seat is only ever added, so a leaver's rows keep theirs.

use super::seating::Seating;
use super::{Act, Conflict, Game, MAX_SEATS, Player, Players, Seat, Turn, TurnError, is_same_name};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SeatError {
    #[error("the game is over")]
    GameOver,
    #[error("give one name, without commas")]
    NotOneName,
    #[error("a sheet holds {MAX_SEATS} names, counting those who left, and this one is full")]
    SheetFull,
    #[error(transparent)]
    Impossible(#[from] TurnError),
}

impl Game {
    /// Those who are playing now, in the order of a round. `seats` is everyone who ever sat.
    pub(crate) fn playing(&self) -> &[Seat] {
        &self.sheet.seating.playing
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.playing().contains(&seat)
    }

    /// Everyone who ever sat, in the order of a round.
    pub(crate) fn seats_in_order(&self) -> impl Iterator<Item = Seat> + Clone {
        self.sheet.seating.seated.iter().copied()
    }

    /// Those who were playing just before this row.
    pub(crate) fn playing_before(&self, index: usize) -> Vec<Seat> {
        self.seating_before(index).playing
    }

    /// Those who were there to challenge the play in this row, starting with the next to move.
    pub(crate) fn challengers(&self, index: usize) -> Vec<Seat> {
        let Some(row) = self.rows().get(index) else { return Vec::new() };
        self.seating_before(index).others_after(row.turn.seat).collect()
    }

    /// Whether the player was there from the first turn to the last.
    pub(super) fn played_throughout(&self, seat: Seat) -> bool {
        !self.rows().iter().any(|row| row.turn.seat == seat && row.turn.act.changes_seats())
    }

    /// The game with this person at the table, who may be coming back. Without `after` they play
    /// last in the round, or in the place that they left.
    pub(crate) fn joined_by(&self, name: &str, after: Option<Seat>) -> Result<Self, SeatError> {
        let player = Player { is_latecomer: true, ..Player::named(name) };
        if player.name.is_empty() || player.name.contains(',') {
            return Err(SeatError::NotOneName);
        }
        let mut game = self.still_open()?;
        let (seat, usual_neighbour) = match self.seat_named(&player.name) {
            Some(seat) => (seat, self.sheet.seating.others_after(seat).last()),
            None if self.players().len() >= MAX_SEATS => return Err(SeatError::SheetFull),
            None => {
                game.players.0.push(player);
                game.sheet.totals.push(0);
                (Seat(self.players().len()), self.playing().last().copied())
            }
        };
        let after = after.or(usual_neighbour).unwrap_or(seat);
        game.restore(Turn::new(seat, Act::Joined { after }))?;
        Ok(game)
    }

    /// The game without this player, whose tiles go back in the bag.
    pub(crate) fn left_by(&self, seat: Seat) -> Result<Self, SeatError> {
        let mut game = self.still_open()?;
        game.restore(Turn::new(seat, Act::Left))?;
        game.players.0[seat.0].rack = None;
        Ok(game)
    }

    /// The game with the player who joined in this row in another place. No turn changes hands.
    pub(crate) fn with_place(&self, index: usize, after: Seat) -> Result<Self, Conflict> {
        self.check_kind(index, |act| matches!(act, Act::Joined { .. }))?;
        self.rewritten(index, |old| vec![Turn { act: Act::Joined { after }, ..old }])
    }

    pub(super) fn seat_named(&self, name: &str) -> Option<Seat> {
        self.seats().find(|&seat| is_same_name(self.name(seat), name))
    }

    /// Someone whose joining is taken off the sheet was never there, so their seat goes too.
    pub(super) fn without_unused_seats(self) -> Result<Self, TurnError> {
        let used = Vec::from_iter(self.seats().filter(|s| self.sheet.seating.seated.contains(s)));
        if used.len() == self.players().len() {
            return Ok(self);
        }
        let moved_up = |seat: Seat| Seat(used.iter().filter(|other| other.0 < seat.0).count());
        let turns = self.turns().into_iter().map(|turn| turn.reseated(moved_up)).collect();
        let players = Players(used.iter().map(|seat| self.players()[seat.0].clone()).collect());
        Self { players, ..self }.with_turns(turns)
    }

    fn seating_before(&self, index: usize) -> Seating {
        let mut seating = Seating::at_the_start(self.players());
        self.rows().iter().take(index).for_each(|row| seating.follow(&row.turn));
        seating
    }

    fn still_open(&self) -> Result<Self, SeatError> {
        if self.is_over() { Err(SeatError::GameOver) } else { Ok(self.clone()) }
    }
}
