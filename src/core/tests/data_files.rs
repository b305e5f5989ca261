use crate::core::{Algorithm, Layout, Premium, Rules, Square, Tile, TileSet};

#[test]
fn each_set_has_the_published_number_of_tiles_points_and_vowels() {
    for (name, count, points, vowels) in [
        ("english", 100, 187, 42),
        ("french", 102, 197, 45),
        ("german", 102, 202, 38),
        ("spanish", 100, 192, 44),
        ("catalan", 100, 189, 42),
        ("dutch", 102, 230, 37),
        ("polish", 100, 190, 39),
        ("norwegian", 100, 202, 34),
        ("swedish", 100, 194, 35),
        ("slovene", 100, 180, 40),
        ("turkish", 100, 201, 40),
        ("greek", 104, 206, 51),
        ("wwf", 104, 220, 42),
        ("bulgarian", 102, 227, 42),
        ("croatian", 103, 182, 43),
        ("czech", 100, 205, 39),
        ("danish", 100, 247, 36),
        ("estonian", 102, 209, 46),
        ("finnish", 101, 218, 45),
        ("hungarian", 100, 235, 38),
        ("icelandic", 100, 227, 40),
        ("irish", 100, 187, 43),
        ("italian", 120, 293, 57),
        ("latvian", 104, 250, 43),
        ("lithuanian", 104, 188, 44),
        ("malay", 100, 184, 41),
        ("portuguese", 120, 204, 52),
        ("romanian", 100, 211, 41),
        ("russian", 104, 224, 42),
        ("slovak", 100, 267, 42),
        ("ukrainian", 104, 234, 43),
        ("welsh", 105, 194, 46),
    ] {
        let set = TileSet::named(name).unwrap();
        let sum = |of: &dyn Fn(Tile) -> i64| {
            set.kinds().map(|tile| of(tile) * set.count(tile).unwrap() as i64).sum::<i64>()
        };
        let is_vowel = |tile: Tile| tile.letter().is_some_and(|letter| set.is_vowel(letter)).into();
        assert_eq!(
            (
                sum(&|_| 1),
                sum(&|tile| Algorithm::scrabble().formula().value(&set, tile)),
                sum(&is_vowel)
            ),
            (count, points, vowels),
            "{name}"
        );
    }
}

#[test]
fn apostrophes_and_two_letter_tiles_score_as_their_sets_say() {
    for (code, word, points) in [
        ("uk", "м'яч", 2 + 10 + 4 + 5),
        ("uk", "М’ЯЧ", 2 + 10 + 4 + 5),
        ("uk", "мʼяч", 2 + 10 + 4 + 5),
        ("hu", "asszony", 1 + 1 + 3 + 1 + 5),
        ("hr", "džep", 10 + 1 + 2),
        ("hr", "ǆep", 10 + 1 + 2),
        ("cy", "llŵyth", 5 + 1 + 1 + 4),
        ("ro", "țară", 4),
        ("ru", "ёж", 3 + 5),
        ("is", "þýða", 7 + 5 + 2 + 1),
    ] {
        let tiles = TileSet::named(code).unwrap();
        assert_eq!(Algorithm::scrabble().score(&tiles, Some(word)), points, "{word}");
    }
}

#[test]
fn each_board_has_its_premiums_and_is_symmetric() {
    for (name, counts, bingo) in
        [("standard", [24, 12, 17, 8], 50), ("WWF", [24, 16, 12, 8], 35), ("plain", [0; 4], 50)]
    {
        let layout = Layout::named(name).unwrap();
        let count = |premium| {
            Square::all().filter(|&square| layout.premium(square) == Some(premium)).count()
        };
        assert_eq!((Premium::ALL.map(count), layout.bingo_bonus()), (counts, bingo), "{name}");
        assert!(Square::all().all(|square| {
            square.mirrors().all(|image| layout.premium(image) == layout.premium(square))
        }));
        assert_eq!(layout.to_file().parse(), Ok(layout));
    }
}

#[test]
fn a_mistake_in_a_tile_set_names_its_line_and_cause() {
    for (text, expected) in [
        ("[points]\n1 = 'AB'\n2 = 'Ca'", "line 3: A is listed twice"),
        ("[points]\r\n\r\n-1 = 'A'", "line 3: '-1' is not a whole number from 0 to 1000"),
        ("\u{feff}[points]\n1001 = 'A'", "line 2: '1001' is not a whole number"),
        ("name = 'x'\ncolour = 'red'\n[points]\n1 = 'A'", "line 2: unknown field `colour`"),
        ("vowels = 'E'\n[points]\n1 = 'A'", "line 1: E is not one of the tiles"),
        ("[points]\n1 = 'A'\n2 = 'B'\n[counts]\n9 = 'A'", "line 3: B has no line under [counts]"),
        ("[points]\n1 = 'A'\nblanks = 2", "line 3: 'blanks' belongs at the top"),
        ("[points]\n1 = 'A[CH'", "line 2: '[' cannot be a tile"),
    ] {
        let error = text.parse::<TileSet>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_told_what_it_must_be() {
    let above = |line: &str| format!("# mine\n{line}\n[points]\n1 = 'A'");
    let below = |lines: &str| format!("[points]\n1 = 'A'\n{lines}");
    let number = "line 2: 'blanks' must be a whole number from 0 to 1000, without quotes";
    for (text, expected) in [
        (above("blanks = \"1\""), number),
        (above("blanks = 1.5"), number),
        (above("blanks = two"), number),
        (above("blanks = 99999999999999999999"), number),
        (above("name = 7"), "line 2: 'name' must be text in quotes"),
        (above("name = Tiny"), "line 2: 'name' must be text in quotes"),
        (above("vowels = ['A']"), "line 2: 'vowels' must be text in quotes"),
        (above("words = true"), "line 2: 'words' must be text in quotes"),
        (above("aliases = 'x'"), "line 2: 'aliases' must be a list of names in quotes"),
        (above("lexicons = [\n'x',\n1]"), "line 4: 'lexicons' must be a list of names"),
        (above("counts = 3"), "line 2: 'counts' must be the heading [counts]"),
        (below("B = 3"), "line 3: a line under [points] must have its letters in quotes"),
        (below("[counts]\n1 = ['A']"), "line 4: a line under [counts] must have its letters"),
        ("[[points]]\n1 = 'A'".to_owned(), "line 1: 'points' must be the heading [points]"),
    ] {
        let error = text.parse::<TileSet>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text}\n{error}");
    }
}

#[test]
fn a_mistake_in_a_board_names_its_line_and_cause() {
    let rows = |count| "...............\n".repeat(count);
    for (text, expected) in [
        (format!("{}\n..............\n", rows(2)), "line 4: this row has 14 squares"),
        (rows(14), "line 14: this makes 14 rows"),
        (rows(16), "line 16: this makes 16 rows"),
        (format!("bingo = -5\n{}", rows(15)), "line 1: the bingo bonus '-5'"),
        (format!("# mine\nsize = 15\n{}", rows(15)), "line 2: unknown key 'size'"),
        (". QW".to_owned(), "line 1: 'QW' is not a square"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_most_valuable_tiles_on_a_board_of_triple_words_do_not_overflow() {
    let rules = Rules::new(
        "[points]\n1000 = 'Z'".parse().unwrap(),
        "WWWWWWWWWWWWWWW\n".repeat(15).parse().unwrap(),
        Algorithm::scrabble(),
    );
    assert_eq!(
        rules.score_at(&"z".repeat(15), "1A".parse().unwrap()).unwrap().points(),
        15_000 * 14_348_907
    );
}

#[test]
fn the_examples_in_the_manual_load() {
    let example = |language| {
        include_str!("../../../docs/file-formats.md")
            .split(language)
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
    };
    let tiles: TileSet = example("```toml").parse().unwrap();
    assert_eq!(Algorithm::scrabble().score(&tiles, Some("chiŀlı")), 8 + 2 + 8 + 1);
    let layout: Layout = example("```text").parse().unwrap();
    assert_eq!(
        (layout.title().as_str(), layout.bingo_bonus(), layout.premium(Square::CENTRE)),
        ("Cross", 40, Some(Premium::DoubleWord))
    );
}

#[test]
fn a_tile_set_brings_any_built_in_board_that_it_names_and_no_other() {
    let naming = |name: &str| format!("board = '{name}'\n[points]\n1 = 'A'").parse::<TileSet>();
    for layout in Layout::built_in() {
        assert_eq!(naming(&layout.name.to_uppercase()).unwrap().board(), *layout);
    }
    let refusal = naming("round").unwrap_err().to_string();
    assert_eq!(refusal, "line 1: there is no built-in board called 'round'");
}
