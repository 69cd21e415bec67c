//! The limit on how far one file's archives may expand.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::limits::{ALLOWANCE, RATIO};
use super::{Meter, Stream};

/// The bytes that went into all the archives of one file, and the bytes that came out.
#[derive(Clone, Default)]
pub(super) struct Expansion {
    pub packed: Meter,
    unpacked: Meter,
    is_given_up: Arc<AtomicBool>,
}

impl Expansion {
    /// Counts what an archive gives, and fails past the limit.
    pub fn limit(&self, stream: impl Read + Send + 'static) -> Stream {
        Box::new(self.limited(stream))
    }

    /// The same for a stream that is only lent.
    pub fn limited<R: Read>(&self, stream: R) -> impl Read + use<R> {
        Limited { stream: self.unpacked.count(stream), expansion: self.clone() }
    }

    fn is_exceeded(&self) -> bool {
        self.unpacked.bytes() > RATIO.saturating_mul(self.packed.bytes()).saturating_add(ALLOWANCE)
    }

    /// After a failure has been told: whether the limit is passed, and so the file is given up.
    pub fn give_up(&self) -> bool {
        self.is_given_up.fetch_or(self.is_exceeded(), Relaxed);
        self.is_given_up()
    }

    pub fn is_given_up(&self) -> bool {
        self.is_given_up.load(Relaxed)
    }
}

struct Limited<R> {
    stream: R,
    expansion: Expansion,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.expansion.is_exceeded() {
            let allowance = ALLOWANCE >> 20;
            return Err(io::Error::other(format!(
                "the archive expands past the limit of {allowance} MiB plus {RATIO} times its size"
            )));
        }
        // A decoder could take the answer to such a question for the end of its data.
        if buffer.is_empty() {
            return Ok(0);
        }
        self.stream.read(buffer)
    }
}
