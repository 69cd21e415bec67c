//! The folder of a match: its settings, and a record for each game that has ended.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use flipko_corpus::Output;
use flipko_formats::records::{Format, Reader, Record};

use super::{MatchError, Report, Settings};

const SETTINGS: &str = "settings";

pub struct Folder {
    path: PathBuf,
    /// One past the greatest number of a record that was there at the start.
    pub end: usize,
    /// Keeps a second run out, until this process ends.
    _lock: File,
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> MatchError {
    MatchError::Folder(format!("{}: {cause}", path.display()))
}

fn write_whole(path: &Path, text: &str) -> Result<(), MatchError> {
    let write = || {
        let mut output = Output::create(path)?;
        output.write_all(text.as_bytes())?;
        output.finish()
    };
    write().map_err(|error| failure(path, format_args!("cannot write: {error}")))
}

/// The name of the record of game `number`.
pub fn file_name(number: usize) -> String {
    format!("{number:06}.sgf")
}

fn end_of_records(path: &Path) -> io::Result<usize> {
    fs::read_dir(path)?.try_fold(0, |end, entry| {
        let name = entry?.file_name();
        let number = name.to_str().and_then(|name| name.strip_suffix(".sgf")?.parse::<u32>().ok());
        Ok(end.max(number.map_or(0, |number| number as usize + 1)))
    })
}

impl Folder {
    /// Refuses a folder that has games under other settings. One with no games takes any.
    pub fn open(path: &Path, settings: &Settings) -> Result<Folder, MatchError> {
        let lock = fs::create_dir_all(path).and_then(|()| File::open(path));
        let lock = lock
            .map_err(|error| failure(path, format_args!("cannot use it as a folder: {error}")))?;
        // Some network file systems have no locks, and a match can do without.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(failure(path, "another match is running in this folder"));
        }
        let end = end_of_records(path).map_err(|error| failure(path, error))?;
        let (file, ours) = (path.join(SETTINGS), settings.facts());
        let refusal = |why: &str| {
            MatchError::Settings(format!("{} {why}; use another folder", path.display()))
        };
        let theirs =
            fs::read_to_string(&file).ok().filter(|text| text.starts_with(Settings::TITLE));
        match theirs {
            None if end > 0 || file.exists() => {
                return Err(refusal("holds files that are not those of a match"));
            }
            Some(theirs) if end > 0 => {
                let theirs = theirs.lines().chain(std::iter::repeat("nothing"));
                if let Some((theirs, ours)) =
                    theirs.zip(&ours).find(|(theirs, ours)| theirs != ours)
                {
                    return Err(refusal(&format!(
                        "holds a match with other settings: it has `{theirs}`, and this one `{ours}`"
                    )));
                }
            }
            _ => write_whole(&file, &(ours.join("\n") + "\n"))?,
        }
        Ok(Folder { path: path.to_owned(), end, _lock: lock })
    }

    pub fn has(&self, number: usize) -> bool {
        number < self.end && self.path.join(file_name(number)).exists()
    }

    pub fn read(&self, settings: &Settings, number: usize) -> Result<Report, MatchError> {
        let path = self.path.join(file_name(number));
        let bytes = fs::read(&path).map_err(|error| failure(&path, error))?;
        let record = Reader::from_bytes("", bytes).next().and_then(|entry| entry.parse().ok());
        let report = record.and_then(|record| Report::of(settings, number, &record));
        report.ok_or_else(|| {
            failure(&path, "it is no game with a result; remove it, and it is played again")
        })
    }

    pub fn write(
        &self,
        settings: &Settings,
        number: usize,
        record: &Record,
    ) -> Result<Report, MatchError> {
        let path = self.path.join(file_name(number));
        write_whole(
            &path,
            &record.write(Format::Sgf).map_err(|error| failure(&path, error))?.text,
        )?;
        Ok(Report::of(settings, number, record).expect("a game is written when it is over"))
    }
}
