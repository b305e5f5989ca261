//! The games that 0.2.0 kept the score of: each opens whole, and goes on.

use super::state::with_whole_folder;
use crate::released::resumed::{Resumed, UNDO};
use crate::released::sheet::exported_turns;
use crate::terminal::Terminal;

const IN_PLAY: &str = "1798276328047-10800-1";
const OWN_RULES: &str = "1798276205174-6781-1";
const RECORD: &str = "1798276208446-7000-1";
const FINISHED: &str = "1798276210998-7083-2";

#[test]
fn the_game_in_play_resumes_with_its_clock_racks_notes_challenges_and_award() {
    let mut game = Resumed::launched(with_whole_folder(), IN_PLAY, "");
    // Of 25 minutes each, Ann has used 2.1 seconds, and Bo 1.6 and then 3.9 on this turn.
    game.terminal.expect("24:58").expect("24:55").send("9H mob\r");
    let saved = game.saved_with(9);
    game.assert_kept_in(&saved);
    assert!(saved["turns"][8]["ms"].as_u64() >= game.released["this_turn_ms"].as_u64());
    assert_eq!(
        game.sheet(),
        [
            "Ann,8F,HORN,14,14",
            "Bo,H6,FARM,9,9",
            // PASTE is 3×3 + 1 + 1 + 1 + 1×3, and FARMS is 10.
            "Ann,10F,PASTE,25,39",
            "Ann,5,44",
            // MOX is 3 + 1×2 + 8, NOT is 1 + 1×2 + 1, and XE is 9.
            "Bo,9H,MOX,26,35",
            "Bo,-26,9",
            "Ann,0,44",
            "Ann,3,47",
            "Bo,9H,MOB,16,25",
        ]
    );
}

#[test]
fn a_game_carries_its_own_algorithm_and_board() {
    let mut game = Resumed::alone(OWN_RULES);
    game.terminal.send("8F horns\r");
    game.assert_kept_in(&game.saved_with(3));
    assert_eq!(
        game.sheet(),
        [
            // (4×5 + 2 + 1×2 + 1×5) × 3, with the triple word at H8.
            "Eve,8F,HORN,87,87",
            "Fay,H6,FARM,39,39",
            // The S is doubled by its position, and tripled at J8.
            "Eve,8F,HORNS,35,122",
        ]
    );
}

#[test]
fn a_record_keeps_its_heading_pragmas_and_recorded_scores() {
    let mut game = Resumed::alone(RECORD);
    game.terminal.send("9H mob\r");
    game.assert_kept_in(&game.saved_with(4));
    assert_eq!(
        game.sheet(),
        // FARM computes to 9, but counts as it was recorded.
        ["Gus,8F,HORN,14,14", "Hal,H6,FARM,10,10", "Gus,10F,PAsTE,23,37", "Hal,9H,MOB,16,26"]
    );
}

#[test]
fn a_finished_game_is_among_the_recent_ones() {
    let sandbox = with_whole_folder();
    let mut terminal = Terminal::sized(&sandbox, "", (120, 40));
    terminal.expect("Ann").send("/recent\r");
    for name in ["Eve", "Gus", "Expert", "Club", "Top", "Cy"] {
        terminal.expect(name);
    }
    terminal.send("Cy\r").expect("game is over");
    let turns = exported_turns(&mut terminal, &sandbox);
    assert_eq!((turns.len(), turns[0].as_str()), (7, "Cy,8D,QUANT,48,48"));
}

#[test]
fn a_finished_game_keeps_its_ending_which_can_be_undone() {
    let mut game = Resumed::alone(FINISHED);
    assert_eq!(
        game.sheet(),
        [
            "Cy,8D,QUANT,48,48",
            "Di,24,24",
            "Cy,0,48",
            "Di,E8,UP,4,28",
            "Di,-10,18",
            // The home ending moves the 8 points of V and W.
            "Cy,8,56",
            "Di,-8,10",
        ]
    );
    game.terminal.send(UNDO);
    game.saved_with(5);
    game.terminal.send("8D quants\r");
    let saved = game.saved_with(6);
    game.released["turns"].as_array_mut().unwrap().truncate(5);
    game.assert_kept_in(&saved);
    assert_eq!([&saved["turns"][5]["at"], &saved["turns"][5]["kind"]], ["8D", "play"]);
}
