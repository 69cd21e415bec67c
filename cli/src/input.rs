//! Opening what the command line names.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use flipko_core::Size;
use flipko_formats::records::{Entry, Pass, Reader, Record};

use crate::{failure::Failure, report};

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn stream(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file =
        File::open(path).map_err(|e| Failure::in_file(name(path), format!("cannot read: {e}")))?;
    Ok(Box::new(file))
}

pub fn records(path: &Path, size: Size) -> Reader {
    let reader = if is_standard(path) {
        Reader::from_stream(&name(path), io::stdin())
    } else {
        Reader::open(path)
    };
    reader.with_size(size)
}

/// A pass over `paths`, on `jobs` threads or else on all cores.
pub fn pass(paths: &[PathBuf], size: Size, jobs: Option<u16>) -> Pass {
    let mut pass = Pass::new().with_size(size).with_threads(jobs.unwrap_or(0).into());
    let mut has_stdin = false;
    for path in paths {
        if !is_standard(path) {
            pass.add_path(path);
        } else if std::mem::replace(&mut has_stdin, true) {
            // The first has used it up, and two threads must not share it out.
            pass.add_stream(&name(path), io::empty());
        } else {
            pass.add_stream(&name(path), io::stdin());
        }
    }
    pass
}

/// The record of `entry`.
pub fn parse(entry: &Entry) -> Result<Record, Failure> {
    entry.parse().map_err(|error| Failure::Input(report::unreadable(entry, &error)))
}

/// Game `index` of all that `path` holds.
pub fn nth_game(path: &Path, size: Size, index: usize) -> Result<Entry, Failure> {
    let mut count = 0;
    let mut last = None;
    for entry in records(path, size) {
        if count == index {
            return Ok(entry);
        }
        count += 1;
        last = Some(entry);
    }
    // If the input broke off, that is the better explanation.
    last.filter(Entry::ends_file).map(Ok).unwrap_or_else(|| {
        let why = format!("there is no game {index}: it holds {count}, numbered from 0");
        Err(Failure::in_file(name(path), why))
    })
}
