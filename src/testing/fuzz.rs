//! Each parser, on mutations of a good input. Whatever it accepts must then be usable.

use std::ops::Range;

use proptest::prelude::*;
use proptest::strategy::Union;
use serde_json::{Value, json};

use super::{list_of, reader, saved_and_read, seeded};
use crate::app::screens::{marks, sum};
use crate::core::analysis::{Effort, Inquiry, Ranking};
use crate::core::game::{Game, Move, Players, standings};
use crate::core::notation::{read_position, read_slots, write_slots};
use crate::core::{
    ALGORITHMS, Board, Coordinate, Layout, LexiconName, Overrides, Rack, Rules, Search, TileSet,
    Vocabulary, Word, run_to_end,
};
use crate::formats::{cgp, csv_sheet, gcg, position, saved_game, word_list};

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
pub(crate) fn mutated(sample: &str) -> impl Strategy<Value = String> + use<> {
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

/// The JSON with a few of its values removed or replaced. Unlike most changes to its text, this
/// leaves JSON, and so reaches the code behind the parser.
pub(crate) fn mutated_json(sample: &str) -> impl Strategy<Value = String> + use<> {
    fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
        for (key, inner) in value.as_object().into_iter().flatten() {
            pointers(inner, format!("{at}/{}", key.replace('/', "~1")), found);
        }
        for (nth, inner) in value.as_array().into_iter().flatten().enumerate() {
            pointers(inner, format!("{at}/{nth}"), found);
        }
        found.extend((!at.is_empty() && !at.starts_with("/board/")).then_some(at));
    }
    let (sample, mut places): (Value, _) = (serde_json::from_str(sample).unwrap(), Vec::new());
    pointers(&sample, String::new(), &mut places);
    let awkward = json!([null, true, false, 0, 1, 2, 7, -1, u32::MAX, i64::MAX, "", "?", [], {}]);
    any::<u64>().prop_map(move |seed| {
        let (mut random, mut changed) = (fastrand::Rng::with_seed(seed), sample.clone());
        for _ in 0..random.usize(1..=2) {
            let [place, source] = [(); 2].map(|()| random.choice(&places).unwrap());
            let Some(value) = changed.pointer_mut(place) else { continue };
            match (random.u8(..3), value) {
                (0, Value::Array(items)) if !items.is_empty() => {
                    items.remove(random.usize(..items.len()));
                }
                (0, Value::Object(keys)) => keys.retain(|_, _| random.u8(..4) > 0),
                (1, value) => value.clone_from(sample.pointer(source).unwrap()),
                (_, value) => value.clone_from(random.choice(awkward.as_array().unwrap()).unwrap()),
            }
        }
        changed.to_string()
    })
}

fn any_save() -> impl Strategy<Value = String> {
    let saves = [
        include_str!("../../tests/fixtures/format-1.json"),
        include_str!("../../tests/fixtures/format-2/table.json"),
        include_str!("../../tests/fixtures/format-2/computer.json"),
        include_str!("../../tests/fixtures/format-2/puzzle.json"),
        include_str!("../../tests/fixtures/format-3/computer.json"),
        include_str!("../../tests/fixtures/format-3/evening.json"),
        include_str!("../../tests/fixtures/format-4/clock.json"),
        include_str!("../../tests/fixtures/format-4/each-other.json"),
        include_str!("../../tests/fixtures/format-4/no-board.json"),
    ];
    Union::new(saves.map(|save| prop_oneof![1 => mutated(save), 3 => mutated_json(save)]))
}

/// A sum as it is typed, and what it comes to.
fn any_sum() -> impl Strategy<Value = (String, i64)> {
    let number = (0..30_i64).prop_map(|number| (number.to_string(), number));
    number.prop_recursive(2, 4, 2, |part| {
        (part.clone(), part, 0..4).prop_map(|((left, a), (right, b), sign)| match sign {
            0 => (format!("{left}+{right}"), a + b),
            1 => (format!("{left} - ({right})"), a - b),
            2 => (format!("({left})*({right})"), a * b),
            _ => (format!("({left}) x ({right})"), a * b),
        })
    })
}

fn any_tiles() -> impl Strategy<Value = TileSet> {
    prop::sample::select(TileSet::built_in())
}

/// Its record has notes of ours that the reader turns back into that ending.
fn with_a_home_ending() -> Game {
    let game = super::game_of("Ann,Bo", &["8F horn", "H6 farm"]);
    game.ended(&[super::rack("QV"), Rack::default()], Default::default()).unwrap()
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
    fn fuzz_sums((text, points) in any_sum(), damaged in mutated("(19+8)*3 - 4x2")) {
        prop_assert_eq!(sum::points(&text).ok(), (points >= 0).then_some(points));
        if let Ok(points) = sum::points(&damaged) {
            prop_assert!((0..=sum::MAX_TYPED_POINTS).contains(&points));
            prop_assert_eq!(sum::points(&format!("{}+0", damaged.trim())).ok(), Some(points));
        }
    }

    #[test]
    fn fuzz_turns_with_no_board(text in prop_oneof![mutated("e1rrol3 l0a [s]2o"), mutated("re2tains43! r|r")], tiles in any_tiles()) {
        let read = |text: &str| marks::read(text, None, |word| Word::played(word, &tiles).with_small_letters_as_blanks()).ok();
        if let Some(written) = read(&text) {
            prop_assert_eq!(read(&marks::write(&written, &tiles)), Some(written.clone()));
            let rules = Rules { tiles: tiles.clone(), ..Rules::default() };
            let mut game = Game::new(Players::solo(), rules, Default::default()).without_a_board();
            game.play(Move::Written(written)).unwrap();
            prop_assert_eq!(saved_and_read(&game), game);
        }
    }

    #[test]
    fn fuzz_lexicon_names(text in prop_oneof![mutated("NWL2020"), mutated("Deutsch 19-84")]) {
        if let Some(name) = LexiconName::new(&text) {
            // The settings keep a list under its name as that is displayed.
            prop_assert_eq!(LexiconName::new(&name.to_string()), Some(name));
        }
        prop_assert!(TileSet::for_lexicon(&text).is_none_or(|tiles| tiles.is_built_in()));
    }

    #[test]
    fn fuzz_position_options(text in mutated("AT/E 14/0 5 lex NWL20; -bb 35 bdn wwf; ld english; var classic; etl 1; mcnz 3; lm challenge;")) {
        let text = format!("15/15/15/15/15/15/15/5HOrN6/15/15/15/15/15/15/15 {text}");
        if let Ok(read) = position::read(&text, None, &Overrides::default()) {
            prop_assert!((0..=1000).contains(&read.rules.layout.bingo_bonus()));
            prop_assert!(read.to_judge().duel.iter().all(|duel| (1..=6).contains(&duel.countdown.left)));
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
    fn fuzz_records(text in prop_oneof![
        mutated(include_str!("../../tests/fixtures/club.gcg")),
        mutated(&gcg::write(&with_a_home_ending())),
    ]) {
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
    fn fuzz_tile_sets(text in mutated(&format!("language = 'en'\nlate_exchanges = true\nthree_passes_end = false\n{}", include_str!("../../tests/fixtures/tiny.toml")))) {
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
    fn fuzz_saves(text in any_save()) {
        if let Ok(saved_game::SavedGame { game, .. }) = saved_game::read(&text) {
            prop_assert_eq!(&saved_and_read(&game), &*game);
            prop_assert!(!game.result().winners.is_empty() && !gcg::write(&game).is_empty());
            prop_assert!(standings([(Default::default(), &*game)]).len() <= game.players().len());
            let mut passed = Game::clone(&game);
            let passed = passed.play_anyway(Move::Pass).ok().map(|()| passed);
            let undone = game.last_own_row().and_then(|row| game.dealt_again_up_to(row));
            for next in [passed, undone, game.taken_back(), Some(game.rematch())].into_iter().flatten() {
                prop_assert_eq!(saved_and_read(&next), next);
            }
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
