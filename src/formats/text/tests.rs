use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, ISO_8859_2, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252};

use super::encoding::MAX_SAMPLE;
use super::lines::Block;
use super::{MAX_LINE_BYTES, ReadOptions, TextError, TextReader};
use crate::core::{Formula, TileSet};
use crate::formats::best_lines::{Wanted, best_lines};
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

fn hinted(language: &str) -> ReadOptions {
    let own = || format!("aliases = ['{language}']\n[points]\n1 = 'A'").parse().unwrap();
    ReadOptions::default().for_tiles(&TileSet::named(language).unwrap_or_else(own))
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
            WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(reader(&bytes).into_string().unwrap(), TEXT, "{bytes:?}");
            let slowly =
                TextReader::new(Trickle(Cursor::new(bytes.clone())), ReadOptions::default());
            assert_eq!(slowly.unwrap().into_string().unwrap(), TEXT, "{bytes:?}");
        }
    }
}

#[test]
fn utf16_without_a_mark_is_refused_until_its_encoding_is_named() {
    for text in
        ["a\n", TEXT, "ΚΑΛΗΜΕΡΑ\n", "кошка\n", "═══════════════\ncat\n", "村慈紧哎\n悟剤表\n"]
    {
        let units = || text.encode_utf16();
        for (bytes, encoding) in [
            (Vec::from_iter(units().flat_map(u16::to_le_bytes)), UTF_16LE),
            (Vec::from_iter(units().flat_map(u16::to_be_bytes)), UTF_16BE),
        ] {
            let slowly = TextReader::new(Trickle(Cursor::new(bytes.clone())), hinted("en"));
            for read in [decode(&*bytes, hinted("en")), slowly.and_then(TextReader::into_string)] {
                assert!(read.unwrap_err().to_string().contains("--encoding utf-16le"), "{text}");
            }
            assert_eq!(decode(bytes, ReadOptions::with(Some(encoding))).unwrap(), text);
        }
    }
}

#[test]
fn unmarked_utf16_is_refused_even_if_it_has_no_zero_byte() {
    for word in ["да", "кошка", "ΚΑΛΗΜΕΡΑ"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let read = decode(Vec::from_iter(word.encode_utf16().flat_map(unit)), hinted("ru"));
            assert!(matches!(read, Err(TextError::Binary)), "{word}: {read:?}");
        }
    }
}

#[test]
fn a_short_text_is_read_in_the_old_encoding_of_the_tiles_language() {
    for (language, label, text) in [
        ("sl", "windows-1250", "čas\nšola\nžaba\npes\nmiza\n"),
        ("pl", "windows-1250", "źdźbło żółć\nkot ma psa\n"),
        ("pl", "windows-1250", "mylące\n"),
        ("pl", "iso-8859-2", "źdźbło żółć\nśnieg\n"),
        ("tr", "windows-1254", "ışık\nşeker\ndağ\niyi\nkedi\nev\n"),
        ("el", "windows-1253", "καλημέρα κόσμε\nψυχή\n"),
        ("cs", "windows-1250", "řeka\n"),
        ("hu", "windows-1250", "erdő\n"),
        ("uk", "windows-1251", "їжа\n"),
        ("lt", "windows-1257", "ačiū\n"),
        ("et", "windows-1257", "šokolaad\n"),
        ("cy", "windows-1252", "tân\n"),
        ("fr", "windows-1252", "où\n"),
        ("en", "windows-1252", "Name: ……… €€€\n"),
        ("wwf", "windows-1252", "Name: ……… €€€\n"),
        ("Not.A.Code", "windows-1252", "naïve\n"),
    ] {
        let bytes = Encoding::for_label(label.as_bytes()).unwrap().encode(text).0;
        assert_eq!(decode(bytes, hinted(language)).unwrap(), text, "{language}");
    }
}

#[test]
fn a_mark_wins_over_a_named_encoding_which_wins_over_the_guess() {
    let named = || ReadOptions::with(Some(ISO_8859_2)).for_tiles(&TileSet::english());
    assert_eq!(decode(b"\xb3\xf3d\xbc", named()).unwrap(), "łódź\n");
    assert_eq!(decode(b"\xc3\xa9", named()).unwrap(), "ĂŠ\n");
    assert_eq!(decode("\u{feff}łódź", named()).unwrap(), "łódź\n");
}

#[test]
fn the_first_accent_may_come_after_megabytes_of_ascii() {
    let text = format!("{}źdźbło żółć\n", "kot ma psa\n".repeat(200_000));
    for bytes in [text.as_bytes(), &WINDOWS_1250.encode(&text).0] {
        assert!(decode(bytes, hinted("pl")).unwrap() == text);
    }
}

#[test]
fn a_sample_is_not_cut_short_by_the_end_of_a_read() {
    // In Windows-1250 the first line happens to be valid UTF-8.
    let bytes = WINDOWS_1250.encode("PÓŁ\nŹDŹBŁO\nŻÓŁĆ\n").0.into_owned();
    let slowly = TextReader::new(Trickle(Cursor::new(bytes)), hinted("pl")).unwrap();
    let best =
        best_lines(slowly, &TileSet::named("pl").unwrap(), &Formula::SCRABBLE, Wanted::whole(3));
    let texts: Vec<_> = best.unwrap().into_iter().map(|line| line.text).collect();
    assert_eq!(texts, ["ŹDŹBŁO", "ŻÓŁĆ", "PÓŁ"]);
}

#[test]
fn a_character_cut_in_two_does_not_hide_utf8() {
    let long = format!("{}\n", "€".repeat(MAX_SAMPLE));
    assert!(reader(&long).into_string().unwrap() == long);
    assert_eq!(reader(b"caf\xc3\xa9\ncaf\xc3").into_string().unwrap(), "café\ncaf\u{fffd}\n");
    assert_eq!(reader(b"caf\xe9").into_string().unwrap(), "café\n");
}

#[test]
fn a_line_is_given_without_waiting_for_more_input() {
    /// Stands for input that has not been typed yet.
    struct Untyped;

    impl Read for Untyped {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }

    for (typed, options, line) in [
        (&b"\xe9\n"[..], hinted("en"), "é\n"),
        (b"\xc3\xa9\n", hinted("en"), "é\n"),
        (b"\xb3\n", hinted("pl"), "ł\n"),
        (b"k\n", ReadOptions::with(Some(ISO_8859_2)), "k\n"),
        (b"a first line\ncaf\xe9", hinted("en"), "a first line\n"),
    ] {
        let mut block = Block::default();
        TextReader::new(typed.chain(Untyped), options).unwrap().fill(&mut block).unwrap();
        assert_eq!(&block.buffer[..block.length], line.as_bytes());
    }
}

#[test]
fn documents_and_binary_files_are_refused_by_kind() {
    let refusal = |bytes: &[u8]| decode(bytes, ReadOptions::default()).unwrap_err().to_string();
    assert!(refusal(b"%PDF-1.7\n").contains("PDF"));
    assert!(refusal(b"PK\x03\x04....").contains("Word"));
    assert!(refusal(b"\x7fELF\x02\x01\x01\0\0\0\0\0").contains("binary"));
    assert!(refusal(b"\x89\x01\x02\x9f\x03 no zeros").contains("binary"));
    assert!(refusal(b"one stray\0 zero\n").contains("binary"));
    assert!(refusal(b"\xff\xfe\0\0a\0\0\0").contains("UTF-32"));
    assert!(refusal(&[b"text\n".repeat(2000), vec![0]].concat()).contains("binary"));
}

#[test]
fn limits_hold_to_the_byte() {
    let line_of =
        |length| decode([b"first\n".to_vec(), vec![b'a'; length]].concat(), ReadOptions::default());
    assert_eq!(line_of(MAX_LINE_BYTES).unwrap().len(), MAX_LINE_BYTES + 7);
    assert!(matches!(line_of(MAX_LINE_BYTES + 1), Err(TextError::LongLine(2))));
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
        let best =
            best_lines(reader(text), &TileSet::english(), &Formula::SCRABBLE, Wanted::whole(4))
                .unwrap();
        assert_eq!(
            best.iter().map(|line| (line.score(), line.number)).collect::<Vec<_>>(),
            [(22, 40_000), (22, 80_000), (22, 120_000), (3, 1)]
        );
    }
}

#[test]
fn the_best_lines_are_cut_or_refused_before_they_fill_the_memory() {
    let text = ["a", "z", "k"].map(|letter| letter.repeat(1000) + "\n").concat();
    let best = |wanted| best_lines(reader(&text), &TileSet::english(), &Formula::SCRABBLE, wanted);
    let within = |count| Wanted { bytes: 2500, ..Wanted::whole(count) };
    assert_eq!(best(within(2)).unwrap().len(), 2);
    assert!(matches!(best(within(3)), Err(TextError::TooMuchRanked)));
    let cut = best(Wanted { chars_each: 2, ..within(3) }).unwrap();
    let cut = Vec::from_iter(cut.iter().map(|line| (line.score(), line.text.as_str())));
    assert_eq!(cut, [(10_000, "zz"), (5000, "kk"), (1000, "aa")]);
}
