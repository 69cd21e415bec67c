//! What the command, C and Python all do with records, whatever their format.

mod ahead;
mod entry;
mod folder;
mod games;
mod loss;
mod lost;
mod output;
mod pass;
mod reader;
mod replacement;
mod shard;
mod writer;

pub(crate) use ahead::{Ahead, Work};
pub use entry::{Entry, StreamError};
pub use folder::FolderWriter;
pub use loss::Loss;
pub use output::Output;
pub use pass::{Panicked, Pass, Passed};
pub use reader::Reader;
pub use shard::ShardError;
pub use writer::{SaveError, Writer};
