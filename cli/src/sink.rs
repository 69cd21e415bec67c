//! Where `convert` and `find` put games: one file, or a folder with a file for each.

use std::path::{Path, PathBuf};

use flipko_core::Kind;
use flipko_corpus::{FolderWriter, SaveError, Writer};
use flipko_formats::records::{Format, Record};

use crate::{failure::Failure, input, output};

enum Target {
    File(Box<Writer>),
    Folder(FolderWriter),
}

pub struct Sink {
    target: Target,
    path: PathBuf,
    format: Option<Format>,
    format_name: String,
    pub written: usize,
}

fn is_folder(path: &Path) -> bool {
    let ends_in_separator = path.to_string_lossy().ends_with(std::path::is_separator);
    !input::is_standard(path) && (ends_in_separator || path.is_dir())
}

/// Whether the folder at `path`, which need not exist, is or lies in the folder `input`.
fn lies_in(path: &Path, input: &Path) -> bool {
    let absolute = std::path::absolute(path).unwrap_or_default();
    let existing = absolute.ancestors().find_map(|above| above.canonicalize().ok());
    input.is_dir() && existing.zip(input.canonicalize().ok()).is_some_and(|(a, b)| a.starts_with(b))
}

impl Sink {
    /// `format` is by default the extension of a file, and SGF in a folder.
    pub fn open(path: &Path, format: Option<&str>, inputs: &[PathBuf]) -> Result<Sink, Failure> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let name = format.unwrap_or(if is_folder(path) { "sgf" } else { &extension });
        if Format::named(name, Kind::Go).is_none() {
            return Err(Failure::Usage(format!(
                "{}: flipko writes .sgf, .ggf, .pgn, .obf and .txt; for another name give --format, \
                 and for a folder end it in /",
                path.display()
            )));
        }
        let target = if !is_folder(path) {
            Writer::new(output::create(path, inputs)?, name).map(|it| Target::File(Box::new(it)))
        } else if inputs.iter().any(|input| lies_in(path, input)) {
            let why = format!("{} is part of the input; write to another folder", path.display());
            return Err(Failure::Usage(why));
        } else {
            FolderWriter::new(path, name).map(Target::Folder)
        };
        let target = target.map_err(|error| failure(path, error))?;
        Ok(Sink { target, path: path.into(), format: None, format_name: name.into(), written: 0 })
    }

    /// Gives the line to tell if the format cannot hold this game, which is `index` of `file`.
    pub fn add(
        &mut self,
        record: &Record,
        file: &str,
        index: usize,
    ) -> Result<Option<String>, Failure> {
        let added = match &mut self.target {
            Target::File(writer) => writer.add(record),
            // Ctrl-C must not leave half a file.
            Target::Folder(writer) => output::between_interrupts(|| writer.add(record).map(drop)),
        };
        match added {
            Ok(()) => {
                self.written += 1;
                self.format = self.format.or(Format::named(&self.format_name, record.kind()));
                Ok(None)
            }
            Err(SaveError::Game(error)) => {
                Ok(Some(format!("{file}: game {index}: error: {error}")))
            }
            Err(error @ SaveError::Full(_)) => Err(Failure::in_file(
                file,
                format!("{error}; choose one with --game, or write to a folder"),
            )),
            Err(error) => Err(failure(&self.path, error)),
        }
    }

    /// Notes that an input did not give what was asked of it.
    pub fn note_gap(&mut self) {
        if let Target::File(writer) = &mut self.target {
            writer.note_gap();
        }
    }

    /// Puts a file in its place, and tells what was lost. With no game, nothing is written.
    pub fn finish(self) -> Result<(), Failure> {
        let Some(format) = self.format else { return Ok(()) };
        let mut lost = match &self.target {
            Target::File(writer) => writer.lost(),
            Target::Folder(writer) => writer.lost(),
        };
        if let Target::File(writer) = self.target {
            output::uninterrupted(|| writer.finish())
                .map_err(|error| failure(&self.path, error))?;
        }
        lost.sort();
        if !lost.is_empty() {
            output::tell(format_args!("flipko: {format} cannot hold: {}", lost.join("; ")));
        }
        Ok(())
    }
}

fn failure(path: &Path, error: SaveError) -> Failure {
    match error {
        SaveError::Io(error) => Failure::writing(output::name(path), error),
        _ => Failure::in_file(output::name(path), error),
    }
}
