//! Draws the open dialogs over the panes, from the bottom of the stack up.

mod comparison;
pub(super) mod editor;
mod form;
mod help;
pub(super) mod lists;
mod look_up;
pub(super) mod move_line;
mod pages;
mod par;
mod result;
mod score_sheet;
mod standings;
mod table;

use ratatui::layout::Rect;
use ratatui::text::Line;
pub(super) use table::list;

use super::canvas::{Canvas, padded};
use super::geometry::{centred, rows, split_top};
use super::scene::Scene;
use crate::app::Target;
use crate::app::dialogs::Dialog;
use crate::app::widgets::Scroll;

/// Where dialogs may go.
pub(super) struct Room {
    pub whole: Rect,
    /// Leaves the board in view.
    pub beside_board: Rect,
    /// It may be empty.
    pub under_board: Rect,
    /// Leaves the word in view too.
    pub under_word: Rect,
    /// The algorithm picker's place.
    pub picker: Rect,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, room: &Room) {
    super::screens::draw(canvas, scene, room);
    for (depth, dialog) in scene.app.dialogs.all().iter().enumerate() {
        if depth > 0 || scene.app.screen.is_listing() {
            // A click on the dialog beneath is a click outside this one.
            canvas.target(room.whole, Target::Pane(scene.app.focus.pane));
            (canvas.drawn.caret, canvas.drawn.scroll_limit) = (None, None);
        }
        draw_one(canvas, scene, dialog, room);
    }
}

fn draw_one(canvas: &mut Canvas, scene: &Scene, dialog: &Dialog, room: &Room) {
    let area = room.whole;
    if !dialog.popup().keeps_the_panes_bright() {
        canvas.dim(area);
    }
    match dialog {
        Dialog::Picker(picker) => lists::picker(canvas, scene, picker, area),
        Dialog::Path(prompt) => lists::path_prompt(canvas, scene, prompt, area),
        Dialog::Leaderboard(board) => lists::leaderboard(canvas, scene, board, area),
        Dialog::BestPlays(plays) => lists::best_plays(canvas, scene, plays, room.beside_board),
        Dialog::LookUp(asked) => look_up::draw(canvas, scene, asked, area),
        Dialog::Editor(editor) => editor::draw(canvas, scene, editor, room),
        Dialog::Form(fields) => form::draw(canvas, fields, area),
        Dialog::Blanks(prompt) => form::blank(canvas, prompt, room.under_word),
        Dialog::Opening(opening) => form::progress(canvas, opening, area),
        Dialog::Page(page) => pages::draw(canvas, scene, page, area),
        Dialog::Standings(table) => standings::draw(canvas, &table.all, table.selected.0, area),
        Dialog::Sheet(sheet) => score_sheet::draw(canvas, scene, sheet.selected.0, area),
    }
}

/// The width that a window's text will have.
pub(super) fn inner_width(area: Rect, wanted: u16) -> u16 {
    wanted.min(area.width.saturating_sub(4))
}

/// Opens a window around a space of this size, or as much of it as fits, and gives that space.
pub(super) fn window(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    width: u16,
    height: usize,
) -> Rect {
    let frame = centred(area, width.saturating_add(4), rows(height).saturating_add(2));
    canvas.clear(frame);
    padded(canvas.pane(frame, title, true, Target::Dialog))
}

/// Draws lines at the top, keeping some rows free, and gives the rest.
pub(super) fn preamble(
    canvas: &mut Canvas,
    area: Rect,
    lines: Vec<Line<'static>>,
    keeping: usize,
) -> Rect {
    let (top, rest) =
        split_top(area, rows(lines.len()).min(area.height.saturating_sub(rows(keeping))));
    canvas.lines(top, lines);
    rest
}

/// Lines that scroll.
fn scrolled(canvas: &mut Canvas, area: Rect, lines: Vec<Line<'static>>, scroll: Scroll) {
    let limit = lines.len().saturating_sub(area.height.into());
    let top = scroll.top.min(limit);
    canvas.lines(area, lines.into_iter().skip(top));
    more_below(canvas, area, limit - top);
    canvas.drawn.scroll_limit = Some(limit);
}

/// Says on the border under the area how many lines are out of sight.
fn more_below(canvas: &mut Canvas, area: Rect, hidden: usize) {
    if hidden > 0 && !area.is_empty() {
        canvas.caption(
            Rect { y: area.bottom(), height: 1, ..area },
            &format!("↓ {hidden} more"),
            canvas.theme.quiet,
        );
    }
}
