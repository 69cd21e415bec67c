//! An archive that can be read from any place, by any number of threads.

use std::{
    fs::File,
    io::{self, Read},
    sync::Arc,
};

use rawzip::ReaderAt;

use super::{Meter, Origin, Packing, Stream, parts::Exact, refuse};
use crate::{
    archives::limits::IN_MEMORY,
    stream::{
        system,
        volumes::{Role, Volumes},
    },
};

#[derive(Clone)]
pub(super) enum Store {
    File { file: Arc<File>, len: u64, meter: Meter },
    Volumes { volumes: Volumes, meter: Meter },
    Bytes(Arc<Vec<u8>>),
}

impl Store {
    pub fn open(origin: &Origin, meter: &Meter) -> io::Result<Store> {
        Ok(match origin {
            Origin::Path(path) => {
                if let Role::First(volumes) = Role::of(path) {
                    return Ok(Store::Volumes { volumes, meter: meter.clone() });
                }
                let file = File::open(path)?;
                Store::File { len: file.metadata()?.len(), file: file.into(), meter: meter.clone() }
            }
            Origin::Bytes(bytes) => Store::Bytes(Arc::clone(&bytes.0)),
        })
    }

    pub fn in_memory(stream: Stream, packing: Packing) -> io::Result<Store> {
        let mut bytes = Vec::new();
        if stream.take(IN_MEMORY as u64).read_to_end(&mut bytes)? == IN_MEMORY {
            let limit = IN_MEMORY >> 20;
            return refuse(format!(
                "a {packing} in a stream or an archive passes the limit of {limit} MiB"
            ));
        }
        Ok(Store::Bytes(bytes.into()))
    }

    pub fn len(&self) -> u64 {
        match self {
            Store::File { len, .. } => *len,
            Store::Volumes { volumes, .. } => volumes.len(),
            Store::Bytes(bytes) => bytes.len() as u64,
        }
    }

    /// The `len` bytes from `place` on.
    pub fn section(&self, place: u64, len: u64) -> impl Read + Send + 'static {
        let store = self.clone();
        let read_at = move |buffer: &mut [u8], place| store.read_at(buffer, place);
        Exact::new(system::OwnPlace(read_at, place), len)
    }
}

impl ReaderAt for Store {
    fn read_at(&self, buffer: &mut [u8], place: u64) -> io::Result<usize> {
        if place >= self.len() {
            return Ok(0);
        }
        match self {
            Store::File { file, meter, .. } => {
                system::read_at(file, buffer, place).inspect(|&read| meter.add(read as u64))
            }
            Store::Volumes { volumes, meter } => {
                volumes.read_at(buffer, place).inspect(|&read| meter.add(read as u64))
            }
            Store::Bytes(bytes) => (&bytes[place as usize..]).read(buffer),
        }
    }
}
