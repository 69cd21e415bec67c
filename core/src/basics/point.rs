//! Points and moves.

/// A place on a board, counted from 0 at the top left.
///
/// A point knows no board: one that lies outside is refused where it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: u8,
    col: u8,
}

impl Point {
    /// The point in `row` and `col`. A coordinate above 255 becomes 255, which is on no board.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Point {
        const fn narrow(n: usize) -> u8 {
            if n >> 8 == 0 { n as u8 } else { u8::MAX }
        }
        Point { row: narrow(row), col: narrow(col) }
    }

    /// The row, from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The point so many rows down and columns to the right. Past the top or the left it is on no
    /// board.
    #[inline]
    pub(crate) const fn shifted(self, down: isize, right: isize) -> Point {
        Point::new(self.row().wrapping_add_signed(down), self.col().wrapping_add_signed(right))
    }
}

/// What a player does on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a stone or disc on a point.
    Place(Point),
    /// Gives up the turn.
    Pass,
}

impl Move {
    /// The point, unless this is a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Move {
        Move::Place(point)
    }
}
