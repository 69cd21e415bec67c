//! The bytes of one file, pipe or split archive, and how they are packed.

mod file;
mod meter;
pub mod origin;
pub mod packing;
pub mod system;
pub mod volumes;

pub use file::File;
pub use flipko_formats::internal::{Buffer, Stream};
pub use meter::Meter;
