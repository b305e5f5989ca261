//! The review: each player's summary, each turn beside its best play, and the chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{learner, summary};
use crate::app::key::ANNOTATE;
use crate::app::screens::ReviewScreen;
use crate::app::widgets::ListedMove;
use crate::app::{Target, sentence};
use crate::core::analysis::{Measure, Ranking};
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
/// A long reason leaves this many rows to the best moves.
const MIN_MOVE_ROWS: u16 = 2;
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
    let outlook = judged.and_then(|review| review.outlook(game, ranking));
    let title = if outlook.is_some() { "Winning chances, estimated" } else { "The race" };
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
        return canvas.lines(inside, learner::praise(game, review, inside, theme));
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
    let names = short_names(game, room_for_names(game, review, ranking, width));
    let is_plain = screen.is_plain(ranking);
    let summaries = match is_plain {
        true => Vec::new(),
        false => summary::lines(game, &names, review, ranking, inside.width, theme),
    };
    let turns = preamble(canvas, inside, summaries, MIN_TURN_ROWS);
    let (heading, turns) = split_top(turns, 1);
    let selected = review.turns.iter().position(|it| it.index == index);
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let titles =
        if is_plain { learner::heading(width) } else { titles(ranking, (name_width, width)) };
    canvas.text(heading, &format!("  {titles}"), theme.quiet.underlined());
    list(canvas, turns, review.turns.len(), selected, |nth, width| {
        let turn = &review.turns[nth];
        let name = &names[game.rows()[turn.index].turn.seat.0];
        if is_plain {
            let name = (game.people().count() > 1).then_some(name.as_str());
            let shows_answer = screen.shows_answer(turn.index);
            return learner::turn_line(game, (name, turn), shows_answer, width, theme);
        }
        turn_line(screen, game, (name, turn), ranking, (name_width, width), theme)
    });
    if let Some(turn) = turn {
        draw_best_plays(canvas, scene, screen, game, turn, detail);
    }
}

fn titles(ranking: Ranking, (name_width, width): (usize, usize)) -> String {
    let titles = columns("", ("Played", ""), ("Best", ""), ("", ranking), (name_width, width));
    let lost = match ranking {
        Ranking::Score | Ranking::Value => format!("Lost by {}", ranking.name()),
        Ranking::Wins => "Win % or points lost".to_owned(),
    };
    let titles = Some(titles.trim_end()).filter(|it| it.width() + lost.width() < width);
    spread(titles.unwrap_or_default(), &lost, width)
}

/// Beside percents, points need their unit.
fn mark_width(ranking: Ranking) -> usize {
    if ranking == Ranking::Wins { " −99 pts".width() } else { " good".width() }
}

/// A play is starred if the list lacks one of its words, as players write a phony.
fn played(game: &Game, turn: &TurnReview) -> String {
    game.describe_briefly(&game.rows()[turn.index])
        + if turn.unlisted.is_empty() { "" } else { "*" }
}

fn turn_line(
    screen: &ReviewScreen,
    game: &Game,
    (name, turn): (&str, &TurnReview),
    ranking: Ranking,
    (name_width, width): (usize, usize),
    theme: &Theme,
) -> (String, Style) {
    let unit = if ranking == Ranking::Wins { " pts" } else { "" };
    let (mark, style) = match turn.judgement(ranking) {
        _ if turn.is_hinted => ("hint".to_owned(), theme.quiet),
        Judgement::Missed(points) => {
            (format!("−{points}{unit}"), if points >= 20 { theme.warning } else { theme.text })
        }
        Judgement::MissedChance(percent) => {
            (format!("−{percent}%"), if percent >= 10 { theme.warning } else { theme.text })
        }
        Judgement::MissedWin => ("−win".to_owned(), theme.warning),
        Judgement::Good => ("good".to_owned(), theme.good),
        Judgement::Best if !turn.unlisted.is_empty() => ("(★)".to_owned(), theme.good),
        Judgement::Best => ("★".to_owned(), theme.good),
        Judgement::Sacrifice => ("wise".to_owned(), theme.good),
        Judgement::Unsure => ("*".to_owned(), theme.quiet),
        Judgement::PartialRack | Judgement::UnknownRack => ("?".to_owned(), theme.quiet),
    };
    let (played, points) = (played(game, turn), turn.points.to_string());
    let best = turn.best(turn.ranking_behind(ranking)).filter(|_| screen.shows_answer(turn.index));
    let (word, top) = best
        .filter(|_| turn.judgement(ranking) != Judgement::Best)
        .map(|it| (it.action.name(&game.rules().tiles), it.action.points().to_string()))
        .unwrap_or_default();
    (columns(name, (&played, &points), (&word, &top), (&mark, ranking), (name_width, width)), style)
}

/// Each move comes with its points. A narrow line leaves out the best one.
fn columns(
    name: &str,
    played: (&str, &str),
    best: (&str, &str),
    (mark, ranking): (&str, Ranking),
    (name_width, width): (usize, usize),
) -> String {
    let mark_width = mark_width(ranking);
    let words = width.saturating_sub(name_width + 1 + mark_width);
    let half = words.saturating_sub(3) / 2;
    let middle = match width {
        ..WIDE => spread(played.0, played.1, words),
        _ => {
            let rest = words.saturating_sub(3 + half);
            format!("{}   {}", spread(played.0, played.1, half), spread(best.0, best.1, rest))
        }
    };
    format!("{} {middle}{mark:>mark_width$}", column(name, name_width))
}

/// The names take what the moves leave of a line.
fn room_for_names(game: &Game, review: &Review, ranking: Ranking, width: usize) -> usize {
    let needed = |turn: &TurnReview| played(game, turn).width() + turn.points.to_string().len();
    let longest = review.turns.iter().map(needed).max().unwrap_or(0);
    let moves = if width >= WIDE { 33 } else { longest + 2 };
    width.saturating_sub(moves + mark_width(ranking)).max(SHORTEST_NAME)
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
        Some(rack) if screen.is_plain(ranking) => format!("Your tiles: {rack}"),
        Some(rack) if turn.is_hinted => {
            format!("{rack} · turn {} · hint", game.turn_number(turn.index))
        }
        Some(rack) => {
            format!("{rack} · turn {} · {}", game.turn_number(turn.index), turn.verdict(ranking))
        }
        None => format!("Turn {}", game.turn_number(turn.index)),
    };
    let title = first_facts(&title, usize::from(area.width).saturating_sub(4));
    let inside = padded(canvas.pane(area, title, false, Target::Dialog));
    // A note may give the answer away.
    let is_hidden = turn.analyses().is_some() && !screen.shows_answer(turn.index);
    let inside = if is_hidden { inside } else { draw_note(canvas, &own.note, inside) };
    let remark = match (judgement, screen.answer(ranking)) {
        (Judgement::UnknownRack, _) => &format!(
            "The rack is unknown, so the turn is not judged. Press {ANNOTATE} to type the rack."
        ),
        (Judgement::PartialRack, _) => &format!(
            "Only part of the rack is known, so the turn is not judged. Press {ANNOTATE} to type the rack."
        ),
        (_, None) => "Enter lets you try this rack. Space shows the answers.",
        (_, Some(_)) if screen.is_plain(ranking) => {
            return canvas.lines(inside, learner::story(game, turn, inside.width, theme));
        }
        (_, Some(analysis))
            if analysis.candidates.is_empty()
                && game.is_duplicate()
                && scene.app.words.advises_everyday_words() =>
        {
            "No everyday word fitted."
        }
        (_, Some(analysis)) if analysis.candidates.is_empty() => "There was no play.",
        (_, Some(analysis)) => {
            let proviso = turn.proviso(turn.ranking_behind(ranking));
            let result =
                analysis.result().map(|it| format!(" · {it}{proviso}")).unwrap_or_default();
            let seems =
                if analysis.draws().is_some() && !analysis.is_exact() { "seems " } else { "" };
            let stand_in = scene.app.words.stand_in();
            let (caption, style) = match stand_in {
                Some(_) if turn.lists_only_sure_words(turn.ranking_behind(ranking)) => {
                    ("doubtful words left out".to_owned(), theme.warning)
                }
                Some(stand_in) => (legend(stand_in), theme.warning),
                None => (format!("{seems}best {}{result}", analysis.basis()), theme.quiet),
            };
            canvas.footnote(area, &caption, style);
            let room = usize::from(inside.height / 2);
            let mut why = Vec::new();
            for remark in remarks(screen, game, turn, ranking) {
                let lines = wrap(&remark, inside.width, theme.strong);
                if why.is_empty() || why.len() + lines.len() <= room {
                    why.extend(lines);
                }
            }
            let most = inside.height.saturating_sub(MIN_MOVE_ROWS).max(inside.height / 2);
            let (above, inside) = split_top(inside, rows(why.len()).min(most));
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
    let unlisted = turn.unlisted_remark().map(|it| format!("{it}."));
    let unlisted = unlisted.map(|it| wrap(&it, inside.width, theme.warning)).unwrap_or_default();
    canvas.lines(inside, [unlisted, wrap(remark, inside.width, theme.quiet)].concat());
}

/// The sentences above a turn's best moves. The most needed come first, since the rest may be cut.
fn remarks(screen: &ReviewScreen, game: &Game, turn: &TurnReview, ranking: Ranking) -> Vec<String> {
    let (judgement, behind) = (turn.judgement(ranking), turn.ranking_behind(ranking));
    let mut remarks = Vec::from_iter(turn.unlisted_remark().map(|it| format!("{it}.")));
    if let Some((why, best)) = turn.reason(ranking).zip(turn.best(behind)) {
        let text = format!("{} {why}", best.action.subject(&game.rules().tiles));
        // A word that begins with a blank keeps its small letter.
        remarks.push(if best.action.play().is_some() { text + "." } else { sentence(text) });
    }
    let point = screen.report().and_then(|review| review.turning_point(game, ranking));
    if let Some(point) = point.filter(|point| point.index == turn.index) {
        remarks.push(format!("It {}.", point.comparison()));
    }
    if turn.falls_back_to_value(ranking) {
        remarks.push("The game was all but decided, so value counts.".to_owned());
    }
    if judgement == Judgement::Unsure {
        remarks.push("Only plays marked * are better, and they may not be words.".to_owned());
    }
    let is_ending = turn.analysis(ranking).is_some_and(|it| it.measure == Measure::Ending);
    if judgement == Judgement::Good && is_ending {
        let made = game.describe_briefly(&game.rows()[turn.index]);
        remarks.push(format!("It is not proved how much {made} loses, if anything."));
    }
    remarks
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
