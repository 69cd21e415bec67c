//! Cutting files into games.

use std::{io::Read, path::Path, sync::Arc};

use flipko_core::{Size, interrupt};

use super::{
    Entry, Format, ReadError,
    entry::{Raw, Recipe},
    error::Place,
    ggf,
    input::{Buffer, Bytes, Files, Origin},
    limits, pgn, sgf, transcript, wthor,
};

/// A file of records that is being read.
struct Open {
    name: Arc<str>,
    format: Format,
    input: Buffer,
    games: usize,
    sgf: sgf::Splitter,
    wthor: Option<wthor::Header>,
}

impl Open {
    /// The next game; none after the last. An error ends the file.
    fn next(&mut self, files: &mut Files, size: Size) -> Result<Option<Raw>, ReadError> {
        let input = &mut self.input;
        let text = Recipe::Text(self.format, input.is_utf8().then_some(encoding_rs::UTF_8), size);
        let found = match self.format {
            Format::Sgf => self.sgf.next(input).map(|(len, charset)| (len, Recipe::Sgf(charset))),
            Format::Ggf => ggf::split(input).map(|len| (len, text)),
            Format::Pgn => pgn::split(input).map(|len| (len, text)),
            Format::Obf => next_line(input).map(|len| (len, text)),
            Format::Transcript => {
                next_line(input).map(|len| (transcript::extend(input, len), text))
            }
            Format::Triples => (self.games == 0).then(|| (input.measure(|_| None), text)),
            Format::Wthor => match wthor::split(input, &mut self.wthor, self.games) {
                Err(error) if input.failure.is_none() => return Err(error),
                split => split
                    .ok()
                    .flatten()
                    .zip(self.wthor.map(|header| Recipe::Wthor(header, files.names()))),
            },
        };
        let place =
            if self.format == Format::Wthor { Place::Byte(input.offset()) } else { input.place() };
        // After a failure, a game that reaches the end of the data may be only part of one.
        if found.as_ref().is_none_or(|&(len, _)| len == input.data().len())
            && let Some(failure) = input.failure.take()
        {
            files.note_failure();
            return Err(ReadError::new(place, format!("cannot read on: {failure}")));
        }
        let Some((len, recipe)) = found else { return Ok(None) };
        if len > limits::GAME_BYTES {
            let limit = limits::GAME_BYTES >> 20;
            return Err(ReadError::new(place, format!("the game passes the limit of {limit} MiB")));
        }
        let bytes = input.data()[..len].to_vec();
        let is_tree = matches!(self.format, Format::Sgf | Format::Ggf);
        if is_tree && len == input.data().len() && !bytes.trim_ascii_end().ends_with(b")") {
            files.provenance().note_gap();
        }
        input.consume(len);
        Ok(Some(Raw { bytes, place, recipe }))
    }
}

/// Skips blank lines, and gives the length of the next.
fn next_line(input: &mut Buffer) -> Option<usize> {
    loop {
        let len = input.line(0)?;
        if len > limits::GAME_BYTES || !Buffer::is_blank(&input.data()[..len]) {
            return Some(len);
        }
        input.consume(len);
    }
}

/// The games in a file, a folder, an archive or a stream, in order and read lazily.
///
/// A game or a file that cannot be read is an entry too, whose [`parse`](Entry::parse) says why,
/// and reading goes on after it. In folders and archives, files that are no records are skipped.
pub struct Reader {
    files: Files,
    open: Option<Open>,
    size: Size,
    /// The name of a file that was named outright, until it has given an entry.
    owed: Option<Arc<str>>,
}

impl Reader {
    fn new(name: &str, files: Files) -> Reader {
        Reader {
            owed: (!files.is_folder()).then(|| name.into()),
            files,
            open: None,
            size: Size::GO_9,
        }
    }

    /// Reads a file, or every file under a folder in sorted order.
    pub fn open(path: impl AsRef<Path>) -> Reader {
        Reader::new(&path.as_ref().to_string_lossy(), Files::of_path(path.as_ref()))
    }

    /// Reads the content of a file. `name` is for the entries to carry.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Reader {
        Reader::new(name, Files::of_origin(name, Origin::Bytes(Bytes::new(bytes))))
    }

    /// Reads a stream. `name` is for the entries to carry.
    pub fn from_stream(name: &str, stream: impl Read + Send + 'static) -> Reader {
        Reader::new(name, Files::of_stream(name, Box::new(stream)))
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(self, size: Size) -> Reader {
        Reader { size, ..self }
    }

    /// Skips a file that holds no game even though it was named outright, as in a folder.
    pub fn may_be_empty(self) -> Reader {
        Reader { owed: None, ..self }
    }

    /// The files passed over so far because they are no records.
    pub fn skipped(&self) -> usize {
        self.files.skipped()
    }

    /// The bytes taken from files on disk so far, before any unpacking. For a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.files.bytes_read()
    }

    /// The size of the file at `path`, or of all the files under it. For a progress bar.
    pub fn bytes_under(path: impl AsRef<Path>) -> u64 {
        let entries = walkdir::WalkDir::new(path).follow_links(true).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.flat_map(|entry| entry.metadata()).map(|metadata| metadata.len()).sum()
    }

    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            if let Some(open) = &mut self.open {
                let (file, index) = (Arc::clone(&open.name), open.games);
                let raw = open.next(&mut self.files, self.size).transpose();
                open.games += 1;
                if !matches!(raw, Some(Ok(_))) {
                    self.open = None;
                }
                if let Some(raw) = raw {
                    return Some(self.entry(file, index, raw));
                }
            }
            let (name, content) = self.files.next()?;
            if let Err(interrupted) = interrupt::check() {
                return Some(self.fault(name.into(), interrupted.to_string()));
            }
            let failure = match content.map(|input| (Format::of(input.data()), input)) {
                Ok((Some(format), input)) => {
                    let sgf = sgf::Splitter::default();
                    self.open =
                        Some(Open { name: name.into(), format, input, games: 0, sgf, wthor: None });
                    continue;
                }
                Ok((None, Buffer { failure: Some(failure), .. })) | Err(failure) => failure,
                Ok((None, input)) => {
                    self.files.skip(&name, input);
                    continue;
                }
            };
            self.files.note_failure();
            return Some(self.fault(name.into(), format!("cannot read: {failure}")));
        }
    }

    fn entry(&self, file: Arc<str>, index: usize, raw: Result<Raw, ReadError>) -> Entry {
        let provenance = self.files.provenance().clone();
        if raw.is_err() {
            provenance.note_damage();
        }
        Entry { file, provenance, index, raw }
    }

    fn fault(&self, file: Arc<str>, message: String) -> Entry {
        self.entry(file, 0, Err(ReadError::new(Place::File, message)))
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let (entry, owed) = (self.next_entry(), self.owed.take());
        let formats = "SGF, WTHOR, GGF, PGN, OBF, Reversi transcripts or Go triples";
        entry.or_else(|| {
            let name = owed?;
            // It is an error, and so no file was merely skipped.
            self.files = Files::default();
            Some(self.fault(name, format!("no game found: expected {formats}")))
        })
    }
}
