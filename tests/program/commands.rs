use std::io::{BufRead, BufReader, Write};

use crate::sandbox::{PROGRAM, Sandbox};

const CLUB: &str = include_str!("../fixtures/club.gcg");

#[test]
fn each_mistake_exits_2_and_names_its_cause() {
    let sandbox = Sandbox::new();
    sandbox
        .write("paper.pdf", "%PDF-1.4\n")
        .write("bad.toml", "[points]\n1 = 'AA'")
        .write("other.alphabet", "A\ta\t1\t9\t1\nblank\t0\t2\n")
        .write("commas.toml", "[points]\n1='A, E'\n5='CH, IJ'")
        .write("huge.gcg", "#note x\n".repeat(524_289));
    for (args, cause) in [
        ("", "use `scrabble-tui score WORD`"),
        ("quiz", "scrabble-tui score quiz"),
        ("--players a,b,c,d,e", "1 to 4 players"),
        ("score a --algorithm 9", "scrabble (0), simple (1)"),
        ("score a --tiles klingon", "english, bulgarian, catalan, croatian"),
        ("autoplay expert wizard", "beginner, casual, club"),
        ("autoplay club club --games 1000001", "1..=1000000"),
        ("autoplay club club --tiles french", "no built-in French word list"),
        ("score a --board round", "standard, plain, wwf"),
        ("score a --tiles bad.toml", "bad.toml: line 2: A is listed twice"),
        ("score a --dl 2", "it has 1 tile, so there is no tile 2"),
        ("score a --bingo -a simple", "Scrabble algorithm"),
        ("score quiz --at 8M", "off the board after O8"),
        ("max gone.txt", "gone.txt: "),
        ("max .", ".: this is a folder"),
        ("max paper.pdf", "paper.pdf: this is a PDF"),
        ("check huge.gcg", "huge.gcg: this is over 4 MiB"),
        ("judge hola --tiles es", "--words FILE"),
        (
            "score a --tiles other.alphabet",
            "a TOML file with a [points] table; docs/file-formats.md",
        ),
        ("score ch --tiles commas.toml", "line 3: 'CH' could be one tile or several: write [CH]"),
        ("max --top 0", "give a whole number, 1 or more"),
        ("score a --dl 0", "give a whole number, 1 or more"),
        ("score --x\u{202e}y", "'--x\u{fffd}y'"),
        ("check -", "standard input: line 1: there are no players"),
        ("best abcdefgh", "at most 7 tiles"),
        ("best abc --position 15/15", "15 rows"),
    ] {
        let ran = sandbox.run(args, "");
        assert!(
            ran.status == 2 && ran.stderr.contains(cause) && ran.stdout.is_empty(),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn nothing_found_exits_1() {
    let sandbox = Sandbox::new();
    assert_eq!(
        ["max", "judge qi zem", "best v", "judge qi"].map(|args| sandbox.run(args, "").status),
        [1, 1, 1, 0]
    );
    assert!(sandbox.run("max", "\r\n").stderr.contains("empty"));
}

#[test]
fn score_answers_each_line_as_it_arrives_and_ends_silently_on_a_closed_pipe() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(PROGRAM).arg("score").spawn().unwrap();
    let (mut stdin, mut stdout, mut line) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()), String::new());
    stdin.write_all(b"k\n").unwrap();
    stdout.read_line(&mut line).unwrap();
    assert_eq!(line, "5\tk\n");
    drop(stdout);
    while stdin.write_all(b"more\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_letter_with_no_tile_is_warned_of_once() {
    let ran = Sandbox::new().run("score", "aж\nЖb\n");
    assert_eq!(
        (ran.status, ran.stdout.as_str(), ran.stderr.lines().count()),
        (0, "1\taж\n3\tЖb\n", 1)
    );
}

#[test]
fn controls_from_a_file_never_come_out_raw() {
    for args in ["score", "score --json", "max", "max --json", "prompt -a 0"] {
        let ran = Sandbox::new().run(args, "a\x1b[2J\u{9b}\x7f\u{202e}b\n");
        let all = ran.stdout + &ran.stderr;
        assert!(
            all.contains("[2J") && !all.contains(['\x1b', '\u{9b}', '\x7f', '\u{202e}']),
            "{args}: {all:?}"
        );
    }
}

#[test]
fn prompt_asks_again_after_a_bad_choice() {
    let ran = Sandbox::new().run("prompt", "7\n0\nLaunchCode\n");
    assert!(ran.stdout.starts_with(
        "Welcome to the Scrabble score calculator. Use ctrl+c to quit.\n\nWhich scoring algorithm would you like to use?\n\n\
         0 - Scrabble: The traditional scoring algorithm.\n1 - Simple Score: Each letter is worth 1 point.\n"
    ));
    assert!(ran.stdout.ends_with(
        "Enter 0,1,2,3: 0\nUsing algorithm: Scrabble\n\nEnter a word to be scored: LaunchCode\n\
         Score for 'LaunchCode': 18\n\nEnter a word to be scored: \n"
    ));
    assert_eq!((ran.status, ran.stdout.matches("Enter 0,1,2,3:").count()), (0, 2));
}

#[test]
fn max_ranks_across_files_and_the_first_line_wins_a_tie() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "a\n\u{feff}k\n");
    let ran = sandbox.run("max a.txt gone.txt - --top 3", "K\ncafe\u{301}");
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (
            2,
            "1. 12 for line 2 of -: café\n2. 10 for line 2 of a.txt: k\n3. 10 for line 1 of -: K\n"
        )
    );
}

#[test]
fn check_goes_through_every_file_and_exits_with_the_worst() {
    let sandbox = Sandbox::new();
    sandbox
        .write("good.gcg", CLUB)
        .write("wrong.gcg", CLUB.replace("+25 39", "+26 39"))
        .write("bad.gcg", CLUB.replace("10F", "10"));
    assert_eq!(
        ["good.gcg", "wrong.gcg good.gcg"]
            .map(|files| sandbox.run(&format!("check {files}"), "").status),
        [0, 1]
    );
    let ran = sandbox.run("check bad.gcg wrong.gcg good.gcg", "");
    assert!(ran.status == 2 && ran.stderr.contains("bad.gcg: line 9: "), "{ran:?}");
    assert!(
        ran.stdout.starts_with("wrong.gcg:9: 10F PASTE: recorded 26, computed 25\n")
            && ran.stdout.contains("good.gcg: 6 plays, all agree")
    );
}

#[test]
fn best_plays_on_a_records_board_with_the_rack_that_it_leaves() {
    let sandbox = Sandbox::new();
    sandbox
        .write("g.gcg", "#player1 a A\n#player2 b B\n>a: 8F HORN +14 14\n#rack2 S")
        .write("own.txt", "horns\nos");
    assert_eq!(
        sandbox.run("best --game g.gcg --words own.txt --count", "").stdout,
        "8\t8F\tHORNS\n3\tG8\tOS\n2 legal plays\n"
    );
}

#[test]
fn help_completions_and_the_man_page_come_from_the_arguments() {
    for args in ["--help", "completions bash", "completions zsh", "completions fish", "man"] {
        let ran = Sandbox::new().run(args, "");
        assert!(
            ran.status == 0 && ran.stdout.contains("players") && ran.stdout.contains("judge"),
            "{args}"
        );
    }
    assert_eq!(
        Sandbox::new().run("--version", "").stdout,
        format!("scrabble-tui {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn best_takes_cgp_positions_and_a_space_for_a_blank() {
    const ROWS: &str = "15/15/15/15/15/15/15/5HORN6/15/15/15/15/15/15/15";
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "horns\nhorny\nquizzes");
    let best = |args: &[&str]| {
        let output = sandbox
            .command(PROGRAM)
            .args(["best", "--words", "own.txt", "--top", "1"])
            .args(args)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let cgp = format!("{ROWS} S/AEI 0/14 0 lex NWL20;");
    assert_eq!(best(&["--position", &cgp]), "8\t8F\tHORNS\n");
    assert_eq!(best(&["--position", &cgp, "Y"]), "11\t8F\tHORNY\n");
    assert_eq!(sandbox.run("best --words own.txt", &cgp).stdout, "8\t8F\tHORNS\n");
    assert!(
        sandbox
            .run("best --words own.txt", cgp.replace("NWL20", "OSPS49"))
            .stderr
            .contains("Polish tiles")
    );
    assert_eq!([best(&["QUIZ ES"]), best(&["Q U I Z ? E S"])], ["118\t8D\tQUIzZES\n"; 2]);
}

#[test]
fn a_failed_check_of_standard_input_exits_1_even_if_nobody_reads_the_report() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(PROGRAM).args(["check", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(">a: - +1 1\n".repeat(2000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

#[test]
fn an_algorithm_from_a_file_scores_and_explains_with_its_positions() {
    let sandbox = Sandbox::new();
    sandbox
        .write("thirds.toml", include_str!("../fixtures/thirds.toml"))
        .write("bad.toml", "vowel = -1001");
    assert_eq!(
        sandbox.run("score quiet --explain -a thirds.toml", "").stdout,
        "68\tquiet\n  QUIET  10×5 + 2 + 2×2 + 2×5 + 1×2 = 68\n"
    );
    assert!(sandbox.run("max -a thirds.toml", "quiet").stdout.contains(": 68 for"));
    let refusal = sandbox.run("score a -a bad.toml", "").stderr;
    assert!(
        refusal.contains("bad.toml: line 1") && refusal.contains("'vowel' must be"),
        "{refusal}"
    );
    assert_eq!(
        sandbox.run("score c? --explain --json --tl 1 --dw -a positional", "").stdout,
        "{\"word\":\"c?\",\"algorithm\":\"positional\",\"score\":36,\"explanation\":[\"C?  (3×2×3 + 0) × 2 = 36\"],\"tiles\":[\
         {\"tile\":\"C\",\"value\":3,\"position_factor\":2,\"repeat_factor\":1,\"premium\":\"TL\",\"points\":18},\
         {\"tile\":\"?\",\"value\":0,\"position_factor\":1,\"repeat_factor\":1,\"premium\":null,\"points\":0}],\"word_multiplier\":2,\"length_bonus\":0,\"rules\":[],\"bingo_bonus\":0}\n"
    );
}

#[test]
fn review_gives_an_object_for_each_turn_and_refuses_a_bad_record_as_check_does() {
    let sandbox = Sandbox::new();
    let record =
        "#player1 a Ann\n#player2 b Bo\n>a: QUIZ?ED 8G ZED +26 26\n#note x\n>b: AB - +0 0\n";
    let ran = sandbox.run("review - --json", record);
    let turns: Vec<serde_json::Value> =
        ran.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let facts = |nth: usize| {
        ["line", "player", "rack", "score", "top_score"]
            .map(|key| turns[nth][key].to_string())
            .join(" ")
    };
    assert_eq!([facts(0), facts(1)], [r#"3 "a" "QUIZ?ED" 26 120"#, r#"5 "b" "AB" 0 null"#]);

    sandbox.write("bad.gcg", record.replace("8G", "8Z")).write("good.gcg", record);
    let [review, check] =
        ["review", "check"].map(|command| sandbox.run(&format!("{command} bad.gcg"), ""));
    assert_eq!((review.status, review.stderr), (2, check.stderr));
    assert_eq!(sandbox.run("review good.gcg --html good.gcg", "").status, 2);
    assert_eq!(sandbox.run("review good.gcg --html good.html", "").status, 0);
    let page = std::fs::read_to_string(sandbox.folder().join("good.html")).unwrap();
    assert!(
        page.contains("Judged by value") && !page.contains("http:") && !page.contains("<script")
    );
}

#[test]
fn autoplay_plays_each_bag_from_both_seats_and_its_records_check() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "few.txt",
        "at\nan\nin\non\nto\nno\nit\nis\nas\nso\nor\nre\nten\nnet\ntoe\nate\neat\ntea\n",
    );
    let run = |folder| {
        sandbox.run(
            &format!(
                "autoplay expert club --games 2 --seed 7 --words few.txt --records {folder} --json"
            ),
            "",
        )
    };
    let (first, again) = (run("one"), run("two"));
    assert_eq!((first.status, &first.stdout), (0, &again.stdout), "{first:?}");
    let names = ["one/1-expert-club.gcg", "one/2-club-expert.gcg"];
    let [a, b] = names.map(|name| {
        let record = std::fs::read_to_string(sandbox.folder().join(name)).unwrap();
        record
            .lines()
            .find(|line| line.starts_with('>'))
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .to_owned()
    });
    assert_eq!((a.len(), &a), (7, &b));
    let checked = sandbox.run(&format!("check {}", names.join(" ")), "");
    assert!(checked.status == 0 && !checked.stdout.contains("warning"), "{checked:?}");
}
