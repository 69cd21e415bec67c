//! The refusal of a query.

use flipko_formats::internal::quoted;

/// The most moves that a search follows after its pattern.
pub(super) const MAX_DEPTH: usize = 32;

/// Why a query cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// A text is not of the form that its fact takes.
    #[error("the {name} is {}: give {expected}", quoted(text))]
    #[non_exhaustive]
    Criterion {
        /// The fact.
        name: &'static str,
        /// What was given.
        text: String,
        /// What it takes.
        expected: &'static str,
    },
    /// A pattern is malformed.
    #[error("line {line}: {why}")]
    #[non_exhaustive]
    Pattern {
        /// The line, from 1.
        line: usize,
        /// The cause.
        why: String,
    },
    /// A whole board was to match in a corner.
    #[error("a position is a whole board, and cannot match in a corner: give a pattern for that")]
    CornerOfBoard,
    /// A pattern was to be taken from an empty board.
    #[error("the board has no stone to make a pattern of")]
    NoStone,
    /// The next moves were to be followed too far, or not at all.
    #[error("the depth is {0}: give 1 to {MAX_DEPTH}")]
    Depth(usize),
}
