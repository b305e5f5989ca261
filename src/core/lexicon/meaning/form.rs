//! Reading a word as an inflected form of another.

use crate::core::lexicon::inflection::{plurals, with_ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Other,
}

/// As in "plural of QAT".
pub(super) struct Form {
    pub name: &'static str,
    pub stem: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    S,
    Ed,
    Ing,
    Er,
    Est,
}

impl Ending {
    /// The ending that the word seems to have, with each stem that the rules spell it from.
    /// Longer stems come first.
    pub(super) fn of(word: &str) -> Option<(Self, Vec<String>)> {
        let all = [Self::S, Self::Ed, Self::Ing, Self::Er, Self::Est];
        let (ending, rest) =
            all.into_iter().find_map(|it| Some((it, word.strip_suffix(it.text())?)))?;
        let starts = (0..3).filter_map(|cut| rest.get(..rest.len().checked_sub(cut)?));
        let mut stems: Vec<_> = starts
            .flat_map(|start| ["", "e", "y", "ie"].map(|end| format!("{start}{end}")))
            .filter(|stem| stem.len() > 1 && ending.spells(stem).iter().any(|form| form == word))
            .collect();
        stems.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        stems.dedup();
        Some((ending, stems))
    }

    fn text(self) -> &'static str {
        match self {
            Self::S => "s",
            Self::Ed => "ed",
            Self::Ing => "ing",
            Self::Er => "er",
            Self::Est => "est",
        }
    }

    pub(super) fn spells(self, stem: &str) -> Vec<String> {
        match (self, stem.strip_suffix("ie")) {
            // A hard CH, as in LOCHS, takes no E.
            (Self::S, _) if stem.ends_with("ch") => vec![format!("{stem}s"), format!("{stem}es")],
            (Self::S, _) => plurals(stem),
            (Self::Ing, Some(start)) => vec![format!("{start}ying")],
            // DYEING and TOEING keep the E, and DYING and TOING are other verbs.
            (Self::Ing, _) if stem.ends_with("ye") || stem.ends_with("oe") => {
                vec![format!("{stem}ing")]
            }
            // The U of QUIT is no vowel, so its T is doubled as that of KIT is.
            (Self::Ed | Self::Ing | Self::Er | Self::Est, _) => {
                with_ending(&stem.replace("qu", "Q"), self.text())
                    .iter()
                    .map(|form| form.replace('Q', "qu"))
                    .collect()
            }
        }
    }

    /// What a stem of this kind is called with the ending, if it can take it.
    pub(super) fn name(self, part: PartOfSpeech) -> Option<&'static str> {
        match (self, part) {
            (Self::S, PartOfSpeech::Noun) => Some("plural"),
            (Self::Ed, PartOfSpeech::Verb) => Some("past tense"),
            (Self::S | Self::Ing, PartOfSpeech::Verb)
            | (Self::Er | Self::Est, PartOfSpeech::Adjective) => Some("a form"),
            (Self::S | Self::Ed | Self::Ing | Self::Er | Self::Est, _) => None,
        }
    }

    /// An ending that any stem with this one takes too.
    pub(super) fn partner(self) -> Self {
        match self {
            Self::Ed => Self::Ing,
            Self::Er => Self::Est,
            Self::Est => Self::Er,
            Self::S | Self::Ing => self,
        }
    }
}
