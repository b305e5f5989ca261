use std::collections::BTreeMap;
use std::iter::from_fn;

use unicode_segmentation::UnicodeSegmentation;

use crate::core::base::Points;

/// Turns a points → letters key, the form printed on the box, into lower-case letter → points.
///
/// A tile of several letters goes in brackets. Spaces and commas between tiles are optional.
///
/// ```
/// use scrabble_tui::core::transform;
///
/// let points = transform(&[(1, "AEIOULNRST"), (2, "DG"), (3, "BCMP"), (4, "FHVWY"),
///                          (5, "K"), (8, "JX"), (10, "QZ")]);
/// assert_eq!((points.len(), points["a"], points["q"]), (26, 1, 10));
/// assert_eq!(transform(&[(8, "J [LL] Ñ")])["ll"], 8);
/// ```
pub fn transform(key: &[(Points, &str)]) -> BTreeMap<String, Points> {
    key.iter().flat_map(|&(points, letters)| each_worth(points, letters)).collect()
}

fn each_worth(points: Points, letters: &str) -> impl Iterator<Item = (String, Points)> {
    faces(letters).map(move |face| (face.to_lowercase(), points))
}

/// The tiles in one line of a key.
pub(super) fn faces(mut letters: &str) -> impl Iterator<Item = &str> {
    from_fn(move || {
        letters = letters.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        let bracketed = letters.strip_prefix('[').and_then(|inside| inside.split_once(']'));
        let first_grapheme = || Some(letters.split_at(letters.graphemes(true).next()?.len()));
        let (face, rest) = bracketed.or_else(first_grapheme)?;
        letters = rest;
        Some(face)
    })
}
