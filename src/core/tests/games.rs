use std::time::Duration;

use crate::core::game::{
    Act, Award, ChallengeResult, ClockRule, Conflict, EndingRule, Game, HouseRules, Illegal, Move,
    Players, Seat, Turn, TurnError,
};
use crate::core::{Infraction, Layout, Rules, Square, TileSet};
use crate::testing::{challenged, game_of, play, rack, totals};

/// A game in which the players have these totals.
fn standing(scores: &[i64]) -> Game {
    let mut game = game_of(&["A", "B", "C", "D"][..scores.len()].join(","), &[]);
    for (seat, &points) in game.seats().zip(scores) {
        game.award(seat, Award::Adjustment { points, reason: String::new() }).unwrap();
    }
    game
}

fn ended(game: &Game, racks: &[&str], rule: EndingRule) -> Game {
    game.ended(&racks.iter().map(|typed| rack(typed)).collect::<Vec<_>>(), rule).unwrap()
}

fn corrected(game: &Game, index: usize, typed: &str) -> Result<Game, Conflict> {
    game.with_move(index, Move::Play(play(typed, &TileSet::english())))
}

#[test]
fn leftover_tiles_count_by_the_agreed_rule() {
    assert_eq!(
        totals(&ended(&standing(&[200; 4]), &["", "q", "ae", "?"], EndingRule::Home)),
        [212, 190, 198, 200]
    );
    assert_eq!(
        totals(&ended(&standing(&[200; 2]), &["", "qa"], EndingRule::Tournament)),
        [222, 200]
    );
    for rule in EndingRule::ALL {
        assert_eq!(totals(&ended(&standing(&[200; 2]), &["k", "qa"], rule)), [195, 189]);
        assert!(standing(&[0; 3]).ended(&[rack(""), rack(""), rack("a")], rule).is_err());
    }
}

#[test]
fn a_home_tie_goes_to_the_higher_total_before_the_ending_among_those_tied() {
    // C led before the ending, but is not part of the tie.
    let game = ended(&standing(&[178, 201, 205]), &["", "a", "qza"], EndingRule::Home);
    assert_eq!((totals(&game), game.result().winners), (vec![200, 200, 184], vec![Seat(1)]));
    assert_eq!(
        ended(&standing(&[200; 2]), &["a", "e"], EndingRule::Home).result().winners,
        [Seat(0), Seat(1)]
    );
    assert_eq!(
        ended(&standing(&[198, 200]), &["", "e"], EndingRule::Tournament).result().winners,
        [Seat(0), Seat(1)]
    );
}

#[test]
fn a_play_challenged_off_loses_its_tiles_its_points_and_its_turn() {
    let game = challenged(&game_of("A,B", &["8F horn", "H6 farm"]), ChallengeResult::Withdrawn);
    assert_eq!((totals(&game), game.to_move()), (vec![14, 0], Seat(0)));
    assert_eq!(game.board(), game_of("A", &["8F horn"]).board());
    assert!(game.challenged(1, ChallengeResult::Withdrawn).is_err());
}

#[test]
fn the_final_play_can_be_challenged_after_the_ending() {
    let over = ended(&game_of("A,B", &["8F horn"]), &["", "q"], EndingRule::Home);
    let (off, stood) = (
        challenged(&over, ChallengeResult::Withdrawn),
        challenged(&over, ChallengeResult::Bonus(5)),
    );
    assert_eq!((off.is_over(), totals(&off), off.to_move()), (false, vec![0, 0], Seat(1)));
    assert_eq!((stood.is_over(), totals(&stood)), (true, vec![29, -10]));
}

#[test]
fn a_challenger_who_is_not_next_sits_out_when_their_turn_comes() {
    let mut game =
        challenged(&game_of("A,B,C", &["8F horn"]), ChallengeResult::TurnLostBy(Seat(2)));
    let mut order = Vec::new();
    for _ in 0..4 {
        order.push(game.to_move().0);
        game.play(Move::Pass).unwrap();
    }
    assert_eq!(order, [1, 0, 1, 2]);
}

#[test]
fn the_ending_is_offered_after_two_passes_each_at_home_and_six_scoreless_turns_in_a_tournament() {
    let at_home = |passes| game_of("A,B,C", &[vec!["8F horn"], vec!["-"; passes]].concat());
    assert_eq!([5, 6].map(|passes| at_home(passes).stall().is_some()), [false, true]);
    assert_eq!(
        [3, 4].map(|passes| game_of("A,B", &vec!["-"; passes]).stall().is_some()),
        [false, true]
    );

    let mut game = crate::formats::gcg::read(
        &format!(">a: 8F HORN +14\n{}", ">b: -A +0\n".repeat(5)),
        &Default::default(),
    )
    .unwrap()
    .game;
    assert_eq!(game.stall(), None);
    game.play(Move::Play(play("H6 farm", &TileSet::english()))).unwrap();
    assert!(challenged(&game, ChallengeResult::Withdrawn).stall().is_some());
}

#[test]
fn a_correction_rescores_later_turns_or_names_the_one_that_no_longer_fits() {
    let game = game_of("A,B", &["8F horn", "H6 farm", "8F horns"]);
    assert_eq!(totals(&corrected(&game, 0, "8F ho[r]n").unwrap()), [12 + 7, 8]);
    assert_eq!(corrected(&game, 0, "8F torn").unwrap_err().index, 2);
    assert_eq!(
        corrected(&game_of("A,B", &["8F horn", "8J s"]), 0, "8F hoe"),
        Err(Conflict { index: 1, cause: TurnError::Stranded })
    );
}

#[test]
fn a_correction_never_makes_a_later_play_lay_a_tile_that_it_played_through() {
    let game = game_of("A,B", &["8F horn", "H6 farm"]);
    assert_eq!(
        corrected(&game, 0, "I7 at"),
        Err(Conflict { index: 1, cause: TurnError::TilePlayedThroughGone(Square::CENTRE) })
    );
    // The S was Ann's all along, so SO is left with its O and no cross word.
    assert_eq!(
        totals(&corrected(&game_of("A,B", &["8F horn", "J8 so"]), 0, "8F horns").unwrap()),
        [16, 2]
    );
}

#[test]
fn a_play_is_challenged_once_and_is_not_removed_from_under_its_challenge() {
    for result in [
        ChallengeResult::Withdrawn,
        ChallengeResult::Bonus(5),
        ChallengeResult::TurnLostBy(Seat(0)),
    ] {
        let game = challenged(&game_of("A", &["8F horn", "H6 farm"]), result);
        assert!(!game.can_challenge(1));
        let refusal = Err(Conflict { index: 2, cause: TurnError::ChallengeWithoutPlay });
        assert_eq!((&game.without(1), &game.with_move(1, Move::Pass)), (&refusal, &refusal));
    }
}

#[test]
fn a_recorded_score_counts_until_a_correction_changes_what_it_computes_to() {
    let mut game = game_of("A,B", &["8F horn"]);
    game.restore(Turn {
        recorded: Some(19),
        ..Turn::new(Seat(1), Act::Play(play("H6 farm", &TileSet::english())))
    })
    .unwrap();
    assert_eq!(totals(&corrected(&game, 0, "8F torn").unwrap()), [8, 19]);
    assert_eq!(totals(&corrected(&game, 1, "H6 firm").unwrap()), [14, 19]);
    assert_eq!(totals(&corrected(&game, 0, "8F ho[r]n").unwrap()), [12, 8]);
}

#[test]
fn a_forgotten_pass_gives_later_plays_and_their_challenges_to_the_next_player() {
    let game = challenged(
        &game_of("A,B,C", &["8F horn", "H6 farm", "10F paste"]),
        ChallengeResult::Bonus(5),
    );
    let mended = game.with_pass_before(1).unwrap();
    assert_eq!((totals(&mended), mended.to_move()), (vec![14 + 25 + 5, 0, 9], Seat(1)));
}

#[test]
fn no_change_of_layout_alters_the_sheet() {
    let game = challenged(
        &game_of("A,B", &["8F horn", "H6 farm", "10F paste"]),
        ChallengeResult::Withdrawn,
    );
    let moved = game.with_layout(Layout::named("wwf").unwrap());
    assert_eq!(moved.rows().iter().map(|row| row.points()).collect::<Vec<_>>(), [14, 9, 25, -25]);
    assert!(!moved.rows().iter().any(|row| row.is_misrecorded()));
    let layout = &moved.rules().layout;
    assert_eq!((layout.bingo_bonus(), layout.premium(Square::new(0, 0).unwrap())), (50, None));
}

#[test]
fn statistics_count_only_plays_that_stood() {
    let game =
        challenged(&game_of("A", &["8B retains", "-", "B8 .ex"]), ChallengeResult::Withdrawn);
    let statistics = game.statistics(Seat(0));
    assert_eq!(
        (statistics.best.unwrap().points(), statistics.average, statistics.bingos),
        (66, Some(22.0), 1)
    );
    assert_eq!(
        game.unseen(game.board()).unwrap().iter().map(|(_, count)| count).sum::<usize>(),
        93
    );
}

#[test]
fn no_move_reopens_a_finished_game() {
    let mut game = ended(&game_of("A,B", &["8F horn"]), &["", "q"], EndingRule::Home);
    assert_eq!(game.play(Move::Pass), Err(Illegal::GameOver));
    assert_eq!(game.play_anyway(Move::Pass), Err(Illegal::GameOver));
    assert_eq!(
        game.with_move(2, Move::Pass),
        Err(Conflict { index: 2, cause: TurnError::OtherKind })
    );
    game.award(Seat(0), Award::Overtime(10)).unwrap();
    assert_eq!((game.is_over(), totals(&game)), (true, vec![14, -10]));
}

#[test]
fn a_move_that_breaks_a_rule_is_made_only_on_purpose() {
    let (mut game, corner) = (game_of("A,B", &[]), Move::Play(play("1A at", &TileSet::english())));
    assert_eq!(
        game.play(corner.clone()),
        Err(Illegal::BreaksRules(vec![Infraction::MissesCentre]))
    );
    game.play_anyway(corner).unwrap();
    assert_eq!((totals(&game), game.to_move()), (vec![6, 0], Seat(1)));
}

#[test]
fn a_known_rack_must_hold_the_tiles() {
    let record = "#player1 a A\n#player2 b B\n#rack1 HORNETS";
    let mut game = crate::formats::gcg::read(record, &Default::default()).unwrap().game;
    let laying = |typed| Move::Play(play(typed, &TileSet::english()));
    assert_eq!(
        game.play(laying("8F born")).unwrap_err().to_string(),
        "the rack HORNETS does not hold those tiles"
    );
    assert_eq!(game.play(laying("8F horn")), Ok(()));
}

#[test]
fn correcting_the_leftovers_neither_repeats_nor_restores_an_overtime_penalty() {
    let house = HouseRules { clock: ClockRule::EachPlayer(1), ..HouseRules::default() };
    let mut game = Game::new(Players::typed("A,B").unwrap(), Rules::default(), house);
    game.play(Move::Points(30)).unwrap();
    game.set_time_taken(Duration::from_secs(90));
    let charged = ended(&game, &["", "k"], EndingRule::Home);
    assert_eq!(totals(&charged), [30 + 5 - 10, -5]);
    assert_eq!(totals(&ended(&charged, &["", "x"], EndingRule::Home)), [30 + 8 - 10, -8]);

    let waived = charged.without(charged.rows().len() - 1).unwrap();
    assert_eq!(totals(&ended(&waived, &["", "x"], EndingRule::Home)), [30 + 8, -8]);
}
