//! What the command, C and Python all do with records, whatever their format.

mod loss;
mod output;
mod replacement;
mod writer;

pub use loss::Loss;
pub use output::Output;
pub use writer::{SaveError, Writer};
