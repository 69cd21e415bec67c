//! Where a record was read from, so that a writer can tell when it is about to destroy games.
//!
//! A file's first games are handed out before its damage is met, so they share their flags with
//! the reader, which sets them later. An input may also be so damaged that it gives no record to
//! carry a flag. Its gap reaches a writer through a [`GapWatch`], or through the [`Gaps`] of a search.

use std::{
    any::Any,
    cell::Cell,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use flipko_core::internal::interrupt;
use flipko_formats::{
    internal::{self, FileTag},
    records::Record,
};

thread_local! {
    /// The gaps that this thread's readers have met.
    static GAPS_MET: Cell<u64> = const { Cell::new(0) };
}

/// Tells whether any reader meets a gap on the thread that starts it, from then on.
#[derive(Clone, Copy)]
pub struct GapWatch {
    /// The address of the thread's count. Asking for its id would leave memory behind in C.
    thread: usize,
    gaps: u64,
}

impl GapWatch {
    pub fn start() -> GapWatch {
        GAPS_MET.with(|met| GapWatch { thread: met.as_ptr().addr(), gaps: met.get() })
    }

    pub fn has_seen_gap(self) -> bool {
        let now = GapWatch::start();
        now.thread == self.thread && now.gaps != self.gaps
    }

    /// Does `work`, which reads something that is no input, unseen by any watch.
    pub fn look_away<R>(work: impl FnOnce() -> R) -> R {
        let before = GAPS_MET.get();
        let result = work();
        GAPS_MET.set(before);
        result
    }
}

/// Whether any of several readers has met a gap.
#[derive(Clone, Default)]
pub struct Gaps(Arc<AtomicBool>);

/// What the files of one reader share.
#[derive(Default)]
struct WholeInput {
    /// What relative paths were relative to.
    folder: PathBuf,
    has_gap: AtomicBool,
    joined: OnceLock<Gaps>,
}

/// An outermost file: an archive counts as one.
struct OuterFile {
    reading: Arc<WholeInput>,
    /// None for bytes and streams.
    path: Option<PathBuf>,
    is_damaged: AtomicBool,
    has_dropped_text: AtomicBool,
}

/// The default is that of a record which was not read.
#[derive(Clone, Default)]
pub struct Provenance {
    file: Option<Arc<OuterFile>>,
}

impl Provenance {
    /// That of a reader, before it has any file.
    pub fn of_reader(folder: PathBuf) -> Provenance {
        Provenance::new(Arc::new(WholeInput { folder, ..WholeInput::default() }), None)
    }

    /// That of a file of the same reader.
    pub fn of_file(&self, path: Option<&Path>) -> Provenance {
        match &self.file {
            Some(file) => Provenance::new(Arc::clone(&file.reading), path),
            None => Provenance::default(),
        }
    }

    fn new(reading: Arc<WholeInput>, path: Option<&Path>) -> Provenance {
        let path = path.map(|path| reading.folder.join(path));
        let file =
            OuterFile { reading, path, is_damaged: false.into(), has_dropped_text: false.into() };
        Provenance { file: Some(Arc::new(file)) }
    }

    /// That which `record` was read with.
    pub fn of_record(record: &Record) -> Provenance {
        let tag = internal::stamp(record).file.clone();
        Provenance { file: tag.and_then(|tag| (tag as Arc<dyn Any + Send + Sync>).downcast().ok()) }
    }

    /// What a record carries for [`Provenance::of_record`].
    pub fn tag(&self) -> Option<FileTag> {
        self.file.clone().map(|file| file as FileTag)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref()?.path.as_deref()
    }

    /// A number that only the records of the same reading of a file have, while any of them lives.
    pub fn identity(&self) -> usize {
        self.file.as_ref().map_or(0, |file| Arc::as_ptr(file).addr())
    }

    /// Notes that this file could not be read to its end.
    pub fn note_damage(&self) {
        if let Some(file) = self.file.as_ref().filter(|_| !interrupt::has_happened()) {
            file.is_damaged.store(true, Relaxed);
        }
        self.note_gap();
    }

    /// Notes that the reader may have missed any number of games.
    pub fn note_gap(&self) {
        // An interruption looks like a fault, but says nothing of the input.
        if interrupt::has_happened() {
            return;
        }
        GAPS_MET.set(GAPS_MET.get() + 1);
        if let Some(file) = &self.file {
            file.reading.has_gap.store(true, Relaxed);
            file.reading.joined.get().inspect(|gaps| gaps.0.store(true, Relaxed));
        }
    }

    /// Makes this reader one of those that share their `gaps`.
    pub fn join(&self, gaps: &Gaps) {
        if let Some(file) = &self.file {
            file.reading.joined.get_or_init(|| gaps.clone());
        }
        if self.has_gap() {
            gaps.0.store(true, Relaxed);
        }
    }

    /// Notes that this file has text which is part of no game.
    pub fn note_dropped_text(&self) {
        if let Some(file) = &self.file {
            file.has_dropped_text.store(true, Relaxed);
        }
    }

    pub fn has_dropped_text(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.has_dropped_text.load(Relaxed))
    }

    pub fn is_damaged(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_damaged.load(Relaxed))
    }

    /// Whether this very reader has met a gap.
    pub fn has_own_gap(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.reading.has_gap.load(Relaxed))
    }

    pub fn has_gap(&self) -> bool {
        self.file.as_ref().is_some_and(|file| {
            let WholeInput { has_gap, joined, .. } = &*file.reading;
            has_gap.load(Relaxed) || joined.get().is_some_and(|gaps| gaps.0.load(Relaxed))
        })
    }
}
