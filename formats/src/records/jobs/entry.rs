//! One game cut out of its file, or a fault in its place.

use std::sync::Arc;

use flipko_core::Error;

use crate::records::{
    model::{Illegal, Provenance, Record},
    source::{Place, ReadError},
    syntax::{Format, Piece},
};

/// A game that a [`Reader`](super::Reader) found, or a fault that took its place.
pub struct Entry {
    pub(super) file: Arc<str>,
    pub(super) provenance: Provenance,
    pub(super) index: usize,
    pub(super) piece: Result<Piece, ReadError>,
    /// Whether the fault is only that a file has no game in it.
    pub(super) is_empty_file: bool,
}

/// Why a call that takes game after game stopped early. After a fault in a game, the next call goes on with the next game.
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
    /// The call itself was refused, or interrupted.
    #[error(transparent)]
    Refused(#[from] Error),
}

impl Entry {
    /// The fault of a file that was named outright, and gave no entry.
    pub(super) fn no_game(name: &str, reader: &Provenance) -> Entry {
        let mut formats: Vec<_> = Format::all().map(|format| format.to_string()).collect();
        let last = formats.pop().expect("there are formats");
        let why = format!("no game found: expected {} or {last}", formats.join(", "));
        Entry::of_empty_file(name, why, reader)
    }

    /// The games that such a file was meant to hold are a gap.
    pub(super) fn of_empty_file(name: &str, why: String, provenance: &Provenance) -> Entry {
        provenance.note_gap();
        Entry {
            file: name.into(),
            provenance: provenance.clone(),
            index: 0,
            piece: Err(ReadError::new(Place::File, why)),
            is_empty_file: true,
        }
    }

    /// The path of the file; `archive/member` inside an archive.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The game's place in the file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether this is no game but a fault that ended the reading of its file.
    pub fn ends_file(&self) -> bool {
        self.piece.is_err()
    }

    /// Whether the game has more lines than its main one. It takes no parsing to tell.
    pub fn has_variations(&self) -> bool {
        self.piece.as_ref().is_ok_and(|piece| piece.has_variations)
    }

    /// The bytes that the entry holds in memory.
    pub fn byte_len(&self) -> usize {
        self.piece.as_ref().map_or(0, |piece| piece.bytes.len())
    }

    /// Reads the game and gives it to `work`. A fault in either gets this entry's place.
    pub(crate) fn with_record<T>(
        &self,
        work: impl FnOnce(Record) -> Result<T, Illegal>,
    ) -> Result<T, StreamError> {
        let file = || self.file().to_owned();
        let index = self.index;
        let record = self.parse();
        let record =
            record.map_err(|error| StreamError::Unreadable { file: file(), index, error })?;
        work(record).map_err(|illegal| StreamError::Illegal { file: file(), index, illegal })
    }

    /// Reads the game. It is not replayed.
    pub fn parse(&self) -> Result<Record, ReadError> {
        let mut record = self.piece.as_ref().map_err(ReadError::clone)?.parse()?;
        record.provenance.set_file(&self.provenance);
        Ok(record)
    }
}
