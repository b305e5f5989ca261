//! The editor's list of sentences, each wrapped to the pane, with a lamp at its end.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::app::Target;
use crate::app::dialogs::editor::{Editor, Part, Phrase, Row};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{first_visible, row, rows, split_left, split_right};
use crate::ui::scene::Scene;
use crate::ui::text::fit;
use crate::ui::theme::Theme;

/// The pointer at the left, and the lamp at the right.
const MARGIN: u16 = 2;

/// Some text in its place on a line.
struct Run {
    x: usize,
    text: String,
    style: Style,
    part: Option<Part>,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, editor: &Editor, area: Rect) {
    let (theme, spots) = (canvas.theme, editor.spots());
    let width = usize::from(area.width.saturating_sub(2 * MARGIN)).max(1);
    let of_row = |own| {
        let lines = wrapped(editor, own, &phrases(scene, editor, own), width, theme);
        lines.into_iter().enumerate().map(move |(nth, line)| (own, nth, line))
    };
    let lines = Vec::from_iter(editor.rows().into_iter().flat_map(of_row));
    let has_cursor = |(own, _, line): &(Row, usize, Vec<Run>)| {
        *own == editor.row
            && editor.chosen_part().is_none_or(|part| line.iter().any(|run| run.part == Some(part)))
    };
    let room = usize::from(area.height);
    let first = first_visible(lines.iter().rposition(has_cursor).unwrap_or(0), lines.len(), room);
    for (y, (own, nth, runs)) in lines.iter().skip(first).take(room).enumerate() {
        let (line, is_chosen) = (row(area, y), *own == editor.row);
        let (inner, lamp) = split_right(split_left(line, MARGIN).1, 1);
        let mut aim = |place, part: Option<Part>| {
            let spot = spots
                .iter()
                .position(|it| it.0 == *own && part.is_none_or(|part| it.1 == Some(part)));
            spot.into_iter().for_each(|spot| canvas.target(place, Target::Row(spot)));
        };
        aim(line, None);
        let place =
            |run: &Run| split_left(split_left(inner, rows(run.x)).1, rows(run.text.width())).0;
        runs.iter().for_each(|run| aim(place(run), run.part));
        runs.iter().for_each(|run| canvas.text(place(run), &run.text, run.style));
        if is_chosen && *nth == 0 {
            canvas.text(line, "▶", theme.accent);
        }
        let after =
            split_left(inner, rows(runs.last().map_or(0, |run| run.x + run.text.width() + 1))).1;
        match own {
            Row::Sentence(_) if *nth > 0 => {}
            Row::Sentence(_) if editor.is_met(*own, &scene.app.preview) => {
                canvas.text(lamp, "●", theme.good)
            }
            Row::Sentence(_) => canvas.text(lamp, "○", theme.border),
            Row::Name => canvas.input(after, &editor.name, &editor.default_name, is_chosen),
            Row::Description => {
                editor.description.iter().for_each(|text| canvas.input(after, text, "", is_chosen))
            }
            Row::Letters | Row::Add => {}
        }
    }
    let hidden = lines.len().saturating_sub(first + room);
    let sides = [('↑', first), ('↓', hidden)].into_iter().filter(|&(_, count)| count > 0);
    let said =
        Vec::from_iter(sides.map(|(arrow, count)| format!("{arrow} {count} more"))).join("  ");
    if !area.is_empty() {
        canvas.text(
            split_right(Rect { y: area.bottom(), height: 1, ..area }, rows(said.width())).1,
            &said,
            theme.quiet,
        );
    }
}

fn phrases(scene: &Scene, editor: &Editor, row: Row) -> Vec<Phrase> {
    let fixed = |text: &str| Phrase { text: text.to_owned(), part: None };
    match row {
        Row::Letters => {
            let summary = editor.draft.values.summary(&scene.rules.tiles);
            vec![fixed("Letters"), Phrase { text: summary, part: Some(Part::Place) }]
        }
        Row::Sentence(_) => editor.sentence_at(row).map(|it| it.phrases()).unwrap_or_default(),
        Row::Add => vec![fixed("+ Add a rule")],
        Row::Description => vec![fixed("About")],
        Row::Name => vec![fixed("Save as")],
    }
}

/// What a rule adds or multiplies by stands at the right, as in a column of figures.
fn wrapped(
    editor: &Editor,
    row: Row,
    phrases: &[Phrase],
    width: usize,
    theme: &Theme,
) -> Vec<Vec<Run>> {
    let (mut lines, mut line, mut x) = (Vec::new(), Vec::new(), 0);
    let is_chosen =
        |part| row == editor.row && (row == Row::Letters || part == editor.chosen_part());
    let look = |Phrase { text, part }: &Phrase| {
        let text = match part {
            Some(Part::Name) => format!("{}:", if text.is_empty() { "…" } else { text }),
            _ if text.is_empty() => "…".to_owned(),
            _ => text.clone(),
        };
        match part {
            None if row == editor.row && row == Row::Add => (text, theme.accent),
            None => (text, if row == Row::Add { theme.text } else { theme.quiet }),
            Some(_) if !is_chosen(*part) => (text, theme.strong),
            Some(Part::Letters(_) | Part::Name) => (text, theme.selected),
            Some(_) => (format!("‹{text}›"), theme.selected),
        }
    };
    let is_change = |it: &&Phrase| {
        row != Row::Letters && matches!(it.part, Some(Part::Operator | Part::Amount))
    };
    for phrase in phrases.iter().filter(|it| !is_change(it)) {
        let (text, style) = look(phrase);
        for (nth, word) in
            text.split(' ').map(|word| fit(word, width.saturating_sub(1))).enumerate()
        {
            if x > 0 && x + 1 + word.width() > width {
                lines.push(std::mem::take(&mut line));
                x = 0;
            }
            // A space inside a phrase has its style, so that a chosen one is a single block.
            let is_inside = nth > 0 && x > 0;
            let text = if is_inside { format!(" {word}") } else { word };
            // A later line is indented, so that each sentence's start stands out.
            let start = x + usize::from(!is_inside && (x > 0 || !lines.is_empty()));
            x = start + text.width();
            line.push(Run { x: start, text, style, part: phrase.part });
        }
    }
    let change = Vec::from_iter(phrases.iter().filter(is_change).map(|it| (look(it), it.part)));
    let needed: usize = change.iter().map(|((text, _), _)| text.width()).sum();
    if needed > 0 && x + 1 + needed > width {
        lines.push(std::mem::take(&mut line));
    }
    let mut x = width.saturating_sub(needed);
    for ((text, style), part) in change {
        let start = x;
        x += text.width();
        line.push(Run { x: start, text, style, part });
    }
    lines.push(line);
    lines
}
