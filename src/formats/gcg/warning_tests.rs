//! What a record is warned of, and which of its lines is blamed.

use super::{read, write};
use crate::core::{Overrides, TileSet};

const PLAYERS: &str = "#player1 a Ann\n#player2 b Bo\n";

fn warnings_under(overrides: &Overrides, events: &str) -> Vec<String> {
    let record = read(&format!("{PLAYERS}{events}"), overrides).unwrap();
    record.warnings.iter().map(ToString::to_string).collect()
}

fn warnings(events: &str) -> Vec<String> {
    warnings_under(&Overrides::default(), events)
}

fn with_tiles(tiles: TileSet) -> Overrides {
    Overrides { tiles: Some(tiles), ..Overrides::default() }
}

#[test]
fn each_impossible_turn_is_one_warning_on_its_line() {
    for (events, line, cause) in [
        (">a: 8A PAINTERS +66", 3, "8A PAINTERS: it lays 8 tiles"),
        (">a: 1A AT +6\n>b: A1 .X +9", 3, "misses the centre"),
        (">a: 8H AT +4\n>b: 1A AT +6", 4, "touches no other tile"),
        (">a: 8H A +2", 3, "needs two letters"),
        (">a: AEIQQRT 8H AT +4\n>a: EEIOQRU - +0", 3, "the set has only 1 Q"),
        (">a: 8H QI +22\n>b: Q - +0", 4, "the set has only 1 Q"),
        (">a: ???ABCD - +0", 3, "the set has only 2 blanks"),
        (">a: AEIQRST 8H AT +4\n>b: BCDEFGQ - +0", 4, "another player holds the last Q"),
        (">a: AEIQRST 8H AT +4\n>b: H7 Q. +11", 4, "another player holds the last Q"),
        (">a: AEIOUVW -VV +0", 3, "the rack AEIOUVW does not hold"),
        (">a: -ZZ +0", 3, "the set has only 1 Z"),
        (">a: -8 +0", 3, "exchanges 8 tiles"),
        (">a: AEIQRST 8H AT +4\n>b: - +0\n>a: EINORSU - +0", 5, "lacks Q of the EIQRS kept"),
        (">a: AEIOUVW -VW +0\n>b: - +0\n>a: ABCEIOT - +0", 5, "lacks U of the AEIOU kept"),
        (">a: AEIQRST 8H TA +4\n>a: -- -4\n>b: - +0\n>a: EINOQRS - +0", 6, "lacks AT of"),
        (">a: AEIOUVW - +0\n>b: - +0\n>a: 8H AT +4", 5, "the rack AEIOUVW does not hold"),
        (">a: AEIQRST 8H AT +4\n>b: - +0\n>a: I H7 I. +2\n#rack1 ABCDERS", 6, "lacks Q of"),
        (">a: 8H QI +22\n>a: (Q) +20", 4, "the set has only 1 Q"),
    ] {
        let found = warnings(events);
        assert!(
            matches!(&found[..], [only] if only.starts_with(&format!("line {line}: ")) && only.contains(cause)),
            "{events}: {found:?}"
        );
    }
}

#[test]
fn what_a_record_leaves_unsaid_is_never_held_against_it() {
    for events in [
        ">a: AEIQRST 8H AT +4\n>b: - +0\n>a: BN - +0",
        ">a: AEIQRST -7 +0\n>b: BCDEFGQ - +0\n>a: AAEINOU - +0",
        ">a: AEIQRST 8H QI +22\n>a: AEIQRST -- -22\n>b: 8H AT +4\n>a: AEIQRST H7 Q. +11",
        ">a: AEIQRST 8H QI +22\n>a: AEIQRST (challenge) +5\n>b: - +0\n>a: AENORST - +0",
        ">a: ?AEQRST 8H qAT +4\n>b: - +0\n>a: EINOQRS - +0",
        ">a: AEIQRST - +22\n#note A play of which only the score is known.\n>b: 1A AT +6\n>a: BCDEFGH - +0",
        "#rack1 AEIQRST\n>a: 8H QI +22",
        // Against par, both seats play the same rack.
        ">a: AEIQRST - +4\n#note A play of which only the score is known.\n>b: AEIQRST 8H AT +4\n>a: EINOQRS - +0\n>b: EINOQRS H7 Q. +11",
    ] {
        assert_eq!(warnings(events), [""; 0], "{events}");
    }
}

#[test]
fn counts_that_are_missing_or_of_another_set_prove_nothing() {
    let uncounted = with_tiles("[points]\n1 = 'AZ'".parse().unwrap());
    assert_eq!(warnings_under(&uncounted, ">a: ZZZZZZZ -ZZ +0\n>b: ZZZZZZZ - +0"), [""; 0]);
    // These are French scores, and the French set has more Us than the English.
    assert_eq!(warnings(">a: 8G KIWI +44\n>b: G8 .AYAK +33\n>a: UUUUU - +0"), [""; 0]);
}

#[test]
fn racks_shrink_and_exchanges_end_as_the_bag_empties() {
    // Sixteen tiles leave two in the bag, so Ann holds five after laying four.
    let small = with_tiles("blanks = 0\n[points]\n1 = 'AB'\n[counts]\n8 = 'AB'".parse().unwrap());
    let after_opening =
        |events| warnings_under(&small, &format!(">a: AAAABBB 8H AAAA +8\n{events}"));
    assert_eq!(after_opening(">b: -1 +0"), ["line 4: exchange 1: the bag is empty"]);
    assert_eq!(after_opening(">b: - +0\n>a: AA - +0"), [""; 0]);
    assert_eq!(
        after_opening(">b: - +0\n>a: AAABB - +0"),
        ["line 5: pass: the rack lacks B of the BBB kept from the last turn"]
    );
}

#[test]
fn a_warning_changes_neither_the_totals_nor_the_export() {
    let record = read(">a: 1A AT +6 6", &Overrides::default()).unwrap();
    assert_eq!((record.totals, record.mismatches), (vec![6], vec![]));
    assert!(write(&record.game).contains("1A AT +6 6"));
}

#[test]
fn one_typo_is_blamed_on_its_own_line_in_any_language() {
    for (events, expected) in [
        (">a: 8G ÖL +20\n>b: K8 .AG +4", "line 2: this turn is impossible: K8 has no tile"),
        (">a: 8G ŁOŚ +18\n>b: G8 TAK +4", "line 2: this turn is impossible: G8 already holds Ł"),
        (">a: 8G .EL +4\n>b: G8 .ÜR +9", "line 1: this turn is impossible: G8 has no tile"),
        (">a: 8G ÖL +20\n>b: H8 .$G +4", "line 2: the German set has no tile '$'"),
        (">a: 8G ŁAS +4\n>b: H7 B.Ü +9\n>a: 9H .Ü +9", "line 1: the "),
        (">a: 8G AT +4\n>b: H8 .$ +4", "line 2: the English set has no tile '$'"),
    ] {
        let faults = read(events, &Overrides::default()).unwrap_err();
        assert!(
            matches!(&faults[..], [only] if only.to_string().starts_with(expected)),
            "{events}: {faults:?}"
        );
    }
}

#[test]
fn tiles_that_were_given_are_not_asked_for() {
    let english = with_tiles(TileSet::english());
    let fault = read(">a: 8G ÖL +20", &english).unwrap_err()[0].to_string();
    for message in [&fault, &warnings_under(&english, ">a: Ö - +0")[0]] {
        assert!(message.contains("--encoding") && !message.contains("--tiles"), "{message}");
    }
}

#[test]
fn a_blank_that_is_missing_from_a_rack_is_named_in_words() {
    let text = "#player1 a A\n#player2 b B\n>a: ?ACRSTW 8H CAT +10\n>b: - +0\n>a: EEIORSW - +0";
    let record = super::read(text, &Default::default()).unwrap();
    let said = record.warnings[0].cause.to_string();
    assert!(said.ends_with("but the rack lacks that blank"), "{said}");
}
