//! Runs the model without a terminal or a disk, answering its effects at once.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::app::{App, Effect, Key, Message, WriteOutcome, WriteRequest, update};
use crate::core::game::Game;
use crate::core::{Rules, TileSet, WordList};
use crate::ui::{Depth, Drawn, Theme, view};

pub(crate) static WORDNIK: LazyLock<Arc<WordList>> =
    LazyLock::new(|| Arc::new(WordList::wordnik(&TileSet::english())));

pub(crate) struct Driver {
    pub app: App,
    pub written: Vec<WriteRequest>,
    pub saved: Option<Arc<Game>>,
    /// Saves get no answer.
    pub disk_hangs: bool,
}

impl Driver {
    pub(crate) fn new() -> Self {
        Self::with(Rules::default())
    }

    pub(crate) fn with(rules: Rules) -> Self {
        let mut driver = Self {
            app: App::new(rules, "test".into()),
            written: Vec::new(),
            saved: None,
            disk_hangs: false,
        };
        driver.send(Message::SetMarks(true));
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

    pub(crate) fn send(&mut self, message: Message) {
        for effect in update(&mut self.app, message) {
            let answer = match effect {
                Effect::Save(id, game) if !self.disk_hangs => {
                    Message::Saved(id, self.saved.insert(game).clone(), Ok(()))
                }
                Effect::LoadWords { job, tiles, .. } => {
                    Message::Words(job, Ok(tiles.uses_wordnik().then(|| WORDNIK.clone())), None)
                }
                Effect::Find(job, query) => Message::Found(job, query.answer()),
                Effect::ListFolder(_) => Message::Listed(vec!["game.gcg".into(), "games/".into()]),
                Effect::Write(request) => {
                    self.written.push(request.clone());
                    Message::Written(request, WriteOutcome::Done)
                }
                _ => continue,
            };
            self.send(answer);
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.app.game().unwrap()
    }

    pub(crate) fn text(&self) -> &str {
        self.app.entry.line.text()
    }

    /// The notices and the status line.
    pub(crate) fn said(&self) -> String {
        self.app
            .notices
            .iter()
            .chain([&self.app.status()])
            .map(|notice| notice.text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn draw(&self, width: u16, height: u16, depth: Depth) -> (Buffer, Drawn) {
        let (mut terminal, mut drawn) =
            (Terminal::new(TestBackend::new(width, height)).unwrap(), Drawn::default());
        let frame =
            terminal.draw(|frame| drawn = view(&self.app, &Theme::new(depth), frame)).unwrap();
        (frame.buffer.clone(), drawn)
    }

    pub(crate) fn screen(&self, width: u16, height: u16) -> String {
        let (buffer, _) = self.draw(width, height, Depth::None);
        let line = |y| {
            (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned()
        };
        (0..height).map(line).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn apply(&mut self, input: &Input, (width, height): (u16, u16)) {
        match input {
            Input::Keys(keys) => _ = self.keys(keys),
            Input::Paste(text) => self.send(Message::Paste(text.clone())),
            &Input::Click(x, y, right) => {
                let at = Position::new(x % width.max(1), y % height.max(1));
                if let Some(target) = self.draw(width, height, Depth::None).1.target_at(at) {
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
}

/// Single keys, and runs that get somewhere: whole plays, menu entries, filled-in forms.
pub(crate) fn any_input() -> impl Strategy<Value = Input> {
    let keys = |pattern: &'static str| pattern.prop_map(Input::Keys);
    prop_oneof![
        6 => keys("<(Tab|BackTab|Up|Down|Left|Right|Home|End|PageUp|PageDown|Backspace|Delete|Esc|Esc|F[1-8]|\\^[zzyynpsouw])>"),
        4 => keys("[a-z0-9 ?./|\\[\\]éñß日\u{301}-]"),
        4 => Just(Input::Keys("\n".into())),
        4 => keys("<Esc><Esc>([6-9][f-i]|[f-i][6-9]) ([aenrst]|\\[s\\]){1,7}\n\n"),
        1 => keys("<Esc>(-|-q\\?|-3)\n"),
        2 => keys("<Esc><\\^p>(<Down>){0,34}\n"),
        1 => keys("<Esc><\\^n>(a|a,b|a,b,c,日本語の名前です)\n"),
        1 => keys("<Esc><(F2|F4)>(<Up>|<Down>){0,3}(\n|<Delete>| |-)"),
        1 => keys("<Esc><F8>([q?]?\n){4}"),
        1 => "\\PC{0,30}|[\\x00-\\x20\u{202e}a]{0,9}|[a-z ]{600}".prop_map(Input::Paste),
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
