//! Typing as a family does, and playing alone with the mouse.

use ratatui::layout::Position;
use termprofile::TermProfile;

use super::games::two_players;
use super::playing::{holding, own_rack};
use crate::app::{Destination, Message, Target};
use crate::core::game::{Bag, Contest, Deal, Game, Level, Origin, Player, Players, Seat};
use crate::core::{Rules, Square, TileSet};
use crate::testing::{Driver, rack, saved_and_read, totals};

fn targets(driver: &Driver) -> Vec<Target> {
    let (_, drawn) = driver.draw(80, 24, TermProfile::NoColor);
    (0..24)
        .flat_map(|y| (0..80).map(move |x| Position::new(x, y)))
        .filter_map(|at| drawn.target_at(at))
        .collect()
}

pub(super) fn dealt((contest, level): (Contest, Level), racks: [&str; 2], bag: &str) -> Driver {
    let player = |name, held| Player { rack: Some(rack(held)), ..Player::named(name) };
    let players = Players::new(vec![
        player("Ann", racks[0]),
        Player { rack: Some(rack(racks[1])), ..Player::computer("Rival", level) },
    ])
    .unwrap();
    let mut game = Game::new(players, Rules::default(), Default::default());
    game.origin = Origin::Dealt(Deal { seed: 1, contest, bag: Bag::from(&rack(bag)) });
    let mut driver = Driver::new();
    driver.run(Destination::NewGame(game.into()));
    driver
}

#[test]
fn a_word_goes_to_a_spot_that_makes_the_points_typed_after_it() {
    // Down from G7 through the O, WOOL has double letters under its W and its second O.
    assert_eq!(two_players("8F horn\nwool 12").said(), "Enter lays WOOL at G7 for 12.");
    assert_eq!(totals(two_players("8F horn\nwoolens wool 12 # hm\n").game()), [14, 12]);
    let said = two_players("8F horn\nwool 99").said();
    assert!(said.starts_with("You typed 99, but G7 makes 12. Enter writes 99"), "{said}");
    assert!(two_players("8F horn\ng7 wool 99\n").said().contains("as 12, not your 99"));
    assert_eq!(
        two_players("8F horn\ng6 wool 12").said(),
        "You typed 12, which it makes at G7. Enter lays WOOL at G6 for 9."
    );
    assert_eq!(two_players("8F horn\ng6 woo? 8\nl<^z>").text(), "G6 woo[l] 8");
}

#[test]
fn a_rack_still_goes_with_points_alone_and_comes_back_so() {
    let played = two_players("aeinrst +24\n").game().clone();
    let mut driver = Driver::new();
    assert_eq!(driver.run(Destination::NewGame(played.into())).keys("<^z>").text(), "aeinrst +24");
}

#[test]
fn a_click_on_a_mark_takes_that_very_spot() {
    let marks = |driver: &Driver| {
        targets(driver).into_iter().filter(|target| matches!(target, Target::Spot(_)))
    };
    let all = Vec::from_iter(marks(&two_players("8F horn\nwool")));
    assert!(!all.is_empty());
    for mark in all {
        let mut driver = two_players("8F horn\nwool");
        driver.send(Message::Click(mark));
        assert_eq!(
            Target::Spot(driver.keys("\n").game().rows()[1].play.as_ref().unwrap().at),
            mark
        );
    }
}

#[test]
fn one_or_two_small_letters_among_capitals_are_blanks() {
    for (typed, laid) in [
        ("TIGHTEr", "TIGHTEr"),
        ("tIGHTEr", "tIGHTEr"),
        ("qI", "qI"),
        ("CA[r]t", "CArt"),
        ("Tighter", "TIGHTER"),
        ("Qi", "QI"),
        ("Cat", "CAT"),
        ("TIGHter", "TIGHTER"),
        ("CA(r)T", "CART"),
        ("MAßE", "MASSE"),
    ] {
        let said = two_players(&format!("8H {typed}")).said();
        assert!(said.starts_with(&format!("Enter lays {laid} at")), "{typed}: {said}");
    }
    assert_eq!(Driver::after("TIGHTEr\n").kept(), [("TIGHTEr", 11)]);
}

#[test]
fn a_challenge_to_an_unlisted_word_offers_to_allow_it() {
    assert!(!two_players("8F horn\n<F4>").screen(80, 24).contains("We allow it"));
    let mut driver = two_players("8G zem\n<F4><Down>\n");
    assert!(driver.said().starts_with("ZEM is a house word from now on."));
    assert_eq!((totals(driver.game()), driver.game().rows().len()), (vec![28, 0], 1));
    assert!(driver.keys("<F4>").screen(80, 24).contains("ZEM is allowed as a house word"));
}

#[test]
fn the_rack_is_sorted_or_shuffled_and_the_save_keeps_its_order() {
    let mut driver = holding("Z?EBRAS", "VVWWUUQ", "ABC");
    assert_eq!(own_rack(driver.keys("=")), "ABERSZ?");
    assert_ne!(own_rack(driver.keys(" ")), "ABERSZ?");
    assert_eq!(saved_and_read(driver.open_games()[0]).rack(Seat(0)), driver.app.shown().own_rack());
}

#[test]
fn a_word_is_spelled_by_clicking_the_rack_and_the_board() {
    let mut driver = dealt((Contest::OPEN, Level::Club), ["HORNFAM", "VVV"], "XYZ");
    driver.keys("8F horn\n");
    assert!((0..6).all(|nth| targets(&driver).contains(&Target::RackTile(nth))));
    let clicks = [
        Target::RackTile(0),
        Target::RackTile(1),
        Target::Square(Square::CENTRE),
        Target::RackTile(2),
    ];
    clicks.into_iter().for_each(|target| driver.send(Message::Click(target)));
    assert_eq!(driver.text(), "farm");
}

#[test]
fn two_clicked_tiles_do_not_become_one_long_tile() {
    let spanish = TileSet::named("es").unwrap();
    let mut driver = Driver::with(Rules { tiles: spanish.clone(), ..Rules::default() });
    for face in ["C", "H"] {
        let tile = crate::core::Tile::Letter(spanish.letter_with_face(face).unwrap());
        driver.run(crate::app::screens::DraftChange::Click(tile));
    }
    assert_eq!(driver.text(), "c|h");
}

#[test]
fn against_par_a_play_that_ties_with_the_top_is_the_one_laid() {
    for word in ["NATURE", "UNRATE"] {
        let mut driver = dealt((Contest::Par, Level::Greedy), ["AENRTU"; 2], "ABEIOST");
        let game = driver.keys(&format!("8C {word}\n")).game();
        assert_eq!(game.describe(&game.rows()[1]), word);
    }
}

#[test]
fn a_hint_falls_back_on_any_word_and_advises_only_what_is_legal() {
    let casual = (Contest::OPEN, Level::Casual);
    assert!(dealt(casual, ["QI", "V"], "").keys("<F5><F5>").text().ends_with(" qi"));
    assert!(
        dealt(casual, ["VV", "V"], "")
            .keys("<F5>")
            .said()
            .contains("No word fits. Type - to pass.")
    );
    assert!(dealt(casual, ["VVV", "V"], "AB").keys("<F5>").said().contains("Exchange some tiles"));
}

#[test]
fn the_unseen_tiles_leave_out_a_rack_that_is_known() {
    assert!(
        two_players("aeinrst 8F rain<F3>")
            .screen(80, 24)
            .contains("93 tiles beyond the board and AEINRST")
    );
    assert!(
        two_players("aeinrst 8F rain\n-\n<F3>")
            .screen(80, 24)
            .contains("93 tiles beyond the board and EST")
    );
}

#[test]
fn a_coordinate_in_the_wrong_order_is_answered_with_the_right_one() {
    // Down from F6, the R of FARM would lie on the H of HORN.
    let said = Driver::after("<^n>Ann,Bo\n8F horn\nH7 a.m\nf6 farm").said();
    assert!(said.contains("F8 already holds H. For across, type 6F."), "{said}");
}
