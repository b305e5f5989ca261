//! `scrabble-tui prompt`

use std::io::{self, IsTerminal};

use unicode_normalization::UnicodeNormalization;

use super::algorithm_choice::own_algorithms;
use super::output::Output;
use super::score::Unmatched;
use super::{CommandResult, Settings, Status};
use crate::core::{ALGORITHMS, Algorithm, Formula, Rules};

pub(super) fn run_program(settings: &Settings, out: &mut Output) -> CommandResult {
    let mut dialogue = Dialogue {
        rules: settings.rules(),
        choices: choices(settings),
        has_chosen: false,
        unmatched: Unmatched::default(),
    };
    out.line("Welcome to the Scrabble score calculator. Use ctrl+c to quit.")?;
    out.line("")?;
    match settings.overrides.algorithm {
        Some(algorithm) => {
            offer_own(&dialogue.choices, out)?;
            dialogue.choose(algorithm, out)?;
        }
        None => initial_prompt(&dialogue.choices, out)?,
    }
    // A terminal echoes what is typed. With a pipe we do, so that both read alike.
    let echoes = !io::stdin().is_terminal();
    out.answer_each(settings.stdin()?, |out, line| {
        let text: String = line.text().nfc().collect();
        if echoes {
            out.line(&text)?;
        }
        dialogue.answer(&text, out)?;
        Ok(Status::Fine)
    })?;
    out.line("")?;
    Ok(Status::Fine)
}

/// The algorithms by number. A file comes before the folder, so that its number is always the same.
fn choices(settings: &Settings) -> Vec<&'static Algorithm> {
    let mut choices = Vec::from_iter(ALGORITHMS.iter().chain(own_algorithms(settings.encoding)));
    if let Some(given) = settings.overrides.algorithm.filter(|given| !choices.contains(given)) {
        choices.insert(ALGORITHMS.len(), given);
    }
    choices
}

fn initial_prompt(choices: &[&Algorithm], out: &mut Output) -> io::Result<()> {
    out.line("Which scoring algorithm would you like to use?")?;
    out.line("")?;
    list_from(0, choices, out)?;
    ask_number(choices, out)
}

fn offer_own(choices: &[&Algorithm], out: &mut Output) -> io::Result<()> {
    if choices.len() == ALGORITHMS.len() {
        return Ok(());
    }
    out.line(format_args!(
        "Enter a number in place of a word to switch: 0 to {} for a built-in algorithm, or",
        ALGORITHMS.len() - 1
    ))?;
    list_from(ALGORITHMS.len(), choices, out)?;
    out.line("")
}

fn list_from(first: usize, choices: &[&Algorithm], out: &mut Output) -> io::Result<()> {
    for (number, algorithm) in choices.iter().enumerate().skip(first) {
        out.line(format_args!("{number} - {}: {}", algorithm.name(), algorithm.description()))?;
    }
    Ok(())
}

fn ask_number(choices: &[&Algorithm], out: &mut Output) -> io::Result<()> {
    let numbers: Vec<String> = (0..choices.len()).map(|number| number.to_string()).collect();
    out.question(&format!("Enter {}:", numbers.join(",")))
}

fn ask_word(out: &mut Output) -> io::Result<()> {
    out.line("")?;
    out.question("Enter a word to be scored:")
}

struct Dialogue {
    rules: Rules,
    choices: Vec<&'static Algorithm>,
    has_chosen: bool,
    unmatched: Unmatched,
}

impl Dialogue {
    fn answer(&mut self, text: &str, out: &mut Output) -> io::Result<()> {
        // Once words are being scored, "simple" is one of them; only a number switches.
        let may_choose = !self.has_chosen || text.trim().bytes().all(|byte| byte.is_ascii_digit());
        match may_choose.then(|| self.named(text.trim())).flatten() {
            Some(algorithm) => self.choose(algorithm, out),
            None if self.has_chosen => {
                self.unmatched.warn_of(text, &self.rules);
                match self.rules.formula().score(&self.rules.tiles, text) {
                    Formula::OUT_OF_RANGE => {
                        out.line("That is so long that its score is out of range.")
                    }
                    score => out.line(format_args!("Score for '{text}': {score}")),
                }?;
                ask_word(out)
            }
            None => {
                out.line("That is not one of the choices.")?;
                ask_number(&self.choices, out)
            }
        }
    }

    fn named(&self, name: &str) -> Option<&'static Algorithm> {
        let numbered = || self.choices.get(name.parse::<usize>().ok()?).copied();
        let own = || {
            let name = name.to_lowercase();
            self.choices.iter().copied().find(|choice| choice.flag_name() == name)
        };
        Algorithm::named(name).or_else(numbered).or_else(own)
    }

    fn choose(&mut self, algorithm: &'static Algorithm, out: &mut Output) -> io::Result<()> {
        self.rules = self.rules.clone().with_algorithm(algorithm);
        self.has_chosen = true;
        out.line(format_args!("Using algorithm: {}", algorithm.name()))?;
        ask_word(out)
    }
}
