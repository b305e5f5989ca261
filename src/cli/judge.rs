//! `scrabble-tui judge`

use serde::Serialize;

use super::output::Output;
use super::{CommandResult, Settings, Status};
use crate::core::{Letter, TileSet, WordList};
use crate::formats::dictionary::Dictionary;
use crate::formats::printable::printable;

const TILE_MARKS: [char; 3] = ['|', '[', ']'];

#[derive(Debug, clap::Args)]
#[command(
    after_help = "The built-in list is not a tournament list. It is Wordnik's (© 2020 Wordnik, under the MIT licence) with a supplement; see scrabble-tui --credits."
)]
pub(super) struct Args {
    /// The words to look up
    #[arg(value_name = "WORD", required = true)]
    texts: Vec<String>,
    /// Print a JSON object for each word
    #[arg(long)]
    json: bool,
    /// Print what each word means, where that is known
    #[arg(long)]
    meaning: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    word: &'a str,
    valid: bool,
    meaning: Option<String>,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let tiles = settings.rules().tiles;
    let list = settings.word_list(&tiles)?;
    let dictionary = Dictionary::system();
    let mut status = Status::Fine;
    for text in &args.texts {
        let letters = letters_meant(text.trim(), &tiles, &list).unwrap_or_default();
        let valid = list.graph.contains(&letters);
        let is_wanted = valid && (args.json || args.meaning);
        let meaning = is_wanted.then(|| dictionary.meaning(&letters, &list, &tiles)).flatten();
        let meaning = meaning.map(|it| printable(&it.senses().join("; ")).into_owned());
        if args.json {
            out.json(&Json { word: text, valid, meaning })?;
        } else {
            let name = list.name_for(&letters, &tiles);
            let verdict = format!("{}in {name}", if valid { "" } else { "not " });
            match meaning {
                Some(meaning) => out.columns(&[text, &verdict, &meaning])?,
                None => out.columns(&[text, &verdict])?,
            }
        }
        if !valid {
            status = Status::Negative;
        }
    }
    Ok(status)
}

/// Plain text means whichever tiles the list spells it with. Marks such as `z|s` name the tiles.
fn letters_meant(text: &str, tiles: &TileSet, list: &WordList) -> Option<Vec<Letter>> {
    if tiles.has_long_tiles() && text.contains(TILE_MARKS) {
        let groups: Option<Vec<_>> =
            text.split(TILE_MARKS).map(|group| tiles.spell(group)).collect();
        return Some(groups?.concat());
    }
    let typed = tiles.spell(text)?;
    Some(list.other_tiling(&typed).unwrap_or(typed))
}
