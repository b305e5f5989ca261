//! Algorithm, tile set and board files, with every key that is read.

use std::fs;

use serde_json::json;

use super::{assert_json, assert_prints, with_files};
use crate::released::json::assert_objects;

#[track_caller]
fn assert_scores(flags: &str, word: &str, score: i64) {
    assert_prints(&format!("score {word} {flags}"), "", 0, &format!("{score}\t{word}\n"));
}

#[test]
fn an_algorithm_file_has_a_name_values_positions_and_a_bingo() {
    // Position 0 matches both rules, and the first wins.
    let quiet = 10 * 5 + 2 + 2 * 2 + 2 * 5 + 2;
    let scored = json!({"algorithm": "evens", "score": quiet});
    assert_json("score quiet --algorithm algorithm.toml --json", "", 0, &[scored]);
    assert_scores("-a algorithm.toml --bingo", "quiet", quiet + 50);
}

#[test]
fn an_algorithm_file_defaults_to_its_own_name_the_tiles_values_and_no_bingo() {
    let sandbox = with_files();
    sandbox.write("flat.toml", "consonant = 3");
    let ran = sandbox.run("score retains --at 8H -a flat.toml --json", "");
    // The I is on a double letter.
    let scored = json!({"algorithm": "flat", "score": (4 * 3 + 3 + 1) * 2});
    assert_objects(&ran, 0, &[scored]);
}

#[cfg(unix)]
#[test]
fn an_algorithm_file_gives_its_name_and_description_to_the_screen() {
    let sandbox = with_files();
    let mut terminal = crate::terminal::Terminal::sized(&sandbox, "-a algorithm.toml", (135, 50));
    terminal.expect("Evens").expect("Vowels are 2").quit();
}

#[test]
fn a_tile_set_file_has_points_spellings_cases_vowels_and_a_board() {
    for (flags, word, score) in [
        ("", "chat", 7 + 1 + 1),
        ("", "ŀla", 7 + 1),
        // A dotless ı is the consonant I here, and i is the vowel İ.
        ("-a vowels", "ı", 1),
        ("-a vowels", "i", 3),
        // The Words With Friends board has a triple word at D1, and a bingo of 35.
        ("--at 1D", "at", 2 * 3),
        ("--bingo", "at", 2 + 35),
    ] {
        assert_scores(&format!("--tiles tiles.toml {flags}"), word, score);
    }
}

#[test]
fn a_tile_set_file_has_a_name_and_may_ask_for_the_built_in_words() {
    assert_json("judge sent --tiles tiles.toml --json", "", 0, &[json!({"valid": true})]);
    let record = "#player1 a Ann\n#player2 b Bo\n>a: AT 8H AT +2 2\n";
    let checked = json!({"tiles": "pocket", "mismatches": []});
    assert_json("check - --tiles tiles.toml --json", record, 0, &[checked]);
}

#[test]
fn a_tile_set_file_fills_the_bag_with_its_counts_and_blanks() {
    let sandbox = with_files();
    sandbox.write("a.toml", "blanks = 3\n[points]\n1 = 'A'\n[counts]\n26 = 'A'");
    // Every play is a word, so somebody goes out and the record shows each tile once.
    sandbox.write("a.txt", String::from_iter((2..=15).map(|length| "a".repeat(length) + "\n")));
    let args = "autoplay greedy greedy --games 1 --tiles a.toml --words a.txt --records out";
    assert_eq!(sandbox.run(args, "").status, 0);
    let record = fs::read_to_string(sandbox.folder().join("out/1-greedy1-greedy2.gcg")).unwrap();
    let turns = record.lines().filter(|line| line.starts_with('>'));
    let laid_or_left = String::from_iter(turns.map(|turn| turn.rsplit(' ').nth(2).unwrap()));
    let count = |faces: &[char]| laid_or_left.matches(faces).count();
    assert_eq!((count(&['A']), count(&['a', '?'])), (26, 3), "{record}");
}

#[test]
fn a_board_file_has_a_bingo_and_rows_in_either_notation() {
    for row in [1, 2] {
        // A triple word under R, a double letter under T and a triple letter under I.
        let flags = format!("--board cross.board --at {row}A");
        assert_scores(&flags, "retains", (7 + 1 + 2) * 3 + 40);
        assert_scores(&format!("--board cross.board --at {row}H"), "qi", 11 * 2);
    }
}
