//! Things that several panes and dialogs draw.

pub(super) mod bars;
pub(super) mod chances;
pub(super) mod chart;
pub(super) mod digits;
pub(super) mod square;
pub(super) mod tile_row;
pub(super) mod tiles;
