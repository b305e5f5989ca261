//! What the editor offers ready-made: algorithms to start from, and rules to add.

use super::letters::{Cell, Preset};
use crate::app::widgets::{Item, Picker};
use crate::app::{Command, Context, Request};
use crate::core::Algorithm;

const EXAMPLES: [&str; 6] = [
    include_str!("../../../../assets/algorithms/twins-and-mirrors.toml"),
    include_str!("../../../../assets/algorithms/dollar-words.toml"),
    include_str!("../../../../assets/algorithms/long-words.toml"),
    include_str!("../../../../assets/algorithms/vowel-power.toml"),
    include_str!("../../../../assets/algorithms/once-only.toml"),
    include_str!("../../../../assets/algorithms/rebel-q.toml"),
];

#[derive(Clone, Copy)]
pub(super) enum Offer {
    /// The keys of one entry of `[[rules]]`.
    Rule(&'static str),
    /// Any other line of an algorithm's file.
    Line(&'static str),
    Letters(Preset),
    /// Opens the alphabet at this cell.
    Grid(Cell),
    Description,
}

/// Each entry has a label, other words that find it in a search, and what it adds.
#[rustfmt::skip]
pub(super) const OFFERS: &[(&str, &str, Offer)] = {
    use Offer::*;
    &[
        ("For each double letter, +5", "doubles letters twins pairs same", Rule("each = 'doubles', plus = 5")),
        ("If it has a double letter, ×2", "any twins pair same next", Rule("at_least = { doubles = 1 }, times = 2")),
        ("If it is a palindrome, ×3", "palindromes same backwards mirror", Rule("shape = 'palindrome', times = 3")),
        ("If it ends in ING, ×2", "ending suffix finishes last rhymes with", Rule("like = '*ING', times = 2")),
        ("If it starts with S, +10", "begins beginning starting prefix first", Rule("like = 'S*', plus = 10")),
        ("If it has CAT in it, +10", "contains containing inside hidden hiding includes letter word", Rule("like = '*CAT*', plus = 10")),
        ("If it has no E, ×2", "without missing lacks avoids banned letter", Rule("unlike = '*E*', times = 2")),
        ("If it has Q but no U, ×2", "without and", Rule("like = '*Q*', unlike = '*U*', times = 2")),
        ("If it has all of AEIOU, +50", "every five vowels letters contains both", Rule("like_all = ['*A*', '*E*', '*I*', '*O*', '*U*'], plus = 50")),
        ("If it is CAT or DOG, +100", "one of these words list animals names secret favourite exactly", Rule("like = ['CAT', 'DOG'], plus = 100")),
        ("Times the number of vowels", "multiply multiplied count consonants letters length", Rule("each = 'vowels', times = 1")),
        ("Times the number of letters", "multiply multiplied length squared long", Rule("each = 'letters', times = 1")),
        ("For each vowel, +2", "per every vowels consonants count bonus", Rule("each = 'vowels', plus = 2")),
        ("For each different letter, +2", "unique distinct per letters", Rule("each = 'different', plus = 2")),
        ("A repeated letter counts nothing", "each letter only once repeats again twice same used", Line("repeats = 0")),
        ("If it has at least 8 letters, +20", "long longer length more than big words", Rule("at_least = { letters = 8 }, plus = 20")),
        ("If it has at most 3 letters, ×2", "short shorter length fewer less than small words", Rule("at_most = { letters = 3 }, times = 2")),
        ("If it has exactly 5 letters, +10", "length lucky number", Rule("at_least = { letters = 5 }, at_most = { letters = 5 }, plus = 10")),
        ("If it has an odd number of letters, ×2", "even length", Rule("odd = 'letters', times = 2")),
        ("If it has no vowels, +30", "without consonants only", Rule("at_most = { vowels = 0 }, plus = 30")),
        ("If no letter is repeated, ×2", "all different unique isogram repeats", Rule("at_most = { repeated = 0 }, times = 2")),
        ("If it starts and ends alike, +10", "same first last letter", Rule("shape = 'same-ends', plus = 10")),
        ("If it is in alphabetical order, ×3", "alphabet abc sorted", Rule("shape = 'alphabetical', times = 3")),
        ("For each letter of its longest A to Z run, +1", "alphabetical alphabet order", Rule("each = 'run', plus = 1")),
        ("For each mirrored letter, +1", "opposite other end matches symmetry", Rule("each = 'mirrored', plus = 1")),
        ("For each vowel group, +5", "syllable syllables clap claps beats sounds", Rule("each = 'vowel_groups', plus = 5")),
        ("If it fits a pattern such as C?T, +10", "pattern like matches wildcard", Rule("like = 'C?T', plus = 10")),
        ("For any word, +10", "always every bonus start multiply double", Rule("plus = 10")),
        ("The first letter counts ×3", "position start triple double", Line("positions = [{ at = 0, times = 3 }]")),
        ("The last letter counts ×2", "position end triple double", Line("positions = [{ at = -1, times = 2 }]")),
        ("Every 2nd letter counts ×2", "position other second third alternate even odd", Line("positions = [{ every = 2, from = 1, times = 2 }]")),
        ("Each letter counts × its place", "position times multiply later", Line("positions = [{ every = 1, times = 'place' }]")),
        ("Give some letters a value", "worth points favourite my name letter values alphabet", Grid(Cell::Tile(0))),
        ("Give vowels or consonants a value", "are worth points vowel consonant", Grid(Cell::Vowels)),
        ("Letters: A, B, C are 1, 2, 3", "alphabet position place abc a=1 z=26", Letters(Preset::Alphabet)),
        ("Letters: Z, Y, X are 1, 2, 3", "alphabet backwards reverse", Letters(Preset::Backwards)),
        ("Letters: the tile values reversed", "reverse opposite upside down common rare flipped", Letters(Preset::Reversed)),
        ("Letters: each is 1", "all one length count same", Letters(Preset::All(1))),
        ("Letters: each is 0", "all zero nothing only", Letters(Preset::All(0))),
        ("From 8 letters, a bonus in steps", "length long tiers", Line("lengths = [{ from = 8, plus = 20 }]")),
        ("Seven tiles earn the bingo bonus", "all 50", Line("bingo = true")),
        ("A description", "about explain", Description),
    ]
};

/// Its items are in the order of [`OFFERS`].
pub(super) fn rules_to_add() -> Picker {
    let item = |&(label, keywords, _): &(&str, _, Offer)| {
        Item::new(label, "", Command::NOTHING).found_by(keywords)
    };
    let mut picker = Picker::list("Add a rule", OFFERS.iter().map(item)).with_verb("add it");
    picker.is_lenient = true;
    picker
}

pub(in crate::app::dialogs) fn starting_points(context: Context) -> Picker {
    let mut originals = vec![context.shown.algorithm, Algorithm::scrabble()];
    originals.dedup();
    let copy = |it: &'static Algorithm| {
        Item::new(format!("A copy of {}", it.name()), "", Request::CopyAlgorithm(it))
    };
    let example =
        |it: &'static Algorithm| Item::new(it.name(), it.description(), Request::CopyAlgorithm(it));
    let blank = Algorithm::from_toml("vowel = 0\nconsonant = 0").ok();
    let blank =
        blank.map(|it| Item::new("Nothing", "Every letter is worth 0", Request::CopyAlgorithm(it)));
    let items = originals.into_iter().map(copy).chain(examples().map(example)).chain(blank);
    Picker::question("New algorithm", vec!["What would you like to start from?".to_owned()], items)
        .with_verb("start")
}

pub(super) fn examples() -> impl Iterator<Item = &'static Algorithm> {
    EXAMPLES.into_iter().filter_map(|text| Algorithm::from_toml(text).ok())
}
