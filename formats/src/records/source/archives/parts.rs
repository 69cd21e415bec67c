//! Members as parts of their archive's stream.

use std::{
    io::{self, Read},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Stream, cut_off, refuse};

/// A stream of a known length, for which ending early is an error.
pub(super) struct Part<R> {
    stream: io::Take<R>,
    has_failed: bool,
}

impl<R: Read> Part<R> {
    pub fn new(stream: R, len: u64) -> Part<R> {
        Part { stream: stream.take(len), has_failed: false }
    }
}

impl<R: Read> Read for Part<R> {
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

/// A stream that is cut into parts. As a reader it is the latest of them, and so are its clones.
#[derive(Clone)]
pub(super) struct Parts(Arc<Mutex<Part<Stream>>>);

impl Parts {
    pub fn new(stream: Stream) -> Parts {
        Parts(Arc::new(Mutex::new(Part::new(stream, 0))))
    }

    fn lock(&self) -> MutexGuard<'_, Part<Stream>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_failed(&self) -> bool {
        self.lock().has_failed
    }

    /// Skips the rest of the last part and `gap` bytes more, and starts a part of `len` bytes.
    pub fn next(&self, gap: u64, len: u64) -> io::Result<Parts> {
        let mut part = self.lock();
        let rest = part.stream.limit().saturating_add(gap);
        part.stream.set_limit(rest);
        io::copy(&mut *part, &mut io::sink())?;
        part.stream.set_limit(len);
        Ok(self.clone())
    }

    /// Reads to the very end, which lets a compressed stream check its sum.
    pub fn finish(&self) -> io::Result<()> {
        io::copy(self.lock().stream.get_mut(), &mut io::sink()).map(drop)
    }
}

impl Read for Parts {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

/// A stream with the CRC-32 that it should have.
pub(super) struct Checked<R> {
    stream: R,
    hasher: crc32fast::Hasher,
    crc: u32,
}

impl<R> Checked<R> {
    pub fn new(stream: R, crc: u32) -> Checked<R> {
        Checked { stream, hasher: crc32fast::Hasher::new(), crc }
    }
}

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.stream.read(buffer)?;
        self.hasher.update(&buffer[..read]);
        if read == 0 && !buffer.is_empty() && self.hasher.clone().finalize() != self.crc {
            return refuse("the member is damaged: its checksum is wrong");
        }
        Ok(read)
    }
}
