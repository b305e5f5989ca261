//! What the text in the word box means.

use super::App;
use crate::core::game::{Act, Exchange};
use crate::core::{
    Algorithm, Coordinate, CoordinateError, Misfit, Play, Points, RACK_SIZE, Rack, RackError,
    ScoredPlay, TileSet, Word,
};

#[derive(Debug)]
pub(crate) enum Reading {
    Empty,
    /// A coordinate, or the beginning of one, with no word yet.
    Start(Option<Coordinate>),
    OffBoard(CoordinateError),
    /// `-` in a game: a pass, or with tiles or a count an exchange.
    Skip(Result<Act, RackError>),
    Word(Box<Preview>),
}

#[derive(Debug)]
pub(crate) struct Preview {
    pub typed: Word,
    /// As it lies, with the board's own tiles where it plays through them.
    pub word: Word,
    pub at: Coordinate,
    /// A coordinate was typed, which in free scoring makes Enter start a game.
    pub has_coordinate: bool,
    /// The play as written, and what it makes on the board.
    pub play: Result<(Play, ScoredPlay), Misfit>,
}

impl Preview {
    pub(crate) fn scored(&self) -> Option<&ScoredPlay> {
        self.play.as_ref().ok().map(|(_, scored)| scored)
    }
}

/// A leading coordinate, on the board or not, and what follows it.
pub(super) fn split_coordinate(text: &str) -> Option<(Result<Coordinate, CoordinateError>, &str)> {
    let text = text.trim_start();
    let (head, word) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match head.parse() {
        Err(CoordinateError::Malformed(_)) => None,
        at => Some((at, word.trim_start())),
    }
}

impl App {
    pub(crate) fn reading(&self) -> Reading {
        self.reading_under(self.algorithm)
    }

    /// The word's own score, as it would be with this algorithm picked.
    pub(crate) fn own_score(&self, algorithm: &'static Algorithm) -> Points {
        match self.reading_under(algorithm) {
            Reading::Word(preview) => preview.word.score(&self.table.rules().tiles, algorithm),
            _ => 0,
        }
    }

    pub(super) fn takes_text_literally(&self, algorithm: &Algorithm) -> bool {
        algorithm.counts_positions() && self.game().is_none()
    }

    fn reading_under(&self, algorithm: &'static Algorithm) -> Reading {
        let (text, tiles) = (self.entry.line.text(), &self.table.rules().tiles);
        let trimmed = text.trim();
        let in_game = self.game().is_some();
        if trimmed.is_empty() {
            return Reading::Empty;
        }
        if self.takes_text_literally(algorithm) {
            return self.preview(Word::free(text, tiles), None);
        }
        match (split_coordinate(text), trimmed.strip_prefix('-')) {
            (Some((Ok(at), "")), _) => Reading::Start(Some(at)),
            (Some((Ok(at), word)), _) => self.preview(Word::played(word, tiles), Some(at)),
            (Some((Err(error), _)), _) if in_game => Reading::OffBoard(error),
            (_, Some(exchanged)) if in_game => Reading::Skip(skip(exchanged.trim(), tiles)),
            _ if matches!(trimmed.parse(), Ok(1..=15_u8)) => Reading::Start(None),
            _ if in_game => self.preview(Word::played(text, tiles), None),
            _ => self.preview(Word::free(text, tiles), None),
        }
    }

    fn preview(&self, word: Word, typed_at: Option<Coordinate>) -> Reading {
        if word.is_empty() {
            return Reading::Start(typed_at);
        }
        let (rules, board) = (self.rules(), self.board());
        // Among laid tiles, sliding would quietly make a different play.
        let stays = self.entry.placed || !board.is_empty();
        let start = if stays {
            self.entry.start
        } else {
            self.entry.start.making_room_for(word.pieces().len())
        };
        let at = typed_at.unwrap_or(start);
        let play = word
            .play_at(at)
            .and_then(|play| rules.score(&board, &play).map(|scored| (play, scored)));
        let lying =
            if self.game().is_some() { word.over(&board, at, &rules.tiles) } else { word.clone() };
        Reading::Word(Box::new(Preview {
            typed: word,
            word: lying,
            at,
            has_coordinate: typed_at.is_some(),
            play,
        }))
    }
}

fn skip(exchanged: &str, tiles: &TileSet) -> Result<Act, RackError> {
    let exchange = match exchanged.parse() {
        Ok(0) => return Ok(Act::Pass),
        Ok(count @ ..=RACK_SIZE) => Exchange::Count(count),
        Ok(count) => return Err(RackError::TooMany(count)),
        Err(_) => Exchange::Tiles(Rack::typed(exchanged, tiles)?),
    };
    Ok(if exchange == Exchange::Tiles(Rack::default()) {
        Act::Pass
    } else {
        Act::Exchange(exchange)
    })
}
