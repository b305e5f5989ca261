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
    spread_parts(left, right, width).concat()
}

fn spread_parts(left: &str, right: &str, width: usize) -> [String; 2] {
    let right = fit(right, width);
    let room = width.saturating_sub(right.width());
    [column(&fit(left, room.saturating_sub(usize::from(!right.is_empty()))), room), right]
}

/// The same, each side in its own style.
pub(super) fn spread_styled(
    (left, left_style): (&str, Style),
    (right, right_style): (&str, Style),
    width: u16,
) -> Line<'static> {
    let [left, right] = spread_parts(left, right, width.into());
    Line::from(vec![Span::styled(left, left_style), Span::styled(right, right_style)])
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
