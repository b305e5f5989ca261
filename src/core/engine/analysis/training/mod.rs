//! Learns the two models in assets/ from self-play; docs/strategy.md describes the methods.

mod chances;
mod leaves;

use super::LeaveModel;
use crate::core::base::run_to_end;
use crate::core::engine::finder::Finder;
use crate::core::engine::strategy::PlayerView;
use crate::core::game::{Contest, EndingRule, Exchange, Game, HouseRules, Move, Players};
use crate::core::lexicon::WordList;
use crate::core::scoring::Rules;

/// Training takes its bags from here on, well away from the seeds that people type.
const FIRST_SEED: u64 = 1 << 60;

/// The text of assets/leaves.txt, learned from rounds of this many games.
pub(crate) fn leaves(rounds: u64, games: usize) -> String {
    leaves::train(rounds, games).to_text()
}

/// The text of assets/chances.txt, learned from this many games.
pub(crate) fn chances(games: usize) -> String {
    chances::train(games).to_text()
}

/// A game in which both players take the best score plus leave at every turn.
fn quick_game(rules: &Rules, list: &WordList, model: &LeaveModel, seed: u64) -> Option<Game> {
    let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
    let players = Players::typed("a,b").ok()?;
    let mut game = Game::dealt(players, rules.clone(), house, Contest::OPEN, seed).ok()?;
    while !game.is_over() {
        let position = PlayerView::of(&game).position;
        let finder = Finder::new(rules, &list.graph, &position.board, &position.rack);
        let leaves = position.leaves(model);
        let chosen = run_to_end(|cancel| leaves.best_move(finder, position.exchangeable, cancel));
        game.play(match (chosen.play, position.rack.without(&chosen.leave)) {
            (Some(play), _) => Move::Play(play.play()),
            (None, returned) if returned.is_empty() => Move::Pass,
            (None, returned) => Move::Exchange(Exchange::Tiles(returned)),
        })
        .ok()?;
    }
    Some(game)
}
