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
