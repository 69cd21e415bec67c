//! Game records: reading them from anywhere, replaying them, and writing them.
//!
//! A [`Reader`] finds each file's format by its content and cuts it into an [`Entry`] for each
//! game. That is cheap; [`Entry::parse`] does the rest, on any thread.

mod encoding;
mod entry;
mod error;
mod format;
mod ggf;
mod input;
mod jobs;
mod limits;
mod obf;
mod outcome;
mod pgn;
mod provenance;
mod reader;
mod record;
mod replay;
mod save;
mod sgf;
mod transcript;
mod triples;
mod write;
mod wthor;

pub use entry::Entry;
pub use error::{ReadError, WriteError};
pub use format::Format;
pub use jobs::{Loss, Output, SaveError, Writer};
pub use reader::Reader;
pub use record::{Info, Record};
pub(crate) use replay::Cursor;
pub use replay::{Illegal, Replay};
pub use write::Written;
