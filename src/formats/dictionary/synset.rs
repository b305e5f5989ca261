//! A line of one of WordNet's data files: a meaning, and the words that share it. See wndb(5).

/// The number of the file noun.person. See lexnames(5).
const PEOPLE: &str = "18";

pub(super) struct Synset {
    /// With their capitals.
    pub words: Vec<String>,
    pub gloss: String,
    /// Whether it is one particular person, place or thing.
    pub is_instance: bool,
    pub is_person: bool,
    /// Where the senses are that this is a kind of.
    pub kinds: Vec<u64>,
    usages: Vec<Usage>,
}

/// A label such as "slang", which is itself a noun's synset.
struct Usage {
    offset: u64,
    /// Which word has the label, from 1. With 0 they all do.
    word: usize,
}

impl Synset {
    pub(super) fn parse(line: &str, offset: u64) -> Option<Self> {
        let (head, gloss) = line.split_once(" | ")?;
        let mut fields = head.split(' ');
        fields.next().filter(|own| own.parse() == Ok(offset))?;
        let is_person = fields.next()? == PEOPLE;
        let mut words = Vec::new();
        for _ in 0..u8::from_str_radix(fields.nth(1)?, 16).ok()? {
            // An adjective may be followed by its position, as in `galore(ip)`.
            words.push(fields.next()?.split('(').next()?.to_owned());
            fields.next()?;
        }
        let (mut is_instance, mut kinds, mut usages) = (false, Vec::new(), Vec::new());
        for _ in 0..fields.next()?.parse::<u16>().ok()? {
            let (symbol, target, ends) = (fields.next()?, fields.next()?, fields.nth(1)?);
            is_instance |= symbol == "@i";
            if symbol == "@" {
                kinds.push(target.parse().ok()?);
            }
            if symbol == ";u" {
                let word = usize::from_str_radix(ends.get(..2)?, 16).ok()?;
                usages.push(Usage { offset: target.parse().ok()?, word });
            }
        }
        Some(Self { words, gloss: gloss.to_owned(), is_instance, is_person, kinds, usages })
    }

    /// Where the labels of the word at this index are among the nouns.
    pub(super) fn usages(&self, index: usize) -> impl Iterator<Item = u64> {
        self.usages
            .iter()
            .filter(move |it| it.word == 0 || it.word == index + 1)
            .map(|it| it.offset)
    }
}
