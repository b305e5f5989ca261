//! Asks for overtime, an adjustment, or a corrected challenge bonus.

use crate::app::screens::{GameChange, MAX_TYPED_POINTS};
use crate::app::widgets::{Choice, Field, Form, Questions, TextField, fields};
use crate::app::{Command, Context};
use crate::core::game::{Award, Game, Seat};

#[derive(Debug, thiserror::Error)]
#[error("give the points as a whole number, up to a million")]
struct BadPoints;

#[derive(Debug)]
struct AwardForm {
    player: Choice<Seat>,
    points: TextField,
    reason: TextField,
    kind: Award,
    replacing: Option<usize>,
}

pub(super) fn form(game: &Game, kind: Award, replacing: Option<usize>) -> Form {
    let (title, intro, label, points, reason) = match &kind {
        Award::Overtime(points) => (
            "Overtime",
            "The usual penalty is 10 points for each extra minute, or part of one.",
            "Points lost",
            points,
            None,
        ),
        Award::ChallengeBonus(points) => {
            ("Challenge bonus", "For the player whose word stood.", "Points", points, None)
        }
        Award::Handicap(points) => (
            "Handicap",
            "The player starts this far ahead. It counts for the result, but not for averages or best games.",
            "Points",
            points,
            None,
        ),
        Award::Adjustment { points, reason } => (
            "Adjust a score",
            "A negative number takes points away.",
            "Points",
            points,
            Some(reason),
        ),
    };
    let row = replacing.map_or(game.rows().last(), |index| game.rows().get(index));
    let seat = row.map_or(game.to_move(), |row| row.turn.seat);
    let questions = AwardForm {
        player: Choice::new("Player", seat, game.seats(), |&seat| game.name(seat)),
        points: TextField::new(
            label,
            &replacing.map(|_| points.to_string()).unwrap_or_default(),
            "",
        ),
        reason: TextField::new("Reason", reason.map_or("", String::as_str), ""),
        kind,
        replacing,
    };
    Form::new(title, intro, questions)
}

impl Questions for AwardForm {
    fields!(self: player, points, reason if matches!(self.kind, Award::Adjustment { .. }));

    fn submit(&mut self, context: Context) -> Option<Command> {
        let seat = self.player.value();
        let typed = self
            .points
            .text()
            .parse()
            .ok()
            .filter(|it| (-MAX_TYPED_POINTS..=MAX_TYPED_POINTS).contains(it));
        let mut points = || self.points.checked(typed.ok_or(BadPoints));
        let mut replacing = self.replacing;
        let award = match self.kind {
            Award::Handicap(_) => {
                // A second handicap takes the place of the first.
                replacing = replacing.or(context.shown.game?.handicap_row(seat));
                self.points.checked(Award::typed_handicap(self.points.text()))?
            }
            Award::Adjustment { .. } => {
                Award::Adjustment { points: points()?, reason: self.reason.text().to_owned() }
            }
            Award::Overtime(_) => Award::Overtime(points()?),
            Award::ChallengeBonus(_) => Award::ChallengeBonus(points()?),
        };
        Some(GameChange::Award(seat, award, replacing).into())
    }
}
