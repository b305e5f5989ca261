//! `scrabble-tui prompt`

use std::io::{self, IsTerminal};

use unicode_normalization::UnicodeNormalization;

use super::output::Output;
use super::score::Unmatched;
use super::{CommandResult, Settings, Status};
use crate::core::{ALGORITHMS, Algorithm, Rules};

pub(super) fn run_program(settings: &Settings, out: &mut Output) -> CommandResult {
    let mut dialogue =
        Dialogue { rules: settings.rules(), has_chosen: false, unmatched: Unmatched::default() };
    out.line("Welcome to the Scrabble score calculator. Use ctrl+c to quit.")?;
    out.line("")?;
    match settings.overrides.algorithm {
        Some(algorithm) => dialogue.choose(algorithm, out)?,
        None => initial_prompt(out)?,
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

fn initial_prompt(out: &mut Output) -> io::Result<()> {
    out.line("Which scoring algorithm would you like to use?")?;
    out.line("")?;
    for (number, algorithm) in ALGORITHMS.iter().enumerate() {
        out.line(format_args!("{number} - {}: {}", algorithm.name(), algorithm.description()))?;
    }
    ask_number(out)
}

fn ask_number(out: &mut Output) -> io::Result<()> {
    let numbers: Vec<String> = (0..ALGORITHMS.len()).map(|number| number.to_string()).collect();
    out.question(&format!("Enter {}:", numbers.join(",")))
}

fn ask_word(out: &mut Output) -> io::Result<()> {
    out.line("")?;
    out.question("Enter a word to be scored:")
}

struct Dialogue {
    rules: Rules,
    has_chosen: bool,
    unmatched: Unmatched,
}

impl Dialogue {
    fn answer(&mut self, text: &str, out: &mut Output) -> io::Result<()> {
        // Once words are being scored, "simple" is one of them; only a number switches.
        let may_choose = !self.has_chosen || text.trim().bytes().all(|byte| byte.is_ascii_digit());
        match Algorithm::named(text.trim()).filter(|_| may_choose) {
            Some(algorithm) => self.choose(algorithm, out),
            None if self.has_chosen => {
                self.unmatched.warn_of(text, &self.rules);
                out.line(format_args!(
                    "Score for '{text}': {}",
                    self.rules.formula().score(&self.rules.tiles, text)
                ))?;
                ask_word(out)
            }
            None => {
                out.line("That is not one of the choices.")?;
                ask_number(out)
            }
        }
    }

    fn choose(&mut self, algorithm: &'static Algorithm, out: &mut Output) -> io::Result<()> {
        self.rules = self.rules.clone().with_algorithm(algorithm);
        self.has_chosen = true;
        out.line(format_args!("Using algorithm: {}", algorithm.name()))?;
        ask_word(out)
    }
}
