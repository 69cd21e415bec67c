//! The files under a path or in a stream, in order.

use std::{
    ffi::OsStr,
    fs,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use flipko_core::interrupt;

use super::{Buffer, Stream, meter::Meter, system, unpack::Unpacker};
use crate::records::{
    provenance::Provenance,
    wthor::{NAME_FILE_BYTES, Names},
};

/// The content of a file, shared without being copied.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::records) struct Bytes(Arc<Vec<u8>>);

impl Bytes {
    pub fn new(bytes: Vec<u8>) -> Bytes {
        Bytes(Arc::new(bytes))
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A file that can be read more than once, and from any place.
#[derive(Clone, PartialEq)]
pub(in crate::records) enum Origin {
    Path(PathBuf),
    Bytes(Bytes),
}

impl Origin {
    fn open(&self, meter: &Meter) -> io::Result<Stream> {
        Ok(match self {
            Origin::Path(path) => Box::new(meter.count(system::open(path)?)),
            Origin::Bytes(bytes) => Box::new(Meter::default().count(Cursor::new(bytes.clone()))),
        })
    }
}

#[derive(Default)]
pub(in crate::records) struct Files {
    /// A file that was named outright, until it is opened.
    first: Option<(String, io::Result<Stream>)>,
    folder: Option<walkdir::IntoIter>,
    /// The outermost file being read.
    origin: Option<Origin>,
    provenance: Provenance,
    unpacker: Unpacker,
    /// WTHOR's names, and the folder or archive that they were looked for in.
    names: (Arc<Names>, Option<Origin>),
    skipped: usize,
    meter: Meter,
}

impl Files {
    pub fn of_stream(name: &str, stream: Stream) -> Files {
        let first = Some((name.to_owned(), Ok(stream)));
        Files { first, provenance: Provenance::of_reader(None), ..Files::default() }
    }

    pub fn of_origin(name: &str, origin: Origin) -> Files {
        let meter = Meter::default();
        let first = Some((name.to_owned(), origin.open(&meter)));
        let provenance = Provenance::of_reader(None);
        Files { first, origin: Some(origin), provenance, meter, ..Files::default() }
    }

    pub fn of_path(path: &Path) -> Files {
        if path.is_dir() {
            // Siblings differ only in their names, and whole paths compare faster.
            let walk = walkdir::WalkDir::new(path)
                .follow_links(true)
                .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
            let provenance = Provenance::of_reader(Some(path));
            return Files { folder: Some(walk.into_iter()), provenance, ..Files::default() };
        }
        let files = Files::of_origin(&path.to_string_lossy(), Origin::Path(path.to_owned()));
        if !path.is_file() {
            // A pipe cannot be opened a second time.
            return Files { origin: None, ..files };
        }
        Files { provenance: Provenance::of_reader(Some(path)), ..files }
    }

    /// That of the outermost file being read.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    pub fn is_folder(&self) -> bool {
        self.folder.is_some()
    }

    pub fn bytes_read(&self) -> u64 {
        self.meter.bytes()
    }

    /// The files passed over so far.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// The next file's name, and its content.
    pub fn next(&mut self) -> Option<(String, io::Result<Buffer>)> {
        loop {
            let (name, content) = match self.unpacker.next() {
                Some(member) => member,
                None => {
                    let (name, stream) = self.first.take().or_else(|| self.next_in_folder())?;
                    let content = stream.and_then(|s| {
                        self.unpacker.start(
                            &name,
                            Buffer::new(s),
                            self.origin.as_ref(),
                            &self.meter,
                        )
                    });
                    let Some(content) = content.transpose() else { continue };
                    (name, content)
                }
            };
            return Some((name, content.map(Buffer::transcoded)));
        }
    }

    fn next_in_folder(&mut self) -> Option<(String, io::Result<Stream>)> {
        loop {
            match self.folder.as_mut()?.next()? {
                Ok(entry) if entry.file_type().is_file() && !is_unfinished(entry.file_name()) => {
                    let name = entry.path().to_string_lossy().into_owned();
                    self.provenance = self.provenance.of_next_file(Some(entry.path()));
                    let file = system::OwnPlace::open(entry.path());
                    self.origin = Some(Origin::Path(entry.into_path()));
                    return Some((
                        name,
                        file.map(|file| Box::new(self.meter.count(file)) as Stream),
                    ));
                }
                // Opening a pipe or a device could wait for ever.
                Ok(entry) => self.skipped += usize::from(!entry.file_type().is_dir()),
                Err(error) => {
                    self.provenance = self.provenance.of_next_file(None);
                    let name = error.path().unwrap_or(Path::new("")).to_string_lossy().into_owned();
                    let cause = error.into_io_error();
                    let looped =
                        || io::Error::other("a symbolic link loops back to a folder above it");
                    return Some((name, Err(cause.unwrap_or_else(looped))));
                }
            }
        }
    }

    /// Notes that the last file could not be read to its end.
    pub fn note_failure(&mut self) {
        self.unpacker.note_failure();
    }

    /// Passes over the last file, which is no record. In a stream, which cannot be searched
    /// later, it may be WTHOR's names.
    pub fn skip(&mut self, name: &str, buffer: Buffer) {
        self.skipped += 1;
        if let Some(slot) = Names::slot(name).filter(|_| self.origin.is_none()) {
            Arc::make_mut(&mut self.names.0).set(slot, read_names(buffer.into_stream()));
        }
    }

    /// The names for the WTHOR file being read: from its archive, or else from its folder.
    pub fn names(&mut self) -> Arc<Names> {
        let home = match &self.origin {
            Some(Origin::Path(path)) if !self.unpacker.is_open() => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
                Some(Origin::Path(folder.unwrap_or(Path::new(".")).to_owned()))
            }
            other => other.clone(),
        };
        if let Some(home) = home.filter(|home| Some(home) != self.names.1.as_ref()) {
            let mut names = Names::default();
            match &home {
                Origin::Path(folder) if !self.unpacker.is_open() => {
                    for path in fs::read_dir(folder)
                        .into_iter()
                        .flatten()
                        .flatten()
                        .map(|entry| entry.path())
                    {
                        if let Some(slot) =
                            Names::slot(&path.to_string_lossy()).filter(|_| path.is_file())
                        {
                            names.set(
                                slot,
                                fs::File::open(path).map(read_names).unwrap_or_default(),
                            );
                        }
                    }
                }
                archive => {
                    let mut members = Files::of_origin("", archive.clone());
                    while let Some((name, content)) = members.next()
                        && interrupt::check().is_ok()
                    {
                        match (Names::slot(&name), content) {
                            (Some(slot), Ok(buffer)) => {
                                names.set(slot, read_names(buffer.into_stream()))
                            }
                            _ => members.note_failure(),
                        }
                    }
                }
            }
            self.names = (Arc::new(names), Some(home));
        }
        Arc::clone(&self.names.0)
    }
}

/// Whether a file is output in the making, perhaps that of the very games being read.
fn is_unfinished(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(system::UNFINISHED_PREFIX.as_bytes())
}

/// The bytes of a name file. Games can be read without names, so an error only cuts them short.
fn read_names(file: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    _ = file.take(NAME_FILE_BYTES).read_to_end(&mut bytes);
    bytes
}
