//! The one rule for writing to a path that the user names: a file that is there is replaced only if
//! nothing of the user's is lost, or if the user has said so.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::write::write_atomically;
use crate::app::MayReplace;
use crate::formats::text::MIB;
use crate::formats::typed_path::usable_on_windows;
use crate::platform::Platform;

/// Nothing that we write is larger, so a larger file is the user's.
const MAX_OUTPUT_BYTES: u64 = 256 * MIB;

/// Fails with `AlreadyExists`, and changes nothing, if the file that is there must be kept.
pub(crate) fn write(path: &Path, bytes: &[u8], may_replace: MayReplace) -> io::Result<()> {
    if Platform::CURRENT.is_windows() && usable_on_windows(path.to_owned()) != path {
        return Err(io::Error::other("its name is one that Windows keeps for a device"));
    }
    let replaces = may_replace == MayReplace::Anything
        || path.is_file() && is_expendable(&contents(path)?, bytes, may_replace);
    write_atomically(path, bytes, replaces)
}

fn is_expendable(old: &[u8], new: &[u8], may_replace: MayReplace) -> bool {
    let is_our_own = |old: &str| match may_replace {
        MayReplace::Nothing => false,
        MayReplace::Anything => true,
        MayReplace::Sealed(seal) => seal.is_unbroken_on(old) || seal.put_on(old).as_bytes() == new,
    };
    old.is_empty() || old == new || str::from_utf8(old).is_ok_and(is_our_own)
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
