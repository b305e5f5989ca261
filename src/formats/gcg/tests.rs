use proptest::prelude::*;

use super::{Figure, Record, TilesFrom, better_tiles, caveats, read, write};
use crate::core::game::{Act, Game, Row};
use crate::core::{Overrides, TileSet};
use crate::testing::{any_game, game_of, seeded, totals};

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
        (caveats(&game).len(), caveats(&game_of("a,b,c", &[]))),
        (0, vec!["Few programs read players 3 and 4."])
    );
}

fn sheet(game: &Game) -> Vec<String> {
    let line = |row: &Row| {
        let act = if let Act::Play(_) = row.turn.act {
            format!("{:?}", row.play.as_ref().map(|play| (play.laying.tiles(), &play.breakdown)))
        } else {
            format!("{:?}", row.turn.act)
        };
        format!(
            "{} {act} {} {} {}",
            game.name(row.turn.seat),
            row.points(),
            row.total,
            row.turn.note
        )
    };
    game.rows().iter().map(line).chain([game.scoreline()]).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_gives_the_same_names_turns_scores_and_notes(game in any_game()) {
        let record = read(&write(&game), &Overrides::default()).unwrap();
        prop_assert_eq!(sheet(&record.game), sheet(&game));
        prop_assert_eq!(record.mismatches, []);
    }
}
