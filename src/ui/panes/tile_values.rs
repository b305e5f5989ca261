//! What each letter is worth under the picked algorithm, where the screen has room to spare.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::{Pane, Target};
use crate::core::{Tile, TileSet};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{centred, rows};
use crate::ui::scene::Scene;
use crate::ui::widgets::tiles::Chip;

/// The least height that shows every tile.
pub(in crate::ui) fn height(tiles: &TileSet, width: u16) -> u16 {
    2 * grid(tiles, width.saturating_sub(4), 4).2 + 1
}

/// The width of a tile, and how many go across and down.
fn grid(tiles: &TileSet, width: u16, least: u16) -> (u16, u16, u16) {
    let tile_width =
        rows(tiles.kinds().map(|tile| tiles.face(tile).width() + 2).max().unwrap_or(0)).max(least);
    let count = rows(tiles.kinds().count());
    let down = count.div_ceil(((width + 1) / (tile_width + 1)).max(1));
    (tile_width, count.div_ceil(down), down)
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, tiles) = (canvas.theme, &scene.rules.tiles);
    let inside = padded(canvas.pane(area, "Tile values", false, Target::Pane(Pane::Word)));
    let sizes =
        [(6, 3), (4, 2), (4, 1)].map(|(width, height)| (grid(tiles, inside.width, width), height));
    let fits =
        |&((.., down), height): &((u16, u16, u16), u16)| down * (height + 1) <= inside.height;
    let ((width, across, down), height) = sizes.into_iter().find(fits).unwrap_or(sizes[2]);
    // A tile two rows high reaches half a row above its cell.
    let lift = u16::from(height == 2);
    let place = centred(inside, across * (width + 1) - 1, down * (height + 1) - 1 + lift);
    let typed: Vec<Tile> = scene
        .app
        .preview
        .word()
        .iter()
        .flat_map(|it| it.word.pieces())
        .filter_map(|it| it.tile())
        .collect();
    for (tile, nth) in tiles.kinds().zip(0..) {
        let style = if typed.iter().any(|it| it.unplayed() == tile) {
            theme.tile[0]
        } else {
            theme.faded_tile
        };
        let chip = Chip::tile(tile, scene.rules.tile_value(tile), tiles, style, theme);
        let (x, y) =
            (place.x + nth % across * (width + 1), place.y + nth / across * (height + 1) + lift);
        Chip { style, ..chip }.draw(canvas, Rect::new(x, y, width, height));
    }
}
