//! The dialogs that ask for something, and the one that shows progress.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::LineGauge;
use unicode_width::UnicodeWidthStr;

use super::{inner_width, preamble, window};
use crate::app::dialogs::{BlankPrompt, Opening};
use crate::app::widgets::{Field, FieldView, Form, Popup};
use crate::app::{Target, sentence};
use crate::formats::printable::file_name;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::text::{fit, wrap};

const WIDTH: u16 = 54;

pub(super) fn draw(canvas: &mut Canvas, form: &Form, area: Rect) {
    let (theme, fields) = (canvas.theme, form.fields());
    let width = inner_width(area, WIDTH);
    let mut intro = wrap(&form.intro(), width, theme.quiet);
    intro.push(Line::default());
    let error = match form.error() {
        Some(error) => wrap(&sentence(error), width, theme.warning),
        None => wrap(&form.remark().unwrap_or_default(), width, theme.accent),
    };
    let inside =
        window(canvas, area, form.title, width, intro.len() + fields.len() + error.len().max(1));
    let (rest, bottom) = split_bottom(inside, rows(error.len()));
    canvas.lines(bottom, error);
    let rest = preamble(canvas, rest, intro, fields.len());

    let is_labelled = |field: &&&dyn Field| !matches!(field.view(), FieldView::Button);
    let label_width = rows(
        fields.iter().filter(is_labelled).map(|field| field.label().width()).max().unwrap_or(0) + 4,
    )
    .min(width / 2);
    let first = first_visible(form.focus, fields.len(), rest.height.into());
    for (index, &field) in fields.iter().enumerate().skip(first) {
        draw_field(canvas, row(rest, index - first), field, label_width, index == form.focus);
        canvas.target(row(rest, index - first), Target::Row(index));
    }
}

fn draw_field(canvas: &mut Canvas, line: Rect, field: &dyn Field, label_width: u16, focused: bool) {
    let theme = canvas.theme;
    let (marker, style) = if focused { ('▶', theme.accent) } else { (' ', theme.text) };
    let value =
        Rect { x: line.x + label_width, width: line.width.saturating_sub(label_width), ..line };
    let label = fit(field.label(), usize::from(label_width).saturating_sub(3));
    match field.view() {
        FieldView::Text(text) => canvas.input(value, &text.line, &text.placeholder, focused),
        FieldView::Choice(chosen) => {
            let text = format!("‹ {} ›", fit(chosen, usize::from(value.width).saturating_sub(4)));
            canvas.text(value, &text, if focused { theme.selected } else { theme.text });
        }
        FieldView::Button => {
            return canvas.text(line, &format!("{marker} [ {} ]", field.label()), style);
        }
    }
    canvas.text(line, &format!("{marker} {label}"), style);
}

pub(super) fn blank(canvas: &mut Canvas, prompt: &BlankPrompt, area: Rect) {
    let theme = canvas.theme;
    let width = inner_width(area, area.width);
    let mut lines = wrap("Which letter does the blank stand for?", width, theme.text);
    match &prompt.rejected {
        Some(text) => lines.extend(wrap(&format!("'{text}' is not a tile."), width, theme.warning)),
        None if !prompt.typed.is_empty() => {
            lines.extend(wrap("Press Enter, or type the rest of the tile.", width, theme.quiet))
        }
        None => {}
    }
    let inside = window(canvas, split_top(area, 7).0, "Blank", area.width, 5);
    let rest = preamble(canvas, inside, lines, 1);
    canvas.input(rest, &prompt.typed, "", true);
}

pub(super) fn progress(canvas: &mut Canvas, opening: &Opening, area: Rect) {
    let theme = canvas.theme;
    let inside = window(canvas, area, &format!("Reading {}", file_name(&opening.path)), WIDTH, 1);
    let percent = opening.progress().map_or(0, |it| it.percent());
    let gauge = LineGauge::default().ratio(f64::from(percent) / 100.0);
    canvas.widget(
        inside,
        gauge
            .filled_symbol("█")
            .unfilled_symbol("░")
            .filled_style(theme.accent)
            .unfilled_style(theme.quiet),
    );
}
