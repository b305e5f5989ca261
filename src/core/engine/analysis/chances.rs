//! The chance of winning from a lead, which depends on how many tiles are still to be drawn.

use std::sync::LazyLock;

use super::LeaveModel;
use crate::core::board::Layout;
use crate::core::scoring::Rules;
use crate::core::tiles::TileSet;

/// For each size of the bag, from empty. A larger bag is taken to be like the last.
pub(crate) struct Chances(pub(super) Vec<Curve>);

/// A logistic curve of the lead of the player to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    /// What it is worth, in points, to be the one to move.
    pub tempo: f64,
    /// The lead that multiplies the odds by e.
    pub scale: f64,
}

impl Curve {
    /// For a final spread that comes from moves that may not be the best.
    pub(super) const ESTIMATED_END: Self = Self { tempo: 0.0, scale: 6.0 };

    pub(super) fn at(self, lead: f64) -> f64 {
        1.0 / (1.0 + (-(lead + self.tempo) / self.scale).exp())
    }
}

impl Chances {
    pub(crate) fn built_in() -> &'static Self {
        static CHANCES: LazyLock<Chances> = LazyLock::new(|| {
            let curve = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
                [_, tempo, scale] => {
                    Some(Curve { tempo: tempo.parse().ok()?, scale: scale.parse().ok()? })
                }
                _ => None,
            };
            Chances(
                include_str!("../../../../assets/chances.txt").lines().filter_map(curve).collect(),
            )
        });
        &CHANCES
    }

    pub(crate) fn were_learned_for(rules: &Rules) -> bool {
        LeaveModel::was_learned_for(rules)
            && rules.tiles == TileSet::english()
            && rules.layout.scores_like(&Layout::standard())
    }

    /// The chance of the player to move.
    pub(crate) fn of(&self, lead: f64, bag: usize) -> f64 {
        self.curve(bag).at(lead)
    }

    pub(super) fn curve(&self, bag: usize) -> Curve {
        self.0.get(bag).or(self.0.last()).copied().unwrap_or(Curve::ESTIMATED_END)
    }

    #[cfg(feature = "unstable-internals")]
    pub(crate) fn to_text(&self) -> String {
        let line = |(bag, it): (usize, &Curve)| format!("{bag} {:.1} {:.1}\n", it.tempo, it.scale);
        let lines = String::from_iter(self.0.iter().enumerate().map(line));
        format!(
            "# The tiles in the bag, the tempo and the scale. docs/strategy.md explains them.\n{lines}"
        )
    }
}
