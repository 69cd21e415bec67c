//! The files of a source that has to be read from its beginning to its end.

use std::{io, sync::Arc};

use flipko_formats::internal::{Companions, FileTag, Flaw, Host, Wanted};

use super::{Common, Provenance, companions::Home};
use crate::{
    archives::{Unpacker, ZipMember},
    stream::{Buffer, File, origin::Origin, volumes::Volumes},
};

pub struct Files {
    unpacker: Unpacker,
    provenance: Provenance,
    home: Arc<Home>,
    common: Arc<Common>,
    /// If the source is split.
    volumes: Option<Volumes>,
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
            unpacker: Unpacker::only(File { name, content: error.map(Err), was_packed: false }),
            provenance,
            home: Arc::new(Home::of_archive(None)),
            common: Arc::clone(common),
            volumes: None,
        }
    }

    pub(super) fn of_file(
        name: String,
        buffer: Buffer,
        origin: Option<Origin>,
        volumes: Option<Volumes>,
        provenance: Provenance,
        common: &Arc<Common>,
    ) -> Files {
        let unpacker = Unpacker::of_file(name, buffer, origin.as_ref(), &common.meter);
        let home = match origin {
            Some(Origin::Path(path)) if !unpacker.is_archive() => Home::Beside(path),
            origin => Home::of_archive(origin),
        };
        Files { unpacker, provenance, home: Arc::new(home), common: Arc::clone(common), volumes }
    }

    pub(super) fn of_member(
        member: ZipMember,
        provenance: Provenance,
        home: Arc<Home>,
        common: &Arc<Common>,
    ) -> Files {
        let unpacker = Unpacker::of_member(member);
        Files { unpacker, provenance, home, common: Arc::clone(common), volumes: None }
    }

    pub fn next(&mut self) -> Option<File> {
        let file = self.unpacker.next()?;
        let Some(volumes) = &self.volumes else { return Some(file) };
        let content = file.content.map(|content| match content {
            Ok(buffer) => Ok(Buffer::new(volumes.explaining(buffer.into_stream()))),
            Err(error) => Err(volumes.explain(error)),
        });
        Some(File { content, ..file })
    }

    /// Passes over a file that holds no game. In a stream, which cannot be searched later, it is
    /// kept if it is `wanted`.
    pub fn pass_over(&mut self, name: &str, buffer: Buffer, wanted: &Wanted) {
        self.home.offer(name, buffer, wanted);
    }
}

/// That of the last file.
impl Host for Files {
    fn tag(&self) -> Option<FileTag> {
        self.provenance.tag()
    }

    fn note(&mut self, flaw: Flaw) {
        match flaw {
            Flaw::DroppedText => self.provenance.note_dropped_text(),
            Flaw::Gap => self.provenance.note_gap(),
            Flaw::Damage => self.provenance.note_damage(),
            Flaw::Failure => {
                self.provenance.note_damage();
                self.unpacker.note_failure();
            }
        }
    }

    /// They are in its archive, or else in its folder.
    fn companions(&self, wanted: &Wanted) -> Arc<Companions> {
        self.home.find(wanted, &self.common.recent)
    }
}
