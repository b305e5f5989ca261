//! Cuts one of WordNet's glosses down to its first definition, which is kept whole.

use crate::core::PartOfSpeech;

/// A longer definition loses what it has in brackets.
const LONGEST: usize = 64;

pub(super) fn shortened(gloss: &str, part: PartOfSpeech) -> Option<String> {
    let definition = definition(gloss);
    // In "provide with (something)" the brackets are needed, so they stay where there is room.
    let whole = main_clause(definition, part).filter(|it| {
        it.chars().count() <= LONGEST
            && !definition.starts_with('(')
            && it.matches('(').count() == it.matches(')').count()
    });
    whole.or_else(|| main_clause(&without_brackets(definition), part))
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
pub(super) fn definition(gloss: &str) -> &str {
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
