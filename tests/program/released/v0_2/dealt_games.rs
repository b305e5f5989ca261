//! The games that 0.2.0 dealt: each opens whole, and goes on from the same rack and bag.

use serde_json::Value;

use crate::released::resumed::{Resumed, UNDO};

const COMPUTER: &str = "1798276238065-7884-3";
const RESIGNED: &str = "1798276238065-7884-2";
const PAR: &str = "1798276238065-7884-4";
const FINISHED_PUZZLE: &str = "1798276281044-9263-1";
const PUZZLE: &str = "1798276291805-9655-1";

/// In alphabetical order, since the order of a rack means nothing.
fn tiles(rack: &Value) -> String {
    let mut tiles: Vec<_> = rack.as_str().unwrap().split(' ').collect();
    tiles.sort_unstable();
    tiles.concat()
}

#[test]
fn a_game_against_the_computer_goes_on() {
    let mut game = Resumed::alone(COMPUTER);
    game.play_listed_word("H7 teal");
    let saved = game.saved_with(6);
    game.assert_kept_in(&saved);
    assert_eq!(tiles(&saved["turns"][4]["rack"]), "AEHLNOR");
    // The bag ends with E and N.
    assert_eq!(tiles(&saved["players"][0]["rack"]), "EEHNNOR");
    assert_eq!(tiles(&saved["turns"][5]["rack"]), "EGIOOPU");
    assert_eq!(
        game.sheet()[..5],
        [
            // (8 + 2 for the doubled D) × 2 + 50.
            "Ivy,8B,LADRONE,70,70",
            // REZ is 22 with its Z doubled, EL is 2 and ZA is 21.
            "Club,7A,REZ,45,45",
            "Ivy,0,70",
            // BITMAP is 16 with its I and M doubled, BO is 4, IN is 3 and TE is 2.
            "Club,7F,BITMAP,25,70",
            "Ivy,H7,TEAL,4,74",
        ]
    );
}

#[test]
fn every_level_is_read_and_replies() {
    for level in ["beginner", "casual", "expert"] {
        let mut game =
            Resumed::edited(COMPUTER, |game| game["origin"]["dealt"]["level"] = level.into());
        game.terminal.send("-\r");
        game.assert_kept_in(&game.saved_with(6));
    }
}

#[test]
fn undo_deals_the_same_tiles_again() {
    let mut game = Resumed::alone(COMPUTER);
    game.terminal.send(UNDO);
    let saved = game.saved_with(2);
    game.assert_kept_in(&saved);
    for (player, next_turn) in [(0, 2), (1, 3)] {
        let held = &game.released["turns"][next_turn]["rack"];
        assert_eq!(tiles(&saved["players"][player]["rack"]), tiles(held));
    }
    // Ctrl+U clears the undone move out of the box.
    game.terminal.send("\x15-k\r");
    assert_eq!(tiles(&game.saved_with(4)["players"][0]["rack"]), "AEHLNOR");
}

#[test]
fn a_resigned_game_opens_whole_and_can_be_taken_up_again() {
    let mut game = Resumed::alone(RESIGNED);
    // UNMIX is (14 + 8 for the doubled X) × 2. ENUF is 11, ME is 4, IN is 2 and XU is 9.
    assert_eq!(game.sheet(), ["Jo,8H,UNMIX,44,44", "Expert,9J,ENUF,26,26", "Jo,0,44"]);
    game.terminal.send(UNDO);
    let saved = game.saved_with(2);
    game.assert_kept_in(&saved);
    assert_eq!(saved["origin"]["dealt"]["bag"], game.released["origin"]["dealt"]["bag"]);
    assert_eq!(tiles(&saved["players"][0]["rack"]), "ABHIJNO");
}

#[test]
fn a_game_against_par_goes_on() {
    let mut game = Resumed::alone(PAR);
    game.play_listed_word("C8 axis");
    let saved = game.saved_with(4);
    game.assert_kept_in(&saved);
    assert_eq!([2, 3].map(|turn| tiles(&saved["turns"][turn]["rack"])), ["?IINSXY"; 2]);
    assert_eq!(
        game.sheet()[..3],
        // The P of APNEAL and the X of AXIS are doubled.
        ["Ivy,8E,ALAP,12,12", "Top,8C,APNEAL,22,22", "Ivy,C8,AXIS,19,31"]
    );
}

#[test]
fn a_puzzle_goes_on_to_its_fifth_turn_with_its_day_and_streak() {
    let mut game = Resumed::alone(PUZZLE);
    game.play_listed_word("G8 loft");
    assert_eq!(tiles(&game.saved_with(4)["turns"][2]["rack"]), "AFJOQST");
    assert_eq!(
        game.sheet()[..3],
        // The V of VEILED and the O of LOFT are doubled.
        ["Ivy,8F,DEV,14,14", "Top,8D,VEILED,28,28", "Ivy,G8,LOFT,8,22"]
    );
    // The last round brings the row of the ending too.
    for turns in [6, 8, 11] {
        game.terminal.send("-\r");
        game.assert_kept_in(&game.saved_with(turns));
    }
    game.terminal.expect("2026-12-26").expect("streak 2");
}

#[test]
fn a_finished_puzzle_opens_whole() {
    let mut game = Resumed::alone(FINISHED_PUZZLE);
    assert_eq!(
        game.sheet()[..10],
        [
            "Ivy,8F,AYE,12,12",
            "Top,8E,EYOT,14,14",
            "Ivy,7F,ANE,14,26",
            "Top,7C,UNRATE,20,34",
            "Ivy,9E,DEW,31,57",
            "Top,E6,GREEnWEED,76,110",
            "Ivy,6H,HAJ,35,92",
            "Top,12A,HADJE,40,150",
            "Ivy,9G,PAV,26,118",
            "Top,15A,OVALS,41,191",
        ]
    );
}
