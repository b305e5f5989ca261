//! Several people at one keyboard, with dealt tiles.

use proptest::prelude::*;

use crate::app::features::GameId;
use crate::app::{Destination, Kind};
use crate::core::Rules;
use crate::core::game::{
    Bag, ClockRule, Contest, Deal, Game, HouseRules, Level, Origin, Player, Players, Racks, Seat,
    standings,
};
use crate::formats::{csv_sheet, gcg, html};
use crate::testing::{Driver, Input, any_input, rack, saved_and_read, seeded, totals};

const FORM: &str = "<^n><Left><Left>";
/// From the names, this opens More and lands on the racks.
const MORE: &str = "<Down><Down>\n";

fn started(names: &str, keys: &str) -> Driver {
    Driver::after(&format!("{FORM}{names}{keys}\n"))
}

fn resume(driver: &mut Driver) {
    let saved = saved_and_read(driver.game());
    driver.run(Destination::SavedGame(GameId("resumed".into()), saved.into()));
}

fn shows_rack_of(driver: &Driver, seat: usize) -> bool {
    Some(&driver.app.preview.rack()) == driver.game().rack(Seat(seat))
}

#[test]
fn a_levels_name_seats_the_computer_and_the_seats_are_checked() {
    let mut driver = started("Ann, club, Bo, CLUB", "");
    assert_eq!(driver.game().scoreline(), "Ann 0, Club 0, Bo 0, Club 2 0");
    assert_eq!(
        (driver.app.shown().mode().kind, driver.game().bag_size()),
        (Kind::EachOther, Some(72))
    );
    assert_eq!(driver.keys(" -\n -\n").game().rows().len(), 4);
    for (names, reason) in
        [("Ann", "2 to 4"), ("club, expert", "a person"), ("Ann, ann", "are called")]
    {
        assert!(started(names, "").screen(80, 24).contains(reason), "{names}");
    }
    assert!(started("Ann,Bo", &format!("{MORE}<Down>Cy")).screen(80, 24).contains("is called Cy"));
}

#[test]
fn a_rack_and_its_clock_wait_for_space_and_a_second_enter_shows_nothing() {
    let mut driver = started("Ann,Bo", &format!("{MORE}<Down><Down><Right>"));
    assert!(
        driver.wait(500.0).app.preview.held.is_empty() && driver.app.clock.this_turn().is_zero()
    );
    assert!(shows_rack_of(driver.keys(" ").wait(7.0), 0));
    assert_eq!(driver.app.clock.this_turn().as_secs(), 7);
    assert!(driver.keys("-\n\nab<F5><F6><^f>/pass\n").app.preview.held.is_empty());
    assert_eq!(
        (driver.game().rows().len(), driver.game().is_aided(), driver.text()),
        (1, false, "")
    );
    assert!(shows_rack_of(driver.keys(" "), 1));
    resume(&mut driver);
    assert!(driver.app.preview.held.is_empty() && shows_rack_of(driver.keys(" "), 1));
}

#[test]
fn open_racks_need_no_key() {
    let mut driver = started("Ann,Bo", &format!("{MORE}<Right>"));
    assert!(shows_rack_of(&driver, 0) && shows_rack_of(driver.keys("-\n"), 1));
}

#[test]
fn an_ending_shows_every_rack_and_so_cannot_be_undone() {
    let mut driver = started("Ann,Bo", "");
    assert!(driver.keys(" <F8>y<Esc><^z>").game().is_over());
    assert_eq!(driver.game().result().winners, [Seat(1)]);
}

#[test]
fn help_a_handicap_and_a_seat_stay_with_their_person_through_a_save_an_undo_and_a_rematch() {
    let mut driver =
        started("Mum,Cy,beginner", &format!("{MORE}<Down>cy<Up><Up><Up><Up><Up>Cy 50"));
    assert_eq!(totals(driver.game()), [0, 50, 0]);
    for key in [" <F5>", "<F6>", "<^f>"] {
        assert!(driver.keys(key).said().contains("without hints"), "{key}");
    }
    let game = driver.keys("-\n <F5><F5>\n").game().clone();
    assert_eq!(saved_and_read(&game), game);
    assert_eq!(
        [0, 1].map(|seat| (game.help(Seat(seat)).is_aided, game.hinted_words(Seat(seat)))),
        [(false, 0), (true, 1)]
    );
    assert!(game.statistics(Seat(1)).best.is_none());

    resume(&mut driver);
    assert_eq!(totals(driver.keys("<^z>").game()), [0, 50, 0]);
    assert_eq!(driver.game().rack(Seat(1)), game.rows()[2].turn.rack.as_ref());
    assert!(!driver.game().help(Seat(0)).is_aided);

    let all = standings([(jiff::Timestamp::UNIX_EPOCH, driver.keys("<^y> <F8>y<Esc>").game())]);
    let aided = |name| all.iter().find(|it| it.name == name).unwrap().aided;
    assert_eq!((aided("Mum"), aided("Cy")), (0, 1));
    let review = driver.keys("<F9>").screen(120, 36);
    assert!(review.contains("Mum") && review.contains("Cy") && review.contains("hint"), "{review}");

    let game = driver.keys("<Esc><^r>").game();
    assert_eq!(game.scoreline(), "Cy 50, Beginner 0, Mum 0");
    assert!(game.help(Seat(2)).is_refused && !game.is_aided() && game.has_hidden_racks());
    assert_eq!(Vec::from_iter(game.levels()), [Level::Beginner]);
}

#[test]
fn the_smallest_screen_has_three_rounds_of_two_and_a_round_of_four() {
    for (names, turns) in [("Ann,Bo", 6), ("Ann,Bo,Cy,Di", 4)] {
        let mut driver = started(names, "");
        let screen = driver.keys(&" <F5><F5>\n".repeat(turns)).screen(80, 24);
        let (game, sheet) = (driver.game(), screen.split_once("Score sheet").unwrap().1);
        let start = |row| String::from_iter(game.describe(row).chars().take(3));
        assert!(game.rows().iter().all(|row| sheet.contains(&start(row))), "{screen}");
    }
}

/// Bo holds these tiles. Everything else is the same in every such game.
fn with_bo_holding(tiles: &str) -> Driver {
    let player = |name, held| Player { rack: Some(rack(held)), ..Player::named(name) };
    let players = vec![player("Ann", "aeinrst"), player("Bo", tiles), player("Cy", "aeinrst")];
    let house = HouseRules { clock: ClockRule::EachPlayer(25), ..HouseRules::default() };
    let mut game = Game::new(Players::new(players).unwrap(), Rules::default(), house);
    let bag = Bag::from(&rack("aeinrst").tiles().repeat(11).into_iter().collect());
    game.origin = Origin::Dealt(Deal { seed: 1, contest: Contest::Match(Racks::Hidden), bag });
    let mut driver = Driver::new();
    driver.run(Destination::NewGame(game.into()));
    driver
}

/// All that somebody at the keyboard can see or take away.
fn seen(driver: &Driver) -> [String; 4] {
    let game = driver.game();
    let sheet = String::from_utf8(csv_sheet::write(game).unwrap()).unwrap();
    let page = html::page(game, None, &html::Meanings::default());
    [driver.screen(60, 20), gcg::write(game), sheet, page]
}

fn any_step() -> impl Strategy<Value = Input> {
    let keys = |pattern: &'static str| pattern.prop_map(Input::Keys);
    // Another game, or the end of this one, would leave nothing to hide.
    let stays = |input: &Input| !matches!(input, Input::Keys(keys) if ["^n", "/free", "F8"].iter().any(|it| keys.contains(it)));
    prop_oneof![
        3 => any_input().prop_filter("leaves the game", stays),
        3 => keys("<Esc><Esc> (at|rat|-|-e|<F5><F5>)\n"),
        4 => keys("<Esc>(<\\^z>|<\\^z>|<\\^y>){1,3} ?"),
        2 => keys("<Esc>(<Left>){0,3}(<F2>|<F2>#|<F3>|<F6>|<F7>|<F9>|<\\^f>|/recent\n|/note\n)"),
    ]
}

/// Bo looks, tries things, and ends the turn in one of four ways that show no tile.
fn take_bos_turn(driver: &mut Driver, tiles: &str, way: usize) {
    let is_bos = |driver: &Driver| {
        driver.app.shown().own_rack().is_some() && driver.game().to_move() == Seat(1)
    };
    if is_bos(driver) {
        let first = driver.rules().tiles.face(driver.app.preview.rack().tiles()[0]).to_owned();
        let end = ["<Esc>-\n", &format!("<Esc>-{first}\n"), "/pass\n", "<^z>"][way].to_owned();
        driver.keys(&format!("<Esc><F5><Esc>{tiles}\n<^f><Esc><Esc>{}{end}", &tiles[..3]));
    }
    while is_bos(driver) {
        driver.keys("<Esc>-\n");
    }
}

/// Two games differ only in Bo's tiles, so whatever tells them apart has given those away. Each
/// step may end in a resume. This gives false if the games stopped being comparable.
fn check_twins(steps: &[(Input, bool)], way: usize) -> Result<bool, TestCaseError> {
    let mut twins = ["quizbox", "mpvwjyo"].map(|tiles| (with_bo_holding(tiles), tiles));
    for (driver, tiles) in &mut twins {
        take_bos_turn(driver.keys(" at\n "), tiles, way);
    }
    for (step, resumes) in steps {
        for input in step.one_by_one() {
            for (driver, tiles) in &mut twins {
                driver.apply(&input, (80, 24));
                take_bos_turn(driver.wait(1.0), tiles, way);
            }
            let [(one, _), (other, _)] = &twins;
            let is_hidden = one.app.shown().game.is_some_and(|game| game.hides_rack(Seat(1)));
            // Someone may fairly draw a tile that Bo has put back.
            let same_rack = |seat| one.game().rack(Seat(seat)) == other.game().rack(Seat(seat));
            if !is_hidden || !same_rack(0) || !same_rack(2) {
                return Ok(false);
            }
            prop_assert_eq!(one.screen(80, 24), other.screen(80, 24), "{:?}", input);
        }
        if *resumes {
            twins.iter_mut().for_each(|(driver, _)| resume(driver));
        }
        prop_assert_eq!(seen(&twins[0].0), seen(&twins[1].0));
    }
    Ok(true)
}

#[test]
fn no_page_gives_a_rack_away_before_or_after_an_undo() {
    let pages = "<F3><Esc><F6><Esc><F7><Esc><^f><Esc><F2>#<Esc><Esc>";
    let tour = [pages, " ", pages, "<Left>", pages, "<Esc><^z>", pages, "<^y>/recent\n<Esc>"];
    let steps = tour.map(|keys| (Input::Keys(keys.to_owned()), keys.contains("recent")));
    for way in 0..3 {
        assert!(check_twins(&steps, way).unwrap(), "{way}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn nothing_outside_a_persons_own_turn_depends_on_their_hidden_tiles(
        steps in prop::collection::vec((any_step(), prop::bool::weighted(0.05)), 12),
        way in 0..4_usize,
    ) {
        check_twins(&steps, way)?;
    }
}

#[test]
fn the_form_is_no_taller_than_for_a_game_at_a_table() {
    let height = |kind: &str| {
        let screen = Driver::after(&format!("<^n>\n<^n>{kind}<Down>{MORE}")).screen(80, 40);
        screen
            .lines()
            .skip_while(|line| !line.contains("New game"))
            .take_while(|line| !line.contains('┗'))
            .count()
    };
    assert!(
        height("") > 12 && height("<Left>") <= height("") && height("<Left><Left>") <= height("")
    );
}
