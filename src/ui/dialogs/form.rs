//! The dialogs that ask for something, and the one that asks for patience.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::LineGauge;
use unicode_width::UnicodeWidthStr;

use super::{inner_width, preamble, window};
use crate::app::dialog::{BlankPrompt, Busy, Field, Form, Value};
use crate::app::{Target, TextLine, file_name};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::text::{fit, wrap};

const WIDTH: u16 = 54;

pub(super) fn draw(canvas: &mut Canvas, form: &Form, area: Rect) {
    let theme = canvas.theme;
    let width = inner_width(area, WIDTH);
    let mut intro = wrap(&form.intro, width, theme.quiet);
    intro.push(Line::default());
    let error = wrap(form.error.as_deref().unwrap_or_default(), width, theme.warning);
    let inside = window(
        canvas,
        area,
        form.title,
        width,
        intro.len() + form.fields.len() + error.len().max(1),
    );
    let (rest, bottom) = split_bottom(inside, rows(error.len()));
    canvas.lines(bottom, error);
    let rest = preamble(canvas, rest, intro, form.fields.len());

    let is_labelled = |field: &&Field| !matches!(field.value, Value::Button(_));
    let label_width = rows(
        form.fields.iter().filter(is_labelled).map(|field| field.label.width()).max().unwrap_or(0)
            + 4,
    )
    .min(width / 2);
    let first = first_visible(form.focus, form.fields.len(), rest.height.into());
    for (index, field) in form.fields.iter().enumerate().skip(first) {
        draw_field(canvas, row(rest, index - first), field, label_width, index == form.focus);
        canvas.target(row(rest, index - first), Target::Row(index));
    }
}

fn draw_field(canvas: &mut Canvas, line: Rect, field: &Field, label_width: u16, focused: bool) {
    let theme = canvas.theme;
    let (marker, style) = if focused { ('▶', theme.accent) } else { (' ', theme.text) };
    let value =
        Rect { x: line.x + label_width, width: line.width.saturating_sub(label_width), ..line };
    let label = fit(&field.label, usize::from(label_width).saturating_sub(3));
    match &field.value {
        Value::Text(text, placeholder) => canvas.input(value, text, placeholder, focused),
        Value::Choice(options, chosen) => {
            let text = format!(
                "‹ {} ›",
                fit(&options[*chosen], usize::from(value.width).saturating_sub(4))
            );
            canvas.text(value, &text, if focused { theme.selected } else { theme.text });
        }
        Value::Button(_) => {
            return canvas.text(line, &format!("{marker} [ {} ]", field.label), style);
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
            lines.extend(wrap("Enter, or go on to a longer tile.", width, theme.quiet))
        }
        None => {}
    }
    let inside = window(canvas, split_top(area, 7).0, "Blank", area.width, 5);
    let rest = preamble(canvas, inside, lines, 1);
    canvas.input(rest, &TextLine::new(&prompt.typed), "", true);
}

pub(super) fn busy(canvas: &mut Canvas, busy: &Busy, area: Rect) {
    let theme = canvas.theme;
    let inside = window(canvas, area, &format!("Reading {}", file_name(&busy.path)), WIDTH, 1);
    let gauge = LineGauge::default().ratio(f64::from(busy.progress.percent()) / 100.0);
    canvas.widget(
        inside,
        gauge
            .filled_symbol("█")
            .unfilled_symbol("░")
            .filled_style(theme.accent)
            .unfilled_style(theme.quiet),
    );
}
