//! Files that are not plain text, told by their first bytes.

use super::TextError;

const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a Word, Excel or other zipped file"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file"),
    (b"{\\rtf", "a rich text file"),
    (b"\xff\xfe\0\0", "UTF-32, which is not supported"),
    (b"\0\0\xfe\xff", "UTF-32, which is not supported"),
];

pub(super) fn refuse_documents(start: &[u8]) -> Result<(), TextError> {
    let found = DOCUMENTS.iter().find(|(magic, _)| start.starts_with(magic));
    found.map_or(Ok(()), |(_, kind)| Err(TextError::Document(kind)))
}

/// Any bytes are text in some encoding, so only zeros and other controls give binary data away.
/// Valid UTF-8 is no exception, since Cyrillic in UTF-16 is valid UTF-8 that is half controls.
pub(super) fn is_binary(start: &[u8]) -> bool {
    let is_stray = |byte: u8| byte < 0x20 && !b"\x08\t\n\x0b\x0c\r\x1b".contains(&byte);
    let strays = || start.iter().filter(|&&byte| is_stray(byte)).count();
    start.contains(&0) || strays() * 20 > start.len().max(20)
}
