use super::Vocabulary;
use crate::core::TileSet;
use crate::testing::WORDNIK;

/// Those of the words that the vocabulary has. All of them must be in the whole list.
fn offered(vocabulary: Vocabulary, words: &str) -> String {
    let tiles = TileSet::english();
    let has =
        |vocabulary, word| WORDNIK.words(vocabulary, &tiles).contains(&tiles.spell(word).unwrap());
    words.split(' ').for_each(|word| assert!(has(Vocabulary::Whole, word), "{word}"));
    Vec::from_iter(words.split(' ').filter(|word| has(vocabulary, word))).join(" ")
}

#[test]
fn polite_words_have_no_slur_in_any_form_and_lose_no_innocent_word() {
    assert_eq!(
        offered(Vocabulary::Polite, "fucking bullshit japs jewed gypped dagoes wops farted"),
        ""
    );
    let innocent =
        "class assess cockpit mishit saltwater spice cumin jewel raccoon grape title hello";
    assert_eq!(offered(Vocabulary::Polite, innocent), innocent);
}

#[test]
fn everyday_words_have_their_ordinary_forms_and_no_others() {
    let ordinary = "cat cats boxes jumped running babies taller is ox";
    assert_eq!(offered(Vocabulary::Everyday, ordinary), ordinary);
    assert_eq!(offered(Vocabulary::Everyday, "qat tes qi za hes buts ands xu ass"), "");
}
