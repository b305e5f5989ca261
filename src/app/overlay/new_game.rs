//! Asks who is playing, and by which rules.

use super::ending::rule_field;
use crate::app::features::WordCommand;
use crate::app::widgets::{Button, Choice, Field, Form, Questions, TextField};
use crate::app::{Command, Context, Destination};
use crate::core::game::{ChallengeRule, EndingRule, Game, HouseRules, Players};
use crate::core::{Algorithm, Layout, Rules};
use crate::formats::printable::counted;

#[derive(Debug)]
struct NewGameForm {
    players: TextField,
    ending: Choice<EndingRule>,
    challenge: Choice<ChallengeRule>,
    shows_marks: Choice<bool>,
    algorithm: Choice<&'static Algorithm>,
    layout: Choice<Layout>,
    leave: Option<Button>,
}

pub(super) fn form(context: Context) -> Form {
    let (game, rules) = (context.activity.game(), &context.preview.rules);
    let house = game.map(|game| game.house()).unwrap_or_default();
    let names = match game.filter(|game| game.players().len() > 1) {
        Some(game) => {
            Vec::from_iter(game.seats().map(|seat| game.name(seat).replace(',', ""))).join(", ")
        }
        None => "Player 1, Player 2".to_owned(),
    };
    let marks = |&shown: &bool| if shown { "shown" } else { "hidden, for challenges" };
    let mut layouts = Layout::built_in().to_vec();
    layouts.extend(Some(rules.layout.clone()).filter(|it| !layouts.contains(it)));
    let questions = NewGameForm {
        players: TextField::new("Players", "", &names),
        ending: rule_field(house.ending),
        challenge: Choice::new("Failed challenge", house.challenge, ChallengeRule::ALL, |it| {
            it.name()
        }),
        shows_marks: Choice::new("Word marks", context.words.shows_marks(), [true, false], marks),
        algorithm: Choice::new(
            "Scoring",
            Algorithm::scrabble(),
            context.algorithms.listed().to_vec(),
            |it| it.name(),
        ),
        layout: Choice::new("Board", context.activity.unedited_layout(), layouts, Layout::title),
        leave: game.map(|_| Button("Back to free scoring", Destination::FreeScoring.into())),
    };
    let intro = format!(
        "One to four names with commas between, in playing order. {} tiles.",
        rules.tiles.name()
    );
    Form::new("New game", intro, questions)
}

impl Questions for NewGameForm {
    fn fields(&self) -> Vec<&dyn Field> {
        let Self { players, ending, challenge, shows_marks, algorithm, layout, leave } = self;
        let fields: [&dyn Field; _] = [players, ending, challenge, shows_marks, algorithm, layout];
        fields.into_iter().chain(leave.iter().map(|it| it as _)).collect()
    }

    fn fields_mut(&mut self) -> Vec<&mut dyn Field> {
        let Self { players, ending, challenge, shows_marks, algorithm, layout, leave } = self;
        let fields: [&mut dyn Field; _] =
            [players, ending, challenge, shows_marks, algorithm, layout];
        fields.into_iter().chain(leave.iter_mut().map(|it| it as _)).collect()
    }

    fn submit(&mut self, context: Context) -> Option<Command> {
        let names = Some(self.players.text())
            .filter(|it| !it.is_empty())
            .unwrap_or(&self.players.placeholder);
        let players = self.players.checked(Players::typed(names))?;
        let house = HouseRules { ending: self.ending.value(), challenge: self.challenge.value() };
        let rules = Rules::new(
            context.preview.rules.tiles.clone(),
            self.layout.value(),
            self.algorithm.value(),
        );
        let game = Game::new(players, rules, house);
        Some(
            Command::say(format!("A new game for {}.", counted(game.players().len(), "player")))
                .then(Destination::NewGame(game.into()))
                .then(WordCommand::ShowMarks(self.shows_marks.value())),
        )
    }
}
