//! What a pattern asks for.

use flipko_core::{Color, Kind, Size, Symmetry};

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
