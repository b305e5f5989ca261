//! The players' own sums, in a game that is kept on the board.

use crate::core::game::{Act, EndingRule, Leftovers};
use crate::formats::gcg;
use crate::testing::{Driver, game_of, rack, totals};

fn after_horn(keys: &str) -> Driver {
    Driver::after(&format!("<^n>Ann,Bo\n8F horn\n{keys}"))
}

#[test]
fn a_sum_is_a_turn() {
    for (sum, points) in
        [("19+8", 27), ("(4+5)*3", 27), (" 4 + 5 * 3 ", 19), ("+30-4", 26), ("2x(3+4)", 14)]
    {
        assert_eq!(after_horn(&format!("{sum}\n")).game().rows()[1].turn.act, Act::Points(points));
    }
    let deep = format!("{}1", "(".repeat(499));
    for (sum, reason) in [
        ("19+", "not finished"),
        ("(4+5", "not finished"),
        (&deep, "not finished"),
        ("4 5", "not finished"),
        ("3-4", "less than 0"),
        ("9999*9999", "a million"),
        ("99999999999999999999", "a million"),
    ] {
        let driver = after_horn(&format!("{sum}\n"));
        assert!(driver.game().rows().len() == 1 && driver.said().contains(reason), "{sum}");
    }
}

#[test]
fn the_paper_score_wins_where_no_spot_makes_it() {
    for word in ["quiz", "zzz"] {
        let driver = after_horn(&format!("{word} 444\n"));
        let game = driver.game();
        assert_eq!((totals(game), game.board().len()), (vec![14, 444], 4));
        assert_eq!(game.describe(&game.rows()[1]), word.to_uppercase());
    }
}

#[test]
fn a_spot_with_non_words_does_not_explain_a_slip_and_one_key_takes_either_score() {
    let likely = after_horn("cat");
    let typed = likely.app.preview.word().unwrap();
    let (at, points) = (typed.at, typed.scored().unwrap().points());
    let list = likely.app.words.list().unwrap();
    let is_sound = |points| {
        typed.spots.iter().any(|(_, it)| {
            it.points() == points && !it.breakdown.words().iter().any(|word| list.lacks(word))
        })
    };
    let slip = typed.spots.iter().map(|(_, spot)| spot.points()).find(|&it| !is_sound(it)).unwrap();
    let mut driver = after_horn(&format!("cat {slip}"));
    assert!(driver.said().starts_with(&format!("You typed {slip}, but {at} makes {points}.")));
    assert_eq!(
        (totals(driver.keys("\n").game()), driver.game().board().len()),
        (vec![14, slip], 4)
    );
    assert_eq!(
        (totals(driver.keys("<^z>=").game()), driver.game().board().len()),
        (vec![14, points], 7)
    );
}

#[test]
fn a_board_that_lacks_tiles_takes_no_guess_unasked_and_can_be_given_up() {
    let laid = |keys: &str| after_horn(&format!("24\n{keys}")).game().board().len() > 4;
    assert!(!laid("farm\n") && !laid("farm 9\n"));
    assert!(["farm\n\n", "farm=", "farm<Down>\n", "h6 farm\n"].into_iter().all(laid));
    let mut driver = after_horn("24\n");
    assert!(driver.said().contains("/no board"));
    assert_eq!(totals(driver.keys("/no board\nq1uiz\n").game()), [14 + 32, 24]);
    assert_eq!(totals(driver.keys("<Home>\n<^u>8F corn\n").game()), [12 + 32, 24]);
    assert!(driver.keys("<^z><^z><^z><^z><^z><^z>").game().has_board());
}

#[test]
fn leftovers_as_points_count_as_their_tiles_would_and_survive_an_export() {
    let points = |it| Leftovers::Points(it);
    for rule in EndingRule::ALL {
        for (names, tiles, left) in [
            ("a,b", vec!["", "kd"], vec![Leftovers::Tiles(rack("")), points(7)]),
            ("a,b", vec!["?", "kd"], vec![points(0), points(7)]),
            (
                "a,b,c",
                vec!["q", "", "kd"],
                vec![Leftovers::Tiles(rack("q")), Leftovers::Tiles(rack("")), points(7)],
            ),
        ] {
            let game = game_of(names, &["8F horn"]);
            let by_tiles = game.ended(&Vec::from_iter(tiles.into_iter().map(rack)), rule).unwrap();
            let by_points = game.ended_with(&left, rule).unwrap();
            assert_eq!(totals(&by_points), totals(&by_tiles));
            let record = gcg::read(&gcg::write(&by_points), &Default::default()).unwrap();
            assert_eq!((totals(&record.game), record.game.is_over()), (totals(&by_tiles), true));
        }
    }
}
