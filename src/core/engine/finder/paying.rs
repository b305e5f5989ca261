//! Which tiles of a rack pay for a typed word.

use std::cmp::Reverse;

use super::spots::{spots_by_score, unlisted_words};
use crate::core::board::{Board, Play, Slot};
use crate::core::lexicon::WordList;
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::{Letter, Rack, Tile, TileSet};

/// Each further blank makes the search longer by the size of the alphabet.
const MAX_BLANKS_TRIED: usize = 2;

/// The spots for a word that the rack can pay for. Those that make the fewest unlisted words come
/// first, and then those that score most.
pub(crate) fn spots_for_rack(
    rules: &Rules,
    board: &Board,
    list: Option<&WordList>,
    slots: &[Slot],
    rack: &Rack,
) -> Vec<(Play, ScoredPlay)> {
    let all = spots_by_score(rules, board, list, slots).into_iter();
    let mut paid = Vec::from_iter(all.filter_map(|(play, _)| paid_from(rules, board, rack, play)));
    paid.sort_by_cached_key(|(_, scored)| (unlisted_words(list, scored), Reverse(scored.points())));
    paid
}

/// The play with a blank for each letter that the rack lacks, put where that costs least.
pub(crate) fn paid_from(
    rules: &Rules,
    board: &Board,
    rack: &Rack,
    play: Play,
) -> Option<(Play, ScoredPlay)> {
    let scored = rules.score(board, &play).ok()?;
    let spent = scored.laying.rack();
    let lacking = spent.without(rack);
    let Some(&tile) = lacking.tiles().first() else { return Some((play, scored)) };
    if lacking.len() + spent.count(Tile::BLANK) > rack.count(Tile::BLANK) {
        return None;
    }
    let places = play.slots.iter().zip(play.at.squares()).enumerate();
    let candidates = places
        .filter(|&(_, (&slot, square))| slot == Slot::Tile(tile) && !board.is_covered(square));
    let with_blank = |(index, _)| {
        let mut slots = play.slots.clone();
        slots[index] = Slot::Tile(Tile::Blank(tile.letter()));
        paid_from(rules, board, rack, Play { at: play.at, slots })
    };
    candidates.filter_map(with_blank).max_by_key(|(_, scored)| scored.points())
}

/// Whether each word that the play makes is in the list, or would be with some letter for its blanks.
pub(crate) fn could_stand(play: &ScoredPlay, list: &WordList, tiles: &TileSet) -> bool {
    fn can_complete(word: &mut [Option<Letter>], list: &WordList, tiles: &TileSet) -> bool {
        let Some(blank) = word.iter().position(Option::is_none) else {
            return list.graph.contains(&Vec::from_iter(word.iter().flatten().copied()));
        };
        let is_found = tiles.letters().any(|letter| {
            word[blank] = Some(letter);
            can_complete(word, list, tiles)
        });
        word[blank] = None;
        is_found
    }
    play.breakdown.words().iter().all(|word| {
        let mut letters = Vec::from_iter(word.tiles().iter().map(|it| it.tile.letter()));
        letters.iter().filter(|it| it.is_none()).count() > MAX_BLANKS_TRIED
            || can_complete(&mut letters, list, tiles)
    })
}
