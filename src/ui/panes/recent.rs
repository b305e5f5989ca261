//! The words kept in free scoring.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::activity::{Activity, KeptWord};
use crate::app::{Pane, Target};
use crate::core::Algorithm;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::scene::Scene;
use crate::ui::text::Bars;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (theme, Activity::Free(free)) = (canvas.theme, scene.activity) else { return };
    let inside = padded(canvas.pane(area, "Recent words", false, Target::Pane(Pane::Word)));
    let label = |word: &KeptWord| match word.algorithm == Algorithm::scrabble() {
        true => word.text.clone(),
        false => format!("{} ({})", word.text, word.algorithm.flag_name()),
    };
    let words: Vec<_> =
        free.recent().take(inside.height.into()).map(|word| (label(word), word.points)).collect();
    let label_width = words.iter().map(|(label, _)| label.width()).max().unwrap_or(0).max(12);
    let bars = Bars::new(words.iter().map(|&(_, points)| points), label_width, inside.width);
    if words.is_empty() {
        canvas.text(inside, "Enter keeps a word here.", theme.quiet);
    }
    canvas.lines(
        inside,
        words
            .iter()
            .map(|(label, points)| bars.line(label, Some(*points), theme.text, theme.quiet)),
    );
}
