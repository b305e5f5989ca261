use std::sync::Arc;

use proptest::prelude::*;

use super::Algorithm;
use super::file::Definition;
use crate::core::scoring::{Condition, Count, Formula, LetterValue, Patterns, ScoreChange};
use crate::core::tiles::TileSet;
use crate::testing::{any_formula, seeded};

const INVENTIVE: &str = include_str!("../../../../tests/fixtures/inventive.toml");
const WHOLE_WORD: &str = include_str!("../../../../tests/fixtures/whole-word.toml");
const INLINE_RULES: &str = "rules = [{ plus = 1, at_most.run = 2 }, { like = ['a'], times = 2 }]";
const IN_TABLES: &str = "letters.Q = 2\nletters.e = 1\n[[positions]]\nevery = 2\ntimes = 3\n\
                         [[lengths]]\nfrom = 2\nplus = 1\n[[positions]]\nat = 1\ntimes = 2\n";
const INLINE: &str = "\u{feff}letters = { e = 2, Q = 1 }\r\nbingo = true\r\nlengths = []\r\n";

fn formula(text: &str) -> Formula {
    Algorithm::from_toml(text).unwrap().formula().clone()
}

#[test]
fn a_file_can_use_every_kind_of_rule() {
    // Q 20×3, U −1, A −1, N 1, T 1, I −1, T 1, Y 3×2, and 20 for eight tiles.
    assert_eq!(formula(INVENTIVE).score(&TileSet::english(), "quantity"), 86);
}

#[test]
fn a_mistake_names_its_line() {
    let many_lengths = format!("lengths = [\n{}]", "{ from = 2, plus = 1 },\n".repeat(16));
    let many_letters =
        String::from_iter(('一'..).take(65).map(|letter| format!("'{letter}' = 1\n")));
    let fifty = format!("[[rules]]\nplus = 1\nlike = [{}]\n", "'a',".repeat(50));
    for (text, line, words) in [
        ("\nrepeats = 101", 2, "'repeats' must be a whole number from -100 to 100"),
        ("positions = [\n{ at = 1, from = 1, times = 2 }]", 2, "'from' goes with 'every'"),
        ("positions = [\n{ every = 1, times = 'position' }]", 2, "or \"place\""),
        ("\n[rules]\nplus = 1", 2, "with two brackets"),
        ("\n[[rules]]\nlike = 'a'", 2, "either 'plus' or 'times'"),
        ("\n[[rules]]\nplus = 1\ntimes = 2", 2, "not both"),
        ("[[rules]]\nplus = 1000001", 2, "from -1000000 to 1000000"),
        ("[[rules]]\nplus = 1\nends = 'a'", 3, "can have name, each, like"),
        ("[[rules]]\nplus = 1\nvowel = 2", 3, "'vowel' must come before the first [[rules]]"),
        ("[[rules]]\nplus = 1\neach = 'vowel'", 3, "one of \"letters\", \"vowels\""),
        ("[[rules]]\nplus = 1\nshape = 'round'", 3, "one of \"palindrome\""),
        ("[[rules]]\nplus = 1\nat_least = 3", 3, "a table such as { vowels = 3 }"),
        ("[[rules]]\nplus = 1\n[rules.at_most]\ntiles = 3", 4, "any of letters, vowels"),
        ("[[rules]]\nplus = 1\nlike = []", 3, "a list of 1 to 50"),
        ("[[rules]]\nplus = 1\nlike = ['a',\n'[ab']", 4, "brackets come in pairs"),
        ("[[rules]]\nplus = 1\nlike = '[A-E]*'", 3, "cannot have '-'"),
        ("[[rules]]\nplus = 1\nlike = 'cat, dog'", 3, "write several as a list"),
        (&fifty.repeat(5), 13, "only 200 patterns"),
        (&"[[rules]]\nplus = 1\n".repeat(21), 41, "only 20 rules"),
        ("name = 'A'\nvowels = 2", 2, "'vowels' is not a key"),
        ("\nvowel = -1001", 2, "from -1000 to 1000"),
        ("\n\nbingo = 1", 3, "true or false"),
        ("\nname = 7", 2, "'name' must be text"),
        ("vowel = 1\nvowel = 2", 2, "'vowel' is given twice"),
        ("[letters]\nQ = 1\n\nq = 2", 4, "'q' already has a value, as 'Q'"),
        ("[letters]\n'é' = 1\n'E\u{301}' = 2", 3, "already has a value"),
        ("[letters]\nÑ = 1", 2, "goes in quotes: \"Ñ\""),
        ("[letters]\nQ = 1\n7 = 2", 3, "'7' cannot be a tile"),
        ("[letters]\nAEIOU = 2", 2, "'AEIOU' cannot be a tile"),
        ("[letters]\n'?' = 2", 2, "a blank is always worth 0"),
        ("[letters]\nQ = 'ten'", 2, "'Q' must be a whole number"),
        ("[letters]\nQ = ten", 2, "'Q' must be a whole number"),
        ("[letters]\nQ = 1\nvowel = 2", 3, "'vowel' must come before the [letters] line"),
        ("\nletters = 3", 2, "write [letters] on a line"),
        ("positions = [\n{ at = 0, times = 2 },\n{ times = 2 }]", 3, "either 'every' or 'at'"),
        ("positions = [\n{ at = 0, every = 2, times = 2 }]", 2, "not both"),
        ("positions = [\n{ at = 100, times = 2 }]", 2, "'at', a whole number from -100 to 99"),
        ("\n[[positions]]\nat = 0", 2, "needs 'times'"),
        ("lengths = [\n\n{ from = 0, plus = 2 }]", 3, "'from', a whole number from 1 to 100"),
        ("lengths = [\n{ from = 2, minus = 2 }]", 2, "'minus' is not a key"),
        ("lengths = [\n8]", 2, "'lengths' must be a list of rules"),
        (&many_lengths, 17, "only 15 rules"),
        (&format!("[letters]\n{many_letters}"), 66, "only 64 rules"),
        (&"#".repeat((1 << 20) + 1), 1, "longer than 1 MiB"),
    ] {
        let error = Algorithm::from_toml(text).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line},")) && error.contains(words), "{error}");
    }
    assert!(Algorithm::from_toml("").unwrap_err().to_string().starts_with("line 1: the file"));
}

#[test]
fn a_description_leaves_out_what_is_as_usual() {
    for (text, expected) in [
        (
            "repeats = 0\npositions = [{ every = 2, from = 1, times = 'place' }]",
            "Every 2nd letter from the 2nd is multiplied by its place in the word. \
             A repeated letter counts nothing.",
        ),
        (
            "rules = [{ each = 'doubles', plus = 5 }, { each = 'vowels', times = 1 }]",
            "+5 for each double letter. × the number of vowels.",
        ),
        ("rules = [{ like = '*q*', unlike = '*u*', times = 2 }]", "×2 if it has Q and has no U."),
        (
            "rules = [{ like = ['*ing', '*ed'], shape = 'palindrome', odd = 'vowels', plus = -1 }]",
            "−1 if it ends in ING or ED, is a palindrome and has an odd number of vowels.",
        ),
        (
            "rules = [{ like = ['a', 'b', 'c', 'd', 'e'], unlike = 'a?*', plus = 1 }]",
            "+1 if it is A, B, C or 2 others and does not fit A?*.",
        ),
        ("bingo = true", "The values on the tiles."),
        ("vowel = 1\nconsonant = 1", "Each letter is 1."),
        ("vowel = -1\nlengths = [{ from = 3, plus = -5 }]", "Vowels are −1. 5 less for 3 letters."),
        (
            "positions = [{ at = 0, times = 3 }]\nlengths = [{ from = 8, plus = 20 }]\nletters.Q = 20",
            "Q is 20. The first letter counts 3 times. 20 more for 8 letters.",
        ),
        (
            "positions = [{ at = 11, times = 0 }, { at = -2, times = 2 }]",
            "The 12th letter counts nothing. The 2nd letter from the end counts twice.",
        ),
    ] {
        assert_eq!(Algorithm::from_toml(text).unwrap().description(), expected);
    }
}

#[test]
fn editing_a_file_changes_only_what_was_edited() {
    let mut edited = formula(INVENTIVE);
    assert_eq!(edited.to_file("Inventive", Some(INVENTIVE)), INVENTIVE);

    edited.vowel = LetterValue::Fixed(2);
    edited.letters[0].value = 25;
    edited.letters.retain(|rule| rule.face.as_str() != "y");
    edited.positions.to_mut().remove(0);
    let expected = INVENTIVE
        .replace("Inventive", "Newer")
        .replace("vowel = -1", "vowel = 2")
        .replace("Q = 20", "Q = 25")
        .replace("y = 3\n", "")
        .replace("    # The opening letter.\n    { at = 0, times = 3 },\n", "");
    assert_eq!(edited.to_file("Newer", Some(INVENTIVE)), expected);
}

#[test]
fn a_rule_keeps_its_comments_when_it_is_changed_or_moved_and_others_are_removed() {
    let mut edited = formula(WHOLE_WORD);
    assert_eq!(edited.to_file("Twins and mirrors", Some(WHOLE_WORD)), WHOLE_WORD);

    edited.repeats = -1;
    let [twins, _, variety, animals] = &mut edited.rules[..] else { panic!() };
    Arc::make_mut(twins).change = ScoreChange::Times(2);
    Arc::make_mut(variety).conditions[0] = Condition::AtLeast(Count::Different, 6);
    Arc::make_mut(animals).conditions[0] = Condition::Like(Patterns::new(["[LZ]ION"]));
    edited.rules.remove(1);
    edited.rules.reverse();
    let [head, twins, _, variety, at_least, animals, letters] =
        Vec::from_iter(WHOLE_WORD.split("\n\n"))[..]
    else {
        panic!()
    };
    let expected = [head, animals, variety, at_least, twins, letters]
        .join("\n\n")
        .replace("repeats = 0", "repeats = -1")
        .replace("plus = 5", "times = 2")
        .replace("different = 7", "different = 6")
        .replace("    # A pet.\n    \"CAT\",\n", "");
    assert_eq!(edited.to_file("Twins and mirrors", Some(WHOLE_WORD)), expected);
}

#[test]
fn a_new_file_is_written_as_a_person_would_write_it() {
    let text = "name = \"Mine\"\nvowel = -1\n\
                positions = [{ at = 0, times = 3 }, { every = 2, from = 1, times = 2 }]\n\n\
                [[rules]]\nlike = [\"A*\", \"*Z\"]\nat_least = { letters = 2, run = 3 }\nplus = 1\n\n\
                [[rules]]\ntimes = 2\n\n[letters]\nQ = 20\n";
    assert_eq!(formula(text).to_file("Mine", None), text);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_file_reads_back_as_the_same_formula_and_name(
        formula in any_formula(),
        earlier in any_formula(),
        name in "[!-~é日]{1,10}( [!-~]{1,10})?",
    ) {
        let earlier = earlier.to_file("Earlier", None);
        let originals = [&earlier, INVENTIVE, WHOLE_WORD, INLINE_RULES, IN_TABLES, INLINE, "broken = ["];
        for original in originals.map(Some).into_iter().chain([None]) {
            let text = formula.to_file(&name, original);
            let read = Definition::read(&text).unwrap();
            prop_assert_eq!((read.formula, read.name), (formula.clone(), Some(name.clone())), "{}", text);
        }
    }
}
