//! Telling when new content would destroy the games that a file holds.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use flipko_core::internal::interrupt;
use flipko_formats::{
    internal,
    records::{Entry, Record},
};

use crate::{
    reading::Reader,
    source::{GapWatch, Provenance},
};

/// Why a file that holds games is not replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Loss {
    /// No game was written.
    #[error("there is no game to put in their place")]
    NoGames,
    /// The games are what could be read of a damaged input, or one of the inputs gave none.
    #[error("the new ones are only what could be read of a missing, damaged or cut-off input")]
    DamagedInput,
    /// The games are the file's own, less some.
    #[error("the new ones are its own, less some")]
    OwnGamesMissing,
}

/// A number that is the same for a record and for one made from its game.
fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    (record.kind(), record.size(), record.moves()).hash(&mut hasher);
    hasher.finish()
}

/// What a file holds that might be a game.
fn games_in(path: &Path) -> impl Iterator<Item = Entry> + use<> {
    Reader::open(path).filter(|entry| !internal::is_no_game(entry))
}

/// What is known of the games that are to replace the file at `target`.
pub(super) struct Ledger {
    target: PathBuf,
    games: usize,
    /// One for each file that they were read from, by its identity.
    sources: HashMap<usize, Provenance>,
    /// Whether any was read from the target itself.
    has_own: bool,
    /// Whether any was read from another file. Bytes, pipes and played games could be from either.
    has_foreign: bool,
    /// An input with a gap need not have given any of the games.
    watch: GapWatch,
    pub has_gap: bool,
    /// How many have each fingerprint.
    fingerprints: HashMap<u64, usize>,
}

/// The games of the target, set against the new ones.
#[derive(Default)]
struct Comparison {
    held: usize,
    kept: usize,
    /// Those that are missing, and that a reader would have skipped.
    missing_bad: usize,
}

impl Ledger {
    pub fn new(target: &Path) -> Ledger {
        Ledger {
            target: target.to_owned(),
            games: 0,
            sources: HashMap::new(),
            has_own: false,
            has_foreign: false,
            watch: GapWatch::start(),
            has_gap: false,
            fingerprints: HashMap::new(),
        }
    }

    pub fn note(&mut self, record: &Record) {
        self.games += 1;
        self.has_gap |= self.watch.has_seen_gap();
        *self.fingerprints.entry(fingerprint(record)).or_default() += 1;
        let source = Provenance::of_record(record);
        let is_new = self.sources.insert(source.identity(), source.clone()).is_none();
        if is_new && let Some(path) = source.path() {
            if same_file::is_same_file(path, &self.target).unwrap_or(false) {
                self.has_own = true;
            } else {
                self.has_foreign = true;
            }
        }
    }

    /// What replacing the target would lose. After an interruption the answer means nothing.
    pub fn loss(mut self) -> Option<Loss> {
        self.has_gap |= self.watch.has_seen_gap() || self.sources.values().any(Provenance::has_gap);
        GapWatch::look_away(|| self.against_target())
    }

    fn against_target(&mut self) -> Option<Loss> {
        let holds_more_than = |games| {
            games_in(&self.target).take_while(|_| interrupt::check().is_ok()).nth(games).is_some()
        };
        if self.games == 0 {
            return holds_more_than(0).then_some(Loss::NoGames);
        }
        if self.sources.values().any(Provenance::is_damaged) && holds_more_than(0) {
            return Some(Loss::DamagedInput);
        }
        // A gap may be one bad game, which is left out like any other, or most of the input.
        if self.has_gap && holds_more_than(self.games) {
            return Some(Loss::DamagedInput);
        }
        let loses_own = if self.has_own {
            // A good game that is missing while the number stays has been edited.
            let old = self.compare(true)?;
            old.missing_bad > 0 || old.held > self.games
        } else if self.has_foreign {
            false
        } else {
            // Games of unknown origin are the file's own if they include all its good ones.
            let old = self.compare(false)?;
            old.missing_bad > 0 && old.kept > 0
        };
        loses_own.then_some(Loss::OwnGamesMissing)
    }

    /// Gives up at the first good game that is missing, unless those are `expected`.
    fn compare(&mut self, expected: bool) -> Option<Comparison> {
        let mut old = Comparison::default();
        for entry in games_in(&self.target) {
            interrupt::check().ok()?;
            old.held += 1;
            let Ok(record) = entry.parse() else {
                old.missing_bad += 1;
                continue;
            };
            if let Some(count @ 1..) = self.fingerprints.get_mut(&fingerprint(&record)) {
                *count -= 1;
                old.kept += 1;
            } else if record.replay(None).illegal.is_some() {
                old.missing_bad += 1;
            } else if !expected {
                return None;
            }
        }
        Some(old)
    }
}
