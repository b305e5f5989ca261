use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{CrossChecks, Finder, Found, best_spot};
use crate::core::base::{Cancel, Cancelled, Points, run_to_end};
use crate::core::board::{
    Board, Coordinate, Direction, Infraction, Layout, Play, Premium, Slot, Square,
};
use crate::core::lexicon::{GraphBuilder, WordList};
use crate::core::scoring::{ALGORITHMS, Algorithm, Formula, Rules};
use crate::core::tiles::{PARTS, Part, Parts, Rack, Tile, TileSet, Word};
use crate::testing::{WORDNIK, any_formula, game_of, rack, seeded};

type Tiles = Vec<(Square, Tile)>;

fn every_play(rules: &Rules, list: &WordList, board: &Board, rack: &Rack) -> Vec<Found> {
    let mut plays = Vec::new();
    Finder::new(rules, &list.graph, board, rack).each_play(|found| plays.push(found));
    plays.sort();
    plays
}

/// The plays that are within `margin` of the best score plus allowance, as a trial's search finds
/// them and as they are among `all` the plays.
fn contenders(
    finder: Finder,
    rack: &Rack,
    all: &[Found],
    allowances: &[Points],
    margin: Points,
) -> [Vec<Found>; 2] {
    let (parts, mut offered, mut floor) = (Parts::new(rack), Vec::new(), Points::MIN);
    let allowance = |kept: Part| allowances[kept.index()];
    let value =
        |play: &Found| play.points() + allowance(parts.without(parts.whole(), play.tiles()));
    run_to_end(|cancel| {
        finder.each_contender(&parts, allowance, cancel, |play| {
            offered.push(play);
            floor = floor.max(value(&play) - margin);
            floor
        })
    });
    offered.sort();
    let least = all.iter().map(value).max().map_or(Points::MIN, |best| best - margin);
    [&offered, all].map(|plays| plays.iter().copied().filter(|it| value(it) >= least).collect())
}

fn any_allowances() -> impl Strategy<Value = Vec<Points>> {
    prop::collection::vec(-30..30_i64, PARTS)
}

/// Bounds are used only where a tile's value depends on nothing else in its word.
fn with_fixed_values(formula: Formula) -> Formula {
    Formula { positions: Vec::new().into(), repeats: 1, rules: Vec::new(), ..formula }
}

/// Every legal play by the rule book: each word, each choice of blanks, each place.
fn by_brute_force(
    rules: &Rules,
    list: &WordList,
    words: &[String],
    board: &Board,
    rack: &Rack,
) -> BTreeSet<(Tiles, i64)> {
    let mut plays = BTreeSet::new();
    let only_across = board.is_empty() && rules.layout.is_diagonally_symmetric();
    for letters in words.iter().filter_map(|word| rules.tiles.spell(word)) {
        for blanks in (0..1_u32 << letters.len())
            .filter(|blanks| blanks.count_ones() as usize <= rack.count(Tile::BLANK))
        {
            let slots: Vec<_> = letters
                .iter()
                .enumerate()
                .map(|(nth, &letter)| Slot::Tile(Tile::new(letter, blanks >> nth & 1 == 1)))
                .collect();
            let mut play = Play { at: Coordinate::new(Square::CENTRE, Direction::Across), slots };
            for at in
                Coordinate::all().filter(|at| at.direction == Direction::Across || !only_across)
            {
                play.at = at;
                let is_legal = |laying: &_| {
                    Infraction::of_placement(board, laying).is_none() && rack.holds(&laying.rack())
                };
                let scored = play
                    .fit(board, &rules.tiles)
                    .ok()
                    .filter(is_legal)
                    .and_then(|_| rules.score(board, &play).ok());
                let all_words = scored.filter(|it| {
                    it.breakdown.words().iter().all(|word| list.judge(word) == Some(true))
                });
                plays.extend(all_words.map(|it| (it.laying.tiles().to_vec(), it.points())));
            }
        }
    }
    plays
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_finder_and_the_ordinary_scorer_agree_on_every_play(
        words in prop::collection::vec("(a|e|z|ch){2,3}|(a|e|z|ch){4,8}", 12),
        racks in prop::collection::vec("([aez] |ch ){3,5}([aez?] ){2}", 4),
        premiums in prop::collection::vec((4..11_usize, 4..11_usize, prop::sample::select(&Premium::ALL[..])), 0..20),
        formula in prop_oneof![1 => (0..ALGORITHMS.len()).prop_map(|nth| ALGORITHMS[nth].formula().clone()), 3 => any_formula()],
    ) {
        let mut rules = Rules::new(TileSet::named("spanish").unwrap(), Layout::standard(), Algorithm::scrabble()).with_formula(formula);
        premiums.into_iter().for_each(|(row, column, premium)| rules.layout.set_premium(Square::new(row, column).unwrap(), Some(premium)));
        let mut builder = GraphBuilder::default();
        words.iter().for_each(|word| _ = builder.add(&rules.tiles.spell(word).unwrap()));
        let list = WordList::new(String::new(), builder.build());

        let mut board = Board::EMPTY;
        for rack in racks.iter().map(|typed| Rack::typed(typed, &rules.tiles).unwrap()) {
            let found = every_play(&rules, &list, &board, &rack);
            let laying = |found: &Found| found.play().fit(&board, &rules.tiles).unwrap();
            let mut described: Vec<_> = found.iter().map(|it| (laying(it).tiles().to_vec(), it.points())).collect();
            described.sort();
            prop_assert_eq!(described, Vec::from_iter(by_brute_force(&rules, &list, &words, &board, &rack)));
            prop_assert_eq!(&Finder::new(&rules, &list.graph, &board, &rack).best(5)[..], &found[..found.len().min(5)]);
            if let Some(best) = found.first().map(laying) {
                board.lay(&best);
            }
        }
    }

}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn with_the_real_list_bounds_never_hide_a_top_play(
        racks in prop::collection::vec("[aeio]{2}[a-z]{2}[rstln]{2}[e?]", 4),
        formula in prop_oneof![1 => Just(Formula::SCRABBLE), 2 => any_formula().prop_map(with_fixed_values)],
        allowances in any_allowances(),
    ) {
        let (rules, mut board) = (Rules::default().with_formula(formula), Board::EMPTY);
        for rack in racks.iter().map(|typed| rack(typed)) {
            let found = every_play(&rules, &WORDNIK, &board, &rack);
            prop_assert_eq!(&Finder::new(&rules, &WORDNIK.graph, &board, &rack).best(15)[..], &found[..found.len().min(15)]);
            let [sifted, listed] = contenders(Finder::new(&rules, &WORDNIK.graph, &board, &rack), &rack, &found, &allowances, 5);
            prop_assert_eq!(sifted, listed);
            for found in &found {
                prop_assert_eq!(rules.score(&board, &found.play()).unwrap().points(), found.points());
            }
            board.lay(&found[0].play().fit(&board, &rules.tiles).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_trial_misses_no_contender_with_any_tiles_formula_or_earlier_board(
        tiles in prop::sample::select(TileSet::built_in()),
        letters in prop::collection::vec(any::<prop::sample::Index>(), 5),
        words in prop::collection::vec(prop_oneof![prop::collection::vec(0..5_usize, 2..5), prop::collection::vec(0..5_usize, 5..11)], 60),
        racks in prop::collection::vec(prop_oneof![3 => prop::collection::vec(0..6_usize, 7), 1 => prop::collection::vec(0..6_usize, 1..7)], 6),
        premiums in prop::collection::vec((0..15_usize, 0..15_usize, prop::sample::select(&Premium::ALL[..])), 0..80),
        formula in prop_oneof![1 => Just(Formula::SCRABBLE), 4 => any_formula().prop_map(with_fixed_values), 1 => any_formula()],
        allowances in any_allowances(),
        margin in prop_oneof![Just(0), 0..40_i64, Just(1 << 40)],
    ) {
        let alphabet = Vec::from_iter(tiles.letters());
        let letters = Vec::from_iter(letters.iter().map(|index| *index.get(&alphabet)));
        let mut rules = Rules::new(tiles, Layout::standard(), Algorithm::scrabble()).with_formula(formula);
        premiums.into_iter().for_each(|(row, column, premium)| rules.layout.set_premium(Square::new(row, column).unwrap(), Some(premium)));
        let mut builder = GraphBuilder::default();
        words.iter().for_each(|word| _ = builder.add(&Vec::from_iter(word.iter().map(|&nth| letters[nth]))));
        let list = WordList::new(String::new(), builder.build());

        let (mut board, mut earlier) = (Board::EMPTY, Vec::new());
        for rack in racks {
            let rack = Rack::from_iter(rack.iter().map(|&nth| letters.get(nth).map_or(Tile::BLANK, |&it| Tile::Letter(it))));
            let found = every_play(&rules, &list, &board, &rack);
            earlier.push(CrossChecks::of(&rules, &list.graph, &board));
            let finder = Finder::new(&rules, &list.graph, &board, &rack).following(&earlier[earlier.len() / 2]);
            let [sifted, listed] = contenders(finder, &rack, &found, &allowances, margin);
            prop_assert_eq!(sifted, listed);
            if let Some(best) = found.first() {
                board.lay(&best.play().fit(&board, &rules.tiles).unwrap());
            }
        }
    }
}

#[test]
fn the_built_in_list_is_the_playable_part_of_wordnik() {
    let has = |word| WORDNIK.graph.contains(&TileSet::english().spell(word).unwrap());
    assert_eq!(WORDNIK.graph.len(), 194_152);
    assert_eq!(["qi", "horn", "ok", "zen", "hor"].map(has), [true, true, false, false, false]);
}

#[test]
fn the_best_spot_is_anywhere_in_free_scoring_and_legal_in_a_game() {
    let rules = Rules::default();
    let points = |word, board: Option<&Board>| {
        let word = Word::played(word, &rules.tiles);
        let at = best_spot(&rules, board, Some(&WORDNIK), &word)?;
        Some(
            rules
                .score(board.unwrap_or(&Board::EMPTY), &word.play_at(at).unwrap())
                .unwrap()
                .points(),
        )
    };
    // Q on the double letter and T on the triple word; then the same Q, with the centre.
    assert_eq!(points("quant", None), Some(72));
    assert_eq!(points("quant", Some(&Board::EMPTY)), Some(48));
    assert_eq!(points("zzzzzzzzz", Some(game_of("a", &["8F horn"]).board())), None);
}

#[test]
fn a_search_stops_within_a_few_plays_of_being_cancelled() {
    let (game, blanks) = (game_of("a", &["8F horn"]), rack("???????"));
    for algorithm in ALGORITHMS {
        let rules = Rules::default().with_algorithm(algorithm);
        let finder = Finder::new(&rules, &WORDNIK.graph, game.board(), &blanks);
        let (cancel, mut plays) = (Cancel::default(), 0);
        let ended = finder.each_play_until(&cancel, |_| {
            plays += 1;
            cancel.cancel();
        });
        // On its way back the walk can still end a word with each letter, at each tile laid.
        assert!(ended == Err(Cancelled) && plays <= 7 * 26, "{plays}");
        assert_eq!(finder.best_until(1, &cancel), Err(Cancelled));
    }
}
