//! The picker, which compares what each algorithm makes of the word.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::app::key::{EDIT, MENU};
use crate::app::{Pane, Target};
use crate::core::Algorithm;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{fit, wrap};
use crate::ui::widgets::bars::Bars;

const DESCRIPTION_ROWS: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let focused = scene.is_focused(Pane::Algorithm);
    let inside = canvas.pane(area, "Algorithm", focused, Target::Pane(Pane::Algorithm));
    let inside = if inside.width >= 36 { padded(inside) } else { inside };
    // When the list is long, its entries take the rows of Scrabble's description.
    let overflows = scene.app.algorithms.listed().len() + 3 > inside.height.into();
    let has_description =
        inside.height >= 7 && !(overflows && scene.rules.algorithm() == Algorithm::scrabble());
    let (entries, description) =
        split_bottom(inside, if has_description { DESCRIPTION_ROWS } else { 0 });
    let used = rows(scene.app.algorithms.listed().len() + 1);
    let (list, new_entry) =
        split_bottom(split_top(entries, used).0, scene.shown.game.is_none().into());
    let hidden = draw_list(canvas, scene, list);

    let theme = canvas.theme;
    let (marker, style) = if scene.app.focus.is_on_new_algorithm {
        ('▶', theme.accent)
    } else {
        (' ', theme.quiet)
    };
    canvas.text(new_entry, &format!("{marker} + New algorithm…"), style);
    canvas.target(new_entry, Target::NewAlgorithm);
    draw_description(
        canvas,
        scene,
        if inside.width >= 34 { description } else { padded(description) },
    );

    let is_own = scene.app.algorithms.path_of(scene.rules.algorithm()).is_some()
        && scene.shown.game.is_none();
    let facts = [
        is_own.then(|| format!("{EDIT} edits · {MENU}del deletes")),
        (hidden > 0).then(|| format!("↑↓ {hidden} more")),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten());
    if !facts.is_empty() {
        canvas.footnote(area, &facts.join(" · "), theme.quiet);
    }
}

/// In a game the picker is a caption on a border.
pub(super) fn draw_line(canvas: &mut Canvas, scene: &Scene, border: Rect) {
    let (theme, picked) = (canvas.theme, scene.rules.algorithm());
    let (marker, style) = match scene.is_focused(Pane::Algorithm) {
        true => ("▶ ", theme.accent),
        false if picked == Algorithm::scrabble() && picked == scene.shown.rules.algorithm() => {
            ("", theme.quiet)
        }
        false => ("", theme.accent),
    };
    canvas.caption(border, &format!("{marker}Algorithm: {}", picked.name()), style);
    canvas.target(border, Target::Pane(Pane::Algorithm));
}

/// Scrolls to keep the picked algorithm in view, and gives how many are out of sight.
fn draw_list(canvas: &mut Canvas, scene: &Scene, area: Rect) -> usize {
    let (app, theme) = (scene.app, canvas.theme);
    let (listed, room) = (app.algorithms.listed(), usize::from(area.height));
    let picked = app.algorithms.number_of(scene.rules.algorithm());
    let shown =
        listed.iter().enumerate().skip(first_visible(picked, listed.len(), room)).take(room);
    let entries = Vec::from_iter(shown.map(|(number, algorithm)| {
        (number, algorithm.name(), app.preview.own_score(algorithm.formula()))
    }));
    let label_width = entries.iter().map(|(_, name, _)| name.width() + 4).max().unwrap_or(0);
    let bars =
        Bars::new(entries.iter().filter_map(|&(.., points)| points), label_width, area.width);
    for (nth, &(number, name, points)) in entries.iter().enumerate() {
        let marker = if number == picked && !app.focus.is_on_new_algorithm { '▶' } else { ' ' };
        let (label, bar) =
            if number == picked { (theme.accent, theme.accent) } else { (theme.text, theme.quiet) };
        canvas.widget(
            row(area, nth),
            bars.line(&format!("{marker}{number:>2} {name}"), points, label, bar),
        );
        canvas.target(row(area, nth), Target::Algorithm(number));
    }
    listed.len() - entries.len()
}

/// The description, or its gist, or as much of that as fits.
fn draw_description(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (picked, style, room) =
        (scene.rules.algorithm(), canvas.theme.quiet, usize::from(area.height));
    let whole = wrap(picked.description(), area.width, style);
    let text = if scene.app.focus.is_on_new_algorithm {
        "Invent your own way of scoring."
    } else if whole.len() <= room {
        picked.description()
    } else {
        picked.gist()
    };
    let mut lines = wrap(text, area.width, style);
    if let Some(last) = room.checked_sub(1).filter(|_| lines.len() > room) {
        let rest = Vec::from_iter(lines.drain(last..).map(|line| line.to_string())).join(" ");
        lines.push(Line::styled(fit(&rest, area.width.into()), style));
    }
    canvas.lines(area, lines);
}
