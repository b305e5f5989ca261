use crate::app::Destination;
use crate::app::features::GameId;
use crate::core::game::Seat;
use crate::core::{Overrides, Premium, Rules, Square, TileSet};
use crate::formats::gcg;
use crate::testing::{Driver, game_of, totals};

pub(super) fn two_players(keys: &str) -> Driver {
    Driver::after(&format!("<^n>Ann,Bo\n{keys}"))
}

#[test]
fn enter_on_a_placed_word_starts_a_game_for_one_and_undo_leaves_it() {
    let mut driver = Driver::after("8F horn\nh6 farm\n");
    assert_eq!(totals(driver.game()), [23]);
    assert!(driver.keys("<^z><^z>").app.shown().game.is_none());
    assert_eq!(driver.text(), "8F horn");
}

#[test]
fn in_a_game_digits_go_to_the_word_from_any_pane() {
    for pane in ["<Tab>", "<BackTab>"] {
        let driver = two_players(&format!("{pane}11E bit"));
        assert_eq!((driver.text(), driver.rules()), ("11E bit", &Rules::default()));
    }
}

#[test]
fn a_refused_word_stays_and_a_warned_one_is_laid_by_a_second_enter() {
    let mut driver = two_players("8F horn\nh6 foam\n\n");
    assert_eq!(
        (driver.text(), driver.said().as_str()),
        ("h6 foam", "Refused: H8 already holds R.")
    );
    assert_eq!(totals(driver.keys("<Esc>1A at\n").game()), [14, 0]);
    assert_eq!(totals(driver.keys("e\n").game()), [14, 0], "an edit needs its own warning");
    assert_eq!(totals(driver.keys("\n").game()), [14, 9]);
}

#[test]
fn naming_a_blank_lays_the_play_unless_a_longer_tile_could_follow() {
    assert_eq!(totals(two_players("8D ?uan?\nqt").game()), [6, 0]);
    assert_eq!(two_players("8E car?\nt<^z>").text(), "8E car[t]");
    let spanish = Rules { tiles: TileSet::named("es").unwrap(), ..Rules::default() };
    for (keys, word) in [("ch", "OchO"), ("c\n", "OcO"), ("7s", "OsO")] {
        let mut driver = Driver::with(spanish.clone());
        let game = driver.keys("8G o?o\n").keys(keys).game();
        assert_eq!(game.describe(&game.rows()[0]), word);
    }
}

#[test]
fn a_game_keeps_the_algorithm_and_tiles_of_its_first_play() {
    let mut driver = two_players("<BackTab><Down><Down>\n8F horn\n<BackTab><Down><Down>\nh6 farm");
    assert_eq!(
        driver.said(),
        "This game is scored by Simple Score. Enter goes back to Simple Score."
    );
    assert_eq!(totals(driver.keys("\n").game()), [8, 0]);
    assert_eq!(totals(driver.keys("\n").game()), [8, 4]);
    assert_eq!(driver.keys("/language\nfrench\n").rules().tiles, TileSet::english());
}

#[test]
fn no_edit_touches_a_covered_square() {
    for edit in ["<Tab> ", "/clear layout\n", "/symmetry\n<Tab><Up> "] {
        let driver = two_players(&format!("8G at\n/unlock\n{edit}"));
        let premium = |column| driver.rules().layout.premium(Square::new(7, column).unwrap());
        assert_eq!(
            (premium(6), premium(7), totals(driver.game())),
            (None, Some(Premium::DoubleWord), vec![4, 0]),
            "{edit}"
        );
    }
}

#[test]
fn each_kind_of_turn_is_its_own_line() {
    let driver = two_players(
        "8F horn\n<F4>\n-\n-qz\n-3\nh6 farm\n<F4><Home>\n/overtime\n10\n/adjust\n<Up><Left><Down>3\nkindness\n",
    );
    let game = driver.game();
    let lines: Vec<_> = game
        .rows()
        .iter()
        .map(|row| format!("{} {} {}", game.name(row.turn.seat), game.describe(row), row.points()))
        .collect();
    assert_eq!(
        lines.join(", "),
        "Ann HORN 14, Bo lost turn 0, Ann pass 0, Bo exchange QZ 0, Ann exchange 3 0, Bo FARM 9, Bo challenged off -9, Bo overtime -10, Ann kindness 3"
    );
}

#[test]
fn a_typo_is_corrected_turns_later_or_refused_by_name() {
    let mut driver = two_players("8F born\nh6 farm\n10F paste\n<F2><Home>\n");
    assert_eq!((driver.text(), driver.app.shown().past_turn()), ("8F born", Some(0)));
    assert!(
        driver
            .keys("<^w>boon\n")
            .said()
            .starts_with("Refused: turn 2 (Bo, FARM) would not fit: H8 already holds O.")
    );
    assert_eq!(totals(driver.keys("<^w>horn\n").game()), [39, 9]);
    assert_eq!((totals(driver.keys("<^z>").game()), driver.text()), (vec![37, 9], "8F horn"));
}

#[test]
fn the_ending_names_the_winner_and_can_be_undone() {
    let mut driver = two_players("8F horn\n-\n-\n-\n-\n");
    assert!(driver.said().starts_with("Everyone has passed twice"));
    assert!(driver.keys("\nqz\na\n").screen(80, 24).contains("Bo wins with -1 points"));
    assert_eq!((totals(driver.keys("<^z>").game()), driver.game().is_over()), (vec![14, 0], false));
}

#[test]
fn a_finished_game_takes_no_pass_even_while_an_old_turn_is_in_view() {
    let mut driver = two_players("8F horn\n<F8>\nq\n<Esc><Home>");
    let ended = driver.game().clone();
    assert!(ended.is_over() && driver.app.shown().browsed().is_some());
    assert_eq!(driver.keys("/pass\n").game().rows().len(), ended.rows().len());
}

#[test]
fn undone_turns_can_be_redone_after_clearing_the_box() {
    assert_eq!(totals(two_players("8F horn\nh6 farm\n<^z><^z><Esc><^y><^y>").game()), [14, 9]);
}

#[test]
fn a_new_game_offers_the_same_players() {
    assert_eq!(two_players("8F horn\n<^n>\n").game().scoreline(), "Ann 0, Bo 0");
}

#[test]
fn a_resumed_game_can_be_undone_to_its_start() {
    let mut driver = Driver::new();
    driver.run(Destination::SavedGame(
        GameId("old".into()),
        game_of("Ann,Bo", &["8F hor[n]", "-"]).into(),
    ));
    assert!(driver.store.is_empty(), "resuming changes nothing");
    assert_eq!(
        (driver.keys("<^z><^z>").text().to_owned(), driver.game().rows().len()),
        ("8F hor[n]".into(), 0)
    );
    assert_eq!(driver.keys("<^y><^y>").game().to_move(), Seat(0));
}

#[test]
fn a_turn_reaches_the_sheet_only_once_it_is_saved_but_typing_goes_on() {
    let mut driver = two_players("8F horn\n");
    driver.disk_hangs = true;
    let screen = driver.keys("h6 farm\n10F pa").screen(80, 24);
    assert!(
        screen.contains("saving…") && screen.contains("10F pa") && !screen.contains("FARM"),
        "{screen}"
    );
}

#[test]
fn stepping_through_a_record_changes_nothing_and_play_goes_on_from_its_end() {
    let mut driver = Driver::new();
    let record =
        gcg::read(">a: HNOR 8F HORN +24 24\n>b: AFM H6 FA.M +9 9", &Overrides::default()).unwrap();
    driver.run(Destination::Record(record.into(), "x.gcg".into()));
    let opened = driver.game().clone();
    assert!(
        driver.keys("<Home><Down><Up>").screen(80, 24).contains("Recorded as 24; we make it 14")
    );
    assert_eq!(
        (driver.app.best_plays.best(None).unwrap().action.points(), driver.game()),
        (14, &opened)
    );
    assert!(
        driver.keys("<Right><F3>").screen(80, 24).contains("93 tiles beyond the board and AFM")
    );
    assert_eq!(totals(driver.keys("10F paste\n").game()), [49, 9]);
}

#[test]
fn a_best_play_comes_into_the_box_with_its_blanks_named() {
    assert_eq!(two_players("/advice\n<F6>quiz?es\n").text(), "quiz?es 8D qui[z]zes");
}

#[test]
fn marks_can_be_hidden_and_the_last_play_judged_on_demand() {
    let mut driver = two_players("8G zem");
    assert!(driver.screen(80, 24).contains("ZEM: not in the word list"));
    assert!(!driver.keys("<^p>marks\n\n").screen(80, 24).contains("Wordnik"));
    assert!(driver.keys("/judge\n").said().contains("ZEM is not in the word list."));
}

#[test]
fn export_says_what_gcg_cannot_carry_before_writing() {
    let mut driver = two_players("<Tab><PageUp> 8F horn\n<^s>\n");
    assert!(driver.written.is_empty() && driver.screen(80, 24).contains("cannot carry this board"));
    assert!(driver.keys("y").written[0].path.ends_with("ann-bo.gcg"));
    assert!(driver.keys("<^s>sheet.csv\n").written[1].bytes.ends_with(b"1,Ann,8F,HORN,14,14,\r\n"));
}

#[test]
fn export_offers_the_tournament_form_of_a_home_ending_and_refuses_an_unknown_format() {
    let mut driver = two_players("8F horn\n<F8>\nq\n<^s>g.pdf\n");
    assert!(driver.written.is_empty() && driver.screen(80, 24).contains("must end in .gcg"));
    let screen = driver.keys("<^u>g\n").screen(80, 24);
    assert!(screen.contains("changes the totals") && !screen.contains("winner"), "{screen}");
    assert!(driver.keys("<Down>\n").written[0].bytes.ends_with(b"\n>Ann:  (Q) +20 34\n"));
}

#[test]
fn export_names_a_pragma_that_other_programs_refuse_and_keeps_it_only_if_asked() {
    let record = gcg::read("#style x\n>a: HNOR 8F HORN +14\n>b: AB - +0", &Overrides::default());
    let mut driver = Driver::after("");
    driver.run(Destination::Record(record.unwrap().into(), "x.gcg".into()));
    assert!(driver.keys("<^s>g\n").screen(80, 24).contains("#style"));
    driver.keys("\n<^s>g\n<Down>\n");
    let is_kept =
        |nth: usize| String::from_utf8_lossy(&driver.written[nth].bytes).contains("#style");
    assert_eq!([is_kept(0), is_kept(1)], [false, true]);
}

#[test]
fn a_word_that_was_never_laid_goes_when_the_game_ends() {
    let mut driver = Driver::after("<^n>Ann,Bo\nhorn\nfarm<F8>\n\n\n");
    assert!(driver.game().is_over() && driver.text().is_empty());
    assert_eq!(driver.keys("<Esc><^z>").text(), "farm");
}

#[test]
fn a_good_word_beside_a_bad_cross_word_is_not_called_unlisted() {
    let screen = Driver::after("<^n>Ann,Bo\n8H horn\n9H cat").screen(80, 24);
    assert!(screen.contains("✗ cross word") && !screen.contains("✗ not listed"), "{screen}");
}
