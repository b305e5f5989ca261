//! A game is its list of turns; everything else is derived from them.

mod advice;
mod bag;
mod challenge;
mod clock;
mod correction;
mod deal;
mod duplicate;
mod ending;
mod handicap;
mod help;
mod joining;
mod level;
mod moves;
mod occupant;
mod player;
mod race;
mod referee;
mod seating;
mod set_up;
mod sheet;
mod standings;
mod summary;
mod tally;
mod turn;
mod variant;
mod written;

use std::sync::Arc;

pub(crate) use advice::Advice;
pub(crate) use bag::Bag;
pub(crate) use challenge::{ChallengeResult, ChallengeRule};
pub(crate) use clock::ClockRule;
pub(crate) use correction::Conflict;
pub(crate) use deal::{CannotDeal, Chance, Contest, Deal, Racks};
pub(super) use duplicate::share;
pub(crate) use duplicate::{Puzzle, Round};
pub(crate) use ending::{Countdown, EndingRule, Leftovers, Stall};
pub(crate) use help::Help;
pub(crate) use joining::SeatError;
pub(crate) use level::Level;
pub(crate) use moves::{Award, Illegal, Move};
pub(crate) use occupant::Occupant;
pub(super) use player::is_same_name;
pub(crate) use player::{MAX_PLAYERS, MAX_SEATS, Player, Players, PlayersError};
pub(crate) use race::Race;
use sheet::Sheet;
pub(crate) use sheet::{Row, Rows, TurnError};
pub(crate) use standings::{Finish, HeadToHead, Standing, standings};
pub(crate) use tally::Fingerprint;
pub(crate) use turn::{Act, Exchange, Seat, Turn};
pub(crate) use variant::Variant;
pub(crate) use written::{MarkedTile, Written, WrittenError};

use crate::core::base::Points;
use crate::core::board::{Board, Layout, Square};
use crate::core::scoring::Rules;

/// What the players agree on before they start, beyond how plays score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseRules {
    pub ending: EndingRule,
    pub challenge: ChallengeRule,
    pub clock: ClockRule,
}

/// Where a game came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It was played here, with real tiles.
    #[default]
    Table,
    /// It was opened from a record, which may be anybody's.
    Record,
    /// It was played here, with tiles from our bag.
    Dealt(Deal),
}

/// What a record says about the game as a whole. Empty text is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    pub title: String,
    pub description: String,
    pub id: String,
    pub lexicon: String,
    pub note: String,
    /// Lines that mean nothing to us, kept to be written back.
    pub pragmas: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub heading: Arc<Heading>,
    pub origin: Origin,
    rules: Rules,
    house: HouseRules,
    players: Players,
    sheet: Sheet,
    /// False if the players at a table keep only the scores.
    has_board: bool,
}

impl Game {
    pub(crate) fn new(players: Players, rules: Rules, house: HouseRules) -> Self {
        let sheet = Sheet::new(&players.0);
        Self {
            heading: Arc::default(),
            origin: Origin::Table,
            rules,
            house,
            players,
            sheet,
            has_board: true,
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn house(&self) -> HouseRules {
        self.house
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players.0
    }

    /// Everyone who ever sat at the table, whether or not they are playing now.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players().len()).map(Seat)
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.players().get(seat.0).map_or("", |player| &player.name)
    }

    pub(crate) fn total(&self, seat: Seat) -> Points {
        self.sheet.totals.get(seat.0).copied().unwrap_or_default()
    }

    pub(crate) fn rows(&self) -> &Rows {
        &self.sheet.rows
    }

    pub(crate) fn board(&self) -> &Board {
        &self.sheet.board
    }

    pub(crate) fn to_move(&self) -> Seat {
        self.sheet.seating.to_move
    }

    /// The board as it was before this row.
    pub(crate) fn board_before(&self, index: usize) -> Board {
        let mut board = Board::EMPTY;
        let mut last = None;
        for row in self.rows().iter().take(index) {
            match (&row.play, last) {
                _ if row.is_unlaid() => {}
                (Some(play), _) => board.lay(last.insert(&play.laying)),
                (None, Some(laying)) if row.turn.act == Act::Withdrawn => board.lift(laying),
                _ if row.turn.act.is_move() => last = None,
                _ => {}
            }
        }
        board
    }

    pub(crate) fn has_board(&self) -> bool {
        self.has_board
    }

    /// From now on the game keeps the scores without a board. The plays so far keep their places.
    pub(crate) fn without_a_board(self) -> Self {
        Self { has_board: false, ..self }
    }

    /// Whether the real board may have tiles that ours does not.
    pub(crate) fn lacks_tiles(&self) -> bool {
        !self.has_board || self.rows().iter().any(Row::has_unplaced_tiles)
    }

    /// These players' names as they are typed in a form.
    pub(crate) fn typed_names(&self, seats: impl Iterator<Item = Seat>) -> String {
        Vec::from_iter(seats.map(|seat| self.name(seat).replace(',', ""))).join(", ")
    }

    /// A new game for those still playing, with the same rules and handicaps. The next player starts.
    pub(crate) fn rematch(&self) -> Self {
        let mut order = self.playing().to_vec();
        if order.first() == self.playing_before(0).first() && !self.is_duplicate() {
            order.rotate_left(1);
        }
        let players = Players(order.iter().map(|seat| self.players()[seat.0].afresh()).collect());
        let fresh = self.dealt_rematch(&players).unwrap_or_else(|| Self {
            has_board: self.has_board,
            ..Self::new(players, self.rules.clone(), self.house)
        });
        let handicaps = order.iter().map(|&seat| self.handicap(seat)).zip(fresh.seats());
        let turns = handicaps
            .filter(|&(points, _)| points != 0)
            .map(|(points, seat)| Turn::new(seat, Act::Handicap(points)));
        fresh.with_turns(turns.collect()).unwrap_or(fresh)
    }

    /// Once true, the algorithm, the tiles and the bingo bonus are fixed.
    fn has_words(&self) -> bool {
        self.rows().iter().any(|row| row.breakdown().is_some())
    }

    pub(crate) fn has_plays(&self) -> bool {
        self.rows().iter().any(|row| row.play.is_some())
    }

    /// Adds a turn as a record or a saved game gives it, whoever's turn it is and whatever rule it breaks.
    pub(crate) fn restore(&mut self, turn: Turn) -> Result<(), TurnError> {
        self.sheet.add(turn, &self.rules, self.house.ending)
    }

    /// The game under other rules, unless a turn already depends on the old ones.
    pub(crate) fn with_rules(&self, rules: Rules) -> Option<Self> {
        let holds_tiles = |row: &Row| {
            row.turn.rack.is_some()
                || row.turn.act.is_ending()
                || matches!(row.turn.act, Act::Exchange(Exchange::Tiles(_)))
        };
        let has_tiles = self.rows().iter().any(holds_tiles)
            || self.players().iter().any(|it| it.rack.is_some());
        if self.has_words() || (has_tiles && rules.tiles != self.rules.tiles) {
            return None;
        }
        Self { rules, ..self.clone() }.with_turns(self.turns()).ok()
    }

    /// The game on another layout. Covered squares and every score on the sheet stay as they are.
    pub(crate) fn with_layout(&self, mut layout: Layout) -> Self {
        if self.has_words() {
            layout.bingo_bonus = self.rules.layout.bingo_bonus;
        }
        for square in Square::all().filter(|&square| self.board().is_covered(square)) {
            layout.set_premium(square, self.rules.layout.premium(square));
        }
        let with_old_premiums = |row: &Row| {
            let mut turn = row.turn.clone();
            for &(square, _) in row.play.iter().flat_map(|play| play.laying.tiles()) {
                let (old, is_noted) = (
                    self.rules.layout.premium(square),
                    turn.old_premiums.iter().any(|it| it.0 == square),
                );
                turn.old_premiums
                    .extend((old != layout.premium(square) && !is_noted).then_some((square, old)));
            }
            turn
        };
        let turns = self.rows().iter().map(with_old_premiums).collect();
        let moved = Self { rules: Rules { layout, ..self.rules.clone() }, ..self.clone() };
        moved.with_turns(turns).unwrap_or_else(|_| self.clone())
    }

    fn turns(&self) -> Vec<Turn> {
        self.rows().iter().map(|row| row.turn.clone()).collect()
    }

    /// The same players and rules, before any turn.
    fn without_turns(&self) -> Self {
        Self { sheet: Sheet::new(self.players()), ..self.clone() }
    }

    /// The game with these turns in place of its own.
    fn with_turns(&self, turns: Vec<Turn>) -> Result<Self, TurnError> {
        let mut game = self.without_turns();
        turns.into_iter().try_for_each(|turn| game.restore(turn))?;
        Ok(game.sharing_rows_with(self))
    }

    /// Undo keeps every version of a game, so the rows that did not change must not be copied.
    fn sharing_rows_with(mut self, old: &Self) -> Self {
        let same = old.rows().iter().zip(self.rows()).take_while(|(old, new)| old == new).count();
        let mut rows = old.rows().clone();
        while rows.len() > same {
            rows.drop_last_mut();
        }
        rows.extend(self.rows().iter().skip(same).cloned());
        self.sheet.rows = rows;
        self
    }
}
