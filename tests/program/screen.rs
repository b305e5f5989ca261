use std::fs;
use std::io::Read;

use crate::sandbox::Sandbox;
use crate::terminal::{Terminal, spawn};

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const HOME: &str = "\x1b[H";
const F8: &str = "\x1b[19~";

#[test]
fn a_newcomer_types_a_word_changes_the_algorithm_and_toggles_a_square() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("Type a word")
        .send("quiz")
        .expect("list: 22 points")
        .expect("(10 + 1 + 1 + 10) × 2 44");
    terminal.send(DOWN).expect("Each letter is worth 1").expect("list: 4 points");
    terminal.send(&format!("\t{RIGHT}{RIGHT} ")).expect("(1 + 1 + 1×2 + 1) × 2 10").quit();
}

#[test]
fn the_language_and_the_layout_are_remembered_but_flags_are_not() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "--tiles fr --board plain")
        .expect("French tiles · Plain")
        .send("quiz\t ")
        .quit();
    assert!(!sandbox.state().exists());
    Terminal::start(&sandbox, "").expect("quit").send("/span\r\t ").expect("H8 TW").quit();
    Terminal::start(&sandbox, "")
        .expect("Spanish tiles · Standard, edited")
        .send("\x0e\r8H rra\r")
        .expect("Total 27 0")
        .send("/free\r")
        .quit();
    Terminal::start(&sandbox, "--tiles wwf").expect("Board · WWF tiles · WWF ─").quit();
    assert_eq!(sandbox.run("score rra --at 8H", "").stdout, "6\trra\n");
}

#[test]
fn an_algorithm_from_a_file_joins_the_picker_and_stays_with_its_game() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", include_str!("../fixtures/thirds.toml")).write("other.png", "");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send("/load alg\r").expect("own.toml");
    assert!(!terminal.text().contains("other.png"));
    terminal.send("\t\r").expect("▶ 4 Thirds").send("quiet").expect("list: 68 points").quit();
    Terminal::start(&sandbox, "--players Ann -a own.toml")
        .expect("to play")
        .send("8H at\r")
        .expect("Total 22")
        .quit();
    fs::remove_file(sandbox.folder().join("own.toml")).unwrap();
    Terminal::start(&sandbox, "").expect("Resumed").send("8").expect("Algorithm: Thirds").quit();
}

#[test]
fn pastes_clicks_and_flags_reach_the_panes() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--algorithm 3");
    terminal
        .expect("▶ 3 Positional")
        .send("\x1b[200~now is\rthe time\r\x1b[201~")
        .expect("list: 29 points");
    terminal
        .send("\x1b[<0;5;3M")
        .expect("▶ 1 Simple Score")
        .send("\x1b[<2;38;3M")
        .expect("B1 DL")
        .quit();
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "HUP", "INT"] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(&sandbox, "");
        assert_eq!(terminal.expect("quit").signal(signal).ended(), 0);
        terminal.assert_restored();
    }
}

#[test]
fn the_program_ends_when_its_terminal_goes_away() {
    let sandbox = Sandbox::new();
    let (pty, mut child, _) = spawn(&sandbox, "", (80, 24));
    pty.try_clone_reader().unwrap().read_exact(&mut [0; 2000]).unwrap();
    drop(pty);
    assert_eq!(child.wait().unwrap().exit_code(), 0);
}

#[test]
fn any_resize_is_survived() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("quit")
        .resize(0, 0)
        .send("cab")
        .resize(1, 1)
        .send("ba")
        .resize(22, 5)
        .expect("Needs at least 24×10");
    terminal
        .resize(50, 16)
        .send("ge")
        .expect("word 14 · board 80")
        .resize(80, 24)
        .expect("TW")
        .quit();
}

#[test]
fn nothing_is_drawn_for_a_mouse_that_only_moves() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    let before =
        terminal.expect("quit").send("qi").expect("✓ a word").expect_caret(10, 4).bytes_received;
    // Few enough to fit the pty whole: a sequence split after its first byte would read as Esc.
    for _ in 0..300 {
        terminal.send("\x1b[<35;40;10M");
    }
    terminal.quit();
    // What remains is restoring the terminal.
    assert!(terminal.bytes_received - before < 80, "{} bytes", terminal.bytes_received - before);
}

#[test]
fn a_whole_game_is_played_ended_exported_and_checks_clean() {
    let sandbox = Sandbox::new();
    sandbox.write("ann-bo.gcg", "older");
    let mut terminal = Terminal::start(&sandbox, "--players Ann,Bo --ending tournament");
    terminal
        .expect("Ann to play")
        .send("8F horn\rh6 farm\r10F paste\r9H mo?\rb11E bit\r-\r")
        .expect("Total 55 19");
    terminal.send(&format!("{F8}\rqa\r")).expect("Ann wins with 77 points");
    terminal.send("\x13\r").expect("already exists");
    assert_eq!(fs::read_to_string(sandbox.folder().join("ann-bo.gcg")).unwrap(), "older");
    terminal.send("y").expect("Wrote ann-bo.gcg").quit();
    let checked = sandbox.run("check ann-bo.gcg", "");
    assert!(
        checked.stdout.contains("5 plays, all agree") && checked.stdout.contains("Ann 77, Bo 19"),
        "{checked:?}"
    );
}

#[test]
fn a_record_is_opened_by_completion_stepped_through_and_never_written() {
    let (sandbox, record) = (Sandbox::new(), include_str!("../fixtures/club.gcg"));
    sandbox.write("records/club night.gcg", record);
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send("\x0frec\t\t\r").expect("club night.gcg: 6 plays");
    terminal
        .send(HOME)
        .expect("Turn 1 of 12")
        .expect("Note: A quiet start.")
        .expect("best: ANOTHER");
    terminal.send("\r\x17torn\r").expect("Turn 1 is corrected").quit();
    assert_eq!(
        fs::read_to_string(sandbox.folder().join("records/club night.gcg")).unwrap(),
        record
    );
}

#[test]
fn a_text_file_opens_as_a_leaderboard() {
    let sandbox = Sandbox::new();
    sandbox.write("lines.txt", "now is the time\nDave, I am afraid.\n\x1b[2Jb\n");
    let mut terminal = Terminal::start(&sandbox, "lines.txt -a positional");
    terminal
        .expect("1 38 2 Dave, I am afraid.")
        .expect("␛[2Jb")
        .send(&format!("{DOWN}\r"))
        .expect("list: 29 points")
        .quit();
}

#[test]
fn a_file_that_never_ends_can_be_cancelled() {
    let sandbox = Sandbox::new();
    assert!(sandbox.command("mkfifo").arg("pipe.txt").status().unwrap().success());
    let mut terminal = Terminal::start(&sandbox, "pipe.txt");
    terminal.expect("Reading pipe.txt").send("\x1bqi").expect("list: 11 points").quit();
}

#[test]
fn a_word_list_is_remembered_for_its_tiles() {
    let sandbox = Sandbox::new();
    sandbox.write("mias.txt", b"Mis palabras\r\n\r\na\xf1o\r\nperro\r\n");
    Terminal::start(&sandbox, "--tiles es --words mias.txt")
        .expect("mias.txt: 2 words, 1 line passed over")
        .quit();
    Terminal::start(&sandbox, "--tiles es")
        .expect("quit")
        .send("ano")
        .expect("not in the list")
        .send("\x06")
        .expect("mias.txt")
        .quit();
    assert_eq!(sandbox.run("judge --tiles es año", "").stdout, "año\tin mias.txt\n");
    assert_eq!(sandbox.run("judge ano", "").stdout, "ano\tnot in extended Wordnik\n");
}

#[test]
fn house_words_are_kept_for_their_tiles_and_count_for_the_commands() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "")
        .send("zem")
        .expect("not in the list")
        .send("\x06+\x15qi\x18")
        .expect("QI is forbidden")
        .quit();
    Terminal::start(&sandbox, "").send("zem").expect("✓ a word").quit();
    assert_eq!(
        sandbox.run("judge zem qi za", "").stdout,
        "zem\tin extended Wordnik with house words\nqi\tnot in extended Wordnik with house words\nza\tin Wordnik\n"
    );
    assert_eq!(sandbox.run("words --anagram mez", "").stdout, "ZEM\t14\n");
    assert_eq!(sandbox.run("judge zem --words wordnik", "").stdout, "zem\tnot in Wordnik\n");
    assert_eq!(sandbox.run("judge zem --tiles wwf", "").stdout, "zem\tnot in extended Wordnik\n");
}

#[test]
fn max_asks_a_terminal_for_the_file_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "now is the time");
    let mut terminal = Terminal::start(&sandbox, "max");
    assert_eq!(
        terminal
            .expect("Enter the file name:")
            .send("a.txt\r")
            .expect("Max scrabble score: 29")
            .ended(),
        0
    );
}

#[test]
fn random_input_never_stops_the_program_or_damages_a_save() {
    const KEYS: &[&str] = &[
        "\r",
        "\r",
        "\r",
        "\t",
        "\x1b[Z",
        "\x1b[A",
        DOWN,
        DOWN,
        DOWN,
        RIGHT,
        "\x1b[D",
        HOME,
        "\x1b[F",
        "\x1b[5~",
        "\x1b[6~",
        "\x1b[3~",
        "\x7f",
        "\x1bOP",
        "\x1bOQ",
        "\x1bOR",
        "\x1bOS",
        "\x1b[15~",
        "\x1b[17~",
        "\x1b[18~",
        F8,
        "\x10",
        "\x1a",
        "\x19",
        "\x0e",
        "\x0f",
        "\x13",
        "\x15",
        "\x1baa\x15",
        "\x1baa\x15",
        "\x1baa\x15",
        " ",
        "?",
        "-",
        "[",
        "é",
        "日",
        "y",
        "\x1b[200~a\r\u{202e}b\x1b[201~",
        "\x0ea,b,c\r",
        // The computer with a clock, par, a hint that is played, a review, and the look-up.
        "\x1baa\x0e\x1b[C\x1b[B\x1b[B\x1b[B\x1b[B\x1b[D\r",
        "\x1baa\x0e\x1b[C\x1b[C\r",
        // No board, a game between people, the puzzle, the editor, a study and a ranked text.
        "\x1baa\x10back to free\r\x0e\x1b[Da,b\rq1uiz3\r",
        "\x1baa\x10back to free\r\x0e\x1b[D\x1b[Da,b\r ",
        "\x1baa\x10today\r",
        "\x1baa\x10back to free\r\x1bOQ\r\r",
        "\x1baa\x0fposition.cgp\r",
        "\x1baa\x0flines.txt\r",
        "\x1b[15~\r",
        "\x1b[20~",
        "\x06",
        "+",
        "\x18",
        "*",
    ];
    let variable =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (sandbox, mut random) =
        (Sandbox::new(), fastrand::Rng::with_seed(variable("FUZZ_SEED", 1938)));
    sandbox.write("position.cgp", crate::study::POSITION).write("lines.txt", "quiz\nat\n");
    let mut terminal = Terminal::sized(&sandbox, "", (220, 70));
    terminal.expect("quit");
    for step in 0..variable("FUZZ_CASES", 1500) {
        match random.u8(..20) {
            0 => terminal.resize(random.u16(..220), random.u16(..70)),
            1 | 2 => terminal.send(&format!(
                "\x1b[<{};{};{}M",
                random.choice([0, 2, 64, 65]).unwrap(),
                random.u8(1..150),
                random.u8(1..50)
            )),
            3 | 4 => terminal.send(&format!(
                "\x1b{}{} {}\r\r",
                random.u8(6..10),
                random.char('f'..'j'),
                random.choice(["at", "r?t\re", "."]).unwrap()
            )),
            5..10 => terminal.send(&random.alphanumeric().to_string()),
            _ => terminal.send(random.choice(KEYS).unwrap()),
        };
        // Waiting for an answer now and then keeps the input from being one burst, drawn once.
        if step % 20 == 19 {
            // The space is for a hidden rack, under which the box takes no text.
            // In the editor a digit would go to a rule, and letters may be shown in capitals.
            let digits = step.to_string().into_bytes();
            let letters = String::from_iter(digits.iter().map(|it| char::from(it - b'0' + b'A')));
            let marker = format!("ZZ{letters}Z");
            if !terminal
                .resize(80, 24)
                .send(&format!("\x1baa\x15\x1baa\x15 \x15{marker}"))
                .shows(&marker)
            {
                // The keys found Quit in the menu.
                assert_eq!(terminal.ended(), 0, "{}", terminal.text());
                terminal = Terminal::sized(&sandbox, "", (220, 70));
                terminal.expect("Word");
            }
            terminal.send("\x15");
        }
    }
    terminal.quit();
    let mut again = Terminal::start(&sandbox, "");
    // The editor may have come back, and its hints do not name Quit.
    again.expect("Word").send("/recent\r").quit();
    let games = fs::read_dir(sandbox.state().join("scrabble-tui/games")).unwrap();
    assert!(
        games
            .flatten()
            .all(|file| file.path().extension().is_some_and(|it| it == "json" || it == "open"))
    );
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_until_the_program_is_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.emulator.process(b"\x1b=");
    terminal.expect("quit").send("quiz").expect("22 points");
    assert!(!terminal.emulator.screen().application_keypad());
    terminal.signal("TSTP").expect_stopped().assert_restored();
    terminal.signal("CONT").expect("22 points").send("\x7f").expect("12 points").quit();
}
