//! Going through games on all cores, with the results in the order of the input.

mod crew;
mod order;

use std::{
    io::Read,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

use flipko_core::Size;

use super::{Entry, games::Settings};
use crate::records::source::{Common, Doubts, Encoding, Source};

/// A pass over the games of any number of files, folders, archives and streams.
///
/// The threads themselves open, unpack and decode the files and the members of zips. They find the
/// entries that a [`Reader`](super::Reader) of each input would, and memory does not grow with the
/// input.
///
/// ```
/// use std::ops::ControlFlow;
/// use flipko_formats::records::Pass;
///
/// let mut pass = Pass::new();
/// pass.add_stream("games", &b"(;SZ[9];B[ee];W[cc])(;SZ[9];B[dd])"[..]);
/// let mut moves = Vec::new();
/// pass.run(
///     |entries| entries.iter().map(|entry| Some(entry.parse().ok()?.moves().len())).collect(),
///     |run: Vec<_>, _| ControlFlow::Continue(moves.extend(run)),
/// )?;
/// assert_eq!(moves, [Some(2), Some(1)]);
/// # Ok::<(), flipko_formats::records::Panicked>(())
/// ```
pub struct Pass {
    sources: Vec<Source>,
    /// One of the paths, if any is relative.
    relative: Option<PathBuf>,
    settings: Settings,
    threads: usize,
}

/// How far a [`Pass`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// The files passed over because they are no records.
    pub skipped: usize,
    /// The bytes taken from files on disk, before any unpacking.
    pub bytes_read: u64,
    /// The time spent on what only one thread can do at once: keeping the order, and handing
    /// on the results.
    pub serial: Duration,
}

/// A thread of a [`Pass`] panicked. The panic has printed its own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a thread of the pass panicked")]
#[non_exhaustive]
pub struct Panicked;

impl Default for Pass {
    fn default() -> Pass {
        Pass::new()
    }
}

impl Pass {
    /// A pass over nothing yet, on all cores.
    pub fn new() -> Pass {
        Pass { sources: Vec::new(), relative: None, settings: Settings::default(), threads: 0 }
    }

    /// Adds a file, or every file under a folder in sorted order.
    pub fn add_path(&mut self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        if path.is_relative() && self.relative.is_none() {
            self.relative = Some(path.to_owned());
        }
        self.sources.push(Source::of_path(path.to_owned()));
    }

    /// Adds a stream. `name` is for the entries to carry.
    pub fn add_stream(&mut self, name: &str, stream: impl Read + Send + 'static) {
        self.sources.push(Source::of_stream(name, Box::new(stream)));
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(mut self, size: Size) -> Pass {
        self.settings.size = size;
        self
    }

    /// Sets the encoding of text that declares none and is not UTF-8. By default it is guessed.
    pub fn with_encoding(mut self, encoding: Option<Encoding>) -> Pass {
        self.settings.encoding = encoding;
        self
    }

    /// Notes in `doubts` what has to be guessed or assumed.
    pub fn with_doubts(mut self, doubts: &Doubts) -> Pass {
        self.settings.doubts = doubts.clone();
        self
    }

    /// Uses up to so many threads; 0 means all cores.
    pub fn with_threads(self, threads: usize) -> Pass {
        Pass { threads, ..self }
    }

    /// Calls `work` on runs of entries, on any thread, and gives the results to `deliver` in order
    /// until it has had enough. A result is taken to be no larger than its entries.
    pub fn run<R: Send>(
        mut self,
        work: impl Fn(&[Entry]) -> R + Sync,
        deliver: impl FnMut(R, Passed) -> ControlFlow<()> + Send,
    ) -> Result<Passed, Panicked> {
        Source::leave_later_parts(&mut self.sources);
        let common = Common::new(self.relative.as_deref());
        let threads = flipko_core::internal::useful_threads(self.threads);
        let provenance = common.provenance.clone();
        let passed = crew::run(self.sources, common, self.settings, threads, work, deliver);
        if provenance.has_gap() {
            // Another thread may have met it, and the caller's writers watch this one.
            provenance.note_gap();
        }
        passed
    }
}
