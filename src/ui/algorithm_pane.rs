use ratatui::layout::Rect;

use super::canvas::{Canvas, padded};
use super::layout::{row, rows, split_top};
use super::scene::Scene;
use super::text::{spread, wrap};
use crate::app::{Pane, Target};
use crate::core::ALGORITHMS;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (app, theme) = (scene.app, canvas.theme);
    let inside = canvas.pane(
        area,
        "Algorithm",
        scene.is_focused(Pane::Algorithm),
        Target::Pane(Pane::Algorithm),
    );
    let (list, below) = split_top(inside, rows(ALGORITHMS.len()));
    for (number, algorithm) in ALGORITHMS.iter().enumerate() {
        let (marker, style) = if algorithm == app.activity.algorithm() {
            ('▶', theme.selected)
        } else {
            (' ', theme.text)
        };
        let text = spread(
            &format!("{marker} {number} {}", algorithm.name()),
            &format!("{} ", app.preview.own_score(algorithm)),
            list.width.into(),
        );
        canvas.text(row(list, number), &text, style);
        canvas.target(row(list, number), Target::Algorithm(number));
    }

    let below = padded(below);
    let mut lines = wrap(app.activity.algorithm().description(), below.width, theme.quiet);
    if lines.len() > below.height.into() {
        lines = wrap(app.activity.algorithm().gist(), below.width, theme.quiet);
    }
    let has_room_for_a_gap = below.height > 2 && lines.len() < below.height.into();
    canvas.lines(split_top(below, has_room_for_a_gap.into()).1, lines);
}
