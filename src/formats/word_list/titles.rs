//! Tells the titles at the top of a list from its first words.

use super::entry::{Entry, Gap, is_capitalised, split};
use super::sample::{SampleLine, count, mostly};

const MAX_TITLE_LINES: usize = 5;
const MAX_PREFACE_LINES: usize = 50;
/// A title is compared with its neighbours only, because a sorted list changes as it goes on.
const MAX_LINES_COMPARED: usize = 24;

/// How many of these lines come before the words.
pub(super) fn count_in(lines: &[SampleLine]) -> usize {
    let near = &lines[..lines.len().min(MAX_LINES_COMPARED)];
    let titles = (0..near.len().min(MAX_TITLE_LINES))
        .take_while(|&nth| is_title(&near[nth], &near[nth + 1..]))
        .count();
    let preface =
        (1..lines.len().min(MAX_PREFACE_LINES + 1)).rfind(|&end| is_preface(lines.split_at(end)));
    titles.max(preface.unwrap_or(0))
}

/// A title reads like a word with a definition, so it is told by how it differs from what follows.
fn is_title(line: &SampleLine, later: &[SampleLine]) -> bool {
    let Entry { word, rest } = parts(line);
    let stands_out = is_capitalised(word) && mostly(later, |it| !is_capitalised(parts(it).word));
    let is_set_apart = line.is_set_apart && mostly(later, |it| !it.is_set_apart);
    if rest.is_empty() {
        return stands_out && (is_set_apart || matches!(word, "Word" | "Words"));
    }
    let gap = |it: &SampleLine| parts(it).rest.chars().next();
    let is_phrase = word.starts_with(char::is_uppercase) && rest.starts_with([' ', ':', '=']);
    stands_out || is_phrase && (is_set_apart || mostly(later, |it| gap(it) != gap(line)))
}

/// Sentences, such as a licence, that are set apart above a list of bare words.
fn is_preface((above, below): (&[SampleLine], &[SampleLine])) -> bool {
    let has_rest = |line: &SampleLine| !parts(line).rest.is_empty();
    above.first().is_some_and(|first| first.text.starts_with(char::is_uppercase))
        && above.last().is_some_and(|last| last.is_set_apart && has_rest(last))
        && mostly(above, |line| line.text.split_whitespace().nth(2).is_some())
        && above.len() < below.len()
        && 10 * count(below, has_rest) < below.len()
}

fn parts<'a>(line: &SampleLine<'a>) -> Entry<'a> {
    split(line.text, Some(Gap::Space))
}
