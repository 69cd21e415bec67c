//! The limit on how far one file's archives may expand.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::Stream;
use crate::records::limits::archive::{ALLOWANCE, RATIO};

/// The bytes that went into all the archives of one file, and the bytes that came out.
#[derive(Clone, Default)]
pub(super) struct Expansion(Arc<[AtomicU64; 2]>);

const PACKED: usize = 0;
const UNPACKED: usize = 1;

impl Expansion {
    /// Counts a file whose size is known.
    pub fn add_packed(&self, bytes: u64) {
        self.0[PACKED].fetch_add(bytes, Relaxed);
    }

    /// Counts the file as it is read.
    pub fn packed(&self, stream: Stream) -> Stream {
        Box::new(Counted { stream, expansion: self.clone(), side: PACKED })
    }

    /// Counts what an archive gives, and fails past the limit.
    pub fn unpacked(&self, stream: impl Read + Send + 'static) -> Stream {
        Box::new(Counted { stream: Box::new(stream), expansion: self.clone(), side: UNPACKED })
    }

    pub fn is_exceeded(&self) -> bool {
        self.0[UNPACKED].load(Relaxed)
            > ALLOWANCE + RATIO.saturating_mul(self.0[PACKED].load(Relaxed))
    }
}

struct Counted {
    stream: Stream,
    expansion: Expansion,
    side: usize,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.stream.read(buffer)?;
        self.expansion.0[self.side].fetch_add(read as u64, Relaxed);
        if self.expansion.is_exceeded() {
            let allowance = ALLOWANCE >> 20;
            return Err(io::Error::other(format!(
                "the archive expands past the limit of {allowance} MiB plus {RATIO} times its size"
            )));
        }
        Ok(read)
    }
}
