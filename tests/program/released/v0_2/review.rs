//! `review`: its table, its JSON and its web page.

use std::fs;

use serde_json::json;

use super::{assert_json, with_files};

const RECORD: &str = "\
#player1 a Ann
#player2 b Bo
>a: AEHNORT 8F HORN +14 14
>b: AFIIIMS H6 FA.MS +10 10
>b: AFIIIMS -- -10 0
>a: ST - +0 14
>b: AFIIIMS -III +0 0
>a: 8F ....S +8 22
>b: AFIIIMS H6 FA.MS +10 10
>a: - +24 46
#note A play of which only the score is known.
";

#[test]
fn each_turn_is_a_json_object() {
    let farms = json!({"at": "H6", "word": "FARMS", "score": 10, "leave": "III"});
    let turns = [
        // With its T or its N on a double letter, THORN is (8 + 1) × 2.
        json!({
            "line": 3, "player": "a", "rack": "AEHNORT", "kind": "play", "at": "8F", "word": "HORN",
            "withdrawn": false, "score": 14, "top_score": 18, "missed": 4, "verdict": "missed",
            "best": {"word": "THORN", "score": 18, "leave": "AE"},
        }),
        json!({"line": 4, "player": "b", "withdrawn": true, "score": 10, "missed": 10}),
        json!({
            "line": 6, "rack": "ST", "kind": "pass", "at": null, "word": null, "score": 0,
            "top_score": null, "best": null, "missed": null, "verdict": "partial_rack",
        }),
        json!({"line": 7, "kind": "exchange", "score": 0, "top_score": 10, "best": farms}),
        json!({"line": 8, "rack": null, "word": "HORNS", "score": 8, "verdict": "unknown_rack"}),
        json!({"line": 9, "at": "H6", "best": farms, "missed": 0, "verdict": "best"}),
        json!({"line": 10, "kind": "points", "score": 24}),
    ];
    let turns = assert_json("review - --json --words own.txt", RECORD, 0, &turns);
    // What counts as a sacrifice may change, but not how one is written.
    let exchange = json!([turns[3]["verdict"], turns[3]["missed"]]);
    assert!([json!(["sacrifice", 0]), json!(["missed", 10])].contains(&exchange), "{exchange}");
}

#[test]
fn the_table_sets_each_play_beside_the_best_and_sums_up() {
    let sandbox = with_files();
    let ran = sandbox.write("g.gcg", RECORD).run("review g.gcg --words own.txt", "");
    let has_line =
        |parts: &[&str]| ran.stdout.lines().any(|line| parts.iter().all(|it| line.contains(it)));
    assert_eq!(ran.status, 0);
    assert!(has_line(&["Ann", "AEHNORT", "8F HORN", "14", "THORN", "18"]), "{ran:?}");
    // Ann's one whole rack made 14 of 18, and Bo's three made 10 of 30.
    assert!(has_line(&["Ann", "46", "77%"]) && has_line(&["Bo", "10", "33%"]), "{ran:?}");
}

#[test]
fn the_web_page_replaces_a_file_and_nothing_is_printed() {
    let sandbox = with_files();
    assert_eq!(
        sandbox.run("review - --html g.html --words own.txt", RECORD.replace("Ann", "Cy")).status,
        0
    );
    let ran = sandbox.run("review - --html g.html --words own.txt", RECORD);
    assert_eq!((ran.status, ran.stdout.as_str()), (0, ""));
    let page = fs::read_to_string(sandbox.folder().join("g.html")).unwrap();
    assert!(["<html", "Ann", "Bo", "FARMS", "THORN"].iter().all(|it| page.contains(it)), "{page}");
}
