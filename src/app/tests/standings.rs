//! Which games share a line of the standings.

use jiff::Timestamp;

use super::games::two_players;
use crate::core::game::{Act, EndingRule, Game, Move, Seat, Standing, Turn, standings};
use crate::core::{Algorithm, Layout, Rules, Square, TileSet};
use crate::testing::{game_of, rack};

fn finished(rules: Rules, points: &[i64]) -> Game {
    let mut game = game_of("Ann,Bo", &[]).with_rules(rules).unwrap();
    points.iter().for_each(|&points| game.play(Move::Points(points)).unwrap());
    game.ended(&[rack(""), rack("")], EndingRule::Home).unwrap()
}

fn of_ann(games: &[Game]) -> Vec<Standing> {
    let mut all = standings(games.iter().map(|game| (Timestamp::UNIX_EPOCH, game)));
    all.retain(|standing| standing.name == "Ann");
    all
}

#[test]
fn an_unusual_algorithm_or_board_shares_no_average_or_record_with_the_standard_game() {
    let simple = Rules::default().with_algorithm(Algorithm::named("simple").unwrap());
    let mut edited = Layout::standard();
    edited.set_premium(Square::CENTRE, None);
    let games = [
        finished(simple, &[40]),
        finished(Rules::default(), &[300]),
        finished(Rules { layout: edited, ..Rules::default() }, &[900]),
        finished(Rules { tiles: TileSet::named("fr").unwrap(), ..Rules::default() }, &[200]),
    ];
    let lines =
        of_ann(&games).into_iter().map(|it| (it.variant.to_string(), it.average(), it.best_game));
    assert_eq!(
        Vec::from_iter(lines),
        [
            (String::new(), Some(250.0), Some(300)),
            ("Simple Score".to_owned(), Some(40.0), Some(40)),
            ("Standard board (edited)".to_owned(), Some(900.0), Some(900)),
        ]
    );
}

#[test]
fn a_copy_with_a_note_counts_once_but_two_short_games_may_be_alike() {
    let long = finished(Rules::default(), &[10, 20, 30, 40, 50, 60]);
    let mut copy = long.clone();
    copy.annotate(0, None, "A good start.".to_owned());
    let short = finished(Rules::default(), &[300, 250]);
    assert_eq!(of_ann(&[long, copy, short.clone(), short])[0].games, 3);
}

#[test]
fn a_resigned_game_is_a_loss_but_is_in_no_average() {
    let mut resigned = game_of("Ann,Bo", &["8F horn"]);
    resigned.restore(Turn::new(Seat(0), Act::Resigned)).unwrap();
    let ann = &of_ann(&[resigned, finished(Rules::default(), &[300])])[0];
    assert_eq!((ann.games, ann.wins, ann.average()), (2, 1, Some(300.0)));
}

#[test]
fn only_an_unusual_games_table_has_a_caption() {
    let mut driver = two_players("10\n<F8>\n\n\n<Esc>");
    let simple = Rules::default().with_algorithm(Algorithm::named("simple").unwrap());
    driver.run(crate::app::Destination::NewGame(finished(simple, &[40]).into()));
    let screen = driver.keys("/standings\n").screen(80, 24);
    let lines = Vec::from_iter(screen.lines());
    let headings = (1..lines.len()).filter(|&nth| lines[nth].contains("At a table"));
    let above = Vec::from_iter(headings.map(|nth| lines[nth - 1]));
    assert!(above[0].contains("Standings") && above[1].contains("Simple Score"), "{screen}");
}
