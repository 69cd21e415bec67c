//! An input, and how far it has been read.

use std::{
    collections::VecDeque,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use flipko_core::{Rng, Size, internal::interrupt};
use flipko_formats::{
    internal::{self, Settings},
    records::{Doubts, Encoding, Entry, Record},
};

use super::{
    Location,
    feed::{Event, Feed, Plan, Stretch, feeds_from},
    key::Key,
    shard::{Part, Shard, ShardError},
};
use crate::source::{self, Common, GapWatch, Gaps, Input};

/// The games in files, folders, archives or a stream, in order and read lazily.
///
/// A game or a file that cannot be read is an entry too, whose [`parse`](Entry::parse) says why,
/// and reading goes on after it. In folders and archives, files that are no records are skipped,
/// unless their names promise games, as `a.sgf` and `b.zip` do.
pub struct Reader {
    plan: Arc<Plan>,
    rest: Rest,
    peeked: Peeked,
    may_be_empty: bool,
    is_sharded: bool,
    /// Whether the folders that have not been begun have been replaced with their files.
    is_listed: bool,
    is_used_up: bool,
    skipped: usize,
    /// Of the part that is being read.
    skipped_in_part: usize,
    /// The names of them all, if they are wanted.
    skipped_files: Option<Vec<String>>,
    part_has_entries: bool,
}

/// All that has yet to be given.
enum Rest {
    /// Last first.
    Here(Vec<Feed>),
    /// A pass has the feeds, and has given all before this place.
    Lent(Loan, Key),
}

/// Tells one lending of a reader's feeds from any other.
#[derive(Clone, Default)]
pub(super) struct Loan(Arc<()>);

/// What [`Reader::peek`] has looked at.
#[derive(Default)]
struct Peeked {
    /// A second reader of the same input, if it can be read twice.
    scout: Option<Box<Reader>>,
    /// Otherwise, the entries themselves.
    entries: VecDeque<Entry>,
}

/// What an event gives to the caller.
pub(super) enum Accepted<T> {
    Game(T),
    Fault(Entry),
    Nothing,
}

impl Reader {
    fn new(inputs: impl IntoIterator<Item = Input>, common: Arc<Common>) -> Reader {
        let parts = inputs.into_iter().map(|input| Part { input, share: Shard::WHOLE }).collect();
        Reader::of_plan(Plan { parts, common, settings: Settings::default() })
    }

    fn of_plan(plan: Plan) -> Reader {
        Reader {
            plan: Arc::new(plan),
            rest: Rest::Here(vec![Feed::of_parts(0)]),
            peeked: Peeked::default(),
            may_be_empty: false,
            is_sharded: false,
            is_listed: false,
            is_used_up: false,
            skipped: 0,
            skipped_in_part: 0,
            skipped_files: None,
            part_has_entries: false,
        }
    }

    /// Reads a file, or every file under a folder in sorted order.
    pub fn open(path: impl AsRef<Path>) -> Reader {
        let common = Common::new(Some(path.as_ref()));
        Reader::new([Input::of_path(path.as_ref().to_owned()).held(&common.meter)], common)
    }

    /// Reads several files and folders, one after another. Each is opened when its turn comes.
    pub fn open_all(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Reader {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let common =
            Common::new(paths.iter().map(PathBuf::as_path).find(|path| path.is_relative()));
        let mut inputs = paths.into_iter().map(Input::of_path).collect();
        Input::leave_later_parts(&mut inputs);
        Reader::new(inputs, common)
    }

    /// Reads the content of a file. `name` is for the entries to carry.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Reader {
        Reader::new([Input::of_bytes(name, bytes)], Common::new(None))
    }

    /// Reads a stream. `name` is for the entries to carry.
    pub fn from_stream(name: &str, stream: impl Read + Send + 'static) -> Reader {
        Reader::new([Input::of_stream(name, Box::new(stream))], Common::new(None))
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(mut self, size: Size) -> Reader {
        Arc::make_mut(&mut self.plan).settings.size = size;
        self
    }

    /// Sets the encoding of text that declares none and is not UTF-8. By default it is guessed.
    pub fn with_encoding(mut self, encoding: Option<Encoding>) -> Reader {
        Arc::make_mut(&mut self.plan).settings.encoding = encoding;
        self
    }

    /// Notes in `doubts` what has to be guessed or assumed.
    pub fn with_doubts(mut self, doubts: &Doubts) -> Reader {
        self.share_doubts(doubts);
        self
    }

    /// The same, for the files that have not been begun.
    pub fn share_doubts(&mut self, doubts: &Doubts) {
        Arc::make_mut(&mut self.plan).settings.doubts = doubts.clone();
    }

    /// What has had to be guessed or assumed.
    pub fn doubts(&self) -> &Doubts {
        &self.plan.settings.doubts
    }

    /// Skips a file that holds no game even though it was named outright, as in a folder.
    pub fn may_be_empty(self) -> Reader {
        Reader { may_be_empty: true, ..self }
    }

    /// Sets whether to keep the names for [`Reader::skipped_files`]. By default they are only counted.
    pub fn with_skipped_files(self, are_kept: bool) -> Reader {
        Reader { skipped_files: are_kept.then(Vec::new), ..self }
    }

    /// Keeps only shard `index` of `count`, from 0. Readers of the same input give each entry once
    /// between them. A file goes whole to one, and the others do not open it, unless it is large or
    /// has been begun: then they take its games in turn.
    pub fn keep_shard(&mut self, index: usize, count: usize) -> Result<(), ShardError> {
        let shard = Shard::new(index, count)?;
        if std::mem::replace(&mut self.is_sharded, true) {
            return Err(ShardError::Second);
        }
        let mut turns = 0..;
        self.peeked.entries.retain(|_| turns.next().is_some_and(|turn| shard.has(&[], turn)));
        let (parts, begun) = self.files();
        parts[..begun].iter_mut().for_each(|part| part.share = shard);
        let files = parts.drain(begun..).map(|part| part.input).collect();
        parts.extend(shard.choose(files));
        Ok(())
    }

    /// Puts the files that have not been begun in an order drawn from `seed`. An archive is one file.
    pub fn shuffle_files(&mut self, seed: u64) {
        let (parts, begun) = self.files();
        let waiting = &mut parts[begun..];
        let mut rng = Rng::new(seed);
        for last in (1..waiting.len()).rev() {
            waiting.swap(last, rng.below(last + 1));
        }
    }

    /// Passes over the next file that has not been begun, and gives its path without opening it.
    /// What is no file, such as a broken link, gives its entry, if it has one.
    pub fn next_file(&mut self) -> Option<Result<PathBuf, Entry>> {
        loop {
            let (parts, begun) = self.files();
            let part = parts.get(begun)?.clone();
            self.feeds()[0].key.advance();
            if let Some(path) = part.input.file_path() {
                return Some(Ok(path.to_owned()));
            }
            let (common, settings) = (Arc::clone(&self.plan.common), self.plan.settings.clone());
            if let Some(entry) =
                Reader::of_plan(Plan { parts: vec![part], common, settings }).next()
            {
                return Some(Err(entry));
            }
        }
    }

    /// The first record that can be read, and at each further call the one after it. The reader
    /// still gives them all, and can still share out or mix its files. So every shard can learn the
    /// board of the very first game.
    pub fn peek(&mut self) -> Option<(Location, Record)> {
        let read = |entry: &Entry| Some((Location::of(entry), entry.parse().ok()?));
        if self.peeked.scout.is_none() && !self.has_peeked() {
            self.peeked.scout = self.scout();
        }
        if let Some(scout) = &mut self.peeked.scout {
            let mut entries = scout.take_while(|_| !interrupt::has_happened());
            return GapWatch::look_away(|| entries.find_map(|entry| read(&entry)));
        }
        while let Some(entry) = self.next_unpeeked().filter(|_| !interrupt::has_happened()) {
            let record = read(&entry);
            self.peeked.entries.push_back(entry);
            if record.is_some() {
                return record;
            }
        }
        None
    }

    /// A reader of the same games that keeps what it meets to itself, if there can be one.
    fn scout(&mut self) -> Option<Box<Reader>> {
        let place = self.place();
        let mut plan = Plan::clone(&self.plan);
        if !plan.parts.iter().skip(place.part()).all(|part| part.input.can_be_read_again()) {
            return None;
        }
        plan.common = Common::new(None);
        plan.settings.doubts = Doubts::default();
        Some(Box::new(Reader { rest: Rest::Lent(Loan::default(), place), ..Reader::of_plan(plan) }))
    }

    /// Whether it has come to its end.
    pub fn is_used_up(&self) -> bool {
        self.is_used_up
    }

    /// The files passed over so far because they are no records.
    pub fn skipped(&self) -> usize {
        self.skipped + self.skipped_in_part
    }

    /// Their names, if [those are kept](Reader::with_skipped_files).
    pub fn skipped_files(&self) -> &[String] {
        self.skipped_files.as_deref().unwrap_or_default()
    }

    /// The bytes taken from files on disk so far, before any unpacking. For a progress bar.
    pub fn bytes_read(&self) -> u64 {
        self.plan.common.meter.bytes()
    }

    /// The size of the file at `path`, or of all the files under it. For a progress bar.
    pub fn bytes_under(path: impl AsRef<Path>) -> u64 {
        source::bytes_under(path.as_ref())
    }

    /// The parts and how many of them have been begun, with the other folders replaced by their
    /// files. The last feed is then that of those parts.
    fn files(&mut self) -> (&mut Vec<Part>, usize) {
        self.peeked.scout = None;
        let count = self.plan.parts.len();
        let feeds = self.feeds();
        if !feeds.first().is_some_and(|feed| matches!(feed.stretch, Stretch::Parts)) {
            feeds.insert(0, Feed::of_parts(count));
        }
        let begun = feeds[0].key.part().min(count);
        let parts = &mut Arc::make_mut(&mut self.plan).parts;
        if !std::mem::replace(&mut self.is_listed, true) {
            for Part { input, share } in parts.split_off(begun) {
                parts.extend(input.into_files().into_iter().map(|input| Part { input, share }));
            }
        }
        (parts, begun)
    }

    /// The key of the next thing to be given.
    pub(crate) fn place(&self) -> Key {
        match &self.rest {
            Rest::Here(feeds) => {
                feeds.last().map_or(Key::of_part(self.plan.parts.len()), |feed| feed.key.clone())
            }
            Rest::Lent(_, place) => place.clone(),
        }
    }

    /// The feeds, which are found anew if a pass has them.
    fn feeds(&mut self) -> &mut Vec<Feed> {
        if let Rest::Lent(_, place) = &self.rest {
            let plan = Arc::make_mut(&mut self.plan);
            plan.common = plan.common.afresh();
            self.rest = Rest::Here(feeds_from(place, plan));
        }
        let Rest::Here(feeds) = &mut self.rest else { unreachable!("they have been found") };
        feeds
    }

    fn next_unpeeked(&mut self) -> Option<Entry> {
        self.feeds();
        while let Rest::Here(feeds) = &mut self.rest
            && let Some(mut feed) = feeds.pop()
        {
            let event = match feed.stretch {
                Stretch::Games(ref mut games) => {
                    let Some(event) = games.next(&mut feed.key, &self.plan) else { continue };
                    feeds.push(feed);
                    event
                }
                Stretch::End(name) => Event::End(feed.key.part(), name),
                _ => {
                    feed.open(&self.plan, |feed| feeds.push(feed));
                    continue;
                }
            };
            if let Accepted::Game(entry) | Accepted::Fault(entry) = self.accept(event) {
                return Some(entry);
            }
        }
        None
    }

    /// Counts the next event.
    fn accept<T>(&mut self, event: Event<T>) -> Accepted<T> {
        match event {
            Event::Game(game) => {
                self.part_has_entries = true;
                return Accepted::Game(game);
            }
            Event::OthersGame => self.part_has_entries = true,
            Event::Skipped(name) => {
                self.skipped_in_part += 1;
                if let Some(names) = &mut self.skipped_files {
                    names.push(name);
                }
            }
            Event::End(part, file) => {
                let skipped = std::mem::take(&mut self.skipped_in_part);
                let is_fine = std::mem::take(&mut self.part_has_entries) || self.may_be_empty;
                match file.filter(|_| !is_fine) {
                    None => self.skipped += skipped,
                    // It is an error, and so no file was merely skipped.
                    Some(name) => {
                        if let Some(names) = &mut self.skipped_files {
                            names.truncate(names.len().saturating_sub(skipped));
                        }
                        self.plan.common.provenance.note_gap();
                        if self.plan.parts[part].share.has(&[], 0) {
                            return Accepted::Fault(internal::no_game(&name, None));
                        }
                    }
                }
            }
        }
        Accepted::Nothing
    }
}

/// What it takes to resume an epoch.
impl Reader {
    /// A hash of the names and sizes of all its files, in order. None of them is opened.
    pub(crate) fn files_hash(&self) -> u64 {
        let mut hasher = crc32fast::Hasher::new();
        let files = self.plan.parts.iter().flat_map(|part| part.input.clone().into_files());
        files.for_each(|file| file.describe(&mut hasher));
        hasher.finalize().into()
    }

    pub(crate) fn can_seek(&self) -> bool {
        self.plan.parts.iter().all(|part| part.input.can_be_read_again())
    }

    /// Goes to the [place](Reader::place) after a game of the same input, and says whether it could.
    pub(crate) fn seek(&mut self, place: &Key) -> bool {
        let is_possible = place.part() < self.plan.parts.len() && self.can_seek();
        if is_possible {
            self.peeked = Peeked::default();
            self.rest = Rest::Lent(Loan::default(), place.clone());
            self.part_has_entries = true;
        }
        is_possible
    }
}

/// What a pass does with its reader.
impl Reader {
    pub(super) fn has_peeked(&self) -> bool {
        !self.peeked.entries.is_empty()
    }

    pub(super) fn join(&self, gaps: &Gaps) {
        self.plan.common.provenance.join(gaps);
    }

    pub(super) fn lend(&mut self) -> (Loan, Vec<Feed>, Arc<Plan>) {
        self.peeked.scout = None;
        self.feeds();
        let (loan, place) = (Loan::default(), self.place());
        let feeds = std::mem::take(self.feeds());
        self.rest = Rest::Lent(loan.clone(), place);
        (loan, feeds, Arc::clone(&self.plan))
    }

    pub(super) fn is_lent_as(&self, loan: &Loan) -> bool {
        matches!(&self.rest, Rest::Lent(own, _) if Arc::ptr_eq(&own.0, &loan.0))
    }

    /// Notes that all before `key` has been given.
    pub(super) fn reach(&mut self, key: Key) {
        if let Rest::Lent(_, place) = &mut self.rest {
            *place = key;
        }
        // Another thread may have met a gap, and the caller's writers watch this one.
        let provenance = &self.plan.common.provenance;
        if provenance.has_own_gap() {
            provenance.note_gap();
        }
    }

    pub(super) fn accept_from_pass<T>(&mut self, event: Event<T>) -> Accepted<T> {
        if let Rest::Lent(_, place) = &mut self.rest {
            place.advance();
        }
        self.accept(event)
    }

    /// Lets go of the files and the bytes.
    pub(crate) fn end(&mut self) {
        self.is_used_up = true;
        self.rest = Rest::Here(Vec::new());
        Arc::make_mut(&mut self.plan).parts = Vec::new();
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.peeked.scout = None;
        let entry = self.peeked.entries.pop_front().or_else(|| self.next_unpeeked());
        if entry.is_none() {
            self.end();
        }
        entry
    }
}
