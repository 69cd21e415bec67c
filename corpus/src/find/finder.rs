//! A query over game after game.

use std::collections::VecDeque;

use flipko_core::{Error, internal::interrupt};
use flipko_formats::records::{Entry, Record};

use super::{Candidate, Match, Query, Selection};
use crate::reading::{Location, Pass, Reader, StreamError, Work, with_record};

/// A game that a [`Finder`] has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FoundGame {
    /// As [`Entry::file`] gives it.
    pub file: String,
    /// As [`Entry::index`] gives it.
    pub index: usize,
    /// The game.
    pub record: Record,
    /// How it answers the query.
    pub sighting: Match,
}

struct Search(Query);

impl Work for Search {
    type Done = Result<Option<Box<Candidate<()>>>, Box<StreamError>>;

    #[inline]
    fn on(&self, entry: &Entry) -> Self::Done {
        let search = |record| {
            let Some(sighting) = self.0.search(&record)? else { return Ok(None) };
            Ok(Some(Box::new(Candidate::new(Location::of(entry), sighting, Some(record), ()))))
        };
        with_record(entry, search).map_err(Box::new)
    }
}

/// Gives the games that a [`Query`] wants one by one, in order, while other threads search ahead.
/// To do more on those threads, use a [`Pass`] with [`Query::search`] and a [`Selection`].
pub struct Finder {
    pass: Pass<Search>,
    selection: Selection<()>,
    /// Bad games, each with the number of games that are held before it, to keep the order.
    faults: VecDeque<(usize, StreamError)>,
}

impl Finder {
    /// 0 `threads` means all cores.
    pub fn new(query: Query, threads: usize) -> Finder {
        let selection = Selection::new(&query);
        Finder { pass: Pass::new(Search(query), threads), selection, faults: VecDeque::new() }
    }

    fn is_for_unique(&self) -> bool {
        self.pass.work().0.unique
    }

    /// The next game of `reader` that is wanted; none after the last.
    pub fn next(&mut self, reader: &mut Reader) -> Result<Option<FoundGame>, StreamError> {
        let mut found = self.search(reader)?;
        if found.is_none() {
            let (_, given) = self.selection.copies.counts();
            if self.faults.front().is_some_and(|&(before, _)| before <= given) {
                return Err(self.faults.pop_front().expect("there is one").1);
            }
            found = self.selection.next_held();
        }
        let Some(mut found) = found else { return Ok(None) };
        let record = found.take_record()?.expect("it was given one");
        let Location { file, index } = found.location;
        Ok(Some(FoundGame { file, index, record, sighting: found.sighting }))
    }

    /// In a search for unique games, takes in all of `reader` and gives none out, so that
    /// [`Finder::next`] can go on with another reader and still choose among all the copies.
    pub fn gather(&mut self, reader: &mut Reader) -> Result<(), StreamError> {
        if !self.is_for_unique() {
            return Err(Error::Misuse("only a search for unique games holds any back").into());
        }
        self.search(reader).map(drop)
    }

    /// The next game that is wanted, and not held.
    fn search(&mut self, reader: &mut Reader) -> Result<Option<Candidate<()>>, StreamError> {
        while !reader.is_used_up() {
            interrupt::check()?;
            match self.pass.next(reader) {
                Some(Ok(Some(found))) => {
                    if let Some(found) = self.selection.add(*found)? {
                        return Ok(Some(found));
                    }
                }
                Some(Err(fault)) if self.is_for_unique() => {
                    self.faults.push_back((self.selection.copies.counts().0, *fault));
                }
                Some(Err(fault)) => return Err(*fault),
                Some(Ok(None)) | None => {}
            }
        }
        interrupt::check()?;
        Ok(None)
    }

    /// What has been found so far.
    pub fn selection(&self) -> &Selection<()> {
        &self.selection
    }
}
