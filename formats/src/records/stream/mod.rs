//! A stream of bytes as text: a window on it, its encoding, and places in it. Nothing here knows a
//! format.

mod buffer;
mod decoding;
mod doubts;
pub(crate) mod encoding;
mod place;

pub use buffer::Buffer;
pub(super) use buffer::{ZEROS, find_zeros};
pub(super) use decoding::{Choice, Said};
pub use decoding::{Encoding, UnknownEncoding};
pub(super) use doubts::Doubt;
pub use doubts::Doubts;
pub(super) use place::FilePlace;
pub use place::ReadError;

/// Bytes from anywhere.
pub type Stream = Box<dyn std::io::Read + Send>;
