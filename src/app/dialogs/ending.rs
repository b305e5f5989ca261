//! Asks for the tiles that each player was left with.

use crate::app::key::UNDO;
use crate::app::screens::{GameChange, MAX_TYPED_POINTS};
use crate::app::widgets::{Choice, Field, Form, Questions, TextField};
use crate::app::{Command, Context, PageKind, Request, sentence};
use crate::core::Rack;
use crate::core::game::{EndingRule, Game, Leftovers};

#[derive(Debug)]
struct EndingForm {
    /// One for each player who is still at the table.
    racks: Vec<TextField>,
    rule: Choice<EndingRule>,
    /// The user has been asked whether nobody really has any tiles to count.
    was_asked: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("no tiles are given. Enter again ends the game without counting any")]
struct NoLeftovers;

#[derive(Debug, thiserror::Error)]
#[error("give the tiles, or their points as one number, up to a million")]
struct BadPoints;

pub(super) fn form(game: &Game) -> Form {
    let field = |seat| {
        let likely = match game.likely_leftovers(seat) {
            Leftovers::Tiles(rack) => rack.to_typed(&game.rules().tiles),
            Leftovers::Points(0) => "?".to_owned(),
            Leftovers::Points(points) => points.to_string(),
        };
        TextField::new(game.name(seat), &likely, "tiles or points left, if any")
    };
    let intro = "Type the tiles that each player has left, ? for a blank, or only their points. Leave it empty for whoever went out.";
    let racks = game.playing().iter().copied().map(field).collect();
    let questions = EndingForm { racks, rule: rule_field(game.house().ending), was_asked: false };
    let mut form = Form::new("End the game", intro, questions);
    form.stops_the_clock = true;
    form
}

pub(super) fn rule_field(rule: EndingRule) -> Choice<EndingRule> {
    Choice::new("Ending", rule, EndingRule::ALL, |rule| rule.name())
}

impl Questions for EndingForm {
    fn fields(&self) -> Vec<&dyn Field> {
        self.racks.iter().map(|it| it as _).chain([&self.rule as _]).collect()
    }

    fn fields_mut(&mut self) -> Vec<&mut dyn Field> {
        self.racks.iter_mut().map(|it| it as _).chain([&mut self.rule as _]).collect()
    }

    fn remark(&self) -> Option<String> {
        let said = match self.rule.value() {
            EndingRule::Home => {
                "Each player loses their leftover points, and whoever went out gains them all."
            }
            EndingRule::Tournament => {
                "Whoever went out gains twice the leftover points of the others."
            }
        };
        (self.racks.len() > 1).then(|| said.to_owned())
    }

    fn submit(&mut self, context: Context) -> Option<Command> {
        let game = context.shown.game?;
        let rack = |field: &mut TextField| {
            if !field.text().contains(|c: char| c.is_ascii_digit()) {
                return field
                    .checked(Rack::typed(field.text(), &game.rules().tiles))
                    .map(Leftovers::Tiles);
            }
            // People write leftovers on paper as what they take away.
            let points = field
                .text()
                .trim_start_matches('-')
                .parse()
                .ok()
                .filter(|&it| it <= MAX_TYPED_POINTS);
            field.checked(points.ok_or(BadPoints)).map(Leftovers::Points)
        };
        let mut racks: Vec<Leftovers> = self.racks.iter_mut().map(rack).collect::<Option<_>>()?;
        // People write 0 for whoever went out. It means a blank only if someone else did.
        if !racks.iter().any(Leftovers::is_empty) {
            for zero in racks.iter_mut().filter(|it| **it == Leftovers::Points(0)) {
                *zero = Leftovers::Tiles(Rack::default());
            }
        }
        if racks.len() > 1
            && racks.iter().all(Leftovers::is_empty)
            && !std::mem::replace(&mut self.was_asked, true)
        {
            return self.racks.last_mut()?.checked(Err(NoLeftovers));
        }
        let first_empty = racks.iter().position(Leftovers::is_empty).unwrap_or(0);
        let ended = self.racks[first_empty].checked(game.ended_with(&racks, self.rule.value()))?;
        let tiles: Option<Vec<Rack>> = racks.iter().map(|it| it.tiles().cloned()).collect();
        let doubt = tiles
            .and_then(|tiles| game.leftovers_mismatch(&tiles))
            .map(|doubt| Command::warn(format!("{} {UNDO} undoes the ending.", sentence(doubt))));
        let end = Command::from(GameChange::Replace("the ending", ended.into()));
        Some(end.then(Request::Page(PageKind::Result)).then(doubt.unwrap_or(Command::NOTHING)))
    }
}
