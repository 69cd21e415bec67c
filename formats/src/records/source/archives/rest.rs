//! A second handle on a stream, to learn whether it is sound after its reader has given up.

use std::{
    io::{self, Read},
    sync::{Arc, Mutex, PoisonError},
};

use super::Stream;

/// It is empty once the stream has failed.
#[derive(Clone)]
pub(super) struct Rest(Arc<Mutex<Stream>>);

impl Rest {
    pub fn new(stream: Stream) -> Rest {
        Rest(Arc::new(Mutex::new(stream)))
    }

    /// Reads to the end, and gives any fault that has not been met before.
    pub fn fault(mut self) -> Option<io::Error> {
        io::copy(&mut self, &mut io::sink()).err()
    }
}

impl Read for Rest {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut stream = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = stream.read(buffer);
        if read.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::Interrupted) {
            *stream = Box::new(io::empty());
        }
        read
    }
}
