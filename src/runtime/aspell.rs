//! Asks the aspell program for every form of a language's words. Its dictionaries are under the
//! GPL, so they are only ever read from the user's own installation.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::core::Cancel;
use crate::formats::printable::printable;
use crate::formats::text::{MIB, io_cause};
use crate::formats::word_list::MAX_FILE_BYTES;

/// Spanish takes about a second, and comes to 15 MiB.
const MAX_RUN_TIME: Duration = Duration::from_secs(60);
const MAX_COMPLAINT_BYTES: u64 = 160;
/// Somebody is waiting for a game to begin, and the answer takes milliseconds.
const MAX_LISTING_TIME: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// Left to itself, aspell writes in the encoding of the locale.
const UTF_8: &str = "--encoding=utf-8";

#[derive(Debug, thiserror::Error)]
pub(super) enum AspellError {
    #[error("{}", io_cause(.0))]
    Io(#[from] io::Error),
    #[error("it said \"{0}\"")]
    Complained(String),
    #[error("it ended with {0}")]
    Ended(ExitStatus),
    #[error("it took over {} seconds", .0.as_secs())]
    TooSlow(Duration),
    #[error("it wrote over {} MiB", MAX_FILE_BYTES / MIB)]
    TooLarge,
    #[error("it was cancelled")]
    Cancelled,
}

/// False too if there is no aspell.
pub(super) fn has_dictionary(code: &str, cancel: &Cancel) -> Result<bool, AspellError> {
    match run(&["dicts"], Stdio::null(), MAX_LISTING_TIME, cancel) {
        Ok(names) => {
            Ok(bytes_of(names)?.split(u8::is_ascii_whitespace).any(|it| it == code.as_bytes()))
        }
        Err(AspellError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// One form a line, in UTF-8, with names among them.
pub(super) fn forms(code: &str, cancel: &Cancel) -> Result<Vec<u8>, AspellError> {
    let stems = run(&[UTF_8, "-d", code, "dump", "master"], Stdio::null(), MAX_RUN_TIME, cancel)?;
    let stems =
        without_flags(stems, &joining_flags(&affix_rules(code, cancel).unwrap_or_default()))?;
    let forms = run(&[UTF_8, "-l", code, "expand"], stems.into(), MAX_RUN_TIME, cancel)?;
    let mut text = bytes_of(forms)?;
    text.iter_mut().filter(|byte| **byte == b' ').for_each(|space| *space = b'\n');
    Ok(text)
}

/// A dictionary of whole words has none.
fn affix_rules(code: &str, cancel: &Cancel) -> Result<String, AspellError> {
    let folder = bytes_of(run(&["config", "data-dir"], Stdio::null(), MAX_LISTING_TIME, cancel)?)?;
    let file = Path::new(String::from_utf8_lossy(&folder).trim()).join(format!("{code}_affix.dat"));
    Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned())
}

/// The flags whose rules all join on another word, such as `l'` or `-lo`. They make nothing playable,
/// and with them Italian and Catalan would expand to far more than a list may have.
fn joining_flags(affix_rules: &str) -> Vec<u8> {
    let mut only_joins = BTreeMap::new();
    for line in affix_rules.lines() {
        let fields = Vec::from_iter(line.split_whitespace().take_while(|it| !it.starts_with('#')));
        if let ["PFX" | "SFX", flag, _removed, added, _condition, ..] = fields[..]
            && let &[flag] = flag.as_bytes()
        {
            *only_joins.entry(flag).or_insert(true) &= added.contains(['\'', '-']);
        }
    }
    only_joins.into_iter().filter_map(|(flag, only_joins)| only_joins.then_some(flag)).collect()
}

/// Each line is `stem/FLAGS`.
fn without_flags(stems: File, unwanted: &[u8]) -> io::Result<File> {
    let (mut text, mut is_in_flags) = (bytes_of(stems)?, false);
    text.retain(|byte| {
        is_in_flags = *byte == b'/' || is_in_flags && *byte != b'\n';
        !(is_in_flags && unwanted.contains(byte))
    });
    let mut file = tempfile::tempfile()?;
    file.write_all(&text)?;
    file.rewind()?;
    Ok(file)
}

/// Gives what aspell wrote. That goes to a nameless file, since a read from a pipe could not be
/// given up when the time is over.
fn run(args: &[&str], input: Stdio, limit: Duration, cancel: &Cancel) -> Result<File, AspellError> {
    let (mut output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = Command::new("aspell")
        .args(args)
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .spawn()?;
    let status = wait(&mut child, [&output, &errors], limit, cancel).inspect_err(|_| {
        child.kill().and_then(|()| child.wait()).ok();
    })?;
    if !status.success() {
        errors.rewind()?;
        let said = bytes_of(errors.take(MAX_COMPLAINT_BYTES))?;
        return Err(match String::from_utf8_lossy(&said).trim().lines().next() {
            Some(line) => {
                AspellError::Complained(printable(line.trim_end_matches('.')).into_owned())
            }
            None => AspellError::Ended(status),
        });
    }
    output.rewind()?;
    Ok(output)
}

fn wait(
    child: &mut Child,
    written: [&File; 2],
    limit: Duration,
    cancel: &Cancel,
) -> Result<ExitStatus, AspellError> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        cancel.check().map_err(|_| AspellError::Cancelled)?;
        for file in written {
            if file.metadata()?.len() > MAX_FILE_BYTES {
                return Err(AspellError::TooLarge);
            }
        }
        match status {
            Some(status) => return Ok(status),
            None if began.elapsed() > limit => return Err(AspellError::TooSlow(limit)),
            None => thread::sleep(POLL_INTERVAL),
        }
    }
}

fn bytes_of(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes).map(|_| bytes)
}
