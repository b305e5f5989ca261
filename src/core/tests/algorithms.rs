use crate::core::finder::Finder;
use crate::core::game::{Game, HouseRules, Move, Players};
use crate::core::scoring::{Factor, LetterValue, PositionRule, Positions};
use crate::core::{
    ALGORITHMS, Algorithm, Board, Formula, LineScorer, Rules, Search, Tile, TileSet, Vocabulary,
    Word,
};
use crate::formats::saved_game;
use crate::testing::{list_of, play, rack, totals};

const THIRDS: &str = include_str!("../../../tests/fixtures/thirds.toml");

fn parse(text: &str) -> &'static Algorithm {
    Algorithm::parse(text, "Mine").unwrap()
}

#[test]
fn the_first_rule_that_matches_a_position_counts() {
    // Q 10×5, U 2, I 2×2, E 2×5, T 1×2.
    assert_eq!(parse(THIRDS).score(&TileSet::english(), Some("quiet")), 68);
}

#[test]
fn each_built_in_algorithm_can_be_written_as_a_file() {
    let files = [
        "bingo = true",
        "vowel = 1\nconsonant = 1",
        "vowel = 3\nconsonant = 1",
        "positions = [{ every = 4, times = 2 }, { every = 9, times = 3 }]",
    ];
    let scores = |algorithm| {
        let rules = Rules::default().with_algorithm(algorithm);
        (
            algorithm.score(&rules.tiles, Some("Dave, I am afraid.")),
            rules.score_at("retains", "8B".parse().unwrap()),
        )
    };
    for (file, built_in) in files.into_iter().zip(ALGORITHMS) {
        assert_eq!(scores(parse(file)), scores(built_in), "{file}");
    }
}

#[test]
fn a_file_cannot_pass_for_a_built_in_algorithm() {
    let own = parse("name = 'Scrabble'\nvowel = 9");
    assert_eq!((own.name(), parse(own.source().unwrap())), ("Scrabble (own)", own));
}

#[test]
fn a_mistake_names_its_key() {
    for (text, named) in [
        ("vowel = -1001", "'vowel' must be"),
        ("consonant = 1001", "'consonant' must be"),
        ("consonant = 1.5", "'consonant' must be"),
        ("vowel = tile", "'vowel' must be \"tile\", in quotes"),
        ("\n\nbingo = yes", "line 3, 'bingo = yes'"),
        ("vowels = 2", "'vowels' is not a key"),
        ("name = 7", "'name' must be text"),
        ("bingo = 'yes'", "'bingo' must be"),
        ("positions = 3", "'positions' must be"),
        ("positions = [{ every = 0, times = 2 }]", "needs 'every', a whole number from 1 to 1000"),
        ("positions = [{ every = 2, times = 101 }]", "needs 'times', a whole number from 0 to 100"),
        ("positions = [{ every = 2, by = 2 }]", "'by' is not a key"),
        ("# nothing", "none of an algorithm's keys"),
    ] {
        let error = Algorithm::parse(text, "Mine").unwrap_err().to_string();
        assert!(error.contains(named), "{text}: {error}");
    }
}

#[test]
fn the_largest_values_on_a_board_of_triple_words_stay_in_range() {
    let algorithm = parse("consonant = 1000\npositions = [{ every = 1, times = 100 }]");
    let rules =
        Rules::new(TileSet::english(), "WWWWWWWWWWWWWWW\n".repeat(15).parse().unwrap(), algorithm);
    let points = rules.score_at(&"z".repeat(15), "1A".parse().unwrap()).unwrap().points();
    assert_eq!(points, 15 * 100_000 * 3_i64.pow(15));
    assert!(points < crate::core::MAX_SCORE);
}

#[test]
fn a_saved_game_carries_its_algorithm() {
    let rules = Rules::default().with_algorithm(parse("vowel = 7"));
    let mut game = Game::new(Players::solo(), rules, HouseRules::default());
    game.play(Move::Play(play("8H at", &TileSet::english()))).unwrap();
    let saved = String::from_utf8(saved_game::write(&game.clone().into()).unwrap()).unwrap();
    assert_eq!(*saved_game::read(&saved).unwrap().game, game);
    assert_eq!(
        totals(&saved_game::read(&saved.replace("vowel = 7", "vowel = 9")).unwrap().game),
        [20]
    );
}

fn seven_a_vowel() -> Formula {
    Formula { vowel: LetterValue::Fixed(7), ..Formula::SCRABBLE }
}

#[test]
fn every_scorer_follows_a_formula_that_belongs_to_no_algorithm() {
    let every_other =
        vec![PositionRule { place: Positions::every(2), times: Factor::Times(3) }].into();
    // CAT is 3 + 7 + 1, and then 3×3 + 7 + 1×3. The centre doubles it.
    for (formula, own) in
        [(seven_a_vowel(), 11), (Formula { positions: every_other, ..seven_a_vowel() }, 19)]
    {
        let rules = Rules::default().with_formula(formula);
        let (tiles, list) = (&rules.tiles, list_of("own", "cat", &rules.tiles).list);
        let found = Search::pattern("*", tiles).unwrap().run(&list, Vocabulary::Whole, &rules, 1);
        let best = Finder::new(&rules, &list.graph, &Board::EMPTY, &rack("CAT")).best(1);
        assert_eq!(Word::free("cat", tiles).score(tiles, rules.formula()), own);
        assert_eq!(LineScorer::new(tiles, rules.formula()).score("cat"), own);
        assert_eq!(found.words[0].score, own);
        assert_eq!(rules.score_at("cat", "8H".parse().unwrap()).unwrap().points(), 2 * own);
        assert_eq!(best[0].points(), 2 * own);
    }
}

#[test]
fn choosing_an_algorithm_ends_the_preview_of_a_formula() {
    for algorithm in ALGORITHMS {
        let chosen = Rules::default().with_formula(seven_a_vowel()).with_algorithm(algorithm);
        assert_eq!(chosen, Rules::new(chosen.tiles.clone(), chosen.layout.clone(), algorithm));
    }
}

#[test]
fn a_formula_follows_a_change_of_tiles() {
    let english = Rules::default().with_formula(seven_a_vowel());
    let french = Rules { tiles: TileSet::named("french").unwrap(), ..english.clone() };
    let values = |rules: &Rules| {
        let tile = |face| rules.tiles.letter_with_face(face).map_or(Tile::BLANK, Tile::Letter);
        ["K", "E", "?"].map(|face| rules.tile_value(tile(face)))
    };
    assert_eq!([values(&english), values(&french)], [[5, 7, 0], [10, 7, 0]]);
}
