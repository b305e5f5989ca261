//! Players who come and go, handicaps, and the standings that they make.

use jiff::Timestamp;

use super::games::two_players;
use crate::core::game::{
    ChallengeResult, EndingRule, Finish, Game, Move, Seat, SeatError, TurnError, standings,
};
use crate::formats::{csv_sheet, gcg, html};
use crate::testing::{Driver, challenged, game_of, rack, saved_and_read, totals};

const JOIN: &str = "/player joins\n";
const LEAVE: &str = "/player leaves\n";

fn up(game: &Game) -> &str {
    game.name(game.to_move())
}

fn scored(mut game: Game, points: &[i64]) -> Game {
    points.iter().for_each(|&points| game.play(Move::Points(points)).unwrap());
    game
}

fn ended(game: &Game) -> Game {
    game.ended(&vec![rack(""); game.playing().len()], EndingRule::Home).unwrap()
}

#[test]
fn a_joiner_plays_last_in_the_round_and_undo_takes_their_seat_away() {
    let mut driver = two_players(&format!("10\n20\n{JOIN}Gran\n"));
    assert_eq!(up(driver.game()), "Gran");
    assert_eq!(totals(driver.keys("5\n1\n").game()), [11, 20, 5]);
    let mut driver = two_players(&format!("10\n{JOIN}Gran\n"));
    assert_eq!(driver.keys("<^z>").game().scoreline(), "Ann 10, Bo 0");
}

#[test]
fn a_joiner_may_sit_between_two_players() {
    let driver = two_players(&format!("{JOIN}Gran<Down><Right>\n1\n2\n3\n"));
    assert_eq!(driver.game().scoreline(), "Ann 1, Bo 3, Gran 2");
    assert_eq!(driver.game().rematch().scoreline(), "Gran 0, Bo 0, Ann 0");
}

#[test]
fn turns_pass_over_a_leaver_who_comes_back_to_their_place() {
    let mut driver = Driver::after(&format!("<^n>Ann,Bo,Cy\n1\n2\n3\n{LEAVE}<Down>\n10\n30\n"));
    assert!(driver.screen(80, 24).contains("Bo (left)"));
    assert_eq!(totals(driver.keys(&format!("{JOIN}\n100\n200\n")).game()), [111, 202, 33]);
}

#[test]
fn a_joining_is_removed_only_while_the_joiner_has_no_other_line() {
    let game = game_of("Ann,Bo", &["-"]);
    let joined = game.joined_by("Gran", None).unwrap();
    assert_eq!(saved_and_read(&joined).taken_back().unwrap(), game);
    assert_eq!(joined.without(1).unwrap(), game);
    assert_eq!(scored(joined, &[1, 2]).without(1).unwrap_err().cause, TurnError::NotPlaying);
}

#[test]
fn four_play_at_once_six_ever_sit_and_one_stays() {
    let mut game = game_of("A,B,C,D", &[]);
    assert_eq!(game.joined_by("E", None), Err(TurnError::TableFull.into()));
    for (seat, name) in [(0, "E"), (1, "F")] {
        game = game.left_by(Seat(seat)).unwrap().joined_by(name, None).unwrap();
    }
    game = game.left_by(Seat(2)).unwrap();
    assert_eq!(game.joined_by("G", None), Err(SeatError::SheetFull));
    assert_eq!(game.joined_by("d", None), Err(TurnError::AlreadyPlaying.into()));
    assert_eq!(game_of("A", &[]).left_by(Seat(0)), Err(TurnError::LastPlayer.into()));
}

#[test]
fn racks_come_from_the_bag_and_go_back_to_it() {
    let game = game_of("Ann,Bo", &["8F horn"]).joined_by("Gran", None).unwrap();
    assert_eq!(game.bag_size(), Some(100 - 4 - 21));
    assert_eq!(game.left_by(Seat(0)).unwrap().bag_size(), Some(100 - 4 - 14));
}

#[test]
fn a_lost_turn_and_an_inserted_pass_follow_those_who_are_there() {
    let game = scored(game_of("Ann,Bo,Cy", &[]).left_by(Seat(1)).unwrap(), &[10]);
    assert_eq!(up(&challenged(&game, ChallengeResult::TurnLostBy(Seat(2)))), "Ann");
    assert!(game.challenged(1, ChallengeResult::TurnLostBy(Seat(1))).is_err());
    assert_eq!(totals(&game.with_pass_before(1).unwrap()), [0, 0, 10]);
}

#[test]
fn a_leaver_gives_no_leftovers_and_cannot_win() {
    let driver = Driver::after(&format!("<^n>Ann,Bo,Cy\n90\n20\n30\n{LEAVE}\n<F8>\nq\n"));
    assert_eq!(totals(driver.game()), [90, 30, 20]);
    assert_eq!(driver.game().result().winners, [Seat(1)]);
}

#[test]
fn a_handicap_begins_no_game_takes_no_number_and_is_kept_by_a_rematch() {
    let mut driver = Driver::after("<^n>Ann,Bo<Down><Down>\n<Up><Up><Up><Up>bo 50\n");
    assert_eq!((totals(driver.game()), driver.game().has_begun()), (vec![0, 50], false));
    assert_eq!(totals(driver.keys("/handicap\n1001\n").game()), [0, 50]);
    let game = driver.keys("<Esc>/handicap\n40\n10\n").game();
    assert_eq!((totals(game), game.turn_number(1), game.turns_played()), (vec![10, 40], 1, 1));
    assert_eq!(game.rematch().scoreline(), "Bo 40, Ann 0");
}

#[test]
fn a_record_a_page_and_a_spreadsheet_tell_the_whole_evening() {
    let mut game = game_of("Ann,Bo", &[]).with_typed_handicaps("Bo 50").unwrap();
    game = scored(game, &[10]).joined_by("Gran", Some(Seat(0))).unwrap();
    game = scored(game, &[7]).left_by(Seat(1)).unwrap();
    let record = gcg::read(&gcg::write(&game), &Default::default()).unwrap();
    assert_eq!((totals(&record.game), record.game.playing()), (vec![10, 50, 7], game.playing()));
    assert!(record.warnings.is_empty() && record.mismatches.is_empty());
    assert!(html::page(&game, None, &Default::default()).contains("Bo (left)"));
    assert!(String::from_utf8(csv_sheet::write(&game).unwrap()).unwrap().ends_with(
        ",Bo,,handicap,50,50,\r\n1,Ann,,points,10,10,\r\n,Gran,,joined after Ann,0,0,\r\n\
         2,Gran,,points,7,7,\r\n,Bo,,left the game,0,50,\r\n"
    ));
}

#[test]
fn standings_leave_out_handicaps_and_keep_the_last_five_by_date() {
    let start = game_of("Ann,Bo", &[]).with_typed_handicaps("Bo 50").unwrap();
    let days = [(6, 60), (1, 99), (4, 10), (2, 10), (5, 99), (3, 99)];
    let games = days.map(|(day, ann)| (day, ended(&scored(start.clone(), &[ann, 10]))));
    let all = standings(games.iter().map(|(day, game)| (Timestamp::constant(*day, 0), game)));
    let bo = &all[1];
    assert_eq!((bo.wins, bo.average(), bo.best_game), (2, Some(10.0), Some(10)));
    use Finish::{Drew, Lost, Won};
    assert_eq!(Vec::from_iter(bo.recent()), [Won, Lost, Won, Lost, Drew]);
}

#[test]
fn games_against_the_computer_have_their_own_table_once_there_is_one() {
    let mut driver = two_players("10\n<F8>\n\n\n<Esc>");
    assert!(!driver.keys("/standings\n").screen(80, 24).contains("Vs computer"));
    let screen = driver.keys("<Esc><^n><Right>\n-\n<F8>y<Esc>/standings\n").screen(80, 24);
    assert!(screen.contains("At a table") && screen.contains("Vs computer"), "{screen}");
}
