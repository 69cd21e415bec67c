//! Writing to stdout and stderr, and to the file that the command line names.

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use flipko_formats::{printable, records::Output};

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

pub fn name(path: &Path) -> String {
    if is_standard(path) { "stdout".to_owned() } else { path.display().to_string() }
}

/// The output's temporary file, where the handler of Ctrl-C finds it.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens `path`, unless it is one of the `inputs`.
pub fn create(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Output, Failure> {
    if is_standard(path) {
        return Ok(Output::stdout());
    }
    if path.is_file() && inputs.iter().any(|input| is_part_of(path, input.as_ref())) {
        return Err(Failure::Usage(format!("{} is the input; write to another file", name(path))));
    }
    let create = || Output::create(path).map_err(|error| Failure::writing(name(path), error));
    if path.exists() && !path.is_file() {
        // Opening a pipe waits for its reader, and Ctrl-C must not wait for that.
        return create();
    }
    handle_interrupts();
    let mut temporary = unfinished();
    let output = create()?;
    *temporary = output.temporary_path().map(Path::to_owned);
    Ok(output)
}

/// Without the handler, an interrupt would leave a hidden or a short file behind, and no more than that.
fn handle_interrupts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        _ = ctrlc::set_handler(|| {
            let temporary = unfinished();
            if let Some(path) = &*temporary {
                _ = fs::remove_file(path);
            }
            std::process::exit(130);
        });
    });
}

/// Holds Ctrl-C back during `work`.
pub fn between_interrupts<R>(work: impl FnOnce() -> R) -> R {
    handle_interrupts();
    let _held = unfinished();
    work()
}

/// Holds Ctrl-C back while `finish` puts a file in its place.
pub fn uninterrupted<R>(finish: impl FnOnce() -> R) -> R {
    let _held = Some(unfinished()).filter(|temporary| temporary.is_some());
    finish()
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
