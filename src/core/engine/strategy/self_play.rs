//! Whole games between the computer's levels.

use super::{Level, PlayerView};
use crate::core::game::{Game, Illegal};
use crate::core::lexicon::{Vocabulary, WordList};

/// Plays a dealt game to its end, with a level for each seat.
pub(crate) fn play_out(
    game: &mut Game,
    levels: [Level; 2],
    list: &WordList,
) -> Result<(), Illegal> {
    while !game.is_over() {
        let level = levels[game.to_move().0 % levels.len()];
        game.play(level.choose(&PlayerView::of(game), list, Vocabulary::default()))?;
    }
    Ok(())
}
