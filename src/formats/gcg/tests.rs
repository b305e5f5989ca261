use proptest::prelude::*;

use super::{
    Caveat, Figure, Pragmas, Record, TilesFrom, better_tiles, caveats, decode, read, write,
    write_with,
};
use crate::core::game::{Act, Award, ChallengeResult, EndingRule, Exchange, Game, Move, Row, Seat};
use crate::core::{Overrides, TileSet};
use crate::testing::{any_game, challenged, game_of, play, rack, seeded, totals};

const CLUB: &str = include_str!("../../../tests/fixtures/club.gcg");

fn record(events: &str) -> Record {
    read(&format!("#player1 a Ann\n#player2 b Bo\n{events}"), &Overrides::default()).unwrap()
}

fn findings(events: &str) -> Vec<(usize, Figure, i64, i64)> {
    record(events)
        .mismatches
        .iter()
        .map(|it| (it.line, it.figure, it.recorded, it.computed))
        .collect()
}

fn faults(text: &str) -> Vec<String> {
    read(text, &Overrides::default()).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn a_record_with_every_kind_of_event_checks_clean() {
    let record = read(CLUB, &Overrides::default()).unwrap();
    assert_eq!(
        (record.plays(), &record.totals[..], &record.mismatches[..]),
        (6, &[47, 31][..], &[][..])
    );
    assert_eq!(record.game.rows()[0].turn.note, "A quiet start.\nTHORN was there too.");
    assert!(record.game.is_over() && record.warnings.is_empty());
}

#[test]
fn the_habits_of_real_records_are_read() {
    for (events, expected) in [
        (">a: UNKNOWN 8F HORN +14 14\n>b:  h6 FARM +9 9", [14, 9]),
        (">a: HORN  8f  HORN  +14  14  HO, OR and more", [14, 0]),
        (">a: HORN 8F HORN +14\n>b: AFM H6 FA.M +9\n>a: S 8J S +8", [22, 9]),
        (">a: HORN 8F HORN +14 14\n>b: ABC -AB\n>a: ABC -2 14\n>b: ABC - 0 0", [14, 0]),
        (">a: HORN 8F HORN +14 1st move\n#note by the\n#1 seed\nof the day", [14, 0]),
        (">a: AB (AB) +-4 -4\n>b: ? (?) +0 0", [-4, 0]),
        (">a: HORN 8F HORN +14 14\n>a: HORN -- +0 0", [0, 0]),
        (">a: HORN 8F HORN +14 14\n>a:  (UV) +5 19\n>b: UV (UV) -5 -5", [19, -5]),
        (
            "#style x\n#incomplete\n#rack2 AB\n\n>a: HORN 8F HORN +14 14\n#board-layout CrosswordGame",
            [14, 0],
        ),
    ] {
        let record = record(events);
        assert_eq!(
            (totals(&record.game), &record.totals[..]),
            (expected.to_vec(), &expected[..]),
            "{events}"
        );
        assert!(record.mismatches.is_empty() && record.warnings.is_empty(), "{events}");
    }
}

#[test]
fn an_incomplete_records_rack_belongs_to_the_player_to_move() {
    let game = record("#incomplete AB?\n>a: 8F HORN +14").game;
    assert!(write(&game).ends_with("\n#rack2 AB?\n"));
}

#[test]
fn the_largest_scores_add_up_to_a_total_that_reads_back() {
    let game = record(&">a: (challenge) +100000000000000\n".repeat(3)).game;
    assert_eq!(
        read(&write(&game), &Overrides::default()).unwrap().totals,
        [300_000_000_000_000, 0]
    );
}

#[test]
fn a_bad_rack_is_only_a_warning() {
    let record = record(">a: ABC 8F HORN +14 14\n>b: AFMXYZQJ H6 FA.M +9 9\n>a: S* 8J S +8 22");
    assert_eq!(record.warnings.iter().map(|it| it.line).collect::<Vec<_>>(), [3, 4, 5]);
    assert_eq!(record.mismatches, []);
}

#[test]
fn one_slip_is_one_finding() {
    let score = [(3, Figure::Score, 24, 14)];
    assert_eq!(findings(">a: 8F HORN +24 24\n>a: 8J S +8 32"), score);
    assert_eq!(findings(">a: 8F HORN +24 14\n>a: 8J S +8 22"), score);
    assert_eq!(findings(">a: 8F HORN +24 24\n>a: -- -24 0"), score);
    let total = [(3, Figure::Total, 41, 14)];
    assert_eq!(findings(">a: 8F HORN +14 41\n>a: 8J S +8 49"), total);
    assert_eq!(findings(">a: 8F HORN +14 41\n>a: 8J S +8 22"), total);
    assert_eq!(findings(">a: 8F HORN +14 14\n>a: (Q) +10 24"), [(4, Figure::Score, 10, 20)]);
}

#[test]
fn each_unreadable_line_is_named_with_its_cause() {
    assert_eq!(
        faults(
            "#player1 a A\n#player2 b B\n>a: 8Z HORN +14 14\nb: H6 FARM +9 9\n>c: - +0 0\n>a: 8F HORN +1x\n#board-layout SuperCrosswordGame"
        ),
        [
            "line 3: 8Z is off the board: rows are 1 to 15 and columns A to O",
            "line 4: 'b: H6 FARM +9 9' is neither a turn, which starts with >, nor a pragma, which starts with #",
            "line 5: 'c' is not one of the players",
            "line 6: '+1x' is not a score",
            "line 7: the board is 'SuperCrosswordGame', and only 15×15 boards are supported",
        ]
    );
    assert_eq!(faults(">a: ABC - +O 99"), ["line 1: '+O' is not a score"]);
    assert_eq!(
        faults(">a: 8F HORN +14\n>b: H6 FOAM +9"),
        ["line 2: this turn is impossible: H8 already holds R"]
    );
}

#[test]
fn the_tiles_come_from_the_flag_then_a_pragma_then_the_letters() {
    let taken = |record: Record| {
        (record.game.rules().tiles.name().to_owned(), record.tiles_from, record.mismatches.len())
    };
    let polish = "#lexicon OSPS49\n>a: 8G KOT +10 10";
    assert_eq!(taken(record(polish)), ("Polish".into(), TilesFrom::Pragma, 0));
    let flag = Overrides { tiles: Some(TileSet::english()), ..Overrides::default() };
    assert_eq!(taken(read(polish, &flag).unwrap()), ("English".into(), TilesFrom::Flag, 1));
    // Ö is 8 in German, 7 in Turkish and 4 in Swedish.
    assert_eq!(taken(record(">a: 8G ÖL +20 20")), ("German".into(), TilesFrom::Letters, 0));
    assert_eq!(taken(record(">a: 8G ÖL +10 10")), ("Swedish".into(), TilesFrom::Letters, 0));
}

#[test]
fn a_record_whose_scores_mostly_differ_suggests_the_tiles_that_fit() {
    let french = ">a: 8G KIWI +44\n>b: G8 .AYAK +33";
    assert!(record(french).is_mostly_wrong());
    assert_eq!(better_tiles(french, &Overrides::default()), TileSet::named("french"));
}

#[test]
fn long_tiles_are_bracketed_or_in_catalan_bare() {
    let tiles_laid =
        |events| record(events).game.rows()[0].play.as_ref().unwrap().laying.tiles().len();
    assert_eq!(tiles_laid("#lexicon FISE2\n>a: 8G PE[rr]O +10"), 4);
    assert_eq!(tiles_laid("#lexicon FISE2\n>a: 8G PERRO +14"), 5);
    assert_eq!(tiles_laid("#lexicon DISC2\n>a: 8G ANYL·LQU +14"), 4);
}

#[test]
fn an_export_is_what_the_strictest_reader_accepts() {
    let game = game_of("Ann Marie,Ann:Marie", &["8F hor[n]", "h6 farm", "8J s", "-"]);
    assert_eq!(
        write(&game),
        "#character-encoding UTF-8\n#player1 Ann_Marie Ann Marie\n#player2 Ann_Marie_ Ann:Marie\n#tile-distribution english\n\
         >Ann_Marie: HOR? 8F HORn +12 12\n>Ann_Marie_: FAM H6 FA.M +9 9\n>Ann_Marie: S 8F ....S +7 19\n>Ann_Marie_:  - +0 9\n"
    );
    assert_eq!(
        (caveats(&game), caveats(&game_of("a,b,c", &[]))),
        (vec![Caveat::NoRackToPass], vec![Caveat::ManyPlayers])
    );
}

fn events(game: &Game) -> Vec<String> {
    write(game).lines().filter_map(|line| line.strip_prefix('>')).map(str::to_owned).collect()
}

#[test]
fn a_record_is_decoded_as_it_says_or_as_its_language_suggests() {
    let scores = |bytes: &[u8]| {
        let record = read(&decode(bytes, None, None).unwrap(), &Overrides::default()).unwrap();
        (
            record.game.scoreline(),
            record.game.rules().tiles.name().to_owned(),
            record.mismatches.len(),
        )
    };
    for (bytes, scoreline, tiles) in [
        (
            &b"#character-encoding ISO-8859-7\n>a: \xc1\xc5\xc8 8H \xc8\xc5\xc1 +24 24"[..],
            "a 24",
            "Greek",
        ),
        (b"#character-encoding ISO-8859-2\n>a: AD\xa3 8H \xa3AD +12 12", "a 12", "Polish"),
        // These two bytes, Ó and Ł, would also be one character of UTF-8.
        (b"#character-encoding ISO-8859-2\n>a: 8H P\xd3\xa3 +20 20", "a 20", "Polish"),
        (
            b"#lexicon OSPS49\n#player1 a Micha\xb3\n>a: \xcaKRA 8F R\xcaKA +18 18",
            "Michał 18",
            "Polish",
        ),
        (b"#character-encoding UTF-8\n#player1 a Jos\xe9", "José 0", "English"),
        (b"#character-encoding ISO-8859-1\n#player1 a Jos\xc3\xa9", "José 0", "English"),
    ] {
        assert_eq!(scores(bytes), (scoreline.into(), tiles.into(), 0));
    }
    assert!(faults(">a: 8H £AD +12")[0].contains("--encoding"));
    assert!(!faults(">a: 8H $AD +12")[0].contains("--encoding"));
}

#[test]
fn nicknames_may_be_shared_or_hold_a_space() {
    for (text, scoreline) in [
        (
            "#player1 Guest Ann\n#player2 Guest Bo\n>Guest: 8F HORN +14\n>Guest: H6 FA.M +9",
            "Ann 14, Bo 9",
        ),
        (
            "#player1 G Ann\n#player2 G Bo\n>G: 8F HORN +14 14\n>G: H6 FA.M +9 9\n>G: -- -9 0\n>G: (time) -10 4",
            "Ann 4, Bo 0",
        ),
        (
            "#player1 Ann Lee Ann Lee\n#player2 Ann Po Po\n>Ann Po: 8F HORN +14 14\n>Ann Lee: H6 FA.M +9 9",
            "Ann Lee 9, Po 14",
        ),
    ] {
        let record = read(text, &Overrides::default()).unwrap();
        assert_eq!((record.game.scoreline().as_str(), record.mismatches.len()), (scoreline, 0));
    }
}

#[test]
fn round_brackets_hold_tiles_played_through() {
    assert_eq!(findings(">a: HNOR 8F HORN +14 14\n>b: S 8F (HORN)S +8 8"), []);
    assert_eq!(totals(&game_of("a,b", &["8F horn", "h6 fa(r)m"])), [14, 9]);
}

#[test]
fn a_rack_is_known_until_its_player_draws() {
    let held = |events| record(events).game.rack(Seat(0)).cloned();
    assert_eq!(
        held(">a: HNORQUZ 8F HONR +14\n>a: HNORQUZ -- -14\n>b: 8H CAT +10"),
        Some(rack("hnorquz"))
    );
    assert_eq!(held(">a: ABC - +0\n>b: - +0\n>a: - +0"), Some(rack("abc")));
    assert_eq!(
        [held(">a: HNORQUZ 8F HORN +14"), held(">a: ABC - +0\n>a: ABC -A +0")],
        [None, None]
    );
}

#[test]
fn what_a_record_holds_that_we_do_not_use_is_written_back() {
    let game = record("#comment Round 3\n#game-type classic\n>a: HNOR 8F HORN +14 14 lovely opening\n#note first\n#variation 8D THORN\n#incomplete").game;
    assert_eq!(
        write_with(&crate::testing::saved_and_read(&game), Pragmas::Kept),
        "#character-encoding UTF-8\n#player1 a Ann\n#player2 b Bo\n#game-type classic\n#comment Round 3\n#tile-distribution english\n\
         >a: HNOR 8F HORN +14 14 lovely opening\n#note first\n#variation 8D THORN\n#incomplete\n"
    );
    assert_eq!(caveats(&record(">a: ABCDEFG 8F HORN +14").game), [Caveat::ImpossibleRack]);
}

#[test]
fn pragmas_that_other_programs_refuse_become_text_and_are_named() {
    let game = record("#description Club night\n#style x\n#game-type classic\n#id club 7\n>a: HNOR 8F HORN +14 14\n#note first\n#variation 8D THORN\n#incomplete AB").game;
    assert_eq!(
        write(&game),
        "#character-encoding UTF-8\n#player1 a Ann\n#player2 b Bo\n#game-type classic\n#id club 7\n\
         #description Club night / style x\n#tile-distribution english\n\
         >a: HNOR 8F HORN +14 14\n#note first\n#note variation 8D THORN\n#rack2 AB\n"
    );
    for (game, names) in [
        (game, vec!["#style", "#variation", "#incomplete"]),
        (record("#description a\n#note b").game, vec!["a second #description"]),
        (record("#id 7\n#game-type classic\n#game-type classic").game, vec!["#game-type", "#id"]),
        (record("#a\n#a\n#b\n#c\n#d\n#e\n#f").game, vec!["#a", "#b", "#c", "#d", "others"]),
    ] {
        assert_eq!(caveats(&game), [Caveat::Pragmas(names.into_iter().map(Into::into).collect())]);
        assert_eq!(caveats(&read(&write(&game), &Overrides::default()).unwrap().game), []);
    }
}

#[test]
fn a_pass_or_a_bonus_gets_the_tiles_of_the_next_play_and_overtime_comes_last() {
    let mut game = challenged(&game_of("a,b", &["8F horn"]), ChallengeResult::Bonus(5));
    game.award(Seat(1), Award::Overtime(10)).unwrap();
    game.play(Move::Pass).unwrap();
    game.play(Move::Exchange(Exchange::Tiles(rack("qv")))).unwrap();
    game.play(Move::Play(play("h6 farm", &TileSet::english()))).unwrap();
    let game = game.ended(&[rack("k"), rack("z")], EndingRule::Home).unwrap();
    assert_eq!(
        events(&game),
        [
            "a: HORN 8F HORN +14 14",
            "a: QV (challenge) +5 19",
            "b: FAM - +0 0",
            "a: QV -QV +0 19",
            "b: FAM H6 FA.M +9 9",
            "a: K (K) -5 14",
            "b: Z (Z) -10 -1",
            "b: Z (time) -10 -11"
        ]
    );
    assert_eq!(caveats(&game), [Caveat::NobodyOut]);
}

#[test]
fn once_the_bag_is_empty_a_rack_is_the_later_plays_and_the_leftovers() {
    // Sixteen tiles leave two in the bag, and the first play draws them.
    let tiles: TileSet = "blanks = 0\n[points]\n1 = 'AB'\n[counts]\n8 = 'AB'".parse().unwrap();
    let overrides = Overrides { tiles: Some(tiles.clone()), ..Overrides::default() };
    let game = read(
        ">a: 8H AB +4\n>b: H8 .BB +3\n>a: 10H .AAA +6\n>b: K10 .BB +6\n>a: 12K .AAAA +12",
        &overrides,
    )
    .unwrap()
    .game;
    assert!(caveats(&game).contains(&Caveat::UnknownLeftovers));
    let home = game
        .ended(
            &[Default::default(), crate::core::Rack::typed("bbb", &tiles).unwrap()],
            EndingRule::Home,
        )
        .unwrap();
    assert_eq!(
        events(&home.with_tournament_ending().unwrap()),
        [
            "a: AB 8H AB +4 4",
            "b: BBBBBBB H8 .BB +3 3",
            "a: AAAAAAA 10H .AAA +6 10",
            "b: BBBBB K10 .BB +6 9",
            "a: AAAA 12K .AAAA +12 22",
            "a:  (BBB) +6 28"
        ]
    );
    assert_eq!(caveats(&home), [Caveat::Tiles, Caveat::HomeAsPenalties]);
}

#[test]
fn what_other_programs_still_refuse_is_said() {
    for (events, expected) in [
        (">a: ABC -2 +0", vec![Caveat::ExchangeByCount]),
        (">a: 8F HORN +14\n>a: (challenge) +5", vec![Caveat::NoRackForPoints]),
        (">a: AB (time) -10", vec![Caveat::PenaltyBeforeEnding]),
        (">a: (Q) +20\n>b: Q (time) -10\n>b: Q (time) -10", vec![Caveat::SecondPenalty]),
        (">a: () +0", vec![Caveat::NoLeftovers]),
        (">a: 8F HORN -14", vec![Caveat::NegativeTotal]),
    ] {
        assert_eq!(caveats(&record(events).game), expected, "{events}");
    }
}

fn sheet(game: &Game) -> Vec<String> {
    let line = |row: &Row| {
        let act = if let Act::Play(_) = row.turn.act {
            format!("{:?}", row.play.as_ref().map(|play| (play.laying.tiles(), &play.breakdown)))
        } else {
            format!("{:?}", row.turn.act)
        };
        format!("{} {act} {} {}", game.name(row.turn.seat), row.points(), row.turn.note)
    };
    let mut rows = Vec::from_iter(game.rows());
    rows.sort_by_key(|row| {
        matches!(row.turn.act, Act::Overtime(_) | Act::Adjustment { points: ..0, .. })
    });
    rows.into_iter().map(line).chain([game.scoreline()]).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_gives_the_same_names_turns_scores_and_notes(game in any_game()) {
        prop_assume!(!caveats(&game).contains(&Caveat::CaselessBlank));
        let record = read(&write(&game), &Overrides::default()).unwrap();
        prop_assert_eq!(sheet(&record.game), sheet(&game));
        prop_assert_eq!(record.mismatches, []);
    }
}
