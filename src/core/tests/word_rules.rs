//! Rules that look at the whole word. Each expected score is worked out from the tiles' values.

use proptest::prelude::*;

use super::formulas::{game, rules, score, view};
use crate::core::finder::Finder;
use crate::core::game::Level;
use crate::core::game::Move;
use crate::core::{
    Algorithm, Board, Condition, Count, Formula, MAX_SCORE, Patterns, Rules, ScoreChange, Search,
    TileSet, Vocabulary, Word, WordRule,
};
use crate::formats::best_lines::{Wanted, best_lines};
use crate::testing::{WORDNIK, list_of, rack, reader, saved_and_read, seeded, totals};

/// The letters are worth nothing, so the score is what the rule adds.
fn bonus(rule: &str, tiles: &str, text: &str) -> i64 {
    score(&format!("vowel = 0\nconsonant = 0\nrules = [{{ {rule}, plus = 1 }}]"), tiles, text)
}

fn rule_with(condition: Condition) -> WordRule {
    WordRule { name: None, each: None, change: ScoreChange::Plus(1), conditions: vec![condition] }
}

#[test]
fn a_repeated_letter_is_multiplied_and_positions_can_start_later_or_go_by_place() {
    assert_eq!(score("repeats = 0", "en", "banana"), 3 + 1 + 1);
    assert_eq!(
        score("positions = [{ every = 2, from = 1, times = 2 }]", "en", "quiz"),
        10 + 2 + 1 + 20
    );
    assert_eq!(score("positions = [{ every = 1, from = 3, times = 0 }]", "en", "quiz"), 10 + 1 + 1);
    let by_place = "repeats = -1\npositions = [{ every = 1, times = 'place' }]";
    assert_eq!(score(by_place, "en", "“bob’s”"), 3 + 2 - 3 * 3 + 4);
}

#[test]
fn each_count_counts_tiles() {
    for (tiles, text, expected) in [
        // The longest run is BOO.
        ("en", "bookkeeper", [10, 5, 5, 3, 6, 4, 3, 0, 3]),
        ("en", "aaa", [3, 3, 0, 2, 1, 2, 3, 2, 1]),
        // CH and RR are one tile each, and CH, O, RR is in order.
        ("es", "chorro", [4, 2, 2, 0, 3, 1, 3, 0, 2]),
        ("en", "a??a!", [4, 2, 0, 0, 1, 1, 1, 2, 2]),
        ("en", " !", [0; 9]),
    ] {
        let counts = Count::ALL.map(|it| bonus(&format!("each = '{}'", it.key()), tiles, text));
        assert_eq!(counts, expected, "{text}");
    }
}

#[test]
fn a_rule_applies_only_if_all_its_conditions_hold() {
    for (conditions, tiles, meet, fail) in [
        ("like = '*ing'", "en", "sing ING ?ing", "singe in? ng"),
        ("like = '*Q*', unlike = '*U*'", "en", "qi qat", "quit cat"),
        ("like = ['*poo*', '*bum*']", "en", "spoon album", "pot"),
        ("like_all = ['s*', '*g', '*n*']", "en", "sing snug", "sag ring sin"),
        ("unlike = ['a*', '*a']", "en", "cat", "at tea"),
        ("like = 'z[aeiou]?'", "en", "zoo zap za?", "zzz zoos z?o"),
        ("like = '[CH]*'", "en", "cat hat", "at"),
        ("like = '[CH]*'", "es", "chico", "casa hola"),
        ("like = '[C H]*'", "es", "casa hola", "chico"),
        // Polish has no Q, and English no Ω.
        ("like = '*[QZ]*'", "pl", "zoo", "kot"),
        ("like = ['*Ω*', 'a']", "en", "a", "o Ωo"),
        ("shape = 'palindrome'", "en", "level noon a?a", "lever ?? ab"),
        ("shape = 'palindrome'", "es", "allá", "ala?"),
        ("shape = 'alphabetical'", "en", "almost billowy", "cat a?z"),
        ("shape = 'same-ends'", "en", "test aa", "tests ?a?"),
        ("at_least = { different = 3, vowels = 2 }", "en", "tea", "tee cat"),
        ("at_most = { vowels = 0 }", "en", "nth", "at !"),
        ("odd = 'letters', even = 'vowels'", "en", "tea nth", "cat teas"),
    ] {
        for (words, expected) in [(meet, 1), (fail, 0)] {
            for word in words.split(' ') {
                assert_eq!(bonus(conditions, tiles, word), expected, "{conditions}: {word}");
            }
        }
    }
}

#[test]
fn one_formula_reads_its_patterns_afresh_for_other_tiles() {
    let file = "vowel = 0\nconsonant = 0\nrules = [{ like = 'Z?O', plus = 1 }]";
    let scores = ["en", "es", "el", "en"].map(|tiles| score(file, tiles, "zrro"));
    assert_eq!(scores, [0, 1, 0, 0]);
}

#[test]
fn rules_come_in_order_after_the_premiums_and_the_length_and_before_the_bingo() {
    let rules = rules(
        "bingo = true\nrepeats = -1\nlengths = [{ from = 7, plus = 20 }]\nrules = [\
         { name = 'Twins', each = 'doubles', plus = 5 }, { like = 'Q*', plus = 1 },\
         { each = 'vowels', times = -1 }, { plus = 3 }]",
    );
    let breakdown = rules.score_at("balloon", "8H".parse().unwrap()).unwrap();
    let word = &breakdown.words()[0];
    // The first O is on a double letter.
    assert_eq!(
        word.arithmetic(" + "),
        "((3 + 1 + 1 + 1×(−1) + 1×2 + 1×(−1) + 1) × 2 + 20 + 10) × (−3) + 3"
    );
    let applied = Vec::from_iter(word.rules.iter().map(|it| (it.index, it.name(), it.points)));
    let expected =
        [(0, "Twins", 10), (2, "×(−1) × the number of vowels", -168), (3, "+3 for any word", 3)];
    assert_eq!(applied, expected.map(|(index, name, points)| (index, name.to_owned(), points)));
    assert_eq!(breakdown.points(), 42 * -3 + 3 + 50);
}

#[test]
fn each_word_of_a_play_is_judged_by_itself_with_a_blank_as_its_letter() {
    let rules = rules("repeats = 3\nrules = [{ shape = 'palindrome', times = 10 }]");
    let game = game("a,b", &rules, &["8F [p]op", "9G oi"]);
    // The blank uses up the P. Then OI has its O on a double letter, and makes OO and PI.
    assert_eq!(totals(&game), [(1 + 3 * 3) * 2 * 10, (2 + 1) + (1 + 3 * 2) * 10 + (3 + 1)]);
    assert_eq!(totals(&saved_and_read(&game)), totals(&game));
}

#[test]
fn a_rack_that_can_make_a_palindrome_plays_it_with_a_blank_if_need_be() {
    let rules =
        rules("rules = [{ shape = 'palindrome', at_least = { letters = 5 }, times = 1000 }]");
    let best = Finder::new(&rules, &WORDNIK.graph, &Board::EMPTY, &rack("KAYAQZ?")).best(1);
    // The real K goes on the double letter.
    assert_eq!(best[0].points(), (5 * 2 + 1 + 4 + 1) * 2 * 1000);
    for level in [Level::Expert, Level::Greedy] {
        let view = view(&rules, &Board::EMPTY, "KAYAQZ?", 0);
        let list = list_of("own", "kayak\nzaky\nquaky\nza", &rules.tiles).list;
        let Move::Play(play) = level.choose(&view, &list, Vocabulary::Whole) else { panic!() };
        assert_eq!(rules.score(&Board::EMPTY, &play).unwrap().points(), 32_000);
    }
}

#[test]
fn the_largest_rules_that_a_file_may_have_stay_exact_on_a_board_of_triple_words() {
    let file =
        |last| format!("letters.Z = -1000\nrules = [{{ times = 1000 }},\n{{ times = {last} }}]");
    let layout = "WWWWWWWWWWWWWWW\n".repeat(15).parse().unwrap();
    let rules = Rules { layout, ..rules(&file(41)) };
    let points = rules.score_at(&"z".repeat(15), "1A".parse().unwrap()).unwrap().points();
    assert_eq!(points, -15_000 * 3_i64.pow(15) * 41_000);
    assert!(points >= -MAX_SCORE && points / 41 * 42 < -MAX_SCORE);
    let refusal = Algorithm::from_toml(&file(42)).unwrap_err().to_string();
    assert!(refusal.starts_with("line 3") && refusal.contains("multiply too much"), "{refusal}");
}

#[test]
fn a_long_text_is_scored_exactly_or_refused() {
    let to_the = |power: usize| {
        let rules = "[[rules]]\neach = 'letters'\ntimes = 1\n".repeat(power - 1);
        format!("vowel = 1\nconsonant = 1\n{rules}")
    };
    assert_eq!(score(&to_the(5), "en", &"a".repeat(6000)), 6000_i64.pow(5));
    let text = format!("at\n{}\n", "a".repeat(7000));
    let (tiles, rules) = (TileSet::english(), rules(&to_the(5)));
    let refusal = best_lines(reader(text), &tiles, rules.formula(), Wanted::whole(1)).unwrap_err();
    assert_eq!(refusal.to_string(), "line 2 is so long that its score is out of range");
    assert!(Algorithm::from_toml(&to_the(6)).unwrap_err().to_string().contains("2000 tiles"));
}

#[test]
fn a_formula_is_refused_as_its_file_would_be() {
    let with = |rule: WordRule| Formula { rules: vec![rule.into()], ..Formula::SCRABBLE };
    let like = |text| rule_with(Condition::Like(Patterns::new([text])));
    assert_eq!(with(like("*[AE]")).check(), Ok(()));
    let twice = WordRule {
        conditions: [like("a*").conditions, like("*b").conditions].concat(),
        ..like("")
    };
    for (rule, words) in [
        (like("*[AE"), "brackets come in pairs"),
        (like(""), "1 to 100 characters"),
        (twice, "only one 'like'"),
        (WordRule { change: ScoreChange::Times(1001), ..like("a") }, "from -1000 to 1000"),
    ] {
        let refusal = with(rule).check().unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_word_meets_a_rule_if_a_search_for_one_of_its_patterns_finds_it(
        patterns in prop::collection::vec(r"([abc?*]|\[[abc]{1,3}\]){1,7}", 1..50),
        word in "[abc]{2,9}",
    ) {
        let rules = Rules::default();
        let list = list_of("own", &word, &rules.tiles).list;
        let tiles = Vec::from_iter(Word::free(&word, &rules.tiles).pieces().iter().filter_map(|it| it.tile()));
        let meets = |texts: &[String]| rule_with(Condition::Like(Patterns::new(texts))).is_met_by(&rules.tiles, &tiles);
        let finds = |text: &String| Search::pattern(text, &rules.tiles).unwrap().run(&list, Vocabulary::Whole, &rules, 1).total == 1;
        let (fitting, others): (Vec<_>, Vec<_>) = patterns.into_iter().partition(finds);
        prop_assert!(!meets(&others));
        for pattern in fitting {
            prop_assert!(meets(&[&others[..], &[pattern]].concat()));
        }
    }

    #[test]
    fn a_half_typed_pattern_can_be_tried_said_and_checked(text in r"[ab?*\[\] |ßﬃ\u{301}.]{0,12}|ß{60,300}|\PC{0,9}") {
        let rule = rule_with(Condition::Like(Patterns::new([&text])));
        prop_assert!(rule.describe().starts_with("+1 if it "));
        let formula = Formula { rules: vec![rule.into()], ..Formula::SCRABBLE };
        prop_assert!([4, 5].contains(&formula.score(&TileSet::english(), "ab")));
        prop_assert_eq!(formula.check().is_ok(), Patterns::check(&text).is_ok());
    }
}
