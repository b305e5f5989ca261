use std::io::{self, Cursor, Read};

use super::{LONGEST_LINE, ReadOptions, TextError, TextReader};
use crate::core::{Algorithm, TileSet};
use crate::formats::best_lines::best_lines;
use crate::testing::reader;

const TEXT: &str = "“Café”\n\nlast line\n";

/// Gives one byte at a time, as a slow pipe may.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(1);
        self.0.read(&mut buffer[..room])
    }
}

fn decode(bytes: impl Into<Vec<u8>>, options: ReadOptions) -> Result<String, TextError> {
    TextReader::new(Cursor::new(bytes.into()), options)?.into_string()
}

#[test]
fn a_text_is_the_same_however_it_was_saved_and_however_it_arrives() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for text in [TEXT, &TEXT.replace('\n', "\r\n"), &TEXT.replace('\n', "\r"), TEXT.trim_end()] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.into(),
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(reader(&bytes).into_string().unwrap(), TEXT, "{bytes:?}");
            let slowly =
                TextReader::new(Trickle(Cursor::new(bytes.clone())), ReadOptions::default());
            assert_eq!(slowly.unwrap().into_string().unwrap(), TEXT, "{bytes:?}");
        }
    }
}

#[test]
fn one_line_of_greek_is_told_as_utf16_without_a_mark() {
    let bytes: Vec<u8> = "ΚΑΛΗΜΕΡΑ\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(reader(bytes).into_string().unwrap(), "ΚΑΛΗΜΕΡΑ\n");
}

#[test]
fn each_line_is_decoded_on_its_own_unless_an_encoding_is_named() {
    assert_eq!(reader(b"caf\xc3\xa9\ncaf\xe9").into_string().unwrap(), "café\ncafé\n");
    assert_eq!(
        decode(b"\xb3\xf3d\xbc", ReadOptions::with(Some(encoding_rs::ISO_8859_2))).unwrap(),
        "łódź\n"
    );
}

#[test]
fn documents_and_binary_files_are_refused_by_kind() {
    let refusal = |bytes: &[u8]| decode(bytes, ReadOptions::default()).unwrap_err().to_string();
    assert!(refusal(b"%PDF-1.7\n").contains("PDF"));
    assert!(refusal(b"PK\x03\x04....").contains("Word"));
    assert!(refusal(b"\x7fELF\x02\x01\x01\0\0\0\0\0").contains("binary"));
    assert!(refusal(&[b"text\n".repeat(2000), vec![0]].concat()).contains("binary"));
}

#[test]
fn limits_hold_to_the_byte() {
    let line_of =
        |length| decode([b"first\n".to_vec(), vec![b'a'; length]].concat(), ReadOptions::default());
    assert_eq!(line_of(LONGEST_LINE).unwrap().len(), LONGEST_LINE + 7);
    assert!(matches!(line_of(LONGEST_LINE + 1), Err(TextError::LongLine(2))));
    let limited = |length| {
        decode(vec![b'a'; length], ReadOptions { limit: Some(5000), ..ReadOptions::default() })
    };
    assert!(limited(5000).is_ok() && matches!(limited(5001), Err(TextError::TooLarge(5000))));
}

#[test]
fn reading_stops_when_cancelled() {
    let options = ReadOptions::default();
    let endless = TextReader::new(io::repeat(b'\n'), options.clone()).unwrap();
    options.progress.cancel();
    assert!(matches!(endless.into_string(), Err(TextError::Cancelled)));
}

#[test]
fn threads_number_lines_and_break_ties_as_one_reader_would() {
    for end in ["\n", "\r\n", "\r"] {
        let text: String = (1..=150_000)
            .map(
                |number| {
                    if number % 40_000 == 0 { format!("quiz{end}") } else { format!("one{end}") }
                },
            )
            .collect();
        let best = best_lines(reader(text), &TileSet::english(), Algorithm::scrabble(), 4).unwrap();
        assert_eq!(
            best.iter().map(|line| (line.score(), line.number)).collect::<Vec<_>>(),
            [(22, 40_000), (22, 80_000), (22, 120_000), (3, 1)]
        );
    }
}
