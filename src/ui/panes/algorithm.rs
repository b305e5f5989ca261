//! The picker, which compares what each algorithm makes of the word.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::{Pane, Target};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{row, rows, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{Bars, fit, wrap};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, picked, scores) =
        (canvas.theme, scene.rules.algorithm(), &scene.app.preview.own_scores);
    if area.height == 1 {
        let (marker, style) = match scene.is_focused(Pane::Algorithm) {
            true => ('▶', theme.accent),
            false if picked == scene.activity.rules().algorithm() => (' ', theme.quiet),
            false => (' ', theme.accent),
        };
        let line = format!("{marker} Algorithm: {}", picked.name());
        canvas.text(area, &fit(&line, area.width.into()), style);
        return canvas.target(area, Target::Pane(Pane::Algorithm));
    }
    let inside = canvas.pane(
        area,
        "Algorithm",
        scene.is_focused(Pane::Algorithm),
        Target::Pane(Pane::Algorithm),
    );
    let inside = if inside.width >= 36 { padded(inside) } else { inside };
    let (list, below) = split_top(inside, rows(scores.len()));
    let label_width = scores.iter().map(|(it, _)| it.name().width() + 4).max().unwrap_or(0);
    let bars = Bars::new(scores.iter().map(|&(_, points)| points), label_width, list.width);
    for (number, &(algorithm, points)) in scores.iter().enumerate() {
        let (marker, label, bar) = match algorithm == picked {
            true => ('▶', theme.accent, theme.accent),
            false => (' ', theme.text, theme.quiet),
        };
        let points = scene.app.preview.word().map(|_| points);
        canvas.widget(
            row(list, number),
            bars.line(&format!("{marker} {number} {}", algorithm.name()), points, label, bar),
        );
        canvas.target(row(list, number), Target::Algorithm(number));
    }

    let below = if inside.width >= 34 { below } else { padded(below) };
    let texts =
        [picked.description(), picked.gist()].map(|text| wrap(text, below.width, theme.quiet));
    if let Some(lines) = texts.into_iter().find(|lines| lines.len() <= below.height.into()) {
        canvas.lines(split_top(below, (lines.len() < below.height.into()).into()).1, lines);
    }
}
