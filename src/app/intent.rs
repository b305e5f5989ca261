//! What Enter will do. The status line, the hint line and the key itself all ask here.

use super::{App, KeptWord, Pane, Preview, Reading, Viewing};
use crate::core::game::{Act, Game};
use crate::core::{Algorithm, Coordinate, Direction, Infraction, Misfit, Points, Tile};
use crate::formats::printable::excerpt;

#[derive(Debug)]
pub(crate) enum Intent {
    /// Nothing yet; this says what to type.
    Wait(String),
    Keep(KeptWord),
    /// The text cannot be a turn, for this reason.
    Refuse(String),
    GoBackTo(&'static Algorithm),
    NameBlank,
    Lay {
        act: Act,
        word: String,
        points: Points,
        infractions: Vec<Infraction>,
    },
    Skip(Act),
    Correct(usize),
    OfferEnding,
    ShowResult,
    MoveWord(Coordinate),
    FocusWord,
}

impl App {
    pub(crate) fn intent(&self) -> Intent {
        match self.focus {
            Pane::Word => self.word_intent(),
            Pane::Board => Intent::MoveWord(self.next_start()),
            Pane::Algorithm => Intent::FocusWord,
        }
    }

    fn word_intent(&self) -> Intent {
        if let Viewing::Turn(index) = self.viewing {
            return Intent::Correct(index);
        }
        let playing = self.game().filter(|_| self.viewing == Viewing::Latest);
        match self.reading() {
            Reading::Empty if playing.is_some_and(Game::is_over) => Intent::ShowResult,
            Reading::Empty if playing.is_some_and(Game::is_stalled) => Intent::OfferEnding,
            Reading::Empty => Intent::Wait(self.invitation()),
            _ if playing.is_some_and(Game::is_over) => {
                Intent::Refuse("the game is over. Ctrl+Z undoes the ending".to_owned())
            }
            Reading::Start(None) => {
                Intent::Wait("A coordinate places the word: 8D is across, D8 is down.".to_owned())
            }
            Reading::Start(Some(at)) => {
                Intent::Wait(format!("From {}: a space, then the word, then Enter.", place(at)))
            }
            Reading::OffBoard(error) => Intent::Refuse(error.to_string()),
            Reading::Skip(act) => {
                act.map_or_else(|error| Intent::Refuse(error.to_string()), Intent::Skip)
            }
            Reading::Word(preview) if self.game().is_some() || preview.has_coordinate => {
                self.play_intent(*preview)
            }
            Reading::Word(_) => Intent::Keep(KeptWord {
                text: self.entry.line.text().trim().to_owned(),
                points: self.own_score(self.algorithm),
                algorithm: self.algorithm,
            }),
        }
    }

    fn play_intent(&self, preview: Preview) -> Intent {
        let fixed = self.game().filter(|game| game.has_plays()).map(|game| game.rules().algorithm);
        if let Some(algorithm) = fixed.filter(|&fixed| fixed != self.algorithm) {
            return Intent::GoBackTo(algorithm);
        }
        let tiles = &self.table.rules().tiles;
        match preview.play {
            Err(misfit @ Misfit::Occupied(..)) if !preview.has_coordinate && !self.entry.placed => {
                Intent::Refuse(format!("{misfit}. Put a square first, like 8F horn"))
            }
            Err(misfit) => Intent::Refuse(misfit.to_string()),
            Ok((_, scored))
                if scored.laying.tiles().iter().any(|&(_, tile)| tile == Tile::BLANK) =>
            {
                Intent::NameBlank
            }
            Ok((play, scored)) => Intent::Lay {
                act: Act::Play(play),
                word: scored.breakdown.main_word(tiles),
                points: scored.points(),
                infractions: Infraction::all(&self.board(), &scored.laying, tiles),
            },
        }
    }

    fn invitation(&self) -> String {
        match (self.game(), self.viewing) {
            (None, _) => {
                "Type a word to see its score. Enter keeps it in the recent list.".to_owned()
            }
            (Some(_), Viewing::Correcting(index)) => {
                format!("Type turn {} as it should be, then Enter. Esc cancels.", index + 1)
            }
            (Some(game), _) => {
                format!(
                    "{} to play: type it like 8F horn, or - to pass, then Enter.",
                    excerpt(game.name(game.to_move()))
                )
            }
        }
    }
}

impl Intent {
    /// The word for Enter in the hint line.
    pub(super) fn verb(&self) -> Option<&'static str> {
        Some(match self {
            Self::Wait(_) | Self::Refuse(_) | Self::FocusWord => return None,
            Self::Keep(_) => "keep",
            Self::GoBackTo(_) => "go back",
            Self::NameBlank | Self::Lay { .. } => "lay",
            Self::Skip(Act::Pass) => "pass",
            Self::Skip(_) => "exchange",
            Self::Correct(_) => "correct",
            Self::OfferEnding => "end",
            Self::ShowResult => "result",
            Self::MoveWord(_) => "place",
        })
    }
}

pub(super) fn place(at: Coordinate) -> String {
    format!("{} {}", at.start, if at.direction == Direction::Across { "across" } else { "down" })
}
