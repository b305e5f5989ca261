//! The styles of play, and what each of them likes in a word and in a spot.
//!
//! Each row of figures is for these three styles, in this order:
//! - the everyday player, who knows few odd words and likes points;
//! - the word lover, who lays a long common word wherever it will cross;
//! - the expert, who knows the list and takes the top score.
//!
//! Each style's weights are a maximum-likelihood fit of a softmax over a word's spots, with a small
//! penalty on their size. Every game was seen with the list, with the list but no everyday words,
//! and with no list. docs/performance.md describes the kinds of game, which were these:
//! - for the everyday player, 40 everyday games, and at a tenth of the weight the 25 games below;
//! - for the word lover, 40 games of longer words, and 25 like them from the 20,000 commonest words
//!   of `wordfreq`;
//! - for the expert, every other real game, in the order of their names.
//!
//! The chances of a long or a rare word are rounded from the same games, and softened. The styles'
//! first shares, the rate of forgetting and the form of the score were chosen from a few trials, by
//! their results on the games that were not fitted to.

use std::array;

use super::traits::{CrossWord, Traits};

pub(super) type PerStyle<T> = [T; 3];

/// How likely each style is before any play has been seen.
pub(super) const FIRST_SHARES: PerStyle<f64> = [0.5, 0.25, 0.25];

/// A word of this many letters is a long one.
const LONG_WORD: usize = 7;
const LONG_WORD_CHANCE: PerStyle<f64> = [0.04, 0.07, 0.22];
const RARE_WORD_CHANCE: PerStyle<f64> = [0.05, 0.25, 0.75];

/// How likely each style is to play a word of this kind.
pub(super) fn chance_of_word(length: usize, is_everyday: Option<bool>) -> PerStyle<f64> {
    array::from_fn(|style| {
        let (long, rare) = (LONG_WORD_CHANCE[style], RARE_WORD_CHANCE[style]);
        let by_length = if length >= LONG_WORD { long } else { 1.0 - long };
        let by_rarity = match is_everyday {
            Some(true) => 1.0 - rare,
            Some(false) => rare,
            None => 1.0,
        };
        by_length * by_rarity
    })
}

/// How much each style likes the spot. One more makes it e times as likely to be chosen.
pub(super) fn appeal(spot: &Traits) -> PerStyle<f64> {
    let terms = [
        (spot.log_points, [1.9, -0.4, 3.5]),
        (f64::from(spot.is_top), [0.0, 0.2, 1.4]),
        (f64::from(spot.is_bingo), [-2.5, -2.0, 2.9]),
        (spot.new_tiles as f64, [-2.3, -1.3, -2.8]),
        (f64::from(spot.old_tiles > 0), [-0.8, 0.7, -0.5]),
        (f64::from(spot.old_tiles > 1), [-0.8, 1.0, -0.7]),
        (f64::from(!spot.cross_words.is_empty()), [-0.2, -0.1, -1.3]),
    ];
    array::from_fn(|style| {
        let own: f64 = terms.iter().map(|(amount, weights)| amount * weights[style]).sum();
        let crossing: f64 = spot.cross_words.iter().map(|&word| weights_of(word)[style]).sum();
        own + crossing
    })
}

fn weights_of(word: CrossWord) -> PerStyle<f64> {
    match word {
        CrossWord::Everyday => [0.4, -0.1, 0.5],
        CrossWord::Rare => [-5.9, -3.8, 0.5],
        CrossWord::Listed => [-1.0, -1.3, 0.5],
        CrossWord::Unlisted => [-9.5, -8.8, -5.1],
        CrossWord::OnBoard => [0.1, 0.3, 1.1],
        CrossWord::NoVowel => [-5.4, -4.5, -3.2],
        CrossWord::TwoVowels => [-5.0, -5.1, -0.3],
        CrossWord::VowelAndConsonant => [-1.5, -1.6, 0.1],
        CrossWord::Suffixed => [-3.6, -3.7, -1.7],
        CrossWord::OtherLong => [-4.4, -4.6, -2.4],
    }
}
