//! A folder of records, given to a command or opened on the screen.

use crate::sandbox::Sandbox;

/// HORN is 4 + 1 + 1 + 1, doubled by the centre square.
const HORN: &str = "#player1 a Ann\n#player2 b Bo\n>a: 8F HORN +14 14\n";
const SAVED: &str = include_str!("../fixtures/format-3/table.json");

fn season() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("club/round 10.gcg", format!("#title Final, 2026-03-14\n{HORN}").replace("Bo", "Cy"))
        .write("club/Round 2.GCG", HORN)
        .write("club/saved.json", SAVED)
        .write("club/settings.json", include_str!("../fixtures/state-2/settings.json"))
        .write("club/notes.txt", "Bring biscuits.")
        .write("club/._round 10.gcg", "\0\x05")
        .write("club/older.gcg/round 1.gcg", HORN);
    sandbox
}

fn files_in(json: &str) -> Vec<String> {
    let file = |line| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        object["file"].as_str().unwrap().replace('\\', "/")
    };
    json.lines().map(file).collect()
}

#[test]
fn check_takes_a_folders_own_records_and_saved_games_in_name_order() {
    let ran = season().write("first.gcg", HORN).run("check first.gcg club --json", "");
    assert_eq!(
        files_in(&ran.stdout),
        ["first.gcg", "club/Round 2.GCG", "club/round 10.gcg", "club/saved.json"]
    );
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
}

#[test]
fn check_finds_a_wrong_score_in_a_saved_game() {
    let mut game: serde_json::Value = serde_json::from_str(SAVED).unwrap();
    game["turns"][0]["recorded"] = 999.into();
    let ran = Sandbox::new().write("g.json", game.to_string()).run("check g.json", "");
    assert!(ran.status == 1 && ran.stdout.starts_with("g.json:1: "), "{ran:?}");
    assert!(ran.stdout.contains("recorded 999") && ran.stdout.contains("1 difference"), "{ran:?}");
}

#[test]
fn a_folder_without_records_is_an_error_and_the_other_inputs_are_still_checked() {
    let sandbox = season();
    sandbox.write("empty/deeper/g.gcg", HORN);
    let ran = sandbox.run("check empty club --json", "");
    assert_eq!((ran.status, files_in(&ran.stdout).len()), (2, 4));
    for ran in [ran, sandbox.run("empty", "")] {
        assert!(ran.stderr.contains("empty: this folder has no .gcg records"), "{ran:?}");
    }
}

#[test]
fn a_folder_past_the_limit_is_refused_whole() {
    let sandbox = Sandbox::new();
    (0..=10_000).for_each(|number| _ = sandbox.write(&format!("all/{number}.gcg"), ""));
    let ran = sandbox.run("check all", "");
    assert_eq!((ran.status, ran.stderr.lines().count()), (2, 1));
    assert!(ran.stderr.contains("all: this folder has over 10000 games"), "{ran:?}");
}

#[cfg(unix)]
mod on_screen {
    use super::season;
    use crate::terminal::Terminal;

    const DOWN: &str = "\x1b[B";

    #[test]
    fn a_folder_lists_its_games_to_choose_from() {
        let sandbox = season();
        sandbox.write("club/torn.gcg", "not a record");
        let mut terminal = Terminal::start(&sandbox, "club");
        terminal
            .expect("Ann 14, Bo 0 1 turn, Round 2.GCG")
            .expect("Ann 14, Cy 0 1 turn, 2026-03-14")
            .expect("torn.gcg cannot be read");
        terminal.send("03-14\r").expect("round 10.gcg: 1 play");
        terminal.send("\x0fclub\r").expect("Games in the folder");
        terminal.send("torn\r").expect("torn.gcg: line 1").quit();
    }

    #[test]
    fn enter_goes_into_a_listed_folder_and_another_enter_opens_it() {
        let sandbox = season();
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.expect("quit").send(&format!("\x0fcl{DOWN}\r")).expect("notes.txt");
        terminal.send("\r").expect("Games in the folder");
        terminal.send(&format!("{DOWN}{DOWN}\r")).expect("saved.json: ").quit();
    }
}
