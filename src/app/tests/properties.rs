use proptest::prelude::*;

use crate::app::dialogs::Dialog;
use crate::app::{Ability, Command};
use crate::formats::printable::is_unprintable;
use crate::testing::{Driver, Input, any_input, any_single_input, seeded};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![1 => (0..30_u16, 0..12_u16), 4 => (24..100_u16, 10..30_u16), 1 => (90..220_u16, 36..70_u16)]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_messages_at_any_size_panic_lose_a_save_or_draw_a_control(inputs in prop::collection::vec((any_input(), any_size()), 60)) {
        let mut driver = Driver { holds_tasks: true, ..Driver::new() };
        for (input, size) in inputs {
            check_input(&mut driver, &input, size)?;
        }
    }

    #[test]
    fn undo_restores_the_whole_screen_and_redo_repeats_the_change(inputs in prop::collection::vec(any_input(), 80)) {
        check_undo_and_redo(&inputs)?;
    }
}

/// The keys that lead to each screen and dialog, and some text that shows they got there.
#[rustfmt::skip]
const PLACES: &[(&[&str], &str)] = &[
    (&["quiz\n"], "Recent words"),
    (&["quiz\n<Left>"], "Clear the whole list"),
    (&["quiz\n<F3>"], "Compare"),
    (&["quiz<F7>"], "Breakdown"),
    (&["quiz<Tab> "], "Space cycles"),
    (&["<F1><Down>"], "Every key"),
    (&["/"], "Menu"),
    (&["/tile values\n"], "English tiles"),
    (&["<^f>qi"], "Look up"),
    (&["<^f>qqq+<Esc>/house words: list\n"], "House words"),
    (&["<F6>quiz"], "Best plays"),
    (&["<^o>"], "File"),
    (&["<^o>folder\n"], "Games in the folder"),
    (&["<^o>position\n"], "hidden until"),
    (&["<^o>position\n-vv\n\n"], "by value"),
    (&["/new algorithm\n"], "start from"),
    (&["level<F2>\n"], "type to find"),
    (&["level<F2>\nends\n"], "ends in"),
    (&["level<F2>\nevery 2nd\n"], "letter from the"),
    (&["level<F2><Up><Up>\n"], "Consonants"),
    (&["<^n>"], "New game"),
    (&[TABLE], "Score sheet"),
    (&[TABLE, "<Left>\n"], "Correcting"),
    (&[TABLE, "9h ?a\n"], "blank stand for"),
    (&[TABLE, "<F2>"], "Best play"),
    (&[TABLE, "<F2>#"], "Rack and note"),
    (&[TABLE, "<F3>"], "Unseen tiles"),
    (&[TABLE, "<F4>"], "It comes off"),
    (&[TABLE, "/rename\n"], "Turns so far"),
    (&[TABLE, "/joins\n"], "A player joins"),
    (&[TABLE, "/leaves\n"], "Bo leaves"),
    (&[TABLE, "/adjust\n"], "Reason"),
    (&[TABLE, "24\n<^s>\n"], "Export as GCG?"),
    (&[TABLE, "/delete this game\n"], "Yes, delete it"),
    (&[TABLE, "<^n>\n/recent games\n"], "just now"),
    (&[TABLE, "<F8>"], "End the game"),
    (&[TABLE, "<F8>\nq\nz\n"], "Best word"),
    (&[TABLE, "<F8>\nq\nz\n<Esc>/standings\n"], "Last 5"),
    (&[TABLE, "<F9>"], "Review"),
    (&[TABLE, "<F9>\n"], "Your try"),
    (&[TABLE, "-\n/practise\n"], "Whose misses?"),
    (&[TABLE, "/practise\n"], "Miss 1"),
    (&["<^n><Left>a,b\nq1uiz3\nza"], "After a letter"),
    (&["<^n><Left><Left>a,b\n"], "Space shows"),
    (&["<^n><Left><Left>a,b,casual\n "], "Space shuffles"),
    (&["<^n><Right>\n<F5><F5>\n"], "Playing the computer"),
    (&["<^n><Right>\n<F6>"], "plays"),
    (&["<^n><Right>\n-\n<F8>y<Esc><F9>"], "How you played"),
    (&["<^n><Right><Right>\n-\n<F8>y"], "% of par"),
    (&["/today\n"], "Rack 1 of 5"),
];
const TABLE: &str = "<^n>Ann,Bo,Cy\naeinrst 8d train\n";

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..seeded(1) })]

    #[test]
    fn every_screen_and_dialog_takes_any_input_during_motion(series in prop::collection::vec(prop::collection::vec((any_single_input(), any_size()), 12), PLACES.len())) {
        for ((keys, sign), inputs) in PLACES.iter().zip(series) {
            let mut driver = Driver::new();
            let screen = driver.run(Command::ToggleMotion).keys(&keys.concat()).screen(160, 44);
            prop_assert!(screen.contains(sign), "{keys:?}:\n{screen}");
            driver.holds_tasks = true;
            for (input, size) in inputs {
                check_input(&mut driver, &input, size)?;
            }
        }
    }
}

/// No input may panic, draw a control character, or leave the saved game behind the screen's.
fn check_input(driver: &mut Driver, input: &Input, size: (u16, u16)) -> Result<(), TestCaseError> {
    driver.apply(input, size);
    let (buffer, _) = driver.draw(size.0, size.1, termprofile::TermProfile::TrueColor);
    prop_assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(is_unprintable)));
    let on_screen = driver.app.screen.base().shown().game.map(|game| &**game);
    prop_assert!(driver.open_games() == Vec::from_iter(on_screen), "after {input:?}");
    Ok(())
}

#[test]
fn undo_and_redo_hold_for_a_play_whose_blank_was_asked_for() {
    check_undo_and_redo(&[Input::Keys("<^n>a\n?a\na".into())]).unwrap();
}

fn check_undo_and_redo(inputs: &[Input]) -> Result<(), TestCaseError> {
    let mut driver = Driver::after("<^n>a,b,c\n8F horn\n-3\nh6 farm\n");
    driver.holds_tasks = true;
    for input in inputs.iter().flat_map(Input::one_by_one) {
        let (before, id) = (driver.app.screen.base().clone(), driver.app.autosave.id().cloned());
        let is_naming_blank = matches!(driver.app.dialogs.top(), Some(Dialog::Blanks(_)));
        driver.apply(&input, (80, 24));
        let (after, said) = (driver.app.screen.base().clone(), driver.said());
        // Undo leaves its mark on a dealt game.
        let is_same_game =
            driver.app.autosave.id() == id.as_ref() && after.shown().permits(Ability::BreakRules);
        let changed = (before.shown().game, &before.shown().rules.layout)
            != (after.shown().game, &after.shown().rules.layout);
        let cleared = matches!(&input, Input::Keys(key) if ["<^u>", "<^w>"].contains(&key.as_str()))
            && before != after;
        if (changed || cleared)
            && is_same_game
            && !said.starts_with("Undid")
            && !said.starts_with("Redid")
        {
            let undone = driver.run(Command::Undo).app.screen.base();
            if is_naming_blank {
                // The word returns to the box with its blank named, so that it is not asked for twice.
                prop_assert_eq!(undone.shown().game, before.shown().game, "{:?}", input);
                prop_assert!(undone.shown().text().contains('['), "{:?}", undone.shown().text());
            } else {
                prop_assert_eq!(undone, &before, "{:?}", input);
            }
            prop_assert_eq!(driver.run(Command::Redo).app.screen.base(), &after, "{:?}", input);
        }
    }
    Ok(())
}
