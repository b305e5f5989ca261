use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::TextError;
use crate::core::Cancel;

/// Lets another thread see how much has been read, and cancel the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    read: AtomicU64,
    size: AtomicU64,
    cancel: Cancel,
}

impl Progress {
    pub(crate) fn bytes_read(&self) -> u64 {
        self.0.read.load(Relaxed)
    }

    /// A stream has no size.
    pub(crate) fn size(&self) -> Option<u64> {
        Some(self.0.size.load(Relaxed)).filter(|&size| size > 0)
    }

    pub(crate) fn percent(&self) -> u16 {
        self.size().map_or(0, |size| (self.bytes_read().saturating_mul(100) / size).min(100) as u16)
    }

    pub(crate) fn cancel(&self) {
        self.0.cancel.cancel();
    }

    pub(crate) fn cancel_token(&self) -> &Cancel {
        &self.0.cancel
    }

    pub(crate) fn set_size(&self, size: u64) {
        self.0.size.store(size, Relaxed);
    }

    /// Gives how much is done now.
    pub(crate) fn advance(&self, by: u64) -> u64 {
        self.0.read.fetch_add(by, Relaxed) + by
    }
}

/// Counts the bytes that pass, and stops at a limit or on request.
pub(super) struct Metered<R> {
    pub source: R,
    pub progress: Progress,
    pub limit: Option<u64>,
    /// A terminal would wait for more input if it were read again after its end.
    pub ended: bool,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.cancel_token().check().is_err() {
            return Err(io::Error::other(TextError::Cancelled));
        }
        if self.ended {
            return Ok(0);
        }
        let count = loop {
            match self.source.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.ended = count == 0 && !buffer.is_empty();
        let read = self.progress.advance(count as u64);
        match self.limit {
            Some(limit) if read > limit => Err(io::Error::other(TextError::TooLarge(limit))),
            _ => Ok(count),
        }
    }
}
