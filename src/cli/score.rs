//! `scrabble-tui score`

use std::collections::HashSet;
use std::num::NonZeroUsize;

use clap::ArgAction;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::algorithm_choice::own_algorithms;
use super::output::{Output, complain, remark};
use super::score_table::{MAX_WORD_BYTES, ScoreTable};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::{
    ALGORITHMS, Algorithm, AppliedRule, Breakdown, Coordinate, Formula, Misfit, Piece, Points,
    Premium, Rules, SIDE, TileScore, Word, WordScore,
};
use crate::formats::printable::{counted, excerpt};

/// A breakdown takes memory for each tile, where a plain score takes none.
const MAX_EXPLAINED_BYTES: usize = 1 << 16;
const MAX_WARNED_OF: usize = 50;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The words to score; with none, each line of standard input
    #[arg(value_name = "WORD")]
    texts: Vec<String>,
    /// Double the Nth tile, counting from 1 (repeatable)
    #[arg(long, value_name = "N", value_parser = super::args::from_one)]
    dl: Vec<NonZeroUsize>,
    /// Triple the Nth tile (repeatable)
    #[arg(long, value_name = "N", value_parser = super::args::from_one)]
    tl: Vec<NonZeroUsize>,
    /// Double the word (repeatable)
    #[arg(long, action = ArgAction::Count)]
    dw: u8,
    /// Triple the word (repeatable)
    #[arg(long, action = ArgAction::Count)]
    tw: u8,
    /// Add the board's bingo bonus (only where the algorithm has one, as Scrabble does)
    #[arg(long)]
    bingo: bool,
    /// Place the word on an empty board: 8D is across, D8 is down
    #[arg(long, value_name = "COORDINATE", conflicts_with_all = ["dl", "tl", "dw", "tw", "bingo"])]
    at: Option<Coordinate>,
    /// Show the arithmetic
    #[arg(long)]
    explain: bool,
    /// Print a JSON object for each word
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    word: &'a str,
    algorithm: &'a str,
    score: Points,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Vec<String>>,
    #[serde(flatten)]
    sums: Option<JsonSums<'a>>,
}

/// The explanation as data.
#[derive(Serialize)]
struct JsonSums<'a> {
    tiles: Vec<JsonTile<'a>>,
    word_multiplier: Points,
    length_bonus: Points,
    rules: Vec<JsonRule>,
    bingo_bonus: Points,
}

#[derive(Serialize)]
struct JsonRule {
    index: usize,
    name: String,
    points: Points,
}

#[derive(Serialize)]
struct JsonTile<'a> {
    tile: &'a str,
    value: Points,
    position_factor: Points,
    repeat_factor: Points,
    premium: Option<&'static str>,
    points: Points,
}

#[derive(Debug, thiserror::Error)]
enum Unscorable {
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("it has {}, so there is no tile {asked}", counted(*.tiles, "tile"))]
    NoSuchTile { asked: usize, tiles: usize },
    #[error("it is over 64 KiB, too long for premiums or --explain")]
    TooLong,
    #[error("it is over 1 KiB, too long for the table; --json takes it")]
    TooLongForTable,
    #[error("it is so long that its score is out of range")]
    OutOfRange,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let rules = settings.rules();
    args.check(&rules).map_err(Failure::Usage)?;
    let mut scorer = Scorer { args, rules, unmatched: Unmatched::default() };
    if !settings.compares_all {
        return args.answer_each(settings, out, |out, text| scorer.answer(text, out));
    }
    if args.explain && !args.json {
        let advice = "the table has no room for --explain; add --json, or name one algorithm";
        return Err(Failure::Usage(advice.to_owned()));
    }
    let algorithms = Vec::from_iter(ALGORITHMS.iter().chain(own_algorithms(settings.encoding)));
    if args.json {
        return args
            .answer_each(settings, out, |out, text| scorer.answer_by_each(&algorithms, text, out));
    }
    let mut table = ScoreTable::new(&algorithms);
    let status =
        args.answer_each(settings, out, |_, text| scorer.add_row(&algorithms, text, &mut table))?;
    table.print(out)?;
    Ok(status)
}

impl Args {
    /// Answers each word of the arguments, or with none each line of standard input.
    fn answer_each(
        &self,
        settings: &Settings,
        out: &mut Output,
        mut answer: impl FnMut(&mut Output, &str) -> CommandResult,
    ) -> CommandResult {
        if self.texts.is_empty() {
            return out.answer_each(settings.stdin()?, |out, line| answer(out, &line.text()));
        }
        self.texts.iter().try_fold(Status::Fine, |worst, text| Ok(worst.max(answer(out, text)?)))
    }

    fn check(&self, rules: &Rules) -> Result<(), String> {
        let mut seen = HashSet::new();
        if let Some((tile, _)) = self.letter_premiums().find(|&(tile, _)| !seen.insert(tile)) {
            return Err(format!(
                "tile {tile} has two letter premiums, and a tile lies on one square"
            ));
        }
        if self.word_premiums().len() > SIDE {
            return Err(format!("a word covers at most {SIDE} word premiums"));
        }
        if self.bingo && !rules.formula().awards_bingo {
            return Err(format!(
                "--bingo belongs to the Scrabble algorithm, and {} has no bingo bonus",
                rules.algorithm().name()
            ));
        }
        Ok(())
    }

    fn letter_premiums(&self) -> impl Iterator<Item = (usize, Premium)> {
        let doubled = self.dl.iter().map(|tile| (tile.get(), Premium::DoubleLetter));
        doubled.chain(self.tl.iter().map(|tile| (tile.get(), Premium::TripleLetter)))
    }

    fn word_premiums(&self) -> Vec<Premium> {
        [vec![Premium::DoubleWord; self.dw.into()], vec![Premium::TripleWord; self.tw.into()]]
            .concat()
    }

    fn needs_breakdown(&self) -> bool {
        self.explain
            || self.bingo
            || self.at.is_some()
            || self.dw > 0
            || self.tw > 0
            || self.letter_premiums().next().is_some()
    }
}

struct Scorer<'a> {
    args: &'a Args,
    rules: Rules,
    unmatched: Unmatched,
}

impl Scorer<'_> {
    fn answer(&mut self, text: &str, out: &mut Output) -> CommandResult {
        // Composing plain ASCII changes nothing, and takes a sixth of the command's time.
        let text = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
        let (score, breakdown) = match self.score(&text) {
            Ok(scored) => scored,
            Err(cause) => return Ok(refuse(&text, &cause)),
        };
        let rules = &self.rules;
        let explanation = self
            .args
            .explain
            .then(|| breakdown.iter().flat_map(|it| self.explain(it)).collect::<Vec<_>>());
        if self.args.json {
            let sums = self.args.explain.then(|| self.sums(breakdown.as_ref()));
            out.json(&Json {
                word: &text,
                algorithm: rules.algorithm().flag_name(),
                score,
                explanation,
                sums,
            })?;
        } else {
            out.columns(&[&score, &text])?;
            explanation.iter().flatten().try_for_each(|line| out.line(format_args!("  {line}")))?;
        }
        Ok(Status::Fine)
    }

    fn answer_by_each(
        &mut self,
        algorithms: &[&'static Algorithm],
        text: &str,
        out: &mut Output,
    ) -> CommandResult {
        for algorithm in algorithms {
            self.rules = self.rules.clone().with_algorithm(algorithm);
            // What one algorithm cannot score, none can, and it is said only once.
            if self.answer(text, out)? == Status::Error {
                return Ok(Status::Error);
            }
        }
        Ok(Status::Fine)
    }

    fn add_row(
        &mut self,
        algorithms: &[&'static Algorithm],
        text: &str,
        table: &mut ScoreTable,
    ) -> CommandResult {
        if text.trim().is_empty() {
            return Ok(Status::Fine);
        }
        if text.len() > MAX_WORD_BYTES {
            return Ok(refuse(text, &Unscorable::TooLongForTable));
        }
        let text: String = text.nfc().collect();
        let mut scores = Vec::new();
        for algorithm in algorithms {
            self.rules = self.rules.clone().with_algorithm(algorithm);
            match self.score(&text) {
                Ok((score, _)) => scores.push(score),
                Err(cause) => return Ok(refuse(&text, &cause)),
            }
        }
        table.add(&text, scores).map_err(Failure::Usage)?;
        Ok(Status::Fine)
    }

    /// There is a breakdown only if the arguments need one.
    fn score(&mut self, text: &str) -> Result<(Points, Option<Breakdown>), Unscorable> {
        let has_tiles = !text.trim().is_empty();
        let breakdown =
            (has_tiles && self.args.needs_breakdown()).then(|| self.breakdown(text)).transpose()?;
        self.unmatched.warn_of(text, &self.rules);
        let rules = &self.rules;
        let score = breakdown
            .as_ref()
            .map_or_else(|| rules.formula().score(&rules.tiles, text), Breakdown::points);
        if score == Formula::OUT_OF_RANGE {
            return Err(Unscorable::OutOfRange);
        }
        Ok((score, breakdown))
    }

    fn breakdown(&self, text: &str) -> Result<Breakdown, Unscorable> {
        if text.len() > MAX_EXPLAINED_BYTES {
            return Err(Unscorable::TooLong);
        }
        if let Some(at) = self.args.at {
            return Ok(self.rules.score_at(text, at)?);
        }
        let (tiles, formula) = (&self.rules.tiles, self.rules.formula());
        let word = Word::free(text, tiles);
        let length = word.pieces().iter().filter_map(Piece::tile).count();
        let mut premiums = vec![None; length];
        for (asked, premium) in self.args.letter_premiums() {
            let missing = Unscorable::NoSuchTile { asked, tiles: length };
            *premiums.get_mut(asked - 1).ok_or(missing)? = Some(premium);
        }
        let word = word.score_with_premiums(tiles, formula, &premiums, &self.args.word_premiums());
        Ok(Breakdown { words: vec![word], bingo_bonus: self.rules.bingo_bonus(self.args.bingo) })
    }

    /// On an empty board there is only the one word.
    fn sums(&self, breakdown: Option<&Breakdown>) -> JsonSums<'_> {
        let word = breakdown.and_then(|it| it.words().first());
        let tile = |it: &TileScore| JsonTile {
            tile: self.rules.tiles.face(it.tile),
            value: it.base,
            position_factor: it.position_factor,
            repeat_factor: it.repeat_factor,
            premium: it.premium().map(Premium::label),
            points: it.points(),
        };
        let rule =
            |it: &AppliedRule| JsonRule { index: it.index, name: it.name(), points: it.points };
        JsonSums {
            tiles: word.into_iter().flat_map(WordScore::tiles).map(tile).collect(),
            word_multiplier: word.map_or(1, WordScore::multiplier),
            length_bonus: word.map_or(0, WordScore::length_bonus),
            rules: word.into_iter().flat_map(|word| &word.rules).map(rule).collect(),
            bingo_bonus: breakdown.map_or(0, Breakdown::bingo_bonus),
        }
    }

    fn explain(&self, breakdown: &Breakdown) -> Vec<String> {
        let lines = |word: &WordScore| {
            let (text, arithmetic) = (word.text(&self.rules.tiles), word.arithmetic(" + "));
            let mut lines = vec![format!("{text}  {arithmetic} = {}", word.points())];
            lines.extend(word.rules.iter().map(|it| format!("  {}: {}", it.name(), it.added())));
            lines
        };
        let bingo =
            (breakdown.bingo_bonus() > 0).then(|| format!("bingo  +{}", breakdown.bingo_bonus()));
        breakdown
            .words()
            .iter()
            .filter(|word| !word.tiles().is_empty())
            .flat_map(lines)
            .chain(bingo)
            .collect()
    }
}

fn refuse(text: &str, cause: &Unscorable) -> Status {
    complain(format!("'{}': {cause}", excerpt(text)))
}

/// The characters without a tile that have been warned of.
#[derive(Default)]
pub(super) struct Unmatched(HashSet<String>);

impl Unmatched {
    pub(super) fn warn_of(&mut self, text: &str, rules: &Rules) {
        let mut new = Vec::new();
        rules.tiles.each_unmatched(text, |grapheme| {
            // Where positions count, punctuation is part of the game.
            let is_expected =
                rules.formula().counts_positions() && !grapheme.starts_with(char::is_alphabetic);
            if !is_expected
                && self.0.len() < MAX_WARNED_OF
                && self.0.insert(rules.tiles.lower(grapheme))
            {
                new.push(format!("'{}'", excerpt(grapheme)));
            }
        });
        if !new.is_empty() {
            remark(format!(
                "warning: the {} set has no tile for {}; scoring 0",
                rules.tiles.name(),
                new.join(", ")
            ));
        }
    }
}
