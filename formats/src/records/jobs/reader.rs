//! Reading games one after another.

use std::{io::Read, path::Path, sync::Arc};

use flipko_core::Size;

use super::{Entry, games::Games};
use crate::records::source::{self, Common, Listing, Opened, Source};

/// The games in a file, a folder, an archive or a stream, in order and read lazily.
///
/// A game or a file that cannot be read is an entry too, whose [`parse`](Entry::parse) says why,
/// and reading goes on after it. In folders and archives, files that are no records are skipped,
/// unless their names promise games, as `a.sgf` and `b.zip` do.
pub struct Reader {
    common: Arc<Common>,
    first: Option<Source>,
    /// The folders and the zip that are being gone through, outermost first.
    listings: Vec<Listing>,
    games: Option<Games>,
    size: Size,
    /// Not counting those of `games`.
    skipped: usize,
    /// The name of a file that was named outright, until it has given an entry.
    awaited: Option<String>,
}

impl Reader {
    fn new(source: Source, path: Option<&Path>) -> Reader {
        let common = Common::new(path);
        let source = source.held(&common);
        Reader {
            common,
            awaited: source.file_name().map(str::to_owned),
            first: Some(source),
            listings: Vec::new(),
            games: None,
            size: Size::GO_9,
            skipped: 0,
        }
    }

    /// Reads a file, or every file under a folder in sorted order.
    pub fn open(path: impl AsRef<Path>) -> Reader {
        Reader::new(Source::of_path(path.as_ref().to_owned()), Some(path.as_ref()))
    }

    /// Reads the content of a file. `name` is for the entries to carry.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Reader {
        Reader::new(Source::of_bytes(name, bytes), None)
    }

    /// Reads a stream. `name` is for the entries to carry.
    pub fn from_stream(name: &str, stream: impl Read + Send + 'static) -> Reader {
        Reader::new(Source::of_stream(name, Box::new(stream)), None)
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(self, size: Size) -> Reader {
        Reader { size, ..self }
    }

    /// Skips a file that holds no game even though it was named outright, as in a folder.
    pub fn may_be_empty(self) -> Reader {
        Reader { awaited: None, ..self }
    }

    /// The files passed over so far because they are no records.
    pub fn skipped(&self) -> usize {
        self.skipped + self.games.as_ref().map_or(0, |games| games.skipped)
    }

    /// The bytes taken from files on disk so far, before any unpacking. For a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.common.meter.bytes()
    }

    /// The size of the file at `path`, or of all the files under it. For a progress bar.
    pub fn bytes_under(path: impl AsRef<Path>) -> u64 {
        source::bytes_under(path.as_ref())
    }

    fn next_source(&mut self) -> Option<Source> {
        while let Some(listing) = self.listings.last_mut() {
            match listing.next() {
                Some(source) => return Some(source),
                None => _ = self.listings.pop(),
            }
        }
        self.first.take()
    }

    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            if let Some(entry) = self.games.as_mut().and_then(Games::next) {
                return Some(entry);
            }
            self.skipped += self.games.take().map_or(0, |games| games.skipped);
            match self.next_source()?.open(&self.common) {
                Opened::Listing(listing) => self.listings.push(listing),
                Opened::Files(files) => self.games = Some(Games::new(files, self.size)),
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let entry = self.next_entry();
        let awaited = self.awaited.take();
        entry.or_else(|| {
            let name = awaited?;
            // It is an error, and so no file was merely skipped.
            self.skipped = 0;
            Some(Entry::no_game(&name))
        })
    }
}
