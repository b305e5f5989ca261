//! Where a word that was typed without a coordinate can lie, the likeliest place first.

use crate::core::play::Slot;
use crate::core::{
    Board, Coordinate, Infraction, Play, Points, RACK_SIZE, Rules, ScoredPlay, Square, TileScore,
    WordList, WordScore,
};

/// Without a list, each cross word counts against a spot by this many points, since it may be no word.
const SHORT_CROSS_WORD: Points = 10;
const LONG_CROSS_WORD: Points = 30;

/// Every legal place for the word. With a list, a place that forms unknown words comes later.
pub(crate) fn spots(
    rules: &Rules,
    board: &Board,
    list: Option<&WordList>,
    slots: &[Slot],
) -> Vec<(Play, ScoredPlay)> {
    let is_opening = board.is_empty();
    let mut found: Vec<(Play, ScoredPlay)> = Vec::new();
    for at in Coordinate::all().filter(|&at| fits(board, is_opening, at, slots)) {
        let play = Play { at, slots: slots.to_vec() };
        // A single tile can make the same word across and down.
        let is_new = |scored: &ScoredPlay| {
            scored.laying.tiles().len() > 1
                || found.iter().all(|(_, it)| it.laying.tiles() != scored.laying.tiles())
        };
        let scored = rules.score(board, &play).ok().filter(is_new);
        found.extend(scored.map(|scored| (play, scored)));
    }
    found.sort_by_cached_key(|(_, scored)| doubt(rules, board, list, scored));
    found
}

/// Whether the word is a legal play here, and is the whole of its line of tiles. One letter may
/// also be added to any word. This runs for 450 places on each key, so it allocates nothing.
fn fits(board: &Board, is_opening: bool, at: Coordinate, slots: &[Slot]) -> bool {
    let is_covered =
        |by: isize| at.start.step(at.direction, by).is_some_and(|it| board.is_covered(it));
    let overhangs = at.start.step(at.direction, slots.len() as isize - 1).is_none();
    if overhangs || slots.len() > 1 && (is_covered(-1) || is_covered(slots.len() as isize)) {
        return false;
    }
    let (mut laid, mut joins) = (0, false);
    for (&slot, square) in slots.iter().zip(at.squares()) {
        match (board.tile(square), slot) {
            (Some(old), Slot::Tile(typed)) if typed.is_blank() && !old.is_blank() => return false,
            (Some(old), _) if slot.describes(old) => joins = true,
            (Some(_), _) | (None, Slot::Through) => return false,
            (None, _) => {
                laid += 1;
                joins = joins
                    || if is_opening {
                        square == Square::CENTRE
                    } else {
                        square.neighbours().any(|it| board.is_covered(it))
                    };
            }
        }
    }
    joins && (1..=RACK_SIZE).contains(&laid)
}

/// Lower is likelier. Players avoid words that are not words, and then go for points; between
/// close scores they more often chose the play that spends fewer tiles.
fn doubt(
    rules: &Rules,
    board: &Board,
    list: Option<&WordList>,
    play: &ScoredPlay,
) -> (usize, usize, Points) {
    let words = play.breakdown.words();
    let merit = play.points() - play.laying.tiles().len() as Points;
    let (unlikely, guesswork) = match list {
        Some(list) => (words.iter().filter(|word| list.lacks(word)).count(), 0),
        None => {
            let is_vowel = |it: &TileScore| {
                it.tile.letter().is_some_and(|letter| rules.tiles.is_vowel(letter))
            };
            let crosses = words.iter().skip(1);
            let cost = |word: &WordScore| {
                if word.tiles().len() == 2 { SHORT_CROSS_WORD } else { LONG_CROSS_WORD }
            };
            (
                crosses.clone().filter(|word| !word.tiles().iter().any(is_vowel)).count(),
                crosses.map(cost).sum(),
            )
        }
    };
    (Infraction::all(board, &play.laying, &rules.tiles).len(), unlikely, guesswork - merit)
}
