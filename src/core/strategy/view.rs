use crate::core::game::{Chance, Exchange, Game, Move};
use crate::core::{Board, Rack, Rules};

/// After this many turns with no tile laid the computer stops exchanging, so that every game ends.
const MAX_IDLE_TURNS: usize = 4;

/// All that the player to move can know. A strategy gets this and not the game, so it cannot peek.
pub(crate) struct PlayerView<'game> {
    pub rules: &'game Rules,
    pub board: &'game Board,
    pub rack: Rack,
    /// The tiles in the bag and on the other rack, sorted. With an empty bag they are that rack.
    pub unseen: Rack,
    pub in_bag: usize,
    /// The most tiles that may be exchanged now.
    pub exchangeable: usize,
    /// For choices left to chance. It says nothing of the bag.
    pub seed: u64,
}

impl<'game> PlayerView<'game> {
    pub(crate) fn of(game: &'game Game) -> Self {
        let (seat, board) = (game.to_move(), game.board());
        let rack = game.rack(seat).cloned().unwrap_or_default();
        let moves = game.rows().iter().rev().filter(|row| row.turn.act.is_move());
        let idle_turns = moves.take_while(|row| row.play.is_none()).count();
        Self {
            rules: game.rules(),
            board,
            unseen: game.off_the_board().unwrap_or_default().without(&rack),
            rack,
            in_bag: game.bag_size().unwrap_or(0),
            exchangeable: if idle_turns < MAX_IDLE_TURNS { game.exchangeable() } else { 0 },
            seed: game.random(Chance::Strategy).next(),
        }
    }

    /// An exchange of as many tiles as are allowed, other than blanks, or else a pass.
    pub(super) fn without_a_play(&self) -> Move {
        let letters = self.rack.tiles().iter().copied().filter(|tile| !tile.is_blank());
        match Rack::from_iter(letters.take(self.exchangeable)) {
            returned if returned.is_empty() => Move::Pass,
            returned => Move::Exchange(Exchange::Tiles(returned)),
        }
    }
}
