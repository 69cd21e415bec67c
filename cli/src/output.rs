//! Writing to stdout and stderr, and to files that are never left half-written.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use flipko_formats::printable;
use tempfile::TempPath;

use crate::{failure::Failure, input::is_standard};

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(|error| Failure::writing("stdout", error))
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub fn tell(line: impl Display) {
    _ = io::stderr().write_all((printable(&line.to_string()) + "\n").as_bytes());
}

/// The temporary file, where the handler of Ctrl-C finds it. Dropping it removes the file.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A destination. A file takes its place only in [`Output::finish`].
pub struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    /// The temporary file, and the file that it is to become.
    replaces: Option<(File, PathBuf)>,
}

impl Output {
    /// Opens `path`, unless it is the `input`.
    pub fn create(path: &Path, input: &Path) -> Result<Output, Failure> {
        let name = if is_standard(path) { "stdout".to_owned() } else { path.display().to_string() };
        if !is_standard(path) && path.is_file() && is_part_of(path, input) {
            return Err(Failure::Usage(format!("{name} is the input; write to another file")));
        }
        Output::open(path, name.clone()).map_err(|error| Failure::writing(name, error))
    }

    fn open(path: &Path, name: String) -> io::Result<Output> {
        let existing = fs::metadata(path).ok();
        let (writer, replaces): (Box<dyn Write>, _) = if is_standard(path) {
            (Box::new(io::stdout()), None)
        } else if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device or a pipe is written to, not replaced.
            (Box::new(File::options().write(true).open(path)?), None)
        } else {
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let file = temporary(target.parent().unwrap_or(Path::new("")))?;
            if let Some(metadata) = existing {
                file.set_permissions(metadata.permissions())?;
            }
            (Box::new(file.try_clone()?), Some((file, target)))
        };
        Ok(Output { name, writer: BufWriter::new(writer), replaces })
    }

    /// Whether the file at `path` is this output in the making.
    pub fn is_temporary(path: &str) -> bool {
        unfinished()
            .as_ref()
            .and_then(|own| own.file_name())
            .is_some_and(|name| Path::new(path).ends_with(name))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer.write_all(bytes).map_err(|error| Failure::writing(&self.name, error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let finished = self.writer.flush().and_then(|()| {
            let Some((file, target)) = &self.replaces else { return Ok(()) };
            file.sync_all()?;
            unfinished().take().map_or(Ok(()), |temporary| Ok(temporary.persist(target)?))
        });
        finished.map_err(|error| Failure::writing(&self.name, error))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        unfinished().take();
    }
}

fn temporary(folder: &Path) -> io::Result<File> {
    // Without the handler, an interrupt would leave a hidden file behind, and no more than that.
    _ = ctrlc::set_handler(|| {
        let mut held = unfinished();
        held.take();
        std::process::exit(130);
    });
    let mut held = unfinished();
    let create = |path: &Path| File::create_new(path);
    let (file, path) =
        tempfile::Builder::new().prefix(".flipko-").make_in(folder, create)?.into_parts();
    *held = Some(path);
    Ok(file)
}

/// Whether the file at `path` is `input`, or lies in that folder.
fn is_part_of(path: &Path, input: &Path) -> bool {
    if is_standard(input) {
        let handles = same_file::Handle::stdin()
            .and_then(|stdin| Ok((stdin, same_file::Handle::from_path(path)?)));
        return handles.is_ok_and(|(stdin, file)| stdin == file);
    }
    if input.is_dir() {
        return matches!((fs::canonicalize(path), fs::canonicalize(input)), (Ok(a), Ok(b)) if a.starts_with(&b));
    }
    input.is_file() && same_file::is_same_file(path, input).unwrap_or(false)
}
