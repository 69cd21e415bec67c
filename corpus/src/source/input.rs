//! What a reader is given to read. A copy of it can be read again, unless it is a pipe or a stream.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::folder::{Folder, FolderItem, is_unfinished};
use crate::stream::{
    Meter, Stream,
    origin::{Bytes, Origin},
    system::{self, Pipe},
    volumes::Role,
};

const SPENT: &str = "a pipe cannot be read twice, and threads that are gone have begun it, \
                     as after a fork";

#[derive(Clone)]
pub enum Input {
    /// A file, a folder, a pipe or a device that the user has named.
    Named {
        path: PathBuf,
        /// Whether it has been opened, and was a pipe or a device.
        is_spent: Arc<AtomicBool>,
    },
    /// A named file that is open already.
    Held(PathBuf, Arc<fs::File>),
    Found(FolderItem),
    Bytes(String, Bytes),
    /// It is empty once it has been opened.
    Stream(String, Arc<Mutex<Option<Stream>>>),
}

pub(super) fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// Whether a file in a folder is left unread: it is read with its first part, or is being written.
pub(super) fn is_left_out(path: &Path) -> bool {
    is_unfinished(path) || matches!(Role::of(path), Role::Later(_))
}

impl Input {
    pub fn of_path(path: PathBuf) -> Input {
        Input::Named { path, is_spent: Arc::default() }
    }

    pub fn of_stream(name: &str, stream: Stream) -> Input {
        Input::Stream(name.to_owned(), Arc::new(Mutex::new(Some(stream))))
    }

    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Input {
        Input::Bytes(name.to_owned(), Bytes(Arc::new(bytes)))
    }

    /// Takes hold of a named file, without reading or waiting.
    pub fn held(self, meter: &Meter) -> Input {
        let Input::Named { path, is_spent } = self else { return self };
        if path.is_dir() {
            return Input::Named { path, is_spent };
        }
        let opened = if is_spent.load(Relaxed) { Err(spent()) } else { system::open(&path) };
        match opened.and_then(|file| Ok((file.metadata()?.is_file(), file))) {
            Ok((true, file)) => Input::Held(path, Arc::new(file)),
            Ok((false, pipe)) => {
                is_spent.store(true, Relaxed);
                Input::of_stream(&name_of(&path), Box::new(meter.count(Pipe::new(pipe))))
            }
            Err(error) => Input::Found(FolderItem::Failed(path, error.to_string())),
        }
    }

    /// The name, the bytes and the origin of a [held](Input::held) file, of bytes or of a stream.
    pub(super) fn stream(
        self,
        meter: &Meter,
    ) -> Result<(String, io::Result<Stream>, Option<Origin>), FolderItem> {
        Ok(match self {
            Input::Named { path, .. } => return Err(FolderItem::Folder(Folder::new(path))),
            Input::Found(item) => return Err(item),
            Input::Held(path, file) => {
                let stream = Box::new(meter.count(system::stream_from(file, 0)));
                (name_of(&path), Ok(stream), Some(Origin::Path(path)))
            }
            Input::Bytes(name, bytes) => {
                let origin = Origin::Bytes(bytes);
                (name, origin.open(meter), Some(origin))
            }
            Input::Stream(name, stream) => {
                let stream = stream.try_lock().ok().and_then(|mut stream| stream.take());
                (name, stream.ok_or_else(spent), None)
            }
        })
    }

    /// The name of a [held](Input::held) file that was named outright, and so must hold a game.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Input::Held(path, _) => Some(name_of(path)),
            Input::Bytes(name, _) | Input::Stream(name, _) => Some(name.clone()),
            Input::Named { .. } | Input::Found(_) => None,
        }
    }

    /// Whether a copy of it would give the same games.
    pub fn can_be_read_again(&self) -> bool {
        match self {
            Input::Named { path, .. } => {
                !fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
            }
            other => !matches!(other, Input::Stream(..)),
        }
    }

    /// Takes out each later part of a split archive whose first part is among the `inputs`.
    pub fn leave_later_parts(inputs: &mut Vec<Input>) {
        let role = |input: &Input| input.path().map(Role::of);
        let firsts = inputs.iter().filter(|input| matches!(role(input), Some(Role::First(_))));
        let firsts: HashSet<_> = firsts.filter_map(|it| it.path()?.canonicalize().ok()).collect();
        let is_there = |path: &Path| path.canonicalize().is_ok_and(|path| firsts.contains(&path));
        inputs.retain(|it| !matches!(role(it), Some(Role::Later(first)) if is_there(&first)));
    }

    /// Its path, if it is on disk and no folder that was found in another.
    pub fn path(&self) -> Option<&Path> {
        use FolderItem::{Failed, File, Unfit};

        match self {
            Input::Named { path, .. }
            | Input::Held(path, _)
            | Input::Found(File(path) | Unfit(path) | Failed(path, _)) => Some(path),
            _ => None,
        }
    }

    /// Its path, if naming that would read the same.
    pub fn file_path(&self) -> Option<&Path> {
        match self {
            Input::Found(FolderItem::File(path)) if is_left_out(path) => None,
            Input::Found(FolderItem::Unfit(_) | FolderItem::Failed(..)) => None,
            _ => self.path(),
        }
    }

    /// The size of a file on disk.
    pub fn byte_len(&self) -> Option<u64> {
        let metadata = fs::metadata(self.file_path()?).ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Adds the name and size of a file, or the content of bytes. A copy in another folder adds the same.
    pub fn describe(&self, hasher: &mut crc32fast::Hasher) {
        if let Input::Bytes(_, bytes) = self {
            hasher.update(&bytes.0);
        } else if let Some(len) = self.byte_len() {
            let name = self.path().and_then(Path::file_name).unwrap_or_default();
            hasher.update(name.as_encoded_bytes());
            hasher.update(&len.to_le_bytes());
        }
    }

    /// All that is under a named folder, in sorted order; otherwise itself.
    pub fn into_files(self) -> Vec<Input> {
        match self {
            Input::Named { path, .. } if path.is_dir() => {
                Folder::new(path).walk().map(Input::Found).collect()
            }
            other => vec![other],
        }
    }
}

fn spent() -> io::Error {
    io::Error::other(SPENT)
}
