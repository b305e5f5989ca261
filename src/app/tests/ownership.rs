//! What goes wrong when two parts of the model each keep their own idea of one fact.

use std::collections::HashSet;

use super::games::two_players;
use crate::app::Destination;
use crate::app::dialogs::Dialog;
use crate::app::features::GameId;
use crate::core::{Overrides, Premium, Square};
use crate::formats::gcg;
use crate::testing::{Driver, game_of, totals};

fn record() -> Destination {
    let text = ">a: HNOR 8F HORN +14 14\n>b: AFM H6 FA.M +9 9";
    Destination::Record(gcg::read(text, &Overrides::default()).unwrap().into(), "x.gcg".into())
}

#[test]
fn undoing_a_cleared_correction_goes_back_to_correcting() {
    let driver = two_players("8F horn\n-3\nh6 farm\n<Left><Left>\n<^u><^z><Backspace>4\n");
    let game = driver.game();
    assert_eq!(
        Vec::from_iter(game.rows().iter().map(|row| game.describe(row))),
        ["HORN", "exchange 4", "FARM"]
    );
}

#[test]
fn a_pass_is_the_same_whether_it_is_typed_or_taken_from_the_menu() {
    let [typed, chosen] =
        ["-\n", "/pass\n"].map(|pass| two_players(&format!("<BackTab><Down><Down>\n\n{pass}")));
    assert_eq!(typed.game(), chosen.game());
    assert_eq!(
        (chosen.game().rules().algorithm().name(), chosen.game().rows().len()),
        ("Simple Score", 1)
    );
}

#[test]
fn a_record_takes_the_place_of_the_live_game_only_once_it_is_changed() {
    let mut driver = two_players("8G qi\n");
    driver.run(record()).keys("<Home><Right><Esc><F2><Esc>");
    assert_eq!((driver.store.len(), totals(driver.open_games()[0])), (1, vec![22, 0]));
    driver.keys("10F paste\n");
    assert_eq!((driver.store.len(), driver.open_games()), (2, vec![driver.game()]));
}

#[test]
fn free_scoring_is_as_it_was_left_after_a_record() {
    let mut driver = Driver::after("quiz\n<Tab><Right>4");
    driver.run(record()).keys("/free\n");
    let edited = driver.rules().layout.premium(Square::new(7, 8).unwrap());
    assert_eq!((edited, driver.kept()), (Some(Premium::TripleWord), vec![("quiz", 22)]));
}

#[test]
fn undo_keeps_one_copy_of_each_turn() {
    const TURNS: usize = 300;
    let copies = |driver: &Driver| {
        let games = driver.app.history.states().filter_map(|base| base.shown().game);
        games.flat_map(|game| game.rows()).map(std::ptr::from_ref).collect::<HashSet<_>>().len()
    };
    assert_eq!(copies(&two_players(&"-\n<Tab> <BackTab>".repeat(TURNS))), TURNS);

    let mut resumed = Driver::new();
    resumed.run(Destination::SavedGame(GameId("old".into()), game_of("a,b", &["-"; TURNS]).into()));
    assert_eq!(copies(resumed.keys(&"<^z>".repeat(TURNS))), TURNS);
}

#[test]
fn the_plays_for_an_earlier_rack_never_replace_those_for_the_present_one() {
    let mut driver = Driver { holds_tasks: true, ..Driver::new() };
    driver.keys("<F6>qi").finish(1);
    driver.finish(0);
    let Some(Dialog::BestPlays(prompt)) = driver.app.dialogs.top() else { panic!("no list") };
    assert_eq!(prompt.analysis().unwrap().candidates[0].action.points(), 22);
}

#[test]
fn a_list_for_other_tiles_is_dropped_when_it_arrives() {
    let mut driver = Driver { holds_tasks: true, ..Driver::new() };
    driver.keys("/language\nfrench\n/language\nenglish\n/language\ngerman\n").finish(2);
    driver.finish(1);
    assert_eq!((driver.rules().tiles.name(), driver.app.words.list()), ("German", None));
}

#[test]
fn closing_the_progress_bar_cancels_the_file_and_drops_its_answer() {
    let mut driver = Driver { holds_tasks: true, ..Driver::new() };
    driver.keys("<^o>french.toml\n");
    assert!(driver.app.next_wake().is_some());
    driver.keys("<Esc>").finish(0);
    assert_eq!((driver.rules().tiles.name(), driver.app.next_wake()), ("English", None));
    driver.keys("<^o>french.toml\n").finish(0);
    assert_eq!(driver.rules().tiles.name(), "French");
}
