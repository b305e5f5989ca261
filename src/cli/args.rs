//! The arguments. Help, completions and the man page all come from these definitions.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use encoding_rs::Encoding;

use super::{autoplay, best, check, judge, max, review, score, words};
use crate::core::game::{ChallengeRule, EndingRule, Players};
use crate::core::{ALGORITHMS, LexiconName};

/// A full-screen Scrabble scorer and scorekeeper
///
/// With no command, it opens the full screen. Type a word there to see its score, or press F1 for help.
#[derive(Debug, Parser)]
#[command(name = "scrabble-tui", version, max_term_width = 100)]
#[command(
    after_help = "The exit status is 0 for success, 1 if nothing was found or a check failed, and 2 for an error."
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub screen: ScreenArgs,
    /// Print the credits and licences of the built-in word lists
    #[arg(long)]
    pub credits: bool,
    #[command(flatten)]
    pub shared: SharedArgs,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Score words, or each line of standard input
    Score(score::Args),
    /// Score words in a plain dialogue
    Prompt,
    /// Find the highest-scoring line of a text
    Max(max::Args),
    /// Score GCG game records again, and report each difference
    Check(check::Args),
    /// Compare each turn of a game with its best move
    Review(review::Args),
    /// Say whether words are in the word list
    Judge(judge::Args),
    /// List the words that fit a pattern, or that some tiles make
    Words(words::Args),
    /// List the best plays for a rack
    ///
    /// Each line has the score, the place and the word. With --by value it also has the move's value,
    /// and with --by wins its chance of winning.
    Best(best::Args),
    /// Play two of the computer's levels against each other
    Autoplay(autoplay::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

impl Command {
    /// The arguments that are a list of files.
    pub(super) fn files(&mut self) -> Option<&mut Vec<PathBuf>> {
        match self {
            Self::Max(args) => Some(&mut args.files),
            Self::Check(args) => Some(&mut args.files),
            Self::Review(args) => Some(&mut args.files),
            Self::Score(_)
            | Self::Prompt
            | Self::Judge(_)
            | Self::Words(_)
            | Self::Best(_)
            | Self::Autoplay(_)
            | Self::Completions { .. }
            | Self::Man => None,
        }
    }
}

#[derive(Debug, Args)]
pub(super) struct ScreenArgs {
    /// What to open: a GCG game record, a folder of records, a CGP position, or a text whose lines are to be ranked
    #[arg(value_hint = ValueHint::AnyPath, conflicts_with = "players")]
    pub file: Option<PathBuf>,
    /// Start a game for one to four players, such as Ann,Bo
    #[arg(long, value_name = "NAMES", value_parser = Players::typed)]
    pub players: Option<Players>,
    /// With --players: how leftover tiles count [default: home]
    #[arg(long, value_name = "RULE", requires = "players")]
    pub ending: Option<Ending>,
    /// With --players: what a failed challenge costs. 5 and 10 are points a word for the player, and lose-10 costs the challenger 10 [default: turn]
    #[arg(long, value_name = "RULE", requires = "players")]
    pub challenge: Option<Challenge>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules and files")]
pub(super) struct SharedArgs {
    #[arg(short, long, global = true, value_name = "NAME|FILE")]
    #[arg(help = format!("The scoring algorithm: {}, the name of one of your own, or a file. The score command also takes \"all\"", algorithm_names()))]
    pub algorithm: Option<OsString>,
    /// The tile set: a language, its code, wwf, or a file [default: english]
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub tiles: Option<OsString>,
    /// The board: standard, wwf, plain, or a file [default: standard]
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub board: Option<OsString>,
    /// The word list: a file, "built-in", "system" for this computer's spelling list, or "wordnik" for the built-in list without its British and newer words. The full screen remembers a file
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub words: Option<PathBuf>,
    /// Use FILE from now on for records that name this word list, as in NWL2020=nwl.txt. With no FILE, forget it
    #[arg(long, global = true, value_name = "NAME=FILE", value_parser = lexicon)]
    pub lexicon: Vec<(LexiconName, Option<PathBuf>)>,
    /// The encoding of files and input, such as windows-1250 [default: a guess that suits the tiles' language]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Ending {
    Home,
    Tournament,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Challenge {
    Turn,
    None,
    #[value(name = "5")]
    Five,
    #[value(name = "10")]
    Ten,
    #[value(name = "lose-10")]
    LoseTen,
}

impl From<Ending> for EndingRule {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Home => Self::Home,
            Ending::Tournament => Self::Tournament,
        }
    }
}

impl From<Challenge> for ChallengeRule {
    fn from(challenge: Challenge) -> Self {
        match challenge {
            Challenge::Turn => Self::LoseTurn,
            Challenge::None => Self::NoPenalty,
            Challenge::Five => Self::FivePoints,
            Challenge::Ten => Self::TenPoints,
            Challenge::LoseTen => Self::ChallengerLosesTen,
        }
    }
}

pub(super) fn algorithm_names() -> String {
    let named =
        ALGORITHMS.iter().enumerate().map(|(number, it)| format!("{} ({number})", it.flag_name()));
    named.collect::<Vec<_>>().join(", ")
}

fn lexicon(text: &str) -> Result<(LexiconName, Option<PathBuf>), &'static str> {
    let (name, path) = text.split_once('=').ok_or("write it as in NWL2020=words.txt")?;
    let name = LexiconName::new(name).ok_or("name a word list, such as NWL2020 or CSW21")?;
    Ok((name, (!path.is_empty()).then(|| path.into())))
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(label)
        .or_else(|| known(&label.replace(['-', '_'], "")))
        .ok_or("try a name such as iso-8859-2, windows-1250, macintosh or utf-16")
}

/// For a count or a place, which starts at 1.
pub(super) fn from_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}
