//! A position as the player to move sees it. It holds nothing that they could not know.

use super::{Action, Candidate, Chances, LeaveModel, Leaves, Measure, Ranking};
use crate::core::base::Points;
use crate::core::board::Board;
use crate::core::game::{Countdown, EndingRule, Exchange, Game, Move, Seat};
use crate::core::scoring::Rules;
use crate::core::tiles::{RACK_SIZE, Rack, Tile};

/// A rack of more blanks has too many plays for an ending to be searched in a small memory.
const MAX_BLANKS_IN_AN_ENDING: usize = 2;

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
    /// The other rack counts only once the bag is empty.
    pub(crate) fn outside_a_game(
        rules: Rules,
        board: Board,
        rack: Rack,
        known: Circumstances,
    ) -> Self {
        let Circumstances { other, lead, scoreless_turns } = known;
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
        let duel = unseen
            .ok_or(Obstacle::UnknownTiles)
            .and_then(|unseen| Duel { unseen, lead, countdown }.checked(&rack, bag));
        let exchangeable = EndingRule::Tournament.exchangeable(bag.unwrap_or(RACK_SIZE));
        Self { rules, board, rack, bag, exchangeable, duel }
    }

    /// Whether the rest of the game can be searched.
    pub(crate) fn is_solvable(&self) -> bool {
        self.bag == Some(0) && self.duel.is_ok() && !self.rack.is_empty()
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

    /// What keeps an answer that does not look ahead from being the one asked for.
    pub(crate) fn obstacle_to(&self, ranking: Ranking) -> Option<Obstacle> {
        let no_duel = self.duel.as_ref().err().copied();
        let not_learned =
            (!LeaveModel::was_learned_for(&self.rules)).then_some(Obstacle::NotLearned);
        match ranking {
            Ranking::Score => None,
            _ if self.bag == Some(0) => no_duel,
            Ranking::Value => not_learned,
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

    /// The position of the player who made this row, were they to hold this rack.
    pub(crate) fn position_before(&self, index: usize, rack: Rack) -> Position {
        let Some(row) = self.rows().get(index) else { return self.position(rack) };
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
                Duel { unseen, lead, countdown }.checked(&rack, bag)
            }
            ([_, _], None) => Err(Obstacle::UnknownTiles),
            _ => Err(Obstacle::NotTwoPlayers),
        };
        let (rules, exchangeable) = (self.rules().clone(), self.exchangeable_from(bag));
        Position { rules, board, rack, bag, exchangeable, duel }
    }
}
