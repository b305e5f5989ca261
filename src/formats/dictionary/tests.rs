use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use tempfile::TempDir;

use super::*;
use crate::core::{Definitions, PartOfSpeech};

/// The file, the word, its pointers and its gloss. The first of each file is at offset 12,
/// and the second noun at 67. Only MOLE is in the glossary.
const SYNSETS: [(&str, &str, &str, &str); 21] = [
    ("noun", "simpleton", "000", "one easily fooled"),
    ("noun", "ethnic_slur", "000", "an insult"),
    ("noun", "Delftware", "000", "a firm"),
    ("noun", "delftware", "000", "glazed pottery; \"the best delftware\""),
    ("noun", "sirius", "001 @i 00000012 n 0000", "a bright star"),
    ("noun", "gudgeon", "001 @ 00000012 n 0000", "a gullible person"),
    ("noun", "gudgeon", "000", "a small \x1b fish"),
    ("noun", "quahog", "001 ;u 00000067 n 0000", "a person from the shore"),
    ("noun", "dormouse", "000", "a sleepy rodent"),
    ("noun", "mole", "000", "a molecular weight"),
    ("noun", "trestle", "000", "a bridge's tower"),
    ("noun", "trestle", "000", "a table's support"),
    ("noun", "trestle", "000", "a sexual position"),
    ("noun", "trestle", "000", "a sawhorse"),
    ("noun", "trestle", "000", "a stool"),
    ("noun", "wainscoting", "000", "wooden panels"),
    ("verb", "perambulate", "001 @ 00000012 v 0000", "walk about"),
    ("verb", "wainscot", "000", "line with wood"),
    ("verb", "gudgeon", "000", "dose with a drug"),
    ("adj", "squally(a)", "000", "stormy"),
    ("adv", "askance", "000", "with suspicion"),
];

fn tiny_wordnet() -> TempDir {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    for file in ["noun", "verb", "adj", "adv"] {
        let (mut data, mut index) = ("  1 Licence\n".to_owned(), "  1 Licence\n".to_owned());
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (_, word, pointers, gloss) in SYNSETS.into_iter().filter(|it| it.0 == file) {
            let offset = format!("{:08}", data.len());
            data += &format!("{offset} 00 n 01 {word} 0 {pointers} | {gloss}  \n");
            places.entry(word.replace("(a)", "").to_lowercase()).or_default().push(offset);
        }
        for (word, offsets) in places {
            index += &format!("{word} n {0} 0 {0} 0 {1}  \n", offsets.len(), offsets.join(" "));
        }
        write(&format!("data.{file}"), &data);
        write(&format!("index.{file}"), &index);
    }
    write("noun.exc", "dormice dormouse\n");
    write("cntlist.rev", "trestle%1:06:00:: 2 9\n");
    folder
}

fn reading(folder: &TempDir) -> Dictionary {
    Dictionary::searching(vec![folder.path().join("absent"), folder.path().into()])
}

fn meaning(dictionary: &Dictionary, word: &str) -> Option<Meaning> {
    static LIST: LazyLock<WordList> = LazyLock::new(|| WordList::wordnik(&TileSet::english()));
    let tiles = TileSet::english();
    dictionary.meaning(&tiles.spell(word).unwrap(), &LIST, &tiles)
}

#[test]
fn wordnets_only_sense_of_a_word_or_its_stem_is_shown_unasked() {
    let folder = tiny_wordnet();
    let dictionary = reading(&folder);
    assert!(dictionary.wordnet().is_some());
    for (word, expected) in [
        ("askance", "ASKANCE: with suspicion"),
        ("perambulated", "PERAMBULATED: past tense of PERAMBULATE, to walk about"),
        ("dormice", "DORMICE: plural of DORMOUSE, a sleepy rodent"),
        ("squallier", "SQUALLIER: a form of SQUALLY, stormy"),
    ] {
        assert_eq!(meaning(&dictionary, word).unwrap().line(80), Some(expected));
    }
    assert!(dictionary.wordnet().unwrap().senses("sirius").is_empty());
}

#[test]
fn a_choice_of_senses_is_given_only_when_asked_for_and_has_only_innocent_ones() {
    let folder = tiny_wordnet();
    let dictionary = reading(&folder);
    for (word, expected) in [
        ("trestle", &["a table's support", "a bridge's tower", "a sawhorse"][..]),
        ("trestles", &["plural of TRESTLE, a table's support"]),
        ("wainscoting", &["wooden panels", "a form of WAINSCOT, to line with wood"]),
        ("delftware", &["glazed pottery"]),
        ("gudgeon", &["a small ␛ fish"]),
    ] {
        let meaning = meaning(&dictionary, word).unwrap();
        assert_eq!(meaning.senses(), expected);
        assert_eq!(meaning.line(80), None, "{word}");
    }
    assert_eq!(meaning(&dictionary, "quahog"), None);
}

#[test]
fn wordnet_adds_nothing_to_a_word_of_the_glossary() {
    let folder = tiny_wordnet();
    for word in ["mole", "moles"] {
        assert_eq!(meaning(&reading(&folder), word), meaning(&Dictionary::default(), word));
    }
}

#[test]
fn damaged_files_count_as_missing() {
    assert!(Dictionary::default().missing_package().is_some());
    for name in ["index.noun", "data.noun", "data.adv"] {
        for bytes in [&b""[..], b"\xff\xfe\n\0\n", b"delftware n 99999999999 0\n", &[b'x'; 100_000]]
        {
            let folder = tiny_wordnet();
            fs::write(folder.path().join(name), bytes).unwrap();
            let dictionary = reading(&folder);
            assert!(dictionary.wordnet().is_none(), "{name}");
            assert_eq!(meaning(&dictionary, "delftware"), None, "{name}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_gives_no_half_meaning() {
    let folder = tiny_wordnet();
    let path = folder.path().join("data.noun");
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, whole.split_once("pottery").unwrap().0).unwrap();
    assert_eq!(meaning(&reading(&folder), "delftware"), None);
}

#[test]
fn a_lists_own_first_definition_comes_first_and_reads_no_file() {
    let tiles = TileSet::english();
    let word = tiles.spell("qi").unwrap();
    let mut definitions = Definitions::default();
    definitions.add(&word, "a quiz show".to_owned());
    definitions.add(&word, "breath".to_owned());
    let list = WordList::wordnik(&tiles).defined(definitions);
    let dictionary = Dictionary::system();
    assert_eq!(dictionary.meaning(&word, &list, &tiles).unwrap().senses(), ["a quiz show"]);
    assert!(dictionary.wordnet.get().is_none());
}

#[test]
fn a_gloss_is_cut_to_one_whole_definition() {
    for (gloss, expected) in [
        ("(botany) a leaf (or frond), when dry; litter; \"dry leaves\"", "a leaf, when dry"),
        ("fermented juice (of grapes)", "fermented juice (of grapes)"),
        ("of leaves; having no stalk", "having no stalk"),
        ("of or relating to tides; tidal", "of or relating to tides"),
        (
            "a small flat boat (or punt) that is pushed along quiet streams with a considerable pole",
            "a small flat boat that is pushed along quiet streams with a considerable pole",
        ),
    ] {
        assert_eq!(gloss::shortened(gloss, PartOfSpeech::Noun).as_deref(), Some(expected));
    }
    assert_eq!(gloss::shortened("\"only an example\"", PartOfSpeech::Noun), None);
}
