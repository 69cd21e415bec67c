//! Keeping work in the order of the input, when nobody knows in advance what the input holds.
//!
//! Each piece of work has a [`Key`] that sorts as the input does. A result is handed on once no
//! work with an earlier key is left.

use std::collections::{BTreeMap, BTreeSet};

/// The number of a path, then that of each folder, file and member on the way down, and last that of
/// a run of games.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(Vec<u64>);

impl Key {
    pub fn of_first_path() -> Key {
        Key(vec![0])
    }

    pub fn is_of_path(&self) -> bool {
        self.0.len() == 1
    }

    /// The key of what follows this, and all that it holds.
    pub fn next(&self) -> Key {
        let mut next = self.clone();
        *next.0.last_mut().expect("no key is empty") += 1;
        next
    }

    /// The key of the first thing that this holds.
    pub fn first_inside(&self) -> Key {
        Key([&self.0[..], &[0]].concat())
    }

    /// The key that follows all that this holds.
    pub fn end(&self) -> Key {
        Key([&self.0[..], &[u64::MAX]].concat())
    }
}

/// The bytes of results that may wait for an earlier one. It bounds the memory.
const MOST_WAITING: usize = 16 << 20;

/// `F` is something that gives work, and `R` a result.
pub(super) struct Order<F, R> {
    /// What is being worked on.
    busy: BTreeSet<Key>,
    /// Each under the key of the next work that it gives.
    feeds: BTreeMap<Key, F>,
    /// Each with its weight in bytes.
    results: BTreeMap<Key, (R, usize)>,
    waiting: usize,
}

impl<F, R> Order<F, R> {
    pub fn new() -> Self {
        Order {
            busy: BTreeSet::new(),
            feeds: BTreeMap::new(),
            results: BTreeMap::new(),
            waiting: 0,
        }
    }

    pub fn add_feed(&mut self, key: Key, feed: F) {
        self.feeds.insert(key, feed);
    }

    pub fn has_feed(&self) -> bool {
        !self.feeds.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.busy.is_empty() && self.feeds.is_empty()
    }

    /// Takes the earliest feed. While too much is waiting, only the work that it waits for is given.
    pub fn take_feed(&mut self) -> Option<(Key, F)> {
        let first = self.feeds.first_entry()?;
        let is_awaited = self.busy.first().is_none_or(|busy| first.key() < busy);
        (is_awaited || self.waiting < MOST_WAITING).then(|| first.remove_entry())
    }

    pub fn start(&mut self, key: Key) {
        self.busy.insert(key);
    }

    pub fn finish(&mut self, key: &Key) {
        self.busy.remove(key);
    }

    pub fn add_result(&mut self, key: Key, result: R, weight: usize) {
        let weight = weight + size_of::<(Key, R)>();
        self.waiting += weight;
        self.results.insert(key, (result, weight));
    }

    /// The next result, if nothing can come before it any more.
    pub fn take_result(&mut self) -> Option<R> {
        let first = self.results.first_entry()?;
        let mut unfinished = self.busy.first().into_iter().chain(self.feeds.keys().next());
        if unfinished.any(|key| key < first.key()) {
            return None;
        }
        let (result, weight) = first.remove();
        self.waiting -= weight;
        Some(result)
    }
}
