use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use tempfile::TempDir;

use super::*;
use crate::core::{Definitions, PartOfSpeech};

/// The file, the word, its pointers and its gloss. The first noun is at offset 12.
const SYNSETS: [(&str, &str, &str, &str); 16] = [
    ("noun", "ethnic_slur", "000", "an insult"),
    ("noun", "China", "000", "a country"),
    ("noun", "china", "000", "fine porcelain; \"the best china\""),
    ("noun", "sun", "001 @i 00000012 n 0000", "our own star"),
    ("noun", "frog", "001 ;u 00000012 n 0000", "a person from France"),
    ("noun", "frog", "000", "a leaping \x1b animal"),
    ("noun", "goose", "000", "a large bird"),
    ("noun", "house", "000", "a dwelling"),
    ("noun", "houses", "000", "audiences"),
    ("noun", "building", "000", "a structure"),
    ("noun", "listen", "000", "an act of hearing"),
    ("verb", "build", "000", "put together"),
    ("verb", "listen", "000", "hear with intention"),
    ("verb", "house", "000", "give shelter to"),
    ("adj", "happy(a)", "000", "feeling joy"),
    ("adv", "quickly", "000", "with speed"),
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
    write("noun.exc", "geese goose\n");
    write("cntlist.rev", "build%2:36:00:: 1 90\nhouse%1:06:00:: 1 157\nlisten%2:39:00:: 1 60\n");
    folder
}

fn reading(folder: &TempDir) -> Dictionary {
    Dictionary::searching(vec![folder.path().join("absent"), folder.path().into()])
}

fn meaning(dictionary: &Dictionary, word: &str) -> Option<String> {
    static LIST: LazyLock<WordList> = LazyLock::new(|| WordList::wordnik(&TileSet::english()));
    let tiles = TileSet::english();
    dictionary.meaning(&tiles.spell(word).unwrap(), &LIST, &tiles)
}

#[test]
fn wordnet_gives_the_commonest_plain_sense_of_a_word_or_its_stem() {
    let folder = tiny_wordnet();
    let dictionary = reading(&folder);
    assert!(!dictionary.lacks_wordnet());
    for (word, expected) in [
        ("china", "fine porcelain"),
        ("frog", "a leaping ␛ animal"),
        ("listen", "to hear with intention"),
        ("quickly", "with speed"),
        ("building", "a structure"),
        ("houses", "plural of HOUSE, a dwelling"),
        ("housed", "past tense of HOUSE, to give shelter to"),
        ("geese", "plural of GOOSE, a large bird"),
        ("happier", "a form of HAPPY, feeling joy"),
    ] {
        assert_eq!(meaning(&dictionary, word).as_deref(), Some(expected), "{word}");
    }
    assert_eq!(meaning(&dictionary, "goosed"), None);
    assert!(dictionary.wordnet().unwrap().senses("sun").is_empty());
}

#[test]
fn damaged_files_count_as_missing() {
    assert!(Dictionary::default().lacks_wordnet());
    for name in ["index.noun", "data.noun", "data.adv"] {
        for bytes in [&b""[..], b"\xff\xfe\n\0\n", b"china n 99999999999 0\n", &[b'x'; 100_000]] {
            let folder = tiny_wordnet();
            fs::write(folder.path().join(name), bytes).unwrap();
            let dictionary = reading(&folder);
            assert!(dictionary.lacks_wordnet(), "{name}");
            assert_eq!(meaning(&dictionary, "china"), None, "{name}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_gives_no_half_meaning() {
    let folder = tiny_wordnet();
    let path = folder.path().join("data.noun");
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, whole.split_once("porcelain").unwrap().0).unwrap();
    assert_eq!(meaning(&reading(&folder), "china"), None);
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
    assert_eq!(dictionary.meaning(&word, &list, &tiles).as_deref(), Some("a quiz show"));
    assert!(dictionary.wordnet.get().is_none());
}

#[test]
fn a_gloss_is_cut_to_one_short_definition() {
    for (gloss, expected) in [
        ("(botany) a leaf (or frond), when dry; litter; \"dry leaves\"", "a leaf, when dry"),
        ("fermented juice (of grapes)", "fermented juice (of grapes)"),
        ("of leaves; having no stalk", "having no stalk"),
        ("of or relating to tides; tidal", "of or relating to tides"),
        (
            "a small flat boat that is pushed with a pole, especially on a shallow river",
            "a small flat boat that is pushed with a pole",
        ),
        (
            "a small flat boat that is pushed along quiet streams with a considerable pole",
            "a small flat boat that is pushed along quiet streams…",
        ),
    ] {
        assert_eq!(gloss::shortened(gloss, PartOfSpeech::Noun).as_deref(), Some(expected));
    }
    assert_eq!(gloss::shortened("\"only an example\"", PartOfSpeech::Noun), None);
}
