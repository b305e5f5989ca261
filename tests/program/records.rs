//! What the commands say of a record or a position that they cannot take at its word.

use crate::sandbox::Sandbox;

#[test]
fn an_impossible_turn_is_a_warning_in_the_report_and_in_json() {
    let (sandbox, record) = (Sandbox::new(), ">a: 1A AT +6 6");
    let ran = sandbox.run("check -", record);
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (
            0,
            "-:1: warning: 1A AT: it misses the centre\n\
             -: 1 play, scores agree, but 1 warning; English tiles, going by its letters; a 6\n"
        )
    );
    let json = sandbox.run("check - --json", record).stdout;
    assert!(json.contains(r#""warnings":[{"line":1,"message":"1A AT: it misses the centre"}]"#));
}

#[test]
fn every_command_that_reads_a_record_warns_of_another_game_type() {
    let sandbox = Sandbox::new();
    sandbox.write("g.gcg", "#game-type wordsmog\n>a: AT 8H AT +4 4").write("own.txt", "at\nate");
    for args in ["review g.gcg", "review g.gcg --json", "best e --game g.gcg"] {
        let ran = sandbox.run(&format!("{args} --words own.txt"), "");
        assert!(ran.status == 0 && ran.stderr.contains("line 1: warning: 'wordsmog'"), "{ran:?}");
    }
}

#[test]
fn each_position_is_answered_under_its_own_options() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "retains");
    let position = format!("{} RETAINS/ 0/0 0", ["15"; 15].join("/"));
    let input = format!("{position} bb 35;\ncgp {position} -var wordsmog\n");
    let ran = sandbox.run("best --top 1 --words own.txt", input);
    // Seven one-point tiles, one of them doubled, make 16 on the centre square.
    let scores = Vec::from_iter(ran.stdout.lines().filter_map(|line| line.split_once('\t')));
    assert_eq!((scores[0].0, scores[1].0, ran.status), ("51", "66", 0));
    assert!(ran.stderr.contains("line 2: warning: the variant 'wordsmog'"), "{ran:?}");
}

#[test]
fn check_names_the_tiles_that_fit_without_asking_for_a_flag_that_was_given() {
    let ran = Sandbox::new().run("check - --tiles en", ">a: 8G KIWI +44\n>b: G8 .AYAK +33");
    assert!(ran.stdout.ends_with("most scores differ; they fit the French tiles\n"), "{ran:?}");
}
