//! Each command's flags, output, exit status and JSON keys.

use serde_json::{Value, json};

use super::json::assert_objects;
use crate::sandbox::Sandbox;

const HORN: &str = "15/15/15/15/15/15/15/5HORN6/15/15/15/15/15/15/15";
const RECORD: &str =
    "#player1 a Ann\n#player2 b Bo\n>a: HNOR 8F HORN +14 14\n>b: AFM H6 FA.M +9 9\n#rack1 S\n";

fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("lines.txt", "now is the time\n\nDave, I am afraid.\n")
        .write("good.gcg", RECORD)
        .write("wrong.gcg", RECORD.replace("+9 9", "+10 10"))
        .write("total.gcg", RECORD.replace("+9 9", "+9 19"))
        .write("rack.gcg", RECORD.replace("AFM", "AFZ"))
        .write("french.gcg", format!("#tile-distribution french\n{RECORD}").replace("+9 9", "+8 8"))
        .write("bad.gcg", RECORD.replace("H6", "H66"))
        .write("own.txt", "horn\nhorns\nhorny\nfarms\nzen\n")
        .write("own.toml", "[points]\n7 = 'AB'")
        .write("own.board", format!("bingo = 40\n{}", "lllllllllllllll\n".repeat(15)));
    sandbox
}

#[track_caller]
fn assert_prints(args: &str, input: impl AsRef<[u8]>, status: i32, stdout: &str) {
    let ran = with_files().run(args, input);
    assert_eq!((ran.status, ran.stdout.as_str()), (status, stdout), "{args}: {}", ran.stderr);
}

#[track_caller]
fn assert_json(args: &str, input: &str, status: i32, expected: &[Value]) -> Vec<Value> {
    assert_objects(&with_files().run(args, input), status, expected)
}

#[test]
fn score_takes_words_or_lines() {
    assert_prints("score cabbage qu?z", "", 0, "14\tcabbage\n21\tqu?z\n");
    assert_prints("score", "cabbage\r\nqu z", 0, "14\tcabbage\n21\tqu z\n");
}

#[test]
fn score_takes_premiums_or_a_coordinate() {
    for (flags, score) in [
        ("--dl 1 --dl 2", 7 + 2),
        ("--tl 1 --tl 7", 7 + 4),
        ("--dw --dw", 7 * 4),
        ("--tw --tw", 7 * 9),
        ("--bingo", 7 + 50),
        ("--tl 1 --dw --tw --bingo", 9 * 6 + 50),
        ("--at 8H", (7 + 1) * 2 + 50),
        ("--at A1", (7 + 1) * 3 + 50),
    ] {
        assert_prints(&format!("score retains {flags}"), "", 0, &format!("{score}\tretains\n"));
    }
}

#[test]
fn score_explains_and_prints_json() {
    let arithmetic = "QUANT  (10×2 + 1 + 1 + 1 + 1) × 2 = 48";
    assert_prints("score quant --at 8D --explain", "", 0, &format!("48\tquant\n  {arithmetic}\n"));
    let quant = json!({
        "word": "quant", "algorithm": "scrabble", "score": 48, "explanation": [arithmetic],
    });
    assert_json("score quant --at 8D --explain --json", "", 0, &[quant]);
    let simple = |word, score| json!({"word": word, "algorithm": "simple", "score": score});
    assert_json("score -a 1 --json", "qi\nzen\n", 0, &[simple("qi", 2), simple("zen", 3)]);
}

#[test]
fn an_algorithm_is_named_or_numbered_before_or_after_the_command() {
    // Positional doubles J, S and P, at 0, 4 and 8, and triples T, at 9.
    let scores = [("scrabble", 24), ("simple", 10), ("vowels", 16), ("positional", 24 + 12 + 2)];
    for (number, (name, score)) in scores.into_iter().enumerate() {
        let line = format!("{score}\tJavaScript\n");
        assert_prints(&format!("score JavaScript --algorithm {name}"), "", 0, &line);
        assert_prints(&format!("-a {number} score JavaScript"), "", 0, &line);
    }
}

#[test]
fn tiles_and_boards_are_named_or_read_from_files() {
    for (flags, word, score) in [
        ("--tiles es", "perro", 3 + 1 + 8 + 1),
        ("--tiles Polish", "żółć", 5 + 5 + 3 + 6),
        ("--tiles own.toml", "ab", 7 + 7),
        ("--tiles wwf --bingo", "retains", 8 + 35),
        ("--tiles wwf --board standard --bingo", "retains", 8 + 50),
        ("--board wwf --at 1D", "qi", 11 * 3),
        ("--board plain --at 8H", "qi", 11),
        ("--board own.board --at 8H", "retains", 7 * 2 + 40),
    ] {
        assert_prints(&format!("score {word} {flags}"), "", 0, &format!("{score}\t{word}\n"));
    }
}

#[test]
fn input_is_read_in_the_encoding_that_is_named() {
    for label in ["iso-8859-2", "latin2", "Latin-2"] {
        let args = format!("score -a simple --encoding {label}");
        assert_prints(&args, b"\xb6nieg\n", 0, "5\tśnieg\n");
    }
}

#[test]
fn windows_1252_and_marked_utf16_need_no_flag() {
    let utf16: Vec<u8> = "“café”…\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"\x93caf\xe9\x94\x85\n", &[b"\xff\xfe", &utf16[..]].concat()[..]] {
        assert_prints("score", bytes, 0, "9\t“café”…\n");
    }
    // Up to 0.3.0 this needed no flag either. The changelog gives the step.
    assert_prints("score", &utf16, 2, "");
    assert_prints("score --encoding utf-16le", &utf16, 0, "9\t“café”…\n");
}

#[test]
fn the_tiles_are_the_hint_for_an_old_encoding() {
    let sandbox = Sandbox::new();
    sandbox
        .write("sl.txt", b"\xe8as\n\x9aola\n\x9eaba\npes\nmiza\n")
        .write("tr.txt", b"\xfd\xfe\xfdk\n\xfeeker\nda\xf0\niyi\nkedi\nev\n")
        .write(
            "el.txt",
            b"\xea\xe1\xeb\xe7\xec\xdd\xf1\xe1 \xea\xfc\xf3\xec\xe5\n\xf8\xf5\xf7\xde\n",
        )
        .write("pl.txt", b"\x9fd\x9fb\xb3o \xbf\xf3\xb3\xe6\nkot ma psa\n");
    let printed = |args| sandbox.run(args, "").stdout;
    assert_eq!(
        printed("judge --tiles sl --words sl.txt čas eas"),
        "čas\tin sl.txt\neas\tnot in sl.txt\n"
    );
    assert_eq!(
        printed("judge --tiles tr --words tr.txt dağ dad"),
        "dağ\tin tr.txt\ndad\tnot in tr.txt\n"
    );
    assert!(printed("max --tiles el el.txt").ends_with(": καλημέρα κόσμε\n"));
    assert_eq!(
        printed("max --tiles el el.txt"),
        printed("max --tiles el el.txt --encoding cp1253")
    );
    assert_eq!(
        printed("max --tiles pl pl.txt"),
        "Max scrabble score: 69 for this line: źdźbło żółć\n"
    );
    assert_prints("score --tiles pl", b"\xbf\xf3\xb3\xe6\n", 0, "19\tżółć\n");
}

#[test]
fn prompt_asks_for_an_algorithm_unless_one_is_named() {
    let welcome = "Welcome to the Scrabble score calculator. Use ctrl+c to quit.\n\n";
    let ran = Sandbox::new().run("prompt", "0\nLaunchCode\n1\nLaunchCode\n");
    let mut rest = ran.stdout.as_str();
    for part in [
        welcome,
        "Which scoring algorithm would you like to use?\n\n",
        "0 - Scrabble: The traditional scoring algorithm.\n",
        "1 - Simple Score: Each letter is worth 1 point.\n",
        "2 - Bonus Vowels: Vowels are 3 pts, consonants are 1pt.\n",
        "3 - Positional: ",
        "Enter 0,1,2,3",
        "Using algorithm: Scrabble\n",
        "Score for 'LaunchCode': 18\n",
        "Using algorithm: Simple Score\n",
        "Score for 'LaunchCode': 10\n",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {ran:?}")).1;
    }
    assert_eq!(ran.status, 0);
    let dialogue = format!(
        "{welcome}Using algorithm: Bonus Vowels\n\nEnter a word to be scored: qi\n\
         Score for 'qi': 4\n\nEnter a word to be scored: \n"
    );
    assert_prints("prompt -a vowels", "qi\n", 0, &dialogue);
}

#[test]
fn max_finds_or_ranks_the_best_lines() {
    let best = |score, line| format!("Max scrabble score: {score} for this line: {line}\n");
    assert_prints("max lines.txt", "", 0, &best(38, "Dave, I am afraid."));
    assert_prints("max", "now is the time", 0, &best(29, "now is the time"));
    assert_prints("max - -a scrabble", "qi\niq\n", 0, &best(11, "qi"));
    assert_prints(
        "max lines.txt --top 5",
        "",
        0,
        "1. 38 for line 3: Dave, I am afraid.\n2. 29 for line 1: now is the time\n",
    );
    assert_prints(
        "max lines.txt - --top 2",
        "zzz",
        0,
        "1. 40 for line 1 of -: zzz\n2. 38 for line 3 of lines.txt: Dave, I am afraid.\n",
    );
    let line =
        json!({"score": 38, "line": "Dave, I am afraid.", "line_number": 3, "file": "lines.txt"});
    assert_json("max lines.txt --json", "", 0, &[line]);
    assert_prints("max", "\n", 1, "");
    assert_prints("max gone.txt lines.txt", "", 2, &best(38, "Dave, I am afraid."));
}

#[test]
fn check_reports_each_difference() {
    let good = "good.gcg: 2 plays, all agree; English tiles, going by its letters; Ann 14, Bo 9\n";
    let wrong = "wrong.gcg:4: H6 FARM: recorded 10, computed 9\n\
        wrong.gcg: 2 plays, 1 difference; English tiles, going by its letters; Ann 14, Bo 10\n";
    assert_prints("check good.gcg", "", 0, good);
    assert_prints("check wrong.gcg good.gcg", "", 1, &format!("{wrong}{good}"));
    assert_prints("check bad.gcg good.gcg", "", 2, good);
}

#[test]
fn check_prints_json() {
    let wrong = json!({
        "file": "wrong.gcg", "tiles": "english", "tiles_from": "letters", "plays": 2,
        "mismatches": [{"line": 4, "figure": "score", "recorded": 10, "computed": 9}],
        "warnings": [], "totals": {"a": 14, "b": 10},
    });
    let total =
        json!({"mismatches": [{"line": 4, "figure": "total", "recorded": 19, "computed": 9}]});
    assert_json("check wrong.gcg total.gcg --json", "", 1, &[wrong, total]);

    let from = |tiles, from| [json!({"tiles": tiles, "tiles_from": from, "mismatches": []})];
    assert_json("check french.gcg --json", "", 0, &from("french", "pragma"));
    assert_json("check good.gcg --tiles en --json", "", 0, &from("english", "flag"));

    let warned = assert_json("check rack.gcg --json", "", 0, &[json!({"warnings": [{"line": 4}]})]);
    assert!(warned[0]["warnings"][0]["message"].is_string());
    let unread = assert_json("check bad.gcg --json", "", 2, &[json!({"file": "bad.gcg"})]);
    assert!(unread[0]["errors"][0].as_str().unwrap().starts_with("line 4: "));
}

#[test]
fn judge_looks_words_up() {
    assert_prints("judge qi", "", 0, "qi\tin Wordnik\n");
    assert_prints("judge qi zen --words wordnik", "", 1, "qi\tin Wordnik\nzen\tnot in Wordnik\n");
    assert_prints("judge qi zen --words own.txt", "", 1, "qi\tnot in own.txt\nzen\tin own.txt\n");
}

#[test]
fn best_plays_on_an_empty_board_a_position_or_a_record() {
    // With the Q on a double letter, this is (10×2 + 1 + 1 + 0 + 10 + 1 + 1) × 2 + 50.
    assert_prints("best QUIZ?ES --top 1", "", 0, "118\t8D\tQUIzZES\n");
    let plays = "11\t8F\tHORNY\n8\t8F\tHORNS\n";
    assert_prints(&format!("best SY --position {HORN} --words own.txt"), "", 0, plays);
    assert_prints("best --words own.txt", format!("{HORN} SY\n"), 0, plays);
    assert_prints(
        "best --game good.gcg --words own.txt --count",
        "",
        0,
        "10\tH6\tFARMS\n8\t8F\tHORNS\n2 legal plays\n",
    );
    assert_prints("best Y --game good.gcg --words own.txt", "", 0, "11\t8F\tHORNY\n");
    assert_prints("best V", "", 1, "There is no legal play for V.\n");
    assert_eq!(Sandbox::new().run("best RETAINS", "").stdout.lines().count(), 10);
}

#[test]
fn best_prints_json() {
    let answer = json!({
        "rack": "SY", "plays": [{"at": "8F", "word": "HORNY", "score": 11}], "legal_plays": 2,
    });
    let args = "best --words own.txt --top 1 --count --json";
    assert_json(args, &format!("{HORN} SY"), 0, &[answer]);
    assert_json("best V --json", "", 1, &[json!({"rack": "V", "plays": []})]);
}

#[test]
fn the_program_describes_itself() {
    let version = format!("scrabble-tui {}\n", env!("CARGO_PKG_VERSION"));
    assert_prints("--version", "", 0, &version);
    assert_prints("-V", "", 0, &version);
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    let completions = shells.map(|shell| format!("completions {shell}"));
    for args in ["-h", "--help", "help", "man"].map(String::from).into_iter().chain(completions) {
        let ran = Sandbox::new().run(&args, "");
        let commands = ["score", "prompt", "max", "check", "judge", "best"];
        assert!(ran.status == 0 && commands.iter().all(|it| ran.stdout.contains(it)), "{args}");
    }
}

#[test]
fn a_mistake_exits_2_and_is_explained_on_stderr() {
    for args in [
        "score qi --no-such-flag",
        "score qi --encoding no-such-encoding",
        "score qi --at 8Z",
        "score qi --dl 0",
        "max gone.txt",
        "check gone.gcg",
        "judge qi --words gone.txt",
        "best qi --game gone.gcg",
        "completions no-such-shell",
    ] {
        let ran = Sandbox::new().run(args, "");
        assert!(ran.status == 2 && ran.stdout.is_empty() && !ran.stderr.is_empty(), "{args}");
    }
}
