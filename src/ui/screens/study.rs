//! A position being studied: how the latest try compares, and the best moves once they may be seen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::key::{NEW_GAME, OPEN};
use crate::app::screens::{Deck, Exercise, Practice, StudyScreen};
use crate::app::{App, Pane, Target, sentence};
use crate::core::TileSet;
use crate::core::analysis::Action;
use crate::core::game::Move;
use crate::core::practice::{Miss, REST_DAYS};
use crate::core::review::Judgement;
use crate::formats::printable::{counted, printable};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::dialogs::{inner_width, lists, preamble, window};
use crate::ui::scene::Scene;
use crate::ui::text::wrap;
use crate::ui::theme::Theme;

/// The list keeps this many rows, however much there is to say above it.
const MIN_LISTED: usize = 2;

/// What stands in for a position while there is none.
pub(super) fn draw_without_position(
    canvas: &mut Canvas,
    scene: &Scene,
    screen: &StudyScreen,
    area: Rect,
) {
    let (Deck::Practice(practice), None) = (screen.deck(), screen.exercise()) else { return };
    canvas.dim(area);
    let width = inner_width(area, 52);
    let lines = wrap(&why_no_position(practice, scene), width, canvas.theme.text);
    let inside = window(canvas, area, "Practise my misses", width, lines.len());
    canvas.lines(inside, lines);
}

fn why_no_position(practice: &Practice, scene: &Scene) -> String {
    let words = &scene.app.words;
    let misses = match practice.misses() {
        _ if words.list().is_none() => return words.why_no_list(),
        Some(misses) => misses,
        None => return "Looking through your games…".to_owned(),
    };
    let games = counted(misses.games, "game");
    match (practice.dealt(), practice.solved()) {
        _ if practice.is_searching() => {
            format!("Looking through your games… {} of {}", misses.games_judged, misses.games)
        }
        (0, _) if misses.games == 0 => format!(
            "There is nothing to practise yet. Finish a game against the computer ({NEW_GAME}) or \
             open a record of your own ({OPEN}), and its missed chances will be here. The \
             computer's own turns are left out."
        ),
        (0, _) if misses.found.is_empty() => format!(
            "No real miss turned up in your {games}. Only turns whose whole rack is known can be \
             judged, so there may be some after your next game."
        ),
        (0, _) => format!(
            "You have solved every miss in your {games}. Well done! Each comes back after \
             {REST_DAYS} days."
        ),
        (dealt, solved) if solved == dealt => format!(
            "That was the last, and you solved {}. Well done!",
            if dealt == 1 { "it".to_owned() } else { format!("all {dealt}") }
        ),
        (dealt, solved) => {
            format!(
                "That was the last. You solved {solved} of {dealt}; the rest come back next time."
            )
        }
    }
}

/// The pane that takes the place of the score sheet.
pub(in crate::ui) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let Some((screen, exercise)) = scene.study else { return };
    let (theme, words) = (canvas.theme, &scene.app.words);
    let has_keys = scene.app.keys().is_some();
    let inside = padded(canvas.pane(area, &title(screen), has_keys, Target::Pane(Pane::Word)));
    let mut lines = tried_lines(exercise, theme, inside.width);
    if let Some(miss) = &exercise.study.miss {
        lines.extend(wrap(&in_the_game(miss, exercise.shows_answer()), inside.width, theme.quiet));
    }
    let position = &exercise.study.position;
    if let (Ok(duel), true) = (&position.duel, position.is_solvable() && !exercise.shows_answer()) {
        let rack = format!("The other rack is {}.", duel.unseen.to_typed(&position.rules.tiles));
        lines.extend(wrap(&rack, inside.width, theme.text));
    }
    let remark = match (exercise.shows_answer(), exercise.answer()) {
        _ if words.list().is_none() => words.why_no_list(),
        (false, _) if !lines.is_empty() => String::new(),
        (false, _) => "The best moves are hidden until you ask.".to_owned(),
        (_, None) => "Looking…".to_owned(),
        (_, Some(answer)) => {
            if !lines.is_empty() && usize::from(inside.height) > lines.len() + 3 * MIN_LISTED {
                lines.push(Line::styled("─".repeat(inside.width.into()), theme.border));
            }
            let rest = preamble(canvas, inside, lines, MIN_LISTED);
            return lists::moves(canvas, rest, answer, &exercise.cursor, &scene.rules.tiles);
        }
    };
    lines.extend(wrap(&remark, inside.width, theme.quiet));
    canvas.lines(inside, lines);
}

pub(in crate::ui) fn title(screen: &StudyScreen) -> String {
    match (screen.deck(), screen.deck().place()) {
        (Deck::Practice(practice), (nth, all)) => {
            format!("Miss {nth} of {all}{}", if practice.is_searching() { " so far" } else { "" })
        }
        (Deck::File(..), (_, 1)) => "Position".to_owned(),
        (Deck::File(..), (nth, all)) => format!("Position {nth} of {all}"),
    }
}

fn tried_lines(exercise: &Exercise, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let tiles = &exercise.study.position.rules.tiles;
    let Some(tried) = exercise.tried().map(|it| describe(it, tiles)) else { return Vec::new() };
    let (text, style) = match exercise.judgement() {
        None => (format!("Judging {tried}…"), theme.quiet),
        Some(Judgement::Best) => (format!("★ {}", sentence(tried + " is best")), theme.good),
        Some(Judgement::Missed(lost)) => {
            let why = exercise.reason().map(|(best, why)| format!("; {} {why}", best.name(tiles)));
            (sentence(format!("{tried} loses {lost}{}", why.unwrap_or_default())), theme.strong)
        }
        Some(_) => (sentence(tried + " is good"), theme.good),
    };
    wrap(&text, width, style)
}

fn in_the_game(miss: &Miss, shows_answer: bool) -> String {
    let Some(row) = miss.game.rows().get(miss.row) else { return String::new() };
    let made = match &row.play {
        Some(_) if row.withdrawn => format!("{}, challenged off", miss.game.describe_briefly(row)),
        Some(_) => format!("{} for {}", miss.game.describe_briefly(row), row.points()),
        None => miss.game.describe(row),
    };
    let lost = if shows_answer { format!(", which lost {}", miss.lost) } else { String::new() };
    let (name, number) = (miss.game.name(row.turn.seat), miss.game.turn_number(miss.row));
    format!("{}, turn {number}: {made}{lost}.", printable(name))
}

/// A move as the subject of a sentence.
fn describe(action: &Action, tiles: &TileSet) -> String {
    match action {
        Action::Play(play) => {
            format!("{} at {} for {}", action.name(tiles), play.at, play.points())
        }
        Action::Exchange(returned) => format!("exchanging {}", returned.to_typed(tiles)),
        Action::Pass => "passing".to_owned(),
    }
}

/// The status line, while Enter would judge this try or show the answer.
pub(in crate::ui) fn status(app: &App, tried: Option<&Move>) -> String {
    let Some((screen, exercise)) = app.screen.studied() else { return String::new() };
    let skip = if screen.deck().goes_on() { "; → skips it" } else { "" };
    let position = &exercise.study.position;
    match (tried.and_then(|it| position.action(it)), exercise.judgement()) {
        (Some(tried), _) => {
            format!(
                "Enter compares {} with the best move.",
                describe(&tried, &position.rules.tiles)
            )
        }
        (None, Some(_)) => format!("Type another try. Enter shows the answer{skip}."),
        (None, None) => {
            format!("Type the best move that you can find. Enter shows the answer{skip}.")
        }
    }
}
