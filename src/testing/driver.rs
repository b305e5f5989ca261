//! Runs the model without a terminal or a disk, answering its effects at once or when told.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use termprofile::TermProfile;

use super::list_of;

use crate::app::features::{
    AlgorithmCommand, AlgorithmSave, FolderGame, GameId, GameOutline, ListedGame, LoadedWords,
    OpenedFile, RecentGame, Supply, WordSource,
};
use crate::app::key::Key;
use crate::app::screens::{PracticeMaterial, PracticeNote};
use crate::app::{App, Command, Effect, FileWrite, Message, Reply, StoreWork, update};
use crate::core::game::{Game, standings};
use crate::core::practice::{PastGame, PositionId, Pupil};
use crate::core::{Algorithm, Rules, TileSet, WordList};
use crate::formats::saved_game::SavedGame;
use crate::formats::{SystemList, cgp};
use crate::ui::{Drawn, Theme, status, view};

pub(crate) static WORDNIK: LazyLock<Arc<WordList>> =
    LazyLock::new(|| Arc::new(WordList::wordnik(&TileSet::english())));
pub(crate) static BUILT_IN: LazyLock<Arc<WordList>> =
    LazyLock::new(|| Arc::new(WordList::built_in(&TileSet::english())));

pub(crate) struct Driver {
    pub app: App,
    pub written: Vec<FileWrite>,
    /// Each saved game by its name, and whether it is open.
    pub store: BTreeMap<String, (Arc<Game>, bool)>,
    /// Slow work waits in `tasks` until `finish` is called.
    pub holds_tasks: bool,
    pub tasks: Vec<Effect>,
    /// Saves get no answer.
    pub disk_hangs: bool,
    pub unconfirmed: Vec<Reply<()>>,
    /// The text of any word list that is loaded from a file.
    pub list_file: String,
    /// The folder of algorithms, which the model sees at each `scan`.
    pub algorithm_files: BTreeMap<PathBuf, String>,
    pub today: jiff::civil::Date,
    pub solved: BTreeSet<PositionId>,
    pub bells: usize,
    pub pupil: Pupil,
}

impl Driver {
    pub(crate) fn new() -> Self {
        Self::with(Rules::default())
    }

    pub(crate) fn with(rules: Rules) -> Self {
        let mut driver = Self {
            app: App::new(rules, "test".into(), Default::default()),
            written: Vec::new(),
            store: BTreeMap::new(),
            holds_tasks: false,
            tasks: Vec::new(),
            disk_hangs: false,
            unconfirmed: Vec::new(),
            algorithm_files: BTreeMap::new(),
            list_file: "ab\tweg\nda\n".to_owned(),
            today: jiff::civil::date(2027, 2, 28),
            solved: BTreeSet::new(),
            bells: 0,
            pupil: Pupil::default(),
        };
        driver.run(Command::NOTHING);
        driver
    }

    /// A new driver after these keys.
    pub(crate) fn after(keys: &str) -> Self {
        let mut driver = Self::new();
        driver.keys(keys);
        driver
    }

    /// Types the text, in which a line break is Enter and `<Tab>` or `<^z>` is that key.
    pub(crate) fn keys(&mut self, mut keys: &str) -> &mut Self {
        while let Some(c) = keys.chars().next() {
            let (key, rest) = match (c, keys[c.len_utf8()..].split_once('>')) {
                ('<', Some((name, rest))) => (named(name), rest),
                _ => (if c == '\n' { Key::Enter } else { Key::Char(c) }, &keys[c.len_utf8()..]),
            };
            self.send(Message::Key(key));
            keys = rest;
        }
        self
    }

    pub(crate) fn run(&mut self, command: impl Into<Command>) -> &mut Self {
        self.send(Message::Run(command.into()));
        self
    }

    pub(crate) fn send(&mut self, message: Message) {
        use StoreWork::*;
        for effect in update(&mut self.app, message) {
            match effect {
                Effect::Store(Save(id, SavedGame { game, .. })) if !self.disk_hangs => {
                    self.store.insert(id.0.clone(), (game.clone(), true));
                    self.send(Message::Saved(id, game, Ok(())));
                }
                Effect::Store(Confirm(reply)) if !self.disk_hangs => {
                    reply.send(());
                    self.send(Message::Answered);
                }
                Effect::Store(Close(GameId(id))) => {
                    _ = self.store.entry(id).and_modify(|it| it.1 = false)
                }
                Effect::Store(Delete(GameId(id))) => _ = self.store.remove(&id),
                Effect::Store(NotePractice(PracticeNote::Solved(id))) => _ = self.solved.insert(id),
                Effect::Store(NotePractice(PracticeNote::Pupil(pupil))) => self.pupil = pupil,
                Effect::Think(_)
                | Effect::LoadLexicon(..)
                | Effect::OpenFile(..)
                | Effect::LoadWords(..)
                | Effect::FindWords(..)
                | Effect::Store(
                    ListGames(_) | Standings(_) | Puzzles(_) | Practice(..) | Reopen(..),
                ) => {
                    self.tasks.push(effect);
                    if !self.holds_tasks {
                        self.finish(self.tasks.len() - 1);
                    }
                }
                Effect::ListFolder(.., reply) => {
                    reply.send(vec!["game.gcg".into(), "games/".into()]);
                    self.send(Message::Answered);
                }
                Effect::SaveAlgorithm(AlgorithmSave { name, text, replacing, .. }) => {
                    let path = replacing.unwrap_or_else(|| format!("{name}.toml").into());
                    self.algorithm_files.insert(path.clone(), text);
                    self.scan().run(AlgorithmCommand::Saved(path));
                }
                Effect::DeleteAlgorithm(path) => {
                    self.algorithm_files.remove(&path);
                    self.scan();
                }
                Effect::Store(Confirm(reply)) => self.unconfirmed.push(reply),
                Effect::Bell => self.bells += 1,
                Effect::Write(request) => {
                    self.written.push(request.clone());
                    self.send(Message::Written(request.clone(), Ok(request.path)));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn scan(&mut self) -> &mut Self {
        let read = |(path, text): (&PathBuf, &String)| {
            (path.clone(), Algorithm::parse(text, "own").unwrap())
        };
        self.run(AlgorithmCommand::List(self.algorithm_files.iter().map(read).collect()))
    }

    /// Answers one of the waiting jobs, even if it has been dropped, as a worker may.
    pub(crate) fn finish(&mut self, nth: usize) {
        match self.tasks.remove(nth) {
            Effect::Think(worker) => worker.run(&|| ()),
            Effect::LoadWords(source, tiles, reply) => {
                let list = match &source {
                    WordSource::File(path) => {
                        Some(list_of(path, &self.list_file, &tiles).list.into())
                    }
                    WordSource::NoList => None,
                    WordSource::Wordnik => tiles.uses_wordnik().then(|| WORDNIK.clone()),
                    WordSource::Remembered | WordSource::BuiltIn | WordSource::System => {
                        tiles.uses_wordnik().then(|| BUILT_IN.clone())
                    }
                };
                let supply = Self::supply(&tiles);
                reply
                    .send(Ok(LoadedWords { list, supply, ..LoadedWords::default() }
                        .for_the_screen(&tiles)));
            }
            Effect::LoadLexicon(lexicon, path, tiles, reply) => {
                let list =
                    path.map(|_| list_of(lexicon.to_string(), &self.list_file, &tiles).list.into());
                reply.send(Ok(LoadedWords { list, ..LoadedWords::default() }));
            }
            Effect::FindWords(tiles, reply) => reply.send(Self::supply(&tiles)),
            Effect::OpenFile(path, .., reply) => reply.send(Ok(Self::opened(&path))),
            Effect::Store(StoreWork::Puzzles(reply)) => {
                let puzzles = self.listed().filter(|it| it.game.as_puzzle().is_some());
                reply.send((self.today, puzzles.collect()));
            }
            Effect::Store(StoreWork::Reopen(id, reply)) => {
                reply.send(self.store.get(&id.0).map(|(game, _)| Game::clone(game).into()))
            }
            Effect::Store(StoreWork::Practice(_, _, reply)) => {
                let games =
                    self.listed().map(|it| PastGame { game: it.game, source: it.id.0 }).collect();
                let (solved, remembered) = (self.solved.clone(), self.pupil.clone());
                reply.send(Ok(PracticeMaterial {
                    games,
                    solved,
                    remembered,
                    ..Default::default()
                }));
            }
            Effect::Store(StoreWork::ListGames(reply)) => {
                let recent = |ListedGame { id, game, age }| RecentGame {
                    id,
                    outline: GameOutline::new(&game, None),
                    age,
                };
                reply.send(self.listed().map(recent).collect())
            }
            Effect::Store(StoreWork::Standings(reply)) => {
                let dates = (0..).map(|second| jiff::Timestamp::constant(second, 0));
                reply.send(standings(dates.zip(self.store.values().map(|(game, _)| &**game))));
            }
            _ => panic!("that effect is no job"),
        }
        self.send(Message::Answered);
    }

    /// A file holds what its name says, and any other holds the French tiles.
    fn opened(path: &Path) -> OpenedFile {
        match path.to_str() {
            Some("position") => {
                let text = "15/15/15/15/15/15/15/7QUIZ4/15/15/15/15/15/15/15 VVWCATS/ 123/345 0";
                OpenedFile::Positions(
                    cgp::read(text, &TileSet::english(), &Default::default()).unwrap(),
                )
            }
            Some("folder") => {
                OpenedFile::Folder(vec![FolderGame { path: "a.gcg".into(), outline: None }])
            }
            _ => OpenedFile::Tiles(TileSet::named("french").unwrap()),
        }
    }

    /// This machine has no list installed.
    fn supply(tiles: &TileSet) -> Supply {
        match SystemList::for_tiles(tiles) {
            _ if tiles.uses_wordnik() => Supply::Ready,
            list => list.map_or(Supply::Nothing, |it| {
                Supply::to_install(it, crate::platform::Packages::Debian)
            }),
        }
    }

    fn listed(&self) -> impl Iterator<Item = ListedGame> {
        self.store.iter().map(|(id, (game, _))| ListedGame {
            id: GameId(id.clone()),
            game: game.clone(),
            age: Duration::ZERO,
        })
    }

    pub(crate) fn wait(&mut self, seconds: f64) -> &mut Self {
        self.send(Message::Time(
            self.app.now + Duration::from_secs_f64(seconds),
            jiff::Timestamp::UNIX_EPOCH,
        ));
        self
    }

    pub(crate) fn game(&self) -> &Game {
        self.app.shown().game.unwrap()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.app.preview.rules
    }

    /// The games that a new launch could resume.
    pub(crate) fn open_games(&self) -> Vec<&Game> {
        self.store.values().filter(|(_, is_open)| *is_open).map(|(game, _)| &**game).collect()
    }

    /// The recent words, the latest first.
    pub(crate) fn kept(&self) -> Vec<(&str, i64)> {
        let score = |text| (text, self.rules().formula().score(&self.rules().tiles, text));
        self.app.shown().recent.iter().map(|word| &**word).map(score).collect()
    }

    pub(crate) fn text(&self) -> &str {
        self.app.shown().text()
    }

    /// The notices and the status line.
    pub(crate) fn said(&self) -> String {
        let status = status(&self.app);
        Vec::from_iter(self.app.outbox.notices.iter().chain([&status]).map(|it| it.text.as_str()))
            .join(" ")
    }

    pub(crate) fn draw(&self, width: u16, height: u16, depth: TermProfile) -> (Buffer, Drawn) {
        let (mut terminal, mut drawn) =
            (Terminal::new(TestBackend::new(width, height)).unwrap(), Drawn::default());
        let frame =
            terminal.draw(|frame| drawn = view(&self.app, &Theme::new(depth), frame)).unwrap();
        (frame.buffer.clone(), drawn)
    }

    pub(crate) fn screen(&self, width: u16, height: u16) -> String {
        let (buffer, _) = self.draw(width, height, TermProfile::NoColor);
        let line = |y| {
            (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned()
        };
        (0..height).map(line).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn apply(&mut self, input: &Input, (width, height): (u16, u16)) {
        match input {
            Input::Keys(keys) => _ = self.keys(keys),
            &Input::Finish(nth) if !self.tasks.is_empty() => self.finish(nth % self.tasks.len()),
            Input::Finish(_) => {}
            &Input::Wait(seconds) => _ = self.wait(seconds),
            &Input::Wheel(by) => self.send(Message::Wheel(by)),
            Input::Paste(text) => self.send(Message::Paste(text.clone())),
            &Input::Click(x, y, right) => {
                let at = Position::new(x % width.max(1), y % height.max(1));
                if let Some(target) = self.draw(width, height, TermProfile::NoColor).1.target_at(at)
                {
                    self.send(if right {
                        Message::RightClick(target)
                    } else {
                        Message::Click(target)
                    });
                }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Keys(String),
    Paste(String),
    Click(u16, u16, bool),
    /// One of the waiting tasks answers.
    Finish(usize),
    /// This many seconds pass.
    Wait(f64),
    Wheel(isize),
}

impl Input {
    /// A run of keys as an input for each.
    pub(crate) fn one_by_one(&self) -> Vec<Self> {
        let Self::Keys(keys) = self else { return vec![self.clone()] };
        let mut in_name = false;
        let ends_key = |c| {
            in_name = c == '<' || in_name && c != '>';
            !in_name
        };
        keys.split_inclusive(ends_key).map(|key| Self::Keys(key.to_owned())).collect()
    }
}

/// One key, click or moment. It is seldom Esc, so a series of them stays in the dialog that is open.
pub(crate) fn any_single_input() -> impl Strategy<Value = Input> {
    let keys = |pattern: &'static str| pattern.prop_map(Input::Keys);
    prop_oneof![
    8 => keys("<(Tab|BackTab|Up|Down|Left|Right|Home|End|PageUp|PageDown|Backspace|Delete)>"),
    2 => keys("<(Esc|F[1-9]|\\^[zyfsouwrtx])>"),
    8 => keys("[aeqlmwxy0-49 \n?.,!#&*+=>\\[é日-]"),
    2 => Just(Input::Keys("\n".into())),
    1 => "\\PC{0,30}".prop_map(Input::Paste),
    5 => any::<(u16, u16, bool)>().prop_map(|(x, y, right)| Input::Click(x, y, right)),
    1 => (-3..4_isize).prop_map(Input::Wheel),
    3 => (0.0..0.6).prop_map(Input::Wait),
    2 => any::<usize>().prop_map(Input::Finish),
    ]
}

/// Single keys, and runs that get somewhere: whole plays, menu entries, filled-in forms.
pub(crate) fn any_input() -> impl Strategy<Value = Input> {
    let keys = |pattern: &'static str| pattern.prop_map(Input::Keys);
    prop_oneof![
           6 => keys("<(Tab|BackTab|Up|Down|Left|Right|Home|End|PageUp|PageDown|Backspace|Delete|Esc|Esc|F[1-9]|\\^[zzyynpsouwrt])>"),
           4 => keys("[a-z0-9 ?./|\\[\\]éñß日\u{301}-]"),
           4 => Just(Input::Keys("\n".into())),
           4 => keys("<Esc><Esc>([6-9][f-i]|[f-i][6-9]) ([aenrst]|\\[s\\]){1,7}\n\n"),
           1 => keys("<Esc>(-|-q\\?|-3|24|[aerst]{2,4}(<Down>){0,3})\n"),
           2 => keys("<Esc><\\^p>(<Down>){0,14}\n((<Down>){0,6}\n)?"),
           1 => keys("<Esc><\\^n>(a|a,b|a,b,c,日本語の名前です)\n"),
           1 => keys("<Esc><(F2|F4)>(<Up>|<Down>){0,3}(\n|<Delete>| |-)"),
           2 => keys("<Esc><Esc>(<Left>){1,3}\n<\\^[uw]>"),
           1 => keys("<Esc><F8>([q?]?\n){4}"),
           1 => "\\PC{0,30}|[\\x00-\\x20\u{202e}a]{0,9}|[a-z ]{600}".prop_map(Input::Paste),
           3 => any::<usize>().prop_map(Input::Finish),
           1 => keys("<Esc><\\^n>(<Right>){1,3}\n(<F5><F5>\n|-\n){0,3}"),
           1 => keys("<Esc><\\^n>(<Left>){1,2}a,b\n ?([aeq][0-4]?|!| |-){0,9}\n"),
           1 => keys("<Esc>aeinrst (8h )?(train|-) # x\n<F9>(<Down>|<Right>|<Tab>|m|w| |#|\n){0,4}"),
           1 => keys("<\\^f>[aezn?*]{0,4}(\\+|<\\^x>|<Tab>|<Down>|\n){0,2}(<Esc>)?"),
           1 => keys("<Esc><F6>[aerst?]{1,3}"),
    1 => keys("<Esc>/free\n<F2>(\n[a-z]{0,2}\n|<Down>|<Up>|<Left>|<Right>|<Tab>|<PageUp>|<Delete>|<Backspace>|<\\^[zys]>|[qx0-9 &#*\\[\n-]){0,24}"),
           2 => any::<(u16, u16, bool)>().prop_map(|(x, y, right)| Input::Click(x, y, right)),
       ]
}

fn named(name: &str) -> Key {
    use Key::*;
    let plain =
        [Tab, BackTab, Up, Down, Left, Right, Home, End, PageUp, PageDown, Backspace, Delete, Esc];
    match (name.strip_prefix('^'), name.strip_prefix('F')) {
        (Some(letter), _) => Ctrl(letter.parse().unwrap()),
        (_, Some(number)) => F(number.parse().unwrap()),
        _ => plain.into_iter().find(|key| format!("{key:?}") == name).unwrap(),
    }
}
