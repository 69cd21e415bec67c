//! A file's next content, kept in a hidden file until it is whole.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::records::source::system::{Opener, UNFINISHED_PREFIX};

pub(super) struct Replacement {
    target: PathBuf,
    file: File,
    temporary: PathBuf,
    /// Whether the hidden file is no longer ours to remove.
    is_handed_over: bool,
    /// The old file, if it must be overwritten: renaming would cut its hard links or change its
    /// owner, or its folder is closed to us.
    overwrites: Option<File>,
    opener: Opener,
}

impl Replacement {
    pub fn of_nothing(target: PathBuf) -> io::Result<Replacement> {
        Replacement::staged_in(folder_of(&target), target.clone(), None)
    }

    pub fn of_old(target: PathBuf) -> io::Result<Replacement> {
        let old = File::options().write(true).open(&target)?;
        let metadata = old.metadata()?;
        // The system lets the administrator write even to these.
        if metadata.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let mut replacement;
        match Replacement::staged_in(folder_of(&target), target.clone(), Some(&metadata)) {
            Ok(beside) => {
                replacement = beside;
                if os::can_stand_for(&replacement.file, &metadata) {
                    // After the owner, since changing that clears some of the mode.
                    replacement.file.set_permissions(metadata.permissions())?;
                    return Ok(replacement);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                replacement =
                    Replacement::staged_in(&std::env::temp_dir(), target, Some(&metadata))?;
            }
            Err(error) => return Err(error),
        }
        replacement.overwrites = Some(old);
        Ok(replacement)
    }

    fn staged_in(
        folder: &Path,
        target: PathBuf,
        old: Option<&fs::Metadata>,
    ) -> io::Result<Replacement> {
        let mut options = File::options();
        options.read(true).write(true).create_new(true);
        if old.is_some() {
            os::keep_private(&mut options);
        }
        // The `tempfile` crate would leave memory behind in each thread of a C program.
        let random = RandomState::new().hash_one(std::process::id());
        let temporary = folder.join(format!("{UNFINISHED_PREFIX}{random:016x}"));
        Ok(Replacement {
            target,
            file: options.open(&temporary)?,
            temporary,
            is_handed_over: false,
            overwrites: None,
            opener: Opener::this_process(),
        })
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn temporary_path(&self) -> &Path {
        &self.temporary
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.opener.check()?;
        self.file.sync_all()?;
        let Some(old) = &mut self.overwrites else {
            fs::rename(&self.temporary, &self.target)?;
            self.is_handed_over = true;
            return Ok(());
        };

        // The part beyond the old end goes first: if the disk is full, that can be taken back.
        let old_len = old.metadata()?.len();
        let new_len = self.file.metadata()?.len();
        if let Err(error) = copy(&mut self.file, old, old_len, new_len) {
            old.set_len(old_len)?;
            return Err(error);
        }
        let overwritten = copy(&mut self.file, old, 0, old_len.min(new_len))
            .and_then(|()| old.set_len(new_len))
            .and_then(|()| old.sync_all());
        if let Err(error) = overwritten {
            self.is_handed_over = true;
            let why = format!("{error}; the whole new content is in {}", self.temporary.display());
            return Err(io::Error::new(error.kind(), why));
        }
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.opener.check()?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        // A forked child must not remove what its parent is writing.
        if !self.is_handed_over && self.opener.check().is_ok() {
            _ = fs::remove_file(&self.temporary);
        }
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// Copies the bytes from `start` up to `end` to the same place in another file.
fn copy(from: &mut File, to: &mut File, start: u64, end: u64) -> io::Result<()> {
    from.seek(SeekFrom::Start(start))?;
    to.seek(SeekFrom::Start(start))?;
    io::copy(&mut from.take(end.saturating_sub(start)), to).map(drop)
}

#[cfg(unix)]
mod os {
    use std::{
        fs::{File, Metadata, OpenOptions},
        os::unix::fs::{MetadataExt, OpenOptionsExt, fchown},
    };

    pub fn keep_private(options: &mut OpenOptions) {
        options.mode(0o600);
    }

    /// Gives `file` the owner of the `old` one, and tells whether renaming it loses nothing.
    pub fn can_stand_for(file: &File, old: &Metadata) -> bool {
        old.nlink() == 1 && fchown(file, Some(old.uid()), Some(old.gid())).is_ok()
    }
}

#[cfg(not(unix))]
mod os {
    use std::fs::{File, Metadata, OpenOptions};

    pub fn keep_private(_: &mut OpenOptions) {}

    pub fn can_stand_for(_: &File, _: &Metadata) -> bool {
        true
    }
}
