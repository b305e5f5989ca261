use proptest::prelude::*;

use crate::app::dialogs::Dialog;
use crate::app::{Ability, Command};
use crate::formats::printable::is_unprintable;
use crate::testing::{Driver, Input, any_input, seeded};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![1 => (0..30_u16, 0..12_u16), 4 => (24..100_u16, 10..30_u16), 1 => (90..220_u16, 36..70_u16)]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_messages_at_any_size_panic_lose_a_save_or_draw_a_control(inputs in prop::collection::vec((any_input(), any_size()), 60)) {
        let mut driver = Driver { holds_tasks: true, ..Driver::new() };
        for (input, size) in inputs {
            driver.apply(&input, size);
            let (buffer, _) = driver.draw(size.0, size.1, termprofile::TermProfile::TrueColor);
            prop_assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(is_unprintable)));
            prop_assert!(driver.open_games() == Vec::from_iter(driver.app.screen.base().shown().game.map(|game| &**game)));
        }
    }

    #[test]
    fn undo_restores_the_whole_screen_and_redo_repeats_the_change(inputs in prop::collection::vec(any_input(), 80)) {
        check_undo_and_redo(&inputs)?;
    }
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
