//! What followed a pattern in one game.

use flipko_core::{Color, Kind, Point, Size};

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
    pub next: Next,
    /// For `X`.
    pub outcome: Option<i8>,
    pub kind: Kind,
    pub board: Size,
}
