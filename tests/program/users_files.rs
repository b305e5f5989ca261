//! Nothing that a user made is written over, cut short or set aside unasked.

use std::fs;

use crate::sandbox::Sandbox;
#[cfg(unix)]
use crate::terminal::Terminal;

const RECORD: &str = "#player1 a Ann\n#player2 b Bo\n>a: HNORSTE 8F HORN +14 14\n";
const WORDS: &str = "horn\nthorn\nat\nan\nin\nit\nto\nno\nso\nre\nqi";
#[cfg(unix)]
const SETTINGS: &str = "state/scrabble-tui/settings.json";

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.folder().join(name)).unwrap()
}

#[test]
fn a_page_replaces_only_a_page_of_ours_that_nobody_has_edited() {
    let sandbox = Sandbox::new();
    sandbox
        .write("x.gcg", RECORD)
        .write("y.gcg", RECORD.replace("Ann", "Cy"))
        .write("w.txt", WORDS);
    let page = |from, to| sandbox.run(&format!("review --words w.txt --html {to} {from}"), "");
    let refused = page("y.gcg", "x.gcg");
    assert!(refused.status == 2 && refused.stderr.contains("x.gcg was left alone"), "{refused:?}");
    assert_eq!(read(&sandbox, "x.gcg"), RECORD);

    sandbox.write("p.html", "");
    assert_eq!([page("x.gcg", "p.html").status, page("y.gcg", "p.html").status], [0, 0]);
    let edited = read(&sandbox, "p.html").replace("Cy", "Cyril");
    assert!(edited.contains("Cyril"));
    sandbox.write("p.html", &edited);
    assert_eq!((page("y.gcg", "p.html").status, read(&sandbox, "p.html")), (2, edited));
}

#[test]
fn autoplay_replaces_its_own_records_but_not_one_that_was_edited() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", WORDS);
    let play = |seed| {
        let args =
            format!("autoplay greedy club --games 1 --words w.txt --records out --seed {seed}");
        sandbox.run(&args, "").status
    };
    let name = "out/1-greedy-club.gcg";
    assert_eq!([play(1), play(1), play(2)], [0, 0, 0]);
    assert_eq!(sandbox.run(&format!("review --words w.txt --html {name} {name}"), "").status, 2);

    let without_seal = String::from_iter(
        read(&sandbox, name).split_inclusive('\n').filter(|line| !line.starts_with("#id")),
    );
    sandbox.write(name, without_seal);
    assert_eq!(play(2), 0);

    let edited = read(&sandbox, name) + "#note What an ending!\n";
    sandbox.write(name, &edited);
    assert_eq!((play(2), read(&sandbox, name)), (2, edited));
}

#[cfg(unix)]
#[test]
fn a_mistyped_setting_is_named_and_costs_no_other() {
    let sandbox = Sandbox::new();
    sandbox
        .write(SETTINGS, r#"{"marks": "yes", "house_words": {"English": {"zq": true, "qz": 1}}}"#);
    let ran = sandbox.run("judge zq", "");
    assert!(
        ran.status == 0 && ran.stderr.contains(r#""house_words.English.qz" must be true"#),
        "{ran:?}"
    );
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect(r#""marks" must be true or false"#)
        .send("/motion\r")
        .expect("Motion is off")
        .quit();
    let settings = read(&sandbox, SETTINGS);
    for kept in [r#""marks": "yes""#, r#""zq": true"#, r#""qz": 1"#, r#""motion": false"#] {
        assert!(settings.contains(kept), "{settings}");
    }
}

#[cfg(unix)]
#[test]
fn settings_that_are_unreadable_or_newer_are_named_and_never_replaced() {
    let newer = r#"{"format": 2, "house_words": {"English": {"zq": true}}}"#;
    for (text, said, status) in
        [("{\"marks\": fals", "cannot be read", 1), (newer, "newer version", 0)]
    {
        let sandbox = Sandbox::new();
        sandbox.write(SETTINGS, text);
        let ran = sandbox.run("judge zq", "");
        assert!(ran.status == status && ran.stderr.contains("settings.json"), "{ran:?}");
        Terminal::start(&sandbox, "").expect(said).send("/marks\r").expect("not remembered").quit();
        assert_eq!(read(&sandbox, SETTINGS), text);
    }
}

#[cfg(unix)]
#[test]
fn a_layout_with_a_dot_in_its_name_opens_again_as_a_layout() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "")
        .expect("quit")
        .send("\x13club v1.2\r")
        .expect("Wrote club v1.2.board")
        .send("\x0fclub v1.2.board\r")
        .expect("The board is now club v1.2.")
        .quit();
}

#[cfg(unix)]
#[test]
fn a_tile_set_is_known_by_its_points_however_they_are_written() {
    for (name, points) in [
        ("a.toml", "[ points ]\n3 = 'AT'"),
        ("a.toml", "points = { 3 = 'AT' }"),
        ("a.toml.txt", "points.3 = 'AT'"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(name, format!("name = 'Mine'\n{points}"));
        Terminal::start(&sandbox, name).expect("Using the Mine tiles").quit();
    }
}

#[cfg(unix)]
#[test]
fn a_long_note_is_edited_whole_and_a_paste_that_does_not_fit_is_reported() {
    let (sandbox, line) = (Sandbox::new(), "word ".repeat(129) + "end");
    sandbox.write("g.gcg", format!("{RECORD}#note {line}\n{line}\n"));
    let mut terminal = Terminal::start(&sandbox, "g.gcg");
    terminal.expect("1 play").send("/note\r\r!\r\x13out\r").expect("Wrote out.gcg");
    assert!(read(&sandbox, "out.gcg").contains(&format!("#note {line}\n#note {line}!\n")));
    terminal.send(&format!("\x0e\x1b[200~{line}\x1b[201~")).expect("the rest was dropped").quit();
}
