//! Changing the algorithm, the tiles and the premium squares.

use super::{Activity, ChangeError, Report};
use crate::app::{Ability, Focus};
use crate::core::{Algorithm, Layout, Premium, Rules, Square, TileSet};

#[derive(Clone, Debug)]
pub(crate) enum RulesChange {
    Algorithm(&'static Algorithm),
    /// Changes the square under the cursor.
    Premium(PremiumEdit),
    ClearPremiums,
    Layout(Box<Layout>),
    Tiles(TileSet),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PremiumEdit {
    Cycle,
    Toggle(Premium),
    Remove,
}

pub(super) fn apply(
    activity: &mut Activity,
    change: RulesChange,
    focus: Focus,
) -> Result<Report, ChangeError> {
    let (mut layout, cursor) = (activity.rules().layout.clone(), focus.cursor);
    let report = match change {
        RulesChange::Algorithm(algorithm) => return Ok(pick(activity, algorithm)),

        RulesChange::Tiles(tiles) => return use_tiles(activity, tiles),
        _ if activity.is_board_locked() => return Err(ChangeError::Locked),
        RulesChange::Premium(_)
            if activity.game().is_some_and(|game| game.board().is_covered(cursor)) =>
        {
            return Err(ChangeError::Covered(cursor));
        }
        RulesChange::Premium(edit) => {
            let premium = edit.applied_to(layout.premium(cursor));
            for square in cursor.mirrors().filter(|&square| focus.mirrored || square == cursor) {
                layout.set_premium(square, premium);
            }
            Report::undoable(format!("the change to {cursor}"))
        }
        RulesChange::ClearPremiums => {
            Square::all().for_each(|square| layout.set_premium(square, None));
            Report::undoable("clearing the premiums")
        }
        RulesChange::Layout(chosen) => {
            layout = *chosen;
            if let Activity::Free(free) = activity {
                free.chosen_layout = layout.clone();
            }
            let has_plays = activity.game().is_some_and(|game| game.has_plays());
            let kept = if has_plays { " Covered squares and the bingo bonus stay." } else { "" };
            let said = format!("The board is now {}.{kept}", layout.name);
            Report::undoable("the change of board").saying(said)
        }
    };
    match activity {
        Activity::Free(free) => free.rules.layout = layout,
        Activity::Game(open) => open.game = open.game.with_layout(layout).into(),
    }
    Ok(report)
}

impl PremiumEdit {
    fn applied_to(self, old: Option<Premium>) -> Option<Premium> {
        match self {
            Self::Cycle => Premium::after(old),
            Self::Toggle(premium) => (old != Some(premium)).then_some(premium),
            Self::Remove => None,
        }
    }
}

/// Until its first play a game takes the picked algorithm. After that the picker only compares.
fn pick(activity: &mut Activity, algorithm: &'static Algorithm) -> Report {
    let may_edit_rules = activity.permits(Ability::EditRules);
    match activity {
        Activity::Free(free) => free.rules = free.rules.clone().with_algorithm(algorithm),
        Activity::Game(open) => {
            let rules = open.game.rules().clone().with_algorithm(algorithm);
            if let Some(game) = open.game.with_rules(rules).filter(|_| may_edit_rules) {
                (open.game, open.compared) = (game.into(), None);
                return Report::undoable("the change of algorithm");
            }
            open.compared = (algorithm != open.game.rules().algorithm()).then_some(algorithm);
        }
    }
    Report::default()
}

/// A set brings its own board, unless the user has chosen or edited the one that is there.
fn use_tiles(activity: &mut Activity, tiles: TileSet) -> Result<Report, ChangeError> {
    let old = activity.rules().clone();
    let layout = if old.layout == old.tiles.board() { tiles.board() } else { old.layout };
    let said = format!("Using the {} tiles.", tiles.name());
    let rules = Rules::new(tiles, layout, activity.rules().algorithm());
    match activity {
        Activity::Free(free) => {
            if free.chosen_layout == old.tiles.board() {
                free.chosen_layout = rules.tiles.board();
            }
            free.rules = rules;
        }
        Activity::Game(open) => {
            open.game = open.game.with_rules(rules).ok_or(ChangeError::TilesFixed)?.into();
        }
    }
    Ok(Report::undoable("the change of tiles").saying(said))
}
