//! Asks who is playing, and by which rules.

use super::ending::rule_field;
use crate::app::features::WordCommand;
use crate::app::widgets::{Button, Choice, Field, Form, Questions, TextField, fields};
use crate::app::{Command, Context, Destination};
use crate::core::game::{ChallengeRule, ClockRule, EndingRule, Game, HouseRules, Players};
use crate::core::{Algorithm, Layout, Rules};
use crate::formats::printable::counted;

#[derive(Debug)]
struct NewGameForm {
    players: TextField,
    clock: Choice<ClockKind>,
    turn_minutes: Choice<u16>,
    player_minutes: Choice<u16>,
    ending: Choice<EndingRule>,
    challenge: Choice<ChallengeRule>,
    shows_marks: Choice<bool>,
    algorithm: Choice<&'static Algorithm>,
    layout: Choice<Layout>,
    leave: Button,
    in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClockKind {
    None,
    EachTurn,
    EachPlayer,
}

pub(super) fn form(context: Context) -> Form {
    let (game, rules) = (context.activity.game(), &context.preview.rules);
    let house = game.map(|game| game.house()).unwrap_or_default();
    let names = match game.filter(|game| game.players().len() > 1) {
        Some(game) => game.typed_names(),
        None => "Player 1, Player 2".to_owned(),
    };
    let marks = |&shown: &bool| if shown { "shown" } else { "hidden, for challenges" };
    let mut layouts = Layout::built_in().to_vec();
    layouts.extend(Some(rules.layout.clone()).filter(|it| !layouts.contains(it)));
    let (clock, turn_minutes, player_minutes) = match house.clock {
        ClockRule::None => (ClockKind::None, 2, 25),
        ClockRule::EachTurn(minutes) => (ClockKind::EachTurn, minutes, 25),
        ClockRule::EachPlayer(minutes) => (ClockKind::EachPlayer, 2, minutes),
    };
    let clocks = [ClockKind::None, ClockKind::EachTurn, ClockKind::EachPlayer];
    let clock_name = |&kind: &ClockKind| {
        ["none", "a gentle timer for each turn", "a total for each player"][kind as usize]
    };
    let questions = NewGameForm {
        players: TextField::new("Players", "", &names),
        clock: Choice::new("Clock", clock, clocks, clock_name),
        turn_minutes: Choice::new("Minutes", turn_minutes, [1, 2, 3, 5, 10], u16::to_string),
        player_minutes: Choice::new(
            "Minutes",
            player_minutes,
            [1, 3, 5, 10, 15, 20, 25, 30, 45, 60],
            u16::to_string,
        ),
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
        leave: Button("Back to free scoring", Destination::FreeScoring.into()),
        in_game: game.is_some(),
    };
    let intro = format!(
        "One to four names with commas between, in playing order. {} tiles.",
        rules.tiles.name()
    );
    Form::new("New game", intro, questions)
}

impl Questions for NewGameForm {
    fields!(self:
        players,
        clock,
        turn_minutes if self.clock.value() == ClockKind::EachTurn,
        player_minutes if self.clock.value() == ClockKind::EachPlayer,
        ending,
        challenge,
        shows_marks,
        algorithm,
        layout,
        leave if self.in_game
    );

    fn submit(&mut self, context: Context) -> Option<Command> {
        let names = Some(self.players.text())
            .filter(|it| !it.is_empty())
            .unwrap_or(&self.players.placeholder);
        let players = self.players.checked(Players::typed(names))?;
        let clock = match self.clock.value() {
            ClockKind::None => ClockRule::None,
            ClockKind::EachTurn => ClockRule::EachTurn(self.turn_minutes.value()),
            ClockKind::EachPlayer => ClockRule::EachPlayer(self.player_minutes.value()),
        };
        let house =
            HouseRules { clock, ending: self.ending.value(), challenge: self.challenge.value() };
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
