//! The status line and the hint line.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, padded};
use super::layout::{rows, split_bottom};
use super::text::wrap;
use super::theme::Theme;
use crate::app::input::{Hint, hints};
use crate::app::{App, Notice, Tone};

const GAP: &str = "  ";

/// What the user is being told: a lasting warning first, then what the last key brought.
pub(super) fn notices(app: &App) -> Vec<Notice> {
    let unsaved = app
        .autosave
        .failure()
        .map(|cause| Notice::new(Tone::Warning, format!("Not saved (Ctrl+S exports): {cause}")));
    unsaved.into_iter().chain(app.outbox.notices.iter().cloned()).collect()
}

/// Draws at the bottom of the area, climbing if the text needs it, and gives what is left above.
pub(super) fn draw(canvas: &mut Canvas, app: &App, area: Rect, notices: &[Notice]) -> Rect {
    let theme = canvas.theme;
    let (above, hint_line) = split_bottom(area, 1);
    let width = padded(area).width;
    canvas.widget(padded(hint_line), hint_line_for(app, theme, width.into()));

    // In a dialog Enter is the dialog's, and the hint line says what it does.
    let status = app.overlay.is_none().then(|| app.preview.status(&app.activity, app.warned));
    let mut lines: Vec<Line> = notices
        .iter()
        .chain(&status)
        .flat_map(|it| wrap(&it.text, width, theme.tone(it.tone)))
        .collect();
    lines.truncate(
        usize::from(above.height / 2).min(usize::from(above.height).saturating_sub(7).max(1)),
    );
    let (body, status_lines) = split_bottom(above, rows(lines.len()));
    canvas.clear(status_lines);
    canvas.lines(padded(status_lines), lines);
    body
}

fn hint_line_for(app: &App, theme: &Theme, width: usize) -> Line<'static> {
    let (mut optional, mut fixed) = hints(app.context(), app.overlay.as_ref());
    let needed = |hints: &[Hint]| {
        hints.iter().map(|(key, word)| key.width() + 1 + word.width() + GAP.len()).sum::<usize>()
    };
    while needed(&optional) + needed(&fixed) > width + GAP.len() {
        // On a narrow line the way to the other panes matters more than the menu.
        let spare = optional.iter().rposition(|(key, _)| *key != "Tab");
        match spare {
            Some(index) if optional.len() > 2 || fixed.len() < 3 => optional.remove(index),
            _ if fixed.len() > 1 => fixed.remove(0),
            _ => break,
        };
    }
    let spans = |(key, word): Hint| {
        [Span::styled(key, theme.accent), Span::styled(format!(" {word}{GAP}"), theme.quiet)]
    };
    optional.into_iter().chain(fixed).flat_map(spans).collect()
}
