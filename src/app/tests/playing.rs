use crate::app::Destination;
use crate::core::game::{
    Bag, Contest, Deal, Game, HouseRules, Level, Origin, Player, Players, Seat,
};
use crate::core::{Rack, Rules, TileSet};
use crate::testing::{Driver, saved_and_read, totals};

const COMPUTER: &str = "<^n><Right>\n";
const PAR: &str = "<^n><Right><Right>\n";
const PUZZLE: &str = "/today\n";

/// A game against the top score with these two racks. The bag's last tile is drawn first.
pub(super) fn holding(own: &str, other: &str, bag: &str) -> Driver {
    let rack = |text: &str| Rack::typed(text, &TileSet::english()).unwrap();
    let player = |name, held| Player { rack: Some(rack(held)), ..Player::named(name) };
    let players = Players::new(vec![
        player("Ann", own),
        Player { rack: Some(rack(other)), ..Player::computer("Rival", Level::Greedy) },
    ])
    .unwrap();
    let mut game = Game::new(players, Rules::default(), HouseRules::default());
    let contest = Contest::OPEN;
    game.origin = Origin::Dealt(Deal { seed: 1, contest, bag: Bag::from(&rack(bag)) });
    let mut driver = Driver::new();
    driver.run(Destination::NewGame(game.into()));
    driver
}

pub(super) fn own_rack(driver: &Driver) -> String {
    driver.app.shown().own_rack().unwrap().to_typed(&driver.rules().tiles)
}

fn is_aided(driver: &Driver) -> bool {
    driver.game().is_aided()
}

#[test]
fn three_keys_deal_a_rack_and_the_computer_answers_a_pass() {
    let mut driver = Driver::after(COMPUTER);
    assert_eq!((driver.app.preview.held.len(), driver.game().bag_size()), (7, Some(86)));
    driver.keys("-\n");
    assert_eq!((driver.game().rows().len(), driver.game().to_move()), (2, Seat(0)));
    assert!(driver.said().starts_with("Casual "), "{}", driver.said());
}

#[test]
fn a_blank_stands_in_where_it_costs_least_and_the_rack_dims() {
    // At 8D the first L is on the double letter, so the blank goes to the second: (2+1+4+1+0)×2.
    let mut driver = holding("LEVE?QQ", "VVWWUUQ", "ABC");
    driver.keys("8D level");
    assert_eq!(driver.said(), "Enter lays LEVEl at 8D for 16.");
    let spent = Vec::from_iter(driver.app.preview.held.iter().map(|held| held.is_spent));
    assert_eq!(spent, [true, true, true, true, true, false, false]);
}

#[test]
fn what_the_rules_or_the_list_forbid_is_refused_twice_over_at_no_cost() {
    for (typed, reason) in [
        ("zoo", "your rack is missing Z, O"),
        ("8H zoo", "does not hold"),
        ("1A horn", "misses the centre"),
        ("nhro", "NHRO is not in the word list"),
        ("-3", "type the tiles to exchange"),
        ("-z", "does not hold"),
        ("-horn", "needs 4 in the bag"),
    ] {
        let mut driver = holding("HORNETS", "VVWWUUQ", "ABC");
        driver.keys(typed).keys("\n\n");
        assert!(driver.said().contains(reason), "{typed}: {}", driver.said());
        assert_eq!((driver.game().rows().len(), driver.text()), (0, typed));
    }
}

#[test]
fn going_out_ends_the_game_and_shows_the_result() {
    // HORN is 7×2, and the V, V and Q that are left are 18 under the home rule.
    let mut driver = holding("HORN", "VVQ", "");
    driver.keys("horn\n");
    assert_eq!(totals(driver.game()), [32, -18]);
    assert!(driver.screen(80, 24).contains("Ann wins with 32 points"));
}

#[test]
fn an_exchange_draws_before_it_puts_tiles_back() {
    let mut driver = holding("QVVAEIO", "WWUUCCJ", "XYZ");
    driver.holds_tasks = true;
    driver.keys("-qvv\n");
    assert_eq!((own_rack(&driver).as_str(), driver.game().bag_size()), ("AEIOZYX", Some(3)));
    assert!(driver.keys("-\n").said().contains("not your turn"));
}

#[test]
fn undo_goes_back_to_the_same_rack_and_marks_the_game_for_good() {
    for is_relaunched in [false, true] {
        let mut driver = Driver::after(COMPUTER);
        let dealt = own_rack(&driver);
        driver.keys(&format!("-{}\n", &dealt[..3]));
        let played = driver.game().clone();
        assert_eq!(saved_and_read(&played), played);
        if is_relaunched {
            driver.run(Destination::NewGame(saved_and_read(&played).into()));
        }
        assert!(!is_aided(&driver));
        driver.keys("<^z>");
        assert_eq!((driver.game().rows().len(), own_rack(&driver)), (0, dealt));
        assert!(is_aided(&driver));
        assert!(is_aided(driver.keys("<^y>")) && driver.game().rows() == played.rows());
        assert_eq!(driver.keys("<^z>\n").game().rows(), played.rows());
    }
}

#[test]
fn a_reply_that_comes_after_an_undo_is_dropped() {
    let mut driver = Driver::after(COMPUTER);
    driver.holds_tasks = true;
    driver.keys("-\n<^z>").finish(0);
    assert!(driver.game().rows().is_empty());
}

#[test]
fn a_hint_fills_the_box_and_the_standings_mark_the_game_that_was_resigned() {
    let mut driver = holding("QUIZVVW", "VVWWUUQ", "ABC");
    assert!(driver.keys("<F5><F5>").text().to_uppercase().ends_with(" QUIZ"));
    driver.keys("\n<F8>y");
    assert_eq!(driver.game().result().winners, [Seat(1)]);
    let standings = driver.keys("<Esc>/standings\n<Down>").screen(80, 24);
    assert!(standings.contains("* 1 game with hints or undos"), "{standings}");
    assert!(standings.contains("Ann against Rival: won 0, lost 1"), "{standings}");
}

#[test]
fn nothing_shows_the_computers_rack_or_changes_a_dealt_game() {
    let mut driver = holding("HORNETS", "FAMVVWW", "ABCDEG");
    driver.keys("8F horn\n");
    let before = driver.game().clone();
    assert!(!driver.keys("<Left>").screen(120, 38).contains("FAMVVWW"));
    driver.keys("\n<F4>\n<F2><Delete><F2>-<F2>\n<Esc><Tab> <Tab><Down><Up><Tab>/french\n");
    assert_eq!(driver.game(), &before);
}

#[test]
fn tiles_without_a_list_say_what_is_missing() {
    let said = Driver::after(&format!("/french\n{COMPUTER}")).said();
    assert!(said.contains("No French word list"), "{said}");
}

#[test]
fn against_par_only_the_top_play_is_laid_and_racks_keep_their_balance() {
    let mut driver = Driver::after(PAR);
    driver.keys("<F5><F5>\n");
    assert_eq!(driver.game().share_of_top(), Some(100));
    for turn in 2.. {
        let Some(rack) = driver.app.shown().own_rack() else { break };
        let count = |is: &dyn Fn(char) -> bool| {
            own_rack(&driver).chars().filter(|&c| c == '?' || is(c)).count()
        };
        let (vowels, consonants) =
            (count(&|c| "AEIOU".contains(c)), count(&|c| !"AEIOU".contains(c)));
        assert!(vowels.min(consonants) >= if turn <= 15 { 2 } else { 1 }, "{}", own_rack(&driver));
        assert_eq!(
            driver.game().board().len() + rack.len() + driver.game().bag_size().unwrap(),
            100
        );
        driver.keys("-\n");
    }
    assert_eq!(&saved_and_read(driver.game()), driver.game());
    let (own, top) = (driver.game().total(Seat(0)), driver.game().total(Seat(1)));
    assert!(driver.screen(80, 24).contains(&format!("{}% of par", 100 * own / top)));
}

#[test]
fn the_puzzle_is_five_turns_once_a_day_and_keeps_a_streak() {
    let mut driver = Driver::after(PUZZLE);
    assert_eq!(own_rack(&driver), own_rack(Driver::new().wait(99.0).keys(PUZZLE)));
    assert!(
        driver.keys("<F5>").said().contains("no hints")
            && driver.keys("<F6>").app.dialogs.top().is_none()
    );
    assert!(driver.keys("-\n<^z>").said().contains("no undo"));
    driver.keys("/free\n").keys(PUZZLE).keys(&"-\n".repeat(4));
    assert_eq!(
        driver.game().line_to_share().unwrap(),
        "scrabble-tui 2027-02-28 ▁▁▁▁▁ 0% · streak 1"
    );
    for (day, streak) in [(1, 2), (3, 1)] {
        driver.today = jiff::civil::date(2027, 3, day);
        driver.keys("<Esc>").keys(PUZZLE).keys(&"-\n".repeat(5));
        assert!(driver.game().line_to_share().unwrap().ends_with(&format!("streak {streak}")));
    }
}

#[test]
fn best_plays_leave_out_offensive_words_until_they_are_allowed() {
    let mut driver = Driver::after("<F6>fuck");
    assert!(!driver.screen(80, 24).contains("FUCK"));
    assert!(driver.keys("<Esc>/offensive\n<F6>fuck").screen(80, 24).contains("FUCK"));
    assert!(Driver::after("fuck").screen(80, 24).contains("✓ a word"));
}

#[test]
fn a_late_hint_does_not_replace_what_was_typed_since() {
    let mut driver = Driver { holds_tasks: true, ..holding("QUIZVVW", "VVWWUUQ", "ABC") };
    driver.keys("<F5>qu").finish(0);
    assert_eq!((driver.text(), is_aided(&driver)), ("qu", false));
}

#[test]
fn a_record_of_a_game_under_way_has_only_the_tiles_that_the_computer_has_laid() {
    let mut driver = holding("HORNETS", "FAMVVWW", "ABCDEGI");
    driver.keys("8F horn\n<^s>g.gcg\n");
    let record = String::from_utf8(driver.written[0].bytes.clone()).unwrap();
    assert!(record.contains("#rack1") && !record.contains("#rack2"), "{record}");
    assert!(record.contains(">Rival:") && !record.contains("VV"), "{record}");
}

#[test]
fn undo_against_the_computer_gives_back_no_time() {
    let mut driver = Driver::after("<^n><Right><Up>\n<Left>\n");
    assert_eq!(driver.wait(7.0).keys("-\n").game().rows().len(), 2);
    driver.wait(1.0).keys("<^z>");
    let left = driver.game().time_left(Seat(0), driver.app.clock.this_turn());
    assert_eq!((driver.game().rows().len(), left), (0, Some((25 * 60 - 8) * 1000)));
}

#[test]
fn the_game_says_so_while_it_has_no_word_list() {
    let mut driver = Driver::new();
    let (rules, contest) =
        (Rules { tiles: TileSet::named("fr").unwrap(), ..Rules::default() }, Contest::OPEN);
    let game =
        Game::dealt(Players::against("Ann", Level::Club), rules, HouseRules::default(), contest, 1);
    driver.run(Destination::NewGame(game.unwrap().into())).keys("-\n");
    assert!(driver.said().contains("waiting for a word list"), "{}", driver.said());
    assert!(driver.screen(120, 30).contains("wfrench"));
}
