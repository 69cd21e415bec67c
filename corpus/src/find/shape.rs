//! What a pattern asks for.

use flipko_core::{Color, Kind, Size};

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
    /// RowBits by row.
    pub cells: Vec<Cell>,
    pub siting: Siting,
    pub may_turn: bool,
    pub may_swap: bool,
}
