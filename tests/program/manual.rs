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
            "Copyright (c) 2026 Justin Jones",
        ] {
            assert!(ran.status == 0 && text.contains(notice), "{args} lacks {notice}");
        }
    }
}
