//! Fitting text to a width. Text from users and files is made printable on its way through here.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::core::Points;
use crate::formats::printable::printable;

/// The text, ending in `…` if it is wider than this.
pub(super) fn fit(text: &str, width: usize) -> String {
    // Cleaning costs time, so of a huge text only as much is cleaned as could be shown.
    let text = printable(text.unicode_truncate(width + 2).0);
    match width {
        _ if text.width() <= width => text.into_owned(),
        0 => String::new(),
        _ => format!("{}…", text.unicode_truncate(width - 1).0),
    }
}

/// The text without as many of its last ` · ` parts as it takes to fit.
pub(super) fn first_facts(mut text: &str, width: usize) -> &str {
    while let Some((earlier, _)) = text.rsplit_once(" · ").filter(|_| text.width() > width) {
        text = earlier;
    }
    text
}

/// Lines of a label, a bar and a score, with the bars drawn to one scale.
pub(super) struct Bars {
    label_width: usize,
    bar_width: usize,
    points_width: usize,
    highest: Points,
}

impl Bars {
    pub(super) fn new(
        scores: impl Iterator<Item = Points> + Clone,
        label_width: usize,
        width: u16,
    ) -> Self {
        let points_width = scores.clone().map(|it| it.to_string().len()).max().unwrap_or(0).max(3);
        let room = usize::from(width).saturating_sub(points_width + 2);
        let label_width = label_width.min(room);
        Self {
            label_width,
            bar_width: room - label_width,
            points_width,
            highest: scores.max().unwrap_or(0).max(1),
        }
    }

    pub(super) fn line(
        &self,
        label: &str,
        points: Option<Points>,
        style: Style,
        bar_style: Style,
    ) -> Line<'static> {
        self.growing(label, points, points.unwrap_or(0), style, bar_style)
    }

    /// A line whose bar is as long as `length` points, so far.
    pub(super) fn growing(
        &self,
        label: &str,
        points: Option<Points>,
        length: Points,
        style: Style,
        bar_style: Style,
    ) -> Line<'static> {
        let Self { label_width, bar_width, points_width, highest } = *self;
        let halves = (length as f64 / highest as f64 * (2 * bar_width) as f64).ceil() as usize;
        let bar = "━".repeat(halves / 2) + &"╸".repeat(halves % 2);
        Line::from(vec![
            Span::styled(column(label, label_width) + " ", style),
            Span::styled(column(&bar, bar_width), bar_style),
            Span::styled(
                format!(" {:>points_width$}", points.map(|it| it.to_string()).unwrap_or_default()),
                style,
            ),
        ])
    }
}

/// The text cut or padded to exactly this width.
pub(super) fn column(text: &str, width: usize) -> String {
    let text = fit(text, width);
    format!("{text}{}", gap(width.saturating_sub(text.width())))
}

pub(super) fn centre(text: &str, width: usize) -> String {
    column(&format!("{}{text}", gap(width.saturating_sub(text.width()) / 2)), width)
}

/// A label at the left and a figure at the right. The label gives way.
pub(super) fn spread(left: &str, right: &str, width: usize) -> String {
    let right = fit(right, width);
    let room = width.saturating_sub(right.width());
    format!(
        "{}{right}",
        column(&fit(left, room.saturating_sub(usize::from(!right.is_empty()))), room)
    )
}

/// The same, each side in its own style.
pub(super) fn spread_styled(
    (left, left_style): (&str, Style),
    (right, right_style): (&str, Style),
    width: u16,
) -> Line<'static> {
    let right = fit(right, width.into());
    let room = usize::from(width).saturating_sub(right.width());
    Line::from(vec![
        Span::styled(
            column(&fit(left, room.saturating_sub(usize::from(!right.is_empty()))), room),
            left_style,
        ),
        Span::styled(right, right_style),
    ])
}

pub(super) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(usize::from(width).max(2))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let paragraph = |text| {
        textwrap::wrap(&printable(text), &options)
            .into_iter()
            .map(|line| Line::styled(line.into_owned(), style))
            .collect::<Vec<_>>()
    };
    text.lines().flat_map(paragraph).collect()
}

pub(super) fn gap(width: usize) -> String {
    " ".repeat(width)
}

/// A tile's value as it is printed on the tile.
pub(super) fn subscript(value: Points) -> String {
    value
        .to_string()
        .chars()
        .map(|c| c.to_digit(10).and_then(|digit| char::from_u32('₀' as u32 + digit)).unwrap_or('₋'))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_counted_in_cells() {
        assert_eq!(
            [
                fit("abcd", 4),
                fit("abcde", 4),
                fit("日本語", 4),
                fit("e\u{301}e\u{301}", 2),
                fit("ab", 0)
            ],
            ["abcd", "abc…", "日…", "e\u{301}e\u{301}", ""]
        );
        assert_eq!(spread("a long label", "42", 10), "a long… 42");
    }
}
