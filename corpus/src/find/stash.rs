//! Holding records back until a search is over, in little memory.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    sync::Arc,
};

use flipko_formats::{
    internal::{self, Stamp},
    records::Record,
};

use crate::{
    reading::StreamError,
    stream::system::{self, Opener},
};

/// The bytes of records that stay in memory. Later ones go to a temporary file, which has no name.
const MOST_IN_MEMORY: usize = 32 << 20;

/// A record as its saved bytes, which are far smaller than its tree.
pub(super) struct Packed {
    bytes: Storage,
    stamp: Stamp,
}

enum Storage {
    Memory(Box<[u8]>),
    File { file: Arc<File>, start: u64, len: usize },
}

#[derive(Default)]
pub(super) struct Stash {
    in_memory: usize,
    file: Option<(Arc<File>, Opener)>,
}

fn failure(error: io::Error) -> StreamError {
    let folder = std::env::temp_dir().display().to_string();
    StreamError::TemporaryFile { folder, kind: error.kind(), why: error.to_string() }
}

impl Packed {
    pub fn new(record: &Record) -> Packed {
        let bytes = Storage::Memory(record.save().into());
        Packed { bytes, stamp: internal::stamp(record).clone() }
    }

    pub fn unpack(self) -> Result<Record, StreamError> {
        let mut record = match self.bytes {
            Storage::Memory(bytes) => Record::load(&bytes)?,
            Storage::File { file, start, len } => {
                let mut bytes = vec![0; len];
                system::stream_from(file, start).read_exact(&mut bytes).map_err(failure)?;
                Record::load(&bytes)?
            }
        };
        internal::restamp(&mut record, self.stamp);
        Ok(record)
    }
}

impl Stash {
    /// Moves the bytes of `record` to the file, if memory has its share.
    pub fn hold(&mut self, record: &mut Packed) -> Result<(), StreamError> {
        let Storage::Memory(bytes) = &record.bytes else { return Ok(()) };
        if self.in_memory + bytes.len() <= MOST_IN_MEMORY {
            self.in_memory += bytes.len();
        } else {
            record.bytes = self.append(bytes).map_err(failure)?;
        }
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<Storage> {
        // A forked child still reads its parent's file, but writes to one of its own.
        let (file, _) = match &self.file {
            Some(own @ (_, opener)) if opener.is_this_process() => own,
            _ => self.file.insert((Arc::new(tempfile::tempfile()?), Opener::this_process())),
        };
        let start = (&**file).seek(SeekFrom::End(0))?;
        (&**file).write_all(bytes)?;
        Ok(Storage::File { file: Arc::clone(file), start, len: bytes.len() })
    }
}
