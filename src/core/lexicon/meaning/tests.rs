use std::collections::HashSet;
use std::sync::LazyLock;

use super::*;
use crate::core::base::run_to_end;

/// The room for a meaning in a terminal of 80 columns.
const NARROWEST: usize = 48;

static LIST: LazyLock<WordList> = LazyLock::new(|| WordList::built_in(&TileSet::english()));

fn built_in(word: &str) -> Option<Meaning> {
    let tiles = TileSet::english();
    LIST.meaning(&tiles.spell(word)?, &tiles, || None)
}

const GLOSSARY: &str = "# A comment.\n\
    dye\tv\tto colour\nloch\tn\ta lake\nnew\tn\ta novelty\noff\ta\tstale\nput\tv\tto place\n\
    qat\tn\ta shrub\nquiz\tv\tto question\nrat\tn\ta rodent\nrat\tv\tto inform\nsee\tv\tto notice\n\
    vex\tv\tto annoy\nvie\tv\tto compete\nwry\ta\ttwisted\nzas\t-\tplural of ZA, pizza\n";

#[test]
fn a_form_is_explained_by_its_stem_and_a_look_alike_is_not() {
    let tiles = TileSet::english();
    let english = English {
        glossary: &Glossary::read(&[GLOSSARY]),
        reference: None,
        is_listed: &|word| LIST.graph.contains(&tiles.spell(word).unwrap()),
        is_everyday: &|_| false,
    };
    for (word, expected) in [
        ("rat", "a rodent"),
        ("zas", "plural of ZA, pizza"),
        ("qats", "plural of QAT, a shrub"),
        ("lochs", "plural of LOCH, a lake"),
        ("ratted", "past tense of RAT, to inform"),
        ("quizzed", "past tense of QUIZ, to question"),
        ("vexes", "a form of VEX, to annoy"),
        ("vying", "a form of VIE, to compete"),
        ("wriest", "a form of WRY, twisted"),
        ("shits", "an offensive word"),
    ] {
        assert_eq!(english.meaning(word).unwrap().senses()[0], expected, "{word}");
    }
    for word in ["seed", "rated", "offer", "putted", "dying", "hast"] {
        assert_eq!(english.meaning(word), None, "{word}");
    }
}

#[test]
fn each_line_of_the_glossary_is_a_short_gloss_of_a_listed_word() {
    let tiles = TileSet::english();
    let mut seen = HashSet::new();
    let mut is_sound = |line| {
        glossary::entry(line).is_some_and(|(word, part, gloss)| {
            word.bytes().all(|it| it.is_ascii_lowercase())
                && tiles.spell(word).is_some_and(|it| LIST.graph.contains(&it))
                && !is_offensive(word)
                && (1..=70).contains(&gloss.chars().count())
                && Meaning::of(word, &[Sense::new(part, gloss.to_owned(), true)])
                    .is_some_and(|it| it.line(NARROWEST).is_some())
                && gloss == gloss.trim()
                && !gloss.contains(char::is_control)
                && seen.insert((word, part as u8))
        })
    };
    let lines = glossary::FILES.into_iter().flat_map(glossary::lines);
    assert_eq!(Vec::from_iter(lines.filter(|line| !is_sound(line))), [""; 0]);
}

#[test]
fn a_word_with_several_senses_is_given_the_one_that_people_mean() {
    for (word, usual) in [
        ("mole", "animal"),
        ("duck", "bird"),
        ("ducks", "bird"),
        ("vixen", "fox"),
        ("screw", "metal"),
        ("screwed", "fasten"),
        ("levee", "river"),
        ("filled", "full"),
        ("cars", "vehicle"),
        ("news", "happened"),
        ("singing", "voice"),
        ("building", "walls"),
        ("tired", "rest"),
    ] {
        let meaning = built_in(word).unwrap();
        assert!(meaning.line(NARROWEST).unwrap().contains(usual), "{meaning:?}");
    }
}

#[test]
fn a_line_that_is_too_wide_gives_way_to_a_shorter_whole_one() {
    let sense = Sense::new(PartOfSpeech::Noun, "a flying animal; a club".to_owned(), true);
    let meaning = Meaning::of("bats", &[form_of("plural", "bat", sense)]).unwrap();
    for (width, expected) in [
        (44, Some("BATS: plural of BAT, a flying animal; a club")),
        (43, Some("BATS: plural of BAT, a flying animal")),
        (35, Some("BAT: a flying animal; a club")),
        (27, Some("BAT: a flying animal")),
        (19, None),
    ] {
        assert_eq!(meaning.line(width), expected);
    }
    assert_eq!(Meaning::own("BAT", "a club; a wand").line(5), Some("BAT: a club; a wand"));
}

#[test]
fn the_least_familiar_word_of_a_play_is_explained_first() {
    let tiles = TileSet::english();
    let words = ["cats", "jut", "qat"].map(|word| tiles.spell(word).unwrap());
    for (limit, expected) in [
        (Familiarity::Rare, &["QAT"][..]),
        (Familiarity::Everyday, &["QAT", "JUT"]),
        (Familiarity::Basic, &["QAT", "JUT", "CATS"]),
    ] {
        let chosen = run_to_end(|cancel| LIST.worth_explaining(&words, limit, &tiles, cancel));
        assert_eq!(Vec::from_iter(chosen.iter().map(|word| tiles.faces(word))), expected);
    }
}

#[test]
fn nearly_every_word_that_the_lower_levels_can_play_has_a_meaning() {
    let tiles = TileSet::english();
    let (mut words, mut explained) = (0, 0);
    run_to_end(|cancel| {
        LIST.words(Vocabulary::Everyday, &tiles, cancel)?.each_word(cancel, &mut |word| {
            let meaning = LIST.meaning(word, &tiles, || None);
            words += 1;
            explained += usize::from(meaning.is_some_and(|it| it.line(NARROWEST).is_some()));
        })
    });
    assert!(words > 0 && explained * 100 >= words * 95, "{explained} of {words}");
}
