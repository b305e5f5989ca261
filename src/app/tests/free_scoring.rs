use crate::app::{Message, Pane, Target};
use crate::core::{Premium, Square};
use crate::testing::Driver;

/// The word's own score, where it lies, and what it makes there.
fn scores(driver: &Driver) -> (i64, String, Option<i64>) {
    let preview = driver.app.preview.word().unwrap();
    (
        driver.app.preview.own_score(driver.rules().formula()).unwrap(),
        preview.at.to_string(),
        preview.scored().map(|play| play.points()),
    )
}

fn premiums(driver: &Driver, premium: Premium) -> usize {
    Square::all().filter(|&square| driver.rules().layout.premium(square) == Some(premium)).count()
}

#[test]
fn the_arrows_go_round_the_algorithms_and_the_score_follows() {
    let mut driver = Driver::after("JavaScript");
    assert_eq!(
        ["", "<Down>", "<Down>", "<Down><Down><Down>"].map(|keys| scores(driver.keys(keys)).0),
        [24, 10, 16, 24]
    );
    assert_eq!(driver.keys("<BackTab>2").app.shown().algorithm.name(), "Bonus Vowels");
}

#[test]
fn toggling_the_square_under_the_third_letter_does_not_drag_the_word() {
    let mut driver = Driver::after("quiz<Tab><Right><Right>");
    assert_eq!(scores(&driver), (22, "8H".into(), Some(44)));
    assert_eq!(
        [" ", " ", " ", " ", " "].map(|keys| scores(driver.keys(keys)).2.unwrap()),
        [46, 48, 88, 132, 44]
    );
    assert_eq!(
        ["2", "2", "4", "0"].map(|keys| scores(driver.keys(keys)).2.unwrap()),
        [48, 44, 132, 44]
    );
}

#[test]
fn enter_on_the_board_moves_the_word_and_then_turns_it() {
    let mut driver = Driver::after("quant<Tab><Left><Left><Left><Left>\n");
    assert_eq!(scores(&driver), (14, "8D".into(), Some(48)));
    assert_eq!(scores(driver.keys("\n")).1, "D8");
    assert_eq!(Driver::after("8D quant<Tab>\n").text(), "8H quant");
}

#[test]
fn a_long_word_slides_until_it_has_been_placed() {
    let mut driver = Driver::after("LaunchCode");
    assert_eq!(scores(&driver).1, "8F");
    assert_eq!(scores(driver.keys("<Tab>\n")), (18, "8H".into(), None));
}

#[test]
fn a_letter_goes_to_the_word_from_any_pane_and_q_does_not_quit() {
    let driver = Driver::after("<Tab>q<BackTab>i");
    assert_eq!((driver.text(), driver.app.focus.pane), ("qi", Pane::Word));
}

#[test]
fn enter_keeps_the_word_and_lays_nothing() {
    let mut driver = Driver::after("cabbage\nsteak\n");
    assert_eq!(driver.kept(), [("steak", 9), ("cabbage", 14)]);
    assert!(
        driver.app.shown().game.is_none() && driver.store.is_empty() && driver.text().is_empty()
    );
    assert_eq!((driver.keys("<^z>").text().to_owned(), driver.kept().len()), ("steak".into(), 1));
}

#[test]
fn a_paste_is_one_line_of_at_most_500_graphemes() {
    let mut driver = Driver::new();
    driver.send(Message::Paste("one\r\ntwo\x1b\n".into()));
    assert_eq!((driver.text(), driver.kept().len()), ("one two", 0));
    driver.send(Message::Paste("e\u{301}".repeat(600)));
    assert_eq!(driver.text().chars().count(), 7 + 2 * 493);
    assert!(driver.said().contains("the rest was dropped"));
}

#[test]
fn editing_goes_by_grapheme() {
    assert_eq!(Driver::after("ae\u{301}b<Left><Backspace><Home>x<End><Backspace>").text(), "xa");
    assert_eq!(Driver::after("one two<^w>").text(), "one ");
}

#[test]
fn undo_brings_back_cleared_text_and_then_premium_edits() {
    let mut driver = Driver::after("<Tab><Right>4quiz<Esc>");
    assert_eq!(
        (driver.keys("<^z>").text().to_owned(), premiums(&driver, Premium::TripleWord)),
        ("quiz".into(), 9)
    );
    assert_eq!(premiums(driver.keys("<^z>"), Premium::TripleWord), 8);
    assert_eq!(premiums(driver.keys("<^y>"), Premium::TripleWord), 9);
}

#[test]
fn with_symmetry_an_edit_is_mirrored_eight_ways_and_the_board_can_be_saved() {
    let mut driver =
        Driver::after("/clear layout\n/symmetry\n<Tab><Right><Right><Down>2/save board\nmine\n");
    assert_eq!(premiums(&driver, Premium::TripleLetter), 8);
    let file = driver.written.pop().unwrap();
    let loaded: crate::core::Layout = str::from_utf8(&file.bytes).unwrap().parse().unwrap();
    assert!(file.path.ends_with("mine.board") && loaded.scores_like(&driver.rules().layout));
    assert_eq!(premiums(driver.keys("/reset\n"), Premium::TripleLetter), 12);
}

#[test]
fn tiles_picked_from_the_menu_bring_their_board() {
    assert_eq!(scores(&Driver::after("/language\nes\nperro")).0, 13);
    assert_eq!(Driver::after("/language\nwwf\n").rules().layout.bingo_bonus(), 35);
}

#[test]
fn the_mouse_picks_algorithms_and_cycles_squares() {
    let mut driver = Driver::new();
    driver.send(Message::Click(Target::Algorithm(1)));
    driver.send(Message::RightClick(Target::Square(Square::CENTRE)));
    assert_eq!(
        (driver.app.shown().algorithm.name(), premiums(&driver, Premium::TripleWord)),
        ("Simple Score", 9)
    );
}

#[test]
fn the_best_spot_moves_the_word_without_starting_a_game() {
    assert_eq!(scores(&Driver::after("quant<F5>")).2, Some(72));
    assert!(Driver::after("quant<F5>\n").app.shown().game.is_none());
}

#[test]
fn a_number_alone_picks_that_algorithm_and_says_so_first() {
    let mut driver = Driver::after("2");
    assert!(driver.said().starts_with("Enter picks Bonus Vowels."), "{}", driver.said());
    assert_eq!(driver.keys("\n").rules().algorithm().name(), "Bonus Vowels");
    assert_eq!((driver.text(), driver.kept().len()), ("", 0));
    assert_eq!(driver.keys("0\n").rules().algorithm().name(), "Scrabble");
    assert_eq!(scores(driver.keys("2D quant")).1, "2D");
    assert!(Driver::after("8").said().starts_with("A coordinate"));
}

#[test]
fn a_recent_word_is_recalled_or_removed_and_the_list_cleared() {
    let mut driver = Driver::after("axe\nquiz\nat\n");
    assert_eq!(driver.keys("<Left><Down>\n").text(), "quiz");
    assert_eq!(driver.keys("\n").kept(), [("quiz", 22), ("at", 2), ("axe", 10)]);
    assert_eq!(driver.keys("<Left><Down><Delete><Esc>").kept(), [("quiz", 22), ("axe", 10)]);
    assert_eq!(driver.keys("/clear the recent\n").kept(), []);
    assert_eq!(driver.keys("<^z>").kept().len(), 2);
    driver.send(Message::Click(Target::RecentWord(1)));
    assert_eq!(driver.text(), "axe");
}

#[test]
fn a_game_begins_under_the_rules_on_the_screen_and_says_so() {
    let experiment = "2\n<Tab><Right>4<^n>";
    let mut driver = Driver::after(experiment);
    assert!(driver.screen(80, 24).contains("scored by Bonus Vowels, on an"));
    let first_frame = driver.keys("<Right>\n").screen(80, 24);
    assert_eq!(driver.game().rules().algorithm().name(), "Bonus Vowels");
    assert_eq!(premiums(&driver, Premium::TripleWord), 9);
    assert!(
        first_frame.contains("Unusual rules") && first_frame.contains("Algorithm: Bonus Vowels")
    );

    for usual in ["<^r>\n", "<Right><Right><Right>\n"] {
        let driver = Driver::after(&format!("{experiment}{usual}"));
        assert_eq!(driver.game().rules(), &crate::core::Rules::default(), "{usual}");
        assert!(!driver.screen(80, 24).contains("Unusual"));
    }
}

#[test]
fn a_word_is_not_shown_as_kept_until_it_is_on_the_disk() {
    let mut driver = Driver { disk_hangs: true, ..Driver::new() };
    let screen = driver.keys("quiz\n").screen(80, 24);
    assert!(
        screen.contains("saving…") && !screen.contains("Kept") && !screen.contains("│ quiz"),
        "{screen}"
    );
    driver.unconfirmed.remove(0).send(());
    driver.send(crate::app::Message::Answered);
    let screen = driver.screen(80, 24);
    assert!(
        !screen.contains("saving…") && screen.contains("Kept") && screen.contains("│ quiz"),
        "{screen}"
    );
}
