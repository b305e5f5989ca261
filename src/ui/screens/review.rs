//! The review: each player's summary, each turn beside its best play, and the chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::praise;
use crate::app::Target;
use crate::app::key::ANNOTATE;
use crate::app::screens::ReviewScreen;
use crate::app::widgets::ListedMove;
use crate::core::analysis::Ranking;
use crate::core::game::{Advice, Game, Seat};
use crate::core::review::{Judgement, Review, Summary, TurnReview};
use crate::formats::printable::printable;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::dialogs::move_line::move_line;
use crate::ui::dialogs::{Room, list};
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{column, first_facts, fit, spread, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::{chances, chart};

/// From this width a turn's line has room for the best play.
const WIDE: usize = 48;
const SHORTEST_NAME: usize = 3;
const CHART_HEIGHT: u16 = 7;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, screen: &ReviewScreen, room: &Room) {
    let (app, theme) = (scene.app, canvas.theme);
    let (Some(game), Some(index)) = (scene.shown.game, scene.shown.past_turn()) else {
        return;
    };
    let (ranking, mut side) = (app.ranking(), room.beside_board);
    let mut race = room.under_board;
    if race.is_empty() && side.height >= 30 {
        (side, race) = split_bottom(side, CHART_HEIGHT);
    }
    [side, race].into_iter().for_each(|area| canvas.clear(area));
    let judged = screen.report().filter(|_| game.usual_ranking() != Ranking::Score);
    let outlook = judged.and_then(|review| review.outlook(game));
    let title = if outlook.is_some() { "Winning chances" } else { "The race" };
    let plot = if race.height > 4 { canvas.pane(race, title, false, Target::Dialog) } else { race };
    match outlook {
        Some(outlook) => chances::draw(canvas, padded(plot), game, &outlook, index),
        None => chart::draw(canvas, padded(plot), game, &Vec::from_iter(game.rows())),
    }

    let Some(review) = screen.report() else {
        let inside = padded(canvas.pane(side, "Review", true, Target::Dialog));
        let why = if app.words.list().is_some() {
            "Looking…".to_owned()
        } else {
            app.words.why_no_list()
        };
        return canvas.lines(inside, wrap(&why, inside.width, theme.quiet));
    };
    if screen.is_praising() {
        let inside = padded(canvas.pane(side, "How you played", true, Target::Dialog));
        return canvas.lines(inside, praise::lines(game, review, inside, theme));
    }
    let turn = review.turn(index);
    let (top, detail) = split_bottom(side, (side.height / 3).clamp(8, 14).min(side.height / 2));
    let fact = if screen.is_judging() {
        "still looking…".to_owned()
    } else if review.is_everyday {
        Advice::Everyday.name().to_owned()
    } else {
        review.list.clone()
    };
    let inside = padded(canvas.pane(top, &format!("Review · {fact}"), true, Target::Dialog));
    let summaries = summary_lines(game, review, ranking, inside.width.into(), theme);
    let (head, turns) = split_top(inside, rows(summaries.len()).min(inside.height / 2));
    canvas.lines(head, summaries);
    let (heading, turns) = split_top(turns, 1);
    let selected = review.turns.iter().position(|it| it.index == index);
    let name_width = name_width(game, review, usize::from(turns.width).saturating_sub(2));
    let width = usize::from(turns.width).saturating_sub(2);
    let titles = columns("", ("Played", ""), ("Best", ""), "Lost", (name_width, width));
    canvas.text(heading, &format!("  {titles}"), theme.quiet.underlined());
    list(canvas, turns, review.turns.len(), selected, |nth, width| {
        turn_line(screen, game, &review.turns[nth], ranking, (name_width, width), theme)
    });
    if let Some(turn) = turn {
        draw_best_plays(canvas, scene, screen, game, turn, detail);
    }
}

fn summary_lines(
    game: &Game,
    review: &Review,
    ranking: Ranking,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let is_by_score = ranking == Ranking::Score;
    let figures = |average: &str, bingos: &str, share: &str| match width {
        WIDE.. => format!("{average:>8}{bingos:>16}{share:>15}"),
        _ => format!("{average:>5}{bingos:>7}{share:>5}"),
    };
    let heading = match width {
        WIDE.. => figures(
            "Average",
            "Bingos, missed",
            if is_by_score { "Of the top" } else { "Lost per turn" },
        ),
        _ => figures("Avg", "Bingos", if is_by_score { "Top" } else { "Lost" }),
    };
    let player = |(seat, it): (_, Summary)| {
        let bingos = match (width, it.judged) {
            (_, 0) => it.bingos.to_string(),
            (WIDE.., _) => format!("{}, {}", it.bingos, it.bingos_missed),
            _ => format!("{}/{}", it.bingos, it.bingos + it.bingos_missed),
        };
        let average = it.average.map_or("–".to_owned(), |average| format!("{average:.1}"));
        let share = it.standing(is_by_score).unwrap_or("–".to_owned());
        let figures = figures(&average, &bingos, &share).trim_start().to_owned();
        let name = shortened(game, seat, width.saturating_sub(figures.width() + 1));
        Line::styled(spread(&name, &figures, width), theme.player(seat))
    };
    let mut lines = vec![Line::styled(spread("", &heading, width), theme.quiet)];
    lines.extend(review.summaries(game, ranking).into_iter().map(player));
    let label = if width >= WIDE { "Turning point" } else { "Key" };
    let turning_point = review.turning_point(game, ranking).map(|it| {
        let room = width.saturating_sub(label.width() + 2 + it.describe("").width());
        format!("{label}: {}", it.describe(&shortened(game, it.seat, room)))
    });
    lines.extend(turning_point.map(|it| Line::styled(fit(&it, width), theme.warning)));
    lines
}

fn turn_line(
    screen: &ReviewScreen,
    game: &Game,
    turn: &TurnReview,
    ranking: Ranking,
    (name_width, width): (usize, usize),
    theme: &Theme,
) -> (String, Style) {
    let own = &game.rows()[turn.index];
    let (mark, style) = match turn.judgement(ranking) {
        _ if turn.is_hinted => ("hint".to_owned(), theme.quiet),
        Judgement::Missed(points) => {
            (format!("−{points}"), if points >= 20 { theme.warning } else { theme.text })
        }
        Judgement::MissedChance(percent) => {
            (format!("−{percent}%"), if percent >= 10 { theme.warning } else { theme.text })
        }
        Judgement::Good => ("good".to_owned(), theme.good),
        Judgement::Best => ("★".to_owned(), theme.good),
        Judgement::Sacrifice => ("wise".to_owned(), theme.good),
        Judgement::PartialRack | Judgement::UnknownRack => ("?".to_owned(), theme.quiet),
    };
    let name = shortened(game, own.turn.seat, name_width);
    let (played, points) = (game.describe_briefly(own), turn.points.to_string());
    let best = turn.best(ranking).filter(|_| screen.shows_answer(turn.index));
    let (word, top) = best
        .filter(|_| turn.judgement(ranking) != Judgement::Best)
        .map(|it| (it.action.name(&game.rules().tiles), it.action.points().to_string()))
        .unwrap_or_default();
    (columns(&name, (&played, &points), (&word, &top), &mark, (name_width, width)), style)
}

/// Each move comes with its points. A narrow line leaves out the best one.
fn columns(
    name: &str,
    played: (&str, &str),
    best: (&str, &str),
    mark: &str,
    (name_width, width): (usize, usize),
) -> String {
    let words = width.saturating_sub(name_width + 6);
    let half = words.saturating_sub(3) / 2;
    let middle = match width {
        ..WIDE => spread(played.0, played.1, words),
        _ => {
            let rest = words.saturating_sub(3 + half);
            format!("{}   {}", spread(played.0, played.1, half), spread(best.0, best.1, rest))
        }
    };
    format!("{} {middle}{mark:>5}", column(name, name_width))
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
    screen: &ReviewScreen,
    game: &Game,
    turn: &TurnReview,
    area: Rect,
) {
    let (theme, ranking, tiles) = (canvas.theme, scene.app.ranking(), &game.rules().tiles);
    let own = &game.rows()[turn.index].turn;
    let held = own.rack.as_ref().map(|rack| rack.to_typed(tiles));
    let judgement = turn.judgement(ranking);
    let title = match held.filter(|_| judgement != Judgement::UnknownRack) {
        Some(rack) if turn.is_hinted => {
            format!("{rack} · turn {} · hint", game.turn_number(turn.index))
        }
        Some(rack) => format!("{rack} · turn {} · {judgement}", game.turn_number(turn.index)),
        None => format!("Turn {}", game.turn_number(turn.index)),
    };
    let title = first_facts(&title, usize::from(area.width).saturating_sub(4));
    let inside = padded(canvas.pane(area, title, false, Target::Dialog));
    // A note may give the answer away.
    let is_hidden = turn.options().is_some() && !screen.shows_answer(turn.index);
    let inside = if is_hidden { inside } else { draw_note(canvas, &own.note, inside) };
    let remark = match (judgement, screen.answer(ranking)) {
        (Judgement::UnknownRack, _) => {
            &format!("The rack is unknown, so the turn is not judged. {ANNOTATE} adds it.")
        }
        (Judgement::PartialRack, _) => &format!(
            "Only part of the rack is known, so the turn is not judged. {ANNOTATE} adds it."
        ),
        (_, None) => "Enter lets you try this rack. Space shows the answers.",
        (_, Some(analysis))
            if analysis.candidates.is_empty()
                && game.is_duplicate()
                && scene.app.words.advises_everyday_words() =>
        {
            "No everyday word fitted."
        }
        (_, Some(analysis)) if analysis.candidates.is_empty() => "There was no play.",
        (_, Some(analysis)) => {
            let result = analysis.result().map(|it| format!(" · {it}")).unwrap_or_default();
            canvas.caption(
                split_bottom(area, 1).1,
                &format!("best {}{result}", analysis.basis()),
                theme.quiet,
            );
            let why = turn.reason(ranking).zip(turn.best(ranking));
            let why = why.map(|(why, best)| format!("{} {why}.", best.action.name(tiles)));
            let why = why.map(|it| wrap(&it, inside.width, theme.strong)).unwrap_or_default();
            let (above, inside) = split_top(inside, rows(why.len()).min(inside.height / 2));
            canvas.lines(above, why);
            let moves = ListedMove::all(analysis);
            let (shown, room) = (screen.cursor.row(&moves), usize::from(inside.height));
            let first = first_visible(shown, moves.len(), room);
            for (nth, &listed) in moves.iter().enumerate().skip(first).take(room) {
                let style = match listed.step {
                    _ if nth == shown => theme.accent,
                    0 => theme.text,
                    _ => theme.quiet,
                };
                let line = move_line(listed, analysis, tiles, inside.width.into());
                canvas.text(row(inside, nth - first), &line, style);
            }
            return;
        }
    };
    canvas.lines(inside, wrap(remark, inside.width, theme.quiet));
}

/// Draws as much of the note as fits in the lower half of the area, and gives what is left above it.
fn draw_note(canvas: &mut Canvas, note: &str, area: Rect) -> Rect {
    let note = Vec::from_iter(note.split_whitespace()).join(" ");
    if note.is_empty() {
        return area;
    }
    let mut lines =
        wrap(&format!("{ANNOTATE} {}", printable(&note)), area.width, canvas.theme.quiet);
    let (rest, below) = split_bottom(area, rows(lines.len()).min(area.height / 2));
    let room = usize::from(below.height);
    if room > 0 && lines.len() > room {
        let cut = fit(&format!("{} {}", lines[room - 1], lines[room]), area.width.into());
        lines[room - 1] = Line::styled(cut, canvas.theme.quiet);
    }
    canvas.lines(below, lines);
    rest
}
