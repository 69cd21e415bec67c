//! What the command, C and Python all do with records, whatever their format.

mod entry;
mod games;
mod loss;
mod output;
mod pass;
mod reader;
mod replacement;
mod shard;
mod writer;

pub use entry::Entry;
pub use loss::Loss;
pub use output::Output;
pub use pass::{Panicked, Pass, Passed};
pub use reader::Reader;
pub use writer::{SaveError, Writer};
