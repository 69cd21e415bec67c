//! Writing to stdout and stderr, and to the file that the command line names.

use std::{
    fmt::Display,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use flipko_corpus::{Output, Reader};
use flipko_formats::printable;
use same_file::Handle;

use crate::{
    failure::Failure,
    input::{DOUBTS, is_standard},
};

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(bytes)
        .and_then(|()| stdout.flush())
        .map_err(|error| Failure::writing("stdout", error))
}

/// For a command whose work goes on when nobody reads its lines.
pub fn print_if_read(text: &str) -> Result<(), Failure> {
    match print(text.as_bytes()) {
        Err(Failure::ClosedPipe) => Ok(()),
        printed => printed,
    }
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub fn tell(line: impl Display) {
    _ = io::stderr().write_all((printable(&line.to_string()) + "\n").as_bytes());
}

/// Says what reading has guessed or assumed. Only the first call does.
pub fn tell_doubts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for line in DOUBTS.lines("--encoding NAME") {
            tell(format_args!("flipko: {line}"));
        }
    });
}

pub fn name(path: &Path) -> String {
    if is_standard(path) { "stdout".to_owned() } else { path.display().to_string() }
}

/// Refuses two of `--json`, `--csv` and `-o` that would write to one place.
pub fn keep_apart(json: bool, csv: Option<&Path>, output: Option<&Path>) -> Result<(), Failure> {
    let json = json.then_some(Path::new("-"));
    let place = |path: &Path| {
        let absolute = std::path::absolute(path).ok().filter(|_| !is_standard(path))?;
        let in_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(path.file_name()?));
        absolute.canonicalize().ok().or_else(in_folder)
    };
    let pairs = [
        ("--json and -o -", json, output),
        ("--json and --csv -", json, csv),
        ("--csv and -o", csv, output),
    ];
    for (flags, one, other) in pairs {
        if let (Some(one), Some(other)) = (one, other)
            && (one == other || place(one).is_some_and(|it| Some(it) == place(other)))
        {
            return Err(Failure::Usage(format!("{flags} cannot share {}", name(one))));
        }
    }
    Ok(())
}

/// The outputs' temporary files, where the handler of Ctrl-C finds them.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens `path`, unless it is one of the `inputs`.
pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Output, Failure> {
    if regular_file(path).is_some_and(|file| inputs.iter().any(|it| is_part_of(&file, it))) {
        return Err(Failure::Usage(format!("{} is the input; write to another file", name(path))));
    }
    if is_standard(path) {
        return Ok(Output::stdout());
    }
    let create = || Output::create(path).map_err(|error| Failure::writing(name(path), error));
    if path.exists() && !path.is_file() {
        // Opening a pipe waits for its reader, and Ctrl-C must not wait for that.
        return create();
    }
    handle_interrupts();
    let mut temporary = unfinished();
    let output = create()?;
    temporary.extend(output.temporary_path().map(Path::to_owned));
    Ok(output)
}

/// Writes a file whole, or not at all.
pub fn save(bytes: &[u8], path: &Path, sources: &[PathBuf]) -> Result<(), Failure> {
    let mut out = create(path, sources)?;
    let written = out.write_all(bytes).and_then(|()| uninterrupted(|| out.finish()));
    written.map_err(|error| Failure::writing(name(path), error))
}

/// Makes Ctrl-C remove the unfinished output, and end the programs that are being graded.
pub fn handle_interrupts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        _ = ctrlc::set_handler(|| {
            let temporary = unfinished();
            for path in &*temporary {
                _ = fs::remove_file(path);
            }
            #[cfg(unix)]
            flipko_judge::process::exit(130);
            #[cfg(not(unix))]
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
    let _held = Some(unfinished()).filter(|temporary| !temporary.is_empty());
    finish()
}

/// The file that `path` or stdout leads to, unless that is a pipe or a device.
fn regular_file(path: &Path) -> Option<Handle> {
    let handle = if is_standard(path) {
        Some(Handle::stdout())
    } else {
        path.is_file().then(|| Handle::from_path(path))
    };
    handle?.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// Whether reading `input` would come to `file`, under any name.
fn is_part_of(file: &Handle, input: &Path) -> bool {
    if is_standard(input) {
        return Handle::stdin().is_ok_and(|stdin| stdin == *file);
    }
    let mut reader = Reader::open_all([input]);
    let mut paths = std::iter::from_fn(|| reader.next_file()).flatten();
    paths.any(|path| regular_file(&path).is_some_and(|other| other == *file))
}
