//! Counting the bytes that pass through streams. Every file and every unpacked stream is counted,
//! so this is also where reading can be interrupted.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use flipko_core::internal::interrupt;

/// A count that its clones share.
#[derive(Clone, Default)]
pub struct Meter(Arc<AtomicU64>);

impl Meter {
    pub fn add(&self, bytes: u64) {
        self.0.fetch_add(bytes, Relaxed);
    }

    pub fn bytes(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// Counts what is read from `stream`.
    pub fn count<R>(&self, stream: R) -> Metered<R> {
        Metered(stream, self.clone())
    }
}

pub struct Metered<R>(R, Meter);

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        interrupt::check().map_err(io::Error::other)?;
        self.0.read(buffer).inspect(|&read| self.1.add(read as u64))
    }
}
