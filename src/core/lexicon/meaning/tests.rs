use std::collections::HashSet;

use super::*;

const GLOSSARY: &str = "# A comment.\n\
    dye\tv\tto colour\nloch\tn\ta lake\nnew\tn\ta novelty\noff\ta\tstale\nput\tv\tto place\n\
    qat\tn\ta shrub\nquiz\tv\tto question\nrat\tn\ta rodent\nrat\tv\tto inform\nsee\tv\tto notice\n\
    vex\tv\tto annoy\nvie\tv\tto compete\nwry\ta\ttwisted\nzas\t-\tplural of ZA, pizza\n";

#[test]
fn a_form_is_explained_by_its_stem_and_a_look_alike_is_not() {
    let tiles = TileSet::english();
    let list = WordList::wordnik(&tiles);
    let english = English {
        glossary: &Glossary::read(&[GLOSSARY]),
        reference: None,
        is_listed: &|word| list.graph.contains(&tiles.spell(word).unwrap()),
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
        assert_eq!(english.meaning(word).as_deref(), Some(expected), "{word}");
    }
    for word in ["news", "seed", "rated", "offer", "putted", "dying", "hast"] {
        assert_eq!(english.meaning(word), None, "{word}");
    }
}

#[test]
fn each_line_of_the_glossary_is_a_short_gloss_of_a_listed_word() {
    let tiles = TileSet::english();
    let list = WordList::wordnik(&tiles);
    let mut seen = HashSet::new();
    let mut is_sound = |line| {
        glossary::entry(line).is_some_and(|(word, part, gloss)| {
            word.bytes().all(|it| it.is_ascii_lowercase())
                && tiles.spell(word).is_some_and(|it| list.graph.contains(&it))
                && !is_offensive(word)
                && (1..=70).contains(&gloss.chars().count())
                && gloss == gloss.trim()
                && !gloss.contains(char::is_control)
                && seen.insert((word, part as u8))
        })
    };
    let lines = glossary::FILES.into_iter().flat_map(glossary::lines);
    assert_eq!(Vec::from_iter(lines.filter(|line| !is_sound(line))), [""; 0]);
}
