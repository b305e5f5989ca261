use proptest::prelude::*;

use super::{analysed, names, read};
use crate::core::base::{Points, run_to_end};
use crate::core::board::Board;
use crate::core::board::notation::read_position;
use crate::core::engine::analysis::{
    Action, Analysis, Candidate, Effort, Inquiry, Position, Ranking,
};
use crate::core::engine::finder::Finder;
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::scoring::Rules;
use crate::core::tiles::Rack;
use crate::testing::{any_formula, ending, list_of, rack, seeded};

/// Two other solvers agree on each of these: the position, its value, and its best moves.
const SOLVED: [(&str, f64, &[&str]); 4] = [
    (
        "P8TRICOT/I1L4CAW5/Z1U5BOOBED1/EtA8W3/1OU6AGARS1/NY3V3MANEH1/EL3R1OrEGANO1/GI2FIQH4YEP/\
         SKI1AL1OINT4/1EM1V10/2IDE10/FIDOS10/A1EN11/U2U2XED6/R2TRAILERS4 JNTT/E 408/359",
        -30.0,
        &["11C IDENT"],
    ),
    (
        "P1G1CUVEE5F/URE1O3WOOLIER/POT1V5RIF1U/1MANE3DITT2G/NE1IN10/IO1Z5S5/H1CAGEY1QuA4/\
         I2MIAOU1N5/LORAN4D5/1YET5R5/3EATERIES4/KOBs5S5/ABA6S5/2LANX9/THEW1I9 DDL/J 322/445",
        47.0,
        &["7I QuAD", "G7 YOD"],
    ),
    (
        "3HOODIA1PEERY/1QAID3BRANLE1/3L6VEST1/3UT3G6/3MUG1EUpHONIC/4LOu1T6/4WON1T6/3JARINAS5/\
         3ER1R2E5/3Z1KO2R5/3A1ON2IO4/3I1BI2AGA3/3L2C2TEW3/1FUSEE3EEN3/5FAX3YIPS IM/DDTV 457/319",
        38.0,
        &["10B MIZ"],
    ),
    (
        "TREENaIL3WICH/3SEX1A5U1/1T5E5R1/FORB3V5V1/1U1EYEHOOKs2I1/1Z1DAM2PYA2E1/1L8C2S1/\
         1ENTASIA1GROTTO/6R3I1A2/5JO3N1EM1/4FAND2G1NU1/6W5IN1/6A5OI1/1QAT2R5IS1/2GELLED4D2 \
         BIOU/EP 594/430",
        -2.0,
        &["9F ORB", "9E BOR", "L13 BOI"],
    ),
];

const AT_ON_THE_BOARD: &str = "15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15";

fn solved_for(count: usize) -> Inquiry {
    Inquiry { count, ..Inquiry::new(Ranking::Value, Vocabulary::Whole, Effort::Full) }
}

pub(super) fn beside_at(own: &str, other: &str, words: &str) -> (Position, WordList) {
    let rules = Rules::default();
    let board = read_position(AT_ON_THE_BOARD, &rules.tiles).unwrap();
    let list = list_of("own", &words.replace(' ', "\n"), &rules.tiles).list;
    (ending(&rules, &board, own, other), list)
}

pub(super) fn solve((position, list): &(Position, WordList), inquiry: &Inquiry) -> Analysis {
    run_to_end(|cancel| position.analyse(list, inquiry, cancel, &mut |_| {}))
}

#[test]
fn solved_endings_get_their_values_and_all_their_best_moves() {
    for (text, value, best) in SOLVED {
        let position = read(text);
        let mut analysis = analysed(&position, &solved_for(best.len() + 2));
        // Those solvers end a game after two passes. With six, a pass can tie with the best play.
        analysis.candidates.retain(|it| it.action != Action::Pass);
        let values = Vec::from_iter(analysis.candidates.iter().map(|it| it.value));
        assert!(analysis.is_exact() && values[best.len()] < value, "{text}");
        assert!(values[..best.len()].iter().all(|&it| it == value), "{values:?}");
        assert!(names(&analysis)[..best.len()].iter().all(|it| best.contains(&it.as_str())));
    }
}

#[test]
fn after_five_scoreless_turns_a_pass_ends_the_game() {
    // JNTT count 11 against their holder, and the E counts 1.
    let analysis = analysed(&read(&format!("{} 5", SOLVED[0].0)), &solved_for(1));
    assert_eq!(
        (&analysis.candidates[0].action, analysis.candidates[0].value),
        (&Action::Pass, -10.0)
    );
}

#[test]
fn after_five_scoreless_turns_a_play_for_no_points_keeps_the_game_going() {
    // A blank after two blanks scores nothing. Both players are then stuck, with X and Q left.
    let rules = Rules::default();
    let board = read_position(&AT_ON_THE_BOARD.to_lowercase(), &rules.tiles).unwrap();
    let mut position = ending(&rules, &board, "?X", "Q");
    position.duel.as_mut().unwrap().countdown.left = 1;
    let value = |words| {
        let list = list_of("own", words, &position.rules.tiles).list;
        let analysis = solve(&(position.clone(), list), &solved_for(9));
        let ate = names(&analysis).iter().position(|name| name.eq_ignore_ascii_case("8H ATE"));
        analysis.candidates[ate.unwrap()].value
    };
    assert_eq!(value("at\nate"), 10.0 - 8.0);
    // Here the Q goes out for 10 with QATE, and gains twice the X.
    assert_eq!(value("at\nate\nqate"), -10.0 - 16.0);
}

#[test]
fn two_short_racks_are_taken_as_they_are_given_whatever_else_is_off_the_board() {
    for own in ["JN", "QZX"] {
        assert_eq!(read(&SOLVED[0].0.replace("JNTT", own)).duel.unwrap().unseen, rack("E"));
    }
}

#[test]
fn a_pass_is_best_when_the_only_play_would_let_the_other_player_out() {
    // ATE is 3 and ATEX 11, and the Q then counts twice: −28. If both pass, it is 8 − 11.
    let analysis = solve(&beside_at("EQ", "X", "at ate atex"), &solved_for(2));
    let moves = analysis.candidates.iter().map(|it| (it.action == Action::Pass, it.value));
    assert_eq!(Vec::from_iter(moves), [(true, -3.0), (false, -28.0)]);
}

#[test]
fn the_sequel_is_played_to_the_end_and_gives_the_reason() {
    let game = beside_at("BE", "X", "at bat ate atx batx bate");
    let asked = solve(&game, &solved_for(9));
    let named =
        |name: &str| &asked.candidates[names(&asked).iter().position(|it| it == name).unwrap()];
    // ATE is 3, the X is stuck, and BATE is 6 and twice the X.
    let sequel = named("8H ATE").sequel.iter().map(|it| it.name(&game.0.rules.tiles));
    assert_eq!(
        (named("8H ATE").value, Vec::from_iter(sequel)),
        (25.0, vec!["pass".into(), "BATE".to_owned()])
    );
    assert_eq!(game.0.why_better(named("8H ATE"), named("8G BAT")), "goes out first");
    let cut_short = |name| Candidate { sequel: Vec::new(), is_exact: false, ..named(name).clone() };
    let why = game.0.why_better(&cut_short("8H ATE"), &cut_short("8G BAT"));
    assert_eq!(why, "leads to a better ending");
}

#[test]
fn a_play_that_spoils_the_other_players_way_out_is_said_to_block_it() {
    // CAT is 5 and ATE 3, but after CAT the X goes out with CATX, and nothing follows ATE.
    let game = beside_at("CEQ", "X", "at cat ate atx catx");
    let asked = solve(&game, &solved_for(9));
    let pass = asked.candidates.iter().find(|it| it.action == Action::Pass).unwrap();
    assert_eq!(names(&asked)[0], "8H ATE");
    assert_eq!(game.0.why_better(&asked.candidates[0], pass), "blocks ATX");
}

#[test]
fn a_word_that_is_not_offered_is_not_named_even_where_it_is_best() {
    let game = beside_at("HS", "Q", "at hat shat");
    let first = |vocabulary| names(&solve(&game, &Inquiry { vocabulary, ..solved_for(9) }));
    assert!(first(Vocabulary::Whole).contains(&"8F SHAT".to_owned()));
    assert!(!first(Vocabulary::Polite).contains(&"8F SHAT".to_owned()));
}

#[test]
fn a_rack_is_played_out_slowly_against_a_player_who_is_stuck() {
    // JO, JOL, JO, JOT, EN, DEN and HI make 87 with the V, which never plays.
    let position = read(
        "VARY10O/1ROUTH8U/2S11N/2Hm7GELD/2IO6KEF1Y/3D3NOXAL3/E2I2WAMUS4/G2C1QIN7/O1PATINE2D1C2/\
         T1I2Ne3ORA2/I1E7GUB2/ZATI6EME2/E1I7A1R2/1PETRONEL1R4/BASE3FAWS4 DEIJLOT/V 450/337 0",
    );
    let inquiry = Inquiry { effort: Effort::Quick, ..solved_for(1) };
    let best = analysed(&position, &inquiry).candidates.remove(0);
    let points: Points = [&best.action].into_iter().chain(&best.sequel).map(Action::points).sum();
    assert!(best.value >= 87.0 && best.value == (points + 2 * 4) as f64, "{}", best.value);
    assert!(best.sequel.iter().step_by(2).all(|reply| *reply == Action::Pass));
}

/// Every sequel, with nothing skipped or remembered.
pub(super) fn plain_value(
    (rules, list): (&Rules, &WordList),
    board: &Board,
    [own, other]: [&Rack; 2],
    passes: usize,
) -> Points {
    let mut best = match passes {
        1 => rules.rack_value(other) - rules.rack_value(own),
        _ => -plain_value((rules, list), board, [other, own], passes + 1),
    };
    Finder::new(rules, &list.graph, board, own).each_play(|found| {
        let play = rules.score(board, &found.play()).unwrap();
        let left = own.without(&play.laying.rack());
        let rest = match left.is_empty() {
            true => 2 * rules.rack_value(other),
            false => -plain_value((rules, list), &board.with(&play.laying), [other, &left], 0),
        };
        best = best.max(play.points() + rest);
    });
    best
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn an_exact_value_is_that_of_a_search_of_every_sequel(
        own in "[AETXQS]{1,3}",
        other in "[AETXBS]{1,3}",
        formula in prop::option::of(any_formula()),
    ) {
        let mut game = beside_at(&own, &other, "at ta ax ex et as es ate eat tax sat bat qat tab ats sex");
        if let Some(formula) = formula {
            game.0.rules = Rules::default().with_formula(formula);
        }
        let analysis = solve(&game, &solved_for(1));
        let expected = plain_value((&game.0.rules, &game.1), &game.0.board, [&rack(&own), &rack(&other)], 0);
        prop_assert_eq!((analysis.is_exact(), analysis.candidates[0].value), (true, expected as f64));
    }
}
