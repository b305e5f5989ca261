//! `scrabble-tui judge`

use super::output::Output;
use super::{CommandResult, Settings, Status};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "The built-in list is not a tournament list. It is © 2020 Wordnik, under the MIT licence."
)]
pub(super) struct Args {
    /// The words to look up
    #[arg(value_name = "WORD", required = true)]
    texts: Vec<String>,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let tiles = settings.rules().tiles;
    let list = settings.word_list(&tiles)?;
    let mut status = Status::Fine;
    for text in &args.texts {
        let found = tiles.spell(text.trim()).is_some_and(|letters| list.graph.contains(&letters));
        out.columns(&[text, &list.verdict(found)])?;
        if !found {
            status = Status::Negative;
        }
    }
    Ok(status)
}
