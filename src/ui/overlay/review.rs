//! The review: each player's summary, each turn beside its best play, and the chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::{Room, candidate_line, list};
use crate::app::Target;
use crate::core::game::Game;
use crate::core::review::{Judgement, Ranking, Review, Summary, TurnReview};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{column, first_facts, spread, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::chart;

/// From this width a turn's line has room for the best play.
const WIDE: usize = 48;
const CHART_HEIGHT: u16 = 7;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, room: &Room) {
    let (app, theme) = (scene.app, canvas.theme);
    let (Some(game), Some(index)) = (app.activity.game(), app.activity.past_turn()) else { return };
    let (ranking, mut side) = (app.best_plays.ranking(), room.beside_board);
    let mut race = room.under_board;
    if race.is_empty() && side.height >= 30 {
        (side, race) = split_bottom(side, CHART_HEIGHT);
    }
    [side, race].into_iter().for_each(|area| canvas.clear(area));
    let plot =
        if race.height > 4 { canvas.pane(race, "The race", false, Target::Dialog) } else { race };
    chart::draw(canvas, padded(plot), game, &Vec::from_iter(game.rows()));

    let Some(review) = app.reviewer.review() else {
        let inside = padded(canvas.pane(side, "Review", true, Target::Dialog));
        let why = if app.words.list().is_some() {
            "Looking…".to_owned()
        } else {
            app.words.why_no_list()
        };
        return canvas.lines(inside, wrap(&why, inside.width, theme.quiet));
    };
    let turn = review.turn(index);
    let (top, detail) = split_bottom(side, (side.height / 4).clamp(5, 9).min(side.height / 2));
    let inside =
        padded(canvas.pane(top, &format!("Review · list: {}", review.list), true, Target::Dialog));
    let summaries = summary_lines(game, review, inside.width.into(), theme);
    let (head, turns) = split_top(inside, rows(summaries.len()).min(inside.height / 2));
    canvas.lines(head, summaries);
    let selected = review.turns.iter().position(|it| it.index == index);
    list(canvas, turns, review.turns.len(), selected, |nth, width| {
        turn_line(scene, game, &review.turns[nth], width, theme)
    });
    if let Some(turn) = turn {
        draw_best_plays(canvas, scene, game, turn, ranking, detail);
    }
}

fn summary_lines(game: &Game, review: &Review, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let figures = |average: &str, bingos: &str, share: &str| match width {
        WIDE.. => format!("{average:>8}{bingos:>16}{share:>12}"),
        _ => format!("{average:>5}{bingos:>8}{share:>5}"),
    };
    let heading = match width {
        WIDE.. => figures("Average", "Bingos, missed", "Of the top"),
        _ => figures("Avg", "Bingos", "Top"),
    };
    let player = |(seat, it): (_, Summary)| {
        let bingos = match (width, it.judged) {
            (_, 0) => it.bingos.to_string(),
            (WIDE.., _) => format!("{}, {}", it.bingos, it.bingos_missed),
            _ => format!("{} of {}", it.bingos, it.bingos + it.bingos_missed),
        };
        let average = it.average.map_or("–".to_owned(), |average| format!("{average:.1}"));
        let share = it.share.map_or("–".to_owned(), |share| format!("{share}%"));
        let figures = figures(&average, &bingos, &share);
        let name = shortened(game.name(seat), width.saturating_sub(figures.width() + 1));
        Line::styled(spread(&name, &figures, width), theme.player(seat))
    };
    let mut lines = vec![Line::styled(spread("", &heading, width), theme.quiet)];
    lines.extend(review.summaries(game).into_iter().map(player));
    lines.push(Line::styled("─".repeat(width), theme.border));
    lines
}

fn turn_line(
    scene: &Scene,
    game: &Game,
    turn: &TurnReview,
    width: usize,
    theme: &Theme,
) -> (String, Style) {
    let (ranking, own) = (scene.app.best_plays.ranking(), &game.rows()[turn.index]);
    let (mark, style) = match turn.judgement(ranking) {
        Judgement::Missed(points) => {
            (format!("−{points}"), if points >= 20 { theme.warning } else { theme.text })
        }
        Judgement::Best => ("★".to_owned(), theme.good),
        Judgement::Sacrifice => ("wise".to_owned(), theme.good),
        Judgement::PartialRack | Judgement::UnknownRack => ("?".to_owned(), theme.quiet),
    };
    let name_width = if width >= WIDE { (width - 40).min(10) } else { 3 };
    let name = shortened(game.name(own.turn.seat), name_width);
    let words = width.saturating_sub(name_width + 6);
    let (played, points) = (game.describe_briefly(own), turn.points.to_string());
    let middle = match turn.best(ranking).filter(|_| scene.app.reviewer.shows_answer(turn.index)) {
        _ if width < WIDE => spread(&played, &points, words),
        best => {
            let best = best.filter(|_| turn.judgement(ranking) != Judgement::Best).map(|it| {
                (it.play.breakdown.main_word(&game.rules().tiles), it.play.points().to_string())
            });
            let ((word, top), half) = (best.unwrap_or_default(), (words - 3) / 2);
            format!(
                "{}   {}",
                spread(&played, &points, half),
                spread(&word, &top, words - 3 - half)
            )
        }
    };
    (format!("{} {middle}{mark:>5}", column(&name, name_width)), style)
}

/// A name that is too long becomes its initials, which tell Player 1 from Player 2, or else its start.
fn shortened(name: &str, width: usize) -> String {
    let initials = name.split(' ').filter_map(|word| word.graphemes(true).next());
    let is_cut = name.width() > width && name.contains(' ');
    let short = if is_cut { String::from_iter(initials) } else { name.to_owned() };
    short.unicode_truncate(width).0.to_owned()
}

fn draw_best_plays(
    canvas: &mut Canvas,
    scene: &Scene,
    game: &Game,
    turn: &TurnReview,
    ranking: Ranking,
    area: Rect,
) {
    let (app, theme) = (scene.app, canvas.theme);
    let held =
        game.rows()[turn.index].turn.rack.as_ref().map(|rack| rack.to_typed(&game.rules().tiles));
    let judgement = turn.judgement(ranking);
    let title = match held.filter(|_| judgement != Judgement::UnknownRack) {
        Some(rack) => format!("{rack} · {judgement} · turn {}", turn.index + 1),
        None => format!("Turn {}", turn.index + 1),
    };
    let title = first_facts(&title, usize::from(area.width).saturating_sub(4));
    let inside = padded(canvas.pane(area, title, false, Target::Dialog));
    let remark = match (judgement, app.best_plays.plays()) {
        (Judgement::UnknownRack, _) => "The rack is unknown, so the turn is not judged. # adds it.",
        (Judgement::PartialRack, _) => {
            "Only part of the rack is known, so the turn is not judged. # adds it."
        }
        _ if !app.reviewer.shows_answer(turn.index) => {
            "Enter lets you try this rack. Space shows the answers."
        }
        (_, None) => "",
        (_, Some([])) => "There was no play.",
        (_, Some(plays)) => {
            canvas.caption(
                split_bottom(area, 1).1,
                &format!("best {}", ranking.name()),
                theme.quiet,
            );
            let (shown, room) = (app.reviewer.previewed(), usize::from(inside.height));
            let first = first_visible(shown, plays.len(), room);
            for (nth, play) in plays.iter().enumerate().skip(first).take(room) {
                let line = candidate_line(play, &game.rules().tiles, ranking, inside.width.into());
                canvas.text(
                    row(inside, nth - first),
                    &line,
                    if nth == shown { theme.accent } else { theme.text },
                );
            }
            return;
        }
    };
    canvas.lines(inside, wrap(remark, inside.width, theme.quiet));
}
