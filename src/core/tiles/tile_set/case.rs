use unicode_normalization::UnicodeNormalization;

/// One character as a capital and as a small letter.
pub(in crate::core) type BothCases = (char, char);

/// Upper and lower case as one language pairs them. A letter never grows here (ß is not SS).
#[derive(Debug, Default)]
pub(super) struct Case {
    /// Capital and small letters that differ from Unicode's default pairs.
    pub(super) pairs: Vec<(char, char)>,
}

impl Case {
    pub(super) fn upper(&self, text: &str) -> String {
        text.nfc().map(|c| self.pair(c).0).nfc().collect()
    }

    /// The one form shared by every case and Unicode form of the text.
    pub(super) fn lower(&self, text: &str) -> String {
        text.nfc().map(|c| self.pair(c).1).nfc().collect()
    }

    pub(super) fn both(&self, face: &str) -> Vec<BothCases> {
        face.chars().map(|c| self.pair(c)).collect()
    }

    fn pair(&self, c: char) -> BothCases {
        let own = self.pairs.iter().find(|&&(upper, lower)| c == upper || c == lower);
        own.copied().unwrap_or_else(|| {
            // Going through the capital brings together a letter's small forms, such as σ and ς.
            let upper = only(c.to_uppercase()).unwrap_or(c);
            (upper, only(upper.to_lowercase()).unwrap_or(c))
        })
    }
}

pub(super) fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}
