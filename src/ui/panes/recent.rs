//! The words kept in the scorer.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::features::News;
use crate::app::key::COMPARE;
use crate::app::{Pane, Target};
use crate::core::Points;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{row, rows, split_left};
use crate::ui::scene::Scene;
use crate::ui::text::fit;
use crate::ui::widgets::bars::Bars;

/// More than this would not fit on one line.
const MAX_IN_A_LINE: usize = 8;
const SEPARATOR: &str = " · ";

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, rules) = (canvas.theme, scene.rules);
    let is_saving = scene.app.autosave.is_pending();
    let title = if is_saving { "Recent words · saving…" } else { "Recent words" };
    let inside = padded(canvas.pane(area, title, false, Target::Pane(Pane::Word)));
    let is_kept = matches!(scene.news, Some(News::Kept { .. }));
    // The word that was just kept arrives once it has been added up, and is on the disk.
    let on_its_way = usize::from(is_kept && (is_saving || scene.highlights.running.is_some()));
    let count = if inside.height == 1 { MAX_IN_A_LINE } else { inside.height.into() };
    let words = scene.shown.recent.iter().skip(on_its_way).take(count);
    let words =
        Vec::from_iter(words.map(|text| (text.trim(), rules.formula().score(&rules.tiles, text))));
    if scene.shown.recent.is_empty() {
        return canvas.text(inside, "Enter keeps a word here.", theme.quiet);
    }
    if scene.app.keys().is_none() {
        let recall = if scene.shown.text().is_empty() { "← lists · " } else { "" };
        canvas.footnote(area, &format!("{recall}{COMPARE} compares"), theme.quiet);
    }
    let is_new = |nth| nth == 0 && is_kept && on_its_way == 0;
    let style = |nth| if is_new(nth) { theme.accent } else { theme.text };
    if inside.height == 1 && words.len() > 1 {
        let mut rest = inside;
        for (nth, (text, points)) in words.iter().enumerate() {
            let said = format!("{} {points}", fit(text, usize::from(inside.width) / 2 + 2));
            let gap = if nth == 0 { "" } else { SEPARATOR };
            if gap.width() + said.width() > rest.width.into() {
                return;
            }
            canvas.text(rest, gap, theme.quiet);
            let place;
            (place, rest) = split_left(split_left(rest, rows(gap.width())).1, rows(said.width()));
            canvas.text(place, &said, style(nth));
            canvas.target(place, Target::RecentWord(nth + on_its_way));
        }
        return;
    }
    let widest = words.iter().map(|(text, _)| text.width()).max().unwrap_or(0);
    let label_width = widest.clamp(12, 12.max(usize::from(inside.width) / 2));
    let bars = Bars::new(words.iter().map(|&(_, points)| points), label_width, inside.width);
    for (nth, &(text, points)) in words.iter().enumerate() {
        let grown = scene.highlights.finale.filter(|_| is_new(nth)).unwrap_or(1.0);
        let length = (points as f64 * f64::from(grown)) as Points;
        let bar_style = if is_new(nth) { theme.accent } else { theme.quiet };
        canvas.widget(
            row(inside, nth),
            bars.growing(text, Some(points), length, style(nth), bar_style),
        );
        canvas.target(row(inside, nth), Target::RecentWord(nth + on_its_way));
    }
}
