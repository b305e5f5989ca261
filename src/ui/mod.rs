//! Draws the model. Nothing here changes it.

mod canvas;
mod dialogs;
mod geometry;
mod layout;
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
use geometry::{rows, split_bottom, split_top};
use layout::Layout;
use panes::{Part, footer};
use ratatui::Frame;
use ratatui::layout::Rect;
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
    let notice_rows = |place| rows(footer::notice_lines(app, theme, place).len());
    if let Some(layout) = Layout::fit(area, &scene, rows(status.len()), notice_rows) {
        for &(part, place) in &layout.parts {
            panes::draw(&mut canvas, &scene, part, place);
        }
        dialogs::draw(&mut canvas, &scene, &layout.room);
        footer::draw(&mut canvas, app, status, area);
        footer::draw_notices(&mut canvas, app, layout.notices);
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
    let drawn = canvas.finish();
    if let Some(caret) = drawn.caret {
        frame.set_cursor_position(caret);
    }
    drawn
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
