//! The refusal of a query.

use flipko_formats::internal::quoted;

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
}
