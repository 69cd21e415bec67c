//! Where a record was read from, so that a writer can tell when it is about to destroy games.
//!
//! A file's first games are handed out before its damage is met, so they share their flags with
//! the reader, which sets them later.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// What the files of one reader share.
struct Reading {
    /// What relative paths were relative to.
    folder: PathBuf,
    has_gap: AtomicBool,
}

/// An outermost file: an archive counts as one.
struct File {
    reading: Arc<Reading>,
    /// None for bytes and streams.
    path: Option<PathBuf>,
    is_damaged: AtomicBool,
}

/// The default is that of a record which was not read. It is no part of a record's value.
#[derive(Clone, Default)]
pub(in crate::records) struct Provenance(Option<Arc<File>>);

impl Provenance {
    /// That of a reader, before it has any file.
    pub fn of_reader(folder: PathBuf) -> Provenance {
        Provenance::new(Arc::new(Reading { folder, has_gap: AtomicBool::new(false) }), None)
    }

    /// That of a file of the same reader.
    pub fn of_file(&self, path: Option<&Path>) -> Provenance {
        match &self.0 {
            Some(file) => Provenance::new(Arc::clone(&file.reading), path),
            None => Provenance::default(),
        }
    }

    fn new(reading: Arc<Reading>, path: Option<&Path>) -> Provenance {
        let path = path.map(|path| reading.folder.join(path));
        Provenance(Some(Arc::new(File { reading, path, is_damaged: AtomicBool::new(false) })))
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref()?.path.as_deref()
    }

    /// A number that only the records of the same reading of a file have, while any of them lives.
    pub fn identity(&self) -> usize {
        self.0.as_ref().map_or(0, |file| Arc::as_ptr(file).addr())
    }

    /// Notes that this file could not be read to its end.
    pub fn note_damage(&self) {
        if let Some(file) = &self.0 {
            file.is_damaged.store(true, Relaxed);
        }
        self.note_gap();
    }

    /// Notes that the reader may have missed any number of games: a file ends in the middle of one.
    pub fn note_gap(&self) {
        if let Some(file) = &self.0 {
            file.reading.has_gap.store(true, Relaxed);
        }
    }

    pub fn is_damaged(&self) -> bool {
        self.0.as_ref().is_some_and(|file| file.is_damaged.load(Relaxed))
    }

    pub fn has_gap(&self) -> bool {
        self.0.as_ref().is_some_and(|file| file.reading.has_gap.load(Relaxed))
    }
}

impl PartialEq for Provenance {
    fn eq(&self, _: &Provenance) -> bool {
        true
    }
}

impl fmt::Debug for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().fmt(f)
    }
}
