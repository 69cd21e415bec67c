//! The files in one file: itself, or those that it has packed.

use crate::{
    archives::{Unpacker, ZipMember},
    stream::{Buffer, File, Meter, origin::Origin},
};

pub(super) struct Contents {
    /// The file itself, unless it is an archive.
    first: Option<File>,
    unpacker: Unpacker,
}

impl Contents {
    /// A file that is not looked into.
    pub fn only(file: File) -> Contents {
        Contents { first: Some(file), unpacker: Unpacker::default() }
    }

    pub fn of_file(
        name: String,
        buffer: Buffer,
        origin: Option<&Origin>,
        meter: &Meter,
    ) -> Contents {
        let mut unpacker = Unpacker::default();
        let first = unpacker.start(name, buffer, origin, meter);
        Contents { first, unpacker }
    }

    pub fn of_member(member: ZipMember) -> Contents {
        let mut unpacker = Unpacker::default();
        let first = unpacker.start_member(member);
        Contents { first, unpacker }
    }

    /// Holds only until a file is taken.
    pub fn is_archive(&self) -> bool {
        self.first.is_none()
    }

    pub fn next(&mut self) -> Option<File> {
        self.first.take().or_else(|| self.unpacker.next())
    }

    /// Notes that the last file could not be read to its end.
    pub fn note_failure(&mut self) {
        self.unpacker.note_failure();
    }
}
