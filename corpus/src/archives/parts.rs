//! Members as stretches of their archive's stream, each of a known length.

use std::{
    io::{self, Read},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Stream, cut_off, refuse};

/// A stream of a known length, for which ending early is an error.
pub(super) struct Exact<R> {
    stream: io::Take<R>,
    has_failed: bool,
}

impl<R: Read> Exact<R> {
    pub fn new(stream: R, len: u64) -> Exact<R> {
        Exact { stream: stream.take(len), has_failed: false }
    }
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A decoder that has failed is in no state to be asked again.
        if self.has_failed {
            return refuse("the archive is damaged before this point");
        }
        let result = match self.stream.read(buffer) {
            Ok(0) if self.stream.limit() > 0 && !buffer.is_empty() => {
                cut_off("the archive is cut off")
            }
            result => result,
        };
        self.has_failed = result.as_ref().is_err_and(|e| e.kind() != io::ErrorKind::Interrupted);
        result
    }
}

/// Members end to end. As a reader it is the latest of them, and so are its clones.
#[derive(Clone)]
pub(super) struct SharedStream(Arc<Mutex<Exact<Stream>>>);

impl SharedStream {
    pub fn new(stream: Stream) -> SharedStream {
        SharedStream(Arc::new(Mutex::new(Exact::new(stream, 0))))
    }

    fn lock(&self) -> MutexGuard<'_, Exact<Stream>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_failed(&self) -> bool {
        self.lock().has_failed
    }

    /// Skips the rest of the latest member, and `gap` bytes more.
    pub fn skip(&self, gap: u64) -> io::Result<()> {
        let mut member = self.lock();
        let rest = member.stream.limit().saturating_add(gap);
        member.stream.set_limit(rest);
        io::copy(&mut *member, &mut io::sink()).map(drop)
    }

    /// Starts a member of `len` bytes where the stream now stands.
    pub fn start(&self, len: u64) -> SharedStream {
        self.lock().stream.set_limit(len);
        self.clone()
    }

    /// Reads to the very end, which lets a compressed stream check its sum.
    pub fn finish(&self) -> io::Result<()> {
        io::copy(self.lock().stream.get_mut(), &mut io::sink()).map(drop)
    }
}

impl Read for SharedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

/// A stream with the CRC-32 that it should have.
pub(super) struct Checksummed<R> {
    stream: R,
    hasher: crc32fast::Hasher,
    crc: u32,
}

impl<R> Checksummed<R> {
    pub fn new(stream: R, crc: u32) -> Checksummed<R> {
        Checksummed { stream, hasher: crc32fast::Hasher::new(), crc }
    }
}

impl<R: Read> Read for Checksummed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.stream.read(buffer)?;
        self.hasher.update(&buffer[..read]);
        if read == 0 && !buffer.is_empty() && self.hasher.clone().finalize() != self.crc {
            return refuse("the member is damaged: its checksum is wrong");
        }
        Ok(read)
    }
}
