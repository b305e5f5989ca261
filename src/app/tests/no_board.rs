//! Keeping score with no board.

use std::time::Duration;

use crate::app::{Message, Pane, Target};
use crate::core::game::{Seat, standings};
use crate::formats::gcg;
use crate::testing::{Driver, saved_and_read, totals};

const START: &str = "<^n><Left>Ann,Bo\n";

fn after(keys: &str) -> Driver {
    Driver::after(&format!("{START}{keys}"))
}

#[test]
fn marks_score_as_the_squares_would_and_come_back_for_a_correction() {
    // Q and Z are worth 10, H 4, C 3, and the others here 1.
    for (typed, points) in [
        ("quiz", 22),
        ("q1uiz", 32),
        ("q2uiz3", 84),
        ("quiz14", 96),
        ("quiz41", 96),
        ("quiz33", 88),
        ("quiz dw", 44),
        ("q1uiz TW", 96),
        ("cat Double word", 10),
        ("double word", 9 + 8),
        ("q0uiz", 12),
        ("[q]uiz3", 24),
        ("qUIZ", 12),
        ("?uiz", 12),
        ("h1orn oh1", 20),
        ("retains3!", 64),
        ("quiz3 45", 45),
        ("quiz 20 + 2", 22),
    ] {
        let mut driver = after(&format!("{typed}\n"));
        assert_eq!(totals(driver.game()), [points, 0], "{typed}");
        let game = driver.game().clone();
        assert_eq!(saved_and_read(&game), game);
        assert!(driver.keys("<Left>\n\n").said().contains("is corrected"), "{typed}");
        assert_eq!(driver.game().rows(), game.rows(), "{typed}");
    }
}

#[test]
fn a_slip_in_the_marks_is_refused_with_its_reason() {
    for (typed, reason) in [
        ("1quiz", "after its letter"),
        ("8f horn", "no square is needed"),
        ("quiz7", "7 is not a premium"),
        ("quiz22", "one premium"),
        ("quiz!", "7 tiles or more"),
        ("qu%z", "'%'"),
        ("abcdefghijklmnop", "1 to 15 tiles"),
        ("a b c d e f g h i", "1 to 8 words"),
    ] {
        let driver = after(&format!("{typed}\n"));
        assert!(
            driver.game().rows().is_empty() && driver.said().contains(reason),
            "{}",
            driver.said()
        );
    }
}

#[test]
fn a_click_goes_round_a_tiles_premiums_and_a_right_click_makes_a_blank() {
    let mut driver = after("horn oh");
    let mut click = |message| {
        driver.send(message);
        driver.text().to_owned()
    };
    assert_eq!(click(Message::Click(Target::WordTile(0))), "h1orn oh");
    assert_eq!(click(Message::Click(Target::WordTile(0))), "h2orn oh");
    assert_eq!(click(Message::RightClick(Target::WordTile(4))), "h2orn [o]h");
    assert_eq!(click(Message::Click(Target::Mark('3'))), "h2orn [o]h3");
    assert_eq!(totals(driver.keys("\n").game()), [15 + 8, 0]);
}

#[test]
fn a_tile_of_two_letters_takes_one_mark() {
    // In Spanish CH is one tile worth 5, and A and O are worth 1.
    let driver = Driver::after(&format!("/spanish\n{START}och1o\nc|h1a\n"));
    assert_eq!(totals(driver.game()), [12, 3 + 8 + 1]);
}

#[test]
fn the_bingo_is_offered_for_a_long_word_and_counts_as_one() {
    let mut driver = after("retain");
    assert!(!driver.said().contains('!') && driver.keys("s").said().contains("! adds 50"));
    assert_eq!(driver.keys("!\n").game().statistics(Seat(0)).bingos, 1);
    assert!(driver.screen(80, 24).contains("BINGO"));
}

#[test]
fn the_first_word_fixes_the_algorithm_that_was_on_the_screen() {
    // Simple gives each letter 1.
    let mut driver = Driver::after(&format!("/simple\n{START}q2uiz3\n"));
    assert_eq!(totals(driver.game()), [12, 0]);
    assert_eq!(totals(driver.keys("/scrabble\nquiz\n\n").game()), [12, 4]);
}

#[test]
fn words_are_marked_looked_up_and_challenged() {
    let mut driver = after("horn zq");
    assert!(driver.screen(80, 24).contains("✗ cross word"));
    assert!(driver.keys("\n<^f>").screen(80, 24).contains("✗ ZQ is"));
    assert!(driver.keys("<Esc><F4>").screen(80, 24).contains("Ann played HORN for 27"));
    assert_eq!((totals(driver.keys("\n").game()), driver.game().to_move()), (vec![0, 0], Seat(1)));
}

#[test]
fn what_needs_a_board_is_not_offered() {
    let mut driver = after("horn\n");
    for key in ["<F3>", "<F5>", "<F6>", "<F9>"] {
        assert!(driver.keys(key).said().starts_with("That needs the board"), "{key}");
    }
    for key in ["<Tab>", "<Tab>", "<BackTab>", "<BackTab>"] {
        assert_ne!(driver.keys(key).app.focus.pane, Pane::Board);
    }
    assert!(!driver.screen(120, 36).contains("bag"));
}

#[test]
fn an_evening_ends_on_points_and_reaches_the_standings_the_exports_and_the_rematch() {
    let mut driver = after("q1uiz3\n19+8\n/joins\nCy\ncat\n<F8>\n7\n-3\n");
    assert_eq!(driver.game().scoreline(), "Ann 74, Bo 20, Cy 2");
    let game = driver.game().clone();
    assert_eq!(saved_and_read(&game), game);
    assert_eq!(
        standings([(jiff::Timestamp::UNIX_EPOCH, &game)])[0].best_word,
        Some((64, "QUIZ".into()))
    );
    assert!(gcg::write(&game).contains("QUIZ"));
    driver.keys("<Esc><^s>csv\n");
    assert!(str::from_utf8(&driver.written[0].bytes).unwrap().contains("1,Ann,,QUIZ,64,64"));
    assert_eq!(driver.keys("<F8>\n\n\n").game(), &game);
    assert!(!driver.keys("<Esc><^r>").game().has_board() && driver.game().rows().is_empty());
}

#[test]
fn a_turns_timer_rings_once_when_it_runs_out() {
    let mut driver = Driver::after("<^n><Left>Ann,Bo<Down><Down>\n<Right>\n");
    assert_eq!(driver.game().time_left(Seat(0), Duration::ZERO), Some(120_000));
    assert_eq!([119.0, 1.0, 300.0].map(|seconds| driver.wait(seconds).bells), [0, 1, 1]);
    assert_eq!(driver.keys("cat\n").wait(121.0).bells, 2);
}

#[test]
fn the_smallest_screen_has_three_rounds_of_two_and_a_round_of_four() {
    let screen = after("cat\ndog\nhen\npig\ncow\nelk\nzo").screen(80, 24);
    assert!(["CAT", "DOG", "HEN", "PIG", "COW", "ELK"].iter().all(|word| screen.contains(word)));
    let screen = Driver::after("<^n><Left>Ann,Bo,Cy,Di\ncat\ndog\nhen\npig\nzo").screen(80, 24);
    assert!(["CAT", "DOG", "HEN", "PIG"].iter().all(|word| screen.contains(word)), "{screen}");
}

#[test]
fn a_turn_is_added_up_in_view_as_one_on_the_board_is() {
    let mut driver = after("/motion\nq1uiz3\n");
    let frames = Vec::from_iter((0..20).map(|_| driver.wait(0.04).screen(120, 36)));
    for beat in ["double letter ×2", "double word ×2", "makes 64"] {
        assert!(frames.iter().any(|frame| frame.contains(beat)), "{beat}");
    }
}

#[test]
fn the_status_line_says_what_the_marks_mean() {
    for (typed, said) in [
        ("horn2", "HORN for 9, with N tripled."),
        ("h1orn3", "HORN for 22, with H doubled and the word doubled."),
        ("mo1b not", "Mark a shared tile in both words."),
        ("ox ax dw", "OX + AX for 27. Mark a shared tile in both words."),
        ("ax2 ox2", "AX + OX for 50, with X tripled."),
        ("jam 3", "the word makes more than 3"),
        ("at 3", "writes down AT for 3"),
        ("quiz dl", "type 1 straight after the letter that is on DL"),
    ] {
        let screen = after(typed).screen(80, 24);
        assert!(screen.contains(said), "{screen}");
    }
}

#[test]
fn a_leftover_of_0_is_going_out_unless_someone_else_did() {
    assert_eq!(totals(after("10\n20\n<F8>4\n0\n").game()), [10 - 4, 20 + 4]);
    assert_eq!(totals(after("10\n20\n<F8>\n0\n").game()), [10, 20]);
}
