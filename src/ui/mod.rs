//! Draws the model. Nothing here changes it.

mod canvas;
mod dialogs;
mod geometry;
mod highlights;
mod layout;
mod names;
mod panes;
mod scene;
mod screens;
mod status;
mod text;
mod theme;
mod widgets;

use canvas::Canvas;
pub(crate) use canvas::Drawn;
use dialogs::Room;
use geometry::{rows, split_bottom, split_left, split_top};
use layout::Layout;
use panes::{Part, footer};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use scene::Scene;
#[cfg(test)]
pub(crate) use status::status;
pub(crate) use theme::Theme;

use crate::app::{App, Pane};

/// Draws one frame, and tells what was put where.
pub(crate) fn view(app: &App, theme: &Theme, frame: &mut Frame) -> Drawn {
    let (area, scene) = (frame.area(), Scene::new(app));
    let mut canvas = Canvas::new(frame.buffer_mut(), theme);
    let (width, height) = layout::SMALLEST;
    let status = footer::status_lines(app, theme, area);
    if let Some(layout) = Layout::fit(area, scene.plan()) {
        every_pane(&mut canvas, &scene, &layout, status, area);
    } else if area.width >= width && area.height >= height {
        let above = footer::draw(&mut canvas, app, status, area);
        let body = footer::draw_notices(&mut canvas, app, above);
        one_pane(&mut canvas, &scene, body);
    } else {
        canvas.lines(
            area,
            text::wrap(&format!("Needs at least {width}×{height}"), area.width, theme.text),
        );
    }
    let drawn = canvas.drawn;
    if let Some(caret) = drawn.caret {
        frame.set_cursor_position(caret);
    }
    drawn
}

/// The notices, and a status of several rows, lie over the panes' lowest rows and move nothing.
fn every_pane(
    canvas: &mut Canvas,
    scene: &Scene,
    layout: &Layout,
    status: Vec<Line<'static>>,
    area: Rect,
) {
    for &(part, place) in &layout.parts {
        panes::draw(canvas, scene, part, place);
    }
    let (app, side) = (scene.app, layout.beside_board);
    let free_from =
        |place: Rect| place.bottom() - rows(footer::notice_lines(app, canvas.theme, place).len());
    // They span the screen only where they would cover none of the board.
    let above_status = split_bottom(area, 1 + rows(status.len())).0;
    let board_end = layout.body.bottom() - layout.under_board.height;
    let notices = match free_from(above_status) >= board_end {
        true => above_status,
        false => split_left(above_status, side.width).0,
    };
    let end = free_from(notices);
    let uncovered = |place: Rect| {
        let end = if place.x < notices.right() { end } else { notices.bottom() };
        split_bottom(place, place.bottom().saturating_sub(end)).0
    };
    let word = layout.place_of(Part::Word).unwrap_or(side);
    let column = Rect { width: word.width, ..side };
    let room = Room {
        whole: uncovered(layout.body),
        beside_board: uncovered(side),
        under_board: uncovered(layout.under_board),
        under_word: split_bottom(column, (column.bottom() - word.bottom()).max(7)).1,
        picker: layout.place_of(Part::Algorithm).unwrap_or_default(),
    };
    dialogs::draw(canvas, scene, &room);
    footer::draw(canvas, app, status, area);
    footer::draw_notices(canvas, app, notices);
}

/// A small terminal shows the focused pane, under a line with the score.
fn one_pane(canvas: &mut Canvas, scene: &Scene, body: Rect) {
    let (top, rest) = split_top(body, 1);
    let parts = match scene.app.focus.pane {
        _ if scene.app.keys().is_some() => Vec::new(),
        Pane::Algorithm => vec![(Part::Algorithm, rest)],
        Pane::Board => vec![(Part::Board(layout::SMALL_SQUARE), rest)],
        Pane::Word => {
            let (rack, rest) =
                split_top(rest, if scene.has_rack() && rest.height >= 6 { 3 } else { 0 });
            let (word, below) = split_top(rest, 7);
            let (sums, list) = split_bottom(
                below,
                if below.height >= 6 { below.height.saturating_sub(4).max(4) } else { 0 },
            );
            vec![
                (Part::Rack, rack),
                (Part::Word, word),
                (Part::Sums, sums),
                (Part::list(scene), list),
            ]
        }
    };
    for (part, place) in [(Part::Summary, top)].into_iter().chain(parts) {
        panes::draw(canvas, scene, part, place);
    }
    dialogs::draw(
        canvas,
        scene,
        &Room {
            whole: body,
            beside_board: body,
            under_board: Rect::ZERO,
            under_word: body,
            picker: rest,
        },
    );
}

#[cfg(test)]
mod tests;
