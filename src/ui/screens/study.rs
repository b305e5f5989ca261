//! A position being studied: how the latest try compares, and the best moves once they may be seen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::key::{NEW_GAME, OPEN};
use crate::app::screens::{Deck, Exercise, Practice, StudyScreen};
use crate::app::{App, Pane, Target, sentence};
use crate::core::analysis::{Action, Ranking};
use crate::core::game::Move;
use crate::core::practice::{Miss, REST_DAYS};
use crate::core::review::{Judgement, TurnReview};
use crate::core::{StandIn, TileSet};
use crate::formats::printable::{counted, excerpt, printable};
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
    let mut lines = wrap(&why_no_position(practice, scene), width, canvas.theme.text);
    if let Some(lexicon) = practice.misses().and_then(|misses| misses.missing.first()) {
        let lack =
            format!("{lexicon} is not loaded, so some misses may be left out. Press L to load it.");
        lines.extend(wrap(&lack, width, canvas.theme.warning));
    }
    let inside = window(canvas, area, "Practise my misses", width, lines.len());
    canvas.lines(inside, lines);
}

fn why_no_position(practice: &Practice, scene: &Scene) -> String {
    let words = &scene.app.words;
    let misses = match practice.misses() {
        Some(misses) => misses,
        None if !practice.is_searching() && words.list().is_none() => return words.why_no_list(),
        None => return "Looking through your games…".to_owned(),
    };
    let games = match &practice.pupil().0[..] {
        [] => format!("your {}", counted(misses.games, "game")),
        names => {
            format!("the {} of {}", counted(misses.games, "game"), excerpt(&names.join(" and ")))
        }
    };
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
            "No real miss turned up in {games}. Only turns whose whole rack is known can be \
             judged."
        ),
        (0, _) => format!(
            "You have solved every miss in {games}. Well done! Each comes back after \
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
    let mut lines = tried_lines(exercise, words.stand_in(), theme, inside.width);
    if let Some(miss) = &exercise.study.miss {
        lines.extend(wrap(&in_the_game(miss, exercise.in_the_game()), inside.width, theme.quiet));
        lines.extend(wrap(&miss.source, inside.width, theme.quiet));
    }
    if let Some(turn) = exercise.in_the_game() {
        let (ranking, proviso) = (exercise.ranking(), turn.proviso(exercise.ranking()));
        let remarks = [
            turn.lists_only_sure_words(ranking).then(|| "Doubtful words are left out.".to_owned()),
            (!proviso.is_empty()).then(|| format!("Margins are{proviso}.")),
        ];
        lines.extend(remarks.iter().flatten().flat_map(|it| wrap(it, inside.width, theme.quiet)));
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
            let legend = usize::from(words.stand_in().is_some());
            let rest = preamble(canvas, inside, lines, MIN_LISTED + legend);
            return lists::moves(canvas, scene, rest, answer, &exercise.cursor);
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

fn tried_lines(
    exercise: &Exercise,
    stand_in: Option<&StandIn>,
    theme: &Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let tiles = &exercise.study.position.rules.tiles;
    let Some(tried) = exercise.tried().map(|it| describe(it, tiles)) else { return Vec::new() };
    let play = exercise.tried().and_then(Action::play);
    let doubt = stand_in.filter(|it| play.is_some_and(|play| it.doubts(play)));
    let ranking = exercise.study.ranking();
    let basis = ranking.basis();
    let about = if exercise.is_judgement_estimated() { "about " } else { "" };
    let why = exercise.reason().map(|(best, why)| format!("; {} {why}", best.subject(tiles)));
    let missed = |loss: String| {
        (sentence(format!("{tried} {loss}{}", why.unwrap_or_default())), theme.strong)
    };
    let (text, style) = match (exercise.judgement(), doubt) {
        (None, _) => (format!("Judging {tried}…"), theme.quiet),
        // In a game that is already decided, the moves differ only in value.
        (Some(Judgement::Missed(lost)), _) if ranking == Ranking::Wins => {
            missed(format!("loses {about}{lost} {}", Ranking::Value.basis()))
        }
        (Some(Judgement::Missed(lost)), _) => missed(format!("loses {about}{lost} {basis}")),
        (Some(Judgement::MissedChance(percent)), _) => {
            missed(format!("lowers the chance of winning by {about}{percent}%"))
        }
        (Some(Judgement::MissedWin), _) => missed("gives up a sure win".to_owned()),
        (Some(_), Some(StandIn { lexicon, .. })) => {
            (sentence(format!("{tried} is good {basis}, if it is in {lexicon}")), theme.good)
        }
        (Some(Judgement::Best), None) if let Some(StandIn { lexicon, .. }) = stand_in => {
            let is = if about.is_empty() { "is" } else { "seems" };
            let text = format!("{tried} {is} best {basis}, of the words that {lexicon} surely has");
            (format!("★ {}", sentence(text)), theme.good)
        }
        (Some(Judgement::Best), None) if exercise.is_judgement_estimated() => {
            (format!("★ {}", sentence(format!("{tried} seems best {basis}"))), theme.good)
        }
        (Some(Judgement::Best), None) => {
            (format!("★ {}", sentence(format!("{tried} is best {basis}"))), theme.good)
        }
        (Some(Judgement::Unsure), None) => {
            (sentence(format!("{tried} is beaten {basis} only by doubtful words")), theme.good)
        }
        (Some(Judgement::Sacrifice), None) => {
            (sentence(format!("{tried} is a wise sacrifice {basis}")), theme.good)
        }
        (Some(_), None) => (sentence(format!("{tried} is good {basis}")), theme.good),
    };
    wrap(&text, width, style)
}

fn in_the_game(miss: &Miss, turn: Option<&TurnReview>) -> String {
    let Some(row) = miss.game.rows().get(miss.row) else { return String::new() };
    let made = match &row.play {
        Some(_) if row.withdrawn => format!("{}, challenged off", miss.game.describe_briefly(row)),
        Some(_) => format!("{} for {}", miss.game.describe_briefly(row), row.points()),
        None => miss.game.describe(row),
    };
    let ranking = miss.game.usual_ranking();
    let lost = turn.and_then(|turn| {
        let Judgement::Missed(lost) = turn.judgement(ranking) else { return None };
        let about = if turn.is_estimated(ranking) { "about " } else { "" };
        Some(format!(", which lost {about}{lost} {}", ranking.basis()))
    });
    let lost = lost.unwrap_or_default();
    let (name, number) = (miss.game.name(row.turn.seat), miss.game.turn_number(miss.row));
    format!("{}, turn {number}: {made}{lost}.", printable(name))
}

/// A move as the subject of a sentence.
fn describe(action: &Action, tiles: &TileSet) -> String {
    match action {
        Action::Play(play) => {
            format!("{} at {} for {}", action.name(tiles), play.at, play.points())
        }
        Action::Exchange(_) | Action::Pass => action.subject(tiles),
    }
}

/// The status line, while Enter would judge this try or show the answer.
pub(in crate::ui) fn status(app: &App, tried: Option<&Move>) -> String {
    let Some((screen, exercise)) = app.screen.studied() else { return String::new() };
    let skip = if screen.deck().has_more() { "; → skips it" } else { "" };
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
