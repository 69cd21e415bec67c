//! One game cut out of its file, or a fault in its place.

use std::sync::Arc;

use crate::records::{
    model::{FileTag, Record},
    stream::{FilePlace, ReadError},
    syntax::{Format, RawGame},
};

/// A game that a reader found, or a fault that took its place.
pub struct Entry {
    pub(super) file: Arc<str>,
    pub(super) tag: Option<FileTag>,
    pub(super) index: usize,
    pub(super) game: Result<RawGame, ReadError>,
    pub(super) is_no_game: bool,
}

impl Entry {
    /// The name of the file; `archive/member` inside an archive.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The game's place in the file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether this is no game but a fault that ended the reading of its file.
    pub fn ends_file(&self) -> bool {
        self.game.is_err()
    }

    /// Whether the game has more lines than its main one. It takes no parsing to tell.
    pub fn has_variations(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.has_variations)
    }

    /// The bytes that the entry holds in memory.
    pub fn byte_len(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.bytes.len())
    }

    /// Reads the game. It is not replayed.
    pub fn parse(&self) -> Result<Record, ReadError> {
        let mut record = self.game.as_ref().map_err(ReadError::clone)?.parse()?;
        record.stamp.file.clone_from(&self.tag);
        Ok(record)
    }
}

/// The fault of the whole file `name`.
pub fn file_fault(name: &str, why: String) -> Entry {
    let game = Err(ReadError::new(FilePlace::Whole, why));
    Entry { file: name.into(), tag: None, index: 0, game, is_no_game: false }
}

/// The fault of a file that should have held a game. With no reason, it lists the formats.
pub fn no_game(name: &str, why: Option<String>) -> Entry {
    let why = why.unwrap_or_else(|| {
        let mut formats: Vec<_> = Format::all().map(|format| format.to_string()).collect();
        let last = formats.pop().expect("there are formats");
        format!("expected {} or {last}", formats.join(", "))
    });
    Entry { is_no_game: true, ..file_fault(name, format!("no game found: {why}")) }
}

/// Whether [`no_game`] made `entry`.
pub fn is_no_game(entry: &Entry) -> bool {
    entry.is_no_game
}
