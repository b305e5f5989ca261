//! A word as a row of tiles, with notes above them and labels below.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::tiles::Chip;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows};
use crate::ui::text::centre;

/// Every width is even, which centres a label such as `DL`.
const LARGE: Size = Size::new(6, 3);
const MEDIUM: Size = Size::new(4, 2);
const FLAT: Size = Size::new(4, 1);
const SMALL: Size = Size::new(2, 1);

/// Where one tile goes.
struct Place {
    x: u16,
    width: u16,
    line: usize,
}

/// Draws the largest tiles that fit. A sentence may take several lines, and a word only at the smallest size.
pub(in crate::ui) fn draw(canvas: &mut Canvas, area: Rect, chips: &[Chip]) {
    if area.is_empty() {
        return;
    }
    // Tiles that touch are told apart by their two shades, which takes colour.
    let least_gap = u16::from(!canvas.theme.has_colour);
    let sizes = [
        (LARGE, 1, 5),
        (MEDIUM, 1, 3),
        (MEDIUM, least_gap, 3),
        (FLAT, least_gap, 1),
        (SMALL, 1, 1),
    ];
    let fitting = |(size, gap, height): (Size, u16, usize)| {
        let places = arrange(chips, size, gap, area.width);
        let lines = places.last().map_or(1, |last| last.line + 1);
        let is_whole =
            |(pair, chip): (&[Place], &Chip)| pair[0].line == pair[1].line || is_space(chip);
        let fits = (lines == 1 || size == MEDIUM) && places.windows(2).zip(chips).all(is_whole);
        (fits && lines * height <= area.height.into()).then_some((size, places))
    };
    let smallest = || (SMALL, arrange(chips, SMALL, 0, area.width));
    let (size, places) = sizes.into_iter().find_map(fitting).unwrap_or_else(smallest);

    let (room, lines) = (usize::from(area.height), places.last().map_or(1, |last| last.line + 1));
    let pitch = (room / lines).clamp(1, 3);
    let first = if lines == 1 { ((room - 1) / 2).min(2) } else { usize::from(pitch == 3) };
    let more_width = rows(format!("+{}", chips.len()).len());
    for (nth, (chip, &Place { x, width, line })) in chips.iter().zip(&places).enumerate() {
        let at = |y| Rect { x: area.x + x, width, ..row(area, y) }.intersection(area);
        let middle = first + line * pitch;
        let ends_line = places.get(nth + 1).is_some_and(|next| next.line > line);
        if lines > room && middle + 1 >= room && (ends_line || x + width + more_width > area.width)
        {
            let rest = Rect {
                x: area.x + x.min(area.width.saturating_sub(more_width)),
                width: more_width,
                ..at(middle)
            };
            return canvas.text(rest, &format!("+{}", chips.len() - nth), canvas.theme.quiet);
        }
        // With no row for its label, a tile takes the colour of its premium.
        let tint = chip.label.as_ref().filter(|label| pitch == 1 && label.style.bg.is_some());
        let top = middle - usize::from(size == LARGE);
        Chip { style: tint.map_or(chip.style, |label| label.style), ..chip.clone() }
            .draw(canvas, Rect { height: size.height, ..at(top) });
        if let Some(target) = chip.target {
            let reach = usize::from(size.height > 1);
            canvas.target(Rect { height: rows(2 * reach + 1), ..at(middle - reach) }, target);
        }
        // Without a row of its own, either takes the place of the half row beside its tile.
        let below = middle + 1 + usize::from(size == LARGE);
        let above = match first {
            0 => below,
            1 => middle - 1,
            _ => middle - 1 - usize::from(size.height > 1),
        };
        let position = chip.position.filter(|_| size != SMALL && x + width <= area.width);
        let position = position.map(|it| Span::styled(it.to_string(), canvas.theme.border));
        for (y, span) in [(below, &chip.label.clone().or(position)), (above, &chip.note)] {
            if let Some(span) = span.as_ref().filter(|_| pitch > 1) {
                write(canvas, at(y), span);
            }
        }
    }
}

/// A line breaks between words where it can.
fn arrange(chips: &[Chip], size: Size, gap: u16, room: u16) -> Vec<Place> {
    // A value of two digits gets a space after it, so that it does not run into the next tile.
    let width_of = |chip: &Chip| size.width.max(rows(chip.face().width().next_multiple_of(2)));
    let (mut places, mut x, mut line) = (Vec::new(), 0, 0);
    for word in chips.split_inclusive(is_space) {
        let letters = word.iter().filter(|chip| !is_space(chip));
        let needed: usize = letters.map(|chip| usize::from(width_of(chip) + gap)).sum();
        let mut starts_line = usize::from(x) + needed > usize::from(room + gap);
        for chip in word {
            let width = width_of(chip);
            if x > 0 && !is_space(chip) && (starts_line || x + width > room) {
                (x, line) = (0, line + 1);
            }
            places.push(Place { x, width, line });
            (x, starts_line) = ((x + width + gap).min(room), false);
        }
    }
    places
}

fn is_space(chip: &Chip) -> bool {
    chip.text == " "
}

/// A figure that is too long for its tile loses its plus sign, or else is only its sign.
fn write(canvas: &mut Canvas, place: Rect, span: &Span) {
    let (text, width) = (span.content.as_ref(), usize::from(place.width));
    let sign = text.split_inclusive(|_| true).next().unwrap_or_default();
    let fitting = [text, text.trim_start_matches('+')].into_iter().find(|it| it.width() <= width);
    canvas.clear(place);
    canvas.text(place, &centre(fitting.unwrap_or(sign), width), span.style);
}
