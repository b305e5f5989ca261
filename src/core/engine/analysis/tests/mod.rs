mod endings;
mod known;
mod last_tiles;
mod values;
mod wins;

use super::{Analysis, Inquiry, Position};
use crate::core::base::run_to_end;
use crate::core::board::Board;
use crate::core::scoring::Rules;
use crate::formats::position;
use crate::testing::{WORDNIK, rack};

fn opening(held: &str) -> Position {
    Position::outside_a_game(Rules::default(), Board::EMPTY, rack(held), Default::default())
}

fn read(text: &str) -> Position {
    position::read(text, None, &Default::default()).unwrap().to_judge()
}

fn analysed(position: &Position, inquiry: &Inquiry) -> Analysis {
    run_to_end(|cancel| position.analyse(&WORDNIK, inquiry, cancel, &mut |_| {}))
}

fn names(analysis: &Analysis) -> Vec<String> {
    let tiles = Rules::default().tiles;
    analysis.candidates.iter().map(|candidate| candidate.action.placed_name(&tiles)).collect()
}
