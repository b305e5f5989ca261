//! What this project's benchmarks need from the private modules. It can change in any release.

mod coach;
mod placement;
mod stopping;

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, iter};

pub use coach::{Coach, Played, Sample};
pub use placement::Choice;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
pub use stopping::{HardInputs, SlowWork};

use crate::app::features::{AlgorithmCommand, LoadedWords};
use crate::app::key::Key;
use crate::app::{App, Effect, Message, StoreWork, update};
use crate::core::analysis::Ranking;
use crate::core::analysis::training;
use crate::core::finder::{Finder, Found};
use crate::core::game::{Contest, Game, HouseRules, Level, Move, Origin, Players};
use crate::core::notation::read_position;
use crate::core::review::Review;
use crate::core::strategy::PlayerView;
use crate::core::{Algorithm, Board, Cancel, RACK_SIZE, Rack, Rules, Tile, Vocabulary, WordList};
use crate::formats::{gcg, saved_game};
use crate::ui::{Theme, view};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The full-screen program, drawing into nothing.
pub struct Headless {
    app: App,
    theme: Theme,
    terminal: Terminal<CrosstermBackend<io::Sink>>,
}

impl Headless {
    pub fn new(width: u16, height: u16) -> Fallible<Self> {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, width, height)) };
        let terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), options)?;
        Ok(Self {
            app: App::new(Rules::default(), String::new(), Default::default()),
            theme: Theme::new(termprofile::TermProfile::TrueColor),
            terminal,
        })
    }

    /// Fills the picker with this many algorithms, and picks the last.
    pub fn add_algorithms(&mut self, count: usize) -> Fallible<()> {
        let file = |number| {
            Ok((format!("{number}.toml").into(), Algorithm::from_toml(&sample_algorithm(number))?))
        };
        let files = (0..count).map(file).collect::<Fallible<_>>()?;
        self.send(Message::Run(AlgorithmCommand::List(files).into()));
        [Key::Up; 2].into_iter().for_each(|key| self.send(Message::Key(key)));
        Ok(())
    }

    /// One key, then one frame. `\r` is Enter and `\x08` Backspace.
    pub fn press(&mut self, key: char) -> Fallible<()> {
        self.send(Message::Key(match key {
            '\r' => Key::Enter,
            '\x08' => Key::Backspace,
            '↑' => Key::Up,
            '↓' => Key::Down,
            _ => Key::Char(key),
        }));
        self.terminal.draw(|frame| drop(view(&self.app, &self.theme, frame)))?;
        Ok(())
    }

    fn send(&mut self, message: Message) {
        for effect in update(&mut self.app, message) {
            match effect {
                Effect::Store(StoreWork::Save(id, saved)) => {
                    self.send(Message::Saved(id, saved.game, Ok(())))
                }
                Effect::LoadWords(_, tiles, reply) => {
                    let list = Some(Arc::new(WordList::built_in(&tiles)));
                    reply.send(Ok(LoadedWords { list, ..LoadedWords::default() }));
                    self.send(Message::Answered);
                }
                Effect::Think(worker) => {
                    worker.run(&|| ());
                    self.send(Message::Answered);
                }
                _ => {}
            }
        }
    }
}

/// The file of an algorithm with a rule of every kind.
pub fn sample_algorithm(number: usize) -> String {
    format!(
        "name = 'Own {number}'\nvowel = -1\npositions = [{{ at = 0, times = 3 }}]\n\
         lengths = [{{ from = 8, plus = {number} }}]\n[letters]\nQ = 20\nY = 3\n"
    )
}

/// The play finder, with the standard rules and the built-in list.
pub struct Engine(Rules, WordList);

pub struct Position(Board, Rack);

impl Position {
    pub fn blanks(&self) -> usize {
        self.1.count(Tile::BLANK)
    }
}

impl Default for Engine {
    fn default() -> Self {
        let rules = Rules::default();
        let list = WordList::wordnik(&rules.tiles);
        Self(rules, list)
    }
}

impl Engine {
    pub fn position(&self, rows: &str, rack: &str) -> Fallible<Position> {
        Ok(Position(read_position(rows, &self.0.tiles)?, Rack::typed(rack, &self.0.tiles)?))
    }

    /// Lists every play, and gives how many there are.
    pub fn every_play(&self, Position(board, rack): &Position) -> usize {
        let mut plays: Vec<Found> = Vec::new();
        Finder::new(&self.0, &self.1.graph, board, rack).each_play(|found| plays.push(found));
        std::hint::black_box(plays).len()
    }

    pub fn best(&self, Position(board, rack): &Position, count: usize) -> usize {
        std::hint::black_box(Finder::new(&self.0, &self.1.graph, board, rack).best(count)).len()
    }

    /// Plays the expert against itself from this bag. Gives the time of its slowest move, and the
    /// times that a review of the game takes to open and to finish.
    pub fn time_expert_game(&self, bag: u64) -> Fallible<[Duration; 3]> {
        let (players, allowed) = (Players::typed("a,b")?, Vocabulary::default());
        let mut game =
            Game::dealt(players, self.0.clone(), HouseRules::default(), Contest::OPEN, bag)?;
        let mut slowest = Duration::ZERO;
        while !game.is_over() {
            let start = Instant::now();
            let chosen = Level::Expert.choose(&PlayerView::of(&game), &self.1, allowed);
            slowest = slowest.max(start.elapsed());
            game.play(chosen)?;
        }
        let (start, cancel) = (Instant::now(), Cancel::default());
        let mut review = Review::at_a_glance(&game, &self.1, allowed, &cancel, |_| {})?;
        let opening = start.elapsed();
        review.look_ahead(&self.1, (Ranking::Value, 0), &cancel, |_, _| {})?;
        Ok([slowest, opening, start.elapsed()])
    }

    /// Hands `time` the expert's work at each turn of a game under this algorithm file, with two
    /// tiles of its rack made blanks.
    pub fn each_move_with_blanks(
        &self,
        (algorithm, bag): (&str, u64),
        mut time: impl FnMut(&dyn Fn()),
    ) -> Fallible<()> {
        let rules = self.0.clone().with_algorithm(Algorithm::from_toml(algorithm)?);
        let (players, allowed) = (Players::typed("a,b")?, Vocabulary::default());
        let mut game = Game::dealt(players, rules, HouseRules::default(), Contest::OPEN, bag)?;
        while !game.is_over() {
            let mut view = PlayerView::of(&game);
            let chosen = Level::Expert.choose(&view, &self.1, allowed);
            let letters = view.position.rack.tiles().iter().filter(|tile| !tile.is_blank());
            view.position.rack =
                letters.copied().take(RACK_SIZE - 2).chain([Tile::BLANK; 2]).collect();
            time(&|| drop(Level::Expert.choose(&view, &self.1, allowed)));
            game.play(chosen)?;
        }
        Ok(())
    }

    /// A record as the saved game of a finished evening at the table.
    pub fn as_save(record: &str) -> Fallible<Vec<u8>> {
        let read =
            gcg::read(record, &Default::default()).map_err(|faults| faults[0].to_string())?;
        let mut game = read.game.ended(&[Rack::default(), Rack::default()], Default::default())?;
        game.origin = Origin::Table;
        Ok(saved_game::write(&game.into())?)
    }

    /// Two players always make the top-scoring play. `pick` chooses a tile of the bag by its
    /// index. Gives each position that had a full rack, and the game as GCG.
    pub fn self_play(
        &self,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Fallible<(Vec<Position>, String)> {
        let mut game = Game::new(Players::typed("a,b")?, self.0.clone(), HouseRules::default());
        let mut bag: Vec<Tile> = game
            .unseen(game.board())
            .into_iter()
            .flatten()
            .flat_map(|(tile, count)| iter::repeat_n(tile, count))
            .collect();
        let (mut racks, mut positions) = ([Vec::new(), Vec::new()], Vec::new());
        loop {
            let (seat, board) = (game.to_move(), game.board().clone());
            let held = &mut racks[seat.0];
            while held.len() < RACK_SIZE && !bag.is_empty() {
                held.push(bag.swap_remove(pick(bag.len())));
            }
            let rack: Rack = held.iter().copied().collect();
            let best = Finder::new(&self.0, &self.1.graph, &board, &rack).best(1);
            let Some(play) = best.first().filter(|_| rack.len() == RACK_SIZE).map(Found::play)
            else {
                return Ok((positions, gcg::write(&game)));
            };
            for laid in play.fit(&board, &self.0.tiles)?.rack().tiles() {
                held.iter().position(|tile| tile == laid).map(|index| held.swap_remove(index));
            }
            game.play(Move::Play(play))?;
            positions.push(Position(board, rack));
        }
    }
}

/// The text of assets/leaves.txt, learned from rounds of this many games.
pub fn train_leaves(rounds: u64, games: usize) -> String {
    training::leaves(rounds, games)
}

/// The text of assets/chances.txt, learned from this many games.
pub fn train_chances(games: usize) -> String {
    training::chances(games)
}
