//! The files of a source that has to be read from its beginning to its end.

use std::{io, sync::Arc};

use super::{
    Buffer, Common, Companions, Wanted,
    archives::{Unpacker, ZipMember},
    companions::Home,
    open::Origin,
};
use crate::records::model::Provenance;

/// A file that is no archive.
pub(in crate::records) struct File {
    /// `archive/member` inside an archive.
    pub name: String,
    /// None for a pipe or a device in a folder, which is not opened.
    pub content: Option<io::Result<Buffer>>,
    /// Whether it was compressed.
    pub was_packed: bool,
}

impl File {
    pub(super) fn failed(name: String, error: io::Error) -> File {
        File { name, content: Some(Err(error)), was_packed: false }
    }
}

pub(in crate::records) struct Files {
    first: Option<File>,
    unpacker: Unpacker,
    provenance: Provenance,
    home: Arc<Home>,
    common: Arc<Common>,
}

impl Files {
    /// A file that is not opened, perhaps because of an `error`.
    pub(super) fn unread(
        name: String,
        error: Option<io::Error>,
        provenance: Provenance,
        common: &Arc<Common>,
    ) -> Files {
        Files {
            first: Some(File { name, content: error.map(Err), was_packed: false }),
            unpacker: Unpacker::default(),
            provenance,
            home: Arc::new(Home::of_archive(None)),
            common: Arc::clone(common),
        }
    }

    pub(super) fn of_file(
        name: String,
        buffer: Buffer,
        origin: Option<Origin>,
        provenance: Provenance,
        common: &Arc<Common>,
    ) -> Files {
        let mut unpacker = Unpacker::default();
        let first = unpacker.start(name, buffer, origin.as_ref(), &common.meter);
        let home = match origin {
            Some(Origin::Path(path)) if first.is_some() => Home::Beside(path),
            origin => Home::of_archive(origin),
        };
        Files { first, unpacker, provenance, home: Arc::new(home), common: Arc::clone(common) }
    }

    pub(super) fn of_member(
        member: ZipMember,
        provenance: Provenance,
        home: Arc<Home>,
        common: &Arc<Common>,
    ) -> Files {
        let mut unpacker = Unpacker::default();
        let first = unpacker.start_member(member);
        Files { first, unpacker, provenance, home, common: Arc::clone(common) }
    }

    /// That of the outermost file.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    pub fn next(&mut self) -> Option<File> {
        self.first.take().or_else(|| self.unpacker.next())
    }

    /// Notes that the last file could not be read to its end.
    pub fn note_failure(&mut self) {
        self.unpacker.note_failure();
    }

    /// Passes over a file that holds no game. In a stream, which cannot be searched later, it is
    /// kept if it is `wanted`.
    pub fn pass_over(&mut self, name: &str, buffer: Buffer, wanted: &'static Wanted) {
        self.home.offer(name, buffer, wanted);
    }

    /// The `wanted` files from the archive of the last file, or else from its folder.
    pub fn companions(&self, wanted: &'static Wanted) -> Arc<Companions> {
        self.home.find(wanted, &self.common.recent)
    }
}
