//! A turn as it is typed with no board: `q1uiz3 za!`. The marks are part of the text, so that undo
//! and a correction bring them back with it.

use super::Obstacle;
use crate::core::game::{MarkedTile, Written};
use crate::core::{Misfit, Points, Premium, Rules, Slot, Tile, TileSet, Word};

/// One for each of [`Premium::ALL`]. They are the keys that the scorer's board has for them.
pub(crate) const PREMIUMS: [char; 4] = ['1', '2', '3', '4'];
pub(crate) const BLANK: char = '0';
pub(crate) const BINGO: char = '!';

/// `read_word` reads the letters of one word, without its marks.
pub(crate) fn read(
    text: &str,
    paper: Option<Points>,
    read_word: impl Fn(&str) -> Word,
) -> Result<Written, Obstacle> {
    let unmarked = text.replace(BINGO, "");
    let mut words: Vec<Vec<MarkedTile>> = Vec::new();
    let mut typed = unmarked.split([' ', ',', '+']).filter(|word| !word.is_empty()).peekable();
    while let Some(word) = typed.next() {
        // People also write a premium after the word, as in `quiz dw` or `quiz double word`.
        let label = Premium::ALL.into_iter().find(|it| {
            let ends_its_name =
                |next: &&str| it.name().eq_ignore_ascii_case(&format!("{word} {next}"));
            it.label().eq_ignore_ascii_case(word)
                || !words.is_empty() && typed.next_if(ends_its_name).is_some()
        });
        match label.zip(words.last_mut()) {
            Some((premium, _)) if premium.word_multiplier() == 1 => {
                return Err(Obstacle::WhichLetter(PREMIUMS[premium as usize], premium.label()));
            }
            Some((premium, before)) => {
                let last = before.len().checked_sub(1).ok_or(Obstacle::MarkFirst)?;
                put(before, last, premium)?
            }
            None => words.push(marked_word(word, &read_word)?),
        }
    }
    Ok(Written::new(words, text.contains(BINGO), paper)?)
}

/// `jam 3` is a double word with a stray space, since JAM makes more than 3 wherever it lies.
pub(super) fn with_likely_points(written: Written, rules: &Rules) -> Result<Written, Obstacle> {
    let marks = 1..=PREMIUMS.len() as Points;
    match written.paper.filter(|it| marks.contains(it) && *it < written.breakdown(rules).points()) {
        Some(mark) => Err(Obstacle::SpaceBeforeMark(mark)),
        None => Ok(written),
    }
}

/// The tiles of a word that has no marks.
pub(super) fn unmarked(word: &Word) -> Result<Vec<MarkedTile>, Obstacle> {
    let plain = |piece| {
        let no_tile = || Obstacle::Misfit(Misfit::NoTile(word.text_of(piece).to_owned()));
        Ok((piece.tile().ok_or_else(no_tile)?, None))
    };
    word.pieces().iter().map(plain).collect()
}

fn marked_word(text: &str, read_word: impl Fn(&str) -> Word) -> Result<Vec<MarkedTile>, Obstacle> {
    let letters = |text: &str| read_word(&text.replace(|c: char| c.is_ascii_digit(), ""));
    let mut tiles = unmarked(&letters(text))?;
    for (at, mark) in text.char_indices().filter(|(_, c)| c.is_ascii_digit()) {
        let before = letters(&text[..at]).pieces().len().min(tiles.len());
        let nth = before.checked_sub(1).ok_or(Obstacle::MarkFirst)?;
        match PREMIUMS.into_iter().zip(Premium::ALL).find(|&(key, _)| key == mark) {
            Some((_, premium)) => put(&mut tiles, nth, premium)?,
            None if mark == BLANK => tiles[nth].0 = Tile::Blank(tiles[nth].0.letter()),
            None => return Err(Obstacle::NoSuchMark(mark)),
        }
    }
    Ok(tiles)
}

/// If a tile gets two premiums, the word premium moves to a free tile, where it scores the same.
fn put(tiles: &mut [MarkedTile], nth: usize, premium: Premium) -> Result<(), Obstacle> {
    let Some(earlier) = tiles[nth].1.replace(premium) else { return Ok(()) };
    let (staying, moving) = match [earlier, premium].map(|it| it.word_multiplier() > 1) {
        [_, true] => (earlier, premium),
        [true, false] => (premium, earlier),
        [false, false] => return Err(Obstacle::TwoPremiums),
    };
    tiles[nth].1 = Some(staying);
    tiles.iter_mut().rfind(|(_, premium)| premium.is_none()).ok_or(Obstacle::TwoPremiums)?.1 =
        Some(moving);
    Ok(())
}

/// Text that [`read`] reads back as these words and marks.
pub(crate) fn write(written: &Written, tiles: &TileSet) -> String {
    let word = |word: &Vec<MarkedTile>| {
        let typed = |word: &[MarkedTile]| {
            Word::typed_form(&Vec::from_iter(word.iter().map(|it| Slot::Tile(it.0))), tiles)
        };
        let marked = |tile: &MarkedTile| {
            let mark = tile.1.map(|premium| PREMIUMS[premium as usize]);
            typed(&[*tile]) + &String::from_iter(mark)
        };
        Vec::from_iter(word.iter().map(marked)).join(if typed(word).contains('|') {
            "|"
        } else {
            ""
        })
    };
    let words = Vec::from_iter(written.words().iter().map(word)).join(" ");
    if written.is_bingo() { format!("{words}{BINGO}") } else { words }
}
