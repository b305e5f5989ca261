use crate::core::base::{Cancel, Cancelled};
use crate::core::engine::analysis::{Effort, Inquiry, Position, Ranking};
use crate::core::game::{Chance, Exchange, Game, Move};
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::tiles::Rack;

/// After this many turns with no tile laid the computer stops exchanging, so that every game ends.
const MAX_IDLE_TURNS: usize = 4;

/// All that the player to move can know. A strategy gets this and not the game, so it cannot peek.
pub(crate) struct PlayerView {
    pub position: Position,
    /// For choices left to chance. It says nothing of the bag.
    pub seed: u64,
}

impl PlayerView {
    pub(crate) fn of(game: &Game) -> Self {
        let mut position = game.position(game.rack(game.to_move()).cloned().unwrap_or_default());
        let moves = game.rows().iter().rev().filter(|row| row.turn.act.is_move());
        if moves.take_while(|row| row.play.is_none()).count() >= MAX_IDLE_TURNS {
            position.exchangeable = 0;
        }
        Self { position, seed: game.random(Chance::Strategy).next() }
    }

    /// The move that the judge puts first.
    pub(crate) fn best_move(
        &self,
        list: &WordList,
        ranking: Ranking,
        allowed: Vocabulary,
        cancel: &Cancel,
    ) -> Result<Move, Cancelled> {
        let inquiry = Inquiry { seed: self.seed, ..Inquiry::new(ranking, allowed, Effort::Quick) };
        let analysis = self.position.analyse(list, &inquiry, cancel, &mut |_| {})?;
        Ok(analysis.candidates.first().map_or(Move::Pass, |best| best.action.to_move()))
    }

    /// An exchange of as many tiles as are allowed, other than blanks, or else a pass.
    pub(super) fn without_a_play(&self) -> Move {
        let Position { rack, exchangeable, .. } = &self.position;
        let letters = rack.tiles().iter().copied().filter(|tile| !tile.is_blank());
        match Rack::from_iter(letters.take(*exchangeable)) {
            returned if returned.is_empty() => Move::Pass,
            returned => Move::Exchange(Exchange::Tiles(returned)),
        }
    }
}
