//! A game in words and figures, for the screens and the exported sheet alike.

use super::{Act, Exchange, Game, Row, Seat};
use crate::core::board::Board;
use crate::core::board::notation::write_rack;
use crate::core::tiles::{Rack, Tile};

pub(crate) struct Statistics<'game> {
    /// Neither this nor the bingos count a word that a hint gave.
    pub best: Option<&'game Row>,
    /// The points of the plays that stood, divided by the number of plays, passes and exchanges.
    pub average: Option<f64>,
    pub bingos: usize,
}

impl Game {
    pub(crate) fn statistics(&self, seat: Seat) -> Statistics<'_> {
        let moves =
            || self.rows().iter().filter(|row| row.turn.seat == seat && row.turn.act.is_move());
        let plays = || moves().filter(|row| row.turn.act.is_scoring_move() && !row.withdrawn);
        let points: f64 =
            plays().map(|row| row.points() as f64).fold(0.0, |sum, points| sum + points);
        let own = || plays().filter(|row| !self.is_hinted(row));
        Statistics {
            best: own()
                .filter(|row| row.breakdown().is_some())
                .rev()
                .max_by_key(|row| row.points()),
            average: moves().next().map(|_| points / moves().count() as f64),
            bingos: own().filter(|row| row.is_bingo()).count(),
        }
    }

    /// Each kind of tile, with how many are not on this board, if the set gives counts.
    pub(crate) fn unseen(&self, board: &Board) -> Option<Vec<(Tile, usize)>> {
        board.missing_counts(&self.rules.tiles)
    }

    /// The tiles in the bag and on the racks, if the set gives counts.
    pub(crate) fn off_the_board(&self) -> Option<Rack> {
        self.board().missing(&self.rules.tiles)
    }

    /// The number of this row's turn. A row without a number gets that of the turn before it.
    pub(crate) fn turn_number(&self, index: usize) -> usize {
        self.rows().iter().take(index + 1).filter(|row| row.turn.act.is_numbered()).count()
    }

    /// The turns as people count them. Against par, a rack is one turn although it has two rows.
    pub(crate) fn turns_played(&self) -> usize {
        if self.is_duplicate() { self.rounds().len() } else { self.numbered_rows() }
    }

    /// Every row but those of handicaps, joining and leaving.
    pub(crate) fn numbered_rows(&self) -> usize {
        self.rows().iter().filter(|row| row.turn.act.is_numbered()).count()
    }

    /// What a sentence calls this row: `turn 3`, or `the handicap`.
    pub(crate) fn row_name(&self, index: usize) -> String {
        match self.rows().get(index).map(|row| &row.turn.act) {
            Some(Act::Handicap(_)) => "the handicap".to_owned(),
            Some(Act::Joined { .. }) => "the joining".to_owned(),
            Some(Act::Left) => "the leaving".to_owned(),
            Some(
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
                | Act::WentOut(_)
                | Act::LeftWith(_)
                | Act::Resigned,
            )
            | None => format!("turn {}", self.turn_number(index)),
        }
    }

    /// The same, to begin a sentence.
    pub(crate) fn row_title(&self, index: usize) -> String {
        let mut name = self.row_name(index);
        name[..1].make_ascii_uppercase();
        name
    }

    /// What happened in a row, in a few words.
    pub(crate) fn describe(&self, row: &Row) -> String {
        let tiles = &self.rules.tiles;
        match &row.turn.act {
            Act::Play(_) | Act::Unlaid(_) | Act::Written(_) => {
                row.breakdown().map(|it| it.main_word(tiles)).unwrap_or_default()
            }
            Act::Points(_) => "points".to_owned(),
            Act::Pass => "pass".to_owned(),
            Act::Exchange(Exchange::Tiles(rack)) if !self.is_secret(row) => {
                format!("exchange {}", write_rack(rack, tiles))
            }
            Act::Exchange(exchange) => format!("exchange {}", exchange.len()),
            Act::Resigned => "resigned".to_owned(),
            Act::WentOut(_) if self.is_duplicate() => "the end".to_owned(),
            Act::Withdrawn => "challenged off".to_owned(),
            Act::ChallengeBonus(_) => "word stood".to_owned(),
            Act::ChallengePenalty(_) => "failed challenge".to_owned(),
            Act::LostTurn => "lost turn".to_owned(),
            Act::Overtime(_) => "overtime".to_owned(),
            Act::Handicap(_) => "handicap".to_owned(),
            Act::Joined { after } => format!("joined after {}", self.name(*after)),
            Act::Left => "left the game".to_owned(),
            Act::Adjustment { reason, .. } if reason.is_empty() => "adjustment".to_owned(),
            Act::Adjustment { reason, .. } => reason.clone(),
            Act::WentOut(racks) if racks.is_empty() => "went out".to_owned(),
            Act::WentOut(racks) => format!("went out ({})", write_rack(racks, tiles)),
            Act::LeftWith(rack) if rack.is_empty() => "tiles left".to_owned(),
            Act::LeftWith(rack) => format!("left {}", write_rack(rack, tiles)),
        }
    }

    /// The same for a narrow column, with whole facts left out rather than cut.
    pub(crate) fn describe_briefly(&self, row: &Row) -> String {
        let brief = match row.turn.act {
            Act::Play(_)
            | Act::Unlaid(_)
            | Act::Points(_)
            | Act::Written(_)
            | Act::Pass
            | Act::Resigned => {
                return self.describe(row);
            }
            Act::WentOut(_) if self.is_duplicate() => "end",
            Act::Exchange(_) => "exchange",
            Act::Withdrawn => "off",
            Act::ChallengeBonus(_) => "stood",
            Act::ChallengePenalty(_) => "challenge",
            Act::LostTurn => "lost turn",
            Act::Overtime(_) => "time",
            Act::Handicap(_) => "ahead",
            Act::Joined { .. } => "joined",
            Act::Left => "gone",
            Act::Adjustment { .. } => "adjust",
            Act::WentOut(_) => "out",
            Act::LeftWith(_) => "left",
        };
        brief.to_owned()
    }

    /// The highest-scoring play that stood, and that no hint gave. The earliest wins a tie.
    pub(crate) fn best_play(&self) -> Option<&Row> {
        self.rows()
            .iter()
            .rev()
            .filter(|row| {
                row.breakdown().is_some()
                    && !row.withdrawn
                    && !row.is_unlaid()
                    && !self.is_hinted(row)
            })
            .max_by_key(|row| row.points())
    }

    /// The players and their totals: `Ann 212, Bo 190`.
    pub(crate) fn scoreline(&self) -> String {
        let scores: Vec<_> =
            self.seats().map(|seat| format!("{} {}", self.name(seat), self.total(seat))).collect();
        scores.join(", ")
    }
}
