use crate::core::game::{Chance, EndingRule, Game};
use crate::core::{Board, Points, Rack, Rules};

/// All that the player to move can know. A strategy gets this and not the game, so it cannot peek.
pub(crate) struct PlayerView<'game> {
    pub rules: &'game Rules,
    pub ending: EndingRule,
    pub board: &'game Board,
    pub rack: Rack,
    /// The tiles in the bag and on the other rack, sorted. With an empty bag they are that rack.
    pub unseen: Rack,
    pub in_bag: usize,
    /// The most tiles that the rules allow to be exchanged now.
    pub exchangeable: usize,
    /// How far this player is ahead.
    pub lead: Points,
    /// The turns since tiles were last laid.
    pub idle_turns: usize,
    /// For choices left to chance. It says nothing of the bag.
    pub seed: u64,
}

impl<'game> PlayerView<'game> {
    pub(crate) fn of(game: &'game Game) -> Self {
        let (seat, board) = (game.to_move(), game.board());
        let rack = game.rack(seat).cloned().unwrap_or_default();
        let others = game.seats().filter(|&other| other != seat).map(|other| game.total(other));
        let moves = game.rows().iter().rev().filter(|row| row.turn.act.is_move());
        Self {
            rules: game.rules(),
            ending: game.house().ending,
            board,
            unseen: game.off_the_board().unwrap_or_default().without(&rack),
            rack,
            in_bag: game.bag_size().unwrap_or(0),
            exchangeable: game.exchangeable(),
            lead: game.total(seat) - others.max().unwrap_or(0),
            idle_turns: moves.take_while(|row| row.play.is_none()).count(),
            seed: game.random(Chance::Strategy).next(),
        }
    }
}
