//! The alphabet as tiles, on which the letters get their values.

use ratatui::layout::Rect;

use crate::app::Target;
use crate::app::dialogs::editor::{COLUMNS, Cell, Editor, Grid};
use crate::core::LetterValue;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{centred, first_visible, row, rows, split_bottom, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{centre, spread_styled};
use crate::ui::widgets::tiles::Chip;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, editor: &Editor, grid: &Grid, area: Rect) {
    let (theme, tiles, values) = (canvas.theme, &scene.rules.tiles, &editor.draft.values);
    let (kinds, rest) = split_top(area, 2);
    for (cell, name, value) in
        [(Cell::Vowels, "Vowels", values.vowel), (Cell::Consonants, "Consonants", values.consonant)]
    {
        let value = if let LetterValue::Fixed(points) = value {
            points.to_string()
        } else {
            "as below".to_owned()
        };
        let (marker, value, style) = match grid.cursor == cell {
            true => ('▶', format!("‹{value}›"), theme.selected),
            false => (' ', value, theme.strong),
        };
        let line = row(kinds, cell.index());
        canvas.widget(
            line,
            spread_styled((&format!("{marker} {name}"), theme.quiet), (&value, style), line.width),
        );
        canvas.target(line, Target::Row(cell.index()));
    }
    let (faces, chosen) = (values.faces(tiles), grid.chosen(tiles));
    let cursor = if let Cell::Tile(nth) = grid.cursor { Some(nth) } else { None };
    let (rest, caption) = split_bottom(rest, 1);
    if let Some((face, points)) = cursor.and_then(|nth| faces.get(nth)) {
        canvas.text(
            caption,
            &centre(&format!("{face} is worth {points}"), caption.width.into()),
            theme.accent,
        );
    }
    let (lines, across) = (faces.len().div_ceil(COLUMNS), (rest.width / rows(COLUMNS)).min(7));
    let pitch = if rows(2 * lines) <= rest.height { 2 } else { 1 };
    let place = centred(rest, across * rows(COLUMNS), rows(lines * pitch));
    let first =
        first_visible(cursor.unwrap_or(0) / COLUMNS, lines, usize::from(place.height) / pitch);
    for (nth, (face, points)) in faces.iter().enumerate().skip(first * COLUMNS) {
        let line = row(place, (nth / COLUMNS - first) * pitch + pitch - 1);
        let width = across - u16::from(across > 4);
        let cell =
            Rect { x: line.x + rows(nth % COLUMNS) * across, width, ..line }.intersection(place);
        let style = match chosen.contains(&Cell::Tile(nth)) {
            true => theme.lit_tile,
            false if values.is_special(nth, tiles) => theme.typed_tile[nth % 2],
            false => theme.tile[nth % 2],
        };
        Chip { value: Some(*points), ..Chip::plain(face, style) }.draw(canvas, cell);
        canvas.target(cell, Target::Row(Cell::Tile(nth).index()));
    }
}
