//! The members of a zip, each of which can be opened by itself.

use std::{io, sync::Arc};

use flipko_formats::internal::decode;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};

use super::{
    Buffer, Expansion, Member, Meter, Origin, Packing, Store, Stream, compressed, member_name,
    parts::Checksummed, refuse,
};
use crate::stream::packing::Compression;

struct Zip {
    name: String,
    archive: ZipArchive<Store>,
    expansion: Expansion,
}

/// What the index says of a member.
struct ZipEntry {
    name: Box<[u8]>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    crc: u32,
    is_encrypted: bool,
    is_link: bool,
}

pub struct ZipListing {
    zip: Arc<Zip>,
    /// A fault in the index comes after the members that stand before it.
    members: std::vec::IntoIter<io::Result<ZipEntry>>,
}

pub struct ZipMember {
    zip: Arc<Zip>,
    entry: io::Result<ZipEntry>,
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the zip is damaged or cut off: {error}"))
}

impl ZipListing {
    /// The members of the file that starts as `buffer` does, if it is a zip and has an `origin`.
    pub fn open(
        name: &str,
        buffer: &Buffer,
        origin: Option<&Origin>,
        meter: &Meter,
    ) -> io::Result<Option<ZipListing>> {
        let is_zip = Packing::of(buffer.data()) == Some(Packing::Zip);
        let Some(origin) = origin.filter(|_| is_zip) else { return Ok(None) };
        let store = Store::open(origin, meter)?;
        let expansion = Expansion::default();
        expansion.packed.add(store.len());
        ZipListing::new(name, store, expansion).map(Some)
    }

    pub(super) fn new(name: &str, store: Store, expansion: Expansion) -> io::Result<ZipListing> {
        let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let len = store.len();
        let located = ZipLocator::new().locate_in_reader(store, &mut buffer, len);
        let archive = located
            .map_err(|(_, error)| io::Error::new(io::ErrorKind::UnexpectedEof, damaged(error)))?;

        let mut members = Vec::new();
        let mut count = 0;
        let mut entries = archive.entries(&mut buffer);
        let fault = loop {
            let entry = match entries.next_entry() {
                Ok(Some(entry)) => entry,
                Ok(None) if count >= archive.entries_hint() => break None,
                Ok(None) => break Some(damaged("its index lacks members")),
                Err(error) => break Some(damaged(error)),
            };
            count += 1;
            if !entry.is_dir() {
                members.push(Ok(ZipEntry {
                    name: entry.file_path().as_bytes().into(),
                    place: entry.wayfinder(),
                    method: entry.compression_method(),
                    crc: entry.crc32(),
                    is_encrypted: entry.flags().is_encrypted(),
                    is_link: entry.mode().is_symlink(),
                }));
            }
        };
        members.extend(fault.map(Err));
        let zip = Arc::new(Zip { name: name.to_owned(), archive, expansion });
        Ok(ZipListing { zip, members: members.into_iter() })
    }

    pub fn next(&mut self) -> Option<ZipMember> {
        let entry = self.members.next().filter(|_| !self.zip.expansion.is_given_up())?;
        Some(ZipMember { zip: Arc::clone(&self.zip), entry })
    }
}

impl ZipMember {
    pub(super) fn expansion(&self) -> Expansion {
        self.zip.expansion.clone()
    }

    pub(super) fn open(self) -> Member {
        match self.entry {
            Ok(entry) => {
                let name = member_name(&self.zip.name, &decode(&entry.name, None));
                Member { name, stream: self.zip.stream(&entry) }
            }
            Err(error) => Member { name: self.zip.name.clone(), stream: Err(error) },
        }
    }
}

impl Zip {
    fn stream(&self, entry: &ZipEntry) -> io::Result<Stream> {
        if entry.is_encrypted {
            return refuse("the member is encrypted");
        }
        if entry.is_link {
            return refuse("the member is only a link");
        }
        let local = self.archive.get_entry(entry.place).map_err(damaged)?;
        let (start, end) = local.compressed_data_range();
        let packed = Box::new(self.archive.get_ref().section(start, end - start));
        let stream: Stream = match entry.method {
            CompressionMethod::STORE => packed,
            CompressionMethod::DEFLATE => Box::new(flate2::read::DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE64 => Box::new(deflate64::Deflate64Decoder::new(packed)),
            CompressionMethod::BZIP2 => compressed::open(Compression::Bzip2, packed),
            CompressionMethod::XZ => compressed::open(Compression::Xz, packed),
            CompressionMethod::ZSTD => compressed::open(Compression::Zstd, packed),
            CompressionMethod::LZMA => {
                compressed::zip_lzma(packed, entry.place.uncompressed_size_hint())?
            }
            method => {
                return refuse(format!("flipko does not unpack the member's method, {method}"));
            }
        };
        Ok(self.expansion.limit(Checksummed::new(stream, entry.crc)))
    }
}
