//! The status line: what Enter will do, in words.

use super::intent::place;
use super::{App, Intent, Notice, Tone, sentence};
use crate::core::game::{Act, Exchange};
use crate::core::{Infraction, Points};
use crate::formats::printable::counted;

impl App {
    pub(crate) fn status(&self) -> Notice {
        let plain = |text: String| Notice::new(Tone::Plain, text);
        let unless_insisted = |tone| if self.insisted { Tone::Warning } else { tone };
        match self.intent() {
            Intent::Wait(text) => plain(text),
            Intent::Keep(kept) => plain(format!(
                "Enter keeps it in the recent list: {}.",
                counted(kept.points, "point")
            )),
            Intent::Refuse(reason) if self.insisted => {
                Notice::new(Tone::Warning, format!("Refused: {reason}."))
            }
            Intent::Refuse(reason) => {
                Notice::new(Tone::Quiet, format!("Enter cannot lay this: {reason}."))
            }
            Intent::GoBackTo(algorithm) => plain(format!(
                "This game is scored by {0}. Enter goes back to {0}.",
                algorithm.name()
            )),
            Intent::NameBlank => {
                plain("Enter asks for the blank's letter; typing it lays the play.".to_owned())
            }
            Intent::Lay { word, points, infractions, .. } if infractions.is_empty() => {
                plain(self.laying(&word, points))
            }
            Intent::Lay { word, infractions, .. } => {
                let broken = sentence(
                    infractions
                        .iter()
                        .map(Infraction::to_string)
                        .collect::<Vec<_>>()
                        .join(", and "),
                );
                let again = if self.insisted { "again" } else { "twice" };
                Notice::new(
                    unless_insisted(Tone::Plain),
                    format!("{broken} Enter {again} lays {word} anyway."),
                )
            }
            Intent::Skip(act) => plain(self.skipping(&act)),
            Intent::Correct(index) => {
                plain(format!("Enter corrects turn {}. Esc goes back to the game.", index + 1))
            }
            Intent::OfferEnding => {
                plain("Six scoreless turns in a row: Enter ends the game, or play on.".to_owned())
            }
            Intent::ShowResult => {
                plain("The game is over. Enter shows the result; Ctrl+N starts another.".to_owned())
            }
            Intent::MoveWord(to) if self.entry.line.is_empty() => {
                plain(format!("The next word starts here. Enter turns it to {}.", place(to)))
            }
            Intent::MoveWord(to) if to.start == self.start().start => {
                plain(format!("Enter turns the word to read from {}.", place(to)))
            }
            Intent::MoveWord(to) => plain(format!("Enter moves the word's start to {}.", to.start)),
            Intent::FocusWord => plain(format!(
                "Scoring by {}. Enter, or any letter, goes back to the word.",
                self.algorithm.name()
            )),
        }
    }

    fn laying(&self, word: &str, points: Points) -> String {
        let points = counted(points, "point");
        match (self.game(), self.viewing.index()) {
            (None, _) => format!("Enter starts a game for one and lays {word} for {points}."),
            (_, Some(index)) => {
                format!("Enter changes turn {} to {word} for {points}. Esc cancels.", index + 1)
            }
            (_, None) => format!("Enter lays {word} for {points}."),
        }
    }

    fn skipping(&self, act: &Act) -> String {
        let (what, more) = match act {
            Act::Exchange(Exchange::Count(count)) => {
                (format!("an exchange of {}", counted(*count, "tile")), "")
            }
            Act::Exchange(Exchange::Tiles(rack)) => {
                (format!("an exchange of {}", counted(rack.len(), "tile")), "")
            }
            _ => ("a pass".to_owned(), " For an exchange, add the tiles or how many."),
        };
        match self.viewing.index() {
            Some(index) => format!("Enter changes turn {} to {what}. Esc cancels.", index + 1),
            None => format!("Enter writes down {what}.{more}"),
        }
    }
}
