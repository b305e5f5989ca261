//! Advice in words that the player knows, and meanings for the others.

use super::family::dealt;
use super::games::two_players;
use crate::app::features::{GameId, WordCommand};
use crate::app::{Destination, Effect, Message, StoreWork, update};
use crate::core::game::{Advice, Contest, Level, Puzzle};
use crate::formats::saved_game;
use crate::testing::{Driver, totals};

const BEGINNER: (Contest, Level) = (Contest::OPEN, Level::Beginner);
const EXPERT: (Contest, Level) = (Contest::OPEN, Level::Expert);
const PUZZLE: (Contest, Level) =
    (Contest::Puzzle(Puzzle { day: jiff::civil::date(2027, 2, 28), streak: 1 }), Level::Greedy);
const BAG: &str = "AEIRST";

#[test]
fn advice_starts_as_suits_the_game_and_a_choice_ends_with_it() {
    let advice = |driver: &Driver| driver.app.words.advice();
    assert_eq!(advice(&Driver::new()), Some(Advice::EveryWord));
    assert_eq!(advice(&dealt(BEGINNER, ["A", "B"], BAG)), Some(Advice::Everyday));
    assert_eq!(advice(&dealt(EXPERT, ["A", "B"], BAG)), Some(Advice::EveryWord));
    let mut table = two_players("");
    assert_eq!(advice(&table), Some(Advice::Everyday));
    assert_eq!(advice(table.keys("/advice\n")), Some(Advice::EveryWord));
    assert_eq!(advice(table.keys("<^n>\n")), Some(Advice::Everyday));
}

#[test]
fn a_chosen_advice_is_saved_with_its_game() {
    let mut driver = two_players("8F horn\n");
    let effects = update(&mut driver.app, Message::Run(WordCommand::ToggleAdvice.into()));
    let [Effect::Store(StoreWork::Save(_, saved))] = &effects[..] else { panic!("no one save") };
    let text = String::from_utf8(saved_game::write(saved).unwrap()).unwrap();
    let mut later = Driver::new();
    later.run(Destination::SavedGame(GameId("a".into()), saved_game::read(&text).unwrap()));
    assert_eq!(later.app.words.advice(), Some(Advice::EveryWord));
}

#[test]
fn a_hint_gives_the_place_and_the_points_before_the_word() {
    let mut driver = dealt(EXPERT, ["HEXVVVV", "VVVVVVV"], "");
    // After 8H HE, VEX goes down through the E, with both new tiles on double letters.
    let said = driver.keys("8H he\n<F5>").said();
    assert!(
        said.contains("You can make 25 points through the E at I8: 3 letters down. F5 again"),
        "{said}"
    );
    assert_eq!(driver.text(), "");
    assert_eq!(driver.keys("<F5>").text(), "I7 vex");
}

#[test]
fn a_hint_against_the_beginner_suits_a_child() {
    let hinted = |contest| dealt(contest, ["DRUNK", "V"], "").keys("<F5><F5>").text().to_owned();
    assert!(hinted((Contest::OPEN, Level::Casual)).ends_with(" drunk"));
    assert!(hinted(BEGINNER).ends_with("unk") && !hinted(BEGINNER).ends_with(" drunk"));
}

#[test]
fn a_cleverer_word_beats_the_puzzles_everyday_par() {
    let mut driver = dealt(PUZZLE, ["QATUUUU", "QATUUUU"], BAG);
    assert!(driver.keys("/advice\n").said().contains("the same for everyone"));
    let said = driver.keys("qat\n").said();
    assert!(said.starts_with("You beat par, which was AT for 4!"), "{said}");
    assert_eq!((totals(driver.game()), driver.game().share_of_top()), (vec![24, 4], Some(600)));
}

#[test]
fn best_plays_and_the_review_follow_the_advice_and_explain_a_strange_word() {
    let mut driver = two_players("qatuuuu 8H at\n<F9><Tab>");
    let screen = driver.screen(80, 24);
    assert!(screen.contains("4    ★") && !screen.contains("QUAT"), "{screen}");
    let screen = driver.keys("w").screen(80, 24);
    assert!(screen.contains("−22") && screen.contains("QUAT: "), "{screen}");
}

#[test]
fn a_strange_word_is_explained_once_laid_and_when_challenged_or_looked_up() {
    let mut driver = two_players("8H qats");
    assert!(!driver.screen(80, 24).contains("shrub"));
    for keys in ["\n", "<F4>", "<Esc><^f>"] {
        let screen = driver.keys(keys).screen(80, 24);
        assert!(screen.contains("a shrub whose leaves are chewed"), "{screen}");
    }
    assert!(driver.keys("zygomatic").screen(80, 24).contains("wordnet-base"));
    assert!(!two_players("8H cat\n").screen(80, 24).contains("CAT:"));
}

#[test]
fn a_game_explains_an_everyday_word_and_a_childs_game_any_word() {
    assert!(two_players("8H jut\n").screen(80, 24).contains("JUT: to stick out"));
    assert!(two_players("8H vise\n").screen(80, 24).contains("VISE: a clamp"));
    assert!(!Driver::after("jut\n").screen(80, 24).contains("JUT:"));
    let hinted =
        |contest| dealt(contest, ["COWUUUU", "VVVVVVV"], "").keys("<F5><F5>").screen(80, 24);
    assert!(hinted(BEGINNER).contains("COW: a farm animal"), "{}", hinted(BEGINNER));
    assert!(!hinted(EXPERT).contains("COW:"));
}

#[test]
fn with_marks_off_a_meaning_does_not_give_away_that_a_word_is_good() {
    assert!(!two_players("/marks\n8H qat\n").screen(80, 24).contains("shrub"));
}

#[test]
fn a_misspelt_word_gets_one_message_with_near_words_that_the_rack_makes() {
    let mut driver = dealt(BEGINNER, ["HOUSEVV", "V"], BAG);
    assert_eq!(
        driver.keys("howse").said(),
        "Enter cannot lay this: HOWSE is not in the word list."
    );
    let screen = driver.keys("\n").screen(80, 24);
    assert!(driver.said().starts_with("HOWSE is not in the word list. Did you mean HOUSE"));
    assert!(!screen.contains("HORSE") && !screen.contains("fits nowhere"), "{screen}");
    let mut puzzle = dealt(PUZZLE, ["HOUSEVV", "HOUSEVV"], BAG);
    assert_eq!(puzzle.keys("howse\n").said(), "HOWSE is not in the word list. Try another word.");
}

#[test]
fn a_childs_review_opens_on_their_best_word_and_has_only_their_turns() {
    let mut driver = dealt(BEGINNER, ["ATCOVVV", "VVVVVVV"], "");
    let screen = driver.keys("8H at\ncot\n<F8>y<F9>").screen(80, 24);
    assert!(screen.contains("How you played") && screen.contains("was COT,"), "{screen}");
    assert!(!screen.contains('−') && !screen.contains("┃   Riv"), "{screen}");
    assert_eq!(driver.keys("<Down>").app.shown().past_turn(), Some(0));
    assert_eq!(driver.keys("<Down>").app.shown().past_turn(), Some(2));
}

#[test]
fn a_childs_turns_say_what_they_got_and_what_the_best_was_and_no_more() {
    let mut driver = dealt(BEGINNER, ["ATCOVVV", "VVVVVVV"], "");
    driver.keys("8H at\n<F8>y<F9><Down>");
    for (width, height) in [(80, 24), (160, 44)] {
        let screen = driver.screen(width, height);
        for text in ["You got 4 points for AT.", "The best was", "Your tiles"] {
            assert!(screen.contains(text), "{text} in\n{screen}");
        }
        for text in ["−", "Share", "judged", "Lost", "miss", "ranking"] {
            assert!(!screen.contains(text), "{text} in\n{screen}");
        }
    }
    assert!(driver.keys("<Tab>").screen(80, 24).contains("judged"));
}
