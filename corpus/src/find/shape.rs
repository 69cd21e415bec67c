//! What a pattern asks for.

use flipko_core::{Color, Kind, Point, Size, Symmetry};

/// Where a point of a rectangle of `size` goes.
pub(super) fn moved(symmetry: Symmetry, size: Size, point: Point) -> Point {
    symmetry.transform(size, point.into()).point().expect("a point stays a point")
}

/// What a pattern asks of one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Stone(Color),
    Empty,
    Any,
}

/// Where a pattern may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Siting {
    Anywhere,
    /// With its top left in a corner.
    Corner,
    /// As the whole board of this game.
    Board(Kind),
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Cell>,
    pub siting: Siting,
    /// What turns it the way round that it was given.
    pub upright: Symmetry,
    pub may_turn: bool,
    pub may_swap: bool,
}

impl Shape {
    pub fn new(size: Size, cells: Vec<Cell>, siting: Siting) -> Shape {
        Shape { size, cells, siting, upright: Symmetry::Identity, may_turn: true, may_swap: true }
    }
}
