//! Changing what is already on the sheet. Later turns are rescored, and must still fit.

use super::{Act, Award, Game, Move, Player, Players, Row, Seat, Turn, TurnError, is_same_name};
use crate::core::board::{Board, Coordinate, Infraction, Laying, Play, Square};
use crate::core::tiles::Rack;

/// A correction that cannot be made, because of the row at this index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub index: usize,
    pub cause: TurnError,
}

impl Game {
    /// The game with one move changed. If that only moves or turns the opening word, every later
    /// play goes with it.
    pub(crate) fn with_move(&self, index: usize, chosen: Move) -> Result<Self, Conflict> {
        self.check_kind(index, Act::is_move)?;
        if let Move::Play(play) = &chosen
            && self.moves_whole_game(index, play)
        {
            return self.shifted(index, play.at);
        }
        self.rewritten(index, |old| vec![Turn { act: chosen.clone().into(), ..old }])
    }

    /// The game with one award changed.
    pub(crate) fn with_award(
        &self,
        index: usize,
        seat: Seat,
        award: Award,
    ) -> Result<Self, Conflict> {
        self.check_kind(index, |act| act.as_award().is_some())?;
        self.rewritten(index, |old| vec![Turn { seat, act: award.clone().into(), ..old }])
    }

    /// Gives a turn its rack and its note. No score depends on either.
    pub(crate) fn annotate(&mut self, index: usize, rack: Option<Rack>, note: String) {
        if let Some(row) = self.sheet.rows.get_mut(index) {
            (row.turn.rack, row.turn.note) = (rack, note);
        }
    }

    /// The game without one row.
    pub(crate) fn without(&self, index: usize) -> Result<Self, Conflict> {
        let game = self.rewritten(index, |_| Vec::new())?;
        game.without_unused_seats().map_err(|cause| Conflict { index, cause })
    }

    /// The game with a pass that was forgotten before this move.
    pub(crate) fn with_pass_before(&self, index: usize) -> Option<Self> {
        let passer = self.rows().get(index).filter(|row| row.turn.act.is_move())?.turn.seat;
        self.with_skipped_turn(index, Turn::new(passer, Act::Pass)).ok()
    }

    /// The game with other names or another order of play. Unless the turns follow the names, each
    /// stays with its place in the order. A handicap is a person's, so it always follows their name.
    pub(crate) fn with_players(&self, names: &[Player], turns_follow_names: bool) -> Option<Self> {
        let place_of = |seat| names.iter().position(|it| is_same_name(&it.name, self.name(seat)));
        let mut unclaimed = (0..names.len())
            .filter(|&place| self.seats().all(|seat| place_of(seat) != Some(place)));
        let new_place = |seat: Seat| {
            if turns_follow_names {
                place_of(seat).or_else(|| unclaimed.next())
            } else {
                Some(seat.0)
            }
        };
        let places: Vec<usize> = self.seats().map(new_place).collect::<Option<_>>()?;
        let mut players = (names.len() == places.len()).then(|| Players(names.to_vec()))?;
        for (old, &place) in self.players().iter().zip(&places) {
            let new = &mut players.0[place];
            new.is_latecomer = old.is_latecomer;
            (new.nick, new.rack) =
                (old.nick.clone().filter(|_| old.name == new.name), old.rack.clone());
        }
        let reseated = |turn: Turn| match (&turn.act, place_of(turn.seat)) {
            (Act::Handicap(_), Some(place)) if !players.0[place].is_latecomer => {
                Turn { seat: Seat(place), ..turn }
            }
            _ => turn.reseated(|seat| Seat(places[seat.0])),
        };
        let turns = self.turns().into_iter().map(reseated).collect();
        Self { players, ..self.clone() }.with_turns(turns).ok()
    }

    /// The first play that stayed on the board.
    pub(crate) fn opening(&self) -> Option<usize> {
        self.rows().iter().position(|row| row.standing_play().is_some())
    }

    /// Whether this is the opening word in another place, with later plays that were built on it.
    pub(crate) fn moves_whole_game(&self, index: usize, play: &Play) -> bool {
        let Some(old) = self.rows().get(index).and_then(Row::standing_play) else { return false };
        let mut later = self.rows().iter().skip(index + 1).filter_map(Row::standing_play);
        let is_built_on = later.next().is_some_and(|next| {
            Infraction::of_placement(&Board::EMPTY.with(&old.laying), &next.laying).is_none()
        });
        self.opening() == Some(index)
            && is_built_on
            && old.at != play.at
            && old.spelled().slots == play.slots
    }

    /// Moves the play in this row to `to`, and every later play along with it.
    fn shifted(&self, first: usize, to: Coordinate) -> Result<Self, Conflict> {
        let from = self.rows()[first].play.as_ref().map_or(to, |play| play.at);
        let turned = |it: Coordinate| match from.direction == to.direction {
            true => it,
            false => Coordinate::new(it.start.transposed(), it.direction.turned()),
        };
        let shift = |at: Coordinate| {
            let (at, origin) = (turned(at), turned(from).start);
            let row = (at.start.row() + to.start.row()).checked_sub(origin.row())?;
            let column = (at.start.column() + to.start.column()).checked_sub(origin.column())?;
            Some(Coordinate::new(Square::new(row, column)?, at.direction))
        };
        let mut game = self.without_turns();
        for (index, old) in self.rows().iter().enumerate() {
            let mut turn = old.turn.clone();
            if let (Act::Play(play), true) = (&mut turn.act, index >= first) {
                play.at =
                    shift(play.at).ok_or(Conflict { index, cause: TurnError::PushedOffBoard })?;
                turn.old_premiums.clear();
            }
            game.restore_changed(turn, old).map_err(|cause| Conflict { index, cause })?;
        }
        Ok(game)
    }

    /// Puts in a turn that somebody sat out. Every later move was then written down for the wrong
    /// player, so each goes to whoever's turn it was.
    pub(super) fn with_skipped_turn(&self, index: usize, skipped: Turn) -> Result<Self, TurnError> {
        let mut turns = self.turns();
        let later = turns.split_off(index.min(turns.len()));
        let mut game = self.with_turns(turns)?;
        game.restore(skipped)?;
        for turn in later {
            let seat = match turn.act {
                Act::Withdrawn | Act::ChallengeBonus(_) => {
                    game.sheet.challengeable().map_or(turn.seat, |row| row.turn.seat)
                }
                // Nobody challenges their own play.
                Act::ChallengePenalty(_)
                    if game.sheet.challengeable().is_some_and(|row| row.turn.seat == turn.seat) =>
                {
                    game.to_move()
                }
                Act::Play(_)
                | Act::Unlaid(_)
                | Act::Points(_)
                | Act::Written(_)
                | Act::Pass
                | Act::Exchange(_) => game.to_move(),
                Act::ChallengePenalty(_)
                | Act::LostTurn
                | Act::Overtime(_)
                | Act::Adjustment { .. }
                | Act::Handicap(_)
                | Act::Joined { .. }
                | Act::Left
                | Act::WentOut(_)
                | Act::LeftWith(_)
                | Act::Resigned => turn.seat,
            };
            game.restore(Turn { seat, ..turn })?;
        }
        Ok(game)
    }

    /// The game before its last row, or before its whole ending.
    pub(crate) fn taken_back(&self) -> Option<Self> {
        let mut turns = self.turns();
        if turns.pop()?.act.is_ending() {
            turns.retain(|turn| !turn.act.is_ending());
        }
        self.with_turns(turns).and_then(Self::without_unused_seats).ok()
    }

    /// The game with the turns that `change` gives in place of one row.
    pub(super) fn rewritten(
        &self,
        index: usize,
        change: impl Fn(Turn) -> Vec<Turn>,
    ) -> Result<Self, Conflict> {
        let mut game = self.without_turns();
        let mut old_board = Board::EMPTY;
        for (nth, old) in self.rows().iter().enumerate() {
            let conflict = |cause| Conflict { index: nth, cause };
            let turns =
                if nth == index { change(old.turn.clone()) } else { vec![old.turn.clone()] };
            if nth == index
                && !turns.first().is_some_and(|it| it.act.is_scoring_move())
                && let Some(challenge) = self.challenge_to(index)
            {
                return Err(Conflict { index: challenge, cause: TurnError::ChallengeWithoutPlay });
            }
            let board_before = game.board().clone();
            turns
                .into_iter()
                .try_for_each(|turn| game.restore_changed(turn, old))
                .map_err(conflict)?;
            let now = game.rows().last().and_then(|row| row.play.as_ref());
            if let (Some(now), Some(was), true) = (now, &old.play, nth > index) {
                still_fits((&board_before, &now.laying), (&old_board, &was.laying))
                    .map_err(conflict)?;
            }
            if let Some(play) = old.standing_play() {
                old_board.lay(&play.laying);
            }
        }
        Ok(game.sharing_rows_with(self))
    }

    /// A correction must keep a row's kind, since a row that became a move could be out of turn or
    /// could reopen a finished game.
    pub(super) fn check_kind(
        &self,
        index: usize,
        is_kind: fn(&Act) -> bool,
    ) -> Result<(), Conflict> {
        let fits = self.rows().get(index).is_some_and(|row| is_kind(&row.turn.act));
        fits.then_some(()).ok_or(Conflict { index, cause: TurnError::OtherKind })
    }

    /// Adds a turn, without its recorded score if it no longer computes to what it did.
    fn restore_changed(&mut self, mut turn: Turn, old: &Row) -> Result<(), TurnError> {
        if turn.recorded.is_some()
            && self.sheet.compute(&turn, &self.rules, self.house.ending)?.0 != old.computed
        {
            turn.recorded = None;
        }
        self.restore(turn)
    }
}

/// A later play must still join the board, and must not have to lay a tile that it played through.
/// It may lay fewer: the corrected word can turn out to hold a letter that this one was credited with.
fn still_fits(
    (board, laying): (&Board, &Laying),
    (old_board, old_laying): (&Board, &Laying),
) -> Result<(), TurnError> {
    if let Some(&(square, _)) =
        laying.tiles().iter().find(|&&(square, _)| old_laying.tile(square).is_none())
    {
        return Err(TurnError::TilePlayedThroughGone(square));
    }
    let is_joined = |board, laying| Infraction::of_placement(board, laying).is_none();
    if is_joined(old_board, old_laying) && !is_joined(board, laying) {
        Err(TurnError::Stranded)
    } else {
        Ok(())
    }
}
