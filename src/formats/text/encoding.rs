//! Which encoding a text is in, and decoding from it.

use std::io::Read;
use std::str::Utf8Error;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::UTF8_BOM;

/// chardetng reads only about 10 MB a second.
pub(super) const MAX_SAMPLE: usize = 64 << 10;

/// What the tiles say about a text that is not Unicode.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Hint {
    #[default]
    Unknown,
    /// The language has one old encoding, Windows-1252. Guessing could only go wrong, as it does
    /// when a row of `…` scores as a Cyrillic word.
    Western,
    /// chardetng takes its hint as a country's top-level domain.
    Country(&'static str),
}

/// The encoding of a sample that is not all ASCII.
pub(super) fn guess(sample: &[u8], is_whole: bool, hint: Hint) -> &'static Encoding {
    // UTF-8 is checked here because chardetng is far slower at it. A sample may end inside a
    // character, but that alone proves nothing: a last `é` in Windows-1252 looks the same.
    let is_cut =
        |error: Utf8Error| error.error_len().is_none() && !sample[..error.valid_up_to()].is_ascii();
    let country = match hint {
        _ if str::from_utf8(sample).err().is_none_or(is_cut) => return UTF_8,
        Hint::Western => return WINDOWS_1252,
        // With no hint at all, chardetng misreads short Western texts.
        Hint::Unknown => "us",
        Hint::Country(country) => country,
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole);
    detector.guess(Some(country.as_bytes()), Utf8Detection::Deny)
}

/// The source as UTF-8. UTF-8 itself is only checked later, and only in lines that need it.
pub(super) fn decoded(
    source: impl Read + Send + 'static,
    encoding: &'static Encoding,
) -> Box<dyn Read + Send> {
    if encoding == UTF_8 {
        return Box::new(source);
    }
    // The decoder waits for three bytes in case they are a mark, which would hold up a shorter
    // line typed at a prompt. Giving it a mark to strip ends that wait.
    let marked = UTF8_BOM.chain(source);
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(marked))
}
