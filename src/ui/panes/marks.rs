//! The keys that mark a word in a game with no board. A click on one types it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::screens::marks::{BINGO, BLANK, PREMIUMS};
use crate::app::{Pane, Target};
use crate::core::Premium;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{columns, row};
use crate::ui::scene::Scene;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let theme = canvas.theme;
    let inside = padded(canvas.pane(area, "After a letter, type", false, Target::Pane(Pane::Word)));
    canvas.footnote(area, "or click the tile", theme.quiet);
    let mut key = |place: Rect, mark: char, meaning: &str, style: Style| {
        let name = if mark == ' ' { "Space ".to_owned() } else { format!("{mark} ") };
        canvas.widget(
            place,
            Line::from(vec![
                Span::styled(name, theme.accent),
                Span::styled(meaning.to_owned(), style),
            ]),
        );
        canvas.target(place, Target::Mark(mark));
    };
    // The last cell has no neighbour, so the row may be a column wider than the pane's inside.
    let line = |nth| Rect { width: inside.width + 2, ..row(inside, nth) };
    let cells = (0..2).flat_map(|nth| columns(line(nth), 2, 0));
    for ((mark, premium), cell) in PREMIUMS.into_iter().zip(Premium::ALL).zip(cells) {
        let meaning = match premium.word_multiplier() {
            1 => format!("letter ×{}", premium.letter_multiplier()),
            times => format!("word ×{times}  "),
        };
        key(cell.intersection(inside), mark, &meaning, theme.premium(premium));
    }
    let bonus = scene.rules.bingo_bonus(true);
    let is_offered = scene.app.preview.written().is_some_and(|(written, _)| written.may_be_bingo());
    let bingo = (bonus > 0).then(|| {
        (BINGO, format!("bingo +{bonus}"), if is_offered { theme.selected } else { theme.quiet })
    });
    let marks = [(BLANK, "blank".to_owned(), theme.text)].into_iter().chain(bingo);
    for ((mark, meaning, style), cell) in marks.zip(columns(line(2), 2, 0)) {
        key(cell.intersection(inside), mark, &meaning, style);
    }
    key(row(inside, 3), ' ', "and a cross word", theme.text);
}
