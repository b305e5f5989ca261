//! Other programs want a rack on every line, and a game kept at a table has none. This works out
//! the tiles that each player must have held, and invents none.

use crate::core::game::{Act, Game, Row};
use crate::core::{RACK_SIZE, Rack};

/// A rack for each row. It is empty where nothing is known.
pub(super) fn filled(game: &Game) -> Vec<Rack> {
    let leftovers = |seat| match game.is_over() {
        true => game.leftovers(seat),
        false => game.rack(seat).cloned(),
    };
    // Going back from the end, this is what each player is known to hold after the row.
    let mut held: Vec<Rack> =
        game.seats().map(|seat| leftovers(seat).unwrap_or_default()).collect();
    let mut racks = Vec::new();
    // A leaver's tiles go back in the bag, so an empty bag before that proves nothing.
    let mut is_refilled = false;
    for (row, bag) in game.rows().iter().zip(game.bag_sizes()).rev() {
        let (later, shown) = (&mut held[row.turn.seat.0], shown(row));
        is_refilled |= row.turn.act == Act::Left;
        let deduced = match &row.turn.act {
            Act::WentOut(_) | Act::LeftWith(_) => {
                racks.push(shown);
                continue;
            }
            // Whatever the player holds later, they drew it after this.
            Act::Joined { .. } | Act::Left => {
                *later = Rack::default();
                Rack::default()
            }
            Act::Play(_) if row.withdrawn => shown.union(later),
            Act::Play(_) if bag == Some(0) && !is_refilled => {
                shown.tiles().iter().chain(later.tiles()).copied().collect()
            }
            Act::Play(_) | Act::Points(_) | Act::Written(_) | Act::Exchange(_) => shown.clone(),
            Act::Unlaid(_)
            | Act::Pass
            | Act::Withdrawn
            | Act::ChallengeBonus(_)
            | Act::ChallengePenalty(_)
            | Act::LostTurn
            | Act::Overtime(_)
            | Act::Adjustment { .. }
            | Act::Handicap(_)
            | Act::Resigned => later.clone(),
        };
        let recorded = recorded(row);
        let choices =
            [Some(recorded.map_or(deduced.clone(), |it| it.union(&deduced))), recorded.cloned()];
        let rack = choices.into_iter().flatten().find(|it| it.len() <= RACK_SIZE).unwrap_or(shown);
        // Records often give the rack from before the draw on a challenge's line.
        if row.turn.act.is_move() {
            later.clone_from(&rack);
        }
        racks.push(rack);
    }
    racks.reverse();
    let mut played_from = Rack::default();
    for (row, rack) in game.rows().iter().zip(&mut racks) {
        match row.turn.act {
            Act::Play(_) | Act::Points(_) | Act::Written(_) => played_from.clone_from(rack),
            Act::Withdrawn => rack.clone_from(&played_from),
            Act::Unlaid(_)
            | Act::Pass
            | Act::Exchange(_)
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
            | Act::Resigned => {}
        }
    }
    racks
}

/// The rack that the game gives for this row, if it is a possible one.
pub(super) fn recorded(row: &Row) -> Option<&Rack> {
    row.turn.rack.as_ref().filter(|rack| rack.len() <= RACK_SIZE && rack.holds(&shown(row)))
}

/// The tiles that the row itself shows the player to have had.
fn shown(row: &Row) -> Rack {
    if let Act::LeftWith(rack) = &row.turn.act { rack.clone() } else { row.tiles_spent() }
}
