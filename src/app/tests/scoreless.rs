//! The six scoreless turns that end a tournament game.

use crate::core::game::{Contest, EndingRule, Game, HouseRules, Move, Players};
use crate::core::{Algorithm, Rules, TileSet};
use crate::formats::{gcg, saved_game};
use crate::testing::{play, totals};

#[test]
fn a_play_for_no_points_starts_the_count_again() {
    let stalls_after = |passes| {
        let record = format!(">a: - +0\n>b: 8G at +0\n{}", ">a: - +0\n".repeat(passes));
        gcg::read(&record, &Default::default()).unwrap().game.stall().is_some()
    };
    assert_eq!([4, 5, 6].map(stalls_after), [false, false, true]);
}

#[test]
fn a_dealt_game_goes_on_for_six_turns_after_a_play_for_no_points() {
    let nothing = Algorithm::from_toml("vowel = 0\nconsonant = 0").unwrap();
    let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
    let (rules, contest) = (Rules::default().with_algorithm(nothing), Contest::OPEN);
    let mut game = Game::dealt(Players::against_par("Ann"), rules, house, contest, 1).unwrap();
    game.declare_rack(crate::testing::rack("hornets"));
    game.play(Move::Play(play("8F horn", &TileSet::english()))).unwrap();
    let is_over = [(); 6].map(|()| game.play(Move::Pass).is_ok() && game.is_over());
    assert_eq!(is_over, [false, false, false, false, false, true]);
}

#[test]
fn a_saved_game_that_ended_on_plays_for_no_points_stays_ended() {
    let text = include_str!("../../../tests/fixtures/format-3/scoreless.json");
    let game = saved_game::read(text).unwrap().game;
    assert_eq!((game.is_over(), totals(&game)), (true, vec![0, 0]));
    let undone = game.dealt_again_up_to(game.last_own_row().unwrap()).unwrap();
    assert_eq!((undone.is_over(), undone.rows().len()), (false, 4));
}
