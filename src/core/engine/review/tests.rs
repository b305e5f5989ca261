use super::{Judgement, Review, Season};
use crate::core::base::{Cancel, Cancelled};
use crate::core::engine::analysis::Ranking;
use crate::core::game::{Game, Seat};
use crate::core::lexicon::Vocabulary;
use crate::core::tiles::TileSet;
use crate::formats::gcg;
use crate::testing::{WORDNIK, list_of};

fn reviewed(turns: &str) -> (Game, Review) {
    let game = gcg::read(&format!("#player1 a A\n#player2 b B\n{turns}"), &Default::default())
        .unwrap()
        .game;
    let review = Review::of(&game, &WORDNIK, Vocabulary::Polite, &Cancel::default()).unwrap();
    (game, review)
}

fn judgement(turn: &str) -> Judgement {
    reviewed(turn).1.turns[0].judgement(Ranking::Score)
}

#[test]
fn a_missed_bingo_is_counted_and_its_points_are_the_difference() {
    // QUIZZED needs the blank for a Z. With the Q on a double letter it is (20+1+1+10+0+1+2)×2+50.
    let (game, review) = reviewed(">a: QUIZ?ED 8G ZED +26 26\n>b: AB I8 .A +4 4\n");
    assert_eq!(review.turns[0].judgement(Ranking::Score), Judgement::Missed(120 - 26));
    assert_eq!(review.turns[1].judgement(Ranking::Score), Judgement::PartialRack);
    let summaries = review.summaries(&game, Ranking::Score);
    let (seat, own) = &summaries[0];
    assert_eq!((*seat, own.bingos, own.bingos_missed, own.share), (Seat(0), 0, 1, Some(21)));
    assert_eq!((summaries[1].1.share, summaries[1].1.judged), (None, 0));
}

#[test]
fn keeping_the_blank_for_a_few_points_is_no_mistake() {
    // The blank would only stretch the word to a double letter.
    assert_eq!(judgement(">a: ?VVWUUE -VVWUU +0 0\n"), Judgement::Sacrifice);
    assert!(matches!(judgement(">a: ?VVWUUE - +0 0\n"), Judgement::Missed(_)));
}

#[test]
fn a_rack_that_is_missing_or_cannot_be_right_is_not_judged() {
    assert_eq!(judgement(">a: 8G ZED +26 26\n"), Judgement::UnknownRack);
    assert_eq!(judgement(">a: AAAAAAA 8G ZED +26 26\n"), Judgement::UnknownRack);
}

#[test]
fn the_top_score_counts_a_word_that_is_never_offered() {
    let (game, review) = reviewed(">a: FUCKLVV - +0 0\n");
    let (turn, tiles) = (&review.turns[0], &game.rules().tiles);
    assert_eq!(turn.analyses().unwrap().top_score(), 26);
    assert_eq!(turn.best(Ranking::Score).unwrap().action.name(tiles), "LUCK");
}

#[test]
fn a_game_of_over_a_thousand_turns_is_not_reviewed() {
    let passes = |count| reviewed(&">a: - +0 0\n".repeat(count)).0.check_reviewable().is_ok();
    assert_eq!([passes(1000), passes(1001)], [true, false]);
}

const THREE_PASSES: &str = ">a: RETAINS - +0 0\n>b: AB - +0 0\n>a: RETAINS - +0 0\n";

#[test]
fn a_review_reports_its_turns_as_it_judges_them() {
    let (game, cancel, mut reports) = (reviewed(THREE_PASSES).0, Cancel::default(), Vec::new());
    let so_far = |review: &Review| {
        reports.push(Vec::from_iter(review.turns.iter().map(|turn| turn.index)));
    };
    Review::at_a_glance(&game, &WORDNIK, Vocabulary::Polite, &cancel, so_far).unwrap();
    assert_eq!(reports, [vec![0], vec![0, 1], vec![0, 1, 2]]);
}

#[test]
fn a_cancelled_review_judges_no_further_turn() {
    let (game, cancel, mut judged) = (reviewed(THREE_PASSES).0, Cancel::default(), 0);
    let so_far = |review: &Review| {
        judged = review.turns.len();
        cancel.cancel();
    };
    let review = Review::at_a_glance(&game, &WORDNIK, Vocabulary::Polite, &cancel, so_far);
    assert_eq!((review.err(), judged), (Some(Cancelled), 1));
}

#[test]
fn by_value_an_exchange_of_an_awful_rack_is_no_miss_and_its_top_score_is() {
    let judgement = |turn| reviewed(turn).1.turns[0].judgement(Ranking::Value);
    assert!(!judgement(">a: IIIUUVW -IIUUVW +0 0\n").is_miss());
    assert!(judgement(">a: IIIUUVW 8F IWI +12 12\n").is_miss());
}

#[test]
fn a_miss_has_a_reason_and_the_costliest_is_the_turning_point() {
    let (game, review) = reviewed(">a: QUIZ?ED 8G ZED +26 26\n");
    assert_eq!(review.turns[0].reason(Ranking::Value).unwrap(), "is a bingo");
    let point = review.turning_point(&game, Ranking::Value).unwrap();
    let named = point.describe(game.name(point.seat));
    assert!(named.starts_with("Turn 1 cost A ") && named.ends_with("% of a win."), "{named}");
    assert_eq!(
        reviewed(">a: QUIZ?ED 8D QUIZzED +120 120\n").1.turns[0].reason(Ranking::Value),
        None
    );
}

#[test]
fn a_season_counts_a_copy_once_and_averages_only_finished_games() {
    let (zed, quizzed) = (">a: QUIZ?ED 8G ZED +26 26\n", ">a: QUIZ?ED 8D QUIZzED +120 120\n");
    let mut season = Season::default();
    for turns in [
        format!("{zed}>a: (E) +2 28\n"),
        format!("{quizzed}>a: (E) +2 122\n"),
        format!("{quizzed}#note A copy.\n>a: (E) +2 122\n"),
        ">a: QUIZ?ED 8H QUIZ +44 44\n".to_owned(),
    ] {
        let (game, review) = reviewed(&turns);
        season.add(&game, &review, Ranking::Value);
    }
    let [own] = &season.tables[0].1[..] else { panic!("{season:?}") };
    assert_eq!((own.games, own.average(), own.bingos, own.bingos_missed), (3, Some(75.0), 1, 2));
    assert_eq!((season.copies, season.partial_games), (1, 1));
}

#[test]
fn by_winning_chances_a_game_that_is_won_does_not_excuse_a_missed_bingo() {
    // A recorded score counts as recorded, so the first player leads by about a thousand.
    let (_, mut review) =
        reviewed(">a: AT 8H AT +999 999\n>b: - +0 0\n>a: AEINRST 8H ..E +3 1002\n");
    let list = list_of("own", "at\nate\nretains\nats", &TileSet::english()).list;
    review.look_ahead(&list, (Ranking::Wins, 0), &Cancel::default(), |_, _| {}).unwrap();
    assert!(matches!(review.turns[2].judgement(Ranking::Wins), Judgement::Missed(30..)));
}
