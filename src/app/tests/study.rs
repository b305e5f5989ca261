use proptest::prelude::*;

use crate::app::features::OpenedFile;
use crate::app::screens::{PracticeMaterial, Visit, typed_play};
use crate::core::Cancel;
use crate::core::analysis::Ranking;
use crate::core::practice::{PastGame, Pupil};
use crate::core::review::Review;
use crate::formats::{cgp, gcg};
use crate::testing::{Driver, WORDNIK, any_input, seeded};

/// RETAINS makes 66 on the empty board: seven one-point tiles, one doubled, all doubled, and 50.
const OPENING: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0";
const MIDGAME: &str = "15/15/15/15/15/15/15/7QUIZ4/15/15/15/15/15/15/15 VVWCATS/ 123/345 0";
/// Ann missed QUIZZED for 120, and then a bingo of RETAINS. The other racks are unknown.
const GAME: &str = "<^n>Ann,Bo\nquiz?ed 8g zed\n-\naeinrst g7 a.\n\n";

fn open<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    let positions = cgp::read(text, &driver.rules().tiles, &Default::default()).unwrap();
    driver.run(OpenedFile::Positions(positions).into_command("puzzle.cgp".into()))
}

fn shows(driver: &Driver, text: &str) -> bool {
    driver.screen(160, 40).contains(text)
}

#[test]
fn a_position_shows_its_board_rack_and_scores_and_keeps_the_answer_back() {
    let mut driver = Driver::new();
    let screen = open(&mut driver, MIDGAME).screen(80, 24);
    for text in ["123", "345", "Q  U  I  Z", "82 in the bag", "hidden"] {
        assert!(screen.contains(text), "{text} in\n{screen}");
    }
    assert_eq!(driver.app.preview.rack().to_typed(&driver.rules().tiles), "VVWCATS");
    assert!(driver.app.suggested().is_none());
    assert!(driver.keys("<F6>").app.suggested().is_some());
}

#[test]
fn a_position_without_scores_shows_none() {
    let mut driver = Driver::new();
    assert!(!shows(open(&mut driver, OPENING.trim_end_matches("/ 0/0 0")), "Scores"));
}

#[test]
fn a_try_is_compared_with_the_best_and_only_a_good_one_shows_the_answer() {
    let mut driver = Driver::new();
    open(&mut driver, OPENING).keys("8d train\n");
    assert!(shows(&driver, "TRAIN at 8D for 12 loses") && !shows(&driver, "bingo"));
    assert!(driver.app.suggested().is_none() && driver.text().is_empty());
    assert!(shows(driver.keys("-ae\n"), "Exchanging AE loses"));
    assert!(shows(driver.keys("8d retains\n"), "★ RETAINS at 8D for 66"));
    assert_eq!(driver.app.suggested().unwrap().points(), 66);
}

#[test]
fn a_try_at_a_part_of_a_rack_is_compared_with_its_best_play() {
    let mut driver = Driver::new();
    open(&mut driver, &OPENING.replace("AEINRST", "QUVVAT")).keys("8h at\n");
    assert!(shows(&driver, "AT at 8H for 4 loses"));
}

#[test]
fn a_try_must_be_a_legal_move_from_the_rack() {
    let mut driver = Driver::new();
    open(&mut driver, OPENING);
    for (typed, said) in [
        ("8d rtains", "not in the word list"),
        ("1a train", "centre"),
        ("8g zed", "does not hold"),
        ("-q", "does not hold"),
        ("-3", "type the tiles to exchange"),
    ] {
        assert!(driver.keys(typed).keys("\n").said().contains(said), "{}", driver.said());
        assert_eq!(driver.text(), typed);
        driver.keys("<Esc>");
    }
}

#[test]
fn the_positions_of_a_file_go_round() {
    let mut driver = Driver::new();
    open(&mut driver, &format!("{OPENING}\n{MIDGAME}"));
    assert!(shows(driver.keys("<Right>"), "Position 2 of 2") && shows(&driver, "82 in the bag"));
    assert!(shows(driver.keys("\n\n"), "Position 1 of 2") && driver.app.suggested().is_none());
}

#[test]
fn practice_deals_the_worst_miss_first_and_does_not_deal_a_solved_one_again() {
    let mut driver = Driver::after(GAME);
    assert!(shows(driver.keys("/practise\n"), "Whose misses?"));
    driver.keys("\n");
    assert!(shows(&driver, "Miss 1 of 2") && shows(&driver, "Ann, turn 1: ZED for 26."));
    assert!(!driver.screen(160, 40).to_uppercase().contains("QUIZZED"));
    assert!(shows(driver.keys("quizzed\n"), "★ QUI"));
    // The second is shown before it is tried, so it is not solved.
    driver.keys("\n\n");
    let best = driver.app.suggested().unwrap().spelled();
    let typed = typed_play(&best, &driver.rules().tiles);
    assert!(shows(driver.keys(&typed).keys("\n\n"), "You solved 1 of 2"));
    driver.keys("\n/practise\n");
    assert!(shows(&driver, "Miss 1 of 1") && !shows(&driver, "turn 1: ZED"));
}

#[test]
fn one_person_may_have_several_names() {
    let mut driver = Driver::after(GAME);
    driver.keys("/practise\nbo\n");
    assert!(shows(&driver, "No real miss turned up in the 1 game of Bo"));
    assert!(shows(driver.keys("wanother\nann\n"), "Miss 1 of 2"));
    assert_eq!(driver.pupil.0, ["Bo", "Ann"]);
}

#[test]
fn a_try_still_solves_if_the_answer_is_asked_for_while_it_is_being_judged() {
    let mut driver = Driver::after(GAME);
    driver.keys("/practise\n\n").holds_tasks = true;
    driver.keys("quizzed\n\n");
    assert!(shows(&driver, "Judging QUI") && driver.solved.is_empty());
    while !driver.tasks.is_empty() {
        driver.finish(0);
    }
    assert_eq!(driver.solved.len(), 1);
}

#[test]
fn with_nothing_to_deal_practice_says_why() {
    assert!(shows(&Driver::after("/practise\n"), "nothing to practise yet"));
    assert!(shows(&Driver::after("<^n>\n8g zed\n/practise\n"), "No real miss"));
    let solved = "<^n>\nquiz?ed 8g zed\n/practise\nquizzed\n<Esc>/practise\n";
    assert!(shows(&Driver::after(solved), "You have solved every miss"));
    assert!(!shows(&Driver::after("/"), "Practise"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nothing_that_is_done_in_a_position_reaches_the_game_at_hand(
        inputs in prop::collection::vec(any_input(), 1..25),
        is_practice: bool,
    ) {
        let mut driver = Driver::after(GAME);
        driver.keys("far");
        let (base, store) = (driver.app.screen.base().clone(), driver.store.clone());
        if is_practice { driver.run(crate::app::features::Errand::Practice).keys("\n") } else { open(&mut driver, MIDGAME) };
        for input in inputs.iter().flat_map(|input| input.one_by_one()) {
            if matches!(driver.app.screen, crate::app::screens::Screen::Study(_)) {
                driver.apply(&input, (80, 24));
                for (width, height) in [(80, 24), (30, 12), (150, 45)] {
                    driver.screen(width, height);
                }
            }
        }
        prop_assert!(*driver.app.screen.base() == base && driver.store == store);
    }
}

#[test]
fn the_move_that_beats_a_try_is_on_the_board_though_a_doubtful_one_heads_the_list() {
    // AXIL is worth most, but it is no everyday word.
    let position = "15/15/15/15/15/15/15/4QUIZ7/15/15/15/15/15/15/15 AIIIILX/ 44/0 0 lex NWL18;";
    let mut driver = Driver::new();
    open(&mut driver, position).keys("-\n\n");
    let (_, exercise) = driver.app.screen.studied().unwrap();
    let (named, _) = exercise.reason().unwrap();
    assert_ne!(&exercise.answer().unwrap().candidates[0].action, named);
    assert_eq!(driver.app.listed_move().unwrap().action(), named);
}

/// Ann passes with this rack, after plays that use all but `left` of the other tiles.
fn practising_a_pass(heading: &str, rack: &str, left: usize) -> Driver {
    let all = "EEEEEEEEEEEEAAAAAAAAAIIIIIIIIIOOOOOOOONNNNNNRRRRRRTTTTTTLLLLSSSSUUUUDDDDGGG\
               BBCCMMPPFFHHVVWWYYKJXQZ";
    let others = rack.chars().fold(format!("ee{all}"), |all, it| all.replacen(it, "", 1));
    let mut record = format!("{heading}#player1 a Ann\n#player2 b Bo\n");
    for (nth, word) in others.as_bytes()[..others.len() - left].chunks(7).enumerate() {
        let at = format!("{}{}", nth / 2 * 2 + 1, ["A", "I"][nth % 2]);
        record += &format!(">b: {at} {} +0 0\n", String::from_utf8_lossy(word));
    }
    record += &format!(">a: {rack} - +0 0\n");
    let game = gcg::read(&record, &Default::default()).unwrap().game.into();
    let games = vec![PastGame { game, source: "club.gcg".into() }];
    let material = PracticeMaterial { games, ..Default::default() };
    let mut driver = Driver::new();
    driver.run(Visit::Practice(material.into(), Pupil(vec!["Ann".into()])));
    driver
}

#[test]
fn the_reviews_best_move_heads_the_list_and_solves_a_miss_with_one_tile_in_the_bag() {
    let practising = || practising_a_pass("#lexicon NWL18\n", "AHLNSTU", 8);
    let mut driver = practising();
    let (_, exercise) = driver.keys("\n").app.screen.studied().unwrap();
    assert!(exercise.study.position.has_few_draws());
    let (game, cancel) = (&exercise.study.miss.as_ref().unwrap().game, Cancel::default());
    let list = WORDNIK.for_game(game.played_to().as_ref(), &game.rules().tiles, &cancel).unwrap();
    let review = Review::of(game, &list, exercise.study.miss.as_ref().unwrap().words, &cancel);
    let best = review.unwrap().turns.last().unwrap().best(Ranking::Value).unwrap().action.clone();
    assert_eq!(exercise.answer().unwrap().candidates[0].action, best);

    let typed = typed_play(&best.play().unwrap().spelled(), &driver.rules().tiles);
    let mut driver = practising();
    assert!(shows(driver.keys(&typed).keys("\n"), "best by value"), "{}", driver.screen(160, 40));
    assert_eq!(driver.solved.len(), 1);
}

#[test]
fn an_ending_is_not_called_exact_without_the_list_that_it_was_played_to() {
    let heading = |rack: &str, lexicon: &str| {
        let position = format!(
            "3HOODIA1PEERY/1QAID3BRANLE1/3L6VEST1/3UT3G6/3MUG1EUpHONIC/4LOu1T6/4WON1T6/3JARINAS5/\
             3ER1R2E5/3Z1KO2R5/3A1ON2IO4/3I1BI2AGA3/3L2C2TEW3/1FUSEE3EEN3/5FAX3YIPS {rack}/V 0/0 0"
        );
        open(&mut Driver::new(), &format!("{position}{lexicon}")).keys("\n").screen(200, 50)
    };
    // QI makes 11, and the V that is left counts twice.
    assert!(heading("I", "").contains("To the end, exact: wins by 19"));
    let sure = heading("I", " lex NWL18;");
    assert!(sure.contains("As a guess without NWL18") && !sure.contains("exact"), "{sure}");
    // The D makes SERIATED, which is no everyday word.
    let doubtful = heading("D", " lex NWL18;");
    assert!(doubtful.contains("If the plays marked * are valid"), "{doubtful}");
}
