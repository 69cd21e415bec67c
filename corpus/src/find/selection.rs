//! The part of a search that depends on the other games.

use flipko_formats::records::Record;

use super::{
    Explorer, Match, Query,
    stash::{Packed, Stash},
    unique::Copies,
};
use crate::reading::{Location, StreamError};

/// A game that answers a query, with an item of the caller's. Any thread can make it.
pub struct Candidate<T> {
    /// Where it stood.
    pub location: Location,
    /// How it answers the query.
    pub sighting: Match,
    /// The caller's item.
    pub item: T,
    record: Option<Carried>,
}

enum Carried {
    Whole(Box<Record>),
    /// It may have to wait for the end of the search.
    Packed(Packed),
}

impl<T> Candidate<T> {
    /// Give the `record` if it will be wanted back.
    pub fn new(location: Location, sighting: Match, record: Option<Record>, item: T) -> Self {
        let record = record.map(|record| match sighting.identity {
            Some(_) => Carried::Packed(Packed::new(&record)),
            None => Carried::Whole(Box::new(record)),
        });
        Candidate { location, sighting, item, record }
    }

    /// Takes out the record, if it was given one.
    pub fn take_record(&mut self) -> Result<Option<Record>, StreamError> {
        match self.record.take() {
            None => Ok(None),
            Some(Carried::Whole(record)) => Ok(Some(*record)),
            Some(Carried::Packed(record)) => record.unpack().map(Some),
        }
    }
}

/// Takes the candidates of a search in order, drops copies if the query says so, and counts what was
/// played next.
pub struct Selection<T> {
    pub(super) copies: Copies<Candidate<T>>,
    stash: Stash,
    explorer: Option<Explorer>,
}

impl<T> Selection<T> {
    /// A selection of no game yet.
    pub fn new(query: &Query) -> Selection<T> {
        let explorer = query.pattern.as_ref().map(|pattern| Explorer::new(pattern.shape.clone()));
        Selection { copies: Copies::new(), stash: Stash::default(), explorer }
    }

    /// Counts a game, and gives it back. In a search for unique games it holds the game instead,
    /// since a fuller copy may yet come. Records past the first 32 MiB wait in a temporary file.
    pub fn add(&mut self, game: Candidate<T>) -> Result<Option<Candidate<T>>, StreamError> {
        let Some(identity) = game.sighting.identity else { return Ok(Some(self.keep(game))) };
        if let Some(Candidate { record: Some(Carried::Packed(record)), .. }) =
            self.copies.add(identity, game.location.clone(), game)
        {
            self.stash.hold(record)?;
        }
        Ok(None)
    }

    /// Once the search is over: the next of the games that were held and are kept.
    pub fn next_held(&mut self) -> Option<Candidate<T>> {
        self.copies.next().map(|game| self.keep(game))
    }

    fn keep(&mut self, game: Candidate<T>) -> Candidate<T> {
        if let (Some(explorer), Some(sequel)) = (&mut self.explorer, game.sighting.sequel) {
            explorer.add(sequel);
        }
        game
    }

    /// The number of copies that were dropped.
    pub fn repeats(&self) -> usize {
        self.copies.dropped_count()
    }

    /// Where one of those stood, counted from 0, and where the copy that is kept did.
    pub fn dropped(&self, index: usize) -> Option<(&Location, &Location)> {
        self.copies.dropped(index)
    }

    /// What was played next in the games so far, if the query has a pattern.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.explorer.as_ref()
    }
}
