//! The names by which the built-in tile sets are chosen.

use scrabble_tui::core::{Algorithm, TileSet};
use serde_json::json;

use super::{assert_json, assert_prints};

#[test]
fn the_added_sets_keep_their_names_and_values() {
    for (name, word, score) in [
        ("Bulgarian", "щъркел", 10 + 3 + 1 + 2 + 1 + 2),
        ("Croatian", "džep", 10 + 1 + 2),
        ("Czech", "kůň", 1 + 4 + 6),
        ("Danish", "øl", 4 + 2),
        ("Estonian", "öö", 6 + 6),
        ("Finnish", "yö", 4 + 7),
        ("Hungarian", "tyúk", 10 + 7 + 1),
        ("Icelandic", "það", 7 + 1 + 2),
        ("Irish", "bó", 10 + 8),
        ("Italian", "ghiro", 8 + 8 + 1 + 2 + 1),
        ("Latvian", "ķēde", 10 + 4 + 3 + 1),
        ("Lithuanian", "ūkė", 5 + 2 + 3),
        ("Malay", "cawan", 8 + 1 + 8 + 1 + 1),
        ("Portuguese", "aço", 1 + 3 + 1),
        ("Romanian", "bag", 9 + 1 + 9),
        ("Russian", "ёж", 3 + 5),
        ("Slovak", "kôň", 2 + 8 + 8),
        ("Ukrainian", "м'яч", 2 + 10 + 4 + 5),
        ("Welsh", "rhyd", 10 + 1 + 1),
    ] {
        let tiles = TileSet::named(name).unwrap();
        assert_eq!((tiles.name(), Algorithm::scrabble().score(&tiles, Some(word))), (name, score));
        assert_prints(
            &format!("score {word} --tiles {name}"),
            "",
            0,
            &format!("{score}\t{word}\n"),
        );
    }
}

#[test]
fn every_set_keeps_its_other_names() {
    for names in [
        "Bulgarian bg български",
        "Catalan ca català",
        "Croatian hr hrvatski",
        "Czech cs čeština",
        "Danish da dansk",
        "Dutch nl nederlands",
        "English en",
        "Estonian et eesti",
        "Finnish fi suomi",
        "French fr français",
        "German de deutsch",
        "Greek el ελληνικά",
        "Hungarian hu magyar",
        "Icelandic is íslenska",
        "Irish ga gaeilge",
        "Italian it italiano",
        "Latvian lv latviešu",
        "Lithuanian lt lietuvių",
        "Malay ms melayu",
        "Norwegian no nb nn norsk",
        "Polish pl polski",
        "Portuguese pt português",
        "Romanian ro română",
        "Russian ru русский",
        "Slovak sk slovenčina",
        "Slovene sl slovenian",
        "Spanish es español",
        "Swedish sv svenska",
        "Turkish tr türkçe",
        "Ukrainian uk українська",
        "Welsh cy cymraeg",
    ] {
        let (name, aliases) = names.split_once(' ').unwrap();
        for alias in aliases.split(' ') {
            assert_eq!(TileSet::named(alias).as_ref().map(TileSet::name), Some(name), "{alias}");
        }
    }
}

#[test]
fn a_records_lexicon_implies_its_set() {
    for (tiles, lexicons) in [
        ("catalan", "DISC2"),
        ("dutch", "DSW25"),
        ("english", "CSW21 NWL2023 TWL06 OTCWL2 OWL3 OSPD4 SOWPODS"),
        ("french", "FRA24 ODS9"),
        ("german", "RD28"),
        ("norwegian", "NSF23"),
        ("polish", "OSPS49"),
        ("slovene", "SLV26"),
        ("spanish", "FISE2 FILE2017"),
    ] {
        for lexicon in lexicons.split(' ') {
            let record = format!("#lexicon {lexicon}\n#player1 a A\n#player2 b B\n>a: E - +0 0\n");
            let checked = json!({"tiles": tiles, "tiles_from": "pragma"});
            assert_json("check - --json", &record, 0, &[checked]);
        }
    }
}
