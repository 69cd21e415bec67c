//! The one way in which games reach files.

mod folder;
mod loss;
mod lost;
mod output;
mod replacement;
mod writer;

pub use folder::FolderWriter;
pub use loss::Loss;
pub use output::Output;
pub use writer::{SaveError, Writer};
