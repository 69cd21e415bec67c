//! Opening what the command line names.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use flipko_core::Size;
use flipko_corpus::Reader;
use flipko_formats::records::{Doubts, Entry, Record};

use crate::{args::ReadArgs, failure::Failure, output, report};

/// Of all that this run has read.
pub static DOUBTS: LazyLock<Doubts> = LazyLock::new(Doubts::default);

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

pub fn records(path: &Path, args: &ReadArgs) -> Reader {
    configured(
        if is_standard(path) {
            Reader::from_stream(&name(path), io::stdin())
        } else {
            Reader::open(path)
        },
        args,
    )
}

/// The records in `bytes`, which came from `path`.
pub fn records_in(bytes: Vec<u8>, path: &Path, args: &ReadArgs) -> Reader {
    configured(Reader::from_bytes(&name(path), bytes), args)
}

/// Readers of `paths` in turn. Files share one, since they may be the parts of one archive.
pub fn readers(paths: &[PathBuf], args: &ReadArgs) -> impl Iterator<Item = Reader> {
    paths.chunk_by(|a, b| !is_standard(a) && !is_standard(b)).map(|run| match run {
        [path] => records(path, args),
        _ => configured(Reader::open_all(run), args),
    })
}

fn configured(reader: Reader, args: &ReadArgs) -> Reader {
    reader
        .with_size(args.size.unwrap_or(Size::GO_9))
        .with_encoding(args.encoding)
        .with_doubts(&DOUBTS)
}

/// The record of `entry`.
pub fn parse(entry: &Entry) -> Result<Record, Failure> {
    entry.parse().map_err(|error| Failure::Input(report::unreadable(entry, &error)))
}

/// Game `index` of all that `path` holds.
pub fn nth_game(path: &Path, args: &ReadArgs, index: usize) -> Result<Entry, Failure> {
    nth_of(&mut records(path, args), path, index)
}

/// Tells that only the first of the games in `path` is taken.
pub fn tell_of_more_games(path: &Path) {
    output::tell(format_args!(
        "flipko: {} holds more than one game, and only game 0 is taken; --game N chooses another",
        name(path)
    ));
}

/// Game `index`, from a reader of `path` that can then go on.
pub fn nth_of(
    reader: &mut impl Iterator<Item = Entry>,
    path: &Path,
    index: usize,
) -> Result<Entry, Failure> {
    let mut count = 0;
    let mut last = None;
    for entry in reader {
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
