//! Where bytes come from: streams, files, folders and archives. Nothing here knows a format.
//!
//! A [`Source`] costs next to nothing to make, and any thread can open it. It then turns out to be a
//! [`Listing`] of more sources, as a folder and a zip are, or [`Files`] that have to be read one
//! after another, as a tar is.

#[cfg(feature = "archives")]
mod archives;
#[cfg(not(feature = "archives"))]
#[path = "no_archives.rs"]
mod archives;
mod buffer;
mod common;
mod companions;
mod contents;
mod decoding;
mod doubts;
pub(super) mod encoding;
mod file;
mod files;
mod folder;
mod meter;
mod open;
mod origin;
mod packing;
mod place;
pub(super) mod system;
mod volumes;

pub(super) use buffer::{Buffer, ZEROS, find_zeros};
pub(super) use common::Common;
pub(super) use companions::{Companions, Wanted};
pub(super) use decoding::{Choice, Said};
pub use decoding::{Encoding, UnknownEncoding};
pub(super) use doubts::Doubt;
pub use doubts::Doubts;
pub(super) use file::File;
pub(super) use files::Files;
pub(super) use folder::bytes_under;
pub(super) use meter::Meter;
pub(super) use open::{Listing, Opened, Source};
pub(super) use packing::{is_archive_name, unpacked_name};
pub(super) use place::Place;
pub use place::ReadError;

pub(super) type Stream = Box<dyn std::io::Read + Send>;
