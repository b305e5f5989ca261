//! What a tile set's file says of its language, and what older copies of the files leave unsaid.

use crate::core::analysis::Chances;
use crate::core::game::{
    Act, EndingRule, Exchange, Game, HouseRules, Move, Origin, Players, Seat, Stall, Turn,
};
use crate::core::{Infraction, Rules, TileSet};
use crate::formats::saved_game;

const SPANISH_SAVE: &str =
    include_str!("../../../tests/fixtures/state-3/games/1798599668217-10593-1.json");
const WWF_SAVE: &str =
    include_str!("../../../tests/fixtures/state-3/games/1798599673609-10729-1.json");

fn tiles_of(save: &str) -> TileSet {
    saved_game::read(save).unwrap().game.rules().tiles.clone()
}

fn own_tiles(keys: &str) -> TileSet {
    format!("{keys}\n[points]\n1 = 'A'\n[counts]\n15 = 'A'").parse().unwrap()
}

fn game_with(tiles: TileSet, ending: EndingRule) -> Game {
    let house = HouseRules { ending, ..HouseRules::default() };
    Game::new(Players::typed("a,b").unwrap(), Rules { tiles, ..Rules::default() }, house)
}

#[test]
fn three_passes_end_a_game_where_the_set_or_its_namesake_says_so() {
    for (tiles, stall) in [
        (tiles_of(WWF_SAVE), Some(Stall::ThreePasses)),
        (own_tiles("three_passes_end = true"), Some(Stall::ThreePasses)),
        (own_tiles("name = 'WWF'\nthree_passes_end = false"), None),
        (tiles_of(SPANISH_SAVE), None),
    ] {
        let mut game = game_with(tiles, EndingRule::Home);
        (0..3).for_each(|_| game.play(Move::Pass).unwrap());
        assert_eq!(game.stall(), stall, "{:?}", game.rules().tiles);
    }
}

#[test]
fn a_record_may_exchange_late_where_the_set_or_its_namesake_says_so() {
    // Two racks leave 3 of the 17 tiles in the bag.
    let refused = vec![(0, vec![Infraction::BagTooLow { bag: 3, needed: 7 }])];
    for (keys, impossible) in
        [("late_exchanges = true", vec![]), ("name = 'Spanish'", vec![]), ("", refused)]
    {
        let mut game = game_with(own_tiles(keys), EndingRule::Tournament);
        game.origin = Origin::Record;
        game.restore(Turn::new(Seat(0), Act::Exchange(Exchange::Count(1)))).unwrap();
        assert_eq!(game.impossible_turns(), impossible, "{keys}");
    }
}

/// Practice finds its games by equal sets, and the settings know a built-in set in the same way.
#[test]
fn the_set_of_an_old_save_is_the_built_in_set_that_has_since_gained_keys() {
    for (save, name) in [(SPANISH_SAVE, "Spanish"), (WWF_SAVE, "WWF")] {
        let (old, new) = (tiles_of(save), TileSet::named(name).unwrap());
        assert_ne!(old.source(), new.source());
        assert_eq!(old, new);
    }
    assert!(tiles_of(WWF_SAVE).is_english());
}

#[test]
fn winning_chances_outlast_a_new_wording_of_the_english_file_but_not_a_new_meaning() {
    let has_chances = |text: String| {
        Chances::were_learned_for(&Rules { tiles: text.parse().unwrap(), ..Rules::default() })
    };
    let english = TileSet::english().source().to_owned();
    assert!(has_chances(format!("# Reworded.\nlanguage = 'en'\n{english}")));
    assert!(has_chances(english.replace("\"CSW\", ", "")));
    assert!(!has_chances(english.replace("blanks = 2", "blanks = 3")));
    assert!(!has_chances(english.replace("10 = \"QZ\"", "11 = \"QZ\"")));
}

#[test]
fn a_set_can_be_english_without_the_built_in_list() {
    let facts = |keys| {
        let tiles = own_tiles(keys);
        (tiles.is_english(), tiles.uses_wordnik())
    };
    assert_eq!(facts("language = 'en'"), (true, false));
    assert_eq!(facts("words = 'wordnik'"), (true, true));
    assert_eq!(facts("language = 'de'"), (false, false));
}
