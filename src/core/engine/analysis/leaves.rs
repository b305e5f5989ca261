use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::engine::finder::{Finder, Found};
use crate::core::scoring::Rules;
use crate::core::tiles::{PARTS, Part, Parts, Rack};

/// What it costs to need another turn once the bag is empty.
const COST_OF_NOT_GOING_OUT: f32 = 10.0;

/// What each part of a rack is worth to keep. A rack has at most 128 parts, and thousands of plays.
pub(super) struct Leaves {
    parts: Parts,
    values: [f32; PARTS],
}

/// A move as a trial needs it. Without a play, the tiles that are not kept are exchanged.
pub(super) struct QuickMove {
    pub play: Option<Found>,
    pub leave: Rack,
    pub leave_value: f64,
}

impl Leaves {
    pub(super) fn new(parts: Parts, value: impl Fn(Part) -> f32) -> Self {
        let mut values = [0.0; PARTS];
        parts.whole().subsets().for_each(|part| values[part.index()] = value(part));
        Self { parts, values }
    }

    /// With the bag empty, tiles that are kept may count twice: off one total and on to the other.
    pub(super) fn at_the_end(rules: &Rules, rack: &Rack) -> Self {
        let parts = Parts::new(rack);
        let values = Vec::from_iter(parts.tiles().iter().map(|&tile| rules.tile_value(tile)));
        Self::new(parts, |part| match part.places().map(|place| values[place]).sum::<Points>() {
            _ if part.is_empty() => 0.0,
            points => -2.0 * points as f32 - COST_OF_NOT_GOING_OUT,
        })
    }

    /// The value of the tiles that this play keeps.
    pub(super) fn after(&self, play: &Found) -> f32 {
        self.values[self.parts.without(self.parts.whole(), play.tiles()).index()]
    }

    /// The value of what is kept when these tiles are spent.
    pub(super) fn without(&self, spent: &Rack) -> f32 {
        self.values[self.parts.without(self.parts.whole(), spent.tiles().iter().copied()).index()]
    }

    /// Each way to give back up to this many tiles, the best first.
    pub(super) fn exchanges(&self, most: usize) -> Vec<Rack> {
        let is_canonical = |&kept: &Part| self.parts.canonical(kept) == kept;
        let mut kept = Vec::from_iter(self.kept_in_exchanges(most).filter(is_canonical));
        kept.sort_by(|a, b| self.values[b.index()].total_cmp(&self.values[a.index()]));
        kept.into_iter().map(|kept| self.parts.rack(self.parts.whole().less(kept))).collect()
    }

    fn kept_in_exchanges(&self, most: usize) -> impl Iterator<Item = Part> {
        let whole = self.parts.whole();
        whole.subsets().filter(move |&kept| (1..=most).contains(&whole.less(kept).len()))
    }

    /// The value of a leave assumes that a tile will be drawn, and a pass draws none. So the whole
    /// rack is valued as the worst leave that giving up one tile could make. The learned weights give
    /// seven tiles a value of 0, so under them a pass also gets no credit for a good rack.
    pub(super) fn after_passing(&self) -> f32 {
        let whole = self.parts.whole();
        let all_but_one = whole.subsets().filter(|part| part.len() + 1 == whole.len());
        all_but_one.map(|part| self.values[part.index()]).fold(self.values[whole.index()], f32::min)
    }

    /// The move with the highest score plus leave. It is a pass only if there is nothing else.
    pub(super) fn best_move(
        &self,
        finder: Finder,
        exchangeable: usize,
        cancel: &Cancel,
    ) -> Result<QuickMove, Cancelled> {
        let (whole, worth) = (self.parts.whole(), |kept: Part| self.values[kept.index()]);
        let play = self.best_play(finder, cancel)?;
        let exchange =
            self.kept_in_exchanges(exchangeable).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
        let (play, kept) = match (play, exchange) {
            (Some(play), Some(kept)) if play.points() as f32 + self.after(&play) < worth(kept) => {
                (None, kept)
            }
            (Some(play), _) => (Some(play), self.parts.without(whole, play.tiles())),
            (None, kept) => (None, kept.unwrap_or(whole)),
        };
        Ok(QuickMove { play, leave: self.parts.rack(kept), leave_value: worth(kept).into() })
    }

    /// The play with the highest score plus leave. It is found without listing the others.
    fn best_play(&self, finder: Finder, cancel: &Cancel) -> Result<Option<Found>, Cancelled> {
        let allowances = self.values.map(|value| value.ceil() as Points);
        let mut best: Option<(f64, Found)> = None;
        finder.each_contender(
            &self.parts,
            |kept| allowances[kept.index()],
            cancel,
            |play| {
                let value = play.points() as f64 + f64::from(self.after(&play));
                let (most, _) = *best.insert(match best {
                    Some((most, first)) if (most, play) >= (value, first) => (most, first),
                    _ => (value, play),
                });
                most.ceil() as Points
            },
        )?;
        Ok(best.map(|(_, play)| play))
    }
}
