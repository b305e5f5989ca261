//! What the judge knows of the other rack, and of how near the game is to a stall.

use super::endings::solve;
use super::{analysed, names, read};
use crate::core::base::Random;
use crate::core::engine::analysis::{Action, Effort, Inquiry, Position, Ranking};
use crate::core::engine::strategy::PlayerView;
use crate::core::game::Game;
use crate::core::game::Level;
use crate::core::lexicon::Vocabulary;
use crate::core::tiles::Rack;
use crate::formats::gcg;
use crate::testing::{WORDNIK, list_of, rack};

const QUIZ: &str = "15/15/15/15/15/15/15/4QUIZ7/15/15/15/15/15/15/15";

fn record(turns: &str) -> Game {
    let text = format!("#player1 a Ann\n#player2 b Bo\n>a: AEIQRUZ 8E QUIZ +44 44\n{turns}");
    gcg::read(&text, &Default::default()).unwrap().game
}

fn known(position: Position) -> Rack {
    position.duel.unwrap().known
}

fn quick(ranking: Ranking) -> Inquiry {
    Inquiry::new(ranking, Vocabulary::Whole, Effort::Quick)
}

#[test]
fn every_trial_deals_the_tiles_that_are_given_and_no_tile_twice() {
    let duel = read(&format!("{QUIZ} AEIORTU/JX 44/0 0")).duel.unwrap();
    for number in 0..20 {
        let (bag, other) = duel.deal(&mut Random::new(0, number));
        assert!(other.len() == 7 && other.holds(&rack("JX")));
        assert!(duel.unseen.without(&other).has_the_tiles_of(&Rack::from_iter(bag)));
    }
    // The only Q is on the board.
    assert!(known(read(&format!("{QUIZ} AEIORTU/JQ 44/0 0"))).is_empty());
}

#[test]
fn tiles_that_were_challenged_off_are_known_until_they_may_have_left_the_rack() {
    let phony = ">b: DGJNNTV G7 J.VT +21 21\n>b: DGJNNTV -- -21 0\n";
    let after = |turns: &str| known(record(&format!("{phony}{turns}")).position(rack("AEIORTU")));
    assert!(after("").has_the_tiles_of(&rack("JVT")));
    assert!(after(">a: AEIORTU - +0 44\n>b: DGJNNTV G8 .T +3 3\n").has_the_tiles_of(&rack("JV")));
    assert!(after(">a: AEIORTU - +0 44\n>b: DGJNNTV -DG +0 0\n").is_empty());
}

#[test]
fn a_rack_that_only_the_record_gives_is_used_for_the_next_move_and_not_for_a_past_one() {
    let passed = ">b: DGJNNTV - +0 0\n";
    assert!(known(record(passed).position_as_given(rack("AEIORTU"))) == rack("DGJNNTV"));
    assert!(known(PlayerView::of(&record(passed)).position).is_empty());
    let later = record(&format!("{passed}>a: AEIORTU - +0 44\n"));
    assert!(known(later.position_before(2, rack("AEIORTU"))).is_empty());
}

#[test]
fn a_sixth_scoreless_turn_that_wins_comes_first_by_value_by_wins_and_for_the_expert() {
    // The mover is left with 44 − 7, and the other player with less than nothing.
    let position = read(&format!("{QUIZ} AEIORTU/ 44/0 5"));
    for ranking in [Ranking::Value, Ranking::Wins] {
        let best = analysed(&position, &quick(ranking)).candidates.remove(0);
        assert_eq!((best.percent(), best.action), (Some(100.0), Action::Pass));
    }
    let view = PlayerView { position, seed: 0 };
    assert_eq!(Level::Expert.choose(&view, &WORDNIK, Vocabulary::Whole), Action::Pass.to_move());
    assert_ne!(
        names(&analysed(&read(&format!("{QUIZ} AEIORTU/ 44/0 4")), &quick(Ranking::Value))),
        ["pass"]
    );
}

#[test]
fn a_player_who_is_behind_neither_ends_the_game_nor_lets_the_other_end_it() {
    // No rack makes up for 90 points.
    for scoreless_turns in [4, 5] {
        let position = read(&format!("{QUIZ} IIOUUVT/ 0/90 {scoreless_turns}"));
        let list = list_of("own", "quiz\nit", &position.rules.tiles).list;
        let also = vec![Action::Pass, Action::Exchange(rack("UUV"))];
        let analysis = solve(&(position, list), &Inquiry { also, ..quick(Ranking::Wins) });
        assert!(analysis.also.iter().all(|it| it.chance.unwrap() < 1e-9));
    }
}
