//! An export reads back with the game's totals and winner.

use std::time::Duration;

use proptest::prelude::*;

use super::{Caveat, Pragmas, caveats, read, write, write_with};
use crate::core::game::{
    Act, Award, ClockRule, Contest, EndingRule, Game, HouseRules, Level, Move, Players, Seat, Turn,
};
use crate::core::strategy::play_out;
use crate::core::{Overrides, Points, Rules};
use crate::formats::{csv_sheet, html};
use crate::testing::{Driver, any_close_game, list_of, rack, saved_and_read, seeded, totals};

/// A game under the home rule with 25 minutes each, in which each player has scored once.
fn standing(names: &str, points: &[Points]) -> Game {
    let house = HouseRules { clock: ClockRule::EachPlayer(25), ..HouseRules::default() };
    let mut game = Game::new(Players::typed(names).unwrap(), Rules::default(), house);
    for (seat, &points) in points.iter().enumerate() {
        game.restore(Turn::new(Seat(seat), Act::Points(points))).unwrap();
    }
    game
}

fn ended(game: &Game, racks: &[&str]) -> Game {
    game.ended(&Vec::from_iter(racks.iter().map(|it| rack(it))), EndingRule::Home).unwrap()
}

fn opened(text: &str) -> Game {
    let record = read(text, &Overrides::default()).unwrap();
    assert_eq!((&record.totals, record.mismatches), (&totals(&record.game), vec![]), "{text}");
    record.game
}

/// The totals, and the winners if the game is over.
fn result(game: &Game) -> (Vec<Points>, Option<Vec<Seat>>) {
    (totals(game), game.is_over().then(|| game.result().winners))
}

fn events(game: &Game) -> Vec<String> {
    write(game).lines().filter_map(|line| line.strip_prefix('>')).map(str::to_owned).collect()
}

#[test]
fn enter_exports_the_home_winner_and_the_other_answer_says_that_it_changes_the_winner() {
    let mut driver = Driver::after("<^n>Ann,Bo,Cy\n200\n228\n90\n<F8>\ne\njx\n<^s>\n");
    let screen = driver.screen(80, 24);
    assert!(screen.contains("changes the winner") && screen.contains("Bo to Ann"), "{screen}");
    driver.keys("\n<^s>\n<Down>\n");
    let [home, tournament] =
        [0, 1].map(|nth| result(&opened(str::from_utf8(&driver.written[nth].bytes).unwrap())));
    assert_eq!(home, (vec![217, 227, 74], Some(vec![Seat(1)])));
    assert_eq!(tournament, (vec![234, 228, 90], Some(vec![Seat(0)])));
}

#[test]
fn a_home_ending_for_two_is_the_tournament_line_and_one_penalty_each() {
    let mut game = ended(&standing("a,b", &[100, 150]), &["", "qi"]);
    assert_eq!(
        events(&game)[2..],
        ["a:  (QI) +22 122", "a: QI (time) -11 111", "b: QI (time) -11 139"]
    );
    assert_eq!(opened(&write(&game)).rows().len(), 4);

    game.award(Seat(1), Award::Overtime(30)).unwrap();
    assert_eq!(
        events(&game)[2..],
        ["a:  (QI) +22 122", "b: QI (time) -41 109", "a: QI (time) -11 111"]
    );
    let again = opened(&write(&game));
    assert_eq!(
        Vec::from_iter(again.rows().iter().skip(2).map(|row| row.turn.act.clone())),
        [Act::WentOut(rack("qi")), Act::LeftWith(rack("qi")), Act::Overtime(-30)]
    );
    assert_eq!(result(&again), (vec![111, 109], Some(vec![Seat(0)])));
}

#[test]
fn a_record_that_has_lost_its_penalties_counts_as_it_is_written() {
    let text = write(&ended(&standing("a,b", &[100, 150]), &["", "qi"]));
    assert_eq!(totals(&opened(text.split(">b: QI (time)").next().unwrap())), [111, 150]);
}

#[test]
fn a_waived_overtime_penalty_stays_waived_under_either_ending() {
    let mut game = standing("a,b", &[100, 105]);
    game.set_time_taken(Duration::from_secs(26 * 60));
    let charged = ended(&game, &["", "e"]);
    assert_eq!(totals(&charged), [101, 94]);
    let waived = charged.without(charged.rows().len() - 1).unwrap();
    assert_eq!(result(&opened(&write(&waived))), (vec![101, 104], Some(vec![Seat(1)])));
    assert_eq!(totals(&waived.with_tournament_ending().unwrap()), [102, 105]);
}

#[test]
fn a_win_on_the_tie_break_stays_a_win() {
    for (points, racks) in [([10, 14], ["", "d"]), ([13, 14], ["e", "d"])] {
        let game = ended(&standing("a,b", &points), &racks);
        assert_eq!(result(&opened(&write(&game))), (vec![12, 12], Some(vec![Seat(1)])));
        assert!(caveats(&game).contains(&Caveat::TieBreak));
    }
}

#[test]
fn a_tournament_draw_stays_a_draw_when_an_algorithm_makes_a_rack_a_gain() {
    let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
    let mut game = Game::new(Players::typed("a,b").unwrap(), Rules::default(), house);
    let left = |seat, points| Turn {
        recorded: Some(points),
        ..Turn::new(Seat(seat), Act::LeftWith(rack("e")))
    };
    for turn in [Turn::new(Seat(0), Act::Points(5)), left(0, -2), left(1, 3)] {
        game.restore(turn).unwrap();
    }
    let again = read(&write(&game), &Overrides::default()).unwrap().game;
    assert_eq!(result(&again), (vec![3, 3], Some(vec![Seat(0), Seat(1)])));
}

#[test]
fn a_player_who_resigns_while_ahead_still_loses_and_a_note_of_their_own_ends_nothing() {
    let mut game = standing("a,b", &[100, 5]);
    game.annotate(1, None, "a resigned.".into());
    assert_eq!(result(&opened(&write(&game))), (vec![100, 5], None));
    game.restore(Turn::new(Seat(0), Act::Resigned)).unwrap();
    let mut again = opened(&write(&game));
    assert_eq!(result(&again), (vec![100, 5], Some(vec![Seat(1)])));
    assert_eq!(again.rows()[1].turn.note, "a resigned.");
    again.award(Seat(1), Award::Overtime(10)).unwrap();
    assert_eq!(again.result().winners, [Seat(1)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_at_a_table_reads_back_with_its_result(game in any_close_game()) {
        for pragmas in [Pragmas::AsText, Pragmas::Kept] {
            let record = read(&write_with(&game, pragmas), &Overrides::default()).unwrap();
            prop_assert_eq!(&record.totals, &totals(&game));
            prop_assert_eq!(result(&record.game), result(&game));
            let again = read(&write(&saved_and_read(&record.game)), &Overrides::default()).unwrap();
            prop_assert_eq!(result(&again.game), result(&game));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_spreadsheet_and_a_page_have_the_same_result(game in any_close_game()) {
        let (totals, winners) = result(&game);
        let sheet = csv_sheet::write(&game).unwrap();
        let rows = Vec::from_iter(csv::Reader::from_reader(&sheet[..]).records().map(Result::unwrap));
        let page = html::page(&game, None, &Default::default());
        let shown = Vec::from_iter(page.split("<li class=\"player").skip(1));
        for (seat, total) in game.seats().zip(totals) {
            let own = rows.iter().filter(|row| row[1].trim_start_matches('\'') == game.name(seat));
            let points = own.map(|row| row[4].parse::<Points>().unwrap());
            prop_assert_eq!(points.sum::<Points>(), total);
            let (item, _) = shown[seat.0].split_once("</b></li>").unwrap();
            prop_assert_eq!(item.rsplit_once("<b>").unwrap().1, total.to_string());
            prop_assert_eq!(item.contains('★'), winners == Some(vec![seat]));
        }
    }
}

const WORDS: &str =
    "at\nta\nan\nna\nin\nit\nti\non\nno\nto\nor\nre\ner\nes\nso\nis\nas\nen\nqi\neat\n";

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_dealt_game_reads_back_with_its_result(
        (contest, seats) in prop::sample::select(&[(Contest::OPEN, "a,b"), (Contest::Par, ""), (Contest::OPEN, "club,a"), (Contest::OPEN, "a,club")][..]),
        ending in prop::sample::select(&EndingRule::ALL[..]),
        passes_before_resigning in prop::option::of(0..3),
        seed: u64,
    ) {
        let (rules, house) = (Rules::default(), HouseRules { ending, ..HouseRules::default() });
        let list = list_of("own", WORDS, &rules.tiles).list;
        let players = Players::typed_seats(seats).unwrap_or(Players::against_par("a"));
        let mut game = Game::dealt(players, rules, house, contest, seed).unwrap();
        match passes_before_resigning {
            Some(passes) => {
                (0..passes).for_each(|_| game.play(Move::Pass).unwrap());
                prop_assert_eq!(result(&opened(&write(&game))), result(&game));
                game.resign().unwrap();
            }
            None => play_out(&mut game, [Level::Greedy; 2], &list).unwrap(),
        }
        prop_assert_eq!(result(&opened(&write(&game))), result(&game));
    }
}

#[test]
fn a_note_of_ours_is_known_with_a_tab_for_a_space() {
    let game = crate::testing::game_of("Ann,Bo", &["8F horn"]);
    let game = game.ended(&["", "QV"].map(rack), Default::default()).unwrap();
    let record = write(&game).replace("This is for", "This\tis for");
    assert!(record.contains('\t'));
    // The rows are HORN, going out, and Bo's leftover tiles.
    assert_eq!(read(&record, &Default::default()).unwrap().game.rows().len(), 3);
}
