use crate::core::base::Points;
use crate::core::board::SIDE;
use crate::core::scoring::Rules;
use crate::core::tiles::{Letter, PARTS, RACK_SIZE, Tile};

/// What is left of the rack: a bit for each of its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hand(u8);

/// The letters that are worth laying next from each hand.
pub(super) struct Playable([u64; PARTS]);

impl Playable {
    pub(super) const NONE: Self = Self([0; PARTS]);

    pub(super) fn by(&self, hand: Hand) -> u64 {
        self.0[usize::from(hand.0) % PARTS]
    }
}

/// Tables that answer, for any part of one rack, what it can play.
pub(super) struct Hands {
    pub full: Hand,
    pub size: usize,
    /// The value of each letter under the algorithm.
    pub values: [Points; 64],
    pub has_negative_values: bool,
    /// What a word of each length gains.
    pub length_bonuses: [Points; SIDE + 1],
    /// What laying each number of tiles gains.
    pub bingo_bonuses: [Points; RACK_SIZE + 1],
    /// The most that any n tiles of the rack are worth.
    pub highest_sums: [Points; RACK_SIZE + 1],
    /// The rack's letters and their values, most valuable first. These are for bounds, so a
    /// negative value counts as 0, which a blank in its place would score.
    by_value: Vec<(Points, Letter)>,
    /// Every letter that each hand has a tile for.
    pub playable: Playable,
    blanks: u8,
    holding: [u8; 64],
}

impl Hands {
    pub(super) fn new(rack: &[Tile], rules: &Rules) -> Self {
        let mut values = [0; 64];
        for letter in rules.tiles.letters() {
            values[letter.index()] = rules.tile_value(Tile::Letter(letter));
        }
        let (mut holding, mut blanks, mut by_value) = ([0; 64], 0, Vec::new());
        let mut playable = [0; PARTS];
        for (slot, tile) in rack.iter().enumerate() {
            let letters = match *tile {
                Tile::Letter(letter) => {
                    holding[letter.index()] |= 1 << slot;
                    by_value.push((values[letter.index()].max(0), letter));
                    letter.bit()
                }
                Tile::Blank(_) => {
                    blanks |= 1 << slot;
                    u64::MAX
                }
            };
            for without in 0..1 << slot {
                playable[1 << slot | without] = playable[without] | letters;
            }
        }
        by_value.sort_unstable_by(|a, b| b.cmp(a));
        let highest_sums =
            std::array::from_fn(|count| by_value.iter().take(count).map(|&(value, _)| value).sum());
        let full = Hand((1 << rack.len()) - 1);
        Self {
            full,
            size: rack.len(),
            values,
            has_negative_values: values.iter().any(|&value| value < 0),
            length_bonuses: std::array::from_fn(|length| rules.formula().length_bonus(length)),
            bingo_bonuses: std::array::from_fn(|laid| rules.bingo_bonus(laid == RACK_SIZE)),
            highest_sums,
            by_value,
            blanks,
            holding,
            playable: Playable(playable),
        }
    }

    /// The letters that the hand can play without a blank.
    pub(super) fn own_letters(&self, hand: Hand) -> u64 {
        self.playable.by(Hand(hand.0 & !self.blanks))
    }

    /// Lets a search spend the tiles that are not `left`, in any order, with its blanks as `named`.
    pub(super) fn allow(&self, playable: &mut Playable, left: Hand, named: u64) {
        let spent = self.full.0 & !left.0;
        let (tiles, blanks) = (spent & !self.blanks, spent & self.blanks);
        for blanks in subsets(blanks) {
            let by_blanks = if blanks == 0 { 0 } else { named };
            for tiles in subsets(tiles) {
                let hand = usize::from(left.0 | blanks | tiles) % PARTS;
                playable.0[hand] |= self.playable.by(Hand(tiles)) | by_blanks;
            }
        }
    }

    /// Spends the letter's own tile if there is one, else a blank. A search thus meets each word
    /// once, and the other ways to place the blanks are worked out only for words that exist.
    pub(super) fn after(&self, hand: Hand, letter: Letter) -> Hand {
        let own = hand.0 & self.holding[letter.index()];
        let choices = if own != 0 { own } else { hand.0 & self.blanks };
        Hand(hand.0 ^ (choices & choices.wrapping_neg()))
    }

    pub(super) fn holds(&self, hand: Hand, letter: Letter) -> bool {
        hand.0 & self.holding[letter.index()] != 0
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.blanks != 0
    }

    pub(super) fn blanks_in(&self, hand: Hand) -> u32 {
        (hand.0 & self.blanks).count_ones()
    }

    /// The value of the most valuable tile that is one of these letters.
    pub(super) fn highest_value_of(&self, letters: u64) -> Points {
        self.by_value
            .iter()
            .find(|(_, letter)| letters & letter.bit() != 0)
            .map_or(0, |&(value, _)| value)
    }
}

fn subsets(set: u8) -> impl Iterator<Item = u8> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
