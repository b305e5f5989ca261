//! The first page of a child's review: their best word, and one or two that they could have made.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::review::{Judgement, Review, TurnReview};
use crate::formats::printable::counted;
use crate::ui::text::wrap;
use crate::ui::theme::Theme;

const WORDS_SUGGESTED: usize = 2;

pub(super) fn lines(game: &Game, review: &Review, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let own = || review.turns.iter().filter(|turn| !turn.is_hinted);
    let best = game.people().next().and_then(|seat| game.statistics(seat).best).map(|row| {
        format!(
            "Your best word was {}, for {}.",
            game.describe(row),
            counted(row.points(), "point")
        )
    });
    let is_top =
        |turn: &&TurnReview| turn.points > 0 && turn.judgement(Ranking::Score) == Judgement::Best;
    let found = Some(own().filter(is_top).count())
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
            None => format!("When you did not play, you could have made {word}, for {points}."),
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
