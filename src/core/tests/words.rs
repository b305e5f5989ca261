use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::core::{ALGORITHMS, Algorithm, Symbol, TileSet, Word};
use crate::testing::seeded;

/// Worked out by an independent scorer.
const SCORES: &[(&str, &str, &str, i64)] = &[
    ("english", "scrabble", "", 0),
    ("english", "scrabble", " \t\n", 0),
    ("english", "scrabble", "a", 1),
    ("english", "scrabble", "f", 4),
    ("english", "scrabble", "j", 8),
    ("english", "scrabble", "k", 5),
    ("english", "scrabble", "z", 10),
    ("english", "scrabble", "cabbage", 14),
    ("english", "scrabble", "street", 6),
    ("english", "scrabble", "quirky", 22),
    ("english", "scrabble", "OXYPHENBUTAZONE", 41),
    ("english", "scrabble", "LaunchCode", 18),
    ("english", "scrabble", "Rocket", 12),
    ("english", "scrabble", "JavaScript", 24),
    ("english", "scrabble", "qu z", 21),
    ("english", "scrabble", "qu?z", 21),
    ("english", "scrabble", "café", 9),
    ("english", "scrabble", "piñata", 8),
    ("english", "scrabble", "straße", 7),
    ("english", "scrabble", "a👩\u{200d}👩\u{200d}👧b", 4),
    ("english", "simple", "JavaScript", 10),
    ("english", "simple", "qu?z", 3),
    ("english", "simple", "café", 4),
    ("english", "vowels", "JavaScript", 16),
    ("english", "vowels", "rhythm", 6),
    ("english", "vowels", "café", 8),
    ("english", "positional", "Dave, I am afraid.", 38),
    ("english", "positional", "now is the time", 29),
    ("spanish", "scrabble", "perro", 13),
    ("spanish", "simple", "perro", 4),
    ("spanish", "scrabble", "año", 10),
    ("spanish", "scrabble", "canción", 11),
    ("catalan", "scrabble", "any", 11),
    ("catalan", "simple", "col·legi", 6),
    ("german", "scrabble", "Tür", 8),
    ("german", "scrabble", "tur", 3),
    ("german", "scrabble", "Straße", 7),
    ("french", "scrabble", "mère", 5),
    ("french", "scrabble", "cœur", 7),
    ("turkish", "scrabble", "kir", 3),
    ("turkish", "scrabble", "KİR", 3),
    ("turkish", "scrabble", "kır", 4),
    ("turkish", "scrabble", "KIR", 4),
    ("greek", "scrabble", "θεός", 13),
    ("polish", "scrabble", "źdźbło", 27),
    ("wwf", "scrabble", "jumble", 23),
];

fn score(tiles: &str, algorithm: &str, text: &str) -> i64 {
    Algorithm::named(algorithm).unwrap().score(&TileSet::named(tiles).unwrap(), Some(text))
}

#[test]
fn words_score_as_the_reference_says_in_both_unicode_forms() {
    for &(tiles, algorithm, text, expected) in SCORES {
        for text in [text.nfc().collect::<String>(), text.nfd().collect()] {
            assert_eq!(
                score(tiles, algorithm, &text),
                expected,
                "{text} in {tiles} by {algorithm}"
            );
        }
    }
}

#[test]
fn absent_text_and_blanks_score_nothing_under_every_algorithm() {
    for algorithm in ALGORITHMS {
        assert_eq!(
            [None, Some("? ?")].map(|text| algorithm.score(&TileSet::english(), text)),
            [0, 0]
        );
    }
}

#[test]
fn a_position_divisible_by_both_four_and_nine_only_doubles() {
    let at = |position| score("english", "positional", &format!("{}k", "-".repeat(position)));
    assert_eq!([0, 1, 4, 9, 18, 36].map(at), [10, 5, 10, 15, 15, 10]);
}

#[test]
fn a_long_tile_takes_the_position_of_its_first_grapheme() {
    // P doubled, E, RR over positions 2 and 3, O doubled.
    assert_eq!(score("spanish", "positional", "perro"), 6 + 1 + 8 + 2);
}

#[test]
fn each_language_spells_in_its_own_way() {
    assert_eq!(
        ["coŀlegi", "COĿLEGI", "col•legi"].map(|text| score("catalan", "simple", text)),
        [6; 3]
    );
    assert_eq!(["ΘΕΌΣ", "θεοσ"].map(|text| score("greek", "scrabble", text)), [13; 2]);
    assert_eq!(["î", "Î", "ı", "I"].map(|text| score("turkish", "scrabble", text)), [1, 1, 2, 2]);
    assert_eq!(["STRAẞE", "STRASSE"].map(|text| score("german", "scrabble", text)), [7; 2]);
}

#[test]
fn only_spaces_inside_a_word_are_blanks_and_only_outside_a_game() {
    let symbols = |word: Word| -> String {
        let sign = |symbol| match symbol {
            Symbol::Tile(tile) if tile.is_blank() => '?',
            Symbol::Tile(_) => 'T',
            Symbol::Through => '.',
            Symbol::Unmatched => 'x',
        };
        word.pieces().iter().map(|piece| sign(piece.symbol)).collect()
    };
    assert_eq!(symbols(Word::free(" a b.[c] ", &TileSet::english())), "T?TxxTx");
    assert_eq!(symbols(Word::played(" a b.[c] ", &TileSet::english())), "TxT.?");
    assert_eq!(symbols(Word::played("rr r|r", &TileSet::named("es").unwrap())), "TxTT");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn case_and_normalisation_never_change_a_score(
        tiles in prop::sample::select(TileSet::built_in()),
        text in "([a-zà-öø-ÿąćęłńśźżčšžğşıŀœα-ωάέόϊ· ?]|ll|rr|l·l|ny){0,16}",
    ) {
        let upper = if tiles.name() == "Turkish" { text.replace('i', "İ") } else { text.clone() }.to_uppercase();
        for algorithm in ALGORITHMS {
            let expected = algorithm.score(&tiles, Some(&text));
            for form in [upper.clone(), upper.nfd().collect(), text.nfd().collect()] {
                prop_assert_eq!(algorithm.score(&tiles, Some(&form)), expected, "{}", form);
            }
        }
    }
}
