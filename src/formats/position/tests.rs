use super::{ParsedPosition, read};
use crate::core::{Layout, Overrides, TileSet};
use crate::testing::rack;

const ROWS: &str = "15/15/15/15/15/15/15/5HORN6/15/15/15/15/15/15/15";

fn with(options: &str, chosen: &Overrides) -> Result<ParsedPosition, String> {
    read(&format!("{ROWS} T/S 14/0 0 {options}"), None, chosen).map_err(|error| error.to_string())
}

/// The board's name, its bingo bonus and the warnings.
fn outcome(options: &str, chosen: &Overrides) -> (String, i64, String) {
    let ParsedPosition { rules, ignored, .. } = with(options, chosen).unwrap();
    let warnings = Vec::from_iter(ignored.iter().map(ToString::to_string)).join("\n");
    (rules.layout.name.clone(), rules.layout.bingo_bonus(), warnings)
}

fn refusal(options: &str) -> String {
    with(options, &Overrides::default()).unwrap_err()
}

#[test]
fn the_board_and_the_bingo_bonus_are_obeyed_in_either_spelling_and_any_order() {
    for (options, board, bonus) in [
        ("bb 35;", "Standard", 35),
        ("-lex CSW21 -bb 0", "Standard", 0),
        ("bdn wwf;", "WWF", 35),
        ("bb 40; bdn WWF;", "WWF", 40),
        ("bdn CrosswordGame; var classic; gid 7; ld english;", "Standard", 50),
        ("-bdn standard15", "Standard", 50),
    ] {
        let expected = (board.to_owned(), bonus, String::new());
        assert_eq!(outcome(options, &Overrides::default()), expected, "{options}");
    }
}

#[test]
fn an_option_that_cannot_be_obeyed_is_named() {
    for (options, name) in
        [("var WordSmog;", "'WordSmog'"), ("-bdn Round", "'Round'"), ("ld elvish;", "'elvish'")]
    {
        let (_, _, warnings) = outcome(options, &Overrides::default());
        assert!(warnings.contains(name), "{options}: {warnings}");
    }
}

#[test]
fn the_distribution_wins_over_the_lexicon_wherever_it_stands() {
    for options in ["lex FRA24; ld english;", "-ld english -lex FRA24"] {
        assert_eq!(outcome(options, &Overrides::default()).2, "");
    }
    for options in ["lex CSW21; ld french;", "-lex FRA24", "lex FRA24; ld elvish;"] {
        assert!(refusal(options).contains("French tiles"), "{options}");
    }
}

#[test]
fn a_flag_wins_over_the_position_and_the_difference_is_said() {
    let board = Overrides { layout: Some(Layout::standard()), ..Overrides::default() };
    let (name, bonus, warnings) = outcome("bdn wwf; bb 35;", &board);
    assert_eq!((name.as_str(), bonus, warnings.lines().count()), ("Standard", 50, 2));
    assert_eq!(outcome("bdn CrosswordGame; bb 50;", &board).2, "");

    let tiles = Overrides { tiles: Some(TileSet::english()), ..Overrides::default() };
    let (_, _, warnings) = outcome("lex FRA24;", &tiles);
    assert!(warnings.contains("French") && !warnings.contains("--tiles"), "{warnings}");
}

#[test]
fn a_bad_value_is_refused() {
    for options in ["bb x;", "bb -5;", "bb 1001;", "-bb 3.5", "bb 99999999999999999999"] {
        assert!(refusal(options).contains("a whole number from 0 to 1000"), "{options}");
    }
    assert_eq!(refusal("bb; lex CSW21;"), "the option 'bb' has no value");
    assert_eq!(refusal("-var"), "the option '-var' has no value");
}

#[test]
fn a_leading_cgp_is_passed_over_and_a_rack_is_never_an_option() {
    let position = read(&format!("cgp {ROWS} bb 35"), None, &Overrides::default()).unwrap();
    assert_eq!(
        (position.board.len(), position.rack, position.rules.layout.bingo_bonus()),
        (4, rack("bb"), 50)
    );
}
