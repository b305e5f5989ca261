//! Compares a record's scores and totals with ours. A slip is reported once, and not again in
//! each later total.

use crate::core::Points;
use crate::core::game::{Act, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Score,
    Total,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub line: usize,
    /// The row of the score sheet.
    pub row: usize,
    pub figure: Figure,
    pub recorded: Points,
    pub computed: Points,
}

/// The totals that a player's next line may fairly build on.
#[derive(Clone, Copy, Default)]
struct Running {
    written: Points,
    /// What the last total should have been: after a slip of the pen, a writer goes on from here.
    meant: Points,
}

/// The mismatches, and each player's final total as recorded. `written` has each row's line, and
/// any total on it.
pub(super) fn audit(
    written: impl Iterator<Item = (usize, Option<Points>)>,
    game: &Game,
) -> (Vec<Mismatch>, Vec<Points>) {
    let mut running = vec![Running::default(); game.players().len()];
    let mut mismatches = Vec::new();
    let mut last_play = 0;
    for (index, ((line, total), row)) in written.zip(game.rows()).enumerate() {
        let mut report = |figure, recorded, computed| {
            mismatches.push(Mismatch { line, row: index, figure, recorded, computed });
        };
        if row.turn.act.is_scoring_move() {
            last_play = row.computed;
        }
        // A wrongly scored play may be taken back at either figure; it has been reported already.
        let right = if row.turn.act == Act::Withdrawn { -last_play } else { row.computed };
        if row.is_misrecorded() && row.points() != right {
            report(Figure::Score, row.points(), row.computed);
        }

        let before = running[row.turn.seat.0];
        let meant = before.written.saturating_add(row.points());
        let is_fair = |total: Points| {
            let follows = |from: Points| {
                [row.points(), row.computed, right].contains(&total.saturating_sub(from))
            };
            follows(before.written) || follows(before.meant)
        };
        running[row.turn.seat.0] = match total {
            Some(total) if is_fair(total) => Running { written: total, meant: total },
            Some(total) => {
                report(Figure::Total, total, meant);
                Running { written: total, meant }
            }
            None => Running { written: meant, meant: before.meant.saturating_add(row.points()) },
        };
    }
    (mismatches, running.iter().map(|it| it.written).collect())
}
