//! Game records: reading them from anywhere, replaying and editing them, and writing them.
//!
//! A [`Reader`] finds each file's format by its content and cuts it into an [`Entry`] for each
//! game. That is cheap; [`Entry::parse`] does the rest, on any thread. A [`Pass`] does both on all
//! cores.

// Four rooms, each of which uses only those that follow it here.
mod jobs;
mod syntax;

mod source;

mod model;

mod limits;

pub use flipko_core::{Ending, Verdict};
pub(crate) use jobs::{Ahead, Work};
pub use jobs::{
    Entry, FolderWriter, Loss, Output, Panicked, Pass, Passed, Reader, SaveError, ShardError,
    StreamError, Writer,
};
pub use model::{
    Audit, BadVariation, Date, Illegal, Info, Node, NodeError, NodeId, NodeMut, Reached, Record,
    Replay, Walk,
};
pub use source::{Doubts, Encoding, ReadError, UnknownEncoding};
pub use syntax::{Format, WriteError, Written};
