//! Keeping score at a table whose board has no coordinates on it.

use super::games::two_players;
use crate::app::{Message, Target};
use crate::core::Square;
use crate::core::game::{Seat, standings};
use crate::formats::gcg;
use crate::testing::{Driver, totals};

/// Each row as its player, its place if it has one, and its points.
fn sheet(driver: &Driver) -> String {
    let game = driver.game();
    let line = |row: &crate::core::game::Row| {
        let what = row.play.as_ref().map_or_else(|| game.describe(row), |play| play.at.to_string());
        format!("{} {what} {}", game.name(row.turn.seat), row.points())
    };
    Vec::from_iter(game.rows().iter().map(line)).join(", ")
}

fn spots(driver: &Driver) -> Vec<String> {
    driver.app.preview.word().unwrap().spots.iter().map(|(play, _)| play.at.to_string()).collect()
}

#[test]
fn the_opening_word_steps_through_each_way_of_covering_the_centre() {
    // The best two put the Q on a double letter, and the next two the T.
    let mut driver = two_players("quant");
    assert_eq!(spots(&driver), ["8D", "H4", "8H", "H8", "8E", "8F", "8G", "H5", "H6", "H7"]);
    assert_eq!(driver.said(), "Enter lays QUANT at 8D for 48.");
    assert!(driver.keys("<Down><Down>").screen(80, 24).contains("spot 3 of 10"));
    assert_eq!(sheet(driver.keys("<Up><Up><Up>\n")), "Ann H7 28");
}

#[test]
fn an_unknown_cross_word_lowers_a_spot_but_does_not_hide_it() {
    //   G H I     ZA under AT would make AZ and TA, and over it ZA and AT.
    // 8 A T .     Down through the A, it makes no other word.
    let driver = two_players("8G at\nza");
    let found = spots(&driver);
    let place = |at: &str| found.iter().position(|it| it == at).unwrap();
    assert!(place("G7") < place("7G") && place("7G") < place("9G"), "{found:?}");
}

#[test]
fn a_stepped_spot_lasts_until_the_word_changes_and_a_place_by_hand_wins() {
    let mut driver = two_players("quan<Down>t");
    assert_eq!(driver.app.preview.start.to_string(), "8D");
    driver.send(Message::Click(Target::Square(Square::new(7, 5).unwrap())));
    assert_eq!(sheet(driver.keys("a\n")), "Ann 8F 30");
    assert_eq!(sheet(&two_players("<Tab><Left>at\n")), "Ann 8G 4");
}

#[test]
fn a_word_that_fits_nowhere_is_refused_and_still_judged() {
    let mut driver = two_players("8H at\nrhythmic\n");
    assert!(sheet(&driver).starts_with("Ann 8H 4, Bo"), "it plays through the T");
    let screen = driver.keys("jukeboxes\n").screen(80, 24);
    assert!(
        driver.said().starts_with("Refused: it fits nowhere") && screen.contains("✓ a word"),
        "{screen}"
    );
}

#[test]
fn a_whole_game_can_be_kept_in_points_and_survives_a_record() {
    let mut driver = two_players("24\n+8\n50\n<F4><Home>\n<Left><Left><Left>\n<Backspace>9\n");
    assert_eq!(sheet(&driver), "Ann points 24, Bo points 9, Ann points 50, Ann challenged off -50");
    assert!(!driver.keys("/no board\n").screen(120, 30).contains("Board"));
    assert!(driver.keys("<F8>\n\n\n").screen(80, 24).contains("Ann wins with 24 points"));
    let record = gcg::read(&gcg::write(driver.game()), &Default::default()).unwrap();
    assert_eq!(
        (record.totals, record.game.lacks_tiles(), record.mismatches),
        (vec![24, 9], true, vec![])
    );
    assert!(two_players("1000001\n").said().contains("at most a million"));
}

#[test]
fn moving_or_turning_the_opening_word_takes_the_whole_game_along() {
    let played = "8F horn\nh6 farm\n10F paste\n/opening\n<^u>";
    // One square to the left, FARM has the double letters of G7 and G9, and PASTE a triple A.
    assert_eq!(
        sheet(&two_players(&format!("{played}8E horn\n"))),
        "Ann 8E 14, Bo G6 13, Ann 10E 19"
    );
    assert_eq!(sheet(&two_players(&format!("{played}H6 horn\n"))), "Ann H6 14, Bo 8F 9, Ann J6 25");
    assert!(
        two_players(&format!("{played}1A horn\n\n"))
            .said()
            .contains("turn 2 (Bo, FARM) would not fit: it would be pushed off")
    );
}

#[test]
fn players_are_renamed_and_reordered() {
    let changed =
        |names| two_players(&format!("8F horn\n/rename\n<^u>{names}\n")).game().scoreline();
    assert_eq!(
        [changed("Anne,Bo"), changed("Bo,Ann"), changed("Bo,Anne<Down><Right>")],
        ["Anne 14, Bo 0", "Bo 14, Ann 0", "Bo 0, Anne 14"]
    );
    assert!(two_players("/rename\n,Cy\n").screen(80, 24).contains("needs 2 names"));
}

#[test]
fn an_earlier_play_can_be_challenged() {
    let played = "8F horn\nh6 farm\nF8 hat\n";
    assert_eq!(
        sheet(&two_players(&format!("{played}<Left><Left><F4><Home>\n"))),
        "Ann 8F 14, Bo H6 9, Bo challenged off -9, Ann F8 8"
    );
    assert_eq!(
        sheet(&two_players(&format!("{played}<F2><Home><F4>\n"))),
        "Ann 8F 14, Bo lost turn 0, Ann H6 9, Bo F8 8"
    );
    assert_eq!(
        sheet(&two_players("8F horn\n-\nh6 farm\n<Home><F4>\n")),
        "Ann 8F 14, Bo lost turn 0, Ann H6 9"
    );
    assert!(
        two_players(&format!("{played}<Home><F4><Home>\n"))
            .said()
            .starts_with("Refused: turn 2 (Bo, FARM)")
    );
}

#[test]
fn the_challenge_dialog_keeps_other_rules_behind_one_entry() {
    let mut driver = two_players("8F horn\n<F4>");
    assert!(!driver.screen(80, 24).contains("5 points"));
    assert_eq!(totals(driver.keys("<End>\n<Down>\n").game()), [19, 0]);
}

#[test]
fn the_premiums_lock_with_the_first_tile_and_again_after_the_next() {
    let mut driver = two_players("8F horn\n<Tab><Up> ");
    assert!(!driver.rules().layout.is_edited() && driver.said().contains("locked"));
    assert!(driver.keys("/unlock\n ").rules().layout.is_edited());
    assert!(driver.keys("h6 farm\n<Tab><Left> ").said().contains("locked"));
}

#[test]
fn an_exchange_that_the_bag_cannot_serve_and_wrong_leftovers_are_warned_of() {
    // Twenty tiles leave six in the bag, and four after the first play.
    let tiles = "blanks = 0\n[points]\n1 = 'ABZ'\n[counts]\n9 = 'AB'\n2 = 'Z'".parse().unwrap();
    let start = |ending| {
        let mut driver =
            Driver::with(crate::core::Rules { tiles: Clone::clone(&tiles), ..Default::default() });
        driver.keys(&format!("<^n>a,b<Down><Down>\n<Down>{ending}\n8H zz\n"));
        driver
    };
    assert!(start("").keys("-4").said().starts_with("Enter writes down"));
    assert!(
        start("")
            .keys("-5\n")
            .said()
            .starts_with("The exchange needs 5 in the bag, which has 4. Enter again")
    );
    assert!(start("<Right>").keys("-1\n").said().starts_with("The exchange needs 7"));
    assert_eq!(start("").keys("-5\n\n").game().rows().len(), 2);

    let mut driver = start("");
    assert!(
        driver.keys("<F8>a\nz\n").said().contains("have Z, but all of those are on the board")
            && driver.game().is_over()
    );
    assert!(!start("").keys("<F8>a\nb\n").said().contains("Ctrl+Z"));
    assert!(
        start("")
            .keys("h8 zaaaaaaa\n15H abbbbbb\n<F8>\n<^u>bb\n")
            .said()
            .contains("The leftover tiles lack AAB,")
    );
}

#[test]
fn a_total_clock_runs_for_the_player_to_move_and_overtime_is_charged_once_at_the_ending() {
    let mut driver = Driver::after("<^n>Ann,Bo<Down><Down>\n<Left>\n");
    driver.wait(25.0 * 60.0 + 60.5).keys("8F horn\n").wait(30.0).keys("<^t>").wait(500.0);
    let screen = driver.screen(80, 24);
    assert!(
        screen.contains("-1:00") && screen.contains("24:30") && driver.app.next_wake().is_none(),
        "{screen}"
    );
    driver.keys("<^t>").wait(10.0).keys("-\n<^z>");
    assert_eq!(
        driver.game().time_left(Seat(1), driver.app.clock.this_turn()),
        Some((25 * 60 - 40) * 1000)
    );
    assert_eq!(totals(driver.keys("<Esc><F8>a\na\n").game()), [14 - 1 - 20, -1]);
    assert_eq!(totals(driver.keys("<F8>\n\n").game()), [14 - 1 - 20, -1]);
}

#[test]
fn a_turn_timer_starts_again_each_turn_and_costs_nothing() {
    let mut driver = Driver::after("<^n>Ann,Bo<Down><Down>\n<Right>\n");
    assert!(driver.wait(130.0).screen(80, 24).contains("-0:10"));
    assert!(driver.keys("8F horn\n").wait(1.0).screen(80, 24).contains("1:59"));
    assert_eq!(totals(driver.keys("<F8>a\na\n").game()), [13, -1]);
}

#[test]
fn rematches_fill_the_standings_where_records_and_unfinished_games_do_not_count() {
    let end = "<F8>\n\n\n";
    let mut driver = two_players(&format!("8F horn\n{end}<^r>"));
    assert_eq!(driver.game().scoreline(), "Bo 0, Ann 0");
    driver.keys(&format!("8D quant\n30\n{end}<^n>ann,Cy\n20\n20\n{end}<^n>\n99\n"));
    let record =
        gcg::read("#player1 Ann\n>Ann: 8G QI +22\n>Ann: (A) +2", &Default::default()).unwrap().game;
    let games = driver.store.values().map(|(game, _)| &**game).chain([&record]);
    let all = standings(games.map(|game| (Default::default(), game)));
    let [bo, ann, _] = &all[..] else { panic!("{all:?}") };
    assert_eq!(
        (bo.wins, bo.average(), &bo.best_word),
        (1, Some(24.0), &Some((48, "QUANT".into())))
    );
    assert_eq!((ann.games, ann.wins, ann.best_game), (3, 1, Some(30)));
    assert_eq!(
        Vec::from_iter(ann.opponents().map(|it| (it.won, it.lost, it.drawn))),
        [(1, 1, 0), (0, 0, 1)]
    );
    assert!(driver.keys("/standings\n").screen(80, 24).contains("Bo against Ann: won 1, lost 1"));
}

#[test]
fn a_game_is_deleted_only_after_asking() {
    let mut driver = two_players("8F horn\n<^n>Cy\n8G at\n/recent\n<Delete>\n");
    assert_eq!(driver.store.len(), 2);
    assert_eq!(driver.keys("/recent\n<Delete>y").store.len(), 1);
    assert!(driver.keys("/delete\ny").store.is_empty() && driver.app.shown().game.is_none());
}

#[test]
fn an_exchange_that_the_typed_rack_lacks_is_warned_of_and_can_be_confirmed() {
    let mut driver = Driver::after("<^n>\nabcdefg -qvv\n");
    assert!(driver.game().rows().is_empty() && driver.said().contains("Enter again"));
    assert_eq!(driver.keys("\n").game().rows().len(), 1);
}

#[test]
fn a_named_blank_that_spoils_a_cross_word_gets_another_spot_before_it_is_laid() {
    let driver = Driver::after("<^n>\n8F horn\nja?\nb");
    assert_eq!((driver.game().rows().len(), driver.text()), (1, "ja[b]"));
    assert!(driver.screen(120, 30).contains("✓ all words"));
}

#[test]
fn undo_after_a_relaunch_brings_back_the_rack_and_the_note() {
    let played = Driver::after("<^n>\naehnorx 8F horn # safe\n").game().clone();
    let mut driver = Driver::new();
    driver.run(crate::app::Destination::NewGame(played.clone().into())).keys("<^z>");
    assert_eq!(driver.text(), "aehnorx 8F horn # safe");
    assert_eq!(driver.keys("\n").game().rows(), played.rows());
}

#[test]
fn a_dialog_does_not_outlive_the_game_that_it_was_opened_on() {
    let mut driver = Driver::after("<^n>Ann,Bo\n8F horn\n<^n>Cy,Di\n8F quiz\n/recent\n");
    driver.holds_tasks = true;
    driver.keys("\n<F4>").finish(0);
    assert!(driver.app.dialogs.top().is_none() && driver.game().scoreline().contains("Ann"));
}

#[test]
fn the_form_counts_the_players_and_finds_a_language_by_its_first_letters() {
    let mut driver = Driver::after("<^n>Ann Bo Cy");
    assert!(driver.screen(80, 24).contains("1 player so far"));
    assert_eq!(driver.keys("<Down>sp\n").game().rules().tiles.name(), "Spanish");
}

#[test]
fn an_export_takes_only_an_ending_or_an_edit_of_the_name_that_it_offers() {
    for keys in ["html", ".HTML", "<Backspace><Backspace><Backspace>html"] {
        let driver = Driver::after(&format!("<^n>Ann,Bo\n8F horn\n<^s>{keys}\n"));
        assert_eq!(driver.written[0].path.to_str(), Some("ann-bo.html"), "{keys}");
    }
}

#[test]
fn under_one_rule_the_challenger_loses_ten_points_and_keeps_the_turn() {
    let mut driver = two_players("8F horn\n<F4><End>\n");
    assert!(driver.screen(80, 24).contains("Bo loses 10 points"));
    driver.keys("<End>\nh6 farm\n");
    assert_eq!(sheet(&driver), "Ann 8F 14, Bo failed challenge -10, Bo H6 9");
    assert!(!driver.game().can_challenge(0));
    let record = gcg::read(&gcg::write(driver.game()), &Default::default()).unwrap();
    assert_eq!((record.totals, record.mismatches), (vec![14, -1], vec![]));
    // A forgotten pass gives HORN to Bo, so it was Ann who challenged.
    assert_eq!(totals(driver.keys("<F2><Home>-").game()), [-1, 14]);
}

#[test]
fn the_wwf_set_offers_the_ending_after_three_passes() {
    let after = |language: &str, passes| {
        Driver::after(&format!("<^n>a,b<Down>{language}\n8F horn\n{}", "-\n".repeat(passes))).said()
    };
    assert!(after("ww", 3).starts_with("Three passes in a row"));
    assert!(after("ww", 2).contains("to play") && after("", 3).contains("to play"));
}
