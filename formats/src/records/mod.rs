//! Game records: reading them from bytes, replaying and editing them, and writing them.
//!
//! A [`Reader`] finds the format by the content and cuts it into an [`Entry`] for each game. That is
//! cheap; [`Entry::parse`] does the rest, on any thread.

// Each of these four folders uses only those that follow it here.
pub(crate) mod cutting;

pub(crate) mod syntax;

pub(crate) mod stream;

pub(crate) mod model;

mod limits;

pub use cutting::{Entry, Reader};
pub use flipko_core::{Ending, Verdict};
pub use model::{
    Audit, BadVariation, Date, Illegal, Info, Node, NodeError, NodeId, NodeMut, Reached, Record,
    Replay, Walk,
};
pub use stream::{Doubts, Encoding, ReadError, UnknownEncoding};
pub use syntax::{Format, WriteError, Written};
