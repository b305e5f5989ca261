//! The words kept in free scoring.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::key::COMPARE;
use crate::app::{Pane, Target};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::split_bottom;
use crate::ui::scene::Scene;
use crate::ui::text::{Bars, first_facts, fit};

/// More than this would not fit on one line.
const MAX_IN_A_LINE: usize = 8;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, rules) = (canvas.theme, scene.rules);
    let inside = padded(canvas.pane(area, "Recent words", false, Target::Pane(Pane::Word)));
    let count = if inside.height == 1 { MAX_IN_A_LINE } else { inside.height.into() };
    let scored = |text| (text, rules.formula().score(&rules.tiles, text));
    let words = Vec::from_iter(scene.shown.recent().take(count).map(scored));
    if words.is_empty() {
        return canvas.text(inside, "Enter keeps a word here.", theme.quiet);
    }
    if scene.app.keys().is_none() {
        canvas.caption(split_bottom(area, 1).1, &format!("{COMPARE} compares"), theme.quiet);
    }
    if inside.height == 1 && words.len() > 1 {
        let width = usize::from(inside.width);
        let word =
            |(text, points): &(&str, _)| format!("{} {points}", fit(text.trim(), width / 2 + 2));
        let line = Vec::from_iter(words.iter().map(word)).join(" · ");
        return canvas.text(inside, first_facts(&line, width), theme.text);
    }
    let label_width = words.iter().map(|(text, _)| text.width()).max().unwrap_or(0).max(12);
    let bars = Bars::new(words.iter().map(|&(_, points)| points), label_width, inside.width);
    let line = |&(text, points)| bars.line(text, Some(points), theme.text, theme.quiet);
    canvas.lines(inside, words.iter().map(line));
}
