//! The algorithms folder, and the commands that compare algorithms.

use std::fs;

use crate::sandbox::Sandbox;

const FOLDER: &str = "config/scrabble-tui/algorithms";
const FIVES: &str = "name = 'High Five'\nvowel = 5\nconsonant = 0";
const TWOS: &str = "vowel = 2\nconsonant = 2\nbingo = true\ndescription = 'Two each.'";

fn with_algorithms(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(&format!("{FOLDER}/{name}"), text);
    }
    sandbox
}

#[track_caller]
fn assert_prints(sandbox: &Sandbox, args: &str, input: &str, expected: &str) {
    let ran = sandbox.run(args, input);
    assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, expected, ""), "{args}");
}

#[track_caller]
fn assert_refuses(sandbox: &Sandbox, args: &str, input: &str, cause: &str) {
    let ran = sandbox.run(args, input);
    assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{ran:?}");
}

#[test]
fn an_own_algorithm_is_found_by_its_name_or_its_stem_in_any_case() {
    let sandbox = with_algorithms(&[
        ("a.toml", "name = 'Über1.5'\nvowel = 5\nconsonant = 0"),
        ("Twos.TOML.txt", TWOS),
        ("broken.toml", "vowel ="),
    ]);
    for (name, score) in [("üBER1.5", 5), ("A", 5), ("twos", 6)] {
        assert_prints(&sandbox, &format!("score cat -a {name}"), "", &format!("{score}\tcat\n"));
    }
}

#[test]
fn a_built_in_name_or_an_existing_file_wins_over_the_folder() {
    let sandbox = with_algorithms(&[("simple.toml", FIVES), ("mine.toml", FIVES)]);
    sandbox.write("mine", TWOS).write("all", TWOS);
    for (name, score) in [("simple", 3), ("mine", 6), ("all", 6)] {
        assert_prints(&sandbox, &format!("score cat -a {name}"), "", &format!("{score}\tcat\n"));
    }
}

#[test]
fn a_broken_file_gives_its_error_and_an_unknown_name_lists_the_own_ones() {
    let sandbox = with_algorithms(&[("fives.toml", FIVES), ("big-q.toml", "\nbingo = yes")]);
    assert_refuses(&sandbox, "score a -a BIG-Q", "", "big-q.toml: line 2");
    assert_refuses(&sandbox, "score a -a Big_Q", "", "big-q.toml: line 2");
    assert_refuses(&sandbox, "score a -a other", "", "positional (3), high five");
}

#[test]
fn the_table_marks_the_winners_of_each_column() {
    let sandbox = with_algorithms(&[("五.toml", "vowel = 5\nconsonant = 0")]);
    // Positional doubles the first letter of each word.
    let table = "\
Word  Scrabble   Simple Score   Bonus Vowels   Positional   五
qi          11*             2              4           21*   5
area         4              4*            10*           5   15*
cats         6              4*             6            9    5
";
    assert_prints(&sandbox, "score -a all qi area cats", "", table);
    assert_prints(&sandbox, "score -a ALL", "qi\n\narea\ncats\n", table);
}

#[test]
fn the_table_lines_up_wide_characters_and_controls_and_warns_once() {
    let ran = Sandbox::new().run("score -a all", "日本語a\nb\x1b\n");
    let table = "\
Word     Scrabble   Simple Score   Bonus Vowels   Positional
日本語a         1              1*             3*           1
b␛              3*             1*             1            6*
";
    assert_eq!((&*ran.stdout, ran.stderr.matches('日').count()), (table, 1));
}

#[test]
fn premiums_apply_to_every_column_and_a_bingo_only_where_there_is_one() {
    let sandbox = with_algorithms(&[("twos.toml", TWOS)]);
    for (flags, row) in [
        ("--tl 1 --bingo", "qi 81 4 6 61 58"),
        ("--dw", "qi 22 4 8 42 8"),
        ("--at 8H", "qi 22 4 8 42 8"),
    ] {
        let ran = sandbox.run(&format!("score -a all qi {flags}"), "");
        let cells = Vec::from_iter(ran.stdout.lines().nth(1).unwrap().split_whitespace());
        assert_eq!(cells.join(" "), row, "{flags}");
    }
}

#[test]
fn json_has_an_object_for_each_word_and_algorithm() {
    let sandbox = with_algorithms(&[("fives.toml", FIVES)]);
    let names = ["scrabble", "simple", "vowels", "positional", "high five"];
    let mut expected = String::new();
    for (word, scores) in [("a", [1, 1, 3, 2, 5]), ("z", [10, 1, 1, 20, 0])] {
        for (name, score) in names.iter().zip(scores) {
            expected +=
                &format!("{{\"word\":\"{word}\",\"algorithm\":\"{name}\",\"score\":{score}}}\n");
        }
    }
    assert_prints(&sandbox, "score -a all a z --json", "", &expected);
    let explained = sandbox.run("score -a all a --json --explain", "");
    assert_eq!(explained.stdout.matches("\"explanation\"").count(), 5);
}

#[test]
fn a_broken_file_or_word_is_named_once_and_the_rest_are_compared() {
    let sandbox = with_algorithms(&[("bad.toml", "bingo = yes"), ("twos.toml", TWOS)]);
    for (flag, lines) in [("", 3), ("--json", 10)] {
        let ran = sandbox.run(&format!("score -a all qi a za --dl 2 {flag}"), "");
        assert_eq!((ran.status, ran.stdout.lines().count()), (2, lines), "{ran:?}");
        assert_eq!(ran.stderr.matches("bad.toml").count(), 1);
        assert_eq!(ran.stderr.matches("there is no tile 2").count(), 1);
    }
}

#[test]
fn only_ordinary_toml_files_are_read() {
    let passed_over = [".hidden.toml", "a.toml~", "#a.toml#", "a.toml.bak", "~$a.toml", "d.toml/x"];
    let sandbox = with_algorithms(&passed_over.map(|name| (name, "broken")));
    #[cfg(unix)]
    {
        let pipe = format!("{FOLDER}/pipe.toml");
        assert!(sandbox.command("mkfifo").arg(pipe).status().unwrap().success());
    }
    let ran = sandbox.run("score -a all a --json", "");
    assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (4, ""));
}

#[test]
fn the_folder_and_the_table_have_limits() {
    let sandbox = Sandbox::new();
    assert_refuses(&sandbox, "score -a all", &"a\n".repeat(10_001), "at most 10,000 words");
    assert_refuses(&sandbox, "score -a all", &"a".repeat(1025), "over 1 KiB");
    assert_eq!(sandbox.run("score -a all", "a\n".repeat(10_000)).status, 0);
    assert!(!fs::exists(sandbox.config()).unwrap());
    for number in 0..201 {
        sandbox.write(&format!("{FOLDER}/{number}.toml"), TWOS);
    }
    let ran = sandbox.run("score -a all a --json", "");
    assert_eq!(ran.stdout.lines().count(), 4 + 200);
    assert!(ran.stderr.contains("Only the first 200 algorithms"), "{ran:?}");
}

#[test]
fn only_score_takes_all() {
    let sandbox = Sandbox::new();
    for command in ["", "prompt", "max -", "words qi", "best qi"] {
        assert_refuses(&sandbox, &format!("{command} -a all"), "", "score -a all WORD");
    }
    assert_refuses(&sandbox, "score -a all qi --explain", "", "add --json");
}

#[test]
fn top_lists_the_highest_words_with_ties_in_the_order_of_the_alphabet() {
    let sandbox = with_algorithms(&[("fives.toml", FIVES)]);
    sandbox.write("list.txt", "act\narea\nat\ncat\nqi\ntax\nzoo\n");
    for (args, expected) in [
        ("* --top 3", "ZOO\t12\nQI\t11\nTAX\t10\n"),
        ("* --top 3 -a fives", "AREA\t15\nZOO\t10\nACT\t5\n"),
        ("??? --top 1 -a simple", "ACT\t3\n"),
        ("--anagram tca --top 9", "ACT\t5\nCAT\t5\n"),
        ("--from qicat --top 2", "QI\t11\nACT\t5\n"),
        ("--from zo? --top 1 --json", "{\"word\":\"ZOO\",\"score\":11}\n"),
    ] {
        assert_prints(&sandbox, &format!("words {args} --words list.txt"), "", expected);
    }
    assert_eq!(sandbox.run("words b* --top 1 --words list.txt", "").status, 1);
    assert_refuses(&sandbox, "words * --top 0", "", "1 or more");
}

#[test]
fn prompt_returns_to_an_algorithm_given_as_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("twos.toml", TWOS);
    let dialogue = "\
Welcome to the Scrabble score calculator. Use ctrl+c to quit.

Enter a number in place of a word to switch: 0 to 3 for a built-in algorithm, or
4 - twos: Two each.

Using algorithm: twos

Enter a word to be scored: 0
Using algorithm: Scrabble

Enter a word to be scored: 4
Using algorithm: twos

Enter a word to be scored: qi
Score for 'qi': 4

Enter a word to be scored: \n";
    assert_prints(&sandbox, "prompt -a twos.toml", "0\n4\nqi\n", dialogue);
}

#[test]
fn prompt_offers_each_algorithm_of_the_folder_once() {
    let sandbox = with_algorithms(&[("fives.toml", FIVES), ("twos.toml", TWOS)]);
    let asked = sandbox.run("prompt", "HIGH five\nqi\n5\nqi\n").stdout;
    for part in ["5 - twos: Two each.\nEnter 0,1,2,3,4,5: ", "'qi': 5", "'qi': 4"] {
        assert!(asked.contains(part), "{asked}");
    }
    let named = sandbox.run("prompt -a twos", "").stdout;
    assert!(named.contains("5 - twos") && named.matches(" - twos").count() == 1, "{named}");
}

#[test]
fn the_commands_follow_rules_for_the_whole_word() {
    let sandbox = with_algorithms(&[("w.toml", include_str!("../fixtures/whole-word.toml"))]);
    let explained = "27\tzoo\n  ZOO  (20 + 1×2 + 1×0) + 5 = 27\n    Twins: +5\n\
                     24\tqi\n  QI  (10 + 1×2) × 2 = 24\n    ×2 if it has Q and has no U: +12\n";
    assert_prints(&sandbox, "score zoo qi -a w --explain", "", explained);
    let json = sandbox.run("score zoo -a w --explain --json", "").stdout;
    assert!(json.contains(r#""rules":[{"index":0,"name":"Twins","points":5}]"#), "{json}");
    assert!(json.contains(r#""repeat_factor":0"#), "{json}");
    assert!(sandbox.run("max -a w", "quiz\ncat\nzoo\n").stdout.contains(": 106 for"));
    assert_prints(&sandbox, "words ?[AO][TO] --top 1 -a w", "", "CAT\t106\n");
}
