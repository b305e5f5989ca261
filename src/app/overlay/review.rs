//! The keys of the review. The turn that it is on is the one that the activity shows.

use super::{Dialog, Outcome, PageKind};
use crate::app::activity::{DraftChange, GameChange};
use crate::app::features::ReviewCommand;
use crate::app::input::Gesture;
use crate::app::{Command, Context};

pub(super) fn handle(gesture: &Gesture, context: Context) -> Outcome {
    let (Some(game), Some(index)) = (context.activity.game(), context.activity.past_turn()) else {
        return Outcome::Close;
    };
    let (moves, ranking) = (game.reviewed_rows(), context.best_plays.ranking());
    let go_to = |row: Option<&usize>| {
        Outcome::StayAndRun(row.map_or(Command::NOTHING, |&row| GameChange::Browse(row).into()))
    };
    let (place, review) =
        (moves.iter().position(|&row| row == index).unwrap_or(0), context.reviewer.review());
    match *gesture {
        Gesture::Cancel => Outcome::Run(DraftChange::Escape.into()),
        Gesture::Move(by) => go_to(moves.get(place.saturating_add_signed(by)).or(moves.last())),
        Gesture::Click(row) => go_to(moves.get(row)),
        Gesture::NextMiss => {
            let misses = review.map(|it| it.misses(ranking)).unwrap_or_default();
            let next = context.reviewer.misses_seen() % misses.len().max(1);
            Outcome::StayAndRun(match misses.get(next) {
                Some(&row) => Command::from(GameChange::Browse(row)).then(ReviewCommand::CountMiss),
                None => Command::say("No points are known to have been missed."),
            })
        }
        Gesture::Cycle(by) => {
            let listed = context.best_plays.plays().map_or(0, <[_]>::len);
            let nth = context
                .reviewer
                .previewed()
                .saturating_add_signed(by)
                .min(listed.saturating_sub(1));
            Outcome::StayAndRun(ReviewCommand::Preview(nth).into())
        }
        Gesture::Help => Outcome::Run(Dialog::Page(PageKind::ReviewHelp).into()),
        Gesture::Rank => Outcome::StayAndRun(Command::ToggleRanking),
        Gesture::View => Outcome::StayAndRun(ReviewCommand::ToggleAnswers.into()),
        Gesture::Annotate => {
            Outcome::Run(Dialog::Annotation { row: Some(index), in_review: true }.into())
        }
        Gesture::Accept if review.and_then(|it| it.turn(index)?.options()).is_some() => {
            Outcome::Run(Command::from(GameChange::Try(index)).then(ReviewCommand::BeginTry(index)))
        }
        Gesture::Accept => {
            Outcome::StayAndRun(Command::say("That needs the whole rack. # adds it."))
        }
        Gesture::Other => Outcome::Pass,
        _ => Outcome::Stay,
    }
}
