//! Places in files, and faults at them.

use std::fmt;

/// A game or a file that cannot be read. It prints as the place in the file and the cause; the
/// [`Entry`](crate::records::Entry) knows the file and the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{message}")]
pub struct ReadError {
    pub(in crate::records) place: Place,
    pub(in crate::records) message: String,
}

impl ReadError {
    pub(in crate::records) fn new(place: Place, message: impl Into<String>) -> ReadError {
        ReadError { place, message: message.into() }
    }

    /// The line and the column, from 1, in a text file.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        if let Place::Text { line, column } = self.place { Some((line, column)) } else { None }
    }

    /// Whether the fault is that of a whole file, and of no game in it.
    pub fn is_of_file(&self) -> bool {
        self.place == Place::File
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Place {
    File,
    Text { line: usize, column: usize },
    Byte(u64),
}

impl Place {
    /// The place after `text`, which starts here.
    pub fn after(self, text: &str) -> Place {
        let Place::Text { line, column } = self else { return self };
        let breaks = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
        let last = text.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count();
        Place::Text { line: line + breaks, column: last + if breaks == 0 { column } else { 1 } }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::File => Ok(()),
            Place::Text { line, column } => write!(f, "line {line}, column {column}: "),
            Place::Byte(offset) => write!(f, "byte {offset}: "),
        }
    }
}
