//! The dialogs that are only a list of commands.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use unicode_truncate::UnicodeTruncateStr;

use super::{Request, Unavailable};
use crate::app::features::{
    AlgorithmCommand, AlgorithmSave, Errand, FileKind, FolderGame, GameId, GameOutline,
    ListMismatch, RecentGame, WordCommand, WordSource, cost_of_resigning,
};
use crate::app::screens::{DealtChange, DraftChange, RecentChange};
use crate::app::widgets::{Item, Picker};
use crate::app::{Command, Context, Destination, FileWrite, MayReplace, PathPurpose};
use crate::core::game::Game;
use crate::core::{Letter, ListMark, Ruling};
use crate::formats::printable::{counted, file_name};

/// A longer name of a file would crowd the players out of its row.
const MAX_NAME_WIDTH: usize = 26;

pub(super) fn recent_games(games: Vec<RecentGame>) -> Result<Picker, Unavailable> {
    if games.is_empty() {
        return Err(Unavailable::NoOtherGames);
    }
    let item = |listed: RecentGame| {
        let RecentGame { id, outline: GameOutline { scoreline, state, .. }, age } = listed.clone();
        Item::new(scoreline, format!("{state}, {}", ago(age)), Errand::Reopen(id))
            .removable(Request::ConfirmDelete(Some(listed)))
    };
    Ok(Picker::list("Recent games", games.into_iter().map(item)))
}

pub(super) fn folder_games(folder: PathBuf, games: Vec<FolderGame>) -> Picker {
    let item = |FolderGame { path, outline }| {
        let name = file_name(&path);
        let (label, detail) = match outline {
            Some(GameOutline { scoreline, state, date: Some(date), .. }) => {
                (scoreline, format!("{state}, {date}"))
            }
            // Without a date, the name is what tells one game of a pair from the next.
            Some(GameOutline { scoreline, state, .. }) => {
                (scoreline, format!("{state}, {}", name.unicode_truncate(MAX_NAME_WIDTH).0))
            }
            None => (name, "cannot be read".to_owned()),
        };
        Item::new(label, detail, Request::OpenFile(path, FileKind::Any))
    };
    let practise =
        Item::new("Practise the misses in these games", "", Errand::PracticeFrom(Some(folder)));
    Picker::list("Games in the folder", games.into_iter().map(item).chain([practise]))
}

pub(super) fn recent_words(context: Context, selected: usize) -> Result<Picker, Unavailable> {
    let (words, rules) = (context.shown.recent, &context.preview.rules);
    let last = words.len().checked_sub(1).ok_or(Unavailable::NoRecentWords)?;
    let item = |(row, word): (usize, &Arc<str>)| {
        let remove = Command::from(RecentChange::Remove(word.to_string()));
        let remove = if last == 0 { remove } else { remove.then(Request::RecentWords(row)) };
        let points = rules.formula().score(&rules.tiles, word).to_string();
        Item::new(&**word, points, DraftChange::Fill(word.to_string())).removable(remove)
    };
    let clear = Item::new("Clear the whole list", "", RecentChange::Clear);
    let items = words.iter().enumerate().map(item).chain([clear]);
    Ok(Picker::list("Recent words", items).selecting(selected.min(last)).with_verb("recall"))
}

pub(super) fn house_words(context: Context) -> Result<Picker, Unavailable> {
    let house =
        context.words.house().filter(|it| !it.is_empty()).ok_or(Unavailable::NoHouseWords)?;
    let tiles = &context.preview.rules.tiles;
    let item = |(word, ruling): (&[Letter], Ruling)| {
        let text = tiles.faces(word);
        let remove = Command::from(WordCommand::Rule(word.to_vec(), None))
            .then(Command::say(format!("{text} is no longer a house word.")));
        let is_last = house.iter().nth(1).is_none();
        let remove = if is_last { remove } else { remove.then(Request::HouseWords) };
        let state = if ruling == Ruling::Allowed { "allowed" } else { "forbidden" };
        Item::new(text, state, Command::NOTHING).removable(remove)
    };
    Ok(Picker::list("House words", house.iter().map(item)))
}

pub(super) fn offer_words(game: Arc<Game>) -> Picker {
    let language = game.rules().tiles.name();
    let intro =
        vec![format!("Playing needs a word list, and you have turned the {language} one off.")];
    let begin =
        Command::from(Destination::NewGame(game)).then(WordCommand::Load(WordSource::System));
    Picker::question(
        "Turn it on?",
        intro,
        [Item::yes("Yes, use it", begin), Item::no("No, cancel")],
    )
}

pub(super) fn confirm_list(ListMismatch { agreed, loaded }: &ListMismatch) -> Picker {
    let named = |list: &ListMark| format!("{} ({})", list.name, counted(list.words, "word"));
    let intro = match agreed {
        Some(agreed) if agreed.name == loaded.name => format!(
            "This game was played with {}, and that list has changed since. It now has {}.",
            named(agreed),
            counted(loaded.words, "word")
        ),
        Some(agreed) => format!(
            "This game was played with {}, but the list is now {}.",
            named(agreed),
            named(loaded)
        ),
        None => format!("Your word list could not be read, so the list is now {}.", named(loaded)),
    };
    let answers = [
        Item::new("Load the game's own list…", "", Request::Path(PathPurpose::Words)),
        Item::yes("Yes, play on with this one", WordCommand::AgreeToList),
        Item::no("No, not now"),
    ];
    Picker::question("Play on with another list?", vec![intro], answers)
}

pub(super) fn confirm_delete(game: &GameOutline, id: Option<GameId>) -> Picker {
    let intro = vec![
        format!("{}, after {}.", game.scoreline, counted(game.turns, "turn")),
        "It will not count in the standings any more. This cannot be undone.".to_owned(),
    ];
    let next = if id.is_some() {
        Command::from(Errand::RecentGames)
    } else {
        Destination::FreeScoring.into()
    };
    Picker::question(
        "Delete this game?",
        intro,
        [Item::no("No, keep it"), Item::yes("Yes, delete it", Command::Delete(id).then(next))],
    )
}

pub(super) fn confirm_delete_algorithm(context: Context) -> Result<Picker, Unavailable> {
    let algorithm = context.shown.algorithm;
    let path = context.algorithms.path_of(algorithm).ok_or(Unavailable::NotOwnAlgorithm)?;
    let intro = format!(
        "This deletes {} and its file for good. Saved games that use it will still work.",
        algorithm.name()
    );
    let answers = [
        Item::no("No, keep it"),
        Item::yes("Yes, delete it", AlgorithmCommand::Delete(path.to_owned())),
    ];
    Ok(Picker::question("Delete this algorithm?", vec![intro], answers))
}

pub(super) fn confirm_resign(game: &Game) -> Picker {
    let answers = [Item::no("No, play on"), Item::yes("Yes, resign", DealtChange::Resign)];
    Picker::question("Resign?", vec![cost_of_resigning(game).to_owned()], answers)
}

pub(super) fn confirm_overwrite(request: FileWrite) -> Picker {
    let intro = vec![format!("{} already exists.", request.path.display())];
    let overwrite = Command::Write(FileWrite { may_replace: MayReplace::Anything, ..request });
    Picker::question(
        "Overwrite?",
        intro,
        [Item::no("No, keep it"), Item::yes("Yes, overwrite it", overwrite)],
    )
}

pub(super) fn confirm_replace_algorithm(save: AlgorithmSave, context: Context) -> Picker {
    let intro =
        format!("The file of {} has been changed elsewhere since you opened it.", save.name);
    let both = context.algorithms.copy_of(&save).map(|copy| {
        Item::new(
            format!("Keep both: save mine as {}", copy.name),
            "",
            AlgorithmCommand::Save(copy),
        )
    });
    let mine = AlgorithmCommand::Save(AlgorithmSave { expected: None, ..save });
    let others = [Item::no("No, go on editing"), Item::yes("Yes, save over it", mine)];
    Picker::question("Save over it?", vec![intro], both.into_iter().chain(others))
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}
