//! The text of the two exercises that flipko solves: one Reversi move, and a list of Go moves.

pub mod go;
pub mod reversi;

mod words;

use flipko_core::IllegalMove;

/// Why the input of an exercise was refused. Lines count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not what the exercise takes.
    #[error("line {line}: {message}")]
    #[non_exhaustive]
    Syntax {
        /// Where.
        line: usize,
        /// What is wrong.
        message: String,
    },
    /// A Reversi move breaks the rules.
    #[error("line {line}: {text} is illegal: {illegal} ({})", illegal.reason())]
    #[non_exhaustive]
    Illegal {
        /// Where.
        line: usize,
        /// The move.
        text: String,
        /// Why.
        illegal: IllegalMove,
    },
    /// The input could not be read.
    #[error("cannot read: {0}")]
    Io(#[from] std::io::Error),
}

fn syntax<T>(line: usize, message: impl Into<String>) -> Result<T, Error> {
    Err(Error::Syntax { line, message: message.into() })
}
