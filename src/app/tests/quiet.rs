//! A screen offers only what works, and hides nothing that is being read.

use super::games::two_players;
use crate::core::game::ClockRule;
use crate::testing::Driver;

#[test]
fn the_new_game_form_keeps_the_rest_behind_more_unless_it_carries_over() {
    let mut driver = Driver::after("<^n>");
    let short = driver.screen(80, 24);
    assert!(short.contains("More") && !short.contains("Ending"), "{short}");
    let long = driver.keys("<Up>\n").screen(80, 24);
    assert!(
        long.contains("▶ Clock") && long.contains("Ending") && !long.contains("More"),
        "{long}"
    );
    assert_eq!(driver.keys("<Left>\n").game().house().clock, ClockRule::EachPlayer(25));
    assert!(driver.keys("<^n>").screen(80, 24).contains("a total for each player"));
}

#[test]
fn tiles_chosen_in_the_short_form_bring_their_board() {
    assert_eq!(Driver::after("<^n><Down><Down>ww\n").rules().layout.bingo_bonus(), 35);
}

#[test]
fn no_stray_key_changes_the_algorithm_of_a_game() {
    for stray in ["<Down>", "<Up><Up>", "<Down>\n", "1"] {
        let mut driver = two_players(&format!("<BackTab>{stray}"));
        assert_eq!(driver.rules().algorithm().name(), "Scrabble", "{stray}");
        assert!(driver.keys("<Esc>").screen(80, 24).contains("Algorithm: Scrabble"));
    }
}

#[test]
fn four_players_see_a_whole_round_on_the_smallest_sheet() {
    let screen =
        Driver::after("<^n>Ann,Bo,Cy,Di\n8F horn\nh6 farm\n10F paste\n9H mob\n").screen(80, 24);
    for line in ["Ann HORN", "Bo  FARM", "Cy  PASTE", "Di  MOB"] {
        assert!(screen.contains(line), "{screen}");
    }
}

#[test]
fn the_board_offers_other_spots_only_for_a_word_that_has_them() {
    let mut driver = Driver::after("<^n><Right>\n-\n");
    assert!(!driver.screen(80, 24).contains("spot"));
    assert!(!driver.keys("<Left>").screen(80, 24).contains("another spot"));
    assert!(two_players("horn").screen(80, 24).contains("other spots: click one"));
}

#[test]
fn leaves_are_in_capitals_and_a_name_that_fits_is_whole() {
    assert!(Driver::after("<F6>quizvvw").screen(120, 38).contains("keeps VVW"));
    let review = Driver::after("<^n>Beginner,Bo\n8F horn\n<F9>").screen(80, 24);
    assert!(review.contains("Beginner       14.0") && review.contains("Beginner HORN"), "{review}");
}

#[test]
fn a_narrow_list_names_every_tile_of_an_exchange() {
    let screen = two_players("<F6>iiiuuvw").screen(80, 24);
    let is_cut = |line: &str| line.contains("exchange") && line.contains('…');
    assert!(screen.contains("exchange III") && !screen.lines().any(is_cut), "{screen}");
}

#[test]
fn a_small_terminal_keeps_the_box_in_view_under_a_notice() {
    for (width, height) in [(40, 12), (30, 14)] {
        let screen = Driver::after("<^n><Right>\nzzz<^f><Esc><F4>").screen(width, height);
        assert!(screen.contains("┃ zzz"), "{screen}");
    }
}
