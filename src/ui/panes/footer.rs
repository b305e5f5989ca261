//! The status line and the hint line, and the notices that show above them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::dialogs::Dialog;
use crate::app::input::{Hint, hints};
use crate::app::key::EXPORT;
use crate::app::{App, Notice, Tone};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::dialogs::editor::guide;
use crate::ui::geometry::{row, rows, split_bottom};
use crate::ui::status::status;
use crate::ui::text::{fit, wrap};
use crate::ui::theme::Theme;

const GAP: &str = "  ";

/// The status line, which grows upwards if its text needs more than one row.
pub(in crate::ui) fn status_lines(app: &App, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    // In a dialog Enter is the dialog's, and the hint line says what it does.
    let Notice { text, tone } = match app.dialogs.top() {
        None if !app.screen.is_listing() => status(app),
        Some(Dialog::Editor(editor)) => guide(editor),
        // A list of moves covers the sums, where a meaning is otherwise shown.
        None | Some(Dialog::BestPlays(_))
            if let Some(meaning) = app.meaning.line(padded(area).width) =>
        {
            return vec![Line::styled(fit(&meaning, padded(area).width.into()), theme.quiet)];
        }
        None | Some(_) => return Vec::new(),
    };
    let mut lines = wrap(&text, padded(area).width, theme.tone(tone));
    lines.truncate(usize::from(area.height).saturating_sub(8).max(1));
    lines
}

/// Draws the status and the hints at the bottom of the area, and gives what is left above.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    app: &App,
    status: Vec<Line<'static>>,
    area: Rect,
) -> Rect {
    let (above, hint_line) = split_bottom(area, 1);
    canvas.widget(padded(hint_line), hint_line_for(app, canvas.theme, padded(area).width.into()));
    let (body, status_lines) = split_bottom(above, rows(status.len()));
    canvas.clear(status_lines);
    canvas.lines(padded(status_lines), status);
    body
}

/// A lasting warning first, then what the last input brought, as they would lie in this area.
pub(in crate::ui) fn notice_lines(app: &App, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let unsaved = app
        .autosave
        .failure()
        .map(|cause| Notice::new(Tone::Warning, format!("Not saved ({EXPORT} exports): {cause}")));
    let lines = |notice: &Notice| {
        let style =
            if notice.tone == Tone::Warning { theme.warning_band } else { theme.notice_band };
        wrap(&notice.text, padded(area).width, style)
    };
    unsaved
        .iter()
        .chain(&app.outbox.notices)
        .flat_map(lines)
        .take(usize::from(area.height / 2))
        .collect()
}

/// Draws the notices as a band at the bottom of the area, and gives what is left above.
pub(in crate::ui) fn draw_notices(canvas: &mut Canvas, app: &App, area: Rect) -> Rect {
    let lines = notice_lines(app, canvas.theme, area);
    let (above, band) = split_bottom(area, rows(lines.len()));
    for (nth, line) in lines.into_iter().enumerate() {
        canvas.fill(row(band, nth), " ", line.style);
        canvas.widget(padded(row(band, nth)), line);
    }
    above
}

fn hint_line_for(app: &App, theme: &Theme, width: usize) -> Line<'static> {
    let (mut optional, mut fixed) = hints(app.context(), app.keys());
    let needed = |hints: &[Hint]| {
        hints.iter().map(|(key, word)| key.width() + 1 + word.width() + GAP.len()).sum::<usize>()
    };
    while needed(&optional) + needed(&fixed) > width + GAP.len() {
        // On a narrow line the way to the other panes matters more than the menu.
        let spare = optional.iter().rposition(|(key, _)| key != "Tab");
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
