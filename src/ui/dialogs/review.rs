//! The review: each player's summary, each turn beside its best play, and the chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::{Room, candidate_line, list};
use crate::app::Target;
use crate::app::dialogs::ReviewDialog;
use crate::app::key::ANNOTATE;
use crate::core::game::{Advice, Game, Seat};
use crate::core::review::{Judgement, Ranking, Review, Summary, TurnReview};
use crate::formats::printable::counted;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{column, first_facts, fit, spread, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::chart;

/// From this width a turn's line has room for the best play.
const WIDE: usize = 48;
const SHORTEST_NAME: usize = 3;
const CHART_HEIGHT: u16 = 7;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, dialog: &ReviewDialog, room: &Room) {
    let (app, theme) = (scene.app, canvas.theme);
    let (Some(game), Some(index)) = (scene.activity.game(), scene.activity.past_turn()) else {
        return;
    };
    let (ranking, mut side) = (app.best_plays.ranking(), room.beside_board);
    let mut race = room.under_board;
    if race.is_empty() && side.height >= 30 {
        (side, race) = split_bottom(side, CHART_HEIGHT);
    }
    [side, race].into_iter().for_each(|area| canvas.clear(area));
    let plot =
        if race.height > 4 { canvas.pane(race, "The race", false, Target::Dialog) } else { race };
    chart::draw(canvas, padded(plot), game, &Vec::from_iter(game.rows()));

    let Some(review) = dialog.report() else {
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
    let fact = if dialog.is_judging() {
        "still looking…".to_owned()
    } else if review.is_everyday {
        Advice::Everyday.name().to_owned()
    } else {
        format!("list: {}", review.list)
    };
    let inside = padded(canvas.pane(top, &format!("Review · {fact}"), true, Target::Dialog));
    let summaries = summary_lines(game, review, inside.width.into(), theme);
    let (head, turns) = split_top(inside, rows(summaries.len()).min(inside.height / 2));
    canvas.lines(head, summaries);
    let selected = review.turns.iter().position(|it| it.index == index);
    let name_width = name_width(game, review, usize::from(turns.width).saturating_sub(2));
    list(canvas, turns, review.turns.len(), selected, |nth, width| {
        turn_line(dialog, game, &review.turns[nth], ranking, (name_width, width), theme)
    });
    match turn {
        Some(turn) if dialog.is_praising() => {
            let inside = padded(canvas.pane(detail, "What went well", false, Target::Dialog));
            canvas.lines(inside, wrap(&praise(game, review, turn), inside.width, theme.good));
        }
        Some(turn) => draw_best_plays(canvas, scene, dialog, game, turn, detail),
        None => {}
    }
}

fn praise(game: &Game, review: &Review, best: &TurnReview) -> String {
    let word = game.describe_briefly(&game.rows()[best.index]);
    let is_top =
        |turn: &&TurnReview| turn.points > 0 && turn.judgement(Ranking::Score) == Judgement::Best;
    let found = match review.turns.iter().filter(is_top).count() {
        0 => String::new(),
        turns => format!(" You found the best play on {}.", counted(turns, "turn")),
    };
    format!("{word} for {} was your best word.{found}", best.points)
}

fn summary_lines(game: &Game, review: &Review, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let figures = |average: &str, bingos: &str, share: &str| match width {
        WIDE.. => format!("{average:>8}{bingos:>16}{share:>12}"),
        _ => format!("{average:>5}{bingos:>7}{share:>5}"),
    };
    let heading = match width {
        WIDE.. => figures("Average", "Bingos, missed", "Of the top"),
        _ => figures("Avg", "Bingos", "Top"),
    };
    let player = |(seat, it): (_, Summary)| {
        let bingos = match (width, it.judged) {
            (_, 0) => it.bingos.to_string(),
            (WIDE.., _) => format!("{}, {}", it.bingos, it.bingos_missed),
            _ => format!("{}/{}", it.bingos, it.bingos + it.bingos_missed),
        };
        let average = it.average.map_or("–".to_owned(), |average| format!("{average:.1}"));
        let share = it.share.map_or("–".to_owned(), |share| format!("{share}%"));
        let figures = figures(&average, &bingos, &share).trim_start().to_owned();
        let name = shortened(game, seat, width.saturating_sub(figures.width() + 1));
        Line::styled(spread(&name, &figures, width), theme.player(seat))
    };
    let mut lines = vec![Line::styled(spread("", &heading, width), theme.quiet)];
    lines.extend(review.summaries(game).into_iter().map(player));
    lines.push(Line::styled("─".repeat(width), theme.border));
    lines
}

fn turn_line(
    dialog: &ReviewDialog,
    game: &Game,
    turn: &TurnReview,
    ranking: Ranking,
    (name_width, width): (usize, usize),
    theme: &Theme,
) -> (String, Style) {
    let own = &game.rows()[turn.index];
    let (mark, style) = match turn.judgement(ranking) {
        Judgement::Missed(_) if dialog.is_praising() => (String::new(), theme.text),
        Judgement::Missed(points) => {
            (format!("−{points}"), if points >= 20 { theme.warning } else { theme.text })
        }
        Judgement::Best => ("★".to_owned(), theme.good),
        Judgement::Sacrifice => ("wise".to_owned(), theme.good),
        Judgement::PartialRack | Judgement::UnknownRack => ("?".to_owned(), theme.quiet),
    };
    let name = shortened(game, own.turn.seat, name_width);
    let words = width.saturating_sub(name_width + 6);
    let (played, points) = (game.describe_briefly(own), turn.points.to_string());
    let middle = match turn.best(ranking).filter(|_| dialog.shows_answer(turn.index)) {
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

/// The names take what the moves leave of a line.
fn name_width(game: &Game, review: &Review, width: usize) -> usize {
    let played = |turn: &TurnReview| {
        game.describe_briefly(&game.rows()[turn.index]).width() + turn.points.to_string().len()
    };
    let longest = review.turns.iter().map(played).max().unwrap_or(0);
    let room =
        width.saturating_sub(if width >= WIDE { 40 } else { longest + 7 }).max(SHORTEST_NAME);
    game.seats().map(|seat| shortened(game, seat, room).width()).max().unwrap_or(0)
}

/// The name, or else the first of its shorter forms that fits and is nobody else's.
fn shortened(game: &Game, seat: Seat, width: usize) -> String {
    let forms = |seat| {
        let name = game.name(seat);
        let first = name.split(' ').next().unwrap_or_default();
        let initials = name.split(' ').filter_map(|word| word.graphemes(true).next());
        let short = if first == name {
            name.unicode_truncate(SHORTEST_NAME).0.to_owned()
        } else {
            initials.collect()
        };
        [name.to_owned(), first.to_owned(), short]
    };
    let is_own =
        |form: &String| game.seats().all(|other| other == seat || !forms(other).contains(form));
    let fitting = forms(seat).into_iter().find(|form| form.width() <= width && is_own(form));
    fitting.unwrap_or_else(|| fit(game.name(seat), width))
}

fn draw_best_plays(
    canvas: &mut Canvas,
    scene: &Scene,
    dialog: &ReviewDialog,
    game: &Game,
    turn: &TurnReview,
    area: Rect,
) {
    let (app, theme, ranking) = (scene.app, canvas.theme, scene.app.best_plays.ranking());
    let held =
        game.rows()[turn.index].turn.rack.as_ref().map(|rack| rack.to_typed(&game.rules().tiles));
    let judgement = turn.judgement(ranking);
    let title = match held.filter(|_| judgement != Judgement::UnknownRack) {
        Some(rack) => format!("{rack} · {judgement} · turn {}", game.turn_number(turn.index)),
        None => format!("Turn {}", game.turn_number(turn.index)),
    };
    let title = first_facts(&title, usize::from(area.width).saturating_sub(4));
    let inside = padded(canvas.pane(area, title, false, Target::Dialog));
    let remark = match (judgement, app.best_plays.plays()) {
        (Judgement::UnknownRack, _) => {
            &format!("The rack is unknown, so the turn is not judged. {ANNOTATE} adds it.")
        }
        (Judgement::PartialRack, _) => &format!(
            "Only part of the rack is known, so the turn is not judged. {ANNOTATE} adds it."
        ),
        _ if !dialog.shows_answer(turn.index) => {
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
            let (shown, room) = (dialog.previewed(), usize::from(inside.height));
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
