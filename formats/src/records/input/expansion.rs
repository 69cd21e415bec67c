//! The limit on how far one file's archives may expand.

use std::io::{self, Read};

use super::{Stream, meter::Meter};
use crate::records::limits::archive::{ALLOWANCE, RATIO};

/// The bytes that went into all the archives of one file, and the bytes that came out.
#[derive(Clone, Default)]
pub(super) struct Expansion {
    pub packed: Meter,
    unpacked: Meter,
}

impl Expansion {
    /// Counts what an archive gives, and fails past the limit.
    pub fn limit(&self, stream: impl Read + Send + 'static) -> Stream {
        Box::new(Limited(self.unpacked.count(stream), self.clone()))
    }

    pub fn is_exceeded(&self) -> bool {
        self.unpacked.bytes() > RATIO.saturating_mul(self.packed.bytes()).saturating_add(ALLOWANCE)
    }
}

struct Limited<R>(R, Expansion);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_exceeded() {
            let allowance = ALLOWANCE >> 20;
            return Err(io::Error::other(format!(
                "the archive expands past the limit of {allowance} MiB plus {RATIO} times its size"
            )));
        }
        self.0.read(buffer)
    }
}
