//! Writes the lines that start with `#`. MAGPIE and Macondo refuse a record that has a pragma they
//! do not know, and MAGPIE one that repeats a pragma of the heading.

use super::INCOMPLETE;
use super::syntax::first_field;
use crate::core::game::{Game, Turn};
use crate::formats::printable::{excerpt, printable};

/// The pragmas that we only keep, and that other programs accept once in the heading.
const ACCEPTED: [&str; 5] = ["id", "board-layout", "game-type", "tile-distribution", "tile-set"];

/// What becomes of an opened record's pragmas that other programs refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pragmas {
    /// Their text joins the turn's note or the game's description.
    AsText,
    Kept,
}

impl Pragmas {
    /// `last_words` end the description.
    pub(super) fn write_heading(self, text: &mut String, game: &Game, last_words: Option<&str>) {
        let (heading, tiles) = (&game.heading, &game.rules().tiles);
        let (accepted, refused) = sorted(game);
        let mut description = Vec::from_iter(description(game));
        kept(text, &accepted);
        let separator = match self {
            Self::AsText => {
                description.extend(refused.iter().map(|it| it.trim()));
                description.retain(|line| !line.is_empty());
                " / "
            }
            Self::Kept => {
                kept(text, &refused);
                "\n"
            }
        };
        description.extend(last_words.into_iter().flat_map(str::lines));
        pragma(text, "title", &heading.title);
        pragma(text, "description", &description.join(separator));
        pragma(text, "lexicon", &heading.lexicon);
        if tiles.is_built_in() && !accepted.iter().any(|it| it.starts_with("tile-distribution ")) {
            pragma(text, "tile-distribution", &tiles.name().to_lowercase());
        }
    }

    /// `own_note` is ours, and says what the turn's line stands for.
    pub(super) fn write_remarks(self, text: &mut String, turn: &Turn, own_note: &str) {
        // After a note, a line such as `# aside` would be read as more of that note.
        let is_named = |pragma: &&String| pragma.starts_with(char::is_alphabetic);
        if self == Self::Kept {
            kept(text, turn.pragmas.iter().filter(|it| !is_named(it)));
        }
        pragma(text, "note", own_note);
        pragma(text, "note", &turn.note);
        match self {
            Self::AsText => turn.pragmas.iter().for_each(|it| pragma(text, "note", it.trim())),
            Self::Kept => kept(text, turn.pragmas.iter().filter(is_named)),
        }
    }

    /// A record with no ending is unfinished without saying so.
    pub(super) fn write_incomplete(self, text: &mut String, game: &Game) {
        kept(text, incomplete(game).filter(|_| self == Self::Kept));
    }
}

/// The names of the game's pragmas that other programs refuse, each once.
pub(super) fn refused(game: &Game) -> Vec<String> {
    const MOST_NAMED: usize = 4;
    let (_, in_heading) = sorted(game);
    let in_turns = game.rows().iter().flat_map(|row| &row.turn.pragmas);
    let named = |pragma: &String| format!("#{}", printable(&excerpt(first_field(pragma).0)));
    let all = in_heading.iter().chain(in_turns).chain(incomplete(game)).map(named);
    let repeated = description(game).nth(1).map(|_| "a second #description".to_owned());
    let mut names = Vec::new();
    for name in all.chain(repeated) {
        if names.contains(&name) {
            continue;
        }
        if names.len() == MOST_NAMED {
            names.push("others".to_owned());
            break;
        }
        names.push(name);
    }
    names
}

/// The heading's kept pragmas: those that other programs accept, and those that they refuse.
fn sorted(game: &Game) -> (Vec<String>, Vec<String>) {
    let heading = &game.heading;
    let id = (!heading.id.is_empty()).then(|| format!("id {}", heading.id));
    let mut unused = ACCEPTED.to_vec();
    heading.pragmas.iter().filter(|it| *it != INCOMPLETE).cloned().chain(id).partition(|pragma| {
        let (name, value) = first_field(pragma);
        let fields = if name == "id" { 2 } else { 1 };
        let is_whole = value.split_whitespace().count() >= fields;
        let place = unused.iter().position(|&it| it == name && is_whole);
        place.map(|place| unused.remove(place)).is_some()
    })
}

/// A note before the first event is refused, so it counts as more of the description.
fn description(game: &Game) -> impl Iterator<Item = &str> {
    game.heading.description.lines().chain(game.heading.note.lines())
}

fn incomplete(game: &Game) -> Option<&String> {
    game.heading.pragmas.iter().find(|it| *it == INCOMPLETE && !game.is_over())
}

/// Each line of the value gets the pragma again, so that none can pass for an event.
pub(super) fn pragma(text: &mut String, name: &str, value: &str) {
    for line in value.lines() {
        *text += format!("#{name} {}", printable(line)).trim_end();
        text.push('\n');
    }
}

fn kept<'a>(text: &mut String, pragmas: impl IntoIterator<Item = &'a String>) {
    text.extend(pragmas.into_iter().map(|pragma| format!("#{}\n", printable(pragma))));
}
