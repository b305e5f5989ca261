use crate::core::board::{Board, Coordinate, Infraction, Play, Square};
use crate::core::lexicon::WordList;
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::{RACK_SIZE, Word};

/// Where the word scores most. With a game's board it must be a legal play there, and with a list
/// the other words that it forms must be in it; the word itself is the player's business.
pub(crate) fn best_spot(
    rules: &Rules,
    game: Option<&Board>,
    list: Option<&WordList>,
    word: &Word,
) -> Option<Coordinate> {
    let board = game.unwrap_or(&Board::EMPTY);
    let is_legal = |play: &ScoredPlay| {
        Infraction::of_placement(board, &play.laying).is_none()
            && play.laying.tiles().len() <= RACK_SIZE
    };
    let forms_good_words = |written: &Play, play: &ScoredPlay| {
        let is_as_typed =
            play.at == written.at && play.spelled().slots.len() == written.slots.len();
        let others = &play.breakdown.words[usize::from(is_as_typed)..];
        list.map_or(is_as_typed, |list| others.iter().all(|other| !list.lacks(other)))
    };
    let points_at = |at: Coordinate| {
        let written = word.play_at(at).ok()?;
        let play = rules.score(board, &written).ok()?;
        (game.is_none() || is_legal(&play) && forms_good_words(&written, &play))
            .then(|| (-play.points(), at))
    };
    let from_centre = |at: Coordinate| at.start.row().abs_diff(Square::CENTRE.row());
    let best = Coordinate::all()
        .filter_map(points_at)
        .min_by_key(|&(points, at)| (points, from_centre(at), at));
    best.map(|(_, at)| at)
}
