//! The review of a game against a low level, in words that a child can read.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::review::WIDE;
use crate::core::analysis::Ranking;
use crate::core::game::{Game, Move, Row};
use crate::core::review::{Judgement, Review, TurnReview};
use crate::formats::printable::counted;
use crate::ui::text::{column, spread, wrap};
use crate::ui::theme::Theme;

const WORDS_SUGGESTED: usize = 2;
/// The longest word, a gap, and its points.
const MOVE_WIDTH: usize = 20;

/// The first page: their best word, and one or two that they could have made.
pub(super) fn praise(
    game: &Game,
    review: &Review,
    area: Rect,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let own = || review.turns.iter().filter(|turn| !turn.is_hinted);
    let best = game.people().next().and_then(|seat| game.statistics(seat).best).map(|row| {
        format!(
            "Your best word was {}, for {}.",
            game.describe(row),
            counted(row.points(), "point")
        )
    });
    let found = Some(own().filter(|turn| is_top(turn)).count())
        .filter(|&turns| turns > 0)
        .map(|turns| format!("You found the best word on {}.", counted(turns, "turn")));
    let hints = Some(review.turns.len() - own().count())
        .filter(|&words| words > 0)
        .map(|words| format!("Hints gave you {}.", counted(words, "word")));
    let could_have = |index: usize| {
        let play = review
            .turn(index)
            .filter(|turn| !turn.is_hinted)?
            .best(Ranking::Score)?
            .action
            .play()?;
        let (word, points) =
            (play.breakdown.main_word(&game.rules().tiles).to_uppercase(), play.points());
        let row = game.rows().get(index)?;
        Some(match &row.play {
            Some(_) if game.describe(row).to_uppercase() == word => {
                format!("{word} could have made {points} in another place.")
            }
            Some(_) => format!(
                "Instead of {}, you could have made {word}, for {points}.",
                game.describe(row)
            ),
            None => format!("When you {}, you could have made {word}, for {points}.", did(row)),
        })
    };
    let ideas =
        review.misses(Ranking::Score).into_iter().filter_map(could_have).take(WORDS_SUGGESTED);
    let praise = [best, found].into_iter().flatten().map(|text| (text, theme.good));
    let rest = hints.into_iter().chain(ideas).map(|text| (text, theme.text));
    let paragraphs = praise.chain(rest).chain([("↓ shows every turn.".to_owned(), theme.quiet)]);
    let paragraphs = Vec::from_iter(paragraphs.map(|(text, style)| wrap(&text, area.width, style)));
    let has_room =
        paragraphs.iter().map(|it| it.len() + 1).sum::<usize>() <= usize::from(area.height) + 1;
    if has_room { paragraphs.join(&Line::default()) } else { paragraphs.concat() }
}

/// A turn without a word, to follow "you".
fn did(row: &Row) -> &'static str {
    match row.turn.act.as_move() {
        Some(Move::Exchange(_)) => "exchanged tiles",
        Some(Move::Pass) => "passed",
        Some(Move::Play(_) | Move::Points(_) | Move::Written(_)) | None => "played",
    }
}

pub(super) fn heading(width: usize) -> String {
    let best = if width < WIDE { ("", "Best") } else { ("Best word", "Points") };
    columns(("You played", "Got"), best, width)
}

/// `name` is given if several people played.
pub(super) fn turn_line(
    game: &Game,
    (name, turn): (Option<&str>, &TurnReview),
    shows_answer: bool,
    width: usize,
    theme: &Theme,
) -> (String, Style) {
    let best = turn.best(Ranking::Score).filter(|_| shows_answer).map(|it| &it.action);
    let (word, points, style) = match best {
        _ if turn.is_hinted => (String::new(), "hint".to_owned(), theme.quiet),
        _ if is_top(turn) => (String::new(), "★".to_owned(), theme.good),
        Some(best) => {
            (best.name(&game.rules().tiles).to_uppercase(), best.points().to_string(), theme.text)
        }
        None => (String::new(), String::new(), theme.text),
    };
    let name = name.map(|name| format!("{name} ")).unwrap_or_default();
    let played = name + &game.describe_briefly(&game.rows()[turn.index]);
    (columns((&played, &turn.points.to_string()), (&word, &points), width), style)
}

/// A narrow line has the best play's points without its word.
fn columns(played: (&str, &str), best: (&str, &str), width: usize) -> String {
    if width < WIDE {
        return format!("{}{:>6}", spread(played.0, played.1, width.saturating_sub(6)), best.1);
    }
    let own = spread(played.0, played.1, MOVE_WIDTH + 4);
    column(&format!("{own}    {}", spread(best.0, best.1, MOVE_WIDTH)), width)
}

fn is_top(turn: &TurnReview) -> bool {
    turn.points > 0 && turn.judgement(Ranking::Score) == Judgement::Best
}

/// What they got on one turn, and what the best was.
pub(super) fn story(
    game: &Game,
    turn: &TurnReview,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (row, tiles) = (&game.rows()[turn.index], &game.rules().tiles);
    let (word, points) = (game.describe(row).to_uppercase(), counted(turn.points, "point"));
    let got = match &row.play {
        Some(_) if turn.is_hinted => format!("A hint gave you {word}, for {points}."),
        Some(_) => format!("You got {points} for {word}."),
        None => format!("You {}.", did(row)),
    };
    let best = turn.best(Ranking::Score).map(|it| &it.action);
    let (best, style) = match best.map(|it| (it.name(tiles).to_uppercase(), it.points())) {
        _ if is_top(turn) && turn.is_hinted => (String::new(), theme.text),
        _ if is_top(turn) => ("★ That was the best!".to_owned(), theme.good),
        Some((best, points)) if best == word => {
            (format!("It makes {points} in the place shown on the board."), theme.text)
        }
        Some((best, points)) => {
            (format!("The best was {best}, for {points}. The board shows it."), theme.text)
        }
        None => ("We found no word either.".to_owned(), theme.text),
    };
    [wrap(&got, width, theme.strong), wrap(&best, width, style)].concat()
}
