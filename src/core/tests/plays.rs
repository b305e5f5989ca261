use crate::core::game::Game;
use crate::core::{Algorithm, Infraction, Misfit, Rules, ScoredPlay, TileSet};
use crate::testing::{game_of, play};

fn try_play(game: &Game, typed: &str) -> Result<ScoredPlay, Misfit> {
    game.rules().score(game.board(), &play(typed, &game.rules().tiles))
}

#[test]
fn the_last_play_scores_as_the_reference_says() {
    for (plays, expected) in [
        ("8F HORN", 14),
        ("8D JOINT", 40),
        ("8E CAR[t]", 10),
        ("8D [q]UANT", 8),
        ("8D [p]APER", 12),
        ("8D PA[p]ER", 18),
        ("8B RETAINS", 66),
        ("8F HORN; 8F HORNS", 8),
        ("8G AT; H8 TO; 9G NO", 6),
        ("8G AT; H8 TO; G8 AN", 6),
        ("8H CAT; H8 CABINET", 12),
        ("8F HORN; H6 FARM; 10F PASTE", 25),
        ("8F HORN; H6 FARM; 10F PASTE; 9H MOB", 16),
        ("8F HORN; H6 FARM; 10F PASTE; 9H MOB; 11E BIT", 16),
        (
            "H4 JOUSTED; 9A LADYLIKE; A8 FLATFISH; D8 EYEING; B9 AWA; 10G ADO; 7H SCAM[s]TER; 5B UNDERDOG; O1 QUIXOTRY",
            365,
        ),
    ] {
        let game = game_of("Ann", &plays.split("; ").collect::<Vec<_>>());
        assert_eq!(game.rows().last().unwrap().points(), expected, "{plays}");
    }
}

#[test]
fn a_breakdown_lists_the_main_word_then_each_cross_word() {
    //    F G H I J
    //  7 . . A . .
    //  8 H O R N .
    //  9 . . M o b
    // 10 P A S T E
    let game = game_of("Ann", &["8F horn", "H6 farm", "10F paste"]);
    for typed in ["9H mob", "9H .ob", "9I ob"] {
        let scored = try_play(&game, typed).unwrap();
        let sums = scored
            .breakdown
            .words()
            .iter()
            .map(|word| format!("{} {}", word.text(&game.rules().tiles), word.arithmetic("+")));
        assert_eq!(sums.collect::<Vec<_>>(), ["MOB 3+1×2+3", "NOT 1+1×2+1", "BE 3+1"], "{typed}");
    }
}

#[test]
fn every_algorithm_works_on_the_board_but_only_scrabble_has_a_bingo() {
    let retains = |name| {
        Rules::default()
            .with_algorithm(Algorithm::named(name).unwrap())
            .score_at("retains", "8B".parse().unwrap())
    };
    // The T is on a double letter and the S on the centre.
    assert_eq!(
        ["scrabble", "simple", "vowels", "positional"].map(|name| retains(name).unwrap().points()),
        [66, 16, 28, 20]
    );
    assert_eq!(
        Rules::default().score_at("retainer", "8A".parse().unwrap()).unwrap().bingo_bonus(),
        0
    );
}

#[test]
fn under_positional_each_word_counts_from_its_own_start() {
    let (rules, game) = (
        Rules::default().with_algorithm(Algorithm::named("positional").unwrap()),
        game_of("Ann", &["8F horn"]),
    );
    let scored = rules.score(game.board(), &play("J8 so", &TileSet::english())).unwrap();
    assert_eq!(
        scored.breakdown.words().iter().map(|word| word.arithmetic("+")).collect::<Vec<_>>(),
        ["1×2+1", "4×2+1+1+1+1×2"]
    );
}

#[test]
fn what_is_impossible_is_refused_with_its_square() {
    let game = game_of("Ann", &["8F horn"]);
    for (typed, reason) in [
        ("8M quiz", "it runs off the board after O8"),
        ("H6 foam", "H8 already holds R"),
        ("H6 f.rm", "H7 has no tile to play through"),
        ("8F horn", "it lays no new tile from F8"),
    ] {
        assert_eq!(try_play(&game, typed).unwrap_err().to_string(), reason);
    }
}

#[test]
fn what_only_breaks_a_rule_is_named() {
    let broken = |before: &[&str], typed| {
        let game = game_of("Ann", before);
        let found = Infraction::all(
            game.board(),
            &try_play(&game, typed).unwrap().laying,
            &game.rules().tiles,
        );
        found.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(broken(&[], "1A horn"), "it misses the centre");
    assert_eq!(broken(&["8F horn"], "1A at"), "it touches no other tile");
    assert_eq!(broken(&[], "8A retainer"), "it lays 8 tiles, over a rack's 7");
    assert_eq!(broken(&["8G za"], "H7 z.p"), "the set has only 1 Z");
    assert_eq!(broken(&["8G [a][t]"], "8I [e]"), "the set has only 2 blanks");
    assert_eq!(broken(&["8G za"], "G8 zoo"), "");
}
