//! Each parser, on mutations of a good input. Whatever it accepts must then be usable.

use std::ops::Range;

use proptest::prelude::*;

use super::{list_of, reader, saved_and_read, seeded};
use crate::core::analysis::{Effort, Inquiry, Ranking};
use crate::core::notation::{read_position, read_slots, write_slots};
use crate::core::{
    ALGORITHMS, Board, Coordinate, Layout, Overrides, Rack, Rules, Search, TileSet, Vocabulary,
    Word, run_to_end,
};
use crate::formats::{cgp, csv_sheet, gcg, saved_game, word_list};

const SPLINTERS: [&str; 34] = [
    "\n",
    "\r",
    " ",
    "\t",
    "#",
    ">",
    ":",
    "-",
    "--",
    "+",
    "(",
    ")",
    "[",
    "]",
    "?",
    ".",
    "|",
    "/",
    "=",
    "\"",
    ",",
    "0",
    "15",
    "1000",
    "99999999999999",
    "-9223372036854775808",
    "é",
    "\u{301}",
    "ß",
    "İ",
    "L·L",
    "日",
    "\u{feff}",
    "\u{1b}",
];

/// The sample with stretches cut, copied from elsewhere in it, or replaced by awkward text.
fn mutated(sample: &str) -> impl Strategy<Value = String> + use<> {
    let sample: Vec<char> = sample.chars().collect();
    any::<u64>().prop_map(move |seed| {
        let (mut random, mut text) = (fastrand::Rng::with_seed(seed), sample.clone());
        for _ in 0..random.usize(1..=5) {
            let mut stretch = |longest: usize| -> Range<usize> {
                let start = random.usize(..=text.len());
                start..text.len().min(start + random.usize(..=longest))
            };
            let (place, copied) = (stretch(3), text[stretch(40)].to_vec());
            let added = match random.u8(..5) {
                0 => Vec::new(),
                1 => copied,
                2 => vec![random.alphanumeric()],
                _ => random.choice(SPLINTERS).unwrap().chars().collect(),
            };
            text.splice(place, added);
        }
        text.into_iter().collect()
    })
}

fn any_tiles() -> impl Strategy<Value = TileSet> {
    prop::sample::select(TileSet::built_in())
}

fn corner() -> Coordinate {
    "1A".parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fuzz_typed_plays(text in mutated("co[l·l]e.r|r?ñ[ch]"), tiles in any_tiles()) {
        let (free, played) = (Word::free(&text, &tiles), Word::played(&text, &tiles));
        for algorithm in ALGORITHMS {
            prop_assert_eq!(free.score(&tiles, algorithm.formula()), algorithm.score(&tiles, Some(&text)));
        }
        if let Ok(play) = played.play_at(corner()) {
            prop_assert_eq!(Word::played(&Word::typed_form(&play.slots, &tiles), &tiles).play_at(corner()), Ok(play));
        }
        if let Ok(rack) = Rack::typed(&text, &tiles) {
            prop_assert_eq!(Rack::typed(&rack.to_typed(&tiles), &tiles), Ok(rack));
        }
    }

    #[test]
    fn fuzz_searches(text in mutated("*c?[l·l] r|r[aeiou]*"), tiles in any_tiles()) {
        let list = list_of("list", &tiles.faces(&Vec::from_iter(tiles.letters().take(3))), &tiles).list;
        let rules = Rules { tiles, ..Rules::default() };
        let searches = [Search::pattern(&text, &rules.tiles), Search::anagram(&text, &rules.tiles), Search::tiles(&text, &rules.tiles).map(Search::From)];
        for search in searches.into_iter().flatten() {
            prop_assert!(search.run(&list, Vocabulary::Whole, &rules, 5).total <= 1);
        }
        if let Ok(typed) = Search::tiles(&text, &rules.tiles) {
            prop_assert_eq!(Search::tiles(&Search::written(&typed, &rules.tiles), &rules.tiles), Ok(typed));
        }
    }

    #[test]
    fn fuzz_positions(text in mutated("15/15/15/15/15/7F7/7A7/5HOrN6/7M7/15/15/15/15/15/14S"), word in mutated("AB[C]d."), tiles in any_tiles()) {
        if let Ok(board) = read_position(&text, &tiles) {
            prop_assert_eq!(board == Board::EMPTY, !text.contains(char::is_alphabetic));
        }
        if let Ok(slots) = read_slots(&word, &tiles) {
            prop_assert_eq!(read_slots(&write_slots(&slots, &tiles), &tiles), Ok(slots));
        }
    }

    #[test]
    fn fuzz_position_files(
        text in prop_oneof![
            mutated("# An opening\ncgp 15/15/15/15/15/15/15/5HOrN6/15/15/15/15/15/15/15 AT/E 14/0 0 bb 35;"),
            mutated("GNAWS10/AAAAAAAABBCCDDD/DEEEEEEEEEEEEFF/GGHHIIIIIIIIIJK/LLLLMMNNNNNOOOO/\
                     OOOOPPQRRRRRRSS/STTTTTTUUUUVVW1/15/15/15/15/15/15/15/7yz6 XY/Z 400/-3 0"),
        ],
    ) {
        let (tiles, chosen) = (TileSet::english(), Overrides::default());
        let list = list_of("list", "at\nzyz\nxyz\nthorn", &tiles).list;
        for read in cgp::read(&text, &tiles, &chosen).unwrap_or_default() {
            let (position, request) = (read.to_judge(), Inquiry::new(Ranking::Value, Vocabulary::Whole, Effort::Quick));
            let analysis = run_to_end(|cancel| position.analyse(&list, &request, cancel, &mut |_| {}));
            prop_assert!(position.rack.holds(&analysis.candidates[0].action.spent()));
        }
    }

    #[test]
    fn fuzz_records(text in mutated(include_str!("../../tests/fixtures/club.gcg"))) {
        let text = reader(&text).into_string().unwrap();
        match gcg::read(&text, &Overrides::default()) {
            Ok(record) => {
                csv_sheet::write(&record.game).unwrap();
                prop_assert_eq!(&saved_and_read(&record.game), &record.game);
                let again = gcg::read(&gcg::write(&record.game), &Overrides::default());
                prop_assert!(again.is_ok_and(|again| again.game.rows().len() == record.game.rows().len()));
            }
            Err(faults) => prop_assert!(!faults.is_empty() && faults.iter().all(|it| it.line <= text.lines().count().max(1))),
        }
    }

    #[test]
    fn fuzz_tile_sets(text in mutated(include_str!("../../tests/fixtures/tiny.toml"))) {
        if let Ok(tiles) = text.parse::<TileSet>() {
            prop_assert!(ALGORITHMS.iter().all(|it| it.score(&tiles, Some(&text)) >= 0));
            for tile in tiles.kinds() {
                prop_assert_eq!(Rack::typed(tiles.face(tile), &tiles), Ok(Rack::from_iter([tile])));
            }
        }
    }

    #[test]
    fn fuzz_algorithms(text in prop_oneof![
        mutated(include_str!("../../tests/fixtures/thirds.toml")),
        mutated(include_str!("../../tests/fixtures/inventive.toml")),
        mutated(include_str!("../../tests/fixtures/whole-word.toml")),
    ]) {
        if let Ok(algorithm) = crate::core::Algorithm::parse(&text, "Mine") {
            let tiles = TileSet::english();
            let line = "now is the time for quiet";
            prop_assert_eq!(crate::core::LineScorer::new(&tiles, algorithm.formula()).score(line), algorithm.score(&tiles, Some(line)));
            for formula in [algorithm.formula(), &crate::core::Formula::SCRABBLE] {
                let written = formula.to_file("Mine", Some(&text));
                prop_assert_eq!(crate::core::Algorithm::parse(&written, "").unwrap().formula(), formula);
            }
        }
    }

    #[test]
    fn fuzz_layouts(text in mutated(&Layout::standard().to_file())) {
        if let Ok(layout) = text.parse::<Layout>() {
            prop_assert!(layout.to_file().parse::<Layout>().unwrap().scores_like(&layout));
            let rules = Rules { layout, ..Rules::default() };
            prop_assert!(rules.score_at("oxyphenbutazone", corner()).unwrap().points() >= 41);
        }
    }

    #[test]
    fn fuzz_saves(
        text in prop_oneof![
            mutated(include_str!("../../tests/fixtures/format-1.json")),
            mutated(include_str!("../../tests/fixtures/format-2/table.json")),
            mutated(include_str!("../../tests/fixtures/format-2/computer.json")),
            mutated(include_str!("../../tests/fixtures/format-2/puzzle.json")),
            mutated(include_str!("../../tests/fixtures/format-3/computer.json")),
            mutated(include_str!("../../tests/fixtures/format-3/evening.json")),
        ],
    ) {
        if let Ok(saved_game::SavedGame { game, .. }) = saved_game::read(&text) {
            prop_assert_eq!(&saved_and_read(&game), &*game);
            prop_assert!(!game.result().winners.is_empty() && !gcg::write(&game).is_empty());
        }
    }

    #[test]
    fn fuzz_word_lists(
        text in prop_oneof![
            mutated("My list\n\n# pets\ncat a pet\n\"dog\",x\nCol·legi\nemu\r\n"),
            mutated("Pets\nNo,Word,Note\n1,cat,\"a pet,\nsmall\"\n,,\n2,dog,\n3,emu,bird\n"),
            mutated("  30 cat\n  20 dog: a pet\n1. emu#\n"),
            mutated("[Header]\nAuthor=Ann\n[Replace]\n1=CH\n[Words]\nO1O=eight\nGATO\n"),
        ],
        tiles in any_tiles(),
    ) {
        let said = match word_list::read(reader(&text), "list".as_ref(), &tiles, word_list::TilesChoice::Assumed) {
            Ok(loaded) => {
                let (words, lines) = (loaded.list.graph.len(), text.split(['\n', '\r']).count());
                prop_assert!(words > 0 && words + loaded.passed_over.count <= lines);
                loaded.summary()
            }
            Err(refusal) => refusal.to_string(),
        };
        prop_assert!(!said.contains(char::is_control), "{said:?}");
    }
}
