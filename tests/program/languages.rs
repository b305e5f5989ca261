//! A first game in another language, on a machine whose locale and lists the test sets up.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::sandbox::{Sandbox, package};
use crate::terminal::Terminal;

const NEW_GAME: &str = "\x0e";
const COMPUTER: &str = "\x0e\x1b[C\r";
const PAR: &str = "\x0e\x1b[C\x1b[C\r";
const LOOK_UP: &str = "\x06";
const GERMAN: &str = "Haus\nKäse\nStraße\nGmbH\n";
const NAMED: &str = "Judging by ngerman, this computer's spelling list.";

/// It answers only to the arguments that the real one needs, and expands only what was dumped.
const ASPELL: &str = r#"#!/bin/sh
case "$*" in
  dicts) echo en; echo es ;;
  "--encoding=utf-8 -d es dump master") echo casa/S; echo niño/S; echo Madrid ;;
  "--encoding=utf-8 -l es expand")
    while read -r stem; do
      case $stem in */S) echo "${stem%/S} ${stem%/S}s" ;; *) echo "$stem" ;; esac
    done ;;
  *) exit 9 ;;
esac
"#;
const BROKEN_ASPELL: &str =
    "#!/bin/sh\n[ $1 = dicts ] && echo es && exit\necho 'Error: es.rws is gone.' >&2; exit 1\n";

fn german() -> Sandbox {
    let sandbox = Sandbox::in_locale("de_AT.UTF-8");
    sandbox.write("dict/ngerman", GERMAN);
    sandbox
}

fn spanish(aspell: &str) -> Sandbox {
    let sandbox = Sandbox::in_locale("es_MX.UTF-8");
    sandbox.write("dict/spanish", "casa\nniño\n").write("bin/aspell", aspell);
    fs::set_permissions(sandbox.folder().join("bin/aspell"), Permissions::from_mode(0o755))
        .unwrap();
    sandbox
}

#[test]
fn the_keys_that_start_an_english_game_start_one_in_the_locales_language_with_its_list() {
    let sandbox = german();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&format!("{NEW_GAME}Anna, Jörg\r")).expect(NAMED);
    terminal.expect("German tiles").send("straße\rkäse").expect("Enter lays KÄSE");
    assert!(!terminal.expect("✓ a word").text().contains("Judging"));

    let sandbox = german();
    // The German set has 102 tiles.
    Terminal::start(&sandbox, "").expect("quit").send(COMPUTER).expect("88 in the bag").quit();
}

#[test]
fn free_scoring_and_the_commands_stay_english() {
    // Y is worth 4 in English and 10 in German.
    let sandbox = german();
    assert_eq!(sandbox.run("score y", "").stdout, "4\ty\n");
    Terminal::start(&sandbox, "").expect("quit").send("y").expect("list: 4 points").quit();
}

#[test]
fn the_last_games_language_wins_over_the_locale_and_the_flag_over_both() {
    let sandbox = german();
    let mut terminal = Terminal::start(&sandbox, "--tiles fr --players Zoé,Luc");
    terminal.expect("French tiles").send("mot\r").expect("Luc to play");
    terminal.send("/free\r").expect("Recent words").quit();
    for (args, language) in [("", "‹ French ›"), ("--tiles cy", "‹ Welsh ›")] {
        Terminal::start(&sandbox, args).expect("Recent words").send(NEW_GAME).expect(language);
    }
}

#[test]
fn a_locale_without_tiles_gets_english_and_one_without_a_list_is_told_the_package() {
    let japanese = Sandbox::in_locale("ja_JP.UTF-8");
    Terminal::start(&japanese, "").expect("quit").send(NEW_GAME).expect("‹ English ›");
    let french = Sandbox::in_locale("fr_CA.UTF-8");
    let mut terminal = Terminal::start(&french, "");
    terminal
        .expect("quit")
        .send(&format!("{NEW_GAME}\rmot"))
        .expect("No French word list: install")
        .expect(package("wfrench"));
    terminal.send(PAR).expect("playing needs one").quit();
}

#[test]
fn a_game_that_began_with_no_list_resumes_and_takes_up_one_that_is_installed_later() {
    let sandbox = Sandbox::in_locale("de_AT.UTF-8");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(COMPUTER).expect("not checked");
    terminal.send("-\r").expect("Your turn").quit();
    Terminal::start(&sandbox, "").expect("Resumed after 2 turns").expect("not checked").quit();
    sandbox.write("dict/ngerman", GERMAN);
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect(NAMED).send(&format!("{LOOK_UP}haus")).expect("HAUS is in").quit();
}

#[test]
fn a_language_with_no_file_comes_from_aspell_without_its_elisions() {
    // `T` is the flag for l' and the like, and `S` stands for one that makes plurals.
    let sandbox = spanish(
        r#"#!/bin/sh
case "$*" in
  dicts) echo fr; echo ga; echo it ;;
  "config data-dir") echo rules ;;
  *"-d fr dump master") echo maison ;;
  *"-d ga dump master") echo doras ;;
  *"-d it dump master") echo isola/TS; echo tetris ;;
  *expand) while read -r stem; do
      case $stem in isola/S) echo isola isole ;; */*) exit 9 ;; *) echo "$stem" ;; esac
    done ;;
esac
"#,
    );
    sandbox.write(
        "rules/it_affix.dat",
        "PFX T Y 1\nPFX T 0 l' [aeiou]\nSFX S Y 2\nSFX S a e a\nSFX S o ' o\n",
    );
    for (args, verdicts) in [
        ("maison --tiles fr", "maison\tin aspell-fr\n"),
        ("doras --tiles ga", "doras\tin aspell-ga\n"),
        ("isole tetris --tiles it", "isole\tin aspell-it\ntetris\tin aspell-it\n"),
    ] {
        assert_eq!(sandbox.run(&format!("judge {args} --words system"), "").stdout, verdicts);
    }
}

#[test]
fn a_list_that_is_installed_while_the_program_runs_serves_the_next_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--tiles de");
    terminal.expect("quit").send("haus").expect(package("wngerman"));
    sandbox.write("dict/ngerman", GERMAN);
    terminal.send(COMPUTER).expect("88 in the bag").expect(NAMED).quit();
}

#[test]
fn tiles_without_a_built_in_list_go_back_to_the_computers() {
    let sandbox = german();
    sandbox.write("own.txt", "maus\n");
    let mut terminal = Terminal::start(&sandbox, "--tiles de --words own.txt");
    terminal.expect("1 word").send("/built-in word\r").expect(NAMED).quit();
}

#[test]
fn the_users_own_list_wins_until_they_go_back_to_the_computers() {
    let sandbox = german();
    sandbox.write("own.txt", "maus\n");
    Terminal::start(&sandbox, "--tiles de --words own.txt").expect("1 word").quit();
    let mut terminal = Terminal::start(&sandbox, "--tiles de");
    terminal.expect("Judging by own.txt").send("/computer's\r").expect(NAMED).quit();
    Terminal::start(&sandbox, "--tiles de").expect(NAMED).quit();
}

#[test]
fn asking_for_a_list_that_is_not_installed_keeps_the_users_own() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "maus\n");
    let mut terminal = Terminal::start(&sandbox, "--tiles de --words own.txt");
    terminal.expect("1 word").send("/computer's\r").expect(package("wngerman")).quit();
    Terminal::start(&sandbox, "--tiles de").expect("Judging by own.txt").quit();
}

#[test]
fn no_list_is_a_choice_that_lasts_and_a_game_that_needs_one_asks() {
    let sandbox = german();
    let mut terminal = Terminal::start(&sandbox, "--tiles de");
    terminal.expect(NAMED).send("/none\r").expect("as you chose").quit();
    let mut terminal = Terminal::start(&sandbox, "--tiles de");
    terminal.expect("quit").send(LOOK_UP).expect("No German word list, as you chose").quit();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(COMPUTER).expect("Turn it on?");
    terminal.send("y").expect(NAMED).expect("88 in the bag").quit();
}

#[test]
fn a_command_uses_the_computers_list_only_when_asked() {
    let sandbox = german();
    let unasked = sandbox.run("judge haus --tiles de", "");
    assert!(unasked.status == 2 && unasked.stderr.contains("--words system"), "{unasked:?}");
    let judge = |word| sandbox.run(&format!("judge {word} --tiles de --words system"), "").status;
    assert_eq!(["strasse", "gmbh"].map(judge), [0, 1]);
    sandbox.write("system", "gmbh\n");
    assert_eq!(["strasse", "gmbh"].map(judge), [1, 0]);
}

#[test]
fn spanish_has_its_inflections_from_aspell_and_no_names() {
    let sandbox = spanish(ASPELL);
    let judge = |word| sandbox.run(&format!("judge {word} --tiles es --words system"), "").status;
    assert_eq!(["casas", "niños", "ninos", "madrid"].map(judge), [0, 0, 1, 1]);
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&format!("{NEW_GAME}\r")).expect("Judging by aspell-es");
    terminal.send("casas").expect("✓ a word").quit();
}

#[test]
fn without_aspells_spanish_the_list_of_stems_is_used_and_its_lack_is_told() {
    let sandbox = spanish("#!/bin/sh\necho en; echo estonian\n");
    let mut terminal = Terminal::sized(&sandbox, "--tiles es", (200, 40));
    terminal
        .expect("Judging by spanish")
        .expect("lacks plurals")
        .expect(package("aspell-es"))
        .quit();
}

#[test]
fn a_failure_of_aspell_is_told_and_the_list_of_stems_stands_in() {
    let sandbox = spanish(BROKEN_ASPELL);
    let failure = "aspell could not list the Spanish words: it said \"Error: es.rws is gone\".";
    Terminal::start(&sandbox, "--tiles es").expect(failure).expect("Judging by spanish").quit();

    fs::remove_file(sandbox.folder().join("dict/spanish")).unwrap();
    let mut terminal = Terminal::start(&sandbox, "--tiles es");
    terminal.expect(failure).send(LOOK_UP).expect("this computer's failed to load").quit();
    let ran = sandbox.run("judge casa --tiles es --words system", "");
    assert!(ran.status == 2 && ran.stderr.contains(failure), "{ran:?}");
}

#[test]
fn an_aspell_that_never_answers_is_given_up() {
    let ran =
        spanish("#!/bin/sh\nexec /bin/sleep 100\n").run("judge casa --tiles es --words system", "");
    assert!(ran.status == 0 && ran.stderr.contains("it took over 2 seconds"), "{ran:?}");
}

#[test]
fn a_lexicon_that_is_named_for_its_language_brings_those_tiles() {
    // M is 3 in both sets, and U and T are 1. H is 2 in German and 4 in English.
    for (lexicon, tiles, score) in [
        ("GERMAN", "german", 14),
        ("Deutsch2020", "german", 14),
        ("german.txt", "german", 14),
        ("DE12", "english", 18),
    ] {
        let record = format!("#lexicon {lexicon}\n>a: HMTU 8G MUTH +{score} {score}\n");
        let ran = Sandbox::new().run("check - --json", record);
        assert!(
            ran.status == 0 && ran.stdout.contains(&format!(r#""tiles":"{tiles}""#)),
            "{ran:?}"
        );
    }
}
