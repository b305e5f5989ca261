//! `scrabble-tui words`

use std::num::NonZeroUsize;

use serde::Serialize;

use super::output::{Output, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::{Points, Search, run_to_end};
use crate::runtime::words;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    wanted: Wanted,
    /// List only the N highest-scoring words, highest first
    #[arg(long, value_name = "N", value_parser = super::args::from_one)]
    top: Option<NonZeroUsize>,
    /// Print a JSON object for each word
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
#[group(required = true, multiple = false)]
struct Wanted {
    /// The words that fit this: ? is one tile, * any number, and [AEIOU] one of these. Quote it for the shell
    pattern: Option<String>,
    /// The words of all these tiles, with ? for a blank and * for any other tiles
    #[arg(long, value_name = "TILES")]
    anagram: Option<String>,
    /// The words of some or all of these tiles, with ? for a blank
    #[arg(long, value_name = "TILES")]
    from: Option<String>,
}

#[derive(Serialize)]
struct Json {
    word: String,
    score: Points,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let rules = settings.rules();
    let search = match &args.wanted {
        Wanted { anagram: Some(text), .. } => Search::anagram(text, &rules.tiles),
        Wanted { from: Some(text), .. } => Search::tiles(text, &rules.tiles).map(Search::From),
        Wanted { pattern, .. } => Search::pattern(pattern.as_deref().unwrap_or(""), &rules.tiles),
    };
    let search = search.map_err(|error| Failure::Usage(error.to_string()))?;
    let list = settings.word_list(&rules.tiles)?;
    let allowed = words::allowed();
    let found_words = match args.top {
        Some(count) => {
            run_to_end(|cancel| search.highest_until(&list, allowed, &rules, count.get(), cancel))
        }
        None => search.run(&list, allowed, &rules, usize::MAX).words,
    };
    for found in &found_words {
        let (word, score) = (found.text(&rules.tiles), found.score);
        if args.json { out.json(&Json { word, score }) } else { out.columns(&[&word, &score]) }?;
    }
    if found_words.is_empty() {
        remark(format_args!("there is no such word in {}", list.title()));
        return Ok(Status::Negative);
    }
    Ok(Status::Fine)
}
