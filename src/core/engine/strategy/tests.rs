use super::{Level, PlayerView, play_out};
use crate::core::base::{Cancel, Cancelled};
use crate::core::board::Board;
use crate::core::board::notation::read_position;
use crate::core::engine::analysis::Position;
use crate::core::game::{Contest, Exchange, Game, HouseRules, Move, Players};
use crate::core::lexicon::{GraphBuilder, Vocabulary, WordList};
use crate::core::scoring::Rules;
use crate::core::tiles::TileSet;
use crate::testing::{WORDNIK, ending, rack};

fn list_of(words: &str, tiles: &TileSet) -> WordList {
    let mut builder = GraphBuilder::default();
    words.split(' ').for_each(|word| _ = builder.add(&tiles.spell(word).unwrap()));
    WordList::new("test".into(), builder.build())
}

fn dealt(rules: Rules, seed: u64) -> Game {
    let players = Players::typed("a,b").unwrap();
    Game::dealt(players, rules, HouseRules::default(), Contest::OPEN, seed).unwrap()
}

#[test]
fn the_expert_exchanges_an_awful_rack_and_keeps_its_blank() {
    let position = Position::outside_a_game(
        Rules::default(),
        Board::EMPTY,
        rack("UUUVVW?"),
        Default::default(),
    );
    let view = PlayerView { position, seed: 0 };
    let Move::Exchange(Exchange::Tiles(returned)) =
        Level::Expert.choose(&view, &WORDNIK, Vocabulary::Whole)
    else {
        panic!("no exchange")
    };
    assert!(returned.len() >= 4 && !returned.holds(&rack("?")));
}

#[test]
fn in_the_endgame_the_expert_gives_up_points_to_block_the_only_way_out() {
    // BAT scores more than ATE, but lets the X go out with BATX.
    let rules = Rules::default();
    let board =
        read_position("15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15", &rules.tiles).unwrap();
    let view = PlayerView { position: ending(&rules, &board, "BE", "X"), seed: 0 };
    let list = list_of("bat ate atx batx", &rules.tiles);
    let word = |level: Level| match level.choose(&view, &list, Vocabulary::Whole) {
        Move::Play(play) => rules.score(&board, &play).unwrap().breakdown.main_word(&rules.tiles),
        other => panic!("{other:?}"),
    };
    assert_eq!([Level::Greedy, Level::Expert].map(word), ["BAT", "ATE"]);
}

#[test]
fn the_lower_levels_finish_a_game_in_everyday_words() {
    let mut game = dealt(Rules::default(), 5);
    play_out(&mut game, [Level::Beginner, Level::Casual], &WORDNIK).unwrap();
    let words =
        game.rows().iter().flat_map(|row| &row.play).flat_map(|play| play.breakdown.words());
    let words = Vec::from_iter(words);
    assert!(words.len() > 20);
    let cancel = Cancel::default();
    let offers = WORDNIK.offers(Vocabulary::Everyday, &game.rules().tiles, &cancel).unwrap();
    assert!(words.iter().all(|word| offers(&word.letters().unwrap())));
}

#[test]
fn the_beginner_makes_no_unsuitable_main_or_cross_word_even_if_nothing_else_fits() {
    let rules = Rules::default();
    let board =
        read_position("15/15/15/15/15/15/15/7HUM5/15/15/15/15/15/15/15", &rules.tiles).unwrap();
    // With PA, the only place for the word is across the end of HUM.
    for (tiles, words) in [("P", "hum hump"), ("PA", "hum hump pa")] {
        let view = PlayerView { position: ending(&rules, &board, tiles, "X"), seed: 0 };
        let list = list_of(words, &rules.tiles);
        let choose = |level: Level| level.choose(&view, &list, Vocabulary::Whole);
        assert!(matches!(choose(Level::Casual), Move::Play(_)));
        assert_eq!(choose(Level::Beginner), Move::Pass);
    }
}

#[test]
fn every_level_finishes_a_game_with_long_tiles_and_hardly_any_words() {
    let tiles = TileSet::named("spanish").unwrap();
    let list = list_of("la el al es se de en no os perro calle", &tiles);
    for level in Level::OPPONENTS {
        let mut game = dealt(Rules { tiles: tiles.clone(), ..Rules::default() }, 3);
        assert_eq!(play_out(&mut game, [level, Level::Greedy], &list), Ok(()));
        assert!(game.has_plays());
    }
}

#[test]
fn no_level_gives_a_move_once_it_is_cancelled_even_in_the_endgame() {
    let (game, cancel) = (dealt(Rules::default(), 1), Cancel::default());
    cancel.cancel();
    for level in Level::OPPONENTS.into_iter().chain([Level::Greedy]) {
        let at_the_end = ending(game.rules(), game.board(), "RETAINS", "X");
        for position in [PlayerView::of(&game).position, at_the_end] {
            let view = PlayerView { position, seed: 0 };
            let chosen = level.choose_until(&view, &WORDNIK, Vocabulary::Whole, &cancel);
            assert_eq!(chosen, Err(Cancelled), "{level:?}");
        }
    }
}
