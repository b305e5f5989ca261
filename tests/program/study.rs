//! Positions from a file, and practice across launches.

use std::fs;

use crate::coach::ONE_IN_THE_BAG;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

pub(crate) const POSITION: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 123/345 0";
const RECORD: &str = "#player1 a Ann\n#player2 b Bo\n>a: AEINRST 8D TRAIN +12 12\n";

#[test]
fn a_position_opens_from_the_command_line_and_from_the_prompt_and_is_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("p.cgp", POSITION).write("bad.cgp", "15/15 AB").write("own.txt", "retains");
    let mut terminal = Terminal::start(&sandbox, "p.cgp --words own.txt");
    terminal.expect("345").send("\r").expect("RETAINS");
    terminal.send("\x1b").expect("Type a word to see its score");
    terminal.send("\x0fp.cgp\r").expect("345").send("\x1b").expect("Type a word to see its score");
    terminal.send("\x0fbad.cgp\r").expect("bad.cgp: line 1: a position has 15 rows").quit();
    assert!(!sandbox.state().join("scrabble-tui/games").exists());
}

#[test]
fn a_study_with_one_tile_in_the_bag_counts_the_draws() {
    let sandbox = Sandbox::new();
    sandbox.write("p.cgp", ONE_IN_THE_BAG).write("own.txt", "zoa");
    let mut terminal = Terminal::start(&sandbox, "p.cgp --words own.txt");
    terminal.expect("385").send("\r").expect("ZOA");
    terminal.expect("By wins, exact").expect("8/8").quit();
}

#[test]
fn a_try_with_one_tile_in_the_bag_is_judged_by_the_draws_that_it_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("p.cgp", ONE_IN_THE_BAG).write("own.txt", "zoa");
    let mut terminal = Terminal::sized(&sandbox, "p.cgp --words own.txt", (200, 50));
    terminal
        .expect("1 in the bag")
        .expect("1 word")
        .send("zoa")
        .expect("Enter compares ZOA")
        .send("\r");
    terminal.expect("by winning chances").quit();
}

#[test]
fn a_bad_position_is_reported_in_the_shell() {
    let ran = Sandbox::new().write("bad.cgp", "\n15/15 AB").run("bad.cgp", "");
    assert!(
        ran.status == 2 && ran.stderr.contains("bad.cgp: line 2: a position has 15"),
        "{ran:?}"
    );
}

#[test]
fn a_record_that_was_opened_is_practised_in_a_later_launch_until_it_is_solved() {
    let sandbox = Sandbox::new();
    sandbox.write("g.gcg", RECORD).write("own.txt", "retains\ntrain");
    Terminal::start(&sandbox, "g.gcg --words own.txt").expect("1 play").quit();
    let practise = || {
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.send("/practise\r");
        terminal
    };
    let mut terminal = Terminal::start(&sandbox, "--words own.txt");
    terminal.send("/practise\r").expect("Miss 1 of 1").send("retains\r").expect("★ RETAINS").quit();
    practise().expect("You have solved every miss").quit();

    fs::write(sandbox.state().join("scrabble-tui/practice.json"), "{\"solved\": [").unwrap();
    practise().expect("solved cannot be read").expect("nothing to practise yet").quit();
}

#[test]
fn practice_names_a_game_that_it_leaves_out_and_says_why() {
    let sandbox = Sandbox::new();
    sandbox
        .write("club/a.gcg", RECORD)
        .write("club/b.gcg", format!("#tile-distribution polish\n{RECORD}"));
    let mut terminal = Terminal::start(&sandbox, "club");
    terminal.expect("Games in the folder").send("practise\r");
    terminal.expect("Practice leaves out b.gcg, which uses the Polish tiles.").quit();
}
