use super::{analysed, names, opening};
use crate::core::base::{Cancel, Cancelled, run_to_end};
use crate::core::board::Board;
use crate::core::engine::analysis::{
    Action, Effort, Inquiry, LeaveModel, Measure, Obstacle, Position, Ranking,
};
use crate::core::engine::finder::Finder;
use crate::core::engine::strategy::PlayerView;
use crate::core::game::{Contest, Game, HouseRules, Level, Players};
use crate::core::lexicon::Vocabulary;
use crate::core::scoring::{Algorithm, Rules};
use crate::core::tiles::{Rack, TileSet};
use crate::testing::{WORDNIK, game_of, rack};

fn best(ranking: Ranking, count: usize) -> Inquiry {
    Inquiry { count, ..Inquiry::new(ranking, Vocabulary::Polite, Effort::Glance) }
}

fn worth(rules: &Rules, leave: &str) -> f32 {
    let leave = Rack::typed(leave, &rules.tiles).unwrap();
    LeaveModel::built_in().leaves(rules, &leave).without(&Rack::default())
}

#[test]
fn leaves_rank_as_every_player_knows() {
    let spanish = Rules { tiles: TileSet::named("spanish").unwrap(), ..Rules::default() };
    for rules in [Rules::default(), spanish] {
        for (better, worse) in
            [("?", "S"), ("S", "V"), ("E R S", "I I U"), ("E", "E E E"), ("", "Q")]
        {
            assert!(worth(&rules, better) > worth(&rules, worse), "{better} {worse}");
        }
    }
}

#[test]
fn a_tile_that_a_rule_makes_precious_is_worth_keeping_and_one_that_costs_is_not() {
    let own = Algorithm::from_toml("name = 'Own'\nletters = { Q = 100, S = -100 }").unwrap();
    let standard = Rules::default();
    let rules = Rules::new(standard.tiles, standard.layout, own);
    assert!(worth(&rules, "Q") > worth(&rules, "E") && worth(&rules, "S") < worth(&rules, "V"));
}

#[test]
fn an_awful_rack_is_exchanged_by_value_and_played_by_score() {
    let first = |ranking| analysed(&opening("IIIUUVW"), &best(ranking, 1)).candidates.remove(0);
    assert!(matches!(first(Ranking::Value).action, Action::Exchange(tiles) if tiles.len() >= 5));
    assert_eq!(first(Ranking::Score).action.points(), 12);
}

#[test]
fn every_different_exchange_and_the_pass_are_ranked() {
    // Up to two As and up to two Vs can go back, which is 3 × 3 ways, less the one of no tiles.
    let all = names(&analysed(&opening("AAVV"), &best(Ranking::Value, usize::MAX)));
    assert_eq!(all.iter().filter(|name| name.starts_with("exchange")).count(), 8);
    assert!(all.contains(&"pass".to_owned()));
}

#[test]
fn the_few_best_moves_are_the_first_of_all_the_moves_in_order() {
    for ranking in [Ranking::Score, Ranking::Value] {
        let moves = |count| names(&analysed(&opening("FUCKLE?"), &best(ranking, count)));
        let all = moves(usize::MAX);
        for count in [0, 1, 50] {
            assert_eq!(moves(count), all[..count]);
        }
    }
}

#[test]
fn a_brief_list_has_one_of_the_plays_that_differ_only_in_where_a_blank_lies() {
    let at_8d = |is_brief| {
        let inquiry = Inquiry { is_brief, ..best(Ranking::Score, 50) };
        let all = names(&analysed(&opening("QUIZ?ED"), &inquiry));
        all.iter().filter(|name| name.eq_ignore_ascii_case("8D QUIZZED")).count()
    };
    assert_eq!([at_8d(false), at_8d(true)], [2, 1]);
}

#[test]
fn a_trial_finds_the_best_value_without_listing_every_play() {
    let players = Players::typed("a,b").unwrap();
    let mut game =
        Game::dealt(players, Rules::default(), HouseRules::default(), Contest::OPEN, 7).unwrap();
    while game.bag_size() > Some(0) {
        let view = PlayerView::of(&game);
        let Position { rules, board, rack, exchangeable, .. } = &view.position;
        let leaves = view.position.leaves(LeaveModel::built_in());
        let finder = Finder::new(rules, &WORDNIK.graph, board, rack);
        let quick = run_to_end(|cancel| leaves.best_move(finder, *exchangeable, cancel));
        let inquiry = Inquiry::new(Ranking::Value, Vocabulary::Whole, Effort::Glance);
        let listed = analysed(&view.position, &inquiry).candidates[0].value;
        assert_eq!(quick.play.map_or(0, |play| play.points()) as f64 + quick.leave_value, listed);
        game.play(Level::Expert.choose(&view, &WORDNIK, Vocabulary::Whole)).unwrap();
    }
    assert!(game.rows().len() > 15);
}

#[test]
fn a_rougher_measure_says_why_it_was_used() {
    let inquiry = Inquiry::new(Ranking::Wins, Vocabulary::Whole, Effort::Quick);
    let of_three = analysed(&game_of("a,b,c", &[]).position(rack("RETAINS")), &inquiry);
    assert_eq!(
        (of_three.measure, of_three.obstacle),
        (Measure::Value, Some(Obstacle::NotTwoPlayers))
    );

    let french = Rules { tiles: TileSet::named("french").unwrap(), ..Rules::default() };
    let position =
        Position::outside_a_game(french, Board::EMPTY, rack("RETAINS"), Default::default());
    assert_eq!(analysed(&position, &inquiry).basis(), "by rough value");
}

#[test]
fn a_cancelled_search_has_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    for ranking in Ranking::ALL {
        let inquiry = Inquiry::new(ranking, Vocabulary::Polite, Effort::Full);
        let answer = opening("???????").analyse(&WORDNIK, &inquiry, &cancel, &mut |_| {});
        assert_eq!(answer.err(), Some(Cancelled));
    }
}
