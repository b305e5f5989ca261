use super::turn::{Analyses, KnownRack};
use super::{Judgement, Review, Season, TurnReview};
use crate::core::base::{Cancel, Cancelled};
use crate::core::engine::analysis::{Action, Candidate, Draws, Measure, Ranking};
use crate::core::game::{Game, Seat};
use crate::core::lexicon::Vocabulary;
use crate::core::tiles::TileSet;
use crate::formats::{gcg, position};
use crate::testing::{WORDNIK, list_of, rack};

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
    assert!(
        named.starts_with("Turn 1 may have cost A ") && named.ends_with("% of a win."),
        "{named}"
    );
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
        season.add("g.gcg", &game, &review, Ranking::Value);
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

const ZED: &str = ">a: QUIZ?ED 8G ZED +26 26\n";

fn analyses(turn: &mut TurnReview) -> &mut Analyses {
    let KnownRack::Whole(analyses) = &mut turn.rack else { panic!("the rack is not whole") };
    analyses
}

/// ZED and the best move, as a search of an ending might leave them: a value, a chance and a proof.
fn as_an_ending(lead: i64, figures: [(f64, f64, bool); 2]) -> (Game, Review) {
    let (game, mut review) = reviewed(&format!("{ZED}>b: - +0 0\n"));
    let Analyses { position, by_value: Some(analysis), .. } = analyses(&mut review.turns[0]) else {
        panic!("there is no analysis by value")
    };
    (position.duel.as_mut().unwrap().lead, analysis.measure) = (lead, Measure::Ending);
    let moves = [&mut analysis.candidates[0], &mut analysis.also[0]];
    for (it, (value, chance, is_exact)) in moves.into_iter().zip(figures) {
        (it.value, it.chance, it.is_exact) = (value, Some(chance), is_exact);
    }
    (game, review)
}

#[test]
fn an_ending_costs_a_win_only_if_the_result_changes_and_an_estimate_says_so() {
    let cost = |lead, figures| {
        let (game, review) = as_an_ending(lead, figures);
        review.turning_point(&game, Ranking::Value).map(|point| point.describe("A"))
    };
    assert_eq!(cost(-41, [(38.0, 0.38, false), (22.0, 0.04, false)]), None);
    assert_eq!(
        cost(-30, [(38.0, 0.8, false), (22.0, 0.2, false)]).unwrap(),
        "Turn 1 cost A about 60% of a win."
    );
    assert_eq!(
        cost(-30, [(38.0, 1.0, true), (22.0, 0.0, true)]).unwrap(),
        "Turn 1 cost A the game."
    );
}

#[test]
fn the_turning_point_ends_where_the_chart_does() {
    let (game, review) = reviewed(ZED);
    let shown = review.outlook(&game, Ranking::Value).unwrap()[0];
    let comparison = review.turning_point(&game, Ranking::Value).unwrap().comparison();
    assert!(!shown.is_proved && comparison.ends_with(&format!("not {}%", shown.percent())));
}

#[test]
fn in_an_ending_only_a_proof_makes_another_move_the_best_or_a_loss_exact() {
    let verdict = |best, made, is_exact| {
        let (_, review) = as_an_ending(0, [(best, 1.0, true), (made, 1.0, is_exact)]);
        review.turns[0].verdict(Ranking::Value)
    };
    assert_eq!([verdict(-8.0, 2.0, false), verdict(-8.0, -8.0, true)], ["good", "best"]);
    assert_eq!([verdict(9.0, 2.0, false), verdict(9.0, 2.0, true)], ["missed about 7", "missed 7"]);
}

#[test]
fn a_miss_in_a_decided_game_gets_its_reason_from_the_move_that_is_best_by_value() {
    let (_, mut review) = reviewed(ZED);
    let turn = &mut review.turns[0];
    let mut by_wins = analyses(turn).by_value.clone().unwrap();
    let made = Candidate { chance: Some(0.99), ..by_wins.also[0].clone() };
    by_wins.candidates = vec![Candidate { action: Action::Pass, value: 0.0, ..made.clone() }];
    (by_wins.also, by_wins.measure) = (vec![made], Measure::Wins);
    analyses(turn).by_wins = Some(by_wins);
    assert_eq!(turn.ranking_behind(Ranking::Wins), Ranking::Value);
    assert_eq!(turn.reason(Ranking::Wins).unwrap(), "is a bingo");
    assert!(turn.verdict(Ranking::Wins).ends_with(" by value"));
}

#[test]
fn a_move_wins_more_often_only_if_its_count_is_higher() {
    let (_, review) = reviewed(ZED);
    let turn = &review.turns[0];
    let winning = |won| Candidate {
        draws: Some(Draws { won, of: 8, is_proved: true }),
        ..turn.made(Ranking::Value).unwrap().clone()
    };
    let why = |won| turn.analyses().unwrap().position.why_better(&winning(8.0), &winning(won));
    assert_eq!([why(7.0), why(8.0)], ["wins more often", "seems a little safer"]);
}

#[test]
fn the_reason_for_an_exchange_does_not_list_its_tiles_again() {
    let (_, review) = reviewed(">a: IIIUUVW - +0 0\n");
    let turn = &review.turns[0];
    let pass = turn.made(Ranking::Value).unwrap();
    let (action, leave) = (Action::Exchange(rack("IIUUVW")), rack("I"));
    let exchange = Candidate { action, leave, value: pass.value + 20.0, ..pass.clone() };
    let why = turn.analyses().unwrap().position.why_better(&exchange, pass);
    assert_eq!(why, "makes room for better tiles");
}

#[test]
fn playing_on_is_a_miss_when_a_pass_would_end_the_game_and_win() {
    // After five scoreless turns, 44 less a rack of 7 beats whatever the other player holds.
    let stall = format!(
        ">a: AEIQRUZ 8E QUIZ +44 44\n{}>b: - +0 0\n",
        ">b: - +0 0\n>a: - +0 44\n".repeat(2)
    );
    let last = |turn| reviewed(&format!("{stall}{turn}")).1.turns.remove(6);
    let played = last(">a: AEIORTU G8 .T +2 46\n");
    assert_eq!(played.judgement(Ranking::Value), Judgement::MissedWin);
    assert_eq!(played.reason(Ranking::Value).unwrap(), "ends the game, and wins");
    assert!(!crate::core::engine::practice::solves(&played, Ranking::Value));
    assert_eq!(last(">a: AEIORTU - +0 44\n").judgement(Ranking::Value), Judgement::Best);
}

#[test]
fn a_play_that_beats_all_that_are_offered_is_the_best_unless_it_is_a_phony() {
    let best = |turn, ranking| {
        let (game, review) = reviewed(turn);
        review.turns[0].listed(ranking).unwrap().candidates[0].action.name(&game.rules().tiles)
    };
    assert_eq!(best(">a: FUCKLVV 8H FUCK +26 26\n", Ranking::Score), "FUCK");
    assert_eq!(best(">a: FUCKLVV 8H FVCK +32 32\n", Ranking::Score), "LUCK");
}

#[test]
fn a_missed_win_has_its_margin_and_says_what_it_supposes() {
    let reason = |is_exact: bool, penalty: &str| {
        let (_, mut review) = as_an_ending(-30, [(36.0, 1.0, true), (22.0, 0.0, true)]);
        let turn = &mut review.turns[0];
        turn.precedes_a_time_penalty =
            reviewed(&format!("{ZED}{penalty}")).1.turns[0].precedes_a_time_penalty;
        let analysis = analyses(turn).by_value.as_mut().unwrap();
        (analysis.final_spread, analysis.is_everyday) = (Some(6), !is_exact);
        turn.reason(Ranking::Value).unwrap()
    };
    assert_eq!(reason(true, ""), "is a bingo, and wins by 6");
    assert_eq!(
        reason(false, ">a: QUI (time) -10 16\n"),
        "is a bingo, and seems to win by about 6 before the time penalty"
    );
}

#[test]
fn the_reason_against_a_pass_accounts_for_the_whole_loss_and_puts_the_main_cause_first() {
    let (_, review) = reviewed(">a: AXVVUUW 8G AX +18 18\n");
    let turn = &review.turns[0];
    let ax = turn.made(Ranking::Value).unwrap();
    let why = |loss: f64| {
        let pass = Candidate { action: Action::Pass, value: ax.value - loss, ..ax.clone() };
        turn.analyses().unwrap().position.why_better(ax, &pass)
    };
    assert_eq!(why(50.0), "keeps a rack worth about 32 more, and scores 18");
    assert_eq!(why(30.0), "scores 18, and keeps a rack worth about 12 more");
    assert_eq!(why(20.0), "scores 18 more");
}

#[test]
fn a_miss_by_value_is_not_wise_by_score() {
    // Any large exchange is worth more than this rack's top score, but keeping W and U wastes most of it.
    let (_, review) = reviewed(">a: VVWWUU? -VVWU +0 0\n");
    let turn = &review.turns[0];
    assert!(turn.judgement(Ranking::Value).is_miss() && turn.judgement(Ranking::Score).is_miss());
}

#[test]
fn with_one_tile_in_the_bag_a_review_by_value_counts_the_endings() {
    // With ZOA as the only word, the mover is too far ahead for any rack to matter.
    let text = "7R3A3/4dELUSTER3/2C1E2N3B3/2O1L2G3O3/D1V1E6U3/INErTIAE3R3/F1T1I6E3/F2JOUST3D3/\
        2QIN1HOX5W/3V1C8A/1THEBAINE3M1I/2AY1L2EPIGEAN/2W2K6L1A/12D1G/7DOURAS1E AIMNOYZ/ 500/385 0";
    let position = position::read(text, None, &Default::default()).unwrap().to_judge();
    let list = list_of("own", "zoa", &TileSet::english()).list;
    let (how, words) = ((Ranking::Value, Default::default()), (&list, Vocabulary::Whole));
    let turn =
        TurnReview::of_try(&position, &Action::Pass, how, words, &Cancel::default()).unwrap();
    assert_eq!(turn.made(turn.surest(Ranking::Value)).unwrap().chance, Some(1.0));
    assert!(!turn.falls_back_to_value(Ranking::Value));
}

#[test]
fn an_exchange_is_not_judged_if_the_next_rack_shows_its_rack_to_be_made_up() {
    let first =
        |next| judgement(&format!(">a: IIIIIII -IIIII +0 0\n>b: - +0 0\n>a: {next} - +0 0\n"));
    assert_eq!(first("AEGNRST"), Judgement::UnknownRack);
    assert_ne!(first("AEIINST"), Judgement::UnknownRack);
    assert_eq!(first("INY"), Judgement::UnknownRack);
    assert_ne!(judgement(">a: IIIIOUU -IIIIO +0 0\n"), Judgement::UnknownRack);
}

#[test]
fn the_chart_has_a_judged_play_that_was_challenged_off() {
    let (game, review) =
        reviewed(">a: QUIZ?ED 8G ZEQ +42 42\n>a: QUIZ?ED -- -42 0\n>b: AT 8H AT +4 4\n");
    let first = review.outlook(&game, Ranking::Value).unwrap()[0];
    assert!(first.index == 0 && first.chance < 0.5, "{first:?}");
}
