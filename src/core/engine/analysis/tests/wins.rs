use super::{analysed, names, opening};
use crate::core::board::Board;
use crate::core::engine::analysis::{
    Analysis, Chances, Circumstances, Effort, Inquiry, Measure, Position, Ranking,
};
use crate::core::lexicon::Vocabulary;
use crate::core::scoring::Rules;
use crate::testing::rack;

fn simulated(position: &Position, seed: u64, threads: usize) -> Analysis {
    let quick = Inquiry::new(Ranking::Wins, Vocabulary::Whole, Effort::Quick);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| analysed(position, &Inquiry { count: 5, seed, ..quick }))
}

fn chances(analysis: &Analysis) -> Vec<f64> {
    analysis.candidates.iter().map(|candidate| candidate.chance.unwrap()).collect()
}

#[test]
fn one_seed_gives_one_answer_on_any_number_of_cores() {
    let position = opening("AEJKOTW");
    let [one, many, other] =
        [(1, 1), (1, 5), (2, 5)].map(|(seed, n)| simulated(&position, seed, n));
    assert_eq!(
        (one.measure, names(&one), chances(&one)),
        (Measure::Wins, names(&many), chances(&many))
    );
    assert_ne!(chances(&one), chances(&other));
    assert!(chances(&one).is_sorted_by(|a, b| a >= b));
}

#[test]
fn the_first_move_and_its_chance_do_not_depend_on_how_many_are_listed() {
    let [one, many] = [1, 20].map(|count| {
        let quick = Inquiry::new(Ranking::Wins, Vocabulary::Whole, Effort::Quick);
        analysed(&opening("AEJKOTW"), &Inquiry { count, ..quick })
    });
    assert_eq!((&names(&one)[0], chances(&one)[0]), (&names(&many)[0], chances(&many)[0]));
    assert_eq!(many.candidates.len(), 20);
}

#[test]
fn a_bingo_wins_most_often_and_a_great_lead_or_deficit_all_but_settles_the_game() {
    let with_lead = |lead| {
        let position = Position::outside_a_game(
            Rules::default(),
            Board::EMPTY,
            rack("QUIZ?ED"),
            Circumstances { lead, ..Circumstances::default() },
        );
        simulated(&position, 0, 2).candidates.remove(0)
    };
    let [behind, level, ahead] = [-600, 0, 400].map(with_lead);
    assert!(level.action.is_bingo());
    assert!((0.7..0.97).contains(&level.chance.unwrap()));
    assert!(behind.chance.unwrap() < 0.02 && ahead.chance.unwrap() > 0.99);
}

#[test]
fn a_lead_is_safer_the_fewer_tiles_are_left_and_moving_first_is_a_small_advantage() {
    let chance = |lead, bag| Chances::built_in().of(lead, bag);
    assert!(chance(60.0, 3) > chance(60.0, 40) && chance(60.0, 40) > chance(60.0, 86));
    assert!((0.52..0.60).contains(&chance(0.0, 86)));
}
