//! What followed a pattern in one game.

use flipko_core::{Color, Kind, Move, Point, Size};

use super::{error::MAX_DEPTH, images::Way, scan::Placement, shape::moved};
use flipko_formats::records::Record;

/// A move as the pattern sees it: `X` is Black, whichever colour it was in the game, and points count
/// from the pattern's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Next {
    /// A move on one of the pattern's points.
    Inside(Color, Point),
    /// A move on another point.
    Elsewhere(Color),
    /// A pass in Go.
    Pass(Color),
    /// The record has no further move.
    End,
}

impl Next {
    /// Whose move it is.
    pub fn color(self) -> Option<Color> {
        match self {
            Next::Inside(color, _) | Next::Elsewhere(color) | Next::Pass(color) => Some(color),
            Next::End => None,
        }
    }

    /// A key that sorts them as they are declared.
    pub(super) fn order(self) -> impl Ord {
        let (group, point) = match self {
            Next::Inside(_, point) => (0, Some(point)),
            Next::Elsewhere(_) => (1, None),
            Next::Pass(_) => (2, None),
            Next::End => (3, None),
        };
        (group, self.color().map(|color| color as u8), point)
    }
}

/// What came of a pattern, in the pattern's own colours and places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sequel {
    /// Only the first `len` count.
    moves: [Next; MAX_DEPTH],
    len: usize,
    /// For `X`.
    pub outcome: Option<i8>,
    pub kind: Kind,
    pub board: Size,
}

impl Sequel {
    /// `outcome` is for Black. Of all the views of the moves that were `played` it takes the least, so
    /// that lines which a symmetric pattern cannot tell apart count as one.
    pub fn new(
        record: &Record,
        standing: &[Placement<'_>],
        played: &[(Color, Move)],
        depth: usize,
        outcome: Option<i8>,
    ) -> Sequel {
        let len = depth.min(played.len() + 1);
        let line = |(placement, way)| {
            (0..len).map(move |index| seen_from(placement, way, played.get(index).copied()))
        };
        let views = standing
            .iter()
            .flat_map(|&placement| placement.image.ways.iter().map(move |&way| (placement, way)));
        let view @ (_, way) = views
            .min_by(|&a, &b| line(a).map(Next::order).cmp(line(b).map(Next::order)))
            .expect("the pattern stands");
        let mut moves = [Next::End; MAX_DEPTH];
        moves.iter_mut().zip(line(view)).for_each(|(slot, next)| *slot = next);
        let outcome = outcome.map(|black| if way.is_swapped { -black } else { black });
        Sequel { moves, len, outcome, kind: record.kind(), board: record.size() }
    }

    /// One move or more. If the game ends sooner than was asked for, the last is [`Next::End`].
    pub fn line(&self) -> &[Next] {
        &self.moves[..self.len]
    }
}

fn seen_from(
    Placement { image, at }: Placement<'_>,
    way: Way,
    played: Option<(Color, Move)>,
) -> Next {
    let Some((color, mv)) = played else { return Next::End };
    let color = way.color(color);
    let Move::Place(point) = mv else { return Next::Pass(color) };
    // A point above the image or to its left wraps round to one that is far outside it.
    let row = point.row().wrapping_sub(at.row());
    let col = point.col().wrapping_sub(at.col());
    let in_image = Point::new(row, col);
    if !image.size.contains(in_image) {
        return Next::Elsewhere(color);
    }
    Next::Inside(color, moved(way.symmetry.inverse(), image.size, in_image))
}
