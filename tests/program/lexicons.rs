//! The word list that a record or a position names, and one verdict wherever a turn is judged.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

/// TRAIN is 12. A bingo of these tiles is 66, and of them only RETAINS is an everyday word.
const RECORD: &str = "\
#lexicon NWL2020
#player1 a Ann
#player2 b Bo
>a: AEINRST 8D TRAIN +12 12
>b: VVWWUUQ - +0 0
";
const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const SETTINGS: &str = "state/scrabble-tui/settings.json";

/// The usual list has TRAIN and these words, and `nwl.txt` has TRAIN and NASTIER.
fn with_usual_list(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let usual = json!({"word_lists": {"English": {"path": sandbox.folder().join("own.txt")}}});
    sandbox
        .write("own.txt", format!("train {words}").replace(' ', "\n"))
        .write("nwl.txt", "train\nnastier")
        .write("g.gcg", RECORD)
        .write(SETTINGS, usual.to_string());
    sandbox
}

fn first(ran: &Ran) -> Value {
    serde_json::from_str(ran.stdout.lines().next().unwrap_or(&ran.stderr)).unwrap()
}

fn best_word(sandbox: &Sandbox, options: &str) -> Value {
    first(&sandbox.run(&format!("review g.gcg --json {options}"), ""))["best"]["word"].clone()
}

#[test]
fn a_list_is_named_once_and_then_used_unless_words_is_given() {
    let sandbox = with_usual_list("retains");
    assert_eq!(best_word(&sandbox, "--lexicon nwl20=nwl.txt"), "NASTIER");
    assert_eq!(best_word(&sandbox, ""), "NASTIER");
    assert_eq!(best_word(&sandbox, "--words own.txt"), "RETAINS");
    let positions = format!("{EMPTY} AEINRST/ 0/0 0 lex NWL20;\n{EMPTY} AEINRST");
    let ran = sandbox.run("best --top 1", positions);
    let words = Vec::from_iter(ran.stdout.lines().filter_map(|line| line.split('\t').nth(2)));
    assert_eq!((words, ran.stderr.as_str()), (vec!["NASTIER", "RETAINS"], ""));
    assert_eq!(best_word(&sandbox, "--lexicon NWL2020="), "RETAINS");
}

#[test]
fn a_list_that_cannot_be_read_is_not_remembered_and_one_that_has_gone_is_named() {
    let sandbox = with_usual_list("retains");
    sandbox.run("score a --lexicon NWL20=nwl.txt", "");
    for (value, cause) in
        [("NWL20=gone.txt", "gone.txt"), ("nwl.txt", "as in NWL2020="), ("=nwl.txt", "name a word")]
    {
        let ran = sandbox.run(&format!("score a --lexicon {value}"), "");
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
    assert_eq!(best_word(&sandbox, ""), "NASTIER");
    fs::remove_file(sandbox.folder().join("nwl.txt")).unwrap();
    let ran = sandbox.run("review g.gcg --json", "");
    assert!(ran.stderr.contains("Your NWL2020 was not loaded"), "{ran:?}");
    assert_eq!(first(&ran)["missing_lexicon"], "NWL2020");
    let ran = sandbox.write(SETTINGS, r#"{"lexicons": {"NWL20": 3}}"#).run("judge at", "");
    assert!(ran.stderr.contains("\"lexicons.NWL20\" must be a table with a path"), "{ran:?}");
}

#[test]
fn a_word_that_may_be_a_phony_is_not_the_best_and_makes_no_miss() {
    let sandbox = with_usual_list("anestri");
    let ran = sandbox.run("review g.gcg --json", "");
    let turn = first(&ran);
    assert_eq!(
        json!([turn["verdict"], turn["best"], turn["lost"], turn["doubtful_best"]["word"]]),
        json!(["unsure", null, null, "ANESTRI"])
    );
    assert!(ran.stderr.contains("--lexicon NWL2020=FILE"), "{ran:?}");
    let table = sandbox.run("review g.gcg --by score", "").stdout;
    assert!(table.contains("ANESTRI for 66 may be a phony in NWL2020"), "{table}");
    assert!(table.contains("Ann: 12, average 12.0, 0 bingos; 0 of 1 turn judged"), "{table}");
    sandbox.run("review g.gcg --by score --html g.html", "");
    let page = fs::read_to_string(sandbox.folder().join("g.html")).unwrap();
    assert!(page.contains("may be a phony in NWL2020") && !page.contains("missed 54"));
}

#[test]
fn an_everyday_word_still_makes_a_miss_and_best_marks_only_the_others() {
    let sandbox = with_usual_list("anestri retains");
    let turn = first(&sandbox.run("review g.gcg --json", ""));
    assert_eq!(json!([turn["missed"], turn["best"]["word"]]), json!([66 - 12, "RETAINS"]));
    let listed = sandbox.run("best --top 14", format!("{EMPTY} AEINRST/ 0/0 0 lex CSW21;")).stdout;
    assert_eq!(listed.lines().count(), 14);
    for line in listed.lines() {
        assert_eq!(line.ends_with("may be a phony in CSW21"), line.contains("ANESTRI"), "{line}");
    }
}

#[test]
fn a_word_that_stood_on_the_board_is_a_word_and_one_that_came_off_is_not() {
    let sandbox = with_usual_list("");
    // Bo plays RETSINA through the R of TRAIN, and the usual list lacks it.
    let stood = format!("{RECORD}>a: - +0 12\n>b: AEINST E8 .ETSINA +14 14\n");
    assert_eq!(best_word(sandbox.write("g.gcg", &stood), ""), "RETSINA");
    let came_off = format!("{stood}>b: AEINST -- -14 0\n");
    assert_eq!(best_word(sandbox.write("g.gcg", came_off), ""), "TRAIN");
}

#[test]
fn a_folder_says_its_measure_and_how_many_turns_it_judged() {
    let sandbox = with_usual_list("retains");
    sandbox.write("club/1.gcg", RECORD);
    sandbox.write("club/2.gcg", RECORD.replace("AEINRST 8D", "AINRT 8H"));
    let ran = sandbox.run("review club", "");
    let ann = ran.stdout.lines().rfind(|line| line.starts_with("Ann")).unwrap();
    assert!(
        ann.ends_with("1 of 2") && ran.stdout.contains("Misses are judged by value"),
        "{ran:?}"
    );
    assert_eq!(ran.stderr.matches("NWL2020 is not loaded").count(), 1);
}

#[test]
fn an_option_that_is_not_followed_is_named_where_it_could_change_the_answer() {
    let sandbox = with_usual_list("");
    let warnings = |by: &str, options: &str| {
        sandbox.run(&format!("best --by {by}"), format!("{EMPTY} AINRT/ 0/0 0 {options}")).stderr
    };
    for option in ["etl 1", "mcnz 4", "lm challenge"] {
        assert!(
            warnings("value", &format!("{option};")).contains(&format!("'{option}' is ignored"))
        );
        assert_eq!(warnings("score", &format!("{option};")), "");
    }
    assert_eq!(warnings("value", "etl 7; mcnz 6; cr 5pt; lm 8h at;"), "");
}

#[cfg(unix)]
mod on_screen {
    use super::*;
    use crate::terminal::Terminal;

    const F9: &str = "\x1b[20~";

    #[test]
    fn the_review_offers_to_load_the_list_and_every_later_use_has_it() {
        let sandbox = with_usual_list("anestri");
        let mut terminal = Terminal::start(&sandbox, "g.gcg");
        terminal.expect("1 play").send(F9).expect("ANESTRI*").expect("* may not be in NWL2020");
        terminal.send("l").expect("Load the word list NWL2020").send("nwl.txt\r");
        terminal.expect("NASTIER is a bingo").quit();
        assert_eq!(best_word(&sandbox, ""), "NASTIER");
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.send("/practise\r").expect("Whose misses?").send("\r").expect("Miss 1 of 1");
        terminal.send("nastier\r").expect("★ NASTIER").quit();
        sandbox.write("p.cgp", format!("{EMPTY} AEINRST/ 0/0 0 lex NWL20;"));
        Terminal::start(&sandbox, "p.cgp").expect("hidden").send("\r").expect("NASTIER").quit();
        let mut terminal = Terminal::start(&sandbox, "g.gcg --words own.txt");
        terminal.expect("1 play").send(F9).expect("ANESTRI is a bingo").quit();
    }

    #[test]
    fn practice_takes_a_folder_remembers_whose_and_shows_the_record_and_its_date() {
        let sandbox = with_usual_list("anestri");
        sandbox.write("club/final.gcg", format!("#title 2026-03-14\n{RECORD}"));
        let practise = || {
            let mut terminal = Terminal::start(&sandbox, "club");
            terminal.expect("Games in the folder").send("practise\r");
            terminal
        };
        let mut terminal = practise();
        terminal.expect("Whose misses?").send("ann\r").expect("No real miss");
        terminal.send("l").expect("Load the word list").send("nwl.txt\r");
        terminal.expect("final.gcg, 2026-03-14").quit();
        let mut terminal = practise();
        terminal.expect("Ann, turn 1").send("/whose\r").expect("Ann ✓").send("bo\r");
        terminal.expect("Bo, turn 2: pass").quit();
    }
}

#[test]
fn a_doubt_names_the_cross_word_that_is_in_doubt() {
    let sandbox = with_usual_list("");
    // ZOO is an everyday word, but it fits only by making TRAINZ.
    sandbox.write("own.txt", "train\nzoo\ntrainz");
    sandbox.write("g.gcg", RECORD.replace("VVWWUUQ", "ZOOVVWW"));
    let table = sandbox.run("review g.gcg --by score", "").stdout;
    assert!(table.contains("makes TRAINZ, which may be a phony in NWL2020"), "{table}");
}

#[test]
fn the_totals_name_the_files_that_they_leave_out_or_lack_a_list_for() {
    let sandbox = with_usual_list("");
    let table = sandbox.write("torn.gcg", "not a record").run("review g.gcg torn.gcg", "").stdout;
    assert!(table.contains("leave out 1 file that could not be reviewed: torn.gcg."), "{table}");
    assert!(table.contains("is not loaded: g.gcg."), "{table}");
}
