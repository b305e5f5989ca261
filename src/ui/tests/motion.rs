//! Motion explains a score, and never gets in the way.

use std::time::Duration;

use crate::app::{Command, Message};
use crate::testing::Driver;

fn moving(keys: &str) -> Driver {
    let mut driver = Driver::new();
    driver.run(Command::ToggleMotion).keys(keys);
    driver
}

/// Every frame until the program goes to sleep.
fn frames(driver: &mut Driver) -> Vec<String> {
    let mut frames = vec![driver.screen(120, 36)];
    while let Some(wake) = driver.app.next_wake() {
        driver.send(Message::Time(wake, jiff::Timestamp::UNIX_EPOCH));
        frames.push(driver.screen(120, 36));
    }
    frames
}

/// Whether these first show in this order.
fn come_in_order(frames: &[String], texts: &[&str]) -> bool {
    let first = |text: &&str| frames.iter().position(|frame| frame.contains(text)).expect(text);
    texts.iter().map(first).is_sorted_by(|earlier, later| earlier < later)
}

#[test]
fn enter_adds_the_word_up_and_then_moves_it_to_the_list() {
    let mut driver = moving("cabbage\nquartz\n");
    let frames = frames(&mut driver);
    // At 8H the T is on a double letter and the Q on a double word: (10+1+1+1+2+10) × 2.
    let beats = ["+10", "+1 ", "double letter ×2", "double word ×2", "│ quartz"];
    assert!(come_in_order(&frames, &beats));
    assert!(frames.iter().all(|it| it.contains("makes 50") || it.contains("on board 8H")));
    assert!(frames.iter().all(|frame| frame.contains("word score") && frame.contains(" 24 ")));
    assert!((Duration::from_millis(800)..Duration::from_millis(1300)).contains(&driver.app.now));
}

#[test]
fn with_motion_off_the_same_facts_show_at_once() {
    for keys in ["axe\nquartz\n", "quartz<Down>", "quartz<Tab><Right>4", "<^n>a,b\n8D retains\n"] {
        let mut still = Driver::after(keys);
        assert_eq!(frames(&mut moving(keys)).last(), frames(&mut still).first(), "{keys}");
        assert_eq!(still.app.now, Duration::ZERO);
    }
}

#[test]
fn any_key_ends_the_motion_and_is_not_lost() {
    let mut driver = moving("quartz\n");
    driver.wait(0.2).keys("z");
    assert_eq!((driver.text(), driver.app.next_wake()), ("z", None));
    assert_eq!(driver.screen(120, 36), Driver::after("quartz\nz").screen(120, 36));
}

#[test]
fn only_a_word_that_beats_the_whole_list_is_a_new_best() {
    let is_best = |keys| Driver::after(keys).screen(80, 24).contains("New best word");
    let lists = ["quiz\n", "axe\nquiz\n", "quiz\naxe\n", "quiz\nat\naxe\n", "axe\nquiz\nq"];
    assert_eq!(lists.map(is_best), [false, true, false, false, false]);
}

#[test]
fn another_algorithm_or_premium_marks_the_tiles_that_it_changed() {
    // Under Simple Score the Q and the Z each fall from 10 to 1, also in a word that was just kept.
    for keys in ["quartz<Down>", "quartz\n<Down>"] {
        let screen = Driver::after(keys).screen(120, 36);
        assert!(screen.matches("−9").count() == 2 && screen.contains("24 → 6"), "{screen}");
    }
    let screen = Driver::after("quiz<Tab><Right><Right><Right>2").screen(120, 36);
    assert!(screen.contains("+20") && screen.contains("on board 44 → 84"), "{screen}");
}

#[test]
fn a_play_in_a_game_is_added_up_with_its_cross_words_and_its_bingo() {
    let frames = frames(&mut moving("<^n>Ann,Bo\n8F horn\n9I oration\n"));
    assert!(come_in_order(&frames, &["double letter ×2", "NO +3", "★ bingo +50", "BINGO!"]));
}

#[test]
fn the_computer_replies_once_the_persons_play_has_been_added_up() {
    let mut driver = moving("<^n><Right>\n<F5><F5>\n");
    assert_eq!(driver.wait(0.5).game().rows().len(), 1);
    assert_eq!(driver.wait(1.0).game().rows().len(), 2);
    assert_eq!(moving("<^n><Right>\n<F5><F5>\na").game().rows().len(), 2);
}
