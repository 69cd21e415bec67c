//! All that is asked of a game, and the answer for one.

use super::{
    By, Pattern, QueryError, criteria::Criterion, error::MAX_DEPTH, lazy_replay::LazyReplay,
    scan::Scan, sequel::Sequel, shape::Siting, unique::Identity, watch::watch,
};
use flipko_formats::records::{Illegal, Record};

/// Which games are wanted. The default wants all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    criteria: Vec<Criterion>,
    /// How many moves to follow after the next one.
    later_moves: usize,
    /// What must stand on the board at some time in the main line.
    pub pattern: Option<Pattern>,
    /// Whether to keep only the fullest of the games that have one [id](Record::id), and no known
    /// player in which they differ. None is then given before the search is over.
    pub unique: bool,
}

/// How a game answers a [`Query`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// With a pattern: the moves that had been played when it first stood, counted as
    /// [`Replay::moves`](flipko_formats::records::Replay::moves) is.
    pub moves: Option<usize>,
    pub(super) sequel: Option<Sequel>,
    /// If the query is for unique games.
    pub(super) identity: Option<Identity>,
}

impl Query {
    /// Adds a condition. A game must meet them all.
    pub fn require(&mut self, by: By, text: &str) -> Result<(), QueryError> {
        self.criteria.push(Criterion::read(by, text)?);
        self.criteria.sort_by_key(Criterion::is_slow);
        Ok(())
    }

    /// Sets how many moves after the pattern make a [`Continuation`](super::Continuation), from 1
    /// to 32. The default is 1.
    pub fn set_depth(&mut self, depth: usize) -> Result<(), QueryError> {
        if !(1..=MAX_DEPTH).contains(&depth) {
            return Err(QueryError::Depth(depth));
        }
        self.later_moves = depth - 1;
        Ok(())
    }

    /// Whether `record` is wanted, but for being unique. It is an error if an illegal move ends the
    /// search for the pattern.
    pub fn search(&self, record: &Record) -> Result<Option<Match>, Illegal> {
        let replay = LazyReplay::of(record);
        if !self.criteria.iter().all(|criterion| criterion.holds(record, &replay)) {
            return Ok(None);
        }
        let mut found = Match { moves: None, sequel: None, identity: None };
        if let Some(pattern) = &self.pattern {
            if matches!(pattern.shape.siting, Siting::Board(kind) if kind != record.kind()) {
                return Ok(None);
            }
            let mut scan = Scan::new(pattern, record.size());
            let depth = 1 + self.later_moves;
            let Some(sighting) = watch(record, depth, |game, change| scan.look(game, change))?
            else {
                return Ok(None);
            };
            found.moves = Some(sighting.moves);
            found.sequel =
                Some(Sequel::new(record, &scan.standing, &sighting.next, depth, replay.outcome()));
        }
        found.identity = self.unique.then(|| Identity::of(record));
        Ok(Some(found))
    }
}
