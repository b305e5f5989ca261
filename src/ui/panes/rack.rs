//! The person's tiles in a dealt game.

use ratatui::layout::Rect;

use crate::app::screens::HeldTile;
use crate::app::{Pane, Target};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::scene::Scene;
use crate::ui::widgets::tile_row;
use crate::ui::widgets::tiles::Chip;

/// Below this width the tiles need the pane's padding too.
const ROOMY: u16 = 32;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, rules, shown) = (canvas.theme, scene.rules, scene.shown);
    let inside = canvas.pane(area, &scene.rack_title(), false, Target::Pane(Pane::Word));
    let inside = if area.width < ROOMY { inside } else { padded(inside) };
    if shown.is_covered {
        return draw_covered(canvas, scene, area, inside);
    }
    if shown.text().is_empty() && scene.is_focused(Pane::Word) {
        let has_blank = scene.app.preview.held.iter().any(|held| held.tile.is_blank());
        let said = if has_blank { "? can be any letter" } else { "Space shuffles the tiles" };
        canvas.footnote(area, said, theme.quiet);
    }
    let chip = |(nth, &HeldTile { tile, is_spent }): (usize, &HeldTile)| {
        let style = if is_spent { theme.faded_tile } else { theme.tile[nth % 2] };
        let value = rules.tile_value(tile);
        let chip = Chip::tile(tile, value, &rules.tiles, style, theme);
        // Without colour a faded tile would look like any other.
        let chip = if is_spent && !theme.has_colour { Chip::plain("·", style) } else { chip };
        Chip { target: Some(Target::RackTile(nth)), ..chip }
    };
    let chips = Vec::from_iter(scene.app.preview.held.iter().enumerate().map(chip));
    tile_row::draw(canvas, inside, &chips);
}

/// The backs of the tiles. How many a player holds is no secret.
fn draw_covered(canvas: &mut Canvas, scene: &Scene, area: Rect, inside: Rect) {
    let (theme, Some(game)) = (canvas.theme, scene.shown.game) else { return };
    if game.opponent_to_move().is_none() {
        canvas.footnote(area, "Space shows the tiles", theme.accent);
    }
    let held = game.rack(game.to_move()).map_or(0, |rack| rack.len());
    let backs = Vec::from_iter((0..held).map(|nth| Chip::plain("", theme.tile[nth % 2])));
    tile_row::draw(canvas, inside, &backs);
    canvas.target(area, Target::RackTile(0));
}
