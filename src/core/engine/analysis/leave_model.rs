//! What the tiles that stay on the rack are worth, in points still to come.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Leaves;
use crate::core::base::Points;
use crate::core::scoring::{Formula, Rules};
use crate::core::tiles::{PARTS, Part, Parts, RACK_SIZE, Rack, Tile, TileSet};

const FACES: &[u8; 27] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ?";
const KINDS: usize = FACES.len();

// Where each group of features starts among the weights. Single tiles come first.
const TRIPLE: usize = KINDS;
const SHAPES: usize = TRIPLE + 1;
pub(super) const PAIRS: usize = SHAPES + RACK_SIZE * RACK_SIZE;
#[cfg(feature = "unstable-internals")]
pub(super) const FEATURES: usize = PAIRS + KINDS * (KINDS + 1) / 2;

/// A weight for each tile, each pair of tiles, a third tile of a kind, and each mix of vowels and consonants.
pub(crate) struct LeaveModel(pub(super) Vec<f32>);

impl LeaveModel {
    pub(crate) fn built_in() -> &'static Self {
        static MODEL: LazyLock<LeaveModel> = LazyLock::new(|| {
            let lines = include_str!("../../../../assets/leaves.txt")
                .lines()
                .filter(|it| !it.starts_with('#'));
            let entries =
                lines.flat_map(str::split_whitespace).filter_map(|entry| entry.split_once('='));
            let weights: HashMap<&str, &str> = entries.collect();
            let weight = |name: String| weights.get(name.as_str()).and_then(|it| it.parse().ok());
            LeaveModel(names().map(|name| weight(name).unwrap_or(0.0)).collect())
        });
        &MODEL
    }

    /// The weights are for English under Scrabble scoring. Anything else gets a general rule.
    pub(super) fn was_learned_for(rules: &Rules) -> bool {
        rules.tiles.is_english() && *rules.formula() == Formula::SCRABBLE
    }

    pub(super) fn leaves(&self, rules: &Rules, rack: &Rack) -> Leaves {
        let parts = Parts::new(rack);
        let features = Features::of(&rules.tiles, parts.tiles());
        let Some(Features(rack)) = features.filter(|_| Self::was_learned_for(rules)) else {
            return Leaves::new(parts.clone(), |part| general_value(rules, &parts.rack(part)));
        };
        // Each leave is a smaller one with one more tile, so only that tile's features are added.
        let (mut leaves, mut values) = ([(Kept::default(), 0.0); PARTS], [0.0; PARTS]);
        for (nth, held) in rack.iter().enumerate() {
            for smaller in 0..1 << nth {
                let (kept, mut sum) = leaves[smaller];
                let kept = kept.with(held, |feature| sum += self.0[feature]);
                leaves[1 << nth | smaller] = (kept, sum);
                if kept.is_a_leave() {
                    values[kept.part.index()] = kept.mix().map_or(sum, |mix| sum + self.0[mix]);
                }
            }
        }
        Leaves::new(parts, |part| values[part.index()])
    }

    #[cfg(feature = "unstable-internals")]
    pub(crate) fn to_text(&self) -> String {
        let entries = names().zip(&self.0).filter(|(_, weight)| weight.abs() >= 0.05);
        let entries = Vec::from_iter(entries.map(|(name, weight)| format!("{name}={weight:.1}")));
        let lines = String::from_iter(entries.chunks(12).map(|line| line.join(" ") + "\n"));
        format!(
            "# The values of leaves, in points. docs/strategy.md says how to read and remake them.\n{lines}"
        )
    }
}

fn names() -> impl Iterator<Item = String> {
    let face = |kind: usize| char::from(FACES[kind]);
    let shapes =
        (0..RACK_SIZE * RACK_SIZE).map(|it| format!("{}v{}c", it / RACK_SIZE, it % RACK_SIZE));
    let pairs = (0..KINDS)
        .flat_map(move |high| (0..=high).map(move |low| format!("{}{}", face(low), face(high))));
    (0..KINDS)
        .map(move |kind| face(kind).to_string())
        .chain(["triple".to_owned()])
        .chain(shapes)
        .chain(pairs)
}

/// What the model needs to know of a rack's tiles, in the order of their kinds.
pub(super) struct Features(Vec<Held>);

struct Held {
    place: usize,
    kind: usize,
    /// Its share of the index of a mix of vowels and consonants.
    shape: usize,
}

impl Features {
    /// `None` if there is a tile outside A to Z.
    pub(super) fn of(set: &TileSet, rack: &[Tile]) -> Option<Self> {
        let held = |(place, &tile): (usize, &Tile)| {
            let kind = FACES.iter().position(|face| set.face(tile).as_bytes() == [*face])?;
            let (vowels, consonants) = set.vowels_and_consonants(&[tile]);
            Some(Held { place, kind, shape: vowels * RACK_SIZE + consonants })
        };
        let mut all: Vec<_> = rack.iter().enumerate().map(held).collect::<Option<_>>()?;
        all.sort_unstable_by_key(|it| it.kind);
        Some(Self(all))
    }

    /// Calls `visit` with each feature of the leave.
    #[cfg(feature = "unstable-internals")]
    pub(super) fn each_in(&self, leave: Part, mut visit: impl FnMut(usize)) {
        if (Kept { part: leave, ..Kept::default() }).is_a_leave() {
            let tiles = self.0.iter().filter(|held| leave.has(held.place));
            let kept = tiles.fold(Kept::default(), |kept, held| kept.with(held, &mut visit));
            kept.mix().into_iter().for_each(visit);
        }
    }
}

/// The tiles of a leave so far. They are added in the order of their kinds.
#[derive(Clone, Copy, Default)]
struct Kept {
    part: Part,
    /// A bit for each kind.
    kinds: u32,
    ends_in_a_repeat: bool,
    shape: u8,
}

impl Kept {
    /// Calls `visit` with each feature that the tile adds.
    fn with(self, held: &Held, mut visit: impl FnMut(usize)) -> Self {
        let pair = |low: usize| PAIRS + held.kind * (held.kind + 1) / 2 + low;
        let is_repeat = self.kinds >> held.kind != 0;
        visit(held.kind);
        let mut partners = if is_repeat { 1 << held.kind } else { self.kinds };
        while partners != 0 {
            visit(pair(partners.trailing_zeros() as usize));
            partners &= partners - 1;
        }
        if is_repeat && self.ends_in_a_repeat {
            visit(TRIPLE);
        }
        Self {
            part: self.part.with(held.place),
            kinds: self.kinds | 1 << held.kind,
            ends_in_a_repeat: is_repeat,
            shape: self.shape + held.shape as u8,
        }
    }

    /// A full rack is no leave, and has no features.
    fn is_a_leave(self) -> bool {
        self.part.len() < RACK_SIZE
    }

    /// The feature for its mix of vowels and consonants.
    fn mix(self) -> Option<usize> {
        (self.shape > 0).then(|| SHAPES + usize::from(self.shape))
    }
}

/// Blanks are precious, a tile's face value says how awkward it is, and repeats and a lopsided mix
/// make fewer words. The figures are rounded from what was learned for English.
fn general_value(rules: &Rules, leave: &Rack) -> f32 {
    // Without a bingo bonus there is much less to build a rack for.
    let blank = 5.0 + 0.4 * rules.bingo_bonus(true) as f32;
    let own = |(nth, &tile): (usize, &Tile)| {
        let is_repeat = leave.tiles()[..nth].contains(&tile);
        let awkwardness = tile.letter().map(|letter| rules.tiles.value(letter).clamp(0, 10) as f32);
        awkwardness.map_or(blank, |points| 1.5 - 0.75 * points) - if is_repeat { 4.0 } else { 0.0 }
    };
    let (vowels, consonants) = rules.tiles.vowels_and_consonants(leave.tiles());
    let lopsided = if rules.tiles.has_vowels() {
        0.58 * vowels as f32 - 0.42 * consonants as f32
    } else {
        0.0
    };
    let unusual: Points = leave.tiles().iter().map(|&tile| unusual_points(rules, tile)).sum();
    // Such points are still to come, but later and less surely than if the tile were played now.
    let still_to_come = 0.5 * unusual as f32;
    leave.tiles().iter().enumerate().map(own).sum::<f32>() - 2.5 * lopsided * lopsided
        + still_to_come
}

/// How far the algorithm puts a tile's value outside the range that tiles usually have.
fn unusual_points(rules: &Rules, tile: Tile) -> Points {
    let printed = Formula::SCRABBLE.value(&rules.tiles, tile);
    let value = rules.tile_value(tile);
    value - value.clamp(0, printed.max(10))
}
