//! The members of a tar or a zip, one after another.
//!
//! The `tar` and `zip` crates lend out members that borrow the archive, which an iterator that
//! owns both cannot keep. So they read the headers, and a member is a [`Part`] of the stream.

use std::{
    io::{self, Read, Seek, SeekFrom},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use flate2::{CrcReader, read::DeflateDecoder};

use super::Stream;
use crate::records::limits::archive::TAR_HEADER;

pub(super) trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// A stream that an archive and its member share.
struct Shared<R>(Arc<Mutex<R>>);

impl<R> Shared<R> {
    fn new(stream: R) -> Shared<R> {
        Shared(Arc::new(Mutex::new(stream)))
    }

    fn share(&self) -> Shared<R> {
        Shared(Arc::clone(&self.0))
    }

    fn lock(&self) -> MutexGuard<'_, R> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Read> Read for Shared<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

impl<R: Seek> Seek for Shared<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.lock().seek(to)
    }
}

/// A stream of a known length, for which ending early is an error.
struct Part<R> {
    stream: io::Take<R>,
    has_failed: bool,
}

impl<R: Read> Part<R> {
    fn new(stream: R, len: u64) -> Part<R> {
        Part { stream: stream.take(len), has_failed: false }
    }
}

impl<R: Read> Read for Part<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = match self.stream.read(buffer) {
            Ok(0) if self.stream.limit() > 0 && !buffer.is_empty() => {
                Err(io::Error::other("the archive is cut off"))
            }
            result => result,
        };
        self.has_failed = result.is_err();
        result
    }
}

/// A member's name, and its bytes or why they cannot be had.
pub(super) type Member = (String, io::Result<Stream>);

const BLOCK: u64 = 512;

pub(super) struct Tar {
    /// Limited to the member being read.
    stream: Shared<Part<Stream>>,
    padding: u64,
}

impl Tar {
    pub fn starts(head: &[u8]) -> bool {
        head.get(..BLOCK as usize).is_some_and(|block| {
            // The checksum counts its own eight bytes as spaces.
            let sum = || {
                block[..148]
                    .iter()
                    .chain(&[b' '; 8])
                    .chain(&block[156..])
                    .map(|&b| u32::from(b))
                    .sum()
            };
            matches!(block[148], b'0'..=b'7' | b' ')
                && tar::Header::from_byte_slice(block).cksum().is_ok_and(|n| n == sum())
        })
    }

    pub fn new(stream: Stream) -> Tar {
        Tar { stream: Shared::new(Part::new(stream, 0)), padding: 0 }
    }

    /// Skips the rest of the last part, and starts one of `len` bytes.
    fn part(&mut self, len: u64) -> io::Result<Shared<Part<Stream>>> {
        let mut part = self.stream.lock();
        let rest = part.stream.limit().saturating_add(self.padding);
        part.stream.set_limit(rest);
        io::copy(&mut *part, &mut io::sink())?;
        part.stream.set_limit(len);
        self.padding = len.wrapping_neg() % BLOCK;
        Ok(self.stream.share())
    }

    fn read_part(&mut self, len: u64) -> io::Result<Vec<u8>> {
        if len > TAR_HEADER {
            return Err(io::Error::other("a header of the archive is too long"));
        }
        let mut bytes = vec![0; len as usize];
        self.part(len)?.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn next(&mut self) -> io::Result<Option<Member>> {
        if self.stream.lock().has_failed {
            // The last member has told why.
            return Ok(None);
        }
        let (mut long_name, mut long_size) = (None, None);
        loop {
            let block = self.read_part(BLOCK)?;
            if block.iter().all(|&byte| byte == 0) {
                // Reading to the very end lets a gzip around the tar check its sum.
                io::copy(self.stream.lock().stream.get_mut(), &mut io::sink())?;
                return Ok(None);
            }
            if !Tar::starts(&block) {
                return Err(io::Error::other("a header of the archive is damaged"));
            }
            let header = tar::Header::from_byte_slice(&block);
            let (kind, size) = (header.entry_type(), header.entry_size()?);
            if kind.is_gnu_longname() {
                long_name =
                    self.read_part(size)?.split(|&byte| byte == 0).next().map(<[u8]>::to_vec);
            } else if kind.is_pax_local_extensions() {
                for field in tar::PaxExtensions::new(&self.read_part(size)?).map_while(Result::ok) {
                    match field.key_bytes() {
                        b"path" => long_name = Some(field.value_bytes().to_vec()),
                        b"size" => {
                            long_size = field.value().ok().and_then(|text| text.parse().ok())
                        }
                        _ => {}
                    }
                }
            } else {
                let name = long_name.take().unwrap_or_else(|| header.path_bytes().into_owned());
                let part = self.part(long_size.take().unwrap_or(size))?;
                if kind.is_file() {
                    return Ok(Some((
                        String::from_utf8_lossy(&name).into_owned(),
                        Ok(Box::new(part)),
                    )));
                }
            }
        }
    }
}

pub(super) struct Zip {
    index: zip::ZipArchive<Shared<Box<dyn Seekable>>>,
    file: Shared<Box<dyn Seekable>>,
    next: usize,
}

impl Zip {
    pub fn new(file: Box<dyn Seekable>) -> io::Result<Zip> {
        let file = Shared::new(file);
        Ok(Zip { index: zip::ZipArchive::new(file.share())?, file, next: 0 })
    }

    pub fn next(&mut self) -> io::Result<Option<Member>> {
        while self.next < self.index.len() {
            self.next += 1;
            let member = match self.index.by_index_raw(self.next - 1) {
                Ok(member) if !member.is_file() => continue,
                Ok(member) => member,
                Err(error) => {
                    return Ok(Some((format!("member {}", self.next), Err(error.into()))));
                }
            };
            let name = match str::from_utf8(member.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => member.name().to_owned(),
            };
            let packed = Part::new(self.file.share(), member.compressed_size());
            let stream: io::Result<Stream> = match member.compression() {
                _ if member.encrypted() => Err(io::Error::other("the member is encrypted")),
                zip::CompressionMethod::STORE => Ok(Box::new(packed)),
                zip::CompressionMethod::DEFLATE => Ok(Box::new(DeflateDecoder::new(packed))),
                _ => Err(io::Error::other(
                    "the member is compressed with a method other than deflate",
                )),
            };
            let (start, crc) = (member.data_start().unwrap_or(0), member.crc32());
            self.file.seek(SeekFrom::Start(start))?;
            let checked = |stream| Box::new(Checked(CrcReader::new(stream), crc)) as Stream;
            return Ok(Some((name, stream.map(checked))));
        }
        Ok(None)
    }
}

/// A stream with the CRC-32 that it should have.
struct Checked(CrcReader<Stream>, u32);

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if !buffer.is_empty() && self.0.crc().sum() != self.1 => {
                Err(io::Error::other("the member is damaged: its checksum is wrong"))
            }
            read => Ok(read),
        }
    }
}
