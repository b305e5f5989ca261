use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const GAMES: &str = "state/scrabble-tui/games";

fn playing(sandbox: &Sandbox, args: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, args);
    terminal.expect("to play").send("8F horn\rh6 farm\r").expect("Total 14 9");
    terminal
}

/// The warning may leave the sheet one row, so this waits for the turn and not for the total.
fn playing_unsaved(sandbox: &Sandbox) -> Terminal {
    // A file where the folder should be stops even root.
    sandbox.write("state", "");
    let mut terminal = Terminal::start(sandbox, "--players Ann,Bo");
    terminal.expect("to play").send("8F horn\rh6 farm\r").expect("FARM 9").expect("Not saved");
    terminal
}

#[test]
fn after_a_kill_the_next_launch_has_every_turn_that_was_on_the_sheet() {
    let sandbox = Sandbox::new();
    playing(&sandbox, "--players Ann,Bo").signal("KILL").ended();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("Resumed after 2 turns: Ann 14, Bo 9.")
        .send("10F paste\r")
        .expect("Total 39 9")
        .quit();
}

#[test]
fn a_save_holds_its_custom_tiles_and_board() {
    let sandbox = Sandbox::new();
    sandbox
        .write("own.toml", "[points]\n7 = 'AB'")
        .write("own.board", "lllllllllllllll\n".repeat(15));
    Terminal::start(&sandbox, "--players Ann --tiles own.toml --board own.board")
        .expect("to play")
        .send("8H ab\r")
        .expect("Total 28")
        .quit();
    ["own.toml", "own.board"]
        .iter()
        .for_each(|name| fs::remove_file(sandbox.folder().join(name)).unwrap());
    Terminal::start(&sandbox, "").expect("Resumed").send("8J a\r").expect("Total 56").quit();
}

#[test]
fn a_game_that_is_left_can_be_reopened_and_free_scoring_resumes_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "--players Ann,Bo");
    terminal
        .send("\x0eCy\r")
        .expect("Cy to play")
        .send("/recent\r")
        .expect("2 turns, just now")
        .send("\r")
        .expect("Total 14 9");
    terminal.send("/free\r").expect("Recent words").quit();
    Terminal::start(&sandbox, "").expect("Recent words").quit();
}

#[test]
fn two_copies_never_share_a_game() {
    let sandbox = Sandbox::new();
    let mut first = playing(&sandbox, "--players Ann,Bo");
    let mut second = Terminal::start(&sandbox, "");
    second.expect("open in another window").send("8G qi\r").expect("Total 22");
    second
        .send("/recent\r")
        .expect("Ann 14, Bo 9")
        .send("\r")
        .expect("open in another window")
        .quit();
    first.send("10F paste\r").expect("Total 39 9").quit();
    Terminal::start(&sandbox, "")
        .expect("Ann 39, Bo 9")
        .send("/recent\r")
        .expect("Player 1 22")
        .quit();
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    for (contents, said, ends_up) in [
        ("{\"format\": 1, \"pla", "damaged save was set aside", "damaged"),
        ("{\"format\": 99}", "newer", "json"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{GAMES}/x.json"), contents).write(&format!("{GAMES}/x.open"), "");
        Terminal::start(&sandbox, "").expect(said).send("8F horn\r").expect("Total 14").quit();
        assert_eq!(
            fs::read_to_string(sandbox.folder().join(format!("{GAMES}/x.{ends_up}"))).unwrap(),
            contents
        );
    }
}

#[test]
fn a_disk_that_refuses_gives_a_lasting_warning_and_is_tried_again() {
    let sandbox = Sandbox::new();
    let mut terminal = playing_unsaved(&sandbox);
    terminal.send("10F paste").expect("Enter lays PASTE").expect("Not saved");
    fs::remove_file(sandbox.state()).unwrap();
    terminal.send("\r").expect("Total 39 9").quit();
    Terminal::start(&sandbox, "").expect("Resumed after 3 turns").quit();
}

#[test]
fn a_game_saved_only_as_the_program_ends_is_resumed() {
    let sandbox = Sandbox::new();
    let mut terminal = playing_unsaved(&sandbox);
    fs::remove_file(sandbox.state()).unwrap();
    terminal.quit();
    Terminal::start(&sandbox, "").expect("Resumed after 2 turns").quit();
}

#[test]
fn a_change_made_behind_the_lock_is_kept_as_a_game_of_its_own() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "--players Ann,Bo");
    let files =
        fs::read_dir(sandbox.folder().join(GAMES)).unwrap().map(|file| file.unwrap().path());
    let save = files.filter(|path| path.extension().is_some_and(|it| it == "json")).last().unwrap();
    fs::write(&save, fs::read_to_string(&save).unwrap().replace("Ann", "Cy")).unwrap();
    fs::File::open(&save).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    terminal.send("-\r").expect("changed elsewhere").send("/recent\r").expect("Cy 14, Bo 9").quit();
}

#[test]
fn undoing_the_play_that_began_a_game_leaves_nothing_saved() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "")
        .expect("quit")
        .send("8F horn\r")
        .expect("Total 14")
        .send("\x1a\x19\x1a")
        .quit();
    assert_eq!(fs::read_dir(sandbox.folder().join(GAMES)).unwrap().count(), 0);
}

#[test]
fn a_game_that_could_never_be_saved_is_an_error_on_a_restored_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = playing_unsaved(&sandbox);
    assert_eq!(terminal.send("\x03").ended(), 2);
    terminal.expect("the game was not saved").assert_restored();
}

#[test]
fn looking_at_a_record_saves_nothing_and_the_live_game_is_still_resumed() {
    let sandbox = Sandbox::new();
    sandbox.write("club.gcg", include_str!("../fixtures/club.gcg"));
    playing(&sandbox, "--players Ann,Bo").send("\x0fclub.gcg\r").expect("6 plays").quit();
    Terminal::start(&sandbox, "club.gcg").expect("6 plays").quit();
    Terminal::start(&sandbox, "").expect("Resumed after 2 turns: Ann 14, Bo 9.").quit();
    assert_eq!(fs::read_dir(sandbox.folder().join(GAMES)).unwrap().count(), 2);
}

#[test]
fn temporary_files_left_by_a_kill_are_cleared_unless_they_are_being_written() {
    let sandbox = Sandbox::new();
    let names = [
        "state/scrabble-tui/.tmpA1",
        "state/scrabble-tui/games/.tmpB2",
        "state/scrabble-tui/games/.tmpC3",
    ];
    names.iter().for_each(|name| _ = sandbox.write(name, "{"));
    let in_use = fs::File::open(sandbox.folder().join(names[2])).unwrap();
    in_use.lock().unwrap();
    Terminal::start(&sandbox, "").expect("quit").quit();
    assert_eq!(names.map(|name| sandbox.folder().join(name).exists()), [false, false, true]);
}

#[test]
fn export_leaves_a_read_only_file_alone_and_writes_through_a_dangling_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let path = |name| sandbox.folder().join(name);
    sandbox.write("kept.gcg", "older");
    fs::set_permissions(path("kept.gcg"), fs::Permissions::from_mode(0o444)).unwrap();
    symlink("target.gcg", path("link.gcg")).unwrap();
    let mut terminal = playing(&sandbox, "--players Ann,Bo");
    terminal
        .send("\x13kept.gcg\r")
        .expect("it is read-only")
        .send("\x13link.gcg\r")
        .expect("Wrote link.gcg")
        .quit();
    assert_eq!(fs::read_to_string(path("kept.gcg")).unwrap(), "older");
    assert!(
        path("link.gcg").is_symlink()
            && fs::read_to_string(path("target.gcg")).unwrap().contains("HORN")
    );
}

#[test]
fn a_clock_is_paused_after_a_relaunch_until_it_is_started() {
    let sandbox = Sandbox::new();
    let (down, right) = ("\x1b[B", "\x1b[C");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&format!("\x0eAnn,Bo{down}{down}\r{right}{right}\r"));
    terminal.expect("24:59").send("horn\r").expect("Total 14").quit();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("clock paused").send("\x14").expect("The clock is running").quit();
}

#[test]
fn a_game_against_the_computer_resumes_with_its_rack_after_a_kill() {
    let sandbox = Sandbox::new();
    let rack = |terminal: &Terminal| {
        let text = terminal.text();
        let below_title = text
            .lines()
            .skip_while(|line| !line.contains("Rack ·"))
            .skip(1)
            .take_while(|line| !line.starts_with('╰'));
        String::from_iter(
            below_title
                .filter_map(|line| line.split('│').nth(1))
                .flat_map(str::chars)
                .filter(char::is_ascii_uppercase),
        )
    };
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("quit")
        .send("\x0e\x1b[C\r")
        .expect("86 in the bag")
        .send("-\r")
        .expect("Your turn");
    let held = rack(&terminal);
    assert!(held.len() >= 5, "{}", terminal.text());
    terminal.signal("KILL").ended();
    let mut terminal = Terminal::start(&sandbox, "");
    assert_eq!(rack(terminal.expect("Resumed after 2 turns").expect("Your turn")), held);
    terminal.quit();
}

#[test]
fn a_finished_puzzle_leaves_its_line_in_the_shell() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send("/today\r");
    for turn in 1..=5 {
        terminal.expect(&format!("Rack {turn} of 5")).send("-\r");
    }
    terminal.expect("0% of par:").quit();
    terminal.expect("▁▁▁▁▁ 0% · streak 1").assert_restored();
}

#[test]
fn keys_typed_ahead_wait_for_the_game_that_is_opening_and_the_page_being_written() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--players Ann,Bo");
    terminal.expect("quit").send("8F horn\r\x0eCy,Di\r8F quiz\r/recent\r\r24\r\x13html\r").quit();
    let page = fs::read_to_string(sandbox.folder().join("ann-bo.html")).unwrap();
    assert!(page.contains("HORN") && page.contains(">24<"), "{page}");
}

#[test]
fn a_setting_that_this_release_does_not_know_is_kept() {
    let sandbox = Sandbox::new();
    let path = "state/scrabble-tui/settings.json";
    sandbox.write(path, r#"{"format":1,"sound":"off"}"#);
    Terminal::start(&sandbox, "").expect("quit").send("/motion\r").quit();
    let settings = fs::read_to_string(sandbox.folder().join(path)).unwrap();
    assert!(settings.contains(r#""sound": "off""#) && settings.contains(r#""motion": false"#));
}

#[test]
fn a_kill_loses_no_turn_with_no_board_and_shows_no_hidden_rack() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send("\x0e\x1b[DAnn,Bo\rq1uiz3\r19+8\r").expect("QUIZ 64 points 27");
    terminal.signal("KILL").ended();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("Resumed after 2 turns")
        .expect("QUIZ")
        .expect("After a letter")
        .send("\x0e\x1b[D\r");
    terminal.expect("Ann: press Space").send(" -\r").expect("Bo: press Space").send(" ");
    let rack = |terminal: &Terminal| {
        let text = terminal.text();
        let pane = text.lines().skip_while(|line| !line.contains("in the bag")).skip(1).take(2);
        String::from_iter(
            pane.filter_map(|line| line.split('│').nth(1))
                .flat_map(str::chars)
                .filter(char::is_ascii_uppercase),
        )
    };
    let held = rack(terminal.expect("Bo to play").expect("pass 0"));
    terminal.signal("KILL").ended();
    let mut terminal = Terminal::start(&sandbox, "");
    assert_eq!(rack(terminal.expect("Bo: press Space")), "");
    assert!(!held.is_empty() && rack(terminal.send(" ").expect("Bo to play")) == held);
    terminal.quit();
}
