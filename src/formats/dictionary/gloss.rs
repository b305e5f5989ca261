//! Cuts one of WordNet's glosses down to a short line.

use crate::core::PartOfSpeech;

const LONGEST: usize = 64;
/// A cut before this leaves too little to say anything.
const SHORTEST: usize = 30;
/// What follows one of these only adds to a definition that is whole without it.
const ASIDES: [&str; 7] =
    [" especially ", " usually ", " typically ", " often ", " such as ", " e.g.", " as in "];
/// A line must not end on one of these.
const JOINING_WORDS: &str = "a an and any are as at be between but by especially for from has \
    having in into is it its not of often on or that the their to typically used usually very \
    when where which who whose with";
/// Some senses have no label, and say so only in the gloss.
const WARNINGS: [&str; 9] = [
    "derogatory",
    "disparaging term",
    "ethnic slur",
    "obscene term",
    "offensive name",
    "offensive term",
    "pejorative",
    "trade name",
    "vulgar slang",
];

pub(super) fn is_unwanted(gloss: &str) -> bool {
    WARNINGS.iter().any(|warning| definition(gloss).contains(warning))
}

pub(super) fn shortened(gloss: &str, part: PartOfSpeech) -> Option<String> {
    let definition = definition(gloss);
    // In "provide with (something)" the brackets are needed, so they stay where there is room.
    let whole = main_clause(definition, part).filter(|it| {
        it.chars().count() <= LONGEST
            && !definition.starts_with('(')
            && it.matches('(').count() == it.matches(')').count()
    });
    whole.or_else(|| Some(cut(&main_clause(&without_brackets(definition), part)?)))
}

fn main_clause(definition: &str, part: PartOfSpeech) -> Option<String> {
    let mut clauses = definition.split([';', ':']).map(str::trim).filter(|it| !it.is_empty());
    let first = clauses.next()?;
    let clause = clauses.next().filter(|_| is_preamble(first)).unwrap_or(first);
    let clause = Vec::from_iter(clause.split_whitespace()).join(" ");
    let clause = clause.replace(" ,", ",").replace('`', "'");
    let clause = clause.trim_matches([',', ' ']);
    let to = if part == PartOfSpeech::Verb && !clause.starts_with("to ") { "to " } else { "" };
    (!clause.is_empty()).then(|| format!("{to}{clause}"))
}

/// "of leaves; having no stalk" says first what the word is used of, and only then what it means.
fn is_preamble(clause: &str) -> bool {
    let rest = clause.strip_prefix("used ").unwrap_or(clause);
    let rest = rest.strip_prefix("especially ").unwrap_or(rest).strip_prefix("of ");
    rest.is_some_and(|rest| !rest.starts_with("or "))
}

/// Examples follow in quotes.
fn definition(gloss: &str) -> &str {
    gloss.split('"').next().unwrap_or_default()
}

fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |&c: &char| {
        depth += usize::from(c == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ')'));
        is_outside
    };
    text.chars().filter(is_outside).collect()
}

fn cut(text: &str) -> String {
    let Some((limit, _)) = text.char_indices().nth(LONGEST) else { return text.to_owned() };
    let asides = ASIDES.iter().filter_map(|aside| text.find(aside));
    if let Some(end) = asides.filter(|end| (SHORTEST..=limit).contains(end)).min() {
        return without_loose_end(&text[..end]).to_owned();
    }
    format!("{}…", without_loose_end(&text[..text[..limit].rfind(' ').unwrap_or(limit)]))
}

fn without_loose_end(mut text: &str) -> &str {
    while let Some((start, last)) = text.rsplit_once(' ')
        && JOINING_WORDS.split(' ').any(|word| word == last)
    {
        text = start;
    }
    text.trim_end_matches(',')
}
