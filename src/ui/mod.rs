//! Draws the model. Nothing here changes it.

mod algorithm_pane;
mod board_pane;
mod breakdown;
mod canvas;
mod footer;
mod layout;
mod overlay;
mod scene;
mod sheet_pane;
mod squares;
mod text;
mod theme;
mod tiles;
mod word_pane;

use canvas::Canvas;
pub(crate) use canvas::Drawn;
use layout::Panes;
use overlay::Room;
use ratatui::Frame;
use ratatui::layout::Rect;
use scene::Scene;
pub(crate) use theme::Theme;

use crate::app::{App, Pane};

/// Draws one frame, and tells what was put where.
pub(crate) fn view(app: &App, theme: &Theme, frame: &mut Frame) -> Drawn {
    let area = frame.area();
    let scene = Scene::new(app);
    let mut canvas = Canvas::new(frame.buffer_mut(), theme);
    if let Some(panes) = Panes::fit(area) {
        algorithm_pane::draw(&mut canvas, &scene, panes.algorithm);
        word_pane::draw(&mut canvas, &scene, panes.word);
        sheet_pane::draw(&mut canvas, &scene, panes.sheet);
        board_pane::draw(&mut canvas, &scene, panes.board, panes.square);
        breakdown::draw(&mut canvas, &scene, panes.breakdown, &footer::notices(app));
        footer::draw(&mut canvas, app, panes.whole, &[]);
        overlay::draw(
            &mut canvas,
            &scene,
            &Room { whole: panes.body, beside_board: panes.side, under_word: panes.sheet },
        );
    } else if layout::fits_one_pane(area) {
        one_pane(&mut canvas, &scene, area);
    } else {
        let (width, height) = layout::SMALLEST;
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
fn one_pane(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let body = footer::draw(canvas, scene.app, area, &footer::notices(scene.app));
    let (top, pane) = layout::split_top(body, 1);
    word_pane::draw_summary(canvas, scene, top);
    match scene.app.focus.pane {
        _ if scene.app.overlay.is_some() => {}
        Pane::Algorithm => algorithm_pane::draw(canvas, scene, pane),
        Pane::Board => board_pane::draw(canvas, scene, pane, layout::SMALL_SQUARE),
        Pane::Word => {
            let (word, below) = layout::split_top(pane, layout::WORD_HEIGHT);
            let (sums, sheet) = layout::split_top(below, layout::sums_height(below.height));
            word_pane::draw(canvas, scene, word);
            breakdown::draw(canvas, scene, sums, &[]);
            sheet_pane::draw(canvas, scene, sheet);
        }
    }
    overlay::draw(canvas, scene, &Room { whole: body, beside_board: body, under_word: body });
}

#[cfg(test)]
mod tests;
