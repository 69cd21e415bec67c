//! All that is asked of a game, and the answer for one.

use flipko_core::{Color, Move, Point};

use super::{
    By, Next, Pattern, QueryError,
    criteria::{self, Criterion},
    pattern::Place,
    scan::{Placement, Scan},
    sequel::Sequel,
};
use crate::records::{Illegal, Record};

/// Which games are wanted. The default wants all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    criteria: Vec<Criterion>,
    /// What must stand on the board at some time in the main line.
    pub pattern: Option<Pattern>,
    /// Whether to drop a game with the [id](Record::id) of one that was found before.
    pub unique: bool,
}

/// How a game answers a [`Query`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// With a pattern: the moves that had been played when it first stood, counted as
    /// [`Replay::moves`](crate::records::Replay::moves) is.
    pub moves: Option<usize>,
    pub(super) sequel: Option<Sequel>,
    /// If the query is for unique games.
    pub(super) id: Option<u64>,
}

impl Query {
    /// Adds a condition. A game must meet them all.
    pub fn require(&mut self, by: By, text: &str) -> Result<(), QueryError> {
        self.criteria.push(Criterion::read(by, text)?);
        self.criteria.sort_by_key(Criterion::is_slow);
        Ok(())
    }

    /// Whether `record` is wanted, but for being unique. It is an error if an illegal move ends the
    /// search for the pattern.
    pub fn search(&self, record: &Record) -> Result<Option<Match>, Illegal> {
        if !self.criteria.iter().all(|criterion| criterion.holds(record)) {
            return Ok(None);
        }
        let mut found = Match { moves: None, sequel: None, id: None };
        if let Some(pattern) = &self.pattern {
            if matches!(pattern.place, Place::Board(kind) if kind != record.kind()) {
                return Ok(None);
            }
            let mut scan = Scan::new(pattern, record.size());
            let Some(sighting) = record.watch(|game, change| scan.look(game, change))? else {
                return Ok(None);
            };
            found.moves = Some(sighting.moves);
            found.sequel = Some(sequel(record, &scan.standing, sighting.next));
        }
        found.id = self.unique.then(|| record.id());
        Ok(Some(found))
    }
}

/// Sees the `next` move as each of the placements and their ways do, and takes the least view. So
/// moves that a symmetric pattern cannot tell apart count as one.
fn sequel(record: &Record, standing: &[Placement<'_>], next: Option<(Color, Move)>) -> Sequel {
    let views = standing.iter().flat_map(|&Placement { image, at }| {
        image.ways.iter().map(move |way| {
            let Some((color, mv)) = next else { return (Next::End, way.is_swapped) };
            let color = if way.is_swapped { color.opponent() } else { color };
            let Move::Place(point) = mv else { return (Next::Pass(color), way.is_swapped) };
            let inside =
                Point::new(point.row().wrapping_sub(at.row()), point.col().wrapping_sub(at.col()));
            let back = way.symmetry.inverse().transform(image.size, inside.into());
            match back.point().filter(|_| image.size.contains(inside)) {
                Some(point) => (Next::Inside(color, point), way.is_swapped),
                None => (Next::Elsewhere(color), way.is_swapped),
            }
        })
    });
    let (next, is_swapped) =
        views.min_by_key(|(next, _)| next.order()).expect("the pattern stands");
    let outcome = criteria::outcome(record).map(|black| if is_swapped { -black } else { black });
    Sequel { next, outcome, kind: record.kind(), board: record.size() }
}
