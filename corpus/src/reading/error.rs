//! Where a game stood, and the faults of calls that take game after game.

use std::io;

use flipko_core::Error;
use flipko_formats::records::{Entry, Illegal, ReadError, Record};

/// Where a game stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// As [`Entry::file`] gives it.
    pub file: String,
    /// As [`Entry::index`] gives it.
    pub index: usize,
}

impl Location {
    /// That of `entry`.
    pub fn of(entry: &Entry) -> Location {
        Location { file: entry.file().to_owned(), index: entry.index() }
    }
}

/// Why a call that takes game after game stopped early. After a fault in a game, the next call goes
/// on with the next game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    /// A game cannot be read.
    #[error("{file}: {}{error}", if error.is_of_file() { String::new() } else { format!("game {index}: ") })]
    #[non_exhaustive]
    Unreadable {
        /// As [`Entry::file`] gives it.
        file: String,
        /// As [`Entry::index`] gives it.
        index: usize,
        /// The fault.
        error: ReadError,
    },
    /// A game has an illegal move.
    #[error("{file}: game {index}: {illegal}")]
    #[non_exhaustive]
    Illegal {
        /// As [`Entry::file`] gives it.
        file: String,
        /// As [`Entry::index`] gives it.
        index: usize,
        /// The move.
        illegal: Illegal,
    },
    /// The temporary file that holds games back has failed.
    #[error("cannot hold games back in a temporary file in {folder}: {why}")]
    #[non_exhaustive]
    TemporaryFile {
        /// The folder for such files, which `TMPDIR` names.
        folder: String,
        /// The kind of the system's error.
        kind: io::ErrorKind,
        /// Its text.
        why: String,
    },
    /// The call itself was refused, or interrupted.
    #[error(transparent)]
    Refused(#[from] Error),
}

/// Reads the game of `entry` and gives it to `work`. A fault in either gets the entry's place.
pub fn with_record<T>(
    entry: &Entry,
    work: impl FnOnce(Record) -> Result<T, Illegal>,
) -> Result<T, StreamError> {
    let file = || entry.file().to_owned();
    let index = entry.index();
    let record =
        entry.parse().map_err(|error| StreamError::Unreadable { file: file(), index, error })?;
    work(record).map_err(|illegal| StreamError::Illegal { file: file(), index, illegal })
}
