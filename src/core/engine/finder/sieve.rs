//! Works out which parts of the rack are worth trying from a square, before any word is looked for.
//!
//! A part is worth trying on a span if its tiles and its allowance could reach the floor there, and
//! if it may spell a word with the tiles that the span has already. Few parts pass both tests.

use std::cell::Cell;
use std::cmp::Reverse;

use super::hand::{Hand, Hands, Playable};
use super::lane::{Lane, Span};
use super::{Speller, bits};
use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::lexicon::{AnagramFilter, Jumble, letters_in};
use crate::core::tiles::{Letter, PARTS, Part, Parts, RACK_SIZE, Tile};

/// More blanks have so many ways to be named that it is quicker to look for the words.
const MAX_BLANKS: usize = 2;
/// The answers that are kept for a rack with none, one or two blanks.
const COMPLETIONS: [usize; MAX_BLANKS + 1] = [0, 256, 1024];

pub(super) struct Sieve<'a> {
    anagrams: &'a AnagramFilter,
    /// How many letters a blank can be.
    alphabet: usize,
    /// The latest answers of [`Self::completing`]. One tile of the board is in many spans.
    completions: Vec<Cell<Option<Completion>>>,
    /// By the number of tiles, each with the highest allowance first.
    spends: [Vec<Spend>; RACK_SIZE + 1],
}

#[derive(Clone, Copy)]
struct Completion {
    question: (Jumble, Letter),
    letters: u64,
}

/// Some tiles of the rack that a play could lay.
#[derive(Clone, Copy, Default)]
struct Spend {
    allowance: Points,
    /// A negative value counts as 0, as in every bound.
    value: Points,
    /// The two highest values.
    highest: [Points; 2],
    jumble: Jumble,
    /// The letters of the tiles other than blanks.
    letters: u64,
    /// What is left once the tiles other than blanks are spent.
    left: Hand,
    blanks: u8,
}

/// How a span pays for the tiles that are laid on it.
struct Payout {
    fixed: Points,
    multiplier: Points,
    /// How many more times than `multiplier` a tile counts on the best square, and on all the rest.
    extras: [Points; 2],
}

impl Payout {
    fn of(lane: &Lane, span: &Span, empty: u32) -> Self {
        let (mut fixed, mut best, mut all) = (span.fixed, 0, 0);
        for cell in bits(empty).map(|along| &lane.cells[along]) {
            let extra = cell.weight(span.multiplier) - span.multiplier;
            (fixed, best, all) = (fixed + cell.fixed, extra.max(best), all + extra);
        }
        Self { fixed, multiplier: span.multiplier, extras: [best, all - best] }
    }

    fn bound(&self, Spend { value, highest, .. }: &Spend) -> Points {
        let extra = self.extras[0] * highest[0] + self.extras[1] * highest[1];
        self.fixed + self.multiplier * value + extra
    }
}

/// All that a search from one square has to try.
pub(super) struct Sifted {
    /// The squares just after the words.
    pub ends: u32,
    pub playable: Playable,
}

impl Sifted {
    pub(super) const NOTHING: Self = Self { ends: 0, playable: Playable::NONE };
}

impl<'a> Sieve<'a> {
    /// `None` if the rack has too many blanks, or if its tiles have no fixed values to bound.
    pub(super) fn new(
        speller: &Speller<'a>,
        parts: &Parts,
        allowance: impl Fn(Part) -> Points,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let hands = &speller.hands;
        let completions = COMPLETIONS.get(hands.blanks_in(hands.full) as usize);
        let Some(&completions) = completions.filter(|_| speller.rules.formula().has_fixed_values())
        else {
            return Ok(None);
        };
        // Like tiles are spent from the first, so each part comes up once, as a play would leave it.
        let mut all = Vec::with_capacity(PARTS);
        all.push((parts.whole(), Spend { left: hands.full, ..Spend::default() }));
        for (place, &tile) in parts.tiles().iter().enumerate() {
            for nth in 0..all.len() {
                let (held, mut spend) = all[nth];
                let kept = parts.without(held, [tile]);
                if kept.has(place) {
                    continue;
                }
                match tile {
                    Tile::Letter(letter) => {
                        let (value, [first, second]) =
                            (hands.values[letter.index()], spend.highest);
                        spend.value += value.max(0);
                        spend.highest = [first.max(value), second.max(value.min(first))];
                        spend.jumble = spend.jumble + Jumble::of(letter);
                        spend.letters |= letter.bit();
                        spend.left = hands.after(spend.left, letter);
                    }
                    Tile::Blank(_) => spend.blanks += 1,
                }
                all.push((kept, Spend { allowance: allowance(kept), ..spend }));
            }
        }
        let mut spends: [Vec<Spend>; _] = std::array::from_fn(|_| Vec::with_capacity(PARTS / 3));
        for (kept, spend) in all {
            spends[hands.size - kept.len()].push(spend);
        }
        spends.iter_mut().for_each(|it| it.sort_unstable_by_key(|spend| Reverse(spend.allowance)));
        let (anagrams, alphabet) =
            (speller.graph.anagrams(cancel)?, speller.rules.tiles.letters().count());
        Ok(Some(Self {
            anagrams,
            alphabet,
            completions: vec![Cell::new(None); completions],
            spends,
        }))
    }

    /// By the number of tiles laid.
    pub(super) fn highest_allowances(&self) -> [Points; RACK_SIZE + 1] {
        self.spends.each_ref().map(|spends| spends.first().map_or(0, |spend| spend.allowance))
    }

    /// Whether the span takes the whole rack, and that makes no word there. A bingo's bound is the
    /// highest by far, so this is asked before the starts are put in order.
    #[inline]
    pub(super) fn rules_out(&self, hands: &Hands, span: &Span) -> bool {
        span.laid == hands.size
            && !self.spends[span.laid].iter().any(|whole| {
                let known = whole.jumble + span.on_board;
                match whole.blanks {
                    0 => self.anagrams.may_spell_a_word(known),
                    1 => self.completing(known, Letter::default()) != 0,
                    _ => true,
                }
            })
    }

    /// Fills in what may reach the floor from `start`.
    pub(super) fn sift(
        &self,
        speller: &Speller,
        lane: &Lane,
        start: usize,
        floor: Points,
        sifted: &mut Sifted,
    ) {
        let hands = &speller.hands;
        if sifted.ends != 0 {
            *sifted = Sifted::NOTHING;
        }
        // Tiles that are there already may begin the word, and then they limit how it goes on.
        let first = start + (lane.covered >> start).trailing_ones() as usize;
        let beginning = lane.cells[start..first].iter().map(|cell| cell.letter);
        let Some(node) = speller.graph.walk(speller.graph.root(), beginning) else { return };
        let (on_first, ends) =
            (node.next & lane.cells[first].allowed, u32::from(node.endings) << first);
        lane.each_span(speller, start, |span| {
            if on_first == 0 || ends >> span.end & 1 == 0 {
                return;
            }
            let (least, mut payout) = (floor.saturating_sub(span.bound), None);
            for spend in self.spends[span.laid].iter().take_while(|it| it.allowance >= least) {
                // Without a blank the filter is the quicker test, and with one the slower.
                let known = spend.jumble + span.on_board;
                if spend.blanks == 0 && !self.anagrams.may_spell_a_word(known) {
                    continue;
                }
                let empty = u32::from(!lane.covered) & ((1 << span.end) - (1 << start));
                let payout = payout.get_or_insert_with(|| Payout::of(lane, &span, empty));
                if payout.bound(spend) + spend.allowance < floor {
                    continue;
                }
                // Only a blank can go on a square that takes none of the other tiles.
                let crossed = bits(empty & u32::from(lane.crossed));
                let squares = crossed.map(|along| lane.cells[along].allowed).chain([on_first]);
                let unmet = squares.filter(|allowed| allowed & spend.letters == 0);
                let wanted = unmet.reduce(|one, other| one & other);
                self.each_spelling(hands, spend, known, wanted, |left, named| {
                    hands.allow(&mut sifted.playable, left, named);
                    sifted.ends |= 1 << span.end;
                });
            }
        });
    }

    /// Visits the ways in which the blanks may make a word of the `known` letters. Each is the hand
    /// that a search would be left with, and the letters that the blanks may be. If some square
    /// needs a blank, a lone one must be a `wanted` letter.
    #[inline]
    fn each_spelling(
        &self,
        hands: &Hands,
        spend: &Spend,
        known: Jumble,
        wanted: Option<u64>,
        mut visit: impl FnMut(Hand, u64),
    ) {
        if spend.blanks == 0 {
            if wanted.is_none() {
                visit(spend.left, 0);
            }
            return;
        }
        let mut name_the_last = |mut named: u64, left, earlier: u64| {
            // A search spends a letter's own tile first, though the play may keep that.
            for own in letters_in(named & hands.own_letters(left)) {
                visit(hands.after(left, own), earlier);
                named ^= own.bit();
            }
            if let Some(any) = letters_in(named).next() {
                visit(hands.after(left, any), earlier | named);
            }
        };
        if spend.blanks == 1 {
            let named = self.completing(known, Letter::default()) & wanted.unwrap_or(u64::MAX);
            return name_the_last(named, spend.left, 0);
        }
        for first in (0..self.alphabet).map(Letter::at) {
            let later = self.completing(known + Jumble::of(first), first);
            name_the_last(later, hands.after(spend.left, first), first.bit());
        }
    }

    /// The letters from `first` on that may make a word with the jumble.
    fn completing(&self, jumble: Jumble, first: Letter) -> u64 {
        let kept = &self.completions[jumble.slot(self.completions.len())];
        let completion =
            kept.get().filter(|kept| kept.question == (jumble, first)).unwrap_or_else(|| {
                let letters = self.anagrams.completing(jumble, first.index()..self.alphabet);
                Completion { question: (jumble, first), letters }
            });
        kept.set(Some(completion));
        completion.letters
    }
}
