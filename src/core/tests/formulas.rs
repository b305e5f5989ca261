//! What a rule can say, and that each part of the game follows it.

use proptest::prelude::*;

use crate::core::analysis::Ranking;
use crate::core::game::{Act, Contest, EndingRule, Game, HouseRules, Level, Move, Players, Seat};
use crate::core::notation::read_position;
use crate::core::review::{Judgement, Review};
use crate::core::strategy::{PlayerView, play_out};
use crate::core::{
    Algorithm, Board, Layout, Overrides, Points, Rack, Rules, TileSet, Vocabulary, Word,
};
use crate::formats::best_lines::{Wanted, best_lines};
use crate::formats::{csv_sheet, gcg};
use crate::testing::{any_formula, list_of, play, rack, reader, saved_and_read, seeded, totals};

pub(super) fn rules(file: &str) -> Rules {
    Rules::default().with_algorithm(Algorithm::from_toml(file).unwrap())
}

pub(super) fn score(file: &str, tiles: &str, text: &str) -> Points {
    Algorithm::from_toml(file).unwrap().score(&TileSet::named(tiles).unwrap(), Some(text))
}

pub(super) fn game(names: &str, rules: &Rules, plays: &[&str]) -> Game {
    let mut game = Game::new(Players::typed(names).unwrap(), rules.clone(), HouseRules::default());
    for typed in plays {
        game.play(Move::Play(play(typed, &rules.tiles))).unwrap();
    }
    game
}

#[test]
fn a_letter_rule_wins_over_vowel_and_consonant_and_a_blank_stays_nothing() {
    let file = "vowel = -1\nconsonant = 2\n[letters]\nq = 20\nU = 0";
    assert_eq!(score(file, "en", "Quit?"), 20 - 1 + 2);
}

#[test]
fn a_rule_names_a_tile_in_any_case_and_no_other_tile() {
    for (letter, tiles, text, expected) in [
        ("cH", "es", "ch", 50),
        ("CH", "en", "ch", 3 + 4),
        ("C", "es", "ch", 5),
        ("n\u{303}", "es", "Ñ", 50),
        ("ñ", "en", "ñn", 1 + 1),
        ("i", "tr", "İ", 50),
        ("i", "tr", "I", 2),
        ("I", "tr", "ı", 50),
        ("ı", "en", "i", 1),
        ("İ", "en", "i", 1),
        ("ς", "el", "Σ", 50),
        ("l·l", "ca", "L·L", 50),
    ] {
        let file = format!("[letters]\n'{letter}' = 50");
        assert_eq!(score(&file, tiles, text), expected, "{letter} in {tiles}");
    }
}

#[test]
fn at_counts_tiles_from_either_end() {
    let file =
        "positions = [{ at = 0, times = 3 }, { at = -1, times = 5 }, { at = -2, times = 0 }]";
    assert_eq!(score(file, "en", "  “cart!” "), 3 * 3 + 1 + 5);
    assert_eq!(score(file, "en", "?cat?"), 3 + 1);
    assert_eq!(score(file, "en", "q"), 30);
    // CH is one tile, worth 5, so I is the second and C the one before the last.
    assert_eq!(score(file, "es", "chico"), 5 * 3 + 1 + 5);
}

#[test]
fn the_greatest_length_that_fits_wins() {
    let file = "lengths = [{ from = 5, plus = 20 }, { from = 3, plus = -2 }]";
    let scores =
        ["", "at", "a-t", "a t", "tone", "stone", "stones"].map(|text| score(file, "en", text));
    assert_eq!(scores, [0, 2, 2, 2 - 2, 4 - 2, 5 + 20, 6 + 20]);
}

#[test]
fn each_word_of_a_play_has_its_own_length_bonus_after_its_multipliers() {
    let rules = rules("vowel = -1\nlengths = [{ from = 2, plus = -3 }, { from = 4, plus = 20 }]");
    let game = game("a", &rules, &["8F cat", "I7 as"]);
    let sums = |row: usize| {
        let words = game.rows()[row].play.as_ref().unwrap().breakdown.words();
        Vec::from_iter(words.iter().map(|word| (word.arithmetic(" + "), word.points())))
    };
    assert_eq!(sums(0), [("(3 − 1 + 1) × 2 − 3".to_owned(), 3)]);
    // I7 is a double letter.
    assert_eq!(
        sums(1),
        [("(−1×2 + 1) − 3".to_owned(), -4), ("(3 − 1 + 1 + 1) + 20".to_owned(), 24)]
    );
}

#[test]
fn the_lowest_values_on_a_board_of_triple_words_stay_in_range() {
    let file = "positions = [{ every = 1, times = 100 }]\nlengths = [{ from = 1, plus = -1000 }]\n\
                letters = { Z = -1000 }";
    let rules = Rules { layout: "WWWWWWWWWWWWWWW\n".repeat(15).parse().unwrap(), ..rules(file) };
    let points = rules.score_at(&"z".repeat(15), "1A".parse().unwrap()).unwrap().points();
    assert_eq!(points, -15 * 100_000 * 3_i64.pow(15) - 1000);
    assert!(points > -crate::core::MAX_SCORE);
}

const ALL_COST: &str = "vowel = -1\nconsonant = -2";

#[test]
fn the_best_line_may_be_negative() {
    let rules = rules(ALL_COST);
    let best =
        best_lines(reader("tree\n\nat\nbat\n"), &rules.tiles, rules.formula(), Wanted::whole(2))
            .unwrap();
    assert_eq!(
        Vec::from_iter(best.iter().map(|line| (line.score(), line.number))),
        [(-3, 3), (-5, 4)]
    );
}

pub(super) fn view(rules: &Rules, board: &Board, held: &str, seed: u64) -> PlayerView {
    PlayerView { position: crate::testing::ending(rules, board, held, "X"), seed }
}

#[test]
fn an_amateur_aims_below_a_negative_top() {
    // AT is −100 and AX −140. A beginner aims 25 to 55 percent under the top.
    let rules = rules("letters = { A = 0, T = -100, X = -140 }");
    let rules = Rules { layout: Layout::named("plain").unwrap(), ..rules };
    let list = list_of("own", "at\nax", &rules.tiles).list;
    for (level, expected) in [(Level::Beginner, -140), (Level::Greedy, -100)] {
        for seed in 0..10 {
            let chosen =
                level.choose(&view(&rules, &Board::EMPTY, "ATX", seed), &list, Vocabulary::Whole);
            let Move::Play(play) = chosen else { panic!("{chosen:?}") };
            assert_eq!(rules.score(&Board::EMPTY, &play).unwrap().points(), expected);
        }
    }
}

#[test]
fn in_the_endgame_the_expert_passes_rather_than_lose_more_by_playing() {
    // BAT makes −46 and gains the X twice. Passing costs the B's 3 against the X's 8.
    let rules = rules("vowel = -50");
    let board =
        read_position("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15", &rules.tiles).unwrap();
    let list = list_of("own", "at\nbat", &rules.tiles).list;
    assert_eq!(
        Level::Expert.choose(&view(&rules, &board, "B", 0), &list, Vocabulary::Whole),
        Move::Pass
    );
}

#[test]
fn a_review_measures_a_miss_below_zero_and_leaves_that_turn_out_of_the_share() {
    let rules = rules("letters = { A = 0, T = 10, X = 20, B = -3, H = -50 }");
    let overrides = Overrides { algorithm: Some(rules.algorithm()), ..Overrides::default() };
    // AT doubles to 20 where AX would make 40. Then AH is −50 where AB would be −3.
    let record = "#player1 a A\n#player2 b B\n>a: ATXVVWW 8H AT +20 20\n>b: - +0 0\n\
                  >a: BHVVWWY H8 .H -50 -30\n";
    let game = gcg::read(record, &overrides).unwrap().game;
    let list = list_of("own", "at\nax\nab\nah", &rules.tiles).list;
    let review = Review::of(&game, &list, Vocabulary::Whole, &Default::default()).unwrap();
    assert_eq!(review.turns[2].judgement(Ranking::Score), Judgement::Missed(47));
    assert_eq!(review.summaries(&game, Ranking::Score)[0].1.share, Some(50));
}

#[test]
fn leftovers_that_cost_points_count_the_other_way_in_the_ending_and_its_exports() {
    let rules = rules(ALL_COST);
    let played = game("a,b", &rules, &["8H at"]);
    let ended = played.ended(&[Rack::default(), rack("BE")], EndingRule::Home).unwrap();
    assert_eq!(totals(&ended), [-6 - 3, 3]);
    assert!(
        String::from_utf8(csv_sheet::write(&ended).unwrap()).unwrap().contains("1,a,8H,AT,-6,-6,")
    );

    let overrides = Overrides { algorithm: Some(rules.algorithm()), ..Overrides::default() };
    let record = gcg::read(&gcg::write(&ended), &overrides).unwrap();
    assert_eq!(record.mismatches, []);
    assert_eq!(record.game.rows()[1].turn.act, Act::WentOut(rack("BE")));
    assert_eq!(record.game.result().winners, [Seat(1)]);
}

const FEW_WORDS: &str = "at\nta\nan\nna\nin\nit\nti\non\nno\nto\nor\nre\ner\nes\nso\nis\nas\nen\nza\n\
                         qi\nate\neat\ntea\none\ntoe\nrat\nsit\nnote\nrain\nrise\nstone\n";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_word_has_one_score_as_text_as_tiles_and_on_a_plain_board(
        formula in any_formula(),
        text in "([aeqstzñ?]|ch|rr){1,12}",
    ) {
        let (tiles, plain) = (TileSet::named("es").unwrap(), Layout::named("plain").unwrap());
        let rules = Rules::new(tiles.clone(), plain, Algorithm::scrabble()).with_formula(formula.clone());
        let (word, own) = (Word::free(&text, &tiles), formula.score(&tiles, &text));
        let laid = Vec::from_iter(word.pieces().iter().filter_map(|piece| piece.tile()));
        let values: Points = word.values(&tiles, &formula).iter().sum();
        prop_assert_eq!(word.score(&tiles, &formula), own);
        let by_rules: Points = word.word_score(&tiles, &formula).rules.iter().map(|it| it.points).sum();
        prop_assert_eq!(values + formula.length_bonus(laid.len()) + by_rules, own);
        prop_assert_eq!(formula.score_tiles(&tiles, &laid), own);
        prop_assert_eq!(rules.score_at(&text, "1A".parse().unwrap()).unwrap().words()[0].points(), own);
    }

    #[test]
    fn any_text_has_the_score_of_its_pieces(formula in any_formula(), text in "[a-z ?!ßé\u{301}日]{0,20}") {
        let tiles = TileSet::english();
        prop_assert_eq!(Word::free(&text, &tiles).score(&tiles, &formula), formula.score(&tiles, &text));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_level_finishes_a_game_that_can_be_saved_exported_and_reviewed(
        formula in any_formula(),
        level in prop::sample::select(&Level::OPPONENTS[..]),
        contest in prop::sample::select(&[Contest::OPEN, Contest::Par][..]),
        seed: u64,
    ) {
        let rules = rules(&formula.to_file("Random", None));
        let list = list_of("own", FEW_WORDS, &rules.tiles).list;
        let overrides = Overrides { algorithm: Some(rules.algorithm()), ..Overrides::default() };
        let mut game = Game::dealt(Players::against_par("a"), rules, HouseRules::default(), contest, seed).unwrap();
        prop_assert_eq!(play_out(&mut game, [level, Level::Greedy], &list), Ok(()));
        prop_assert_eq!(totals(&saved_and_read(&game)), totals(&game));

        let record = gcg::read(&gcg::write(&game), &overrides).unwrap();
        prop_assert_eq!((record.totals, record.mismatches), (totals(&game), vec![]));

        let summaries = Review::of(&game, &list, Vocabulary::Whole, &Default::default()).unwrap().summaries(&game, Ranking::Score);
        let shares = summaries.iter().filter_map(|(_, summary)| summary.share);
        prop_assert!(shares.chain(game.share_of_top()).all(|share| (0..=100).contains(&share)));
    }
}
