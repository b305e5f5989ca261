//! The algorithm editor, in the picker's place.

use ratatui::layout::Rect;

use super::more_below;
use crate::app::Target;
use crate::app::dialogs::{Editor, EditorRow, Knob};
use crate::core::Positions;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{first_visible, row, split_left, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{fit, spread_styled};

const LABEL_WIDTH: u16 = 14;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, editor: &Editor, area: Rect) {
    let theme = canvas.theme;
    let title = if editor.path.is_some() { editor.original.name() } else { "New algorithm" };
    canvas.clear(area);
    let inside = canvas.pane(area, title, true, Target::Dialog);
    let inside = if inside.width >= 36 { padded(inside) } else { inside };
    let (top, list) = split_top(inside, scene.app.words.list().is_some().into());
    if let Some(word) = &editor.top_word {
        let text = word.text(&scene.rules.tiles);
        let label = if text.chars().count() + 17 <= top.width.into() { "Top word" } else { "Top" };
        let style = if editor.is_searching() { theme.quiet } else { theme.good };
        let (said, points) = (format!("★ {label} {text}"), word.score.to_string());
        canvas.widget(top, spread_styled((&said, style), (&points, style), top.width));
    }

    let (rows, room) = (editor.rows(), usize::from(list.height));
    let first = first_visible(editor.row_index(), rows.len(), room);
    for (index, &kind) in rows.iter().enumerate().skip(first).take(room) {
        draw_row(canvas, editor, kind, row(list, index - first));
        canvas.target(row(list, index - first), Target::Row(index));
    }
    more_below(canvas, list, rows.len().saturating_sub(first + room));
}

fn draw_row(canvas: &mut Canvas, editor: &Editor, kind: EditorRow, line: Rect) {
    let (theme, is_chosen) = (canvas.theme, kind == editor.row);
    let (label, value) = match kind {
        EditorRow::Original => ("Copy of".to_owned(), editor.original.name().to_owned()),
        EditorRow::Number(knob) => knob_in_words(knob, editor),
        EditorRow::NewLetter if is_chosen && !editor.typed.is_empty() => {
            ("One letter".to_owned(), editor.typed.to_uppercase())
        }
        EditorRow::NewLetter => ("One letter".to_owned(), "type it".to_owned()),
        EditorRow::Bingo => (
            "Bingo bonus".to_owned(),
            if editor.draft.awards_bingo { "yes" } else { "no" }.to_owned(),
        ),
        EditorRow::Name => ("Name".to_owned(), String::new()),
    };
    let label_width = match kind {
        EditorRow::Original | EditorRow::Name if line.width < 34 => 10,
        _ => LABEL_WIDTH + u16::from(line.width >= 30),
    };
    let (marker, style) = if is_chosen { ('▶', theme.accent) } else { (' ', theme.text) };
    canvas.text(line, &format!("{marker} {}", fit(&label, usize::from(LABEL_WIDTH) - 2)), style);
    let place = split_left(line, label_width).1;
    let value = fit(&value, usize::from(place.width).saturating_sub(4));
    match kind {
        EditorRow::Name => {
            canvas.input(split_left(place, 2).1, &editor.name, &editor.default_name, is_chosen)
        }
        EditorRow::NewLetter => canvas.text(
            place,
            &format!("  {value}"),
            if is_chosen { theme.strong } else { theme.quiet },
        ),
        _ if is_chosen => canvas.text(place, &format!("‹ {value} ›"), theme.selected),
        _ => canvas.text(place, &format!("  {value}"), theme.strong),
    }
}

fn knob_in_words(knob: Knob, editor: &Editor) -> (String, String) {
    let formula = &editor.draft;
    let number = knob.get(formula);
    let plain = number.map_or("as on tile".to_owned(), |number| number.to_string());
    let number = number.unwrap_or(0);
    match knob {
        Knob::Vowels => ("Vowels".to_owned(), plain),
        Knob::Consonants => ("Consonants".to_owned(), plain),
        Knob::Letter(index) => {
            (format!("{} is worth", formula.letters[index].face.as_str().to_uppercase()), plain)
        }
        // Positions count from 0 in the file, and from 1 for people.
        Knob::Every(_) => {
            ("Some letters".to_owned(), format!("1, {}, {}…", 1 + number, 1 + 2 * number))
        }
        Knob::Times(index) => {
            let label = match formula.positions[index].place {
                Positions::Every { .. } => "  multiply".to_owned(),
                Positions::At(0) => "First letter".to_owned(),
                Positions::At(-1) => "Last letter".to_owned(),
                Positions::At(at @ 1..) => format!("Letter {}", at + 1),
                Positions::At(at) => format!("{} from end", -at),
            };
            (label, format!("×{number}"))
        }
        Knob::From(_) => ("Words of".to_owned(), format!("{number} or more")),
        Knob::Plus(_) => ("  get".to_owned(), format!("{number:+}")),
    }
}

/// The status line: what the keys do in the chosen row.
pub(in crate::ui) fn guide(editor: &Editor) -> &'static str {
    match editor.row {
        EditorRow::Original => "← and → start afresh from another algorithm.",
        EditorRow::Number(Knob::Every(_)) => {
            "← and → choose which letters. The next row says how much they count."
        }
        EditorRow::Number(Knob::From(_)) => {
            "← and → choose how many letters. The next row gives the extra points."
        }
        EditorRow::Number(Knob::Letter(_)) => {
            "Type what it is worth. To count it as a vowel, type the vowels' number."
        }
        EditorRow::Number(_) => "Type a number, or use ← and →. Type letters to try a word.",
        EditorRow::NewLetter => "Type a letter, and then what it is worth: q20.",
        EditorRow::Bingo => {
            "Whether laying seven tiles earns the board's bonus. ← and → change it."
        }
        EditorRow::Name => "Type a name if you like. Enter saves the algorithm.",
    }
}
