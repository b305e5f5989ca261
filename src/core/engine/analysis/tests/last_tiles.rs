use proptest::prelude::*;

use super::endings::{beside_at, plain_value, solve};
use super::{analysed, names, read};
use crate::core::base::Points;
use crate::core::engine::analysis::{Action, Analysis, Draws, Effort, Inquiry, Position, Ranking};
use crate::core::engine::strategy::PlayerView;
use crate::core::game::Level;
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::tiles::{RACK_SIZE, Rack};
use crate::testing::{rack, seeded};

const WORDS: &str = "at ta ax ex et as es ate eat tax sat bat qat tab ats sex";

fn by_wins(count: usize) -> Inquiry {
    Inquiry { count, ..Inquiry::new(Ranking::Wins, Vocabulary::Whole, Effort::Full) }
}

/// The unseen tiles are a rack and the bag.
fn late(own: &str, unseen: [&str; 2], lead: Points, words: &str) -> (Position, WordList) {
    let (mut position, list) = beside_at(own, unseen[0], words);
    let duel = position.duel.as_mut().unwrap();
    duel.unseen = unseen.iter().flat_map(|tiles| rack(tiles).tiles().to_vec()).collect();
    (duel.lead, position.bag) = (lead, Some(duel.unseen.len() - RACK_SIZE));
    (position, list)
}

fn draws_of(analysis: &Analysis, name: &str) -> String {
    let place = names(analysis).iter().position(|it| it == name).unwrap();
    analysis.candidates[place].draws.unwrap().to_string()
}

#[test]
fn each_draw_counts_once_and_a_tie_as_half() {
    // ATE is 3, and then nobody can move, so each player loses their rack. With one of the six Is
    // the mover gains 3 − 7 + 15, with the D 3 − 8 + 14, and with the X 3 − 14 + 8.
    let won = |lead| {
        let analysis = solve(&late("EUUUUUU", ["IIIIIID", "X"], lead, "at ate"), &by_wins(9));
        draws_of(&analysis, "8H ATE")
    };
    assert_eq!(won(-12), "wins 0 of 8 endings");
    assert_eq!(won(-11), "wins 3 of 8 endings");
    assert_eq!(won(-9), "wins 6½ of 8 endings");
    assert_eq!(won(4), "wins 8 of 8 endings");
}

/// ATZ is 12 at once. ATE is only 3, but ATEZ is then 13.
fn with_a_set_up() -> (Position, WordList) {
    late("EZUUUUU", ["IIIIIII", "I"], -14, "at atz ate atez")
}

#[test]
fn a_small_play_that_sets_up_a_larger_one_comes_first_however_many_are_listed() {
    // After ATE and ATEZ the mover leads by 2, and is left with 6 against 7.
    for count in [1, 3, 100] {
        let analysis = solve(&with_a_set_up(), &by_wins(count));
        assert_eq!(names(&analysis)[0], "8H ATE");
        assert_eq!(analysis.result().unwrap(), "wins 8 of 8 endings");
        assert!(analysis.is_exact());
    }
}

#[test]
fn the_expert_plays_for_the_win_with_one_tile_in_the_bag() {
    let (position, list) = with_a_set_up();
    let view = PlayerView { position, seed: 0 };
    let by_value = Inquiry::new(Ranking::Value, Vocabulary::Whole, Effort::Quick);
    let game = (view.position.clone(), list);
    assert_ne!(names(&solve(&game, &by_value)), ["8H ATE"]);
    let chosen = Level::Expert.choose(&view, &game.1, Vocabulary::Whole);
    assert_eq!(game.0.action(&chosen).unwrap().placed_name(&game.0.rules.tiles), "8H ATE");
}

#[test]
fn a_pass_comes_first_when_the_only_play_would_lose() {
    // If both pass, the mover is left with 7 against 14 or more. ATE is 3, but ATEX is 11.
    let analysis = solve(&late("EUUUUUU", ["XZIIIII", "I"], -5, "at ate atex atexz"), &by_wins(2));
    assert_eq!(names(&analysis), ["pass", "8H ATE"]);
    assert_eq!(draws_of(&analysis, "pass"), "wins 8 of 8 endings");
}

#[test]
fn the_answer_is_the_same_on_any_number_of_cores() {
    let game = late("AETSXBV", ["AETSQVV", "EB"], 0, WORDS);
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let inquiry = Inquiry { effort: Effort::Quick, ..by_wins(5) };
        let analysis = pool.install(|| solve(&game, &inquiry));
        (names(&analysis), Vec::from_iter(analysis.candidates.iter().map(|it| it.chance)))
    });
    assert_eq!(one, many);
}

#[test]
fn a_rack_that_is_given_leaves_one_draw() {
    let position = read(
        "A3HAIL7/COUGAR9/AN1I1KY8/IS1l11/1CUBIT9/1R1E11/1E1R11/DE1TYPPS1ME4/EN1S1OE2AN4/R3DZO2TO4/\
         V3A1NA1AW4/3EFT1G1D5/2JUTE1G1O5/2IO1X1I1R5/ERBIA2ENSOULeD HNQLFEI/EILMTVW 353/377 0",
    );
    let analysis = analysed(&position, &Inquiry { effort: Effort::Quick, ..by_wins(1) });
    assert_eq!(position.duel.unwrap().hidden(), rack("O"));
    assert_eq!(analysis.candidates[0].chance, Some(1.0));
    assert_eq!(analysis.draws().unwrap().of, 1);
}

#[test]
fn an_estimate_is_said_to_be_one() {
    let said = |chance, of, is_proved| Draws::new(chance, of, is_proved).to_string();
    assert_eq!(said(0.57, 8, false), "wins about 5 of 8 endings");
    assert_eq!(said(0.0625, 8, true), "wins ½ of 8 endings");
    assert_eq!([said(0.8, 1, false), said(0.5, 1, true)], ["probably wins", "ties for certain"]);
}

/// The share of the draws that a play wins, by a search of every sequel to each.
fn plain_chance((position, list): &(Position, WordList), action: &Action) -> f64 {
    let (duel, board) = (position.duel.as_ref().unwrap(), &position.board);
    let (tiles, after) = (duel.unseen.tiles(), board.with(&action.play().unwrap().laying));
    let places =
        (0..1_u32 << tiles.len()).filter(|it| Some(it.count_ones() as usize) == position.bag);
    let results = Vec::from_iter(places.map(|places| {
        let bag: Rack =
            (0..tiles.len()).filter(|nth| places >> nth & 1 == 1).map(|nth| tiles[nth]).collect();
        let own = [position.rack.without(&action.spent()).tiles(), bag.tiles()].concat();
        let racks = [&duel.unseen.without(&bag), &Rack::from_iter(own)];
        let reply = plain_value((&position.rules, list), &after, racks, 0);
        (1 + (duel.lead + action.points() - reply).signum()) as f64 / 2.0
    }));
    results.iter().sum::<f64>() / results.len() as f64
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_proved_count_is_that_of_a_search_of_every_sequel(
        own in "[AETXS]{2}VVVVV",
        other in "[AETBS]{2}VVVVV",
        bag in "[EXV]V?",
        lead in -12..6_i64,
    ) {
        let game = late(&own, [&other, &bag], lead, WORDS);
        let analysis = solve(&game, &by_wins(8));
        let best = analysis.candidates[0].chance.unwrap();
        prop_assert!(analysis.is_exact() || bag.len() == 2);
        for candidate in analysis.candidates.iter().filter(|it| it.action.spent().len() >= bag.len()) {
            let chance = plain_chance(&game, &candidate.action);
            prop_assert!(chance <= best);
            prop_assert!(!candidate.draws.unwrap().is_proved || candidate.chance == Some(chance));
        }
    }
}
