//! The members of a 7z, one after another.
//!
//! A 7z is blocks, each of which unpacks to some members end to end, and then an [`index`].
//!
//! Only the decoders come from crates, because `sevenz-rust2` 0.25 cannot be held to our limits.
//! It unpacks and parses the index in one call, which cannot be interrupted and has no limit on
//! members. It fills 96 bytes for each member that is claimed, so a file of 3 KB takes 1.5 GiB, and
//! a repeated property costs it quadratic time. It also lacks Deflate64, and its zstd needs C.

mod index;

use std::io::{self, BufReader, Read};

use lzma_rust2::{
    Lzma2Reader,
    filter::{bcj::BcjReader, delta::DeltaReader},
};

use self::index::{Coder, Extent, Index, SolidBlock, StoredIndex};
use super::{
    Expansion, Member, Store, Stream, compressed,
    parts::{Checksummed, Exact, SharedStream},
    refuse,
};
use crate::{archives::limits::INDEX_BYTES, stream::packing::Compression};

/// The bytes of the signature. Places in the file count from its end.
const SIGNATURE: u64 = 32;

pub(super) struct SevenZip {
    store: Store,
    expansion: Expansion,
    index: Index,
    /// The number of the block being read, and its stream or why there is none.
    block: Option<(usize, Result<SharedStream, String>)>,
}

fn decode(coder: &Coder, packed: Stream) -> io::Result<Stream> {
    let setting = coder.properties.first().copied().unwrap_or(0);
    let stream: Stream = match coder.method[..] {
        [0x00] => packed,
        [0x03] => Box::new(DeltaReader::new(packed, usize::from(setting) + 1)),
        [0x03, 0x01, 0x01] => compressed::lzma(packed, &coder.properties, coder.len)?,
        [0x03, 0x03, 0x01, 0x03] => Box::new(BcjReader::new_x86(packed, 0)),
        [0x04, 0x01, 0x08] => Box::new(flate2::read::DeflateDecoder::new(packed)),
        [0x04, 0x01, 0x09] => Box::new(deflate64::Deflate64Decoder::new(packed)),
        [0x04, 0x02, 0x02] => compressed::open(Compression::Bzip2, packed),
        [0x04, 0xF7, 0x11, 0x01] => compressed::open(Compression::Zstd, packed),
        [0x21] => {
            // The windows go 4 KiB, 6, 8, 12 and so on, up to 3 GiB.
            let window = (2 | u32::from(setting & 1)) << (setting.min(39) / 2 + 11);
            let packed = BufReader::new(packed);
            Box::new(Lzma2Reader::new_mem_limit(packed, window, u32::MAX, None)?)
        }
        [0x03, 0x04, 0x01] => return refuse("flipko does not unpack PPMd; unpack the 7z first"),
        [0x06, ..] => return refuse("the 7z is encrypted"),
        _ => return refuse("flipko does not unpack the method of this 7z; unpack it first"),
    };
    Ok(Box::new(Exact::new(stream, coder.len)))
}

fn unpack(store: &Store, block: &SolidBlock, expansion: &Expansion) -> io::Result<Stream> {
    let Some(coders) = &block.coders else {
        return refuse("flipko does not unpack the filters of this 7z; unpack it first");
    };
    let place = block.place.saturating_add(SIGNATURE);
    let mut stream: Stream = Box::new(store.section(place, block.packed_len));
    for coder in coders {
        stream = decode(coder, stream)?;
    }
    Ok(expansion.limit(stream))
}

fn read_index(mut stream: impl Read, len: u64, crc: Option<u32>) -> io::Result<Vec<u8>> {
    if len > INDEX_BYTES {
        return refuse(format!("its index passes the limit of {} MiB", INDEX_BYTES >> 20));
    }
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes)?;
    if crc.is_some_and(|crc| crc != crc32fast::hash(&bytes)) {
        return Err(index::damaged());
    }
    Ok(bytes)
}

impl SevenZip {
    pub fn new(store: Store, expansion: &Expansion) -> io::Result<SevenZip> {
        let mut signature = [0; SIGNATURE as usize];
        store.section(0, SIGNATURE).read_exact(&mut signature)?;
        let field = |at: usize, len: usize| {
            signature[at..at + len].iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte))
        };
        if field(8, 4) != u64::from(crc32fast::hash(&signature[12..])) {
            return Err(index::damaged());
        }
        let place = field(12, 8);
        let len = field(20, 8);
        let crc = field(28, 4) as u32;
        let bytes = store.section(place.saturating_add(SIGNATURE), len);

        let mut stored = StoredIndex::read(read_index(bytes, len, Some(crc))?)?;
        if let StoredIndex::Packed(block) = stored {
            let bytes = unpack(&store, &block, expansion)?;
            stored = StoredIndex::read(read_index(bytes, block.len, block.crc)?)?;
        }
        let StoredIndex::Plain(index) = stored else { return Err(index::damaged()) };
        Ok(SevenZip { store, expansion: expansion.clone(), index, block: None })
    }

    fn open(&mut self, extent: Extent) -> io::Result<Stream> {
        self.block.take_if(|(number, _)| *number != extent.block);
        let (_, stream) = self.block.get_or_insert_with(|| {
            let stream = unpack(&self.store, &self.index.blocks[extent.block], &self.expansion);
            (extent.block, stream.map(SharedStream::new).map_err(|error| error.to_string()))
        });
        let stream = stream.as_ref().map_err(|why| io::Error::other(why.clone()))?;
        stream.skip(0)?;
        let data = stream.start(extent.len);
        Ok(match extent.crc {
            Some(crc) => Box::new(Checksummed::new(data, crc)),
            None => Box::new(data),
        })
    }

    pub fn next(&mut self) -> Option<Member> {
        let (name, extent) = self.index.next_file()?;
        let stream = match extent {
            Some(extent) => self.open(extent),
            None => Ok(Box::new(io::empty()) as Stream),
        };
        Some(Member { name, stream })
    }
}
