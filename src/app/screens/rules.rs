//! Changing the algorithm, the tiles and the premium squares.

use super::{ChangeError, Changed, GameScreen, Report};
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

/// The rules after the change. A game may yet refuse them.
pub(super) fn apply(old: &Rules, change: &RulesChange, focus: Focus) -> (Rules, Report) {
    let (mut rules, cursor) = (old.clone(), focus.cursor);
    let report = match change {
        RulesChange::Algorithm(algorithm) => {
            return (rules.with_algorithm(algorithm), Report::default());
        }
        RulesChange::Tiles(tiles) => {
            // A set brings its own board, unless the user has chosen or edited the one that is there.
            let layout = if old.layout == old.tiles.board() { tiles.board() } else { rules.layout };
            rules = Rules::new(tiles.clone(), layout, old.algorithm());
            Report::undoable("the change of tiles")
                .saying(format!("Using the {} tiles.", tiles.name()))
        }
        RulesChange::Premium(edit) => {
            let premium = edit.applied_to(old.layout.premium(cursor));
            for square in cursor.mirrors().filter(|&square| focus.mirrored || square == cursor) {
                rules.layout.set_premium(square, premium);
            }
            Report::undoable(format!("the change to {cursor}"))
        }
        RulesChange::ClearPremiums => {
            Square::all().for_each(|square| rules.layout.set_premium(square, None));
            Report::undoable("clearing the premiums")
        }
        RulesChange::Layout(chosen) => {
            rules.layout.clone_from(chosen);
            Report::undoable("the change of board")
                .saying(format!("The board is now {}.", chosen.name))
        }
    };
    (rules, report)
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

impl GameScreen {
    pub(super) fn change_rules(
        &mut self,
        change: RulesChange,
        focus: Focus,
    ) -> Result<Report, ChangeError> {
        let (rules, mut report) = apply(self.game.rules(), &change, focus);
        let game = match change {
            // Until its first play a game takes the picked algorithm. After that the picker only compares.
            RulesChange::Algorithm(algorithm) => {
                let changed = self
                    .game
                    .with_rules(rules)
                    .filter(|_| self.shown().permits(Ability::EditRules));
                let differs = algorithm != self.game.rules().algorithm();
                self.compared = (changed.is_none() && differs).then_some(algorithm);
                let Some(game) = changed else { return Ok(report) };
                report = Report::undoable("the change of algorithm");
                game
            }
            RulesChange::Tiles(_) => self.game.with_rules(rules).ok_or(ChangeError::TilesFixed)?,
            _ if self.shown().is_board_locked() => return Err(ChangeError::Locked),
            RulesChange::Premium(_) if self.game.board().is_covered(focus.cursor) => {
                return Err(ChangeError::Covered(focus.cursor));
            }
            RulesChange::Premium(_) | RulesChange::ClearPremiums | RulesChange::Layout(_) => {
                if let Some(notice) = report.notice.as_mut().filter(|_| self.game.has_plays()) {
                    notice.text += " Squares under tiles and the bingo bonus are unchanged.";
                }
                self.game.with_layout(rules.layout)
            }
        };
        self.game = game.into();
        Ok(report.of(Changed::Game))
    }
}
