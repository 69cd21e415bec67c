//! The members of a tar, one after another.
//!
//! The entries of the `tar` crate borrow their archive and cannot be sent to another thread. But
//! what is left of a tar after any member is a tar too. So each member is taken as the first entry
//! of a new archive, and its data is then read from the stream itself.

use std::io::{self, Read};

use super::{Buffer, Member, Stream, parts::SharedStream, refuse};
use crate::{archives::limits::TAR_HEADER, stream::packing::TAR_BLOCK};

/// Kinds of entry that only GNU tar has: a folder with a list of its files, and an archive's label.
const GNU_FOLDER: u8 = b'D';
const GNU_LABEL: u8 = b'V';

pub(super) struct Tar {
    stream: SharedStream,
    /// The bytes between the latest entry's data and the next header.
    gap: u64,
    /// Whether something round the tar may have a checksum.
    is_wrapped: bool,
}

impl Tar {
    /// `buffer` starts with a header.
    pub fn new(buffer: Buffer, is_wrapped: bool) -> Tar {
        // `tar --label` leaves the size in its header blank, which the crate refuses.
        let first = tar::Header::from_byte_slice(&buffer.data()[..TAR_BLOCK]);
        let gap = if first.entry_type().as_byte() == GNU_LABEL { TAR_BLOCK as u64 } else { 0 };
        Tar { stream: SharedStream::new(buffer.into_stream()), gap, is_wrapped }
    }

    pub fn next(&mut self) -> io::Result<Option<Member>> {
        // If the stream has failed, the last member has told why.
        while !self.stream.has_failed() {
            self.stream.skip(self.gap)?;
            let mut headers = self.stream.start(u64::MAX).take(TAR_HEADER);
            let mut archive = tar::Archive::new(&mut headers);
            let member = archive.entries()?.next().map(|entry| self.member(entry?));
            match member {
                Some(Ok(Some(member))) => return Ok(Some(member)),
                Some(Ok(None)) => {}
                Some(Err(error)) if self.stream.has_failed() => return Err(error),
                _ if headers.limit() == 0 => {
                    let limit = TAR_HEADER >> 20;
                    return self.give_up(&format!("passes the limit of {limit} MiB"));
                }
                Some(Err(_)) => return self.give_up("is damaged"),
                None => return self.stream.finish().map(|()| None),
            }
        }
        Ok(None)
    }

    fn give_up<T>(&self, fault: &str) -> io::Result<T> {
        // A checksum round the tar tells whether the members so far were sound.
        if self.is_wrapped {
            self.stream.finish()?;
        }
        refuse(format!("a header of the archive {fault}"))
    }

    /// Starts on the data of an entry. None if that is a folder, or describes the whole archive.
    fn member(&mut self, mut entry: tar::Entry<impl Read>) -> io::Result<Option<Member>> {
        let kind = entry.header().entry_type();
        // The size of a sparse entry counts its holes, which are not stored.
        let len = if kind.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
        let data = self.stream.start(len);
        self.gap = len.wrapping_neg() % TAR_BLOCK as u64;

        let mut name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let is_folder = kind.is_dir() || name.ends_with('/') || kind.as_byte() == GNU_FOLDER;
        if is_folder || kind.is_pax_global_extensions() || kind.as_byte() == GNU_LABEL {
            return Ok(None);
        }
        let is_file = kind.is_file() || kind.is_contiguous();
        let mut is_sparse = kind.is_gnu_sparse();
        if is_file {
            for field in entry.pax_extensions()?.into_iter().flatten().flatten() {
                is_sparse |= field.key_bytes().starts_with(b"GNU.sparse.");
                if field.key_bytes() == b"GNU.sparse.name" {
                    name = String::from_utf8_lossy(field.value_bytes()).into_owned();
                }
            }
        }
        let stream = if is_sparse {
            refuse("the member is stored as a sparse file; unpack the archive first")
        } else if is_file {
            Ok(Box::new(data) as Stream)
        } else if kind.is_hard_link() || kind.is_symlink() {
            let target = entry.link_name_bytes().unwrap_or_default();
            refuse(format!("the member is only a link to {}", String::from_utf8_lossy(&target)))
        } else {
            refuse("the member is no ordinary file")
        };
        Ok(Some(Member { name, stream }))
    }
}
