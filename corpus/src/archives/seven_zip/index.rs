//! The index of a 7z. It is sections, each opened by a byte and closed by a zero:
//!
//! ```text
//! header    streams    packs     where the packed data is, and the length of each run
//!                      blocks    each block's decoders, and the lengths that they give
//!                      extents   how each block divides into files, and their checksums
//!           files                their names, and which of them have no data
//! ```

use std::io;

use super::refuse;
use crate::archives::limits::INDEX_MEMBERS;

const END: u8 = 0x00;
const HEADER: u8 = 0x01;
const STREAMS: u8 = 0x04;
const FILES: u8 = 0x05;
const PACKS: u8 = 0x06;
const BLOCKS: u8 = 0x07;
const EXTENTS: u8 = 0x08;
const LENGTHS: u8 = 0x09;
const CHECKSUMS: u8 = 0x0A;
const BLOCK_LIST: u8 = 0x0B;
const CODER_LENGTHS: u8 = 0x0C;
const EXTENT_COUNTS: u8 = 0x0D;
const LACK_DATA: u8 = 0x0E;
const ARE_FILES: u8 = 0x0F;
const NAMES: u8 = 0x11;
const PACKED_HEADER: u8 = 0x17;

/// The most decoders in a block, and the most streams of one. 7-Zip uses up to four.
const MOST_CODERS: usize = 8;

pub(super) fn damaged() -> io::Error {
    io::Error::other("the index of the 7z is damaged")
}

/// A decoder, and the length of what it gives.
pub(super) struct Coder {
    pub method: Box<[u8]>,
    pub properties: Box<[u8]>,
    pub len: u64,
}

/// Packed data that unpacks to some files end to end.
pub(super) struct SolidBlock {
    pub place: u64,
    pub packed_len: u64,
    /// In the order that the data goes through them; none unless they form one chain.
    pub coders: Option<Vec<Coder>>,
    pub len: u64,
    pub crc: Option<u32>,
}

/// The data of one file.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub block: usize,
    pub len: u64,
    pub crc: Option<u32>,
}

#[derive(Default)]
pub(super) struct Index {
    pub blocks: Vec<SolidBlock>,
    extents: std::vec::IntoIter<Extent>,
    /// For each member.
    lacks_data: std::vec::IntoIter<bool>,
    /// For each member that lacks data: whether it is an empty file, and not a folder.
    is_file: std::vec::IntoIter<bool>,
    bytes: Vec<u8>,
    /// Where the names yet to come are in `bytes`.
    names: std::ops::Range<usize>,
}

/// An index as it stands in the file.
pub(super) enum StoredIndex {
    Plain(Index),
    /// The index is what this block unpacks to.
    Packed(SolidBlock),
}

/// A block's decoders as they are listed. Their inputs are numbered in one row, and so are their
/// outputs.
struct Wiring {
    coders: Vec<Coder>,
    outputs: usize,
    /// Each input that an output feeds, and that output.
    links: Vec<[usize; 2]>,
    /// The inputs that come from the file.
    packs: usize,
}

impl Wiring {
    /// The block, given the length of each output.
    fn into_block(self, lens: &[u64], place: u64, packed_len: u64) -> io::Result<SolidBlock> {
        let Wiring { coders, outputs, links, packs } = self;
        let last = (0..outputs).find(|&output| links.iter().all(|link| link[1] != output));
        let last = last.ok_or_else(damaged)?;
        let mut block = SolidBlock { place, packed_len, coders: None, len: lens[last], crc: None };
        if packs == 1 && outputs == coders.len() {
            // Each decoder has one input and one output, of its own number. Go up from the last.
            let mut unused: Vec<_> = coders.into_iter().map(Some).collect();
            let mut chain = Vec::new();
            let mut next = Some(last);
            while let Some(number) = next {
                let coder = unused[number].take().ok_or_else(damaged)?;
                chain.insert(0, Coder { len: lens[number], ..coder });
                next = links.iter().find(|link| link[0] == number).map(|link| link[1]);
            }
            block.coders = Some(chain);
        }
        Ok(block)
    }
}

/// The bytes that are left.
struct IndexReader<'a>(&'a [u8]);

impl<'a> IndexReader<'a> {
    fn bytes(&mut self, len: usize) -> io::Result<&'a [u8]> {
        self.0.split_off(..len).ok_or_else(damaged)
    }

    fn byte(&mut self) -> io::Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// Takes `tag` if it comes next.
    fn takes(&mut self, tag: u8) -> bool {
        self.0.first() == Some(&tag) && self.byte().is_ok()
    }

    fn expect(&mut self, tag: u8) -> io::Result<()> {
        if self.takes(tag) { Ok(()) } else { Err(damaged()) }
    }

    /// The first byte has a leading one for each byte that follows, and then the highest bits.
    fn number(&mut self) -> io::Result<u64> {
        let first = self.byte()?;
        let more = first.leading_ones();
        let high = u64::from(first) & 0xFF >> more;
        let low = self.bytes(more as usize)?;
        Ok(low.iter().rfold(high, |sum, &byte| sum << 8 | u64::from(byte)))
    }

    fn at_most(&mut self, most: usize) -> io::Result<usize> {
        let number = self.number()?;
        if number <= most as u64 { Ok(number as usize) } else { Err(damaged()) }
    }

    fn members(&mut self) -> io::Result<usize> {
        check_members(self.number()?)
    }

    /// Bytes, after their length.
    fn run(&mut self) -> io::Result<&'a [u8]> {
        let len = self.at_most(self.0.len())?;
        self.bytes(len)
    }

    fn numbers(&mut self, count: usize) -> io::Result<Vec<u64>> {
        (0..count).map(|_| self.number()).collect()
    }

    fn flags(&mut self, count: usize) -> io::Result<Vec<bool>> {
        let bytes = self.bytes(count.div_ceil(8))?;
        Ok((0..count).map(|index| bytes[index / 8] << (index % 8) >= 0x80).collect())
    }

    fn checksums(&mut self, count: usize) -> io::Result<Vec<Option<u32>>> {
        if !self.takes(CHECKSUMS) {
            return Ok(vec![None; count]);
        }
        let has_all = self.byte()? != 0;
        let given = if has_all { vec![true; count] } else { self.flags(count)? };
        let mut next = || Ok(u32::from_le_bytes(self.bytes(4)?.try_into().expect("four bytes")));
        given.into_iter().map(|is_given| is_given.then(&mut next).transpose()).collect()
    }

    fn wiring(&mut self) -> io::Result<Wiring> {
        const METHOD_LEN: u8 = 0x0F;
        const HAS_COUNTS: u8 = 0x10;
        const HAS_PROPERTIES: u8 = 0x20;
        let mut coders = Vec::new();
        let mut inputs = 0;
        let mut outputs = 0;
        for _ in 0..self.at_most(MOST_CODERS)? {
            let flags = self.byte()?;
            let method = self.bytes((flags & METHOD_LEN).into())?.into();
            for count in [&mut inputs, &mut outputs] {
                *count += if flags & HAS_COUNTS != 0 { self.at_most(MOST_CODERS)? } else { 1 };
            }
            let properties = if flags & HAS_PROPERTIES != 0 { self.run()? } else { &[] };
            coders.push(Coder { method, properties: properties.into(), len: 0 });
        }
        if outputs == 0 || inputs < outputs {
            return Err(damaged());
        }
        let link = |_| Ok([self.at_most(inputs - 1)?, self.at_most(outputs - 1)?]);
        let links = (1..outputs).map(link).collect::<io::Result<Vec<_>>>()?;
        let packs = inputs - links.len();
        if packs > 1 {
            self.numbers(packs)?;
        }
        Ok(Wiring { coders, outputs, links, packs })
    }

    fn blocks(&mut self) -> io::Result<Vec<SolidBlock>> {
        if !self.takes(PACKS) {
            return Ok(Vec::new());
        }
        let mut place = self.number()?;
        let packs = self.members()?;
        self.expect(LENGTHS)?;
        let packed_lens = self.numbers(packs)?;
        self.checksums(packs)?;
        self.expect(END)?;

        self.expect(BLOCKS)?;
        self.expect(BLOCK_LIST)?;
        let count = self.at_most(packs)?;
        self.expect(0)?;
        let wirings = (0..count).map(|_| self.wiring()).collect::<io::Result<Vec<_>>>()?;
        self.expect(CODER_LENGTHS)?;
        let mut packed_lens = &packed_lens[..];
        let mut blocks = Vec::new();
        for wiring in wirings {
            let own = packed_lens.split_off(..wiring.packs).ok_or_else(damaged)?;
            let lens = self.numbers(wiring.outputs)?;
            blocks.push(wiring.into_block(&lens, place, own[0])?);
            place = own.iter().fold(place, |place, &len| place.saturating_add(len));
        }
        for (block, crc) in blocks.iter_mut().zip(self.checksums(count)?) {
            block.crc = crc;
        }
        self.expect(END)?;
        Ok(blocks)
    }

    fn extents(&mut self, blocks: &[SolidBlock]) -> io::Result<Vec<Extent>> {
        let has_section = self.takes(EXTENTS);
        let mut counts = vec![1; blocks.len()];
        if has_section && self.takes(EXTENT_COUNTS) {
            counts = self.numbers(blocks.len())?;
        }
        check_members(counts.iter().copied().fold(0, u64::saturating_add))?;
        let has_lens = has_section && self.takes(LENGTHS);
        let mut extents = Vec::new();
        for (number, (block, &count)) in blocks.iter().zip(&counts).enumerate() {
            // The last extent is what is left, and an only extent has its block's checksum.
            let mut left = block.len;
            for _ in 1..count {
                let len = if has_lens { self.number()? } else { return Err(damaged()) };
                left = left.checked_sub(len).ok_or_else(damaged)?;
                extents.push(Extent { block: number, len, crc: None });
            }
            if count > 0 {
                let crc = block.crc.filter(|_| count == 1);
                extents.push(Extent { block: number, len: left, crc });
            }
        }
        if has_section {
            let unchecked: Vec<_> =
                extents.iter_mut().filter(|extent| extent.crc.is_none()).collect();
            let checksums = self.checksums(unchecked.len())?;
            for (extent, crc) in unchecked.into_iter().zip(checksums) {
                extent.crc = crc;
            }
            self.expect(END)?;
        }
        Ok(extents)
    }

    /// `total` is the length of the whole header.
    fn files(&mut self, index: &mut Index, total: usize) -> io::Result<()> {
        let count = self.members()?;
        let mut lacks_data = vec![false; count];
        let mut without_data = 0;
        while !self.takes(END) {
            let tag = self.byte()?;
            let mut property = IndexReader(self.run()?);
            match tag {
                LACK_DATA if without_data == 0 => {
                    lacks_data = property.flags(count)?;
                    without_data = lacks_data.iter().filter(|&&lacks| lacks).count();
                }
                ARE_FILES => index.is_file = property.flags(without_data)?.into_iter(),
                NAMES => {
                    property.expect(0)?;
                    let end = total - self.0.len();
                    index.names = end - property.0.len()..end;
                }
                _ => {}
            }
        }
        index.lacks_data = lacks_data.into_iter();
        Ok(())
    }
}

fn check_members(count: u64) -> io::Result<usize> {
    if count > INDEX_MEMBERS as u64 {
        return refuse(format!("the 7z passes the limit of {INDEX_MEMBERS} members"));
    }
    Ok(count as usize)
}

impl StoredIndex {
    pub fn read(bytes: Vec<u8>) -> io::Result<StoredIndex> {
        let mut index = Index::default();
        let mut input = IndexReader(&bytes);
        if bytes.is_empty() {
            return Ok(StoredIndex::Plain(index));
        }
        if input.takes(PACKED_HEADER) {
            return input.blocks()?.into_iter().next().map(StoredIndex::Packed).ok_or_else(damaged);
        }
        input.expect(HEADER)?;
        if input.takes(STREAMS) {
            index.blocks = input.blocks()?;
            index.extents = input.extents(&index.blocks)?.into_iter();
            input.expect(END)?;
        }
        if input.takes(FILES) {
            input.files(&mut index, bytes.len())?;
        }
        input.expect(END)?;
        let with_data = index.lacks_data.as_slice().iter().filter(|&&lacks| !lacks).count();
        if with_data != index.extents.len() {
            return Err(damaged());
        }
        Ok(StoredIndex::Plain(Index { bytes, ..index }))
    }
}

impl Index {
    /// Names are UTF-16, each closed by a zero.
    fn next_name(&mut self) -> String {
        let pairs = self.bytes[self.names.clone()].as_chunks().0.iter();
        let units = pairs.map(|&pair| u16::from_le_bytes(pair));
        let units: Vec<_> = units.take_while(|&unit| unit != 0).collect();
        self.names.start = self.names.end.min(self.names.start + 2 * units.len() + 2);
        String::from_utf16_lossy(&units).replace('\\', "/")
    }

    /// The next file's name, and its data unless it is empty.
    pub fn next_file(&mut self) -> Option<(String, Option<Extent>)> {
        loop {
            let lacks_data = self.lacks_data.next()?;
            let name = self.next_name();
            if !lacks_data {
                return Some((name, self.extents.next()));
            }
            if self.is_file.next() == Some(true) {
                return Some((name, None));
            }
        }
    }
}
