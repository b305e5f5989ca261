//! `words`, and the flags, inputs and JSON keys that the older commands gained.

use serde_json::json;

use super::{assert_json, assert_prints, with_files};
use crate::sandbox::{PROGRAM, Sandbox};

const HORN: &str = "15/15/15/15/15/15/15/5HORN6/15/15/15/15/15/15/15";
const RECORD: &str = "#player1 a Ann\n#player2 b Bo\n>a: HNOR 8F HORN +14 14\n";

/// For arguments that hold spaces.
#[track_caller]
fn best(args: &[&str]) -> String {
    let sandbox = with_files();
    let mut command = sandbox.command(PROGRAM);
    let output = command.args(["best", "--words", "own.txt"]).args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn score_explains_each_tile_in_json() {
    let tile = |tile, value, factor, premium: Option<&str>, points| {
        json!({
            "tile": tile, "value": value, "position_factor": factor, "premium": premium,
            "points": points,
        })
    };
    // Positional doubles the Q, at 0.
    let positional = json!({
        "score": (60 + 2 + 10) * 2, "word_multiplier": 2, "bingo_bonus": 0,
        "tiles": [
            tile("Q", 10, 2, Some("TL"), 60), tile("U", 1, 1, Some("DL"), 2),
            tile("?", 0, 1, None, 0), tile("Z", 10, 1, None, 10),
        ],
    });
    assert_json("score qu?z -a 3 --tl 1 --dl 2 --dw --explain --json", "", 0, &[positional]);
    for (at, premium, multiplier) in [("8H", "DW", 2), ("1A", "TW", 3)] {
        let placed = json!({
            "word_multiplier": multiplier,
            "tiles": [tile("Q", 10, 1, Some(premium), 10), tile("I", 1, 1, None, 1)],
        });
        assert_json(&format!("score qi --at {at} --explain --json"), "", 0, &[placed]);
    }
    let bingo = json!({"score": 57, "word_multiplier": 1, "bingo_bonus": 50});
    assert_json("score retains --bingo --explain --json", "", 0, &[bingo]);
}

#[test]
fn check_reads_standard_input() {
    let checked = json!({"file": "-", "plays": 1, "mismatches": [], "totals": {"a": 14, "b": 0}});
    assert_json("check - --json", RECORD, 0, &[checked]);
}

#[test]
fn judge_prints_json() {
    let verdict = |word, valid| json!({"word": word, "valid": valid});
    assert_json("judge qi --json", "", 0, &[verdict("qi", true)]);
    assert_json("judge Qi zem --json", "", 1, &[verdict("Qi", true), verdict("zem", false)]);
}

#[test]
fn words_lists_patterns_anagrams_and_shorter_words() {
    assert_prints("words qu?z", "", 0, "QUIZ\t22\n");
    for (wanted, words) in [
        ("?????", "FARMS\t10\nHORNS\t8\nTHORN\t8\n"),
        ("z*", "ZEN\t12\n"),
        ("--anagram north", "THORN\t8\n"),
        ("--anagram ne?", "ZEN\t2\n"),
        ("--from smarfq", "FARMS\t10\nFARM\t9\nFA\t5\n"),
        ("zen -a simple", "ZEN\t3\n"),
    ] {
        assert_prints(&format!("words {wanted} --words own.txt"), "", 0, words);
    }
    assert_prints("words q* --words own.txt", "", 1, "");
}

#[test]
fn words_prints_json() {
    assert_json("words --from qi --json", "", 0, &[json!({"word": "QI", "score": 11})]);
}

#[test]
fn best_takes_a_cgp_position() {
    let cgp = format!("{HORN} T/S 14/0 0 lex NWL2023;");
    let (with_t, with_s) = ("8\t8E\tTHORN\n", "8\t8F\tHORNS\n");
    assert_eq!(best(&[&cgp]), with_t);
    assert_eq!(best(&["--position", &cgp]), with_t);
    assert_eq!(best(&["S", "--position", &cgp]), with_s);
    assert_prints("best --words own.txt", &format!("{cgp}\n"), 0, with_t);
}

#[test]
fn a_space_in_a_rack_is_a_blank_unless_spaces_part_every_tile() {
    let rack = |rack| {
        let answer: serde_json::Value = serde_json::from_str(&best(&[rack, "--json"])).unwrap();
        answer["rack"].clone()
    };
    assert_eq!([rack("HO NT"), rack("H O R N")], ["HO?NT", "HORN"]);
}

#[test]
fn best_knows_the_rack_after_a_pass_or_a_withdrawn_play() {
    for turn in [">b: T - +0 0\n", ">b: T 8E T.... +8 8\n>b: T -- -8 0\n"] {
        let sandbox = with_files();
        sandbox.write("g.gcg", format!("{RECORD}{turn}>a: Q - +0 14\n"));
        let ran = sandbox.run("best --game g.gcg --words own.txt", "");
        assert_eq!(ran.stdout, "8\t8E\tTHORN\n", "{turn}");
    }
}

#[test]
fn the_program_describes_its_new_commands() {
    for args in ["--help", "man", "completions bash"] {
        let ran = Sandbox::new().run(args, "");
        assert!(["review", "words", "autoplay"].iter().all(|it| ran.stdout.contains(it)), "{args}");
    }
}

#[test]
fn a_mistake_exits_2_and_is_explained_on_stderr() {
    for args in [
        "score qi -a gone.toml",
        "review gone.gcg",
        "words",
        "autoplay expert",
        "autoplay expert no-such-level",
        "autoplay expert greedy --games 0",
    ] {
        let ran = Sandbox::new().run(args, "");
        assert!(ran.status == 2 && ran.stdout.is_empty() && !ran.stderr.is_empty(), "{args}");
    }
}
