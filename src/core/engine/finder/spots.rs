//! Where a word that was typed without a coordinate can lie, the likeliest place first.

use super::Habits;
use crate::core::base::Points;
use crate::core::board::{Board, Coordinate, Infraction, Play, Slot, Square};
use crate::core::lexicon::WordList;
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::RACK_SIZE;

/// Every place for the word, in the order that this table is likely to mean them. A place that
/// needs more of a tile than the set has comes last.
pub(crate) fn spots(
    rules: &Rules,
    board: &Board,
    list: Option<&WordList>,
    habits: &Habits,
    slots: &[Slot],
) -> Vec<(Play, ScoredPlay)> {
    if board.is_empty() {
        return spots_by_score(rules, board, list, slots);
    }
    let found = legal_spots(rules, board, slots);
    let chances = habits.chances(rules, board, list, slots, &found);
    let mut ranked = Vec::from_iter(chances.into_iter().zip(found));
    ranked.sort_by(|(first, _), (second, _)| second.total_cmp(first));
    ranked.sort_by_cached_key(|(_, (_, scored))| infraction_count(rules, board, scored));
    ranked.into_iter().map(|(_, spot)| spot).collect()
}

/// Every place for the word. Those that make only listed words come first, and then those that
/// score most for the tiles that they spend.
pub(super) fn spots_by_score(
    rules: &Rules,
    board: &Board,
    list: Option<&WordList>,
    slots: &[Slot],
) -> Vec<(Play, ScoredPlay)> {
    let mut found = legal_spots(rules, board, slots);
    found.sort_by_cached_key(|(_, scored)| {
        let cost = scored.laying.tiles().len() as Points - scored.points();
        (infraction_count(rules, board, scored), unlisted_words(list, scored), cost)
    });
    found
}

pub(super) fn unlisted_words(list: Option<&WordList>, play: &ScoredPlay) -> usize {
    play.breakdown.words().iter().filter(|word| list.is_some_and(|list| list.lacks(word))).count()
}

fn infraction_count(rules: &Rules, board: &Board, play: &ScoredPlay) -> usize {
    Infraction::all(board, &play.laying, &rules.tiles).len()
}

pub(super) fn legal_spots(rules: &Rules, board: &Board, slots: &[Slot]) -> Vec<(Play, ScoredPlay)> {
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
    found
}

/// Whether the word is a legal play here, and is the whole of its run of tiles. One letter may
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
