use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::{GraphBuilder, HouseWords, Labels, Ruling, Search, SearchError, Vocabulary, WordList};
use crate::core::base::{Cancel, Cancelled};
use crate::core::board::Board;
use crate::core::engine::finder::Finder;
use crate::core::scoring::Rules;
use crate::core::tiles::TileSet;
use crate::testing::{BUILT_IN, WORDNIK, list_of, rack, seeded};

/// Those of the words that the vocabulary has. All of them must be in the whole list.
fn offered(vocabulary: Vocabulary, words: &str) -> String {
    let tiles = TileSet::english();
    let graph = |vocabulary| BUILT_IN.words(vocabulary, &tiles, &Cancel::default()).unwrap();
    let has = |vocabulary, word| graph(vocabulary).contains(&tiles.spell(word).unwrap());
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

#[test]
fn everyday_words_have_no_made_up_form_name_or_jargon() {
    let odd = "heros amids defog folic john bitted itemed omened gullied bruter spored aquas";
    assert_eq!(offered(Vocabulary::Everyday, odd), "");
    let known = "heroes amid bitten items omens quiz quizzes jazz zebra zebras taxi nature \
        kitchens teachers painting children knives happiest";
    assert_eq!(offered(Vocabulary::Everyday, known), known);
    assert_eq!(offered(Vocabulary::Gentle, known), known);
}

#[test]
fn gentle_words_leave_out_what_does_not_suit_a_child_in_every_form() {
    let unsuitable = "slave slaves hump humps drunk drunks arson kill killed killing gun guns \
        sex sexy beer drug drugs idiot idiots";
    assert_eq!(offered(Vocabulary::Everyday, unsuitable), unsuitable);
    assert_eq!(offered(Vocabulary::Gentle, unsuitable), "");
    let innocent = "skill begun drink butter peer warm shell diet";
    assert_eq!(offered(Vocabulary::Gentle, innocent), innocent);
}

#[test]
fn each_everyday_file_has_only_polite_playable_words_in_order_and_once_each() {
    for tiles in TileSet::built_in() {
        let Some(labels) = Labels::of(tiles) else { continue };
        let words = Vec::from_iter(labels.everyday_words());
        assert!(words.is_sorted_by(|a, b| a < b), "{}", tiles.name());
        for word in words {
            let letters = tiles.spell(word).unwrap_or_else(|| panic!("{word}"));
            assert!(labels.is_polite(&letters, tiles), "{word}");
            assert!(!tiles.uses_wordnik() || BUILT_IN.graph.contains(&letters), "{word}");
        }
    }
}

#[test]
fn the_supplement_adds_ordinary_words_and_leaves_wordniks_own_list_alone() {
    let added = "favourite favourites internet neighbourhood colourful goodnight emoji zen ok \
        fertilise fertilised fertilises fertilising";
    assert_eq!(offered(Vocabulary::Gentle, "favourite internet ok"), "favourite internet ok");
    assert_eq!(offered(Vocabulary::Polite, added), added);
    assert_eq!(offered(Vocabulary::Gentle, "vape vaping conman"), "");
    let has = |list: &WordList, word| list.graph.contains(&TileSet::english().spell(word).unwrap());
    for word in super::built_in::supplement() {
        assert!(word.bytes().all(|it| it.is_ascii_lowercase()), "{word}");
        assert!(has(&BUILT_IN, word) && !has(&WORDNIK, word), "{word}");
    }
    for word in ["christian", "ms", "versa", "milf"] {
        assert!(!has(&BUILT_IN, word), "{word}");
    }
}

#[test]
fn a_game_may_go_on_with_the_extended_list_but_not_go_back_from_it() {
    let (plain, extended) = (WORDNIK.mark(), BUILT_IN.mark());
    assert!(extended.continues(&plain) && !plain.continues(&extended));
    assert!(!extended.continues(&list_with(&["cat".to_owned()]).mark()));
}

#[test]
fn german_french_and_spanish_lists_are_narrowed_as_english_is() {
    // Each row has gentle words, grown-up ones, names or rare ones, and offensive ones.
    for (code, tiers) in [
        ("de", ["Haus Häuser groß lief", "Bier töten", "Ulm Uwe Barsch", "Arsch Ärsche gefickt"]),
        ("fr", ["école été chevaux", "tué bière", "ru cône reculer", "cons enculé chié"]),
        ("es", ["niño año perro leí", "mató droga", "ox puteal cómputo", "coño putas jodió"]),
    ] {
        let (tiles, cancel) = (TileSet::named(code).unwrap(), Cancel::default());
        let list = list_of("own.txt", &tiers.join(" ").replace(' ', "\n"), &tiles).list;
        let vocabularies =
            [Vocabulary::Gentle, Vocabulary::Everyday, Vocabulary::Polite, Vocabulary::Whole];
        for (last_tier, vocabulary) in vocabularies.into_iter().enumerate() {
            let graph = list.words(vocabulary, &tiles, &cancel).unwrap();
            let offers = list.offers(vocabulary, &tiles, &cancel).unwrap();
            for (tier, words) in tiers.iter().enumerate() {
                for word in words.split(' ') {
                    let letters = tiles.spell(word).unwrap();
                    let found = [graph.contains(&letters), offers(&letters)];
                    assert_eq!(found, [tier <= last_tier; 2], "{word} in {vocabulary:?}");
                }
            }
        }
    }
}

fn list_with<'a>(words: impl IntoIterator<Item = &'a String>) -> Arc<WordList> {
    let mut builder = GraphBuilder::default();
    words.into_iter().for_each(|word| _ = builder.add(&TileSet::english().spell(word).unwrap()));
    WordList::new(String::new(), builder.build()).into()
}

#[test]
fn a_graph_whose_building_was_cancelled_is_built_whole_the_next_time() {
    let (tiles, cancel) = (TileSet::english(), Cancel::default());
    let list = list_with(&["cat", "dog", "qat", "bullshit"].map(String::from));
    cancel.cancel();
    for (vocabulary, count) in [(Vocabulary::Polite, 3), (Vocabulary::Everyday, 2)] {
        assert_eq!(list.words(vocabulary, &tiles, &cancel), Err(Cancelled));
        assert_eq!(list.words(vocabulary, &tiles, &Cancel::default()).unwrap().len(), count);
    }
}

#[test]
fn sifting_a_list_stops_at_the_word_where_it_is_cancelled() {
    let (cancel, tested) = (Cancel::default(), Cell::new(0));
    let keeps = |_: &[_]| {
        tested.set(tested.get() + 1);
        cancel.cancel();
        true
    };
    assert_eq!((WORDNIK.graph.filtered(keeps, &cancel), tested.get()), (Err(Cancelled), 1));
}

#[test]
fn a_cancelled_search_has_no_answer() {
    let (rules, cancel) = (Rules::default(), Cancel::default());
    let search = Search::pattern("*", &rules.tiles).unwrap();
    cancel.cancel();
    let found = search.run_until(&WORDNIK, Vocabulary::Polite, &rules, 10, &cancel);
    assert_eq!(found.err(), Some(Cancelled));
}

fn found(search: Search, list: &WordList) -> BTreeSet<String> {
    let rules = Rules::default();
    let matches = search.run(list, Vocabulary::Whole, &rules, usize::MAX);
    let words = BTreeSet::from_iter(matches.words.iter().map(|word| word.text(&rules.tiles)));
    assert_eq!(words.len(), matches.total);
    words
}

fn fits(pattern: &[u8], word: &[u8]) -> bool {
    match (pattern, word) {
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|skipped| fits(rest, &word[skipped..])),
        ([b'[', one, other, b']', rest @ ..], [first, more @ ..]) => {
            [one, other].contains(&first) && fits(rest, more)
        }
        ([wanted, rest @ ..], [first, more @ ..]) => {
            [*first, b'?'].contains(wanted) && fits(rest, more)
        }
        _ => pattern.is_empty() && word.is_empty(),
    }
}

fn some_words() -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set("[ABC]{2,5}", 0..40)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn searches_agree_with_trying_every_word(words in some_words(), pattern in r"([AB?*]|\[[ABC]{2}\]){1,6}", held in "[ABC?]{1,5}") {
        let (list, tiles) = (list_with(&words), TileSet::english());
        let those = |is_wanted: &dyn Fn(&str) -> bool| BTreeSet::from_iter(words.iter().filter(|it| is_wanted(it)).cloned());
        let can_make = |word: &str| rack(word).without(&rack(&held)).len() <= held.matches('?').count();
        let typed = Search::tiles(&held, &tiles).unwrap();
        prop_assert_eq!(found(Search::pattern(&pattern, &tiles).unwrap(), &list), those(&|word| fits(pattern.as_bytes(), word.as_bytes())));
        prop_assert_eq!(found(Search::From(typed.clone()), &list), those(&can_make));
        let has_them = |word: &str| rack(word).holds(&rack(&held.replace('?', ""))) && word.len() >= held.len();
        prop_assert_eq!(found(Search::anagram(&format!("*{held}"), &tiles).unwrap(), &list), those(&has_them));
        prop_assert_eq!(found(Search::Anagram(typed), &list), those(&|word| can_make(word) && word.len() == held.len()));
    }

    #[test]
    fn house_words_act_as_if_the_list_had_been_edited(words in some_words(), allowed in some_words(), forbidden in some_words()) {
        let rules = Rules::default();
        let rulings = [(&allowed, Ruling::Allowed), (&forbidden, Ruling::Forbidden)];
        let rulings = rulings.into_iter().flat_map(|(words, ruling)| words.iter().map(move |word| (word.as_str(), ruling)));
        let at_home = list_with(&words).with_house_words(HouseWords::read(rulings, &rules.tiles));
        let expected = &(&words | &allowed) - &forbidden;
        prop_assert_eq!(at_home.graph.len(), expected.len());
        let plays = |list: &WordList| Finder::new(&rules, &list.graph, &Board::EMPTY, &rack("AABBCC?")).best_and_count(1).1;
        prop_assert_eq!(plays(&at_home), plays(&list_with(&expected)));
        prop_assert_eq!(found(Search::pattern("*", &rules.tiles).unwrap(), &at_home), expected);
    }
}

#[test]
fn a_search_has_at_most_fifteen_tiles_however_many_stars() {
    let tiles = TileSet::english();
    assert_eq!(Search::tiles(&"?".repeat(16), &tiles), Err(SearchError::TooLong(16)));
    assert_eq!(Search::tiles("a*", &tiles), Err(SearchError::NoTile("*".into())));
    let starred = Search::pattern(&"oxyphenbutazone".replace("", "***"), &tiles).unwrap();
    assert_eq!(found(starred, &list_with(&["oxyphenbutazone".into()])).len(), 1);
}

#[test]
fn the_lower_levels_may_use_a_house_word_and_there_can_be_a_thousand() {
    let tiles = TileSet::english();
    let list = WORDNIK.with_house_words(HouseWords::read([("zen", Ruling::Allowed)], &tiles));
    let everyday = list.words(Vocabulary::Everyday, &tiles, &Cancel::default()).unwrap();
    assert!(everyday.contains(&tiles.spell("zen").unwrap()));

    let (letters, mut house) = (Vec::from_iter(tiles.letters()), HouseWords::default());
    let word = |nth: usize| [nth % 26, nth / 26 % 26, nth / 676].map(|at| letters[at]);
    let taken = (0..1001).take_while(|&nth| house.set(&word(nth), Some(Ruling::Allowed)).is_ok());
    assert_eq!(taken.count(), 1000);
}
