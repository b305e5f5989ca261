//! A player's clock changes only while it runs, whatever is done to the sheet.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::app::screens::GameChange;
use crate::core::game::{ChallengeResult, Player};
use crate::testing::{Driver, saved_and_read, seeded, totals};

const LIMIT: i64 = 25 * 60;

fn with_total_clock(names: &str) -> Driver {
    Driver::after(&format!("<^n>{names}<Down><Down>\n<Left>\n"))
}

/// The seconds that each name's clock shows it to have used.
fn used(driver: &Driver) -> BTreeMap<String, i64> {
    let (game, running) = (driver.game(), driver.app.clock.this_turn());
    let used = |seat| LIMIT - game.time_left(seat, running).unwrap() / 1000;
    game.seats().map(|seat| (game.name(seat).to_owned(), used(seat))).collect()
}

fn seconds(driver: &Driver) -> Vec<i64> {
    used(driver).into_values().collect()
}

#[test]
fn deleting_an_earlier_turn_gives_nobody_the_overtime_of_another() {
    let mut driver = with_total_clock("Ann,Bo");
    driver.wait(10.0).keys("1\n").wait(20.0).keys("2\n").wait(1400.0).keys("30\n").wait(200.0);
    driver.run(GameChange::Remove(0));
    assert_eq!(seconds(&driver), [1410, 220]);
    assert_eq!(totals(driver.keys("25\n<F8>\n\n\n").game()), [30, 27]);
}

#[test]
fn deleting_the_last_turn_keeps_the_running_time_through_undo_and_a_save() {
    let mut driver = with_total_clock("Ann,Bo");
    driver.wait(10.0).keys("1\n").wait(30.0).keys("<F2><Delete><Esc>");
    assert_eq!((driver.game().rows().len(), seconds(&driver)), (0, vec![10, 30]));
    assert_eq!(saved_and_read(driver.game()), *driver.game());
    assert_eq!(seconds(driver.wait(5.0).keys("<^z>").wait(1.0)), [15, 31]);
}

#[test]
fn a_new_name_keeps_the_clock_of_the_old_one() {
    let mut driver = with_total_clock("Ann,Bo");
    driver.wait(10.0).keys("1\n").wait(30.0);
    let renamed = driver.game().with_players(&Player::list("Ann,Bob").unwrap(), false).unwrap();
    assert_eq!(seconds(driver.run(GameChange::Replace("names", renamed.into()))), [10, 30]);
    assert_eq!(seconds(driver.wait(1.0).keys("<^z>")), [10, 31]);
}

#[test]
fn a_turn_timer_goes_on_after_undo_and_starts_afresh_for_a_new_turn() {
    let mut driver = Driver::after("<^n>Ann,Bo<Down><Down>\n<Right>\n");
    let left = |driver: &Driver| {
        let game = driver.game();
        game.time_left(game.to_move(), driver.app.clock.this_turn()).unwrap() / 1000
    };
    driver.wait(10.0).keys("1\n").wait(30.0);
    assert_eq!(left(driver.keys("<^z>")), 110);
    assert_eq!(left(driver.keys("<^y>")), 90);
    assert_eq!(left(driver.keys("2\n")), 120);
    assert_eq!(left(driver.wait(5.0).run(GameChange::InsertPass(1))), 120);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_clock_shows_the_time_for_which_its_player_was_to_move(
        steps in prop::collection::vec((0..10_u8, 0..6_usize, 1..40_i64), 1..30)
    ) {
        let mut driver = with_total_clock("Ann,Bo,Cy");
        let mut expected = BTreeMap::from(["Ann", "Bo", "Cy"].map(|name| (name.to_owned(), 0)));
        for (kind, row, wait) in steps {
            let game = driver.game().clone();
            *expected.get_mut(game.name(game.to_move())).unwrap() += wait;
            driver.wait(wait as f64);
            match kind {
                0..3 => driver.keys("<^u>7\n"),
                3 => driver.run(GameChange::Remove(row)),
                4 => driver.run(GameChange::InsertPass(row)),
                5 => driver.run(GameChange::Correct(row)).keys("<^u>9\n"),
                6 => driver.run(GameChange::Challenge(row, ChallengeResult::TurnLostBy(game.to_move()))),
                7 => {
                    let names = Player::list(["Bo,Ann,Cy", "Cy,Ann,Bo", "Ann,Bo,Cy"][row % 3]).unwrap();
                    let swapped = game.with_players(&names, row < 3).unwrap();
                    driver.run(GameChange::Replace("the order", swapped.into()))
                }
                8 => driver.keys("<^z>"),
                _ => driver.keys("<^y>"),
            };
            prop_assert_eq!(&used(&driver), &expected);
        }
    }
}
