//! A query over game after game.

use std::{collections::HashSet, sync::Arc};

use flipko_core::{Error, Workers, interrupt};

use super::{Explorer, Match, Query};
use crate::records::{Ahead, Entry, Record, StreamError, Work};

/// The part of a search that depends on the games before: it takes their matches in order.
#[derive(Clone, Debug)]
pub struct Tally {
    seen: HashSet<u64>,
    repeats: u64,
    explorer: Option<Explorer>,
}

impl Tally {
    /// A tally of no game yet.
    pub fn new(query: &Query) -> Tally {
        let explorer = query.pattern.as_ref().map(|pattern| Explorer::new(pattern.shape.clone()));
        Tally { seen: HashSet::new(), repeats: 0, explorer }
    }

    /// Counts a match, and tells whether it is to be kept: one that is not unique is not.
    pub fn add(&mut self, found: &Match) -> bool {
        if found.id.is_some_and(|id| !self.seen.insert(id)) {
            self.repeats += 1;
            return false;
        }
        if let (Some(explorer), Some(sequel)) = (&mut self.explorer, found.sequel) {
            explorer.add(sequel);
        }
        true
    }

    /// The matches that were dropped for not being unique.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// What was played next in the games so far, if the query has a pattern.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.explorer.as_ref()
    }
}

/// A game that a [`Finder`] has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// As [`Entry::file`] gives it.
    pub file: String,
    /// As [`Entry::index`] gives it.
    pub index: usize,
    /// The game.
    pub record: Record,
    /// How it answers the query.
    pub sighting: Match,
}

impl Work for Arc<Query> {
    type Done = Result<Option<Box<Found>>, StreamError>;

    #[inline]
    fn on(&self, entry: &Entry) -> Self::Done {
        entry.with_record(|record| {
            let Some(sighting) = self.search(&record)? else { return Ok(None) };
            let file = entry.file().to_owned();
            Ok(Some(Box::new(Found { file, index: entry.index(), record, sighting })))
        })
    }
}

/// Gives the games that a [`Query`] wants one by one, in order, while other threads search ahead.
/// For a [`Pass`](crate::records::Pass), use [`Query::search`] and a [`Tally`].
pub struct Finder {
    query: Arc<Query>,
    workers: Workers,
    ahead: Ahead<Arc<Query>>,
    tally: Tally,
}

impl Finder {
    /// 0 `threads` means all cores.
    #[inline]
    pub fn new(query: Query, threads: usize) -> Result<Finder, Error> {
        let tally = Tally::new(&query);
        let workers = Workers::new(threads)?;
        Ok(Finder { query: Arc::new(query), workers, ahead: Ahead::new(), tally })
    }

    /// The next game of `entries` that is wanted; none after the last. Games are taken early, so keep
    /// to the same `entries` until then.
    pub fn next(
        &mut self,
        entries: &mut impl Iterator<Item = Entry>,
    ) -> Result<Option<Found>, StreamError> {
        loop {
            interrupt::check()?;
            let Some(searched) = self.ahead.next(entries, &self.query, &self.workers) else {
                return Ok(None);
            };
            if let Some(found) = searched?.filter(|found| self.tally.add(&found.sighting)) {
                return Ok(Some(*found));
            }
        }
    }

    /// What has been found so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}
