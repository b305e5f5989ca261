//! The algorithm editor, in the picker's place.

mod alphabet;
mod sentences;

use super::{Room, lists};
use crate::app::dialogs::editor::{Cell, Editor, Inner, NO_LETTERS, Part, Row};
use crate::app::key::{AND, ANNOTATE};
use crate::app::{Notice, Target, Tone, sentence};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{row, split_bottom};
use crate::ui::scene::Scene;
use crate::ui::text::{fit, spread_styled};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, editor: &Editor, room: &Room) {
    let (theme, tiles) = (canvas.theme, &scene.rules.tiles);
    canvas.clear(room.picker);
    let inside = canvas.pane(room.picker, &editor.title(), true, Target::Dialog);
    let inside = if inside.width >= 36 { padded(inside) } else { inside };
    let (body, foot) = split_bottom(inside, if scene.app.words.list().is_some() { 2 } else { 0 });
    match &editor.inner {
        Some(Inner::Grid(grid)) => {
            alphabet::draw(canvas, scene, editor, grid, split_bottom(inside, foot.height / 2).0)
        }
        Some(Inner::Offers(_)) | None => sentences::draw(canvas, scene, editor, body),
    }
    let example = editor.example().filter(|_| editor.inner.is_none()).map(|word| match word {
        Some(word) if editor.takes_space() => format!("○ Space tries {}", word.text(tiles)),
        Some(word) => format!("○ {} meets it", word.text(tiles)),
        None => "○ No listed word meets it".to_owned(),
    });
    if let Some(example) = example {
        canvas.text(row(foot, 0), &fit(&example, foot.width.into()), theme.accent.not_bold());
    }
    if let Some(word) = &editor.top_word {
        let (text, points) = (word.text(tiles), word.score.to_string());
        let label = if text.chars().count() + points.len() + 12 <= foot.width.into() {
            "Top word "
        } else {
            ""
        };
        let style = if editor.is_searching() { theme.quiet } else { theme.good };
        canvas.widget(
            row(foot, 1),
            spread_styled((&format!("★ {label}{text}"), style), (&points, style), foot.width),
        );
    }
    if let Some(Inner::Offers(picker)) = &editor.inner {
        canvas.target(room.whole, Target::Pane(scene.app.focus.pane));
        canvas.dim(room.whole);
        lists::picker(canvas, scene, picker, room.whole);
    }
}

/// The status line: what is wrong, or else what the keys do in the chosen place.
pub(in crate::ui) fn guide(editor: &Editor) -> Notice {
    let text = match (&editor.inner, editor.row, editor.chosen_part()) {
        (Some(Inner::Offers(_)), ..) => {
            "Type to find a rule. Every part of it can be changed afterwards.".to_owned()
        }
        (None, _, Some(Part::Letters(_))) if editor.problem.is_none() => {
            "Type letters, with commas between choices. ? is any tile, and [AE] is A or E."
                .to_owned()
        }
        (None, Row::Sentence(_), _) if editor.problem.as_deref() == Some(NO_LETTERS) => {
            "Type the letters that go in place of the dots. ← and → change the condition."
                .to_owned()
        }
        _ if let Some(problem) = &editor.problem => {
            return Notice::new(
                Tone::Warning,
                sentence(format_args!("this change does not count yet: {problem}")),
            );
        }
        (Some(Inner::Grid(grid)), ..) => match grid.cursor {
            Cell::Tile(_) => {
                "Type some letters and what they are worth, such as qz20. Enter goes back."
            }
            Cell::Vowels | Cell::Consonants => "Type what each is worth. Enter goes back.",
        }
        .to_owned(),
        (None, Row::Letters, _) => {
            "← and → try other values. Enter opens the alphabet, to change single letters."
                .to_owned()
        }
        (None, Row::Add, _) => {
            "Enter lists rules to add. Type a word, and ● marks the rules that it meets.".to_owned()
        }
        (None, Row::Description, _) => {
            "Type a description to show in the list of algorithms.".to_owned()
        }
        (None, Row::Name, _) => "Type a name if you like. Enter saves the algorithm.".to_owned(),
        (None, Row::Sentence(_), part) => match part {
            Some(Part::Kind(_) | Part::Count(_) | Part::Letters(_)) => {
                format!(
                    "← and → change it. Press {AND} to add a condition, or {ANNOTATE} to name the rule."
                )
            }
            Some(Part::Operator) => "← and → choose whether it adds or multiplies.".to_owned(),
            Some(Part::Amount) if editor.spots().contains(&(editor.row, Some(Part::Operator))) => {
                "Type +10, -10 or x2. Or type a word to try it.".to_owned()
            }
            Some(Part::Amount | Part::Number(_) | Part::Place | Part::Start) => {
                "Type a number, or use ← and →. Or type a word to try it.".to_owned()
            }
            Some(Part::Name) => "Type a name for this rule. The sums show it.".to_owned(),
            None => "Delete removes it. Type a word to try it.".to_owned(),
        },
    };
    Notice::new(Tone::Plain, text)
}
