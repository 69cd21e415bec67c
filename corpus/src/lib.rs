#![doc = include_str!("../README.md")]

// Each of these folders uses only those in later paragraphs.
pub mod find;
pub mod training;
mod writing;

mod reading;

mod source;

mod archives;

mod stream;

pub use reading::{Location, Pass, Reader, ShardError, StreamError, Work};
pub use writing::{FolderWriter, Loss, Output, SaveError, Writer};
