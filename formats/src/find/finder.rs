//! A query over game after game.

use std::{collections::VecDeque, sync::Arc};

use flipko_core::{
    Error,
    internal::{Workers, interrupt},
};

use super::{Explorer, Match, Query, Spot, unique::Copies};
use crate::records::{Ahead, Entry, Record, StreamError, Work};

/// The part of a search that depends on the other games. It takes their matches in order, each with
/// an item that the caller wants back if the game is kept.
pub struct Tally<T> {
    copies: Copies<(Match, T)>,
    explorer: Option<Explorer>,
}

impl<T> Tally<T> {
    /// A tally of no game yet.
    pub fn new(query: &Query) -> Tally<T> {
        let explorer = query.pattern.as_ref().map(|pattern| Explorer::new(pattern.shape.clone()));
        Tally { copies: Copies::new(), explorer }
    }

    /// Counts a match, and gives its `item` back. In a search for unique games it holds the item
    /// instead, since a fuller copy may yet come.
    pub fn add(&mut self, found: Match, spot: Spot, item: T) -> Option<T> {
        let Some(identity) = found.identity else { return Some(self.keep(found, item)) };
        self.copies.add(identity, spot, (found, item));
        None
    }

    /// Once the search is over: the next of the items that were held and are kept.
    pub fn next_held(&mut self) -> Option<T> {
        self.copies.next().map(|(found, item)| self.keep(found, item))
    }

    fn keep(&mut self, found: Match, item: T) -> T {
        if let (Some(explorer), Some(sequel)) = (&mut self.explorer, found.sequel) {
            explorer.add(sequel);
        }
        item
    }

    /// The number of copies that were dropped.
    pub fn repeats(&self) -> usize {
        self.copies.dropped_count()
    }

    /// Where one of those stood, counted from 0, and where the copy that is kept did.
    pub fn dropped(&self, index: usize) -> Option<(&Spot, &Spot)> {
        self.copies.dropped(index)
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
    tally: Tally<Box<Found>>,
    /// Bad games, each with the number of games that are held before it, to keep the order.
    faults: VecDeque<(usize, StreamError)>,
}

impl Finder {
    /// 0 `threads` means all cores.
    #[inline]
    pub fn new(query: Query, threads: usize) -> Result<Finder, Error> {
        let tally = Tally::new(&query);
        let workers = Workers::new(threads)?;
        Ok(Finder {
            query: Arc::new(query),
            workers,
            ahead: Ahead::new(),
            tally,
            faults: VecDeque::new(),
        })
    }

    /// The next game of `entries` that is wanted; none after the last. Games are taken early, so keep
    /// to the same `entries` until then.
    pub fn next(
        &mut self,
        entries: &mut impl Iterator<Item = Entry>,
    ) -> Result<Option<Found>, StreamError> {
        if let Some(found) = self.search(entries)? {
            return Ok(Some(*found));
        }
        let (_, given) = self.tally.copies.counts();
        if self.faults.front().is_some_and(|&(before, _)| before <= given) {
            return Err(self.faults.pop_front().expect("there is one").1);
        }
        Ok(self.tally.next_held().map(|found| *found))
    }

    /// In a search for unique games, takes in all of `entries` and gives none out, so that
    /// [`Finder::next`] can go on with other entries and still choose among all the copies.
    pub fn gather(&mut self, entries: &mut impl Iterator<Item = Entry>) -> Result<(), StreamError> {
        if !self.query.unique {
            return Err(Error::Misuse("only a search for unique games holds any back").into());
        }
        self.search(entries).map(drop)
    }

    /// The next game that is wanted, and not held.
    fn search(
        &mut self,
        entries: &mut impl Iterator<Item = Entry>,
    ) -> Result<Option<Box<Found>>, StreamError> {
        loop {
            interrupt::check()?;
            let Some(searched) = self.ahead.next(entries, &self.query, &self.workers) else {
                return Ok(None);
            };
            let found = match searched {
                Ok(Some(found)) => found,
                Ok(None) => continue,
                Err(fault) if self.query.unique => {
                    self.faults.push_back((self.tally.copies.counts().0, fault));
                    continue;
                }
                Err(fault) => return Err(fault),
            };
            let spot = Spot { file: found.file.clone(), index: found.index };
            if let Some(found) = self.tally.add(found.sighting, spot, found) {
                return Ok(Some(found));
            }
        }
    }

    /// What has been found so far.
    pub fn tally(&self) -> &Tally<Box<Found>> {
        &self.tally
    }
}
