//! What stands in for the archives in a build without them.

use std::io;

use super::{Buffer, File, Meter, origin::Origin, packing::Packing};

pub(super) enum ZipListing {}

pub(super) enum ZipMember {}

impl ZipListing {
    pub fn open(_: &str, _: &Buffer, _: Option<&Origin>, _: &Meter) -> io::Result<Option<Self>> {
        Ok(None)
    }

    pub fn next(&mut self) -> Option<ZipMember> {
        match *self {}
    }
}

#[derive(Default)]
pub(super) struct Unpacker(());

impl Unpacker {
    pub fn start(
        &mut self,
        name: String,
        buffer: Buffer,
        _: Option<&Origin>,
        _: &Meter,
    ) -> Option<File> {
        let content = match Packing::of(buffer.data()) {
            Some(packing) => Err(io::Error::other(format!("this build cannot unpack {packing}"))),
            None => Ok(buffer),
        };
        Some(match content {
            Ok(buffer) => File { name, content: Some(Ok(buffer)), was_packed: false },
            Err(error) => File::failed(name, error),
        })
    }

    pub fn start_member(&mut self, member: ZipMember) -> Option<File> {
        match member {}
    }

    pub fn next(&mut self) -> Option<File> {
        None
    }

    pub fn note_failure(&mut self) {}
}
