//! A position as the player to move sees it. It holds nothing that they could not know, unless
//! the other rack was given with it.

use super::{Action, Candidate, Chances, LeaveModel, Leaves, Measure, Ranking};
use crate::core::base::{Points, Random};
use crate::core::board::Board;
use crate::core::game::{Act, Countdown, EndingRule, Exchange, Game, Move, Seat};
use crate::core::scoring::Rules;
use crate::core::tiles::{RACK_SIZE, Rack, Tile};

/// A rack of more blanks has too many plays for an ending to be searched in a small memory.
const MAX_BLANKS_IN_AN_ENDING: usize = 2;
/// With more tiles in the bag there are too many draws to solve them one by one.
const MAX_TILES_TO_DRAW: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub rules: Rules,
    pub board: Board,
    pub rack: Rack,
    /// The tiles in the bag, if they can be counted.
    pub bag: Option<usize>,
    /// The most tiles that may be exchanged.
    pub exchangeable: usize,
    pub duel: Result<Duel, Obstacle>,
}

/// What it takes to look ahead, which can be done only against one other player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Duel {
    /// The tiles in the bag and on the other rack. With an empty bag they are that rack.
    pub unseen: Rack,
    /// Those of them that are known to be on the other rack.
    pub known: Rack,
    pub lead: Points,
    pub countdown: Countdown,
}

/// What may be said of a position beside its board and its rack.
#[derive(Clone, Debug, Default)]
pub(crate) struct Circumstances {
    /// The other player's rack.
    pub other: Option<Rack>,
    pub lead: Points,
    /// How many of the latest turns scored nothing.
    pub scoreless_turns: usize,
}

/// Why a position cannot be judged as well as was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("this is not a game of two players")]
    NotTwoPlayers,
    #[error("the unseen tiles are not known")]
    UnknownTiles,
    #[error("a rack has more than {MAX_BLANKS_IN_AN_ENDING} blanks")]
    ManyBlanks,
    #[error("leave values are known only for English under Scrabble scoring")]
    NotLearned,
    #[error("winning chances are known only for the standard tiles and board")]
    NoChances,
}

impl Obstacle {
    /// A sentence on what the moves were ranked by instead.
    pub(crate) fn caveat(self, measure: Measure) -> String {
        let instead = match (measure, self) {
            (Measure::Score, _) => "their scores",
            (_, Self::NotLearned) => "the score plus a rough rule for the leave",
            (Measure::Value | Measure::Ending | Measure::Wins, _) => "the score plus the leave",
        };
        format!("{self}, so moves are ranked by {instead}")
    }
}

impl Position {
    /// A position outside any game, which is taken to be between two under the tournament rule.
    pub(crate) fn outside_a_game(
        rules: Rules,
        board: Board,
        rack: Rack,
        given: Circumstances,
    ) -> Self {
        let Circumstances { other, lead, scoreless_turns } = given;
        let known = other.clone().unwrap_or_default();
        let off_the_board = board.missing(&rules.tiles);
        // A board with more tiles than the set has cannot be counted, but a short rack shows that
        // its player found the bag empty.
        let is_short = |other: &Rack| rack.len().min(other.len()) < RACK_SIZE;
        let bag = off_the_board.as_ref().map(|all| all.len().saturating_sub(2 * RACK_SIZE));
        let bag = bag.or(other.as_ref().is_some_and(is_short).then_some(0));
        let counted = off_the_board.filter(|all| all.holds(&rack)).map(|all| all.without(&rack));
        let unseen = match (other.filter(|_| bag == Some(0)), counted) {
            // Beside a full rack, the other may have been given only in part.
            (Some(other), Some(all)) if rack.len() == RACK_SIZE && all.holds(&other) => Some(all),
            (other, counted) => other.or(counted),
        };
        let rule = Countdown::TOURNAMENT;
        let countdown =
            Countdown { left: rule.full.saturating_sub(scoreless_turns).max(1), ..rule };
        let duel = unseen.ok_or(Obstacle::UnknownTiles).and_then(|unseen| {
            Duel::new(unseen, lead, countdown).knowing(known).checked(&rack, bag)
        });
        let exchangeable = EndingRule::Tournament.exchangeable(bag.unwrap_or(RACK_SIZE));
        Self { rules, board, rack, bag, exchangeable, duel }
    }

    /// Whether the rest of the game can be searched.
    pub(crate) fn is_solvable(&self) -> bool {
        self.bag == Some(0) && self.duel.is_ok() && !self.rack.is_empty()
    }

    /// Whether each draw from the bag can be solved as an ending.
    pub(crate) fn has_few_draws(&self) -> bool {
        let (Ok(duel), Some(bag @ 1..=MAX_TILES_TO_DRAW)) = (&self.duel, self.bag) else {
            return false;
        };
        let blanks = self.rack.count(Tile::BLANK) + duel.unseen.count(Tile::BLANK);
        let are_racks_full = self.rack.len() == RACK_SIZE && duel.unseen.len() == bag + RACK_SIZE;
        are_racks_full && blanks <= MAX_BLANKS_IN_AN_ENDING
    }

    /// Whether a pass ends the game with tiles in the bag, and wins whatever the other rack is.
    pub(crate) fn is_won_by_a_pass(&self) -> bool {
        let can_end = self.bag != Some(0) && self.rack.len() == RACK_SIZE;
        self.duel.as_ref().is_ok_and(|duel| {
            can_end && duel.countdown.left == 1 && {
                let mut hidden = duel.hidden().tiles().to_vec();
                hidden.sort_by_key(|&tile| self.rules.tile_value(tile));
                let lightest = duel.known.tiles().iter().chain(&hidden).take(RACK_SIZE).copied();
                duel.spread_at_a_stall(&self.rules, [&self.rack, &lightest.collect()]) > 0
            }
        })
    }

    /// Whether the moves can be ranked by their chances of winning.
    pub(crate) fn can_rank_by_wins(&self) -> bool {
        self.has_few_draws() || self.has_known_chances()
    }

    pub(crate) fn has_known_chances(&self) -> bool {
        self.duel.is_ok() && Chances::were_learned_for(&self.rules)
    }

    /// The mover's chance of winning after this move. Without trials, its value stands in for them.
    pub(crate) fn chance_after(&self, candidate: &Candidate) -> Option<f64> {
        candidate.chance.or_else(|| {
            let duel = self.duel.as_ref().ok().filter(|_| self.has_known_chances())?;
            let laid = candidate.action.play().map_or(0, |play| play.laying.tiles().len());
            let lead = duel.lead as f64 + candidate.value;
            Some(1.0 - Chances::built_in().of(-lead, self.bag?.saturating_sub(laid)))
        })
    }

    /// `None` if the move's tiles are unknown, or it does not fit the board.
    pub(crate) fn action(&self, chosen: &Move) -> Option<Action> {
        match chosen {
            Move::Play(play) => self.rules.score(&self.board, play).ok().map(Action::Play),
            Move::Exchange(Exchange::Tiles(returned)) => Some(Action::Exchange(returned.clone())),
            Move::Pass => Some(Action::Pass),
            Move::Points(_) | Move::Written(_) | Move::Exchange(_) => None,
        }
    }

    /// The exchange of this many tiles that keeps the best of them.
    pub(crate) fn best_exchange_of(&self, count: usize) -> Action {
        let mut exchanges = self.leaves(LeaveModel::built_in()).exchanges(count).into_iter();
        exchanges.find(|returned| returned.len() == count).map_or(Action::Pass, Action::Exchange)
    }

    /// Why the moves cannot be ranked as was asked, if they cannot.
    pub(crate) fn obstacle_to(&self, ranking: Ranking) -> Option<Obstacle> {
        let no_duel = self.duel.as_ref().err().copied();
        let not_learned =
            (!LeaveModel::was_learned_for(&self.rules)).then_some(Obstacle::NotLearned);
        match ranking {
            Ranking::Score => None,
            _ if self.bag == Some(0) => no_duel,
            Ranking::Value => not_learned,
            Ranking::Wins if self.has_few_draws() => None,
            Ranking::Wins => {
                let no_chances = !Chances::were_learned_for(&self.rules);
                not_learned.or(no_duel).or(no_chances.then_some(Obstacle::NoChances))
            }
        }
    }

    pub(super) fn leaves(&self, model: &LeaveModel) -> Leaves {
        match self.bag {
            Some(0) => Leaves::at_the_end(&self.rules, &self.rack),
            _ => model.leaves(&self.rules, &self.rack),
        }
    }
}

impl Duel {
    pub(crate) fn new(unseen: Rack, lead: Points, countdown: Countdown) -> Self {
        Self { unseen, known: Rack::default(), lead, countdown }
    }

    /// Tiles that the other player cannot be holding tell nothing.
    fn knowing(self, known: Rack) -> Self {
        let is_possible = known.len() <= RACK_SIZE && self.unseen.holds(&known);
        if is_possible { Self { known, ..self } } else { self }
    }

    /// The tiles that may be in the bag.
    pub(super) fn hidden(&self) -> Rack {
        self.unseen.without(&self.known)
    }

    /// One way in which the unseen tiles may lie: the bag, and the other rack.
    pub(super) fn deal(&self, random: &mut Random) -> (Vec<Tile>, Rack) {
        let mut bag = self.hidden().tiles().to_vec();
        random.shuffle(&mut bag);
        let drawn = bag.split_off(bag.len().saturating_sub(RACK_SIZE - self.known.len()));
        (bag, self.known.tiles().iter().copied().chain(drawn).collect())
    }

    /// The final spread if nobody scores again. The mover's rack comes first.
    pub(super) fn spread_at_a_stall(&self, rules: &Rules, [own, other]: [&Rack; 2]) -> Points {
        self.lead.saturating_add(rules.rack_value(other) - rules.rack_value(own))
    }

    /// The same as 1 for a win, 0 for a loss and a half for a tie.
    pub(super) fn result_of_a_stall(&self, rules: &Rules, racks: [&Rack; 2]) -> f64 {
        (1 + self.spread_at_a_stall(rules, racks).signum()) as f64 / 2.0
    }

    /// The mover's result, if this move ends the game in a stall or lets the other player win by
    /// ending it. The racks are those after the move.
    pub(super) fn stalled_by(
        &self,
        action: &Action,
        rules: &Rules,
        racks: [&Rack; 2],
    ) -> Option<f64> {
        let counts = match action {
            Action::Play(_) => false,
            Action::Exchange(_) => self.countdown.counts_exchanges,
            Action::Pass => true,
        };
        let result =
            (counts && self.countdown.left <= 2).then(|| self.result_of_a_stall(rules, racks));
        result.filter(|&result| self.countdown.left == 1 || result == 0.0)
    }

    fn checked(self, rack: &Rack, bag: Option<usize>) -> Result<Self, Obstacle> {
        let blanks = rack.count(Tile::BLANK).max(self.unseen.count(Tile::BLANK));
        match bag {
            Some(0) if !(1..=RACK_SIZE).contains(&self.unseen.len()) => Err(Obstacle::UnknownTiles),
            Some(0) if blanks > MAX_BLANKS_IN_AN_ENDING => Err(Obstacle::ManyBlanks),
            Some(0) => Ok(self),
            // A rack that is given in part leaves more unseen than the bag and a rack can hold.
            Some(bag) if self.unseen.len() >= bag + RACK_SIZE => Ok(self),
            _ => Err(Obstacle::UnknownTiles),
        }
    }
}

impl Game {
    /// The position of whoever is to move, were they to hold this rack.
    pub(crate) fn position(&self, rack: Rack) -> Position {
        let (index, board) = (self.rows().len(), self.board().clone());
        self.position_of(self.to_move(), index, board, self.bag_size(), rack)
    }

    /// The same, with what a record gives of the other rack. A dealt game keeps that secret.
    pub(crate) fn position_as_given(&self, rack: Rack) -> Position {
        let position = self.position(rack);
        let other = self.playing().iter().find(|&&seat| seat != self.to_move());
        let given = other.filter(|_| self.deal().is_none()).and_then(|&seat| self.rack(seat));
        let knowing = |duel: Duel| {
            let known = duel.known.union(&given.cloned().unwrap_or_default());
            duel.knowing(known)
        };
        Position { duel: position.duel.map(knowing), ..position }
    }

    /// The tiles that everyone knew this player to hold before this row, from plays that were
    /// challenged off.
    fn tiles_shown(&self, seat: Seat, index: usize) -> Rack {
        let own = self.rows().iter().take(index).filter(|row| row.turn.seat == seat);
        own.fold(Rack::default(), |shown, row| match &row.play {
            Some(play) if row.withdrawn => shown.union(&play.laying.rack()),
            Some(play) => shown.without(&play.laying.rack()),
            None if row.withdrawn || row.turn.act == Act::Pass => shown,
            // Nobody saw which tiles left the rack.
            None if row.turn.act.is_move() || row.turn.act.changes_seats() => Rack::default(),
            None => shown,
        })
    }

    /// The position of the player who made this row, were they to hold this rack.
    pub(crate) fn position_before(&self, index: usize, rack: Rack) -> Position {
        let Some(row) = self.rows().get(index) else { return self.position_as_given(rack) };
        let bag = self.bag_sizes()[index];
        self.position_of(row.turn.seat, index, self.board_before(index), bag, rack)
    }

    pub(in crate::core) fn position_of(
        &self,
        seat: Seat,
        index: usize,
        board: Board,
        bag: Option<usize>,
        rack: Rack,
    ) -> Position {
        let total = |seat| self.total_before(seat, index);
        let off_the_board = board.missing(&self.rules().tiles).filter(|all| all.holds(&rack));
        let duel = match (&self.playing_before(index)[..], off_the_board) {
            _ if self.is_duplicate() => Err(Obstacle::NotTwoPlayers),
            (&[first, second], Some(off_the_board)) => {
                let lead =
                    total(seat).saturating_sub(total(if seat == first { second } else { first }));
                let (unseen, countdown) = (off_the_board.without(&rack), self.countdown(index));
                let shown = self.tiles_shown(if seat == first { second } else { first }, index);
                Duel::new(unseen, lead, countdown).knowing(shown).checked(&rack, bag)
            }
            ([_, _], None) => Err(Obstacle::UnknownTiles),
            _ => Err(Obstacle::NotTwoPlayers),
        };
        let (rules, exchangeable) = (self.rules().clone(), self.exchangeable_from(bag));
        Position { rules, board, rack, bag, exchangeable, duel }
    }
}
