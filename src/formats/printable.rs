//! Text from users and files, made safe to show in a terminal.

use std::borrow::Cow;
use std::path::Path;

/// Controls, and the characters that reorder or break the line around them.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a visible stand-in for each such character: ␛ for Escape, a space for a tab.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let stand_in = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    if text.contains(is_unprintable) { text.chars().map(stand_in).collect() } else { text.into() }
}

/// The start of a text that may be huge, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1 line`, `2 lines`, `194,152 words`.
pub(crate) fn counted<N: TryInto<i64>>(count: N, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    let digits = indicatif::HumanCount(count.unsigned_abs());
    format!(
        "{}{digits} {noun}{}",
        if count < 0 { "-" } else { "" },
        if count == 1 { "" } else { "s" }
    )
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_overrides_become_visible() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}\u{202e}é"), "a␛[2J b\u{fffd}\u{fffd}é");
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!(
            [counted(1, "line"), counted(0, "line"), counted(-1234, "point")],
            ["1 line", "0 lines", "-1,234 points"]
        );
    }
}
