//! What every kind of archive gives.

use std::io;

use super::Stream;

/// A member of an archive: its name, and its bytes or why they cannot be had.
pub(super) struct Member {
    pub name: String,
    pub stream: io::Result<Stream>,
}

pub(super) fn member_name(archive: &str, member: &str) -> String {
    format!("{archive}/{}", member.trim_start_matches("./"))
}

pub(super) fn cut_off<T>(why: impl Into<String>) -> io::Result<T> {
    Err(io::Error::new(io::ErrorKind::UnexpectedEof, why.into()))
}

pub(super) fn refuse<T>(why: impl Into<String>) -> io::Result<T> {
    Err(io::Error::other(why.into()))
}
