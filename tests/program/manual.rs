use std::env;
use std::path::Path;

use crate::sandbox::{PROGRAM, Sandbox};

#[test]
fn every_console_example_prints_what_the_manual_shows() {
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    for page in [include_str!("../../README.md"), include_str!("../../docs/commands.md")] {
        let sandbox = Sandbox::new();
        let blocks =
            page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks
            .flat_map(|block| block.split("$ ").skip(1))
            .map(|it| it.split_once('\n').unwrap())
            .collect();
        assert!(!examples.is_empty());
        for (command, shown) in examples {
            let output =
                sandbox.command("sh").args(["-c", command]).env("PATH", &path).output().unwrap();
            assert_eq!(
                String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
                shown,
                "{command}"
            );
        }
    }
}

#[test]
fn the_binary_alone_gives_the_notices_of_its_word_lists() {
    for args in ["--credits", "man"] {
        let ran = Sandbox::new().run(args, "");
        let text = Vec::from_iter(ran.stdout.replace("\\-", "-").split_whitespace()).join(" ");
        for notice in [
            "Copyright (c) 2020 Wordnik",
            "this permission notice shall be included in all copies",
            "Electronic Frontier Foundation (https://www.eff.org/dice)",
            "https://creativecommons.org/licenses/by/3.0/us/",
            "Dale-Chall",
            "Copyright 2000-2011 by Kevin Atkinson",
            "Copyright (c) 2026 Justin Jones",
        ] {
            assert!(ran.status == 0 && text.contains(notice), "{args} lacks {notice}");
        }
    }
}

/// What Bash offers for the last of these words, asked as Readline asks it.
fn completed(sandbox: &Sandbox, typed: &str) -> Vec<String> {
    const SCRIPT: &str = r#"
        source ./completions
        registered=$(complete -p scrabble-tui) && function=${registered#*-F } || exit
        COMP_WORDS=(scrabble-tui "$@") COMP_CWORD=$#
        ${function%% *} scrabble-tui "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        echo "${COMPREPLY[@]}""#;
    let mut bash = sandbox.command("bash");
    let output = bash.args(["-c", SCRIPT, "bash"]).args(typed.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().split_whitespace().map(str::to_owned).collect()
}

#[test]
fn bash_completes_commands_and_their_options_and_values() {
    let sandbox = Sandbox::new();
    sandbox.write("completions", sandbox.run("completions bash", "").stdout);
    for (typed, offered) in [
        ("sc", "score"),
        ("score --ex", "--explain"),
        ("--tiles es judge qi --me", "--meaning"),
        ("best --by w", "wins"),
        ("completions z", "zsh"),
        ("help au", "autoplay"),
    ] {
        assert_eq!(completed(&sandbox, typed), [offered], "{typed}");
    }
    for command in ["prompt", "max", "check", "review", "words", "autoplay", "man"] {
        assert_eq!(completed(&sandbox, &format!("{command} --ti")), ["--tiles"], "{command}");
    }
}

/// Few machines have zsh, so this reads the script.
#[test]
fn zsh_takes_the_first_argument_for_a_command_or_a_file() {
    let script = Sandbox::new().run("completions zsh", "").stdout;
    let (own, _) = script.split_once("(score)").unwrap();
    let positions = Vec::from_iter(own.lines().filter(|line| line.get(1..3) == Some("::")));
    assert_eq!(positions, [r#"":: :{_scrabble-tui_commands; _files}" \"#]);
    assert!(own.contains("case $line[1] in") && !own.contains("$line[2]"), "{own}");
}

/// In zsh's `_arguments`, a second colon after the star ends the options at the first such argument.
#[test]
fn zsh_offers_options_after_a_commands_words_or_files() {
    let script = Sandbox::new().run("completions zsh", "").stdout;
    assert!(script.contains("\n'*:texts ") && script.contains("\n'*:files "), "{script}");
    assert!(!script.contains("\n'*::"), "{script}");
    assert_eq!(script.matches("(*) _scrabble-tui ").count(), 1, "{script}");
}
