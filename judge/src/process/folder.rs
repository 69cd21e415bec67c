//! Temporary folders that Ctrl-C does not leave behind.

use std::{
    fs::{self, Permissions},
    io, mem,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

/// A private folder. It is removed when it is dropped, or by [`exit`](super::exit).
pub struct TempFolder(PathBuf);

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl TempFolder {
    /// A new and empty one.
    pub fn new() -> io::Result<TempFolder> {
        let mut folders = folders();
        let private = Permissions::from_mode(0o700);
        let path =
            tempfile::Builder::new().prefix("solution-").permissions(private).tempdir()?.keep();
        folders.push(path.clone());
        Ok(TempFolder(path))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
        folders().retain(|path| *path != self.0);
    }
}

/// Removes every folder. No other is made after it.
pub(super) fn remove_all() {
    let folders = folders();
    for path in folders.iter() {
        _ = fs::remove_dir_all(path);
    }
    mem::forget(folders);
}
