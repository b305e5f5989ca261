//! Asks what kind of game to start, who is playing, and by which rules.

use super::ending::rule_field;
use crate::app::features::{Errand, WordCommand, begin_dealt, person_in};
use crate::app::key::USUAL_RULES;
use crate::app::widgets::{Button, Choice, Field, Form, Questions, TextField, fields};
use crate::app::{Command, Context, Destination, Kind, unusual_rules};
use crate::core::game::{
    ChallengeRule, ClockRule, Contest, EndingRule, Game, HouseRules, Level, Players, Racks,
};
use crate::core::{Algorithm, Layout, Rules, TileSet};
use crate::formats::printable::counted;

const REAL_TILES: &[Kind] = &[Kind::Table, Kind::NoBoard];
const TIMED: &[Kind] = &[Kind::Table, Kind::NoBoard, Kind::Computer, Kind::EachOther];

#[derive(Debug)]
struct NewGameForm {
    kind: Choice<Kind>,
    players: TextField,
    seats: TextField,
    racks: Choice<Racks>,
    helped: TextField,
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
    /// With none, the tiles bring their own board.
    layout: Choice<Option<Layout>>,
    handicaps: TextField,
    more: Button,
    leave: Button,
    in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClockKind {
    None,
    EachTurn,
    EachPlayer,
}

pub(super) fn form(context: Context, kind: Option<Kind>) -> Form {
    let (game, rules) = (context.shown.game, context.shown.rules);
    let house = game.map(|game| game.house()).unwrap_or_default();
    let playing = match context.shown.mode().kind {
        Kind::Free => Kind::Table,
        Kind::Puzzle => Kind::Par,
        kind @ (Kind::Table | Kind::NoBoard | Kind::Computer | Kind::EachOther | Kind::Par) => kind,
    };
    let level = game
        .and_then(|game| game.levels().find(|level| Level::OPPONENTS.contains(level)))
        .unwrap_or(Level::Casual);
    let racks = if playing == Kind::EachOther
        && game.and_then(|game| game.contest()) == Some(Contest::OPEN)
    {
        Racks::Open
    } else {
        Racks::Hidden
    };
    let kinds =
        [Kind::Table, Kind::Computer, Kind::Par, Kind::Puzzle, Kind::EachOther, Kind::NoBoard];
    let kind_name = |kind: &Kind| match kind {
        Kind::Free | Kind::Table => "keep score on this board",
        Kind::Computer => "play the computer",
        Kind::EachOther => "play each other",
        Kind::NoBoard => "keep score with no board",
        Kind::Par => "play against par",
        Kind::Puzzle => "today's puzzle",
    };
    let people = game.map(|game| {
        Vec::from_iter(game.playing().iter().copied().filter(|&seat| game.is_person(seat)))
    });
    let names = match game.zip(people).filter(|(_, people)| people.len() > 1) {
        Some((game, people)) => game.typed_names(people.into_iter()),
        None => "Player 1, Player 2".to_owned(),
    };
    let seats = game
        .filter(|_| playing == Kind::EachOther)
        .map_or(names.clone(), |game| game.typed_seats());
    let racks_name = |racks: &Racks| match racks {
        Racks::Hidden => "hidden between turns",
        Racks::Open => "open",
    };
    let marks = |&shown: &bool| if shown { "shown" } else { "hidden, for challenges" };
    let own_layout = (rules.layout != rules.tiles.board()).then(|| rules.layout.clone());
    let layouts = [None].into_iter().chain(Layout::built_in().iter().cloned().map(Some));
    let layout_name =
        |it: &Option<Layout>| it.as_ref().map_or("the usual one".into(), Layout::title);
    let (clock, turn_minutes, player_minutes) = match house.clock {
        ClockRule::None => (ClockKind::None, 2, 25),
        ClockRule::EachTurn(minutes) => (ClockKind::EachTurn, minutes, 25),
        ClockRule::EachPlayer(minutes) => (ClockKind::EachPlayer, 2, minutes),
    };
    let clocks = [ClockKind::None, ClockKind::EachTurn, ClockKind::EachPlayer];
    let clock_name = |&kind: &ClockKind| {
        ["none", "a gentle timer for each turn", "a total for each player"][kind as usize]
    };
    let mut more = Button::new("More: clock, scoring, board…", None);
    // A choice that carries over from the last game must not be out of sight.
    more.was_pressed = house != HouseRules::default() || !context.words.shows_marks();
    let tiles = context.setup.tiles_for_a_new_game();
    let questions = NewGameForm {
        kind: Choice::new("Game", kind.unwrap_or(playing), kinds, kind_name),
        players: TextField::new("Players", "", &names),
        seats: TextField::new("Players", "", &seats),
        racks: Choice::new("Racks", racks, [Racks::Hidden, Racks::Open], racks_name),
        helped: TextField::new("Hints for", "", "everyone"),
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
            rules.algorithm(),
            context.algorithms.listed().to_vec(),
            |it| it.name(),
        ),
        layout: Choice::new("Board", own_layout, layouts, layout_name),
        handicaps: TextField::new("Handicap", "", "none, or a name and points: Cy 50"),
        more,
        leave: Button::new("Back to free scoring", Some(Destination::FreeScoring.into())),
        in_game: game.is_some(),
        tiles: Choice::new("Language", tiles, TileSet::built_in().to_vec(), |it| {
            it.name().to_owned()
        })
        .found_by_typing(TileSet::aliases),
    };
    Form::new("New game", "", questions).opening_on_first_choice()
}

impl NewGameForm {
    fn rules(&self) -> Rules {
        let tiles = self.tiles.value();
        let layout = self.layout.value().unwrap_or_else(|| tiles.board());
        Rules::new(tiles, layout, self.algorithm.value())
    }

    fn is(&self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.kind.value())
    }

    fn has_more(&self, kinds: &[Kind]) -> bool {
        self.more.was_pressed && self.is(kinds)
    }

    fn clock_is(&self, kind: ClockKind) -> bool {
        self.clock.value() == kind && self.is(TIMED)
    }

    /// The field that is at fault has the error, if there is no game.
    fn each_other(&mut self, context: Context, house: HouseRules) -> Option<Command> {
        let players = self.seats.checked(Players::typed_seats(self.seats.text_or_placeholder()))?;
        let players =
            self.helped.checked(players.with_help_for(self.helped.text_or_placeholder()))?;
        let game = match Game::dealt(
            players,
            self.rules(),
            house,
            Contest::Match(self.racks.value()),
            seed(context),
        ) {
            Ok(game) => {
                Ok(self.handicaps.checked(game.with_typed_handicaps(self.handicaps.text()))?)
            }
            Err(error) => Err(error),
        };
        Some(begin_dealt(context, game))
    }
}

impl Questions for NewGameForm {
    fields!(self:
            kind,
            players if self.is(REAL_TILES),
        seats if self.is(&[Kind::EachOther]),
            level if self.is(&[Kind::Computer]),
            name if self.is(&[Kind::Computer]),
            tiles if !self.is(&[Kind::Puzzle]),
            more if !self.more.was_pressed && !self.is(&[Kind::Puzzle]),
            racks if self.has_more(&[Kind::EachOther]),
        helped if self.has_more(&[Kind::EachOther]),
        clock if self.has_more(TIMED),
            turn_minutes if self.clock_is(ClockKind::EachTurn),
            player_minutes if self.clock_is(ClockKind::EachPlayer),
            ending if self.has_more(TIMED),
            challenge if self.has_more(REAL_TILES),
            shows_marks if self.has_more(REAL_TILES),
            algorithm if self.has_more(TIMED) || self.has_more(&[Kind::Par]),
            layout if self.has_more(&[Kind::Table, Kind::Computer, Kind::EachOther, Kind::Par]),
            handicaps if self.has_more(&[Kind::Table, Kind::NoBoard, Kind::EachOther]),
    leave if self.in_game
        );

    fn intro(&self) -> Option<String> {
        let about = match self.kind.value() {
            Kind::Table | Kind::NoBoard
                if let Ok(players) = Players::typed(self.players.text())
                    && !self.players.text().is_empty() =>
            {
                return Some(format!(
                    "{} so far. Put commas between the names, which go in playing order.",
                    counted(players.count(), "player")
                ));
            }
            Kind::Free | Kind::Table => {
                "Type the names, as in Ann, Bo. Or press → to play the computer, or ← for more, such as no board."
            }
            Kind::NoBoard => {
                "Type one to four names. For each turn, type its word and mark the premiums, or type a sum."
            }
            Kind::EachOther => {
                "Type two to four names, with commas between. To add the computer, type its level: Ann, Bo, casual."
            }
            Kind::Computer => match self.level.value() {
                Level::Beginner if !self.tiles.value().has_word_labels() => {
                    "You start. The beginner plays short words for few points. Some may be rare or rude."
                }
                Level::Casual if !self.tiles.value().has_word_labels() => {
                    "You start. The casual player plays fairly short words. Some may be rare or rude."
                }
                Level::Beginner => {
                    "You start. The beginner plays short, everyday words, and suits a child."
                }
                Level::Casual => {
                    "You start. The casual player keeps to everyday words, and suits a family."
                }
                Level::Club => {
                    "You start. The club player knows every word, and often misses the best."
                }
                Level::Expert | Level::Greedy => {
                    "You start. The expert plans its next rack, and works out the endgame."
                }
            },
            Kind::Par => {
                "Play each rack as well as you can. Then you see par, which is its best play. Can you match it?"
            }
            Kind::Puzzle => {
                "Everyone gets the same five racks today. Find the best play for each, with no undo or hints."
            }
        };
        Some(about.to_owned())
    }

    fn remark(&self) -> Option<String> {
        let unusual = unusual_rules(&self.rules()).filter(|_| !self.is(&[Kind::Puzzle]))?;
        Some(format!("This game will be {unusual}. {USUAL_RULES} goes back to the usual rules."))
    }

    fn reset(&mut self) {
        self.algorithm.choose(&Algorithm::scrabble());
        self.layout.choose(&None);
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
        let rules = self.rules();
        let name = self.name.text_or_placeholder();
        let (players, contest) = match self.kind.value() {
            Kind::Puzzle => return Some(Errand::TodaysPuzzle.into()),
            Kind::Computer => (Players::against(name, self.level.value()), Contest::OPEN),
            Kind::Par => (Players::against_par(name), Contest::Par),
            Kind::EachOther => return self.each_other(context, house),
            Kind::Free | Kind::Table | Kind::NoBoard => {
                let players = Players::typed(self.players.text_or_placeholder());
                let game = Game::new(self.players.checked(players)?, rules, house);
                let game =
                    self.handicaps.checked(game.with_typed_handicaps(self.handicaps.text()))?;
                let game = if self.is(&[Kind::NoBoard]) { game.without_a_board() } else { game };
                let said = format!("A new game for {}.", counted(game.players().len(), "player"));
                let marks = WordCommand::ShowMarks(self.shows_marks.value());
                return Some(
                    Command::say(said).then(Destination::NewGame(game.into())).then(marks),
                );
            }
        };

        Some(begin_dealt(context, Game::dealt(players, rules, house, contest, seed(context))))
    }
}

fn seed(context: Context) -> u64 {
    context.date.as_nanosecond() as u64
}
