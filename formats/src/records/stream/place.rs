//! Places in files, and faults at them.

use std::fmt;

/// A game or a file that cannot be read. It prints as the place in the file and the cause; the
/// [`Entry`](crate::records::Entry) knows the file and the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{message}")]
pub struct ReadError {
    pub(in crate::records) place: FilePlace,
    pub(in crate::records) message: String,
}

impl ReadError {
    pub(in crate::records) fn new(place: FilePlace, message: impl Into<String>) -> ReadError {
        ReadError { place, message: message.into() }
    }

    /// The line and the column, from 1, in a text file.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        if let FilePlace::Text { line, column } = self.place { Some((line, column)) } else { None }
    }

    /// Whether the fault is that of a whole file, and of no game in it.
    pub fn is_of_file(&self) -> bool {
        self.place == FilePlace::Whole
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum FilePlace {
    Whole,
    Text { line: usize, column: usize },
    Byte(u64),
}

impl FilePlace {
    /// The place after `text`, which starts here.
    pub fn after(self, text: &str) -> FilePlace {
        let FilePlace::Text { line, column } = self else { return self };
        let breaks = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
        let last = text.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count();
        FilePlace::Text { line: line + breaks, column: last + if breaks == 0 { column } else { 1 } }
    }
}

impl fmt::Display for FilePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FilePlace::Whole => Ok(()),
            FilePlace::Text { line, column } => write!(f, "line {line}, column {column}: "),
            FilePlace::Byte(offset) => write!(f, "byte {offset}: "),
        }
    }
}
