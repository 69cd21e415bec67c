//! Keeping work in the order of the input. A result is handed on once no work with an earlier key is
//! left.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    feed::{Feed, Stretch},
    key::Key,
};

/// The bytes of results that may wait. It bounds the memory.
const MOST_WAITING: usize = 16 << 20;

pub(super) struct Order<R> {
    /// What is being worked on.
    busy: BTreeSet<Key>,
    feeds: BTreeMap<Key, Stretch>,
    /// Each with its weight in bytes.
    results: BTreeMap<Key, (R, usize)>,
    /// The weight of those that have not been taken.
    waiting: usize,
    /// The weight that may wait although nothing earlier is missing.
    most_ready: usize,
}

impl<R> Order<R> {
    pub fn new(most_ready: usize) -> Self {
        Order {
            busy: BTreeSet::new(),
            feeds: BTreeMap::new(),
            results: BTreeMap::new(),
            waiting: 0,
            most_ready: most_ready.min(MOST_WAITING),
        }
    }

    pub fn add_feed(&mut self, feed: Feed) {
        self.feeds.insert(feed.key, feed.stretch);
    }

    pub fn is_finished(&self) -> bool {
        self.busy.is_empty() && self.feeds.is_empty() && self.results.is_empty()
    }

    /// Whether there is a feed to take. While too much is waiting, only one that it waits for is given.
    pub fn has_work(&self) -> bool {
        let Some(feed) = self.feeds.keys().next() else { return false };
        if self.has_result() {
            return self.waiting < self.most_ready;
        }
        self.waiting < MOST_WAITING || self.busy.first().is_none_or(|busy| feed < busy)
    }

    /// Takes the earliest feed, if there [is work](Order::has_work).
    pub fn take_feed(&mut self) -> Option<Feed> {
        let (key, stretch) = self.has_work().then(|| self.feeds.pop_first())??;
        Some(Feed { key, stretch })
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

    /// Whether there is a result that nothing can come before any more.
    pub fn has_result(&self) -> bool {
        let mut unfinished = self.busy.first().into_iter().chain(self.feeds.keys().next());
        self.results.keys().next().is_some_and(|first| unfinished.all(|key| key > first))
    }

    pub fn take_result(&mut self) -> Option<(Key, R)> {
        let (key, (result, weight)) = self.has_result().then(|| self.results.pop_first())??;
        self.waiting -= weight;
        Some((key, result))
    }
}
