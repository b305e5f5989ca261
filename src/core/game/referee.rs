//! The rules that a turn can break, for a move that is typed and for a row of a record alike.
//!
//! A rack may be known only in part, and a board may lack the tiles of a turn of points only, so
//! the referee objects only to what no missing fact could explain.

use super::{Act, EndingRule, Exchange, Game, Move, Origin, Row, Seat, TurnError};
use crate::core::board::{Board, Infraction, Laying};
use crate::core::tiles::{Letter, RACK_SIZE, Rack, Tile};

/// What is known of the tiles just before some row of a game.
pub(super) struct Referee<'game> {
    game: &'game Game,
    board: Board,
    /// How many tiles of each kind the board has. Counting squares for every rack would be slow.
    laid: [usize; Letter::LIMIT + 1],
    laid_in_all: usize,
    tiles_in_set: Option<usize>,
    /// A turn of points only has left its tiles off the board.
    lacks_tiles: bool,
    /// Whether each rack is checked against the player's last one and against the other racks.
    follows_racks: bool,
    hands: Vec<Hand>,
    /// The seats that hold a rack.
    playing: Vec<Seat>,
}

#[derive(Clone)]
struct Hand {
    /// The tiles that the player must still hold.
    kept: Rack,
    /// The size of the whole rack, which shrinks once the bag is empty.
    size: usize,
}

/// What a move does with tiles.
#[derive(Clone, Copy)]
enum Deed<'a> {
    Lay(&'a Laying),
    Exchange(&'a Exchange),
    Nothing,
}

impl Game {
    /// Each row that breaks a rule, by its index.
    pub(crate) fn impossible_turns(&self) -> Vec<(usize, Vec<Infraction>)> {
        let mut referee = Referee::before(self, 0);
        let mut found = Vec::new();
        for (index, row) in self.rows().iter().enumerate() {
            let infractions = referee.judge_row(row);
            referee.follow(row, &infractions);
            found.extend((!infractions.is_empty()).then_some((index, infractions)));
        }
        found
    }

    /// The rules that this move would break in place of the row at this index.
    pub(crate) fn infractions_instead_of(
        &self,
        index: usize,
        chosen: &Move,
        rack: Option<&Rack>,
    ) -> Result<Vec<Infraction>, TurnError> {
        let seat = self.rows().get(index).ok_or(TurnError::OtherKind)?.turn.seat;
        Referee::before(self, index).judge_move(seat, chosen, rack)
    }

    /// Why the player cannot hold this rack now.
    pub(crate) fn rack_infractions(&self, seat: Seat, rack: &Rack) -> Vec<Infraction> {
        Referee::before(self, self.rows().len()).judge(seat, Deed::Nothing, Some(rack))
    }

    /// The tiles that the player's earlier turns show them to hold before the row at this index.
    pub(crate) fn kept_before(&self, index: usize, seat: Seat) -> Option<Rack> {
        let hand = Referee::before(self, index).hands.into_iter().nth(seat.0)?;
        Some(hand.kept).filter(|kept| !kept.is_empty())
    }

    /// The record of a game against par gives both seats one rack, and lays only par's play.
    fn shares_racks(&self) -> bool {
        self.rows().iter().zip(self.rows().iter().skip(1)).any(|(row, next)| {
            matches!(row.turn.act, Act::Points(_))
                && row.turn.rack.is_some()
                && row.turn.rack == next.turn.rack
                && row.turn.seat != next.turn.seat
        })
    }
}

impl<'game> Referee<'game> {
    pub(super) fn before(game: &'game Game, index: usize) -> Self {
        let mut referee = Self {
            game,
            board: Board::EMPTY,
            laid: [0; _],
            laid_in_all: 0,
            tiles_in_set: game.rules.tiles.total(),
            lacks_tiles: false,
            // Our own bag makes no mistakes, and a warning must not give the computer's tiles away.
            follows_racks: game.deal().is_none() && !game.shares_racks(),
            hands: vec![Hand { kept: Rack::default(), size: RACK_SIZE }; game.players().len()],
            playing: game.playing_before(0),
        };
        for row in game.rows().iter().take(index) {
            let infractions =
                if referee.follows_racks { referee.judge_row(row) } else { Vec::new() };
            referee.follow(row, &infractions);
        }
        referee
    }

    /// Takes this for the player's rack, whatever their earlier turns say.
    pub(super) fn assume_rack(&mut self, seat: Seat, rack: &Rack) {
        let hand = &mut self.hands[seat.0];
        hand.kept.clone_from(rack);
        if self.game.deal().is_some() {
            hand.size = rack.len();
        }
    }

    pub(super) fn judge_move(
        &self,
        seat: Seat,
        chosen: &Move,
        rack: Option<&Rack>,
    ) -> Result<Vec<Infraction>, TurnError> {
        Ok(match chosen {
            Move::Play(play) => {
                self.judge(seat, Deed::Lay(&play.fit(&self.board, &self.game.rules.tiles)?), rack)
            }
            Move::Exchange(exchange) => self.judge(seat, Deed::Exchange(exchange), rack),
            Move::Points(_) | Move::Written(_) | Move::Pass => {
                self.judge(seat, Deed::Nothing, rack)
            }
        })
    }

    fn judge_row(&self, row: &Row) -> Vec<Infraction> {
        let (seat, rack, tiles) = (row.turn.seat, row.turn.rack.as_ref(), &self.game.rules.tiles);
        match (&row.play, &row.turn.act, rack) {
            (Some(play), ..) => self.judge(seat, Deed::Lay(&play.laying), rack),
            (_, Act::Exchange(exchange), _) => self.judge(seat, Deed::Exchange(exchange), rack),
            (_, Act::Pass | Act::Points(_) | Act::Written(_), _) => {
                self.judge(seat, Deed::Nothing, rack)
            }
            (.., Some(rack)) if rack.len() > RACK_SIZE => vec![Infraction::LongRack],
            (_, Act::LeftWith(left), _) => self.judge(seat, Deed::Nothing, Some(left)),
            (_, Act::WentOut(left), _) if let [first, second] = self.playing[..] => {
                self.judge(if seat == first { second } else { first }, Deed::Nothing, Some(left))
            }
            (_, Act::WentOut(left), _) if left.len() > RACK_SIZE * self.playing.len() => {
                vec![Infraction::LongRack]
            }
            (_, Act::WentOut(left), _) => {
                Infraction::of_supply(left, tiles, |kind| self.laid(kind))
            }
            // The rack on a challenge's row may be from before the play, or from before the draw.
            (
                _,
                Act::Play(_)
                | Act::Unlaid(_)
                | Act::Withdrawn
                | Act::ChallengeBonus(_)
                | Act::ChallengePenalty(_)
                | Act::LostTurn
                | Act::Overtime(_)
                | Act::Adjustment { .. }
                | Act::Handicap(_)
                | Act::Joined { .. }
                | Act::Left
                | Act::Resigned,
                rack,
            ) => rack.map_or_else(Vec::new, |rack| Infraction::of_supply(rack, tiles, |_| 0)),
        }
    }

    /// `rack` is the one that is given with the move.
    fn judge(&self, seat: Seat, deed: Deed, rack: Option<&Rack>) -> Vec<Infraction> {
        let (mut found, spent) = match deed {
            Deed::Lay(laying) => (self.of_laying(laying), laying.rack()),
            Deed::Exchange(exchange) if exchange.len() > RACK_SIZE => {
                return vec![Infraction::OverExchange(exchange.len())];
            }
            Deed::Exchange(exchange @ Exchange::Tiles(spent)) => {
                (self.of_exchange(exchange), spent.clone())
            }
            Deed::Exchange(exchange) => (self.of_exchange(exchange), Rack::default()),
            Deed::Nothing => (Vec::new(), Rack::default()),
        };
        if rack.is_some_and(|rack| rack.len() > RACK_SIZE) {
            found.extend(self.of_supply(seat, &spent));
            found.push(Infraction::LongRack);
            return found;
        }
        let (Hand { kept, size }, tiles) = (&self.hands[seat.0], &self.game.rules.tiles);
        let is_whole = |rack: &&Rack| rack.len() >= *size && !rack.is_empty();
        let lacking = rack.or(Some(kept).filter(is_whole)).filter(|rack| !rack.holds(&spent));
        match (rack, lacking) {
            // In a dealt game it is enough to say that the rack lacks the tiles.
            (_, Some(_)) if self.game.deal().is_some() => {}
            (Some(rack), None) => found.extend(self.of_supply(seat, rack)),
            (Some(rack), Some(_)) => found.extend(self.of_supply(seat, &rack.union(&spent))),
            (None, _) => found.extend(self.of_supply(seat, &spent)),
        }
        found.extend(lacking.map(|rack| Infraction::NotOnRack(rack.to_typed(tiles))));
        found.extend(rack.filter(is_whole).filter(|rack| !rack.holds(kept)).map(|rack| {
            Infraction::NotKept {
                missing: kept.without(rack).to_typed(tiles),
                kept: kept.to_typed(tiles),
            }
        }));
        found
    }

    fn of_laying(&self, laying: &Laying) -> Vec<Infraction> {
        let mut found = Infraction::of_laying(&self.board, laying);
        // The play may join tiles that we were never shown.
        found.retain(|broken| !self.lacks_tiles || matches!(broken, Infraction::OverRack(_)));
        found
    }

    fn of_exchange(&self, exchange: &Exchange) -> Vec<Infraction> {
        let Game { rules, origin, house, .. } = self.game;
        let allows_late = *origin == Origin::Record && rules.tiles.customs().late_exchanges;
        let needs_full_rack = house.ending == EndingRule::Tournament && !allows_late;
        let needed = if needs_full_rack { RACK_SIZE } else { exchange.len() };
        let too_low = self.bag().filter(|&bag| bag < needed);
        too_low.map(|bag| Infraction::BagTooLow { bag, needed }).into_iter().collect()
    }

    /// What the set cannot supply of these tiles, beside the board's and the other players'.
    fn of_supply(&self, seat: Seat, wanted: &Rack) -> Vec<Infraction> {
        let tiles = &self.game.rules.tiles;
        let on_other_racks = |kind| -> usize {
            let others = self.hands.iter().enumerate().filter(|&(other, _)| other != seat.0);
            others.map(|(_, hand)| hand.kept.count(kind)).sum()
        };
        let mut found =
            Infraction::of_supply(wanted, tiles, |kind| self.laid(kind) + on_other_racks(kind));
        if !found.is_empty() {
            let by_board_alone = Infraction::of_supply(wanted, tiles, |kind| self.laid(kind));
            for broken in found.iter_mut().filter(|broken| !by_board_alone.contains(broken)) {
                if let Infraction::OverSupply { face, .. } = broken {
                    *broken = Infraction::OnAnotherRack(face.clone());
                }
            }
        }
        found
    }

    /// Moves on past a row, which breaks these rules.
    fn follow(&mut self, row: &Row, infractions: &[Infraction]) {
        match row.turn.act {
            Act::Joined { .. } => self.playing.push(row.turn.seat),
            Act::Left => self.return_rack(row.turn.seat),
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
            | Act::WentOut(_)
            | Act::LeftWith(_)
            | Act::Resigned => {}
        }
        if !row.turn.act.is_move() {
            return;
        }
        if self.follows_racks {
            // Forgetting a rack that cannot be right keeps one slip from being blamed on later turns.
            let is_sound = !infractions.iter().any(Infraction::discredits_rack);
            let hand = &mut self.hands[row.turn.seat.0];
            hand.kept = if is_sound { hand.kept_after(row) } else { Rack::default() };
        }
        self.lacks_tiles |= row.has_unplaced_tiles();
        if let Some(play) = row.standing_play() {
            let laid = play.laying.tiles();
            let undrawn = self.bag().map_or(0, |bag| laid.len().saturating_sub(bag));
            let hand = &mut self.hands[row.turn.seat.0];
            hand.size = hand.size.saturating_sub(undrawn);
            self.board.lay(&play.laying);
            laid.iter().for_each(|&(_, tile)| self.laid[tile.kind_index()] += 1);
            self.laid_in_all += laid.len();
        }
    }

    /// A leaver's tiles go back in the bag, from which a short rack may be filled again.
    fn return_rack(&mut self, seat: Seat) {
        self.playing.retain(|&other| other != seat);
        self.hands[seat.0].kept = Rack::default();
        self.hands.iter_mut().for_each(|hand| hand.size = RACK_SIZE);
    }

    fn laid(&self, kind: Tile) -> usize {
        self.laid[kind.kind_index()]
    }

    fn bag(&self) -> Option<usize> {
        if self.game.deal().is_some() {
            return self.game.bag_size();
        }
        let drawn = self.laid_in_all + RACK_SIZE * self.playing.len();
        Some(self.tiles_in_set?.saturating_sub(drawn)).filter(|_| !self.lacks_tiles)
    }
}

impl Hand {
    fn kept_after(&self, row: &Row) -> Rack {
        let spent = row.tiles_spent();
        let shown = row.turn.rack.as_ref().unwrap_or(&spent);
        let with_earlier = (shown.len() < self.size).then(|| shown.union(&self.kept));
        let held = with_earlier.as_ref().filter(|held| held.len() <= self.size).unwrap_or(shown);
        match row.turn.act {
            _ if row.withdrawn => held.clone(),
            Act::Points(_) | Act::Written(_) | Act::Exchange(Exchange::Count(_)) => Rack::default(),
            Act::Play(_)
            | Act::Unlaid(_)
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
            | Act::Resigned => held.without(&spent),
        }
    }
}
