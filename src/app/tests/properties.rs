use proptest::prelude::*;

use crate::app::table::Table;
use crate::formats::printable::is_unprintable;
use crate::testing::{Driver, any_input, seeded};
use crate::ui::Depth;

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![1 => (0..30_u16, 0..12_u16), 4 => (24..100_u16, 10..30_u16), 1 => (90..220_u16, 36..70_u16)]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_messages_at_any_size_panic_lose_a_save_or_draw_a_control(inputs in prop::collection::vec((any_input(), any_size()), 60)) {
        let mut driver = Driver::new();
        for (input, size) in inputs {
            driver.apply(&input, size);
            let (buffer, _) = driver.draw(size.0, size.1, Depth::True);
            prop_assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(is_unprintable)));
            prop_assert!(driver.app.game().is_none_or(|game| driver.saved.as_deref() == Some(game)));
        }
    }

    #[test]
    fn undo_reverses_every_change_to_the_table_and_redo_repeats_it(inputs in prop::collection::vec(any_input(), 60)) {
        let mut driver = Driver::after("<^n>a,b,c\n8F horn\n");
        for input in inputs {
            let (before, id, depth): (Table, _, _) = (driver.app.table.clone(), driver.app.saves.id().cloned(), driver.app.history.depth());
            driver.apply(&input, (80, 24));
            let (after, is_same_game) = (driver.app.table.clone(), driver.app.saves.id() == id.as_ref());
            let is_undo_or_redo = driver.app.notices.iter().any(|it| it.text.starts_with("Undid") || it.text.starts_with("Redid"));
            if after != before && is_same_game && !is_undo_or_redo {
                let steps = driver.app.history.depth() - depth;
                driver.app.dialog = None;
                while driver.app.history.depth() > depth {
                    driver.keys("<^z>");
                }
                prop_assert!(steps > 0 && driver.app.table == before, "{:?}", input);
                while driver.app.history.depth() < depth + steps {
                    driver.keys("<^y>");
                }
                prop_assert_eq!(&driver.app.table, &after);
            }
        }
    }
}
