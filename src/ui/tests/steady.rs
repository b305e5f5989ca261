//! The panes and the score hold still, and the smallest screen has what a game needs.

use std::collections::BTreeSet;

use proptest::prelude::*;
use termprofile::TermProfile;

use crate::app::Command;
use crate::testing::{Driver, seeded};

type Cells = BTreeSet<(usize, usize)>;

fn cells_with(screen: &str, symbols: &str) -> Cells {
    let in_line = |(y, line): (usize, &str)| {
        let found = line.chars().enumerate().filter(|(_, it)| symbols.contains(*it));
        Vec::from_iter(found.map(|(x, _)| (x, y)))
    };
    screen.lines().enumerate().flat_map(in_line).collect()
}

/// The first and last rows of the large digits, which alone have full blocks.
fn large_score(screen: &str) -> (Option<usize>, Option<usize>) {
    let blocks = cells_with(screen, "█");
    let rows = blocks.iter().map(|&(_, y)| y);
    (rows.clone().min(), rows.max())
}

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![Just((80, 24)), Just((120, 36)), Just((160, 44)), (80..220_u16, 24..70_u16)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_word_notice_or_recent_list_moves_a_pane_or_resizes_the_score(
        (width, height) in any_size(),
        kept in prop::collection::vec("[a-z]{1,12}\n", 0..25),
        text in "[a-z]{1,15}|[A-Za-z][a-z ,.?]{10,60}",
        algorithm in 0..4_usize,
        notice in 0..4_usize,
    ) {
        let (empty, first) = (Driver::new().screen(width, height), Driver::after("axe").screen(width, height));
        let mut driver = Driver::after(&format!("{}{}{text}", kept.concat(), "<Down>".repeat(algorithm)));
        let screen = driver.run(Command::say("notice ".repeat(notice))).screen(width, height);
        prop_assert_eq!(cells_with(&screen, "╭┏"), cells_with(&empty, "╭┏"), "{}", screen);
        let ((top, bottom), (usual_top, usual_bottom)) = (large_score(&screen), large_score(&first));
        // Some digits have no full block in their first or last row.
        prop_assert!(top.zip(usual_top).is_some_and(|(own, usual)| own.abs_diff(usual) <= 1), "{}", screen);
        prop_assert!(bottom.zip(usual_bottom).is_some_and(|(own, usual)| own.abs_diff(usual) <= 1), "{}", screen);
    }

    #[test]
    fn no_turn_moves_a_games_panes((width, height) in any_size(), turns in 0..9_usize, text in "[a-z]{0,9}") {
        let plays = ["8F horn\n", "h6 farm\n", "10F paste\n", "-\n", "9H mob\n", "12\n", "11E bit\n", "-3\n"];
        let first = Driver::after("<^n>Ann,Bo\n").screen(width, height);
        let later = Driver::after(&format!("<^n>Ann,Bo\n{}{text}", plays[..turns].concat())).screen(width, height);
        prop_assert_eq!(cells_with(&later, "╭┏"), cells_with(&first, "╭┏"), "{}", later);
    }
}

#[test]
fn the_smallest_sheet_has_three_rounds_at_a_table_and_against_the_computer() {
    let at_a_table = "<^n>Ann,Bo\n8F horn\nh6 farm\n10F paste\n9H mob\n11E bit\n6H f[r]ozenly\n";
    let screen = Driver::after(at_a_table).screen(80, 24);
    let sheet = screen.split_once("Score sheet").unwrap().1;
    for word in ["HORN", "FARM", "PASTE", "MOB", "BIT", "FrOZENLY"] {
        assert!(sheet.contains(&format!(" {word} ")), "{screen}");
    }
    for kind in ["<Right>", "<Right><Right>"] {
        let screen = Driver::after(&format!("<^n>{kind}\n-\n-\n<F5><F5>\n")).screen(80, 24);
        let sheet = screen.split_once("Score sheet").unwrap().1.lines().skip(1).take(3);
        let lines = Vec::from_iter(sheet.map(|line| line.split('│').nth(1).unwrap().trim()));
        assert!(lines[0].starts_with("pass") && lines[1].starts_with("pass"), "{screen}");
        assert!(lines[2].contains(char::is_uppercase), "{screen}");
    }
}

#[test]
fn a_square_that_is_toggled_under_a_tile_shows_at_every_size_and_depth() {
    for (width, height) in [(80, 24), (100, 30), (120, 36), (160, 44), (200, 60)] {
        for depth in [TermProfile::TrueColor, TermProfile::Ansi16, TermProfile::NoColor] {
            let under_the_i = |toggle: &str| {
                let driver = Driver::after(&format!("quiz<Tab><Right><Right>{toggle}<Down><Down>"));
                let (buffer, drawn) = driver.draw(width, height, depth);
                let square = crate::core::Square::new(7, 9).map(crate::app::Target::Square);
                let cells = buffer.area.positions().filter(|&at| drawn.target_at(at) == square);
                Vec::from_iter(cells.map(|at| format!("{:?}", buffer[at])))
            };
            let looks = BTreeSet::from(["", "1", "2", "3", "4"].map(under_the_i));
            assert_eq!(looks.len(), 5, "{width}×{height} in {depth:?}");
        }
    }
}

#[test]
fn a_sentence_has_its_positions_and_its_sum_and_no_cross() {
    for (width, height) in [(80, 24), (120, 36)] {
        let screen = Driver::after("3\nDave, I am afraid.").screen(width, height);
        assert!(screen.contains("×2 for D, A, F, D · ×3 for M"), "{screen}");
        assert!(screen.contains("38 points") && screen.contains("does not lie"), "{screen}");
        assert!(![",×", ".×", "[D", "✗"].iter().any(|mark| screen.contains(mark)), "{screen}");
    }
}

#[test]
fn a_word_outside_the_list_has_one_quiet_mark_in_the_scorer() {
    let screen = Driver::after("LaunchCode").screen(120, 36);
    assert_eq!((screen.matches("not in the").count(), screen.matches('✗').count()), (1, 0));
}

#[test]
fn a_large_screen_has_room_for_the_race() {
    assert!(Driver::after("<^n>Ann,Bo\n8F horn\n").screen(160, 44).contains("The race"));
}
