//! Files that can be opened again.

use std::{
    fs::File,
    io::{self, Cursor},
    path::PathBuf,
    sync::Arc,
};

use super::{Meter, Stream, system::stream_from};

/// The content of a file, shared without being copied.
#[derive(Clone)]
pub struct Bytes(pub Arc<Vec<u8>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A file that can be read more than once, and from any place.
#[derive(Clone)]
pub enum Origin {
    Path(PathBuf),
    Bytes(Bytes),
}

impl Origin {
    pub fn open(&self, meter: &Meter) -> io::Result<Stream> {
        Ok(match self {
            Origin::Path(path) => Box::new(meter.count(stream_from(File::open(path)?.into(), 0))),
            Origin::Bytes(bytes) => Box::new(Meter::default().count(Cursor::new(bytes.clone()))),
        })
    }
}
