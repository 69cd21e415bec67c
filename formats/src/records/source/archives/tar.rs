//! The members of a tar, one after another.
//!
//! The `tar` crate lends out members that borrow the archive, which an iterator that owns both
//! cannot keep. So it reads the headers, and a member is one of the stream's [`Parts`].

use std::io::{self, Read};

use tar::{EntryType, Header};

use super::{Member, Stream, parts::Parts, refuse};
use crate::records::{
    limits::archive::TAR_HEADER,
    source::packing::{TAR_BLOCK, is_tar_header},
};

const BLOCK: u64 = TAR_BLOCK as u64;
/// In a further block of a sparse file's map, the byte that says whether yet another follows.
const MAP_GOES_ON: usize = 504;

/// What the headers before a member's own have said about it.
#[derive(Default)]
struct Extended {
    name: Option<Vec<u8>>,
    sparse_name: Option<Vec<u8>>,
    size: Option<u64>,
    is_sparse: bool,
}

impl Extended {
    fn read_pax(&mut self, fields: &[u8]) {
        for field in tar::PaxExtensions::new(fields).map_while(Result::ok) {
            self.is_sparse |= field.key_bytes().starts_with(b"GNU.sparse.");
            match field.key_bytes() {
                b"path" => self.name = Some(field.value_bytes().to_vec()),
                b"GNU.sparse.name" => self.sparse_name = Some(field.value_bytes().to_vec()),
                b"size" => self.size = field.value().ok().and_then(|text| text.parse().ok()),
                _ => {}
            }
        }
    }
}

pub(super) struct Tar {
    parts: Parts,
    /// What fills the last block of the latest part.
    padding: u64,
}

impl Tar {
    pub fn new(stream: Stream) -> Tar {
        Tar { parts: Parts::new(stream), padding: 0 }
    }

    fn part(&mut self, len: u64) -> io::Result<Parts> {
        let gap = std::mem::replace(&mut self.padding, len.wrapping_neg() % BLOCK);
        self.parts.next(gap, len)
    }

    fn read_part(&mut self, len: u64) -> io::Result<Vec<u8>> {
        if len > TAR_HEADER {
            return refuse("a header of the archive is too long");
        }
        let mut bytes = vec![0; len as usize];
        self.part(len)?.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn next(&mut self) -> io::Result<Option<Member>> {
        if self.parts.has_failed() {
            // The last member has told why.
            return Ok(None);
        }
        let mut extended = Extended::default();
        loop {
            let block = self.read_part(BLOCK)?;
            if block.iter().all(|&byte| byte == 0) {
                self.parts.finish()?;
                return Ok(None);
            }
            if !is_tar_header(&block) {
                return refuse("a header of the archive is damaged");
            }
            let header = Header::from_byte_slice(&block);
            let size = header.entry_size()?;
            match header.entry_type() {
                EntryType::GNULongName => {
                    let name = self.read_part(size)?;
                    extended.name = name.split(|&byte| byte == 0).next().map(<[u8]>::to_vec);
                }
                EntryType::XHeader => extended.read_pax(&self.read_part(size)?),
                EntryType::GNULongLink | EntryType::XGlobalHeader => _ = self.part(size)?,
                _ => {
                    if let Some(member) = self.member(header, std::mem::take(&mut extended))? {
                        return Ok(Some(member));
                    }
                }
            }
        }
    }

    /// None for a folder.
    fn member(&mut self, header: &Header, extended: Extended) -> io::Result<Option<Member>> {
        let kind = header.entry_type();
        if kind.is_gnu_sparse() && header.as_gnu().is_some_and(|header| header.is_extended()) {
            while self.read_part(BLOCK)?[MAP_GOES_ON] != 0 {}
        }
        let name = extended.sparse_name.or(extended.name);
        let name =
            String::from_utf8_lossy(&name.unwrap_or(header.path_bytes().into())).into_owned();
        let part = self.part(extended.size.unwrap_or(header.entry_size()?))?;
        let is_folder = kind.is_dir() || name.ends_with('/') || b"DV".contains(&kind.as_byte());
        let stream = if is_folder {
            return Ok(None);
        } else if kind.is_gnu_sparse() || extended.is_sparse {
            refuse("the member is stored as a sparse file; unpack the archive first")
        } else if kind.is_file() || kind.is_contiguous() {
            Ok(Box::new(part) as Stream)
        } else if kind.is_hard_link() || kind.is_symlink() {
            let target = header.link_name_bytes().unwrap_or_default();
            refuse(format!("the member is only a link to {}", String::from_utf8_lossy(&target)))
        } else {
            refuse("the member is no ordinary file")
        };
        Ok(Some(Member { name, stream }))
    }
}
