//! Asks what kind of game to start, who is playing, and by which rules.

use super::ending::rule_field;
use crate::app::features::{WordCommand, begin_dealt, person_in};
use crate::app::widgets::{Button, Choice, Field, Form, Questions, TextField, fields};
use crate::app::{Command, Context, Destination};
use crate::core::game::{
    ChallengeRule, ClockRule, Contest, EndingRule, Game, HouseRules, Players, Seat,
};
use crate::core::strategy::Level;
use crate::core::{Algorithm, Layout, Rules, TileSet};
use crate::formats::printable::counted;

#[derive(Debug)]
struct NewGameForm {
    kind: Choice<GameKind>,
    players: TextField,
    level: Choice<Level>,
    name: TextField,
    clock: Choice<ClockKind>,
    turn_minutes: Choice<u16>,
    player_minutes: Choice<u16>,
    ending: Choice<EndingRule>,
    challenge: Choice<ChallengeRule>,
    shows_marks: Choice<bool>,
    tiles: Choice<TileSet>,
    algorithm: Choice<&'static Algorithm>,
    layout: Choice<Layout>,
    leave: Button,
    in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Table,
    Computer,
    Par,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClockKind {
    None,
    EachTurn,
    EachPlayer,
}

pub(super) fn form(context: Context, kind: Option<GameKind>) -> Form {
    let (game, rules) = (context.activity.game(), &context.preview.rules);
    let house = game.map(|game| game.house()).unwrap_or_default();
    let (playing, level) = match game.and_then(|game| game.contest()) {
        Some(Contest::Computer(_, level)) => (GameKind::Computer, level),
        Some(Contest::Par | Contest::Puzzle(_)) => (GameKind::Par, Level::Casual),
        _ => (GameKind::Table, Level::Casual),
    };
    let kinds = [GameKind::Table, GameKind::Computer, GameKind::Par, GameKind::Puzzle];
    let kind_name = |&kind: &GameKind| {
        ["keep score at a table", "play the computer", "play against par", "today's puzzle"]
            [kind as usize]
    };
    let names = match game.filter(|game| game.players().len() > 1 && game.deal().is_none()) {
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
        kind: Choice::new("Game", kind.unwrap_or(playing), kinds, kind_name),
        players: TextField::new("Players", "", &names),
        level: Choice::new("Level", level, Level::OPPONENTS, |it| it.name()),
        name: TextField::new("Your name", "", person_in(context)),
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
        tiles: Choice::new("Language", rules.tiles.clone(), TileSet::built_in().to_vec(), |it| {
            it.name().to_owned()
        })
        .found_by_typing(),
    };
    Form::new("New game", "", questions).opening_on_first_choice()
}

impl NewGameForm {
    fn is(&self, kinds: &[GameKind]) -> bool {
        kinds.contains(&self.kind.value())
    }

    fn clock_is(&self, kind: ClockKind) -> bool {
        self.clock.value() == kind && self.is(&[GameKind::Table, GameKind::Computer])
    }
}

impl Questions for NewGameForm {
    fields!(self:
        kind,
        players if self.is(&[GameKind::Table]),
        level if self.is(&[GameKind::Computer]),
        name if self.is(&[GameKind::Computer]),
        tiles if !self.is(&[GameKind::Puzzle]),
        clock if self.is(&[GameKind::Table, GameKind::Computer]),
        turn_minutes if self.clock_is(ClockKind::EachTurn),
        player_minutes if self.clock_is(ClockKind::EachPlayer),
        ending if self.is(&[GameKind::Table, GameKind::Computer]),
        challenge if self.is(&[GameKind::Table]),
        shows_marks if self.is(&[GameKind::Table]),
        algorithm if !self.is(&[GameKind::Puzzle]),
        layout if !self.is(&[GameKind::Puzzle]),
        leave if self.in_game
    );

    fn intro(&self) -> Option<String> {
        let about = match self.kind.value() {
            GameKind::Table
                if let Ok(players) = Players::typed(self.players.text())
                    && !self.players.text().is_empty() =>
            {
                return Some(format!(
                    "{} so far. Put commas between the names, which go in playing order.",
                    counted(players.count(), "player")
                ));
            }
            GameKind::Table => {
                "Type one to four names with commas between, in playing order, or press → to play alone."
            }
            GameKind::Computer => match self.level.value() {
                Level::Beginner => {
                    "You start. The beginner plays short, everyday words, and suits a child."
                }
                Level::Casual => {
                    "You start. The casual player keeps to everyday words, and suits a family."
                }
                Level::Club => {
                    "You start. The club player knows every word, and often misses the best."
                }
                _ => "You start. The expert plans its next rack, and works out the endgame.",
            },
            GameKind::Par => {
                "You play each rack, and then the top play is laid. How near to it can you get?"
            }
            GameKind::Puzzle => {
                "Five turns against par, the same for everyone today, with no undo or hints."
            }
        };
        Some(about.to_owned())
    }

    fn submit(&mut self, context: Context) -> Option<Command> {
        let clock = if self.clock_is(ClockKind::EachTurn) {
            ClockRule::EachTurn(self.turn_minutes.value())
        } else if self.clock_is(ClockKind::EachPlayer) {
            ClockRule::EachPlayer(self.player_minutes.value())
        } else {
            ClockRule::None
        };
        let house =
            HouseRules { clock, ending: self.ending.value(), challenge: self.challenge.value() };
        let rules = Rules::new(self.tiles.value(), self.layout.value(), self.algorithm.value());
        let contest = match self.kind.value() {
            GameKind::Puzzle => return Some(Command::TodaysPuzzle),
            GameKind::Computer => Contest::Computer(Seat(1), self.level.value()),
            GameKind::Par => Contest::Par,
            GameKind::Table => {
                let players = Players::typed(self.players.text_or_placeholder());
                let game = Game::new(self.players.checked(players)?, rules, house);
                let said = format!("A new game for {}.", counted(game.players().len(), "player"));
                let marks = WordCommand::ShowMarks(self.shows_marks.value());
                return Some(
                    Command::say(said).then(Destination::NewGame(game.into())).then(marks),
                );
            }
        };
        let (players, seed) =
            (contest.players(self.name.text_or_placeholder()), context.date.as_nanosecond());
        Some(begin_dealt(context, Game::dealt(players, rules, house, contest, seed as u64)))
    }
}
