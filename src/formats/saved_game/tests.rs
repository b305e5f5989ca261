use proptest::prelude::*;

use super::{SaveError, read};
use crate::core::game::{ChallengeRule, Contest, Game, Level, Move, Origin, Puzzle, Seat};
use crate::core::{Premium, Square, Word};
use crate::formats::gcg;
use crate::testing::{WORDNIK, any_game, saved_and_read, seeded, totals};

const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1.json");

#[test]
fn a_game_saved_in_format_1_opens_whole() {
    let game = read(FORMAT_1).unwrap().game;
    let lines: Vec<_> =
        game.rows().iter().map(|row| format!("{} {}", game.describe(row), row.points())).collect();
    assert_eq!(
        lines.join(", "),
        "CHAT 20, word stood 5, SAt 4, lost turn 0, CHATS 12, challenged off -12, exchange [L·L]? 0, exchange 3 0, \
         pass 0, a miscount 7, went out (L[L·L]) 10, left L -2, left [L·L] -8, overtime -10"
    );
    assert_eq!(totals(&game), [13, 14, -1]);
    assert_eq!((game.rows()[2].computed, game.rows()[0].turn.note.as_str()), (2, "A start."));
    assert_eq!(game.rules().layout.premium(Square::new(0, 0).unwrap()), Some(Premium::DoubleWord));
    assert_eq!(
        (game.scoreline().as_str(), game.heading.title.as_str()),
        ("Ann Marie 13, José 14, Cy -1", "Sunday")
    );
}

#[test]
fn a_newer_format_is_told_from_damage_whatever_it_holds() {
    assert!(matches!(read(r#"{"format": 5, "turns": "unknowable"}"#), Err(SaveError::Newer(5))));
    assert!(matches!(read(&FORMAT_1[..200]), Err(SaveError::Json(_))));
    assert!(matches!(read(&FORMAT_1.replace("\"8J\"", "\"8G\"")), Err(SaveError::Turn(5, _))));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn save_then_load_is_the_identity(game in any_game()) {
        prop_assert_eq!(saved_and_read(&game), game);
    }
}

#[test]
fn a_format_1_game_came_from_a_record_only_if_it_has_nicknames() {
    let mut file: serde_json::Value = serde_json::from_str(FORMAT_1).unwrap();
    file["players"][0]["nick"] = "ann".into();
    assert_eq!(read(&file.to_string()).unwrap().game.origin, Origin::Record);
    for player in file["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().remove("nick");
    }
    let saved = read(&file.to_string()).unwrap();
    assert_eq!((&saved.game.origin, saved.started), (&Origin::Table, None));
}

#[test]
fn a_table_game_saved_in_format_2_opens_whole() {
    let saved = read(include_str!("../../../tests/fixtures/format-2/table.json")).unwrap();
    assert_eq!(totals(&saved.game), [20, 24]);
    assert_eq!(saved.game.time_left(Seat(0), saved.this_turn), Some(25 * 60_000 - 61_000 - 4000));
    assert_eq!(saved.started.unwrap().to_string(), "2026-12-25T18:00:00Z");
}

#[test]
fn a_dealt_game_saved_in_format_2_goes_on_with_its_own_bag() {
    let saved = read(include_str!("../../../tests/fixtures/format-2/computer.json")).unwrap();
    let (mut game, tiles) = (Game::clone(&saved.game), &saved.game.rules().tiles);
    assert_eq!(
        (game.contest(), game.players()[1].occupant.level()),
        (Some(Contest::OPEN), Some(Level::Club))
    );
    game.play(Move::Play(Word::played("chats", tiles).play_at("8G".parse().unwrap()).unwrap()))
        .unwrap();
    assert_eq!(game.rack(Seat(0)).unwrap().to_typed(tiles), "A E I N T ? L");
    assert!(game.is_aided());
}

#[test]
fn a_puzzle_saved_in_format_2_opens_whole() {
    let game = read(include_str!("../../../tests/fixtures/format-2/puzzle.json")).unwrap().game;
    assert_eq!((game.share_of_top(), game.board().len(), game.is_over()), (Some(20), 3, true));
    assert_eq!(game.as_puzzle(), Some(Puzzle { day: jiff::civil::date(2026, 12, 25), streak: 3 }));
}

#[test]
fn games_saved_in_format_3_open_whole() {
    let table = read(include_str!("../../../tests/fixtures/format-3/table.json")).unwrap().game;
    assert_eq!(
        (totals(&table), table.house().challenge),
        (vec![14, -10], ChallengeRule::ChallengerLosesTen)
    );
    assert!(!table.can_challenge(0));
    let dealt = read(include_str!("../../../tests/fixtures/format-3/computer.json")).unwrap();
    assert_eq!(dealt.list, Some(WORDNIK.mark()));
}

#[test]
fn a_handicap_a_joiner_and_a_leaver_saved_in_format_3_open_whole() {
    let game = read(include_str!("../../../tests/fixtures/format-3/evening.json")).unwrap().game;
    assert_eq!(game.scoreline(), "Ann 14, Bo 50, Gran 20");
    assert_eq!((game.playing(), game.to_move()), (&[Seat(0), Seat(2)][..], Seat(0)));
}

#[test]
fn clocks_saved_in_format_4_keep_the_time_of_a_deleted_turn() {
    let saved = read(include_str!("../../../tests/fixtures/format-4/clock.json")).unwrap();
    let left = [0, 1].map(|seat| saved.game.time_left(Seat(seat), saved.this_turn));
    assert_eq!(left, [Some(25 * 60_000 - 4104), Some(25 * 60_000 - 7805)]);
}

#[test]
fn a_game_with_no_board_saved_in_format_4_opens_whole() {
    let text = include_str!("../../../tests/fixtures/format-4/no-board.json");
    let game = read(text).unwrap().game;
    // QUIZ is (20 + 1 + 1 + 10) × 2 beside a ZA of 10, RETAINS is 7 + 50, and Ann is left with 7.
    assert_eq!((totals(&game), game.has_board()), (vec![64 + 10 + 57 - 7, 27 + 16 + 7], false));
    assert!(matches!(read(&text.replace("R E T A I N S", "R E T")), Err(SaveError::Written(_))));
}

#[test]
fn a_game_among_people_saved_in_format_4_opens_whole() {
    let text = include_str!("../../../tests/fixtures/format-4/each-other.json");
    let game = read(text).unwrap().game;
    assert_eq!((game.scoreline().as_str(), game.bag_size()), ("Mum 150, Dad 25, Cy 67", Some(54)));
    assert_eq!(game.rack(game.to_move()).unwrap().to_typed(&game.rules().tiles), "RIUEPOB");
    assert!(
        game.has_hidden_racks() && game.help(Seat(0)).is_refused && game.is_hinted(&game.rows()[2])
    );
    assert!(read(&text.replace("each_other", "par")).is_err());
}

#[test]
fn a_save_with_too_many_plays_is_refused_before_it_is_replayed() {
    let plays = r#"{"player":0,"kind":"play","at":"8H","tiles":"A"},"#.repeat(160_000);
    let (before, turns) = FORMAT_1.split_once("\"turns\": [").unwrap();
    assert!(matches!(
        read(&format!("{before}\"turns\": [{plays}{turns}")),
        Err(SaveError::TooLong)
    ));
}

#[test]
fn the_largest_record_that_opens_can_be_saved() {
    // These are the lines that grow most in a save: every optional key, and escaped controls.
    let turn = ">a:A -A 0 0 \x01\n#\x01\n#note \x01\n";
    let mut record = turn.repeat(100_000);
    let too_long = gcg::read(&(record.clone() + turn), &Default::default()).unwrap_err();
    assert_eq!(too_long[0].to_string(), "line 300001: a record can have at most 100,000 turns");
    record += &"\x01".repeat(gcg::MAX_FILE_BYTES as usize - record.len());
    let game = gcg::read(&record, &Default::default()).unwrap().game;
    assert!(saved_and_read(&game) == game);
}
