//! The review: each player's summary, each turn beside its best play, and the chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{praise, summary};
use crate::app::Target;
use crate::app::key::ANNOTATE;
use crate::app::screens::ReviewScreen;
use crate::app::widgets::ListedMove;
use crate::core::analysis::Ranking;
use crate::core::game::{Advice, Game};
use crate::core::review::{Judgement, Review, TurnReview};
use crate::formats::printable::printable;
use crate::ui::canvas::{Canvas, padded};
use crate::ui::dialogs::move_line::{legend, move_line};
use crate::ui::dialogs::{Room, list, preamble};
use crate::ui::geometry::{first_visible, row, rows, split_bottom, split_top};
use crate::ui::names::short_names;
use crate::ui::scene::Scene;
use crate::ui::text::{column, first_facts, fit, spread, wrap};
use crate::ui::theme::Theme;
use crate::ui::widgets::{chances, chart};

/// From this width a turn has room for its best play, and a player for their average and bingos.
pub(super) const WIDE: usize = 48;
const SHORTEST_NAME: usize = 3;
/// The summary leaves this many rows to the turns and their heading.
const MIN_TURN_ROWS: usize = 4;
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
    let is_narrow = usize::from(top.width).saturating_sub(4) < WIDE;
    let fact = if screen.is_judging() {
        "still looking…".to_owned()
    } else if let Some(lexicon) = review.missing.as_ref().filter(|_| is_narrow) {
        format!("L loads {lexicon}")
    } else if review.is_everyday {
        Advice::Everyday.name().to_owned()
    } else {
        review.list.clone()
    };
    let inside = padded(canvas.pane(top, &format!("Review · {fact}"), true, Target::Dialog));
    let width = usize::from(inside.width).saturating_sub(2);
    let names = short_names(game, room_for_names(game, review, width));
    let summaries = summary::lines(game, &names, review, ranking, inside.width, theme);
    let turns = preamble(canvas, inside, summaries, MIN_TURN_ROWS);
    let (heading, turns) = split_top(turns, 1);
    let selected = review.turns.iter().position(|it| it.index == index);
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let titles = columns("", ("Played", ""), ("Best", ""), "", (name_width, width));
    let (titles, lost) = (titles.trim_end(), format!("Lost by {}", ranking.name()));
    let titles = if titles.width() + lost.width() < width { titles } else { "" };
    let titles = spread(titles, &lost, width);
    canvas.text(heading, &format!("  {titles}"), theme.quiet.underlined());
    list(canvas, turns, review.turns.len(), selected, |nth, width| {
        let turn = &review.turns[nth];
        let name = &names[game.rows()[turn.index].turn.seat.0];
        turn_line(screen, game, (name, turn), ranking, (name_width, width), theme)
    });
    if let Some(turn) = turn {
        draw_best_plays(canvas, scene, screen, game, turn, detail);
    }
}

fn turn_line(
    screen: &ReviewScreen,
    game: &Game,
    (name, turn): (&str, &TurnReview),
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
        Judgement::Unsure => ("*".to_owned(), theme.quiet),
        Judgement::PartialRack | Judgement::UnknownRack => ("?".to_owned(), theme.quiet),
    };
    let (played, points) = (game.describe_briefly(own), turn.points.to_string());
    let best = turn.best(ranking).filter(|_| screen.shows_answer(turn.index));
    let (word, top) = best
        .filter(|_| turn.judgement(ranking) != Judgement::Best)
        .map(|it| (it.action.name(&game.rules().tiles), it.action.points().to_string()))
        .unwrap_or_default();
    (columns(name, (&played, &points), (&word, &top), &mark, (name_width, width)), style)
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
fn room_for_names(game: &Game, review: &Review, width: usize) -> usize {
    let played = |turn: &TurnReview| {
        game.describe_briefly(&game.rows()[turn.index]).width() + turn.points.to_string().len()
    };
    let longest = review.turns.iter().map(played).max().unwrap_or(0);
    width.saturating_sub(if width >= WIDE { 38 } else { longest + 7 }).max(SHORTEST_NAME)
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
    let is_hidden = turn.analyses().is_some() && !screen.shows_answer(turn.index);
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
            let stand_in = scene.app.words.stand_in();
            let (caption, style) = match stand_in {
                Some(stand_in) => (legend(stand_in), theme.warning),
                None => (format!("best {}{result}", analysis.basis()), theme.quiet),
            };
            canvas.footnote(area, &caption, style);
            let why = turn.reason(ranking).zip(turn.best(ranking));
            let why = why.map(|(why, best)| format!("{} {why}.", best.action.name(tiles)));
            let is_unsure = judgement == Judgement::Unsure;
            let why = why.or(is_unsure
                .then(|| "Only plays marked * are better, and they may not be words.".to_owned()));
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
                let line = move_line(listed, analysis, stand_in, tiles, inside.width.into());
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
