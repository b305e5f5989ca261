use crate::core::{Algorithm, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Quiet,
    Plain,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    pub tone: Tone,
}

impl Notice {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone }
    }
}

/// An error's clause, with a capital and a full stop.
pub(crate) fn sentence(clause: impl ToString) -> String {
    let clause = clause.to_string();
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// Words to follow "This game is", unless these are the rules of an ordinary game with such tiles.
pub(crate) fn unusual_rules(rules: &Rules) -> Option<String> {
    let Rules { tiles, layout, .. } = rules;
    let scored = (rules.algorithm() != Algorithm::scrabble())
        .then(|| format!("scored by {}", rules.algorithm().name()));
    let board = (!layout.scores_like(&tiles.board())).then(|| match layout.is_edited() {
        true => "on an edited board".to_owned(),
        false => format!("on the {} board", layout.name),
    });
    [scored, board].into_iter().flatten().reduce(|scored, board| format!("{scored}, {board}"))
}
