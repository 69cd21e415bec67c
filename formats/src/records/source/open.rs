//! Sources, and what they turn out to be when they are opened.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Buffer, Common, Files, Meter, Stream,
    archives::{ZipListing, ZipMember},
    companions::Home,
    folder::{Folder, Found, is_unfinished},
    origin::{Bytes, Origin},
    system,
    volumes::Role,
};
use crate::records::model::Provenance;

enum Unopened {
    /// A file, a folder, a pipe or a device that the user has named.
    Named(PathBuf),
    Found(Found),
    Stream {
        name: String,
        stream: io::Result<Stream>,
        origin: Option<Origin>,
    },
    Member {
        member: ZipMember,
        provenance: Provenance,
        home: Arc<Home>,
    },
}

/// Something to read.
pub(in crate::records) struct Source(Unopened);

pub(in crate::records) enum Opened {
    Listing(Listing),
    Files(Box<Files>),
}

/// Sources that can be opened in any order, and at the same time.
pub(in crate::records) struct Listing(Listed);

enum Listed {
    Folder(std::vec::IntoIter<Found>),
    Zip { zip: ZipListing, provenance: Provenance, home: Arc<Home> },
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn is_later_part(path: &Path) -> bool {
    matches!(Role::of(path), Role::Later(_))
}

impl Source {
    pub fn of_path(path: PathBuf) -> Source {
        Source(Unopened::Named(path))
    }

    pub fn of_stream(name: &str, stream: Stream) -> Source {
        Source(Unopened::Stream { name: name.to_owned(), stream: Ok(stream), origin: None })
    }

    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Source {
        let origin = Origin::Bytes(Bytes(Arc::new(bytes)));
        let stream = origin.open(&Meter::default());
        Source(Unopened::Stream { name: name.to_owned(), stream, origin: Some(origin) })
    }

    /// Takes out each later part of a split archive whose first part is among the `sources`.
    pub fn leave_later_parts(sources: &mut Vec<Source>) {
        let role = |source: &Source| source.path().map(Role::of);
        let is_first = |source: &&Source| matches!(role(source), Some(Role::First(_)));
        let firsts = sources.iter().filter(is_first);
        let firsts: HashSet<_> = firsts.filter_map(|it| it.path()?.canonicalize().ok()).collect();
        let is_there = |path: &Path| path.canonicalize().is_ok_and(|path| firsts.contains(&path));
        sources.retain(|it| !matches!(role(it), Some(Role::Later(first)) if is_there(&first)));
    }

    /// Takes hold of a named file, without reading or waiting.
    pub fn held(self, common: &Common) -> Source {
        match self.0 {
            Unopened::Named(path) if !path.is_dir() => {
                let stream = system::open(&path);
                let stream = stream.map(|stream| Box::new(common.meter.count(stream)) as Stream);
                let name = name_of(&path);
                // A pipe cannot be opened a second time.
                let origin = path.is_file().then_some(Origin::Path(path));
                Source(Unopened::Stream { name, stream, origin })
            }
            other => Source(other),
        }
    }

    /// The name of a [held](Source::held) file or a stream; none for a folder.
    pub fn file_name(&self) -> Option<&str> {
        if let Unopened::Stream { name, .. } = &self.0 { Some(name) } else { None }
    }

    /// Its path, if it is on disk and no folder that was found in another.
    pub fn path(&self) -> Option<&Path> {
        match &self.0 {
            Unopened::Named(path)
            | Unopened::Found(Found::File(path) | Found::Unfit(path) | Found::Failed(path, _))
            | Unopened::Stream { origin: Some(Origin::Path(path)), .. } => Some(path),
            _ => None,
        }
    }

    /// Its path, if naming that would read the same.
    pub fn file_path(&self) -> Option<&Path> {
        match &self.0 {
            Unopened::Found(Found::File(path)) if is_unfinished(path) || is_later_part(path) => {
                None
            }
            Unopened::Found(Found::Unfit(_) | Found::Failed(..)) => None,
            _ => self.path(),
        }
    }

    /// The size of a file on disk.
    pub fn byte_len(&self) -> Option<u64> {
        let metadata = std::fs::metadata(self.file_path()?).ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    pub fn is_folder(&self) -> bool {
        matches!(&self.0, Unopened::Named(path) if path.is_dir())
    }

    /// All that is under a [folder](Source::is_folder), in sorted order; otherwise itself.
    pub fn into_files(self) -> Vec<Source> {
        match self.0 {
            Unopened::Named(path) if path.is_dir() => {
                Folder::new(path).walk().map(|found| Source(Unopened::Found(found))).collect()
            }
            other => vec![Source(other)],
        }
    }

    pub fn open(self, common: &Arc<Common>) -> Opened {
        let elsewhere = || common.provenance.of_file(None);
        let files = match self.held(common).0 {
            Unopened::Named(path) => return open_folder(Folder::new(path)),
            Unopened::Found(Found::Folder(folder)) => return open_folder(folder),
            Unopened::Found(Found::File(path)) if is_later_part(&path) => {
                return Opened::Listing(Listing(Listed::Folder(Vec::new().into_iter())));
            }
            Unopened::Found(Found::File(path)) if !is_unfinished(&path) => {
                let name = name_of(&path);
                let origin = Origin::Path(path);
                return open_file(name, origin.open(&common.meter), Some(origin), common);
            }
            Unopened::Stream { name, stream, origin } => {
                return open_file(name, stream, origin, common);
            }
            Unopened::Found(Found::File(_)) => {
                Files::unread(String::new(), None, elsewhere(), common)
            }
            Unopened::Found(Found::Unfit(path)) => {
                Files::unread(name_of(&path), None, elsewhere(), common)
            }
            Unopened::Found(Found::Failed(path, error)) => {
                Files::unread(name_of(&path), Some(error), elsewhere(), common)
            }
            Unopened::Member { member, provenance, home } => {
                Files::of_member(member, provenance, home, common)
            }
        };
        Opened::Files(Box::new(files))
    }
}

fn open_folder(folder: Folder) -> Opened {
    Opened::Listing(Listing(Listed::Folder(folder.list().into_iter())))
}

fn open_file(
    name: String,
    stream: io::Result<Stream>,
    origin: Option<Origin>,
    common: &Arc<Common>,
) -> Opened {
    let path = if let Some(Origin::Path(path)) = &origin { Some(path.as_path()) } else { None };
    let provenance = common.provenance.of_file(path);
    let mut volumes = None;
    let stream = match path.map_or(Role::Whole, Role::of) {
        Role::Whole => stream,
        Role::First(all) => Ok(volumes.insert(all).stream(&common.meter)),
        Role::Later(first) => Err(io::Error::other(format!(
            "it is a later part of a split archive; name {}, which is joined to the rest",
            first.display()
        ))),
        Role::Stray(why) => Err(io::Error::other(why)),
    };
    let opened = stream.map(Buffer::new).and_then(|buffer| {
        Ok((ZipListing::open(&name, &buffer, origin.as_ref(), &common.meter)?, buffer))
    });
    let files = match opened {
        Ok((Some(zip), _)) => {
            let home = Arc::new(Home::of_archive(origin));
            return Opened::Listing(Listing(Listed::Zip { zip, provenance, home }));
        }
        Ok((None, buffer)) => Files::of_file(name, buffer, origin, volumes, provenance, common),
        Err(error) => {
            let error = if let Some(volumes) = volumes { volumes.explain(error) } else { error };
            Files::unread(name, Some(error), provenance, common)
        }
    };
    Opened::Files(Box::new(files))
}

impl Iterator for Listing {
    type Item = Source;

    fn next(&mut self) -> Option<Source> {
        Some(Source(match &mut self.0 {
            Listed::Folder(folder) => Unopened::Found(folder.next()?),
            Listed::Zip { zip, provenance, home } => Unopened::Member {
                member: zip.next()?,
                provenance: provenance.clone(),
                home: Arc::clone(home),
            },
        }))
    }
}
