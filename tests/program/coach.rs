//! `best` and `review` by value and by winning chances.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

/// Two other solvers agree that MIZ at 10B gains 38, and that nothing else does.
const ENDING: &str = "3HOODIA1PEERY/1QAID3BRANLE1/3L6VEST1/3UT3G6/3MUG1EUpHONIC/4LOu1T6/4WON1T6/\
    3JARINAS5/3ER1R2E5/3Z1KO2R5/3A1ON2IO4/3I1BI2AGA3/3L2C2TEW3/1FUSEE3EEN3/5FAX3YIPS IM/DDTV 457/319 0";
/// With ZOA as the only word, the mover alone has a play, and is too far ahead for any rack to matter.
pub(crate) const ONE_IN_THE_BAG: &str = "7R3A3/4dELUSTER3/2C1E2N3B3/2O1L2G3O3/D1V1E6U3/INErTIAE3R3/F1T1I6E3/\
    F2JOUST3D3/2QIN1HOX5W/3V1C8A/1THEBAINE3M1I/2AY1L2EPIGEAN/2W2K6L1A/12D1G/7DOURAS1E AIMNOYZ/ 500/385 0";
const PLAYERS: &str = "#player1 a Ann\n#player2 b Bo\n";
/// A bingo makes 66 and keeps nothing.
const BINGO: &str = ">a: AEINRST 8D RETAINS +66 66\n";
const NO_BINGO: &str = ">a: AEINRST 8D TRAIN +12 12\n";

fn objects(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn first(args: &str, input: &str) -> Value {
    objects(&Sandbox::new().run(args, input)).remove(0)
}

#[test]
fn an_ending_is_solved_and_said_to_be_exact() {
    let answer = first("best --by value --top 1 --json", ENDING);
    let best = &answer["plays"][0];
    assert_eq!(
        [&best["at"], &best["word"], &best["value"]],
        [&json!("10B"), &json!("MIZ"), &json!(38)]
    );
    assert_eq!(answer["exact"], true);
    // The mover leads by 457 − 319 before that.
    assert!(
        Sandbox::new().run("best --by value", ENDING).stdout.contains("exact, and wins by 176")
    );
}

#[test]
fn with_one_tile_in_the_bag_the_draws_are_counted() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "zoa");
    let ran = sandbox.run("best --by wins --words own.txt --top 1", ONE_IN_THE_BAG);
    assert!(ran.stdout.contains("\t100%\twins 8 of 8 endings\n"), "{ran:?}");
    assert!(ran.stdout.ends_with("wins 8 of 8 endings, and no move does better.\n"), "{ran:?}");
    let answer = &objects(&sandbox.run("best --by wins --words own.txt --json", ONE_IN_THE_BAG))[0];
    assert_eq!([&answer["measure"], &answer["exact"]], [&json!("wins"), &json!(true)]);
    assert_eq!(answer["plays"][0]["endings"], json!({ "won": 8, "of": 8, "exact": true }));
}

#[test]
fn a_records_sixth_scoreless_turn_wins_outright() {
    let turns = ">a: AEIQRUZ 8E QUIZ +44 44\n>b: DGLNNTV -DGV +0 0\n>a: AEIORTU - +0 44\n\
        >b: BLNNPTW -BPW +0 0\n>a: AEIORTU - +0 44\n>b: CFLMNNT -CFM +0 0\n";
    let sandbox = Sandbox::new();
    sandbox.write("g.gcg", format!("{PLAYERS}{turns}"));
    let ran = sandbox.run("best --by value --game g.gcg --top 2", "");
    assert!(ran.stdout.starts_with("0\t\t-\t") && ran.stdout.lines().count() == 3, "{ran:?}");
    assert!(ran.stdout.ends_with("a pass ends the game and wins.\n"), "{ran:?}");
}

#[test]
fn an_awful_rack_is_exchanged_by_value_and_played_by_score() {
    let by_value = first("best IIIUUVW --by value --top 1 --json", "");
    assert_eq!([&by_value["plays"][0]["at"], &by_value["exact"]], [&Value::Null, &json!(false)]);
    let by_score = first("best IIIUUVW --top 1 --json", "");
    assert!(by_score["plays"][0]["at"].is_string() && by_score["plays"][0].get("value").is_none());
    assert!(by_score.get("exact").is_none());
}

#[test]
fn one_seed_gives_the_same_chances_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "at\nta\nto\nit\neat\ntea\nrat\nrate");
    let chances = |threads: &str, seed: &str| {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_scrabble-tui"));
        command.args("review - --by wins --words own.txt --json --seed".split(' ')).arg(seed);
        sandbox.write("g.gcg", format!("{PLAYERS}>a: AEORTVV 8G AT +4 4\n"));
        command.stdin(std::fs::File::open(sandbox.folder().join("g.gcg")).unwrap());
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        let turn: Value = serde_json::from_slice(&output.stdout).unwrap();
        [&turn, &turn["best"]].map(|it| it["win_chance"].as_f64().unwrap())
    };
    let [made, best] = chances("1", "7");
    assert!(0.0 < made && made <= best && best < 1.0, "{made} {best}");
    assert_eq!(chances("3", "7"), [made, best]);
    assert_ne!(chances("1", "8"), [made, best]);
}

#[test]
fn a_measure_that_cannot_be_used_is_replaced_and_the_other_is_named() {
    let three = format!("{PLAYERS}#player3 c Cy\n{BINGO}");
    let ran = Sandbox::new().run("review - --by wins --json", three);
    assert_eq!(objects(&ran)[0]["measure"], "value");
    assert!(ran.stderr.contains("not a game of two players, so moves are ranked by"), "{ran:?}");
    let ran = Sandbox::new().run("best RETAINS --by wins --board plain", "");
    assert!(ran.stderr.contains("known only for the standard tiles and board"), "{ran:?}");
    let ran = Sandbox::new().run("best RETAINS --by value -a simple", "");
    assert!(ran.stderr.contains("a rough rule for the leave"), "{ran:?}");
}

#[test]
fn a_review_gives_the_value_lost_whatever_it_ranks_by() {
    let lost = |turn: &str| first("review - --json", &format!("{PLAYERS}{turn}"))["lost"].as_f64();
    assert_eq!(lost(BINGO), Some(0.0));
    // TRAIN is 54 short, and no two tiles are worth half of that.
    assert!((27.0..54.0).contains(&lost(NO_BINGO).unwrap()));
    assert_eq!(lost(">a: AINRT 8D TRAIN +12 12\n"), None);
}

#[test]
fn a_season_ends_with_a_line_for_each_player() {
    let sandbox = Sandbox::new();
    sandbox.write("club/1.gcg", format!("{PLAYERS}{BINGO}"));
    sandbox.write("club/2.gcg", format!("{PLAYERS}{NO_BINGO}").replace("Ann", "ANN"));
    let ran = sandbox.run("review club", "");
    let ann = ran.stdout.lines().rfind(|line| line.starts_with("Ann")).unwrap();
    // Neither game was played to its end, so there is no average score.
    assert_eq!(Vec::from_iter(ann.split_whitespace())[..5], ["Ann", "2", "–", "1", "1"], "{ran:?}");
}
