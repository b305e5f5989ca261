//! A rack at a table is held to the tiles kept and the tiles unseen.

use crate::app::Destination;
use crate::core::{Overrides, TileSet};
use crate::formats::gcg;
use crate::testing::{Driver, rack};

/// Ann keeps EIQRS, and it is her turn again.
const GAME: &str = "<^n>Ann, Bo\naeiqrst 8h at\n-\n";

#[test]
fn a_typed_rack_that_lacks_the_tiles_kept_takes_a_second_enter() {
    let mut driver = Driver::after(GAME);
    driver.keys("einorsu 8h ate\n");
    assert!(driver.said().starts_with("The rack lacks Q of the EIQRS kept"), "{}", driver.said());
    assert_eq!(driver.game().rows().len(), 2);
    assert_eq!(driver.keys("\n").game().rows()[2].turn.rack, Some(rack("einorsu")));
}

#[test]
fn a_typed_rack_is_checked_with_any_move_but_a_part_of_one_passes() {
    for (typed, cause) in
        [("zz -", "only 1 Z"), ("jj +24", "only 1 J"), ("abcdefg -ab", "lacks IQRS")]
    {
        let said = Driver::after(GAME).keys(typed).said();
        assert!(said.contains(cause), "{typed}: {said}");
    }
    assert_eq!(Driver::after(GAME).keys("en 8h ate\n").game().rows().len(), 3);
}

#[test]
fn the_form_warns_of_a_rack_and_keeps_it_on_a_second_enter() {
    let mut driver = Driver::after(GAME);
    assert!(driver.keys("<F2>#q\n\n").screen(80, 24).contains("Another player holds the last Q"));
    assert_eq!(driver.game().rows()[1].turn.rack, None);
    assert_eq!(driver.keys("\n").game().rows()[1].turn.rack, Some(rack("q")));
}

#[test]
fn the_form_warns_of_a_rack_that_a_later_one_contradicts() {
    let mut driver = Driver::after("<^n>Ann, Bo\n8h at\n-\neinorsu -\n<F2><Home>#aeiqrst\n\n");
    assert!(driver.screen(80, 24).contains("On turn 3, the rack lacks Q"));
    assert_eq!(driver.keys("\n").game().rows()[0].turn.rack, Some(rack("aeiqrst")));
}

#[test]
fn the_best_plays_start_from_the_tiles_kept() {
    let mut driver = Driver::after(GAME);
    assert_eq!(driver.keys("<F6>un\n\n").game().rows()[2].turn.rack, Some(rack("eiqrsun")));
}

#[test]
fn opening_a_record_says_once_what_is_wrong_with_it() {
    let opened = |text, tiles| {
        let record = gcg::read(text, &Overrides { tiles, ..Overrides::default() }).unwrap();
        Driver::new().run(Destination::Record(record.into(), "x.gcg".into())).screen(120, 30)
    };
    assert!(opened(">a: ZZ - +0\n>b: 1A AT +6", None).contains("It breaks the rules on 2 lines"));
    let french = opened(">a: 8G KIWI +44\n>b: G8 .AYAK +33", Some(TileSet::english()));
    assert!(
        french.contains("Most scores do not add up") && !french.contains("--tiles"),
        "{french}"
    );
}
