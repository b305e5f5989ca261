//! The flags, inputs and JSON keys that the commands gained.

use serde_json::{Value, json};

use super::{ALGORITHMS, with_files};
use crate::released::json::assert_objects;

const INVENTIVE: &str = include_str!("../../../fixtures/inventive.toml");
const SPANISH: &str = include_str!("../../../fixtures/state-3/games/1798599668217-10593-1.json");
const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

#[track_caller]
fn assert_json(args: &str, input: &str, expected: &[Value]) -> Vec<Value> {
    let sandbox = with_files();
    sandbox.write(&format!("{ALGORITHMS}/stem.toml"), INVENTIVE).write("club/1.json", SPANISH);
    assert_objects(&sandbox.run(&format!("{args} --json"), input), 0, expected)
}

#[test]
fn an_own_algorithm_is_found_by_its_name_or_its_stem_and_explains_its_length_bonus() {
    for name in ["INVENTIVE", "stem"] {
        let score = json!({"algorithm": "inventive", "score": 66 + 20, "length_bonus": 20});
        assert_json(&format!("score quantity --explain -a {name}"), "", &[score]);
    }
}

#[test]
fn all_the_algorithms_are_compared_and_the_prompt_numbers_ones_own() {
    let scores =
        [("scrabble", 11), ("simple", 2), ("vowels", 4), ("positional", 21), ("rich", 10 + 5)];
    let objects = scores.map(|(name, it)| json!({"word": "qi", "algorithm": name, "score": it}));
    assert_objects(&with_files().run("score qi -a all --json", ""), 0, &objects);
    let table = with_files().run("score qi -a all", "").stdout;
    assert!(table.split_whitespace().rev().take(6).eq(["15", "21", "4", "2", "11", "qi"]));
    assert!(with_files().run("prompt", "4\nqi\n").stdout.contains("Score for 'qi': 15"));
}

#[test]
fn judge_gives_meanings() {
    let sandbox = with_files();
    sandbox.write("own.txt", "zarf: a holder\nzzyzx\n");
    let ran = sandbox.run("judge zarf zzyzx --words own.txt --meaning", "");
    assert_eq!(ran.stdout, "zarf\tin own.txt\ta holder\nzzyzx\tin own.txt\n");
    let ran = sandbox.run("judge zarf zzyzx --words own.txt --json", "");
    assert_objects(&ran, 0, &[json!({"meaning": "a holder"}), json!({"meaning": null})]);
}

#[test]
fn the_credits_are_printed() {
    let ran = with_files().run("--credits", "");
    assert!(ran.status == 0 && ran.stdout.contains("Wordnik"), "{ran:?}");
}

#[test]
fn words_lists_the_top_few() {
    let top = [json!({"word": "SEARING", "score": 8}), json!({"word": "RETAINS", "score": 7})];
    assert_json("words * --top 2 --words own.txt", "", &top);
}

#[test]
fn the_system_list_is_used_when_it_is_asked_for() {
    let sandbox = with_files();
    let ran = sandbox.write("dict/french", "été\n").run("judge ete --tiles fr --words system", "");
    assert_eq!(ran.stdout, "ete\tin french\n");
}

#[test]
fn check_takes_folders_and_saved_games() {
    let checked = json!({"tiles": "spanish", "plays": 2, "totals": {"Ana": 26, "Beto": 10}});
    assert_json("check club", "", &[checked]);
}

/// The judge may improve, so its estimates are held only to their kinds.
#[test]
fn best_ranks_by_value_and_by_wins() {
    for by in ["value", "wins"] {
        let args = format!("best --by {by} --seed 7 --top 1 --words own.txt");
        let exchange = json!({"exact": false, "measure": by, "plays": [{"at": null, "score": 0}]});
        let answer = assert_objects(
            &with_files().run(&format!("{args} QVVWUUW --json"), ""),
            1,
            &[exchange],
        );
        let best = &answer[0]["plays"][0];
        assert!(best["word"].as_str().unwrap().starts_with('-') && best["value"].is_number());
        let chance = best["win_chance"].as_f64().filter(|it| (0.0..=1.0).contains(it));
        assert_eq!(chance.is_some(), by == "wins", "{best}");
    }
}

#[test]
fn best_obeys_a_positions_options() {
    // RETAINS is 8 with a double letter, and the standard centre doubles it.
    for (options, score) in [("bb 35;", 16 + 35), ("-bb 0", 16), ("bdn plain;", 7 + 50)] {
        let position = format!("cgp {EMPTY} AEINRST/ 0/0 0 {options}");
        let answer = json!({"plays": [{"word": "RETAINS", "score": score}]});
        assert_json("best --top 1 --words own.txt", &position, &[answer]);
    }
}

#[test]
fn review_takes_several_games_and_a_measure() {
    for by in ["value", "wins"] {
        let turn = |file, word| {
            json!({
                "file": file, "verdict": "missed", "exact": false, "measure": by,
                "best": {"word": word},
            })
        };
        let args = format!("review solved.gcg unsolved.gcg --by {by} --seed 7 --words own.txt");
        let turns = [turn("solved.gcg", "RETAINS"), turn("unsolved.gcg", "SEARING")];
        for turn in assert_json(&args, "", &turns) {
            assert!(turn["lost"].as_f64() > Some(0.0), "{turn}");
            for made in [&turn, &turn["best"]] {
                assert!(made["value"].is_number(), "{turn}");
                assert_eq!(made["win_chance"].is_number(), by == "wins", "{turn}");
            }
        }
    }
}
