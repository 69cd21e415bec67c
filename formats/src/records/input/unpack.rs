//! Looking inside one file, through any compression and archives.

use std::{
    fs,
    io::{self, Cursor, Read},
};

use flate2::read::MultiGzDecoder;

use super::{
    Buffer, Origin,
    archive::{Tar, Zip},
    expansion::Expansion,
    meter::Meter,
    system::OwnPlace,
};
use crate::records::limits::archive::{NESTING, ZIP_IN_MEMORY};

enum Archive {
    Tar(Tar),
    Zip(Zip),
}

/// The archives that are open, outermost first, each with its name and depth.
#[derive(Default)]
pub(super) struct Unpacker {
    open: Vec<(Archive, String, usize)>,
    expansion: Expansion,
}

impl Unpacker {
    /// Starts on a file. Gives its content, or none if it is an archive, which is now open.
    pub fn start(
        &mut self,
        name: &str,
        buffer: Buffer,
        origin: Option<&Origin>,
        meter: &Meter,
    ) -> io::Result<Option<Buffer>> {
        if !is_gzip(&buffer) && !is_zip(&buffer) && !Tar::starts(buffer.data()) {
            return Ok(Some(buffer));
        }
        self.expansion = Expansion::default();
        if let Some(origin) = origin.filter(|_| is_zip(&buffer)) {
            let zip = match origin {
                Origin::Path(path) => {
                    self.expansion.packed.add(fs::metadata(path)?.len());
                    Zip::new(Box::new(meter.count(io::BufReader::new(OwnPlace::open(path)?))))?
                }
                Origin::Bytes(bytes) => {
                    self.expansion.packed.add(bytes.as_ref().len() as u64);
                    Zip::new(Box::new(Cursor::new(bytes.clone())))?
                }
            };
            self.open.push((Archive::Zip(zip), name.to_owned(), 1));
            return Ok(None);
        }
        self.enter(
            name,
            Buffer::new(Box::new(self.expansion.packed.count(buffer.into_stream()))),
            0,
        )
    }

    fn enter(
        &mut self,
        name: &str,
        mut buffer: Buffer,
        outer: usize,
    ) -> io::Result<Option<Buffer>> {
        for depth in outer + 1.. {
            let (gzip, zip) = (is_gzip(&buffer), is_zip(&buffer));
            if !gzip && !zip && !Tar::starts(buffer.data()) {
                break;
            }
            if depth > NESTING {
                return Err(io::Error::other(format!(
                    "the archives pass the limit of {NESTING} inside one another"
                )));
            }
            let stream = buffer.into_stream();
            if gzip {
                buffer = Buffer::new(self.expansion.limit(MultiGzDecoder::new(stream)));
                continue;
            }
            let archive = if zip {
                Archive::Zip(zip_in_memory(stream)?)
            } else {
                Archive::Tar(Tar::new(stream))
            };
            self.open.push((archive, name.to_owned(), depth));
            return Ok(None);
        }
        Ok(Some(buffer))
    }

    /// The next member of the open archives that is no archive itself.
    pub fn next(&mut self) -> Option<(String, io::Result<Buffer>)> {
        loop {
            let (archive, outer, depth) = self.open.last_mut()?;
            let (member, depth) = match archive {
                Archive::Tar(tar) => (tar.next(), *depth),
                Archive::Zip(zip) => {
                    let counted = |(name, stream): (_, io::Result<_>)| {
                        (name, stream.map(|s| self.expansion.limit(s)))
                    };
                    (zip.next().map(|member| member.map(counted)), *depth)
                }
            };
            let (name, content) = match member {
                Ok(Some((name, stream))) => {
                    let name = format!("{outer}/{}", name.trim_start_matches("./"));
                    let content =
                        stream.and_then(|stream| self.enter(&name, Buffer::new(stream), depth));
                    (name, content)
                }
                ended => (self.open.pop()?.1, ended.map(|_| None)),
            };
            if let Some(content) = content.transpose() {
                if content.is_err() {
                    self.note_failure();
                }
                return Some((name, content));
            }
        }
    }

    /// Gives up on the archives if they have expanded too far.
    pub fn note_failure(&mut self) {
        if self.expansion.is_exceeded() {
            self.open.clear();
        }
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }
}

fn is_gzip(buffer: &Buffer) -> bool {
    buffer.data().starts_with(&[0x1F, 0x8B])
}

fn is_zip(buffer: &Buffer) -> bool {
    matches!(buffer.data(), [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn zip_in_memory(stream: super::Stream) -> io::Result<Zip> {
    let mut bytes = Vec::new();
    if stream.take(ZIP_IN_MEMORY as u64).read_to_end(&mut bytes)? == ZIP_IN_MEMORY {
        let limit = ZIP_IN_MEMORY >> 20;
        return Err(io::Error::other(format!(
            "a zip in a stream or an archive passes the limit of {limit} MiB"
        )));
    }
    Zip::new(Box::new(Cursor::new(bytes)))
}
