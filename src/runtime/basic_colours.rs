//! crossterm writes even the 16 basic colours as 256-colour codes, which a 16-colour terminal does not
//! know. Every terminal knows the basic codes, so they are put back here.

use std::io::{self, Write};

/// Holds a whole frame until it is flushed, so that the terminal never shows half of one.
pub(super) struct FrameWriter<W> {
    frame: Vec<u8>,
    terminal: W,
}

impl<W> FrameWriter<W> {
    pub(super) fn new(terminal: W) -> Self {
        Self { frame: Vec::new(), terminal }
    }
}

impl<W: Write> Write for FrameWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_codes(&String::from_utf8_lossy(&self.frame));
        self.frame.clear();
        self.terminal.write_all(frame.as_bytes())?;
        self.terminal.flush()
    }
}

fn with_basic_codes(frame: &str) -> String {
    let mut pieces = frame.split("\x1b[");
    let mut written = String::with_capacity(frame.len());
    written.extend(pieces.next());
    for piece in pieces {
        written.push_str("\x1b[");
        let end = piece.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(piece.len());
        let (numbers, rest) = piece.split_at(end);
        match rest.starts_with('m') && numbers.contains("8;5;") {
            true => written.push_str(&basic_numbers(&Vec::from_iter(numbers.split(';')))),
            false => written.push_str(numbers),
        }
        written.push_str(rest);
    }
    written
}

/// 38 begins a colour for the text and 48 one for the ground. Then 5 gives an index, and 2 three channels.
fn basic_numbers(numbers: &[&str]) -> String {
    let (first, rest) = match *numbers {
        [target @ ("38" | "48"), "5", index, ref rest @ ..]
            if let Ok(index @ 0..16) = index.parse::<u8>() =>
        {
            let dark_text_or_ground = if target == "38" { 30 } else { 40 };
            ((dark_text_or_ground + index % 8 + index / 8 * 60).to_string(), rest)
        }
        ["38" | "48", "5", _, ref rest @ ..] => (numbers[..3].join(";"), rest),
        ["38" | "48", "2", _, _, _, ref rest @ ..] => (numbers[..5].join(";"), rest),
        [other, ref rest @ ..] => (other.to_owned(), rest),
        [] => return String::new(),
    };
    if rest.is_empty() { first } else { format!("{first};{}", basic_numbers(rest)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_basic_colours_are_rewritten() {
        assert_eq!(
            with_basic_codes("\x1b[38;5;0;48;5;11mA\x1b[39;48;5;2m"),
            "\x1b[30;103mA\x1b[39;42m"
        );
        assert_eq!(with_basic_codes("\x1b[38;5;15;48;5;16m"), "\x1b[97;48;5;16m");
        for same in
            ["38;5;1m", "\x1b[38;2;38;5;1;49m", "\x1b[38;5H1m", "\x1b[1m38;5;1m", "\x1b[?25l"]
        {
            assert_eq!(with_basic_codes(same), same);
        }
    }
}
