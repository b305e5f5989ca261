//! Matches the graphemes of a text to the letters of a tile set.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::case::{Case, only};
use crate::core::tiles::Letter;

/// Signs are cached for Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic.
const CACHED_CHARS: usize = 0x700;

/// Letters that Unicode does not decompose, as they are played where they have no tile.
const EXPANSIONS: [(char, &str); 10] = [
    ('ß', "ss"),
    ('œ', "oe"),
    ('æ', "ae"),
    ('þ', "th"),
    ('ð', "d"),
    ('đ', "d"),
    ('ø', "o"),
    ('ł', "l"),
    ('ħ', "h"),
    ('ŧ', "t"),
];

/// A grapheme that occurs in some tile's spelling: L·L is the signs `l`, `·`, `l`.
type Sign = usize;

/// How forgiving a match is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::core) enum Matching {
    /// The longest tile wins, and letters without a tile lose their accents.
    Typed,
    /// As typed, but the letters whose bits are set give way to single tiles with the same text.
    Apart(u64),
    /// Records mean exactly what they say: RR is two tiles there, since `[RR]` is one.
    Recorded,
}

impl Matching {
    /// Whether this letter is read where single tiles could spell the same text.
    fn joins(self, letter: Letter) -> bool {
        match self {
            Self::Typed => true,
            Self::Apart(letters) => letters & letter.bit() == 0,
            Self::Recorded => false,
        }
    }
}

/// A stretch of text, and the letter it is, if any.
pub(in crate::core) struct Match {
    pub letter: Option<Letter>,
    /// Graphemes before it.
    pub position: usize,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub(in crate::core) struct Alphabet {
    pub(super) case: Case,
    signs: HashMap<String, Sign>,
    /// By first sign, longest first.
    spellings: Vec<Vec<Spelling>>,
    longest: usize,
    fingerprint: u64,
    cache: Vec<OnceLock<GraphemeSigns>>,
}

#[derive(Debug)]
struct Spelling {
    signs: Vec<Sign>,
    letter: Letter,
    /// Single tiles could spell the same text.
    ambiguous: bool,
}

#[derive(Clone, Debug, Default)]
struct GraphemeSigns {
    signs: Vec<Sign>,
    exact: bool,
}

struct Waiting {
    sign: Option<Sign>,
    position: usize,
    span: Range<usize>,
}

impl Alphabet {
    pub(super) fn new(case: Case, written: &[(String, Letter)]) -> Self {
        let mut signs = HashMap::new();
        let mut sign_of = |grapheme: &str| {
            let next = signs.len();
            *signs.entry(grapheme.to_owned()).or_insert(next)
        };
        let mut spelled: Vec<(Vec<Sign>, Letter)> = written
            .iter()
            .map(|(text, letter)| {
                (case.lower(text).graphemes(true).map(&mut sign_of).collect(), *letter)
            })
            .collect();
        spelled.sort_by_key(|(signs, _)| Reverse(signs.len()));

        let is_tile = |sign: &Sign| spelled.iter().any(|(signs, _)| signs[..] == [*sign]);
        let mut spellings: Vec<Vec<Spelling>> = signs.iter().map(|_| Vec::new()).collect();
        for (signs, letter) in &spelled {
            let ambiguous = signs.len() > 1 && signs.iter().all(is_tile);
            if let Some(&first) = signs.first() {
                spellings[first].push(Spelling {
                    signs: signs.clone(),
                    letter: *letter,
                    ambiguous,
                });
            }
        }
        let longest = spelled.first().map_or(1, |(signs, _)| signs.len().max(1));
        let fingerprint =
            BuildHasherDefault::<DefaultHasher>::new().hash_one((&case.pairs, written));
        let cache = vec![OnceLock::new(); CACHED_CHARS];
        Self { case, signs, spellings, longest, fingerprint, cache }
    }

    /// The same for alphabets that read any text as the same letters. It is not for storing.
    pub(in crate::core) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Calls `found` for each letter, and each grapheme that is none, in constant memory.
    pub(in crate::core) fn scan(
        &self,
        text: &str,
        matching: Matching,
        mut found: impl FnMut(Match),
    ) {
        let mut waiting = Vec::new();
        for (position, (start, grapheme)) in text.grapheme_indices(true).enumerate() {
            let matched = self.signs_of(grapheme);
            let usable = matched.exact || matching != Matching::Recorded;
            let wait = |sign| Waiting { sign, position, span: start..start + grapheme.len() };
            if usable && !matched.signs.is_empty() {
                waiting.extend(matched.signs.iter().map(|&sign| wait(Some(sign))));
            } else {
                waiting.push(wait(None));
            }
            while waiting.len() >= self.longest {
                found(self.take_first(&mut waiting, matching));
            }
        }
        while !waiting.is_empty() {
            found(self.take_first(&mut waiting, matching));
        }
    }

    /// Whether some spelling has several graphemes, so that neighbours change how one is read.
    pub(in crate::core) fn has_long_spellings(&self) -> bool {
        self.longest > 1
    }

    /// Whether more typing could turn this text into a longer tile.
    pub(super) fn begins_longer_spelling(&self, text: &str) -> bool {
        let typed: Vec<Sign> =
            text.graphemes(true).flat_map(|it| self.signs_of(it).signs.clone()).collect();
        let extends = |it: &Spelling| it.signs.len() > typed.len() && it.signs.starts_with(&typed);
        typed.first().is_some_and(|&first| self.spellings[first].iter().any(extends))
    }

    fn take_first(&self, waiting: &mut Vec<Waiting>, matching: Matching) -> Match {
        let fits = |spelling: &&Spelling| {
            let ahead = waiting.iter().take(spelling.signs.len()).map(|it| it.sign);
            (!spelling.ambiguous || matching.joins(spelling.letter))
                && ahead.eq(spelling.signs.iter().copied().map(Some))
        };
        let spelling = waiting[0].sign.and_then(|sign| self.spellings[sign].iter().find(fits));
        let taken = spelling.map_or(1, |spelling| spelling.signs.len());
        let found = Match {
            letter: spelling.map(|spelling| spelling.letter),
            position: waiting[0].position,
            span: waiting[0].span.start..waiting[taken - 1].span.end,
        };
        waiting.drain(..taken);
        found
    }

    fn signs_of(&self, grapheme: &str) -> Cow<'_, GraphemeSigns> {
        let single = only(grapheme.chars()).or_else(|| only(grapheme.nfc()));
        match single.and_then(|c| self.cache.get(c as usize)) {
            Some(cached) => Cow::Borrowed(cached.get_or_init(|| self.find_signs(grapheme))),
            None => Cow::Owned(self.find_signs(grapheme)),
        }
    }

    fn find_signs(&self, grapheme: &str) -> GraphemeSigns {
        let lower = self.case.lower(grapheme);
        if let Some(&sign) = self.signs.get(&lower) {
            return GraphemeSigns { signs: vec![sign], exact: true };
        }
        if !lower.starts_with(char::is_alphabetic) {
            return GraphemeSigns::default();
        }
        let signs = self.with_fewer_accents(&lower).or_else(|| self.expanded(&lower));
        GraphemeSigns { signs: signs.unwrap_or_default(), exact: false }
    }

    /// Accents come off one at a time, so that German reads ǘ as Ü and not as U.
    fn with_fewer_accents(&self, grapheme: &str) -> Option<Vec<Sign>> {
        const MAX_ACCENTS_ON_A_TILE: usize = 3;
        let mut parts: Vec<char> = grapheme.nfd().take(MAX_ACCENTS_ON_A_TILE + 2).collect();
        while parts.pop().is_some_and(is_accent) {
            if let Some(&sign) = self.signs.get(&parts.iter().copied().nfc().collect::<String>()) {
                return Some(vec![sign]);
            }
        }
        None
    }

    fn expanded(&self, grapheme: &str) -> Option<Vec<Sign>> {
        let sign_of = |c: char| self.signs.get(&*c.encode_utf8(&mut [0; 4])).copied();
        let bare: String = grapheme.nfkd().filter(|&c| !is_accent(c)).collect();
        let mut signs = Vec::new();
        for c in self.case.lower(&bare).chars() {
            match EXPANSIONS.iter().find(|(from, _)| *from == c) {
                Some((_, to)) => signs.extend(to.chars().map(sign_of)),
                None => signs.push(sign_of(c)),
            }
        }
        signs.into_iter().collect()
    }
}

fn is_accent(c: char) -> bool {
    is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}')
}
