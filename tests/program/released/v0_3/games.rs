//! The games that 0.3.0 saved: each opens whole, and goes on.

use std::fs;

use crate::released::resumed::{Resumed, with_game_in_play};

const SPANISH: &str = "1798599668217-10593-1";
const WWF: &str = "1798599673609-10729-1";
const OWN_ALGORITHM: &str = "1798599679071-10864-1";
const EVENING: &str = "1798599684183-10993-1";
const COMPUTER: &str = "1798599707920-11532-1";

/// A save holds its tiles' file as it then was. They must still count as the built-in set, which
/// `--tiles` may name without putting the game aside.
#[track_caller]
fn assert_goes_on_with(tiles: &str, id: &str, typed: &str, sheet: [&str; 3]) -> Resumed {
    let sandbox = with_game_in_play(id, |_| {});
    let mut game = Resumed::launched(sandbox, id, &format!("--tiles {tiles}"));
    game.terminal.send(typed).send("\r");
    let saved = game.saved_with(3);
    // The file may be saved again in today's wording.
    game.released["tiles"].as_object_mut().unwrap().remove("file");
    game.assert_kept_in(&saved);
    assert_eq!(game.sheet(), sheet);
    game
}

#[test]
fn a_spanish_game_keeps_its_long_tiles_and_its_blank() {
    // PERRO is (3 + 1 + 8 + 1) × 2, and PACHO is 3 + 1×2 + 5 + 0.
    let sheet = ["Ana,8G,PERRO,26,26", "Beto,G8,PACHo,10,10", "Ana,8G,PERROS,14,40"];
    let mut game = assert_goes_on_with("spanish", SPANISH, "8G perros", sheet);
    game.terminal.send("\x13game.gcg\r").expect("Wrote game.gcg");
    let record = fs::read_to_string(game.sandbox.folder().join("game.gcg")).unwrap();
    assert!(record.contains("#tile-distribution spanish"), "{record}");
}

#[test]
fn a_wwf_game_keeps_its_values_and_its_board() {
    // QUANT is (10 + 2 + 1 + 2 + 1) × 2, and UP is 2 + 4×2.
    let sheet = ["Wes,8D,QUANT,32,32", "Xan,E8,UP,10,10", "Wes,8D,QUANTS,17,49"];
    assert_goes_on_with("wwf", WWF, "8D quants", sheet);
}

#[test]
fn a_game_carries_an_algorithm_with_positions_and_lengths() {
    let mut game = Resumed::alone(OWN_ALGORITHM);
    game.terminal.send("8F hornpipe\r");
    game.assert_kept_in(&game.saved_with(3));
    assert_eq!(
        game.sheet(),
        [
            // (4×3 − 1 + 1 + 1×2) × 2
            "Eve,8F,HORN,28,28",
            "Fay,H6,FARM,18,18",
            // 4×3 − 1 + 1 + 1 + 3 − 1 + 3×2 − 1×2, and 20 for its length.
            "Eve,8F,HORNPIPE,39,67",
        ]
    );
}

#[test]
fn a_game_keeps_its_handicap_and_who_joined_and_left() {
    let mut game = Resumed::alone(EVENING);
    game.terminal.send("8F horns\r5\r6\r7\r");
    game.assert_kept_in(&game.saved_with(9));
    assert_eq!(
        game.sheet(),
        [
            "Bo,30,30",
            "Ann,8F,HORN,14,14",
            "Bo,H6,FARM,9,39",
            "Di,0,0",
            "Bo,0,39",
            "Cy,8F,HORNS,8,8",
            "Di,5,5",
            "Ann,6,20",
            "Cy,7,15",
        ]
    );
}

#[test]
fn a_dealt_game_knows_its_word_list_by_its_checksum_and_keeps_its_advice() {
    let mut game = Resumed::alone(COMPUTER);
    // A list that is not the game's own would be asked about, and the play would wait.
    game.play_listed_word("H7 in");
    game.assert_kept_in(&game.saved_with(4));
    assert_eq!(game.sheet()[..3], ["You,0,0", "Casual,8G,AN,4,4", "You,H7,IN,2,2"]);
}
