//! The line above the panes.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Pane;
use crate::app::screens::Screen;
use crate::formats::printable::{counted, printable};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{columns, split_left};
use crate::ui::scene::Scene;
use crate::ui::screens::study;
use crate::ui::text::spread_styled;
use crate::ui::widgets::tiles::Chip;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let theme = canvas.theme;
    let (logo, rest) = split_left(padded(area), 3 * 8);
    let word = if scene.celebration().is_some() && scene.shown.game.is_some() {
        "★BINGO!★"
    } else {
        "SCRABBLE"
    };
    for (nth, (letter, cell)) in word.split_inclusive(|_| true).zip(columns(logo, 8, 0)).enumerate()
    {
        let style = scene
            .celebration()
            .map_or(theme.tile[nth % 2], |progress| theme.confetti(nth, progress));
        Chip::plain(letter, style).draw(canvas, cell);
    }

    let (mut facts, kind) = (Vec::new(), scene.shown.mode().kind);
    match scene.shown.game {
        _ if let Some((dialog, exercise)) = scene.study => {
            facts.extend([study::title(dialog), printable(&exercise.study.source).into_owned()])
        }
        None => facts.push(kind.title().to_owned()),
        Some(game) => {
            let doing = match scene.app.screen {
                Screen::Review(_) => "Review",
                Screen::Base(_) | Screen::Study(_) if game.is_over() => "Game over",
                Screen::Base(_) | Screen::Study(_) => kind.title(),
            };
            facts.push(
                Some(printable(&game.heading.title))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(doing.into())
                    .into_owned(),
            );
            let bag = game.bag_size().filter(|_| {
                !game.is_over() && !scene.has_rack() && scene.shown.past_turn().is_none()
            });
            facts.extend(bag.map(|bag| format!("{} in the bag", counted(bag, "tile"))));
        }
    }
    canvas.widget(split_left(rest, 2).1, Line::from(Span::styled(facts.join(" · "), theme.quiet)));
}

/// The word and both its scores, for when the Word pane may be out of sight.
pub(super) fn draw_summary(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (app, shown) = (scene.app, scene.shown);
    let left = match shown.game {
        _ if app.focus.pane != Pane::Word && !shown.text().is_empty() => shown.text().to_owned(),
        _ if let Some((dialog, exercise)) = scene.study
            && !exercise.study.has_scores =>
        {
            study::title(dialog)
        }
        Some(game) => game.scoreline(),
        None => shown.algorithm.name().to_owned(),
    };
    let scores = app.preview.word().map(|typed| {
        let placed = typed.scored().map_or("–".to_owned(), |play| play.points().to_string());
        format!(
            "word {} · board {placed}",
            app.preview.own_score(scene.rules.formula()).unwrap_or(0)
        )
    });
    let (area, theme) = (padded(area), canvas.theme);
    canvas.widget(
        area,
        spread_styled(
            (&left, theme.strong),
            (&scores.unwrap_or_default(), theme.accent),
            area.width,
        ),
    );
}
