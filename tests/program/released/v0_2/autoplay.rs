//! `autoplay`. The moves may change with a release, so the figures are checked against its records.

use std::fs;

use serde_json::{Value, json};

use super::with_files;
use crate::released::json::assert_objects;
use crate::sandbox::Sandbox;

/// The short list keeps the games quick.
#[track_caller]
fn tally(sandbox: &Sandbox, args: &str, expected: Value) -> Value {
    let ran = sandbox.run(&format!("autoplay {args} --words own.txt --json"), "");
    assert_objects(&ran, 0, &[expected]).remove(0)
}

#[test]
fn each_level_plays() {
    for [a, b] in [["beginner", "casual"], ["club", "expert"], ["greedy", "greedy"]] {
        tally(&with_files(), &format!("{a} {b} --games 1"), json!({"levels": [a, b], "games": 1}));
    }
}

#[test]
fn the_figures_are_those_of_the_records() {
    let sandbox = with_files();
    let tally = tally(&sandbox, "greedy club --games 2 --records out", json!({"games": 2}));
    let ran = sandbox.run("check out/1-greedy-club.gcg out/2-club-greedy.gcg --json", "");
    let sound = json!({"mismatches": [], "warnings": []});
    let totals: Vec<_> = assert_objects(&ran, 0, &[sound.clone(), sound])
        .iter()
        .map(|game| ["greedy", "club"].map(|name| game["totals"][name].as_f64().unwrap()))
        .collect();
    let wins = [0, 1].map(|nth| totals.iter().filter(|it| it[nth] > it[1 - nth]).count());
    let draws = 2 - wins[0] - wins[1];
    let rate = (wins[0] as f64 + draws as f64 / 2.0) / 2.0;
    let averages = [0, 1].map(|nth| (totals[0][nth] + totals[1][nth]) / 2.0);
    assert_eq!(
        ["wins", "draws", "averages", "win_rate"].map(|key| tally[key].clone()),
        [json!(wins), json!(draws), json!(averages), json!(rate)]
    );
    let [low, high]: [f64; 2] = serde_json::from_value(tally["win_rate_interval"].clone()).unwrap();
    assert!([0.0, low, rate, high, 1.0].is_sorted() && low < high, "{tally}");
}

#[test]
fn the_seed_decides_the_games() {
    let record = |flags: &str| {
        let sandbox = with_files();
        tally(&sandbox, &format!("greedy club --games 1 --records out {flags}"), json!({}));
        fs::read_to_string(sandbox.folder().join("out/1-greedy-club.gcg")).unwrap()
    };
    let first = record("--seed 1");
    assert_eq!(first, record(""));
    assert_ne!(first, record("--seed 18446744073709551615"));
}

#[test]
fn a_hundred_games_are_played_by_default_and_numbered_to_sort() {
    let sandbox = with_files();
    let ran = sandbox.run("autoplay greedy club --words own.txt --records out", "");
    assert!(ran.status == 0 && ["greedy", "club", "100"].iter().all(|it| ran.stdout.contains(it)));
    let out = sandbox.folder().join("out");
    assert_eq!(fs::read_dir(&out).unwrap().count(), 100);
    assert!(out.join("001-greedy-club.gcg").exists() && out.join("100-club-greedy.gcg").exists());
}
