//! Where bytes go: into a file that appears whole or not at all, or through a pipe or a device.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::replacement::Replacement;
use crate::stream::system::Pipe;

/// The bytes gathered for one write.
const BUFFER: usize = 1 << 16;
/// More links in a row than any system follows.
const MAX_LINKS: usize = 64;

enum Sink {
    Through(Box<dyn Write + Send + Sync>),
    Replacing(Replacement),
}

/// A destination for bytes.
///
/// A file takes its place only in [`Output::finish`], and keeps the symbolic links, owner and mode
/// of the one before it; other hard links keep the old content. A read-only file is refused. Pipes,
/// devices and `/dev/stdout` are written through.
pub struct Output {
    sink: Sink,
    /// Not a `BufWriter`, which would also write when it is dropped.
    buffer: Vec<u8>,
}

impl Output {
    /// Starts to write to `path`. Dropping the output leaves a file as it was.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Output> {
        let path = path.as_ref();
        let sink = match follow_links(path)? {
            End::Descriptor { number } => Sink::Through(Box::new(descriptor(path, &number)?)),
            End::Name(target) => match fs::metadata(&target) {
                Ok(old) if old.is_file() => Sink::Replacing(Replacement::of_old(target)?),
                Ok(_) => Sink::Through(Box::new(Pipe::append_to(path)?)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    Sink::Replacing(Replacement::of_nothing(target)?)
                }
                Err(error) => return Err(error),
            },
        };
        Ok(Output { sink, buffer: Vec::new() })
    }

    /// Writes through to the standard output.
    pub fn stdout() -> Output {
        Output { sink: Sink::Through(Box::new(io::stdout())), buffer: Vec::new() }
    }

    /// The hidden file that holds the bytes until they take their place, for a handler of Ctrl-C
    /// to remove.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.replacement().map(Replacement::temporary_path)
    }

    /// The file that is to be replaced, if there is one.
    pub(super) fn replaces(&self) -> Option<&Path> {
        self.replacement().map(Replacement::target).filter(|target| target.is_file())
    }

    fn replacement(&self) -> Option<&Replacement> {
        match &self.sink {
            Sink::Through(_) => None,
            Sink::Replacing(replacement) => Some(replacement),
        }
    }

    /// Writes what is left, and puts a file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match self.sink {
            Sink::Through(_) => Ok(()),
            Sink::Replacing(replacement) => replacement.finish(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.buffer.len() >= BUFFER {
            self.flush()?;
        }
        self.buffer.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::Through(stream) => stream,
            Sink::Replacing(replacement) => replacement,
        };
        // What has been written leaves the buffer at once, so that no failure repeats it.
        while !self.buffer.is_empty() {
            match sink.write(&self.buffer) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => _ = self.buffer.drain(..written),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        sink.flush()
    }
}

/// What a path leads to.
enum End {
    /// A name in a folder, which need not exist yet.
    Name(PathBuf),
    /// A file that a process has open, as with `/dev/stdout`. Its name is not ours to replace.
    Descriptor { number: String },
}

/// Follows links one at a time: `canonicalize` would pass through a descriptor to its file, and
/// fail on a link to a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<End> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = fs::canonicalize(folder)?;
        if folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
        {
            return Ok(End::Descriptor { number: name.to_string_lossy().into_owned() });
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => break,
        }
    }
    Ok(End::Name(path))
}

/// Opens a descriptor. This process's stdout and stderr are duplicated, so that what the shell
/// writes next comes after these bytes and not over them.
fn descriptor(path: &Path, number: &str) -> io::Result<Pipe> {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;

        let is_own = !path.starts_with("/proc") || path.starts_with("/proc/self");
        let duplicate = match number {
            "1" if is_own => Some(io::stdout().as_fd().try_clone_to_owned()?),
            "2" if is_own => Some(io::stderr().as_fd().try_clone_to_owned()?),
            _ => None,
        };
        if let Some(duplicate) = duplicate {
            return Ok(Pipe::new(duplicate.into()));
        }
    }
    _ = number;
    Pipe::append_to(path)
}
