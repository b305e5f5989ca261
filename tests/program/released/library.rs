//! A program that uses every public item of `scrabble_tui::core`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use scrabble_tui::core::{
    ALGORITHMS, Algorithm, AlgorithmError, Breakdown, Coordinate, CoordinateError, Direction,
    Layout, LayoutError, Misfit, Points, Premium, Rules, Square, TileScore, TileSet, TileSetError,
    WordScore, transform,
};

type PointKey<'a> = [(Points, &'a str)];

// A changed signature stops these from compiling, even where a call would still be inferred.
const _: fn(Points) -> i64 = |points| points;
const _: fn(&PointKey) -> BTreeMap<String, Points> = transform;
const _: fn() -> &'static [Algorithm] = || ALGORITHMS;
const _: fn() -> &'static Algorithm = Algorithm::scrabble;
const _: fn(&str) -> Option<&'static Algorithm> = Algorithm::named;
const _: fn(&str) -> Result<&'static Algorithm, AlgorithmError> = Algorithm::from_toml;
const _: fn(&Algorithm) -> &'static str = Algorithm::name;
const _: fn(&Algorithm) -> &'static str = Algorithm::flag_name;
const _: fn(&Algorithm) -> &'static str = Algorithm::description;
const _: fn(&Algorithm, &TileSet, Option<&str>) -> Points = Algorithm::score;
const _: fn() -> TileSet = TileSet::english;
const _: fn(&str) -> Option<TileSet> = TileSet::named;
const _: fn(&TileSet) -> &str = TileSet::name;
const _: fn(&str) -> Result<TileSet, TileSetError> = <TileSet as FromStr>::from_str;
const _: fn() -> Layout = Layout::standard;
const _: fn(&str) -> Option<Layout> = Layout::named;
const _: fn(&Layout, Square) -> Option<Premium> = Layout::premium;
const _: fn(&mut Layout, Square, Option<Premium>) = Layout::set_premium;
const _: fn(&Layout) -> Points = Layout::bingo_bonus;
const _: fn(&str) -> Result<Layout, LayoutError> = <Layout as FromStr>::from_str;
const _: fn(usize, usize) -> Option<Square> = Square::new;
const _: fn(Square) -> usize = Square::row;
const _: fn(Square) -> usize = Square::column;
const _: fn(Square, Direction) -> Coordinate = Coordinate::new;
const _: fn(Coordinate) -> Square = Coordinate::start;
const _: fn(Coordinate) -> Direction = Coordinate::direction;
const _: fn(&str) -> Result<Coordinate, CoordinateError> = <Coordinate as FromStr>::from_str;
const _: fn(TileSet, Layout, &'static Algorithm) -> Rules = Rules::new;
const _: fn() -> Rules = <Rules as Default>::default;
const _: fn(&Rules, &str, Coordinate) -> Result<Breakdown, Misfit> = Rules::score_at;
const _: fn(&Breakdown) -> Points = Breakdown::points;
const _: fn(&Breakdown) -> &[WordScore] = Breakdown::words;
const _: fn(&Breakdown) -> Points = Breakdown::bingo_bonus;
const _: fn(&WordScore) -> Points = WordScore::points;
const _: fn(&WordScore) -> Points = WordScore::multiplier;
const _: fn(&WordScore) -> Points = WordScore::length_bonus;
const _: fn(&WordScore) -> &[TileScore] = WordScore::tiles;
const _: fn(&TileScore) -> Points = TileScore::value;
const _: fn(&TileScore) -> Option<Premium> = TileScore::premium;
const _: fn(&TileScore) -> Points = TileScore::points;

/// Compiles only if each type has these traits, and those that every public type has.
macro_rules! implement {
    ([$($type:ty),+]: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: $($bounds)+,
                T: Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!([Algorithm]: Sized);
implement!([Breakdown, Layout, Rules, TileSet, WordScore]: Clone);
implement!([TileScore]: Copy);
implement!([Premium]: Copy + Hash);
implement!([Direction]: Copy + Hash + Ord);
implement!([Coordinate, Square]: Copy + Hash + Ord + Display);
implement!([AlgorithmError, CoordinateError, LayoutError, Misfit, TileSetError]: Clone + Error);

const DOWN_FROM_CENTRE: Coordinate = Coordinate::new(Square::CENTRE, Direction::Down);

fn at(text: &str) -> Coordinate {
    text.parse().unwrap()
}

fn square(text: &str) -> Square {
    at(text).start()
}

#[test]
fn the_algorithms_keep_their_numbers_names_and_scores() {
    // Positional doubles J, S and P, at 0, 4 and 8, and triples T, at 9.
    let released = [
        ("Scrabble", "scrabble", 24),
        ("Simple Score", "simple", 10),
        ("Bonus Vowels", "vowels", 16),
        ("Positional", "positional", 24 + 12 + 2),
    ];
    for (number, (name, flag_name, score)) in released.into_iter().enumerate() {
        let algorithm = &ALGORITHMS[number];
        assert_eq!((algorithm.name(), algorithm.flag_name()), (name, flag_name));
        for known_as in [name, &flag_name.to_uppercase(), &number.to_string()] {
            assert_eq!(Algorithm::named(known_as), Some(algorithm));
        }
        assert_eq!(algorithm.score(&TileSet::english(), Some("JavaScript")), score);
        assert_eq!(algorithm.score(&TileSet::english(), None), 0);
    }
    assert_eq!(Algorithm::scrabble(), &ALGORITHMS[0]);
    assert_ne!(Algorithm::scrabble(), &ALGORITHMS[1]);
    assert_eq!(Algorithm::scrabble().description(), "The traditional scoring algorithm.");
    assert_eq!(Algorithm::named("no such algorithm"), None);
}

#[test]
fn an_algorithm_is_read_from_its_file_and_its_length_bonus_is_not_multiplied() {
    let own = Algorithm::from_toml(include_str!("../../fixtures/inventive.toml")).unwrap();
    assert_eq!((own.name(), own.description()), ("Inventive", "Long words pay."));
    let letters = 20 * 3 - 1 - 1 + 1 + 1 - 1 + 1 + 3 * 2;
    assert_eq!(own.score(&TileSet::english(), Some("quantity")), letters + 20);
    let rules = Rules::new(TileSet::english(), Layout::standard(), own);
    let play = rules.score_at("quantity", at("8E")).unwrap();
    // The Y lies on a double letter.
    let word = &play.words()[0];
    assert_eq!((word.length_bonus(), word.points()), (20, (letters + 3 * 2) * 2 + 20));
    assert_eq!(rules.score_at("quant", at("8E")).unwrap().words()[0].length_bonus(), 0);

    let error = Algorithm::from_toml("vowel = 2\nconsonant = 'lots'").unwrap_err();
    assert!(error.to_string().starts_with("line 2"), "{error}");
}

#[test]
fn the_tile_sets_keep_their_names_codes_and_values() {
    for (name, code, word, score) in [
        ("English", "en", "quiz", 10 + 1 + 1 + 10),
        ("Catalan", "ca", "l·l", 10),
        ("Dutch", "nl", "ja", 4 + 1),
        ("French", "fr", "kiwi", 10 + 1 + 10 + 1),
        ("German", "de", "öl", 8 + 2),
        ("Greek", "el", "ζωή", 10 + 3 + 1),
        ("Norwegian", "no", "øl", 5 + 1),
        ("Polish", "pl", "żółć", 5 + 5 + 3 + 6),
        ("Slovene", "sl", "čas", 5 + 1 + 1),
        ("Spanish", "es", "perro", 3 + 1 + 8 + 1),
        ("Swedish", "sv", "ål", 4 + 1),
        ("Turkish", "tr", "dağ", 3 + 1 + 8),
        ("WWF", "wwf", "quiz", 10 + 2 + 1 + 10),
    ] {
        let tiles = TileSet::named(code).unwrap();
        assert_eq!((tiles.name(), Algorithm::scrabble().score(&tiles, Some(word))), (name, score));
        assert_eq!(TileSet::named(&name.to_uppercase()), Some(tiles));
    }
    assert_eq!(TileSet::named("en"), Some(TileSet::english()));
    assert_eq!(TileSet::named("no such tiles"), None);
}

#[test]
fn a_tile_set_is_parsed_from_its_file() {
    let tiles: TileSet = "name = 'Own'\n[points]\n7 = 'A [CH]'".parse().unwrap();
    assert_eq!((tiles.name(), Algorithm::scrabble().score(&tiles, Some("cha"))), ("Own", 14));
    let error = "[points]\n1 = 'AA'".parse::<TileSet>().unwrap_err();
    assert!(error.to_string().starts_with("line 2: "), "{error}");
}

#[test]
fn a_key_of_points_is_turned_into_points_by_letter() {
    let expected = [("a", 1), ("e", 1), ("ll", 8), ("ñ", 8)];
    assert_eq!(
        transform(&[(1, "AE"), (8, "[LL] Ñ")]),
        expected.map(|(face, points)| (face.to_owned(), points)).into()
    );
}

#[test]
fn a_square_counts_from_the_top_left() {
    let corner = Square::new(14, 0).unwrap();
    assert_eq!((corner.row(), corner.column(), corner.to_string()), (14, 0, "A15".to_owned()));
    assert_eq!(Square::new(7, 7), Some(Square::CENTRE));
    assert_eq!([Square::new(15, 0), Square::new(0, 15)], [None, None]);
    assert!(square("O1") < square("A2") && square("A2") < square("B2"));
}

#[test]
fn a_coordinate_is_across_when_its_row_comes_first() {
    assert_eq!(at("h8"), DOWN_FROM_CENTRE);
    assert_eq!(at("8d").start(), Square::new(7, 3).unwrap());
    for text in ["8D", "D8"] {
        // This match stops compiling if `Direction` gains a variant or becomes non-exhaustive.
        let written = match at(text).direction() {
            Direction::Across => "8D",
            Direction::Down => "D8",
        };
        assert_eq!([written, &at(text).to_string()], [text, text]);
    }
    assert!(Direction::Across < Direction::Down && at("15O") < at("A1") && at("1A") < at("1B"));
    assert_eq!("88".parse::<Coordinate>(), Err(CoordinateError::Malformed("88".to_owned())));
    assert_eq!("16A".parse::<Coordinate>(), Err(CoordinateError::OffBoard("16A".to_owned())));
}

#[test]
fn a_layout_is_named_edited_or_parsed() {
    let mut layout = Layout::standard();
    assert_eq!(
        ["D1", "F2", "H8", "A1"].map(|name| layout.premium(square(name)).unwrap()),
        [Premium::DoubleLetter, Premium::TripleLetter, Premium::DoubleWord, Premium::TripleWord]
    );
    assert_eq!(Layout::named("STANDARD").as_ref(), Some(&layout));
    layout.set_premium(Square::CENTRE, None);
    layout.set_premium(square("B1"), Some(Premium::TripleWord));
    assert_eq!(
        ["H8", "B1"].map(|name| layout.premium(square(name))),
        [None, Some(Premium::TripleWord)]
    );
    assert_eq!(
        ["standard", "wwf", "plain", "round"].map(|name| Some(Layout::named(name)?.bingo_bonus())),
        [Some(50), Some(35), Some(50), None]
    );

    let own: Layout = format!("bingo = 40\n{}", "L..............\n".repeat(15)).parse().unwrap();
    assert_eq!((own.bingo_bonus(), own.premium(square("A9"))), (40, Some(Premium::TripleLetter)));
    let error = "bingo = 40\n...".parse::<Layout>().unwrap_err();
    assert!(error.to_string().starts_with("line 2: "), "{error}");
}

#[test]
fn a_play_breaks_down_into_words_and_tiles() {
    let rules = Rules::new(TileSet::english(), Layout::standard(), Algorithm::scrabble());
    assert_eq!(rules, Rules::default());
    let play = rules.score_at("quiz?es", at("8D")).unwrap();
    let [word] = play.words() else { panic!("an empty board has no cross words") };
    assert_eq!((word.multiplier(), word.points()), (2, (20 + 1 + 1 + 10 + 1 + 1) * 2));
    assert_eq!((play.bingo_bonus(), play.points()), (50, 68 + 50));
    let tiles: Vec<_> =
        word.tiles().iter().map(|tile| (tile.value(), tile.premium(), tile.points())).collect();
    assert_eq!(tiles.len(), 7);
    assert_eq!(
        [tiles[0], tiles[1], tiles[4]],
        [(10, Some(Premium::DoubleLetter), 20), (1, None, 1), (0, Some(Premium::DoubleWord), 0)]
    );
}

#[test]
fn a_word_that_does_not_fit_says_why() {
    let misfit = |word, start| Rules::default().score_at(word, at(start)).unwrap_err();
    assert_eq!(misfit("a1", "8H"), Misfit::NoTile("1".to_owned()));
    assert_eq!(misfit("quiz", "8M"), Misfit::OffBoard(square("O8")));
    assert_eq!(misfit("", "8H"), Misfit::NoNewTile(Square::CENTRE));
    // An empty board cannot give these two, but a program can name them and show them.
    for error in
        [Misfit::Occupied(Square::CENTRE, "R".to_owned()), Misfit::NothingThere(Square::CENTRE)]
    {
        assert!(error.to_string().contains("H8"), "{error}");
    }
}
