//! Fetching a few lines from a large file without reading the rest.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

/// WordNet's longest line has about 13,000 bytes.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Lines {
    file: BufReader<File>,
    length: u64,
}

impl Lines {
    pub(super) fn open(path: &Path) -> Option<Self> {
        // Opening a pipe would wait for ever.
        let length = path.metadata().ok().filter(|it| it.is_file())?.len();
        Some(Self { file: BufReader::with_capacity(1024, File::open(path).ok()?), length })
    }

    pub(super) fn at(mut self, offset: u64) -> Option<String> {
        self.file.seek(SeekFrom::Start(offset)).ok()?;
        self.next()
    }

    /// The lines of a sorted file from the first that is not before the key.
    pub(super) fn from(mut self, key: &str) -> Option<Self> {
        let (mut low, mut high) = (0, self.length);
        while low < high {
            let middle = low.midpoint(high);
            self.go_to_line_from(middle)?;
            if self.next().is_some_and(|line| line.as_str() < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        self.go_to_line_from(low)?;
        Some(self)
    }

    fn go_to_line_from(&mut self, offset: u64) -> Option<()> {
        self.file.seek(SeekFrom::Start(offset.saturating_sub(1))).ok()?;
        if offset > 0 {
            self.next();
        }
        Some(())
    }
}

impl Iterator for Lines {
    type Item = String;

    /// A line without its end has been cut short, and is not given.
    fn next(&mut self) -> Option<String> {
        let mut line = Vec::new();
        (&mut self.file).take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        Some(String::from_utf8_lossy(line.strip_suffix(b"\n")?).into_owned())
    }
}
