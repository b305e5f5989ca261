//! The recent words against every algorithm, with each column's winner marked.

use std::collections::{HashSet, VecDeque};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{inner_width, preamble, scrolled, window};
use crate::app::widgets::Scroll;
use crate::core::{Algorithm, Points, TileSet, Word};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::rows;
use crate::ui::scene::Scene;
use crate::ui::text::{column, fit, gap, wrap};

const MAX_WORDS: usize = 50;
const MAX_WORD_WIDTH: usize = 16;
const MAX_NAME_WIDTH: usize = 10;
/// The space before a column, and the mark after it.
const MARGINS: usize = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, scroll: Scroll, area: Rect) {
    let (theme, words, listed) = (canvas.theme, words(scene), scene.app.algorithms.listed());
    if words.is_empty() {
        let width = inner_width(area, 50);
        let lines = wrap(
            "Type some words, with Enter after each. This page then shows their scores under every algorithm.",
            width,
            theme.text,
        );
        let inside = window(canvas, area, "Compare", width, lines.len());
        return canvas.lines(inside, lines);
    }
    let room = usize::from(inner_width(area, u16::MAX));
    let word_width = words
        .iter()
        .map(|(text, _)| text.width())
        .max()
        .unwrap_or(0)
        .clamp(4, MAX_WORD_WIDTH)
        .min(room / 2);
    let picked = scene.app.algorithms.number_of(scene.rules.algorithm());
    let column_for = |number: usize| Column::of(listed[number], &words, &scene.rules.tiles);

    // The picked algorithm is in view, with as many of those before it and then after it as fit.
    let (mut columns, mut first) = (VecDeque::from([column_for(picked)]), picked);
    let mut width = word_width + columns[0].width + MARGINS;
    for number in (0..picked).rev().chain(picked + 1..listed.len()) {
        let next = column_for(number);
        if width + next.width + MARGINS > room {
            break;
        }
        width += next.width + MARGINS;
        first = first.min(number);
        if number < picked { columns.push_front(next) } else { columns.push_back(next) }
    }

    let mut heading = vec![Line::from(gap(word_width)); 2];
    let mut lines =
        Vec::from_iter(words.iter().map(|(text, _)| Line::from(column(text, word_width))));
    for (Column { name, scores, width }, number) in columns.iter().zip(first..) {
        let style = if number == picked { theme.accent } else { theme.text };
        for (line, part) in heading.iter_mut().zip(name) {
            line.push_span(Span::styled(format!(" {}{part}  ", gap(width - part.width())), style));
        }
        let best = scores.iter().max().filter(|_| scores.len() > 1);
        for (line, points) in lines.iter_mut().zip(scores) {
            let (mark, style) =
                if Some(points) == best { ('★', theme.good) } else { (' ', theme.text) };
            line.push_span(Span::styled(format!(" {points:>width$} {mark}"), style));
        }
    }
    let count = columns.len();
    let title = match count == listed.len() {
        true => "Compare".to_owned(),
        false => format!("Compare · {} to {} of {}", first + 1, first + count, listed.len()),
    };

    heading.push(Line::styled("─".repeat(width), theme.border));
    let inside = window(canvas, area, &title, rows(width), heading.len() + lines.len());
    let rest = preamble(canvas, inside, heading, 1);
    scrolled(canvas, rest, lines, scroll);
}

struct Column {
    name: [String; 2],
    scores: Vec<Points>,
    width: usize,
}

impl Column {
    fn of(algorithm: &Algorithm, words: &[(&str, Word)], tiles: &TileSet) -> Self {
        let name = name_in_two_lines(algorithm);
        let scores =
            Vec::from_iter(words.iter().map(|(_, word)| word.score(tiles, algorithm.formula())));
        let widths = name
            .iter()
            .map(|part| part.width())
            .chain(scores.iter().map(|points| points.to_string().len()));
        Self { width: widths.max().unwrap_or(0), name, scores }
    }
}

/// The word in the box and then the recent ones, each once.
fn words<'a>(scene: &Scene<'a>) -> Vec<(&'a str, Word)> {
    let typed = scene
        .app
        .preview
        .word()
        .map(|typed| (scene.shown.kept().unwrap_or(scene.shown.text()), typed.word.clone()));
    let recent =
        scene.shown.recent.iter().map(|text| (&**text, Word::free(text, &scene.rules.tiles)));
    let mut seen = HashSet::new();
    typed
        .into_iter()
        .chain(recent)
        .filter(|(text, _)| seen.insert(text.to_lowercase()))
        .take(MAX_WORDS)
        .collect()
}

fn name_in_two_lines(algorithm: &Algorithm) -> [String; 2] {
    let name = algorithm.name();
    let splits = name.match_indices(' ').map(|(at, _)| (&name[..at], &name[at + 1..]));
    let evenest = splits.min_by_key(|(first, second)| first.width().max(second.width()));
    let (first, second) = evenest.filter(|_| name.width() > MAX_NAME_WIDTH).unwrap_or(("", name));
    [first, second].map(|part| fit(part, MAX_NAME_WIDTH))
}
