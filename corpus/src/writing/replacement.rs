//! A file's next content, kept in a hidden file until it is whole.

use std::{
    fs::{self, File, OpenOptions},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::stream::system::{Opener, UNFINISHED_PREFIX};

pub(super) struct Replacement {
    target: PathBuf,
    file: File,
    temporary: PathBuf,
    /// Whether the hidden file is no longer ours to remove.
    is_handed_over: bool,
    opener: Opener,
}

impl Replacement {
    pub fn of_nothing(target: PathBuf) -> io::Result<Replacement> {
        Replacement::beside(target, &mut File::options())
    }

    pub fn of_old(target: PathBuf) -> io::Result<Replacement> {
        let old = File::options().write(true).open(&target)?.metadata()?;
        // The system lets the administrator write even to these.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let replacement = Replacement::beside(target, os::keep_private(&mut File::options()));
        let replacement = replacement.map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("replacing it takes a new file in its folder: {error}"),
            )
        })?;
        os::pass_on_access(&old, &replacement.file)?;
        Ok(replacement)
    }

    fn beside(target: PathBuf, options: &mut OpenOptions) -> io::Result<Replacement> {
        // The `tempfile` crate would leave memory behind in each thread of a C program.
        let random = RandomState::new().hash_one(std::process::id());
        let temporary = target.with_file_name(format!("{UNFINISHED_PREFIX}{random:016x}"));
        Ok(Replacement {
            target,
            file: options.write(true).create_new(true).open(&temporary)?,
            temporary,
            is_handed_over: false,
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
        fs::rename(&self.temporary, &self.target)?;
        self.is_handed_over = true;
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
        if !self.is_handed_over && self.opener.is_this_process() {
            _ = fs::remove_file(&self.temporary);
        }
    }
}

#[cfg(unix)]
mod os {
    use std::{
        fs::{File, Metadata, OpenOptions, Permissions},
        io,
        os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown},
    };

    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;

    pub fn keep_private(options: &mut OpenOptions) -> &mut OpenOptions {
        options.mode(0o600)
    }

    /// Gives `file` the mode of the `old` one, and its owner and group as far as the system lets us.
    pub fn pass_on_access(old: &Metadata, file: &File) -> io::Result<()> {
        let mut mode = old.mode();
        if fchown(file, None, Some(old.gid())).is_err() {
            // Our own group gets no more than it had.
            mode &= !GROUP | (mode & OTHERS) << 3;
        }
        _ = fchown(file, Some(old.uid()), None);
        // After the owner, since changing that clears some of the mode.
        file.set_permissions(Permissions::from_mode(mode))
    }
}

#[cfg(not(unix))]
mod os {
    use std::{
        fs::{File, Metadata, OpenOptions},
        io,
    };

    pub fn keep_private(options: &mut OpenOptions) -> &mut OpenOptions {
        options
    }

    pub fn pass_on_access(old: &Metadata, file: &File) -> io::Result<()> {
        file.set_permissions(old.permissions())
    }
}
