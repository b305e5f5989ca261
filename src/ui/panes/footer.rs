//! The status line and the hint line, and the notices that show above them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::input::{Hint, hints};
use crate::app::{App, Notice, Tone};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{row, rows, split_bottom};
use crate::ui::text::wrap;
use crate::ui::theme::Theme;

const GAP: &str = "  ";

/// Draws at the bottom of the area, climbing if the text needs it, and gives what is left above.
pub(in crate::ui) fn draw(canvas: &mut Canvas, app: &App, area: Rect) -> Rect {
    let (theme, width) = (canvas.theme, padded(area).width);
    let (above, hint_line) = split_bottom(area, 1);
    canvas.widget(padded(hint_line), hint_line_for(app, theme, width.into()));

    // In a dialog Enter is the dialog's, and the hint line says what it does.
    let status = (!app.is_covered()).then(|| app.preview.status(&app.activity, app.warned));
    let mut lines = status.map(|it| wrap(&it.text, width, theme.tone(it.tone))).unwrap_or_default();
    lines.truncate(usize::from(above.height).saturating_sub(7).max(1));
    let (body, status_lines) = split_bottom(above, rows(lines.len()));
    canvas.clear(status_lines);
    canvas.lines(padded(status_lines), lines);
    body
}

/// A lasting warning first, then what the last input brought. They lie over the bottom of the
/// area as a band, so that no pane moves for them. Gives what is left above.
pub(in crate::ui) fn draw_notices(canvas: &mut Canvas, app: &App, area: Rect) -> Rect {
    let theme = canvas.theme;
    let unsaved = app
        .autosave
        .failure()
        .map(|cause| Notice::new(Tone::Warning, format!("Not saved (Ctrl+S exports): {cause}")));
    let style = |notice: &Notice| {
        if notice.tone == Tone::Warning { theme.warning_band } else { theme.notice_band }
    };
    let notices = unsaved.iter().chain(&app.outbox.notices);
    let lines: Vec<Line> = notices
        .flat_map(|it| wrap(&it.text, padded(area).width, style(it)))
        .take(usize::from(area.height / 2))
        .collect();
    let (above, band) = split_bottom(area, rows(lines.len()));
    for (nth, line) in lines.into_iter().enumerate() {
        canvas.fill(row(band, nth), " ", line.style);
        canvas.widget(padded(row(band, nth)), line);
    }
    above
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
