use proptest::prelude::*;

use crate::app::screens::Screen;
use crate::app::{Destination, Message, Moment, Target};
use crate::core::Square;
use crate::core::analysis::Ranking;
use crate::core::review::Judgement;
use crate::formats::gcg;
use crate::testing::{Driver, Input, any_input, saved_and_read, seeded, totals};

/// ZED is 26, and the rack had QUIZZED for 120.
const GAME: &str = "<^n>Ann,Bo\n/advice\nquiz?ed 8g zed # too <Left><Right>hasty\nfarm\n";

fn rack_and_note(driver: &Driver, index: usize) -> (Option<String>, &str) {
    let turn = &driver.game().rows()[index].turn;
    (turn.rack.as_ref().map(|rack| rack.to_typed(&driver.rules().tiles)), &turn.note)
}

#[test]
fn a_rack_and_a_note_are_typed_with_any_move_and_are_saved_and_exported() {
    let mut driver = Driver::after(GAME);
    driver.keys("qvvwi?u -qvv\nab +24 #bo\n");
    assert_eq!(rack_and_note(&driver, 0), (Some("QUIZ?ED".into()), "too hasty"));
    assert_eq!(rack_and_note(&driver, 2), (Some("QVVWI?U".into()), ""));
    assert_eq!(rack_and_note(&driver, 3), (Some("AB".into()), "bo"));
    assert_eq!(&saved_and_read(driver.game()), driver.game());
    assert!(gcg::write(driver.game()).contains(">Ann: QUIZ?ED 8G ZED +26 26\n#note too hasty\n"));
}

#[test]
fn a_typed_rack_supplies_the_blank_and_warns_of_a_word_that_it_cannot_make() {
    assert_eq!(Driver::after("<^n>\nca? 8g cat").said(), "Enter lays CAt at 8G for 8.");
    let mut driver = Driver::after("<^n>\nabc 8g cat\n");
    assert!(driver.said().contains("ABC does not hold"), "{}", driver.said());
    assert_eq!(rack_and_note(driver.keys("\n"), 0), (None, ""));
}

#[test]
fn naming_a_blank_or_stepping_to_another_spot_keeps_the_rack_and_the_note() {
    assert_eq!(
        rack_and_note(&Driver::after("<^n>\nca?xyzq 8g ca? # hi\nt"), 0),
        (Some("CA?XYZQ".into()), "hi")
    );
    let text = Driver::after("<^n>\ncatxyzq 8g cat # hi<Down>").text().to_owned();
    assert!(
        text.starts_with("catxyzq ") && text.ends_with(" cat # hi") && !text.contains("8g"),
        "{text}"
    );
}

#[test]
fn a_rack_can_be_added_later_and_a_play_from_the_best_plays_keeps_its_own() {
    let mut driver = Driver::after(GAME);
    assert!(driver.keys("<F2>#xyz\n\n").screen(80, 24).contains("XYZ does not hold"));
    driver.keys("<^u>farmers\nwell\n<F6>rst\n\n");
    assert_eq!(rack_and_note(&driver, 1), (Some("FARMERS".into()), "well"));
    assert_eq!(rack_and_note(&driver, 2).0.unwrap(), "QUI?RST");
}

#[test]
fn the_review_names_the_miss_and_leaves_an_unknown_rack_unjudged() {
    for (width, height) in [(80, 24), (120, 38)] {
        let mut driver = Driver::after(GAME);
        let unknown = driver.keys("<F9><End>").screen(width, height);
        assert!(unknown.contains("rack is unknown") && unknown.contains("Wordnik"), "{unknown}");
        let missed = driver.keys("m").screen(width, height);
        assert!(
            missed.to_uppercase().contains("QUIZZED IS A BINGO") && missed.contains("too hasty"),
            "{missed}"
        );
        // QUIZZED scores 120 and ZED 26.
        assert!(driver.keys("<Tab>").screen(width, height).contains("−94"));
        assert!(driver.keys("<Esc>").app.shown().past_turn().is_none());
    }
}

#[test]
fn trying_a_rack_hides_the_answer_and_changes_nothing() {
    let mut driver = Driver::after(GAME);
    let before = (driver.game().clone(), totals(driver.game()));
    assert!(!driver.keys("<F9>\n").screen(120, 38).to_uppercase().contains("QUIZZED"));
    assert!(driver.keys("horn\n").said().contains("your rack is missing"));
    assert!(driver.keys("<^u>8H quiz\n").said().contains("Your QUIZ makes 44 points."));
    assert!(driver.app.screen.is_listing());
    assert!(driver.screen(120, 38).to_uppercase().contains("QUIZZED"));
    assert_eq!((driver.game().clone(), totals(driver.game())), before);
}

#[test]
fn the_page_keeps_names_and_notes_as_text_and_gives_away_no_live_rack() {
    let mut driver = Driver::new();
    driver.keys("<^n>").send(crate::app::Message::Paste("<b>x,Bo".into()));
    driver.keys("\nhorn # a&b\n<^s>g.html\n");
    let page = String::from_utf8(driver.written[0].bytes.clone()).unwrap();
    assert!(page.contains("&lt;b&gt;x") && page.contains("a&amp;b") && !page.contains("<b>x"));

    let mut driver = Driver::after("<^n><Right>\n-\n");
    assert!(driver.keys("<F9>").said().contains("once the game is over"));
    let secret =
        driver.game().rows()[1].turn.rack.as_ref().unwrap().to_typed(&driver.rules().tiles);
    driver.keys("<^s>g.html\n");
    assert!(!String::from_utf8_lossy(&driver.written[0].bytes).contains(&secret));
}

#[test]
fn a_try_changes_nothing_and_is_set_beside_the_move_and_the_best() {
    let mut driver = Driver::after("<^n>\nquiz?ed 8G zed\n<F9>w\n/pass\n");
    assert_eq!(driver.game().rows().len(), 1);
    let said = driver.keys("8H quiz\n").said();
    assert!(said.contains("makes 44 points") && said.contains("worse than QUI"), "{said}");
    assert!(driver.keys("<Tab>\n8H quiz\n").said().contains("the top score is 120"));
}

#[test]
fn a_try_is_set_beside_an_exchange_where_that_is_best() {
    let mut driver = Driver::after("<^n>\niiiuuvw 8F iwi\n<F9>w\n");
    assert!(driver.keys("8H iwi\n").said().contains("worse than exchanging"));
}

#[test]
fn a_try_marks_the_player_whose_turn_it_was() {
    let driver = Driver::after("<^n>Ann, Bo\n8F horn\nafmeeii H6 farm\n<F9>\n");
    let screen = driver.screen(80, 24);
    assert!(screen.contains("Your try at turn 2") && screen.contains("▶ Bo"), "{screen}");
}

#[test]
fn help_in_the_review_explains_its_marks_and_leads_back() {
    let mut driver = Driver::after("<^n>\n8G zed\n<F9><F1>");
    assert!(driver.screen(80, 24).contains("★ is best, (★) if valid"));
    assert!(driver.keys("<Esc>").screen(80, 24).contains("Review · everyday words"));
}

/// The club's record without its ending. Its first rack had ANOTHER.
fn club_night() -> Driver {
    let lines = include_str!("../../../tests/fixtures/club.gcg").lines().take(9);
    opened(&Vec::from_iter(lines).join("\n"))
}

fn opened(text: &str) -> Driver {
    let record = gcg::read(text, &Default::default()).unwrap();
    let mut driver = Driver::new();
    driver.run(Destination::Record(record.into(), "club.gcg".into()));
    driver
}

#[test]
fn undo_and_a_challenge_are_refused_in_a_try() {
    let mut driver = club_night();
    let before = driver.game().clone();
    for key in ["<^z>", "<F4>", "<F8>", "<^n>"] {
        assert!(driver.keys("<F9>\nano").keys(key).said().starts_with("A try changes nothing"));
        assert_eq!((driver.game(), driver.text()), (&before, "ano"));
        driver.keys("<Esc><Esc>");
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn no_keys_inside_a_try_change_the_game(is_dealt: bool, inputs in prop::collection::vec(any_input(), 30)) {
        let mut driver = if is_dealt { Driver::after("<^n><Right>\n-\n<F8>y<Esc>") } else { club_night() };
        let before = (driver.game().clone(), driver.store.clone());
        for input in inputs.iter().flat_map(Input::one_by_one) {
            if !matches!(driver.app.shown().moment, Moment::Trying(_)) {
                // Going back to a review that is still open spares judging the game again.
                let is_open = driver.app.shown().past_turn().is_some();
                driver.keys(if is_open { "\n" } else { "<F9>\n" });
            }
            prop_assert!(matches!(driver.app.shown().moment, Moment::Trying(_)));
            driver.apply(&input, (80, 24));
            prop_assert_eq!((driver.game(), &driver.store), (&before.0, &before.1), "{:?}", input);
        }
    }
}

#[test]
fn the_review_and_its_hidden_answers_outlast_whatever_opens_over_it() {
    for keys in [
        "<F3><Esc>",
        "<F1><Esc>",
        "<F1>x",
        "<F12>",
        "<^b>",
        "<^u>",
        "/<Esc>",
        "<^f><^f>",
        "<F2><Esc>",
        "#\n\n",
    ] {
        let screen = club_night().keys("<F9> ").keys(keys).screen(80, 24);
        assert!(
            screen.contains("Review · extended Wordnik") && !screen.contains("ANOTHER"),
            "{keys}\n{screen}"
        );
    }
    assert!(club_night().keys("<F9><F1>").screen(160, 45).contains("Review · extended Wordnik"));
}

#[test]
fn a_new_review_remembers_no_try_of_an_earlier_one() {
    let mut driver = club_night();
    driver.keys("<F9>\n\n<Esc><^n>\nquiz?ed 8g zed\naeinrst -\n<F9><End>\n<Esc><Home>");
    let screen = driver.screen(120, 38).to_uppercase();
    assert!(screen.contains("ENTER LETS YOU TRY") && !screen.contains("QUIZZED"), "{screen}");
}

#[test]
fn a_review_leaves_the_box_alone_and_closes_when_undo_takes_the_game_back_into_play() {
    assert_eq!(Driver::after(GAME).keys("pas<F9><^u><Down><Esc>").text(), "pas");
    let mut driver = Driver::after("<^n><Right>\n-\n<F8>y<F9>");
    assert!(driver.app.screen.is_listing());
    assert!(driver.keys("<^z>").app.keys().is_none() && !driver.game().is_over());
}

#[test]
fn a_play_taken_from_the_best_plays_in_a_review_corrects_its_turn() {
    let mut driver = club_night();
    assert!(driver.keys("<F9><F6>\n").said().contains("turn 1"), "{}", driver.said());
    assert!(matches!(driver.app.shown().moment, Moment::Correcting(_)));
}

#[test]
fn what_opens_over_the_review_is_about_the_real_game() {
    let mut driver = club_night();
    assert!(driver.keys("<F9><F7>").screen(80, 24).contains("A quiet start"));
    driver.keys("<Esc>").send(Message::Click(Target::Square(Square::CENTRE)));
    assert!(driver.keys("<End><F4>\n").said().contains("Written down: the challenge."));
    let result = driver.keys("<Home><F8>\n\n\n").screen(80, 24);
    assert!(
        result.contains("Ann Marie wins with 39 points") && result.contains("★ Ann Marie"),
        "{result}"
    );
}

#[test]
fn the_review_and_its_page_give_a_move_one_verdict_and_name_the_measure() {
    let mut driver = Driver::after(GAME);
    let Screen::Review(screen) = &driver.keys("<F9>").app.screen else { panic!() };
    let verdict = screen.report().unwrap().turns[0].judgement(Ranking::Value);
    let Judgement::Missed(lost) = verdict else { panic!("{verdict}") };
    assert!(driver.screen(80, 24).contains("Lost by value"));
    // By score, QUIZZED is 120 and ZED 26.
    driver.keys("<^s>value.html\n<Tab><^s>score.html\n");
    for (page, basis, lost) in [(0, "Judged by value", lost), (1, "Judged by score", 120 - 26)] {
        let page = String::from_utf8_lossy(&driver.written[page].bytes);
        assert!(page.contains(basis) && page.contains(&format!("missed {lost}<")), "{page}");
    }
}

#[test]
fn a_try_in_practice_loses_what_the_same_move_lost_in_the_review() {
    let mut driver = Driver::after("<^n>Ann\naeinrst 8d train\n<F9>");
    let Screen::Review(screen) = &driver.app.screen else { panic!() };
    let verdict = screen.report().unwrap().turns[0].judgement(Ranking::Value);
    driver.keys("<Esc>/practise\n8d train\n");
    assert!(verdict.is_miss());
    assert_eq!(driver.app.screen.studied().unwrap().1.judgement(), Some(verdict));
}

#[test]
fn the_summary_counts_the_turns_that_were_judged_and_cuts_no_name() {
    let mut driver = Driver::after(&GAME.replace("Ann,Bo", "Alexandra Featherstone,Christopher"));
    driver.keys("<F9>");
    for (width, height) in [(80, 24), (120, 36)] {
        let screen = driver.screen(width, height);
        for text in ["Alexandra Featherstone", "Christopher", "judged", "1/1", "0/1", "Turn 1 may"]
        {
            assert!(screen.contains(text) && !screen.contains('…'), "{text} in\n{screen}");
        }
    }
}

const PLAYERS: &str = "#player1 a Ann\n#player2 b Bo\n";

#[test]
fn a_word_that_the_list_lacks_is_flagged() {
    let mut driver = opened(&format!("{PLAYERS}>a: AEINRST 8D TRAINSE +66 66\n"));
    let screen = driver.keys("<F9>").screen(120, 38);
    assert!(
        screen.contains("TRAINSE*") && screen.contains("TRAINSE is not in the word"),
        "{screen}"
    );
}

#[test]
fn the_move_that_a_verdict_rests_on_heads_the_list_and_is_on_the_board() {
    // AXIL scores most, and is no everyday word.
    let mut driver = opened(&format!("#lexicon NWL18\n{PLAYERS}>a: AIIIILX - +0 0\n"));
    driver.keys("<F9><Tab>");
    let Screen::Review(screen) = &driver.app.screen else { panic!() };
    let (turn, ranking) = (&screen.report().unwrap().turns[0], driver.app.ranking());
    assert!(turn.doubt(ranking).is_some() && turn.judgement(ranking).is_miss());
    assert_eq!(driver.app.suggested(), turn.best(ranking).unwrap().action.play());
    assert!(driver.screen(80, 24).contains("doubtful words left out"));
}

#[test]
fn a_try_that_scores_the_same_but_keeps_the_blank_is_better_by_value() {
    // The blank adds no points to AX, and is worth keeping.
    let mut driver = opened(&format!("{PLAYERS}>a: ?AXVVUU 8G tAX +18 18\n"));
    let said = driver.keys("<F9>\n8G ax\n").said();
    assert!(said.contains(" better than the game's move by value"), "{said}");
    let said = driver.keys("<Tab>\n8G ax\n").said();
    assert!(said.contains("The game's move made 18"), "{said}");
}

#[test]
fn a_review_is_headed_as_one_and_names_its_values() {
    let mut driver = opened(&format!("{PLAYERS}>a: AEINRST 8D TRAIN +12 12\n"));
    let screen = driver.keys("<F9>").screen(200, 50);
    assert!(screen.lines().next().unwrap().contains("Review"), "{screen}");
    // A bingo keeps nothing, so its value is its score.
    assert!(screen.contains("66  value  66"), "{screen}");
    assert!(driver.screen(80, 24).contains("66 val  66"));
}
