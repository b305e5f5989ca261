//! A child's game: praise is for their own words, and a slip is met kindly.

use std::sync::Arc;

use crate::app::{Destination, Pane, Tone};
use crate::core::game::{Contest, Game, HouseRules, Level, Players, Seat, standings};
use crate::core::{Play, Rack, Rules, Slot, Tile};
use crate::testing::{Driver, saved_and_read};

/// Against the beginner, from the first bag that deals the child these tiles among their seven.
fn holding(tiles: &str) -> Driver {
    let (rules, contest) = (Rules::default(), Contest::OPEN);
    let wanted = Rack::typed(tiles, &rules.tiles).unwrap();
    let deal = |seed| {
        Game::dealt(
            Players::against("Cy", Level::Beginner),
            rules.clone(),
            HouseRules::default(),
            contest,
            seed,
        )
        .unwrap()
    };
    let game = (0..).map(deal).find(|game| game.rack(Seat(0)).unwrap().holds(&wanted)).unwrap();
    let mut driver = Driver::new();
    driver.run(Destination::NewGame(Arc::new(game)));
    driver
}

fn squeezed(driver: &Driver, width: u16) -> String {
    let screen = driver.screen(width, 36);
    Vec::from_iter(screen.split_whitespace()).join(" ")
}

#[test]
fn a_slip_is_met_with_the_near_words_that_the_rack_makes() {
    let mut driver = holding("roale");
    let said = driver.keys("roal\n").said();
    assert!(said.starts_with("ROAL is not in the word list. Did you mean "), "{said}");
    assert!(said.contains("REAL") && said.contains("ORAL"), "{said}");
    assert_eq!(crate::ui::status(&driver.app).tone, Tone::Plain);
    let said = driver.keys("<Esc>zzqx\n").said();
    assert!(said.contains("F5 gives a hint") && !said.contains("Refused"), "{said}");
}

#[test]
fn a_word_from_a_hint_is_marked_everywhere_and_is_nobodys_best() {
    let mut driver = holding("at");
    driver.keys("at\n<F5><F5>\n");
    let game = driver.game().clone();
    let (own, given) = (&game.rows()[0], &game.rows()[2]);
    assert!(given.points() > own.points() && game.is_hinted(given) && !game.is_hinted(own));
    assert!(squeezed(&driver, 120).contains(&format!("{} (hint)", game.describe(given))));
    let again = saved_and_read(&game);
    assert!(again.is_hinted(&again.rows()[2]));

    let review = squeezed(driver.keys("<F8>y<Esc><F9>"), 120);
    assert!(review.contains("Your best word was AT, for 4 points."), "{review}");
    assert!(
        review.contains("Hints gave you 1 word.") && review.contains("Instead of AT, you could")
    );
    assert!(!review.contains("You found") && !review.contains("Bingos"), "{review}");
    let table = squeezed(driver.keys("<Down>"), 120);
    assert!(
        table.contains("You played Got Best word")
            && table.contains(" hint ")
            && !table.contains('★'),
        "{table}"
    );

    let all = standings([(jiff::Timestamp::UNIX_EPOCH, driver.game())]);
    let child = all.iter().find(|it| it.name == "Cy").unwrap();
    assert_eq!((child.best_word.clone(), child.hinted_words), (Some((4, "AT".into())), 1));
}

#[test]
fn a_word_is_still_a_hints_after_an_undo_but_not_after_a_clue_alone() {
    let mut driver = holding("at");
    let word = driver.keys("<F5><F5>").text().to_owned();
    let game = driver.keys("\n<^z><^z><Esc>").keys(&word).keys("\n").game();
    assert!(game.is_hinted(&game.rows()[0]));
    let mut driver = holding("at");
    let game = driver.keys("<F5>").keys(&word).keys("\n").game();
    assert!(game.is_aided() && !game.is_hinted(&game.rows()[0]));
}

#[test]
fn a_word_copied_from_the_best_plays_is_a_hints_unless_it_was_typed_first() {
    let mut driver = holding("at");
    let second = driver.keys("<F6><Down>").app.suggested().unwrap().clone();
    let word = second.breakdown.main_word(&driver.rules().tiles).to_lowercase();
    let game = saved_and_read(driver.keys("<Esc>").keys(&word).keys("\n").game());
    assert!(game.is_hinted(&game.rows()[0]));
    let mut driver = holding("at");
    let game = driver.keys(&word).keys("<F6><Esc>\n").game();
    assert!(game.is_aided() && game.rows()[0].play.is_some() && !game.is_hinted(&game.rows()[0]));
}

#[test]
fn the_review_has_a_play_wherever_the_hint_had_one() {
    // Neither word of this list is an everyday one.
    let mut driver = holding("aez");
    driver.list_file = "za\nae\n".to_owned();
    let game = Arc::new(driver.game().clone());
    driver.keys("/free\n/load a word\nown.txt\n").run(Destination::NewGame(game));
    assert!(driver.keys("<F5>").said().contains("You can make 22"), "{}", driver.screen(80, 24));
    let review = squeezed(driver.keys("-\n<F8>y<Esc><F9>"), 120);
    assert!(
        review.contains("you could have made ZA, for") && !review.contains("no play"),
        "{review}"
    );
}

#[test]
fn only_spots_that_can_be_played_are_offered() {
    let mut driver = holding("at?");
    driver.keys("at\n").wait(2.0);
    let list = &crate::testing::BUILT_IN;
    let spots = &driver.keys("?").app.preview.word().unwrap().spots.clone();
    assert!(!spots.is_empty());
    for (play, _) in spots {
        let (rules, board) = (driver.game().rules(), driver.game().board());
        let stands = |letter| {
            let slots = vec![Slot::Tile(Tile::Blank(Some(letter)))];
            let scored = rules.score(board, &Play { at: play.at, slots }).unwrap();
            scored.breakdown.words().iter().any(|word| !list.lacks(word))
        };
        assert!(rules.tiles.letters().any(stands), "{}", play.at);
    }
}

#[test]
fn the_menu_knows_a_childs_words_and_esc_leaves_the_board() {
    assert_eq!(holding("at").keys("/swap\n").text(), "-");
    assert_eq!(holding("at").keys("<Tab><Esc>").app.focus.pane, Pane::Word);
    assert!(holding("at").keys("/home\n").app.shown().game.is_none());
}
