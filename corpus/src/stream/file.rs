//! One file, out of any archives.

use std::io;

use super::Buffer;

/// A file that is no archive.
pub struct File {
    /// `archive/member` inside an archive.
    pub name: String,
    /// None for a pipe or a device in a folder, which is not opened.
    pub content: Option<io::Result<Buffer>>,
    /// Whether it was compressed.
    pub was_packed: bool,
}

impl File {
    pub fn failed(name: String, error: io::Error) -> File {
        File { name, content: Some(Err(error)), was_packed: false }
    }
}
