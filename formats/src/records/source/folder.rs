//! The files under a folder, in sorted order.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::system::UNFINISHED_PREFIX;

/// Something under a folder, other than a folder.
pub(super) enum Found {
    File(PathBuf),
    /// A pipe or a device, which could keep its reader waiting for ever.
    Unfit(PathBuf),
    Failed(PathBuf, io::Error),
}

pub(in crate::records) struct Folder(walkdir::IntoIter);

impl Folder {
    pub(super) fn new(path: &Path) -> Folder {
        // Siblings differ only in their names, and whole paths compare faster.
        let walk = WalkDir::new(path).follow_links(true);
        Folder(walk.sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str())).into_iter())
    }

    pub(super) fn next(&mut self) -> Option<Found> {
        loop {
            return Some(match self.0.next()? {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) if entry.file_type().is_file() => Found::File(entry.into_path()),
                Ok(entry) => Found::Unfit(entry.into_path()),
                Err(error) => {
                    let path = error.path().unwrap_or(Path::new("")).to_owned();
                    let looped =
                        || io::Error::other("a symbolic link loops back to a folder above it");
                    Found::Failed(path, error.into_io_error().unwrap_or_else(looped))
                }
            });
        }
    }
}

/// Whether a file is output in the making, perhaps that of the very games being read.
pub(super) fn is_unfinished(path: &Path) -> bool {
    let name = path.file_name().map_or(&[][..], OsStr::as_encoded_bytes);
    name.starts_with(UNFINISHED_PREFIX.as_bytes())
}

/// The size of the file at `path`, or of all the files under it.
pub(in crate::records) fn bytes_under(path: &Path) -> u64 {
    let entries = WalkDir::new(path).follow_links(true).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.flat_map(|entry| entry.metadata()).map(|metadata| metadata.len()).sum()
}
