//! What the first bytes of a stream say about it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::TextError;

const DOCUMENTS: [(&[u8], &str); 4] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a Word, Excel or other zipped file"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file"),
    (b"{\\rtf", "a rich text file"),
];

/// Whether these bytes are enough to go on. A short line typed at a prompt must be.
pub(super) fn is_enough(start: &[u8]) -> bool {
    start.len() >= 8 || (matches!(start.last(), Some(b'\n' | b'\r')) && !start.contains(&0))
}

/// The encoding that the whole stream must be decoded from, if lines cannot be taken one by one.
pub(super) fn encoding(
    start: &[u8],
    named: Option<&'static Encoding>,
) -> Result<Option<&'static Encoding>, TextError> {
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(TextError::Document(kind));
    }
    if start.starts_with(b"\xff\xfe\0\0") || start.starts_with(b"\0\0\xfe\xff") {
        return Err(TextError::Document("UTF-32, which is not supported"));
    }
    match Encoding::for_bom(start) {
        Some((marked, _)) => Ok(Some(marked).filter(|&it| it != encoding_rs::UTF_8)),
        None if named.is_some() => Ok(named),
        None if start.contains(&0) => unmarked_utf16(start).map(Some).ok_or(TextError::Binary),
        None if is_noise(start) => Err(TextError::Binary),
        None => Ok(None),
    }
}

/// Spaces, line ends and Latin letters give UTF-16 zero bytes, nearly all on one side.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let pairs = start.as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let little = zeros(1) > zeros(0);
    let unit =
        |&pair: &[u8; 2]| if little { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) };
    // One zero could be damage in other text, but Greek and Cyrillic in UTF-16 are full of controls.
    let fewest_zeros = if start.iter().any(|&byte| byte != 0 && is_stray_control(byte)) {
        1
    } else {
        pairs.len().min(2)
    };
    let one_sided = zeros(0).max(zeros(1))
        >= (4 * zeros(0).min(zeros(1))).max(pairs.len() / 32).max(fewest_zeros);
    let controls =
        pairs.iter().map(unit).filter(|&unit| u8::try_from(unit).is_ok_and(is_stray_control));
    let is_text = one_sided && !pairs.contains(&[0, 0]) && controls.count() * 16 <= pairs.len();
    is_text.then_some(if little { UTF_16LE } else { UTF_16BE })
}

/// Any bytes are valid Windows-1252, so only their controls give them away.
fn is_noise(start: &[u8]) -> bool {
    let is_utf8 =
        std::str::from_utf8(start).map_or_else(|error| error.error_len().is_none(), |_| true);
    !is_utf8
        && start.iter().filter(|&&byte| is_stray_control(byte)).count() * 20 > start.len().max(20)
}

fn is_stray_control(byte: u8) -> bool {
    byte < 0x20 && !matches!(byte, b'\t' | b'\n' | b'\x0c' | b'\r' | b'\x1b')
}
