//! Reading games one after another.

use std::{
    collections::VecDeque,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use flipko_core::{Rng, Size};

use super::{
    Entry,
    games::{Games, Settings},
    shard::{Part, Shard, ShardError},
};
use crate::records::source::{self, Common, Doubts, Encoding, Listing, Opened, Source};

/// The games in a file, a folder, an archive or a stream, in order and read lazily.
///
/// A game or a file that cannot be read is an entry too, whose [`parse`](Entry::parse) says why,
/// and reading goes on after it. In folders and archives, files that are no records are skipped,
/// unless their names promise games, as `a.sgf` and `b.zip` do.
pub struct Reader {
    common: Arc<Common>,
    /// What has not been begun.
    waiting: VecDeque<Part>,
    current: Option<Current>,
    settings: Settings,
    may_be_empty: bool,
    is_sharded: bool,
    /// Not counting those of `current`.
    skipped: usize,
}

/// A [`Part`] that is being read.
struct Current {
    first: Option<Source>,
    /// The folders and the zip that are being gone through, outermost first.
    listings: Vec<Listing>,
    games: Option<Games>,
    /// Not counting those of `games`.
    skipped: usize,
    /// The name of a file that was named outright, until it has given an entry.
    awaited: Option<String>,
    share: Shard,
    /// The entries so far, those of other shards included.
    entries: usize,
}

impl Reader {
    fn new(sources: impl IntoIterator<Item = Source>, common: Arc<Common>) -> Reader {
        let parts = sources.into_iter().map(|source| Part { source, share: Shard::WHOLE });
        Reader {
            common,
            waiting: parts.collect(),
            current: None,
            settings: Settings::default(),
            may_be_empty: false,
            is_sharded: false,
            skipped: 0,
        }
    }

    /// Reads a file, or every file under a folder in sorted order.
    pub fn open(path: impl AsRef<Path>) -> Reader {
        let common = Common::new(Some(path.as_ref()));
        Reader::new([Source::of_path(path.as_ref().to_owned()).held(&common)], common)
    }

    /// Reads several files and folders, one after another. Each is opened when its turn comes.
    pub fn open_all(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Reader {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let common =
            Common::new(paths.iter().map(PathBuf::as_path).find(|path| path.is_relative()));
        let mut sources = paths.into_iter().map(Source::of_path).collect();
        Source::leave_later_parts(&mut sources);
        Reader::new(sources, common)
    }

    /// Reads the content of a file. `name` is for the entries to carry.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Reader {
        Reader::new([Source::of_bytes(name, bytes)], Common::new(None))
    }

    /// Reads a stream. `name` is for the entries to carry.
    pub fn from_stream(name: &str, stream: impl Read + Send + 'static) -> Reader {
        Reader::new([Source::of_stream(name, Box::new(stream))], Common::new(None))
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(mut self, size: Size) -> Reader {
        self.settings.size = size;
        self
    }

    /// Sets the encoding of text that declares none and is not UTF-8. By default it is guessed.
    pub fn with_encoding(mut self, encoding: Option<Encoding>) -> Reader {
        self.settings.encoding = encoding;
        self
    }

    /// Notes in `doubts` what has to be guessed or assumed.
    pub fn with_doubts(mut self, doubts: &Doubts) -> Reader {
        self.settings.doubts = doubts.clone();
        self
    }

    /// Skips a file that holds no game even though it was named outright, as in a folder.
    pub fn may_be_empty(self) -> Reader {
        Reader { may_be_empty: true, ..self }
    }

    /// Keeps only shard `index` of `count`, from 0. Readers of the same input give each entry once
    /// between them. A file goes whole to one, and the others do not open it, unless it is large or
    /// has been begun: then they take its games in turn.
    pub fn keep_shard(&mut self, index: usize, count: usize) -> Result<(), ShardError> {
        let shard = Shard::new(index, count)?;
        if std::mem::replace(&mut self.is_sharded, true) {
            return Err(ShardError::Second);
        }
        if let Some(current) = &mut self.current {
            current.share = shard;
        }
        self.list_files();
        let files = self.waiting.drain(..).map(|part| part.source).collect();
        self.waiting = shard.choose(files).into();
        Ok(())
    }

    /// Puts the files that have not been begun in an order drawn from `seed`. An archive is one file.
    pub fn shuffle_files(&mut self, seed: u64) {
        self.list_files();
        let mut rng = Rng::new(seed);
        for last in (1..self.waiting.len()).rev() {
            self.waiting.swap(last, rng.below(last + 1));
        }
    }

    /// Passes over the next file that has not been begun, and gives its path without opening it.
    /// What is no file, such as a broken link, gives its entry, if it has one.
    pub fn next_file(&mut self) -> Option<Result<PathBuf, Entry>> {
        loop {
            let part = self.waiting.pop_front()?;
            if part.source.is_folder() {
                for source in part.source.into_files().into_iter().rev() {
                    self.waiting.push_front(Part { source, share: part.share });
                }
            } else if let Some(path) = part.source.file_path() {
                return Some(Ok(path.to_owned()));
            } else if let Some(entry) = self.begin(part).next(&self.common, &self.settings) {
                return Some(Err(entry));
            }
        }
    }

    /// Replaces each folder that is waiting with its files.
    fn list_files(&mut self) {
        for Part { source, share } in std::mem::take(&mut self.waiting) {
            let files = source.into_files().into_iter();
            self.waiting.extend(files.map(|source| Part { source, share }));
        }
    }

    /// The files passed over so far because they are no records.
    pub fn skipped(&self) -> usize {
        self.skipped + self.current.as_ref().map_or(0, Current::skipped)
    }

    /// The bytes taken from files on disk so far, before any unpacking. For a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.common.meter.bytes()
    }

    /// The size of the file at `path`, or of all the files under it. For a progress bar.
    pub fn bytes_under(path: impl AsRef<Path>) -> u64 {
        source::bytes_under(path.as_ref())
    }

    fn begin(&self, part: Part) -> Current {
        let source = part.source.held(&self.common);
        Current {
            awaited: source.file_name().filter(|_| !self.may_be_empty).map(str::to_owned),
            first: Some(source),
            listings: Vec::new(),
            games: None,
            skipped: 0,
            share: part.share,
            entries: 0,
        }
    }
}

impl Current {
    fn skipped(&self) -> usize {
        self.skipped + self.games.as_ref().map_or(0, |games| games.skipped)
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

    fn next_found(&mut self, common: &Arc<Common>, settings: &Settings) -> Option<Entry> {
        loop {
            if let Some(entry) = self.games.as_mut().and_then(Games::next) {
                return Some(entry);
            }
            self.skipped += self.games.take().map_or(0, |games| games.skipped);
            match self.next_source()?.open(common) {
                Opened::Listing(listing) => self.listings.push(listing),
                Opened::Files(files) => self.games = Some(Games::new(files, settings)),
            }
        }
    }

    fn next_of_any_shard(&mut self, common: &Arc<Common>, settings: &Settings) -> Option<Entry> {
        let entry = self.next_found(common, settings);
        let awaited = self.awaited.take();
        entry.or_else(|| {
            let name = awaited?;
            // It is an error, and so no file was merely skipped.
            self.skipped = 0;
            Some(Entry::no_game(&name, &common.provenance))
        })
    }

    fn next(&mut self, common: &Arc<Common>, settings: &Settings) -> Option<Entry> {
        loop {
            let entry = self.next_of_any_shard(common, settings)?;
            let is_ours = self.share.has(self.entries);
            self.entries += 1;
            if is_ours {
                return Some(entry);
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            if let Some(current) = &mut self.current {
                if let Some(entry) = current.next(&self.common, &self.settings) {
                    return Some(entry);
                }
                self.skipped += current.skipped();
                self.current = None;
            }
            let part = self.waiting.pop_front()?;
            self.current = Some(self.begin(part));
        }
    }
}
