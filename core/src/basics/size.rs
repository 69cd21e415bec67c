//! Board sizes, and the numbering of moves as actions.

use std::{fmt, str::FromStr};

use crate::{Error, Move, Point};

/// The width and height of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// `2^16 / width`, rounded up: multiplying by it divides any action by the width exactly.
const RECIPROCALS: [u32; 32] = {
    let mut table = [0; 32];
    let mut width = 1;
    while width < table.len() {
        table[width] = (1u32 << 16).div_ceil(width as u32);
        width += 1;
    }
    table
};

impl Size {
    /// The longest side of a board.
    pub const MAX_SIDE: usize = 25;
    /// The points of the largest board.
    pub const MAX_AREA: usize = Size::MAX_SIDE * Size::MAX_SIDE;
    /// The small Go board.
    pub const GO_9: Size = Size { width: 9, height: 9 };
    /// The full Go board.
    pub const GO_19: Size = Size { width: 19, height: 19 };
    /// The usual Reversi board.
    pub const REVERSI: Size = Size { width: 8, height: 8 };

    /// A board of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Size, Error> {
        let sides = 1..=Size::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(Error::Size(format!("{width}x{height}")))
        }
    }

    /// A square board.
    pub fn square(side: usize) -> Result<Size, Error> {
        Size::new(side, side)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `point` is on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.row() < self.height() && point.col() < self.width()
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height()).flat_map(move |r| (0..self.width()).map(move |c| Point::new(r, c)))
    }

    /// The number of a move on this board: `row * width + col`, and the area for a pass.
    /// A point off the board has none.
    #[inline]
    pub fn action(self, mv: Move) -> Option<usize> {
        match mv {
            Move::Place(p) => self.contains(p).then(|| p.row() * self.width() + p.col()),
            Move::Pass => Some(self.area()),
        }
    }

    /// The move that [`Size::action`] numbers so. Any other number gives a point off the board.
    #[inline]
    pub fn move_of(self, action: usize) -> Move {
        if action < self.area() {
            let row = (action * RECIPROCALS[self.width() % 32] as usize) >> 16;
            let col = action - row * self.width();
            Move::Place(Point::new(row as u8 as usize, col as u8 as usize))
        } else if action == self.area() {
            Move::Pass
        } else {
            Move::Place(Point::new(usize::MAX, usize::MAX))
        }
    }

    pub(crate) const fn transposed(self) -> Size {
        Size { width: self.height, height: self.width }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `19`, or width and height as `9x13` or `9:13`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size, Error> {
        let (width, height) = text.split_once(['x', 'X', ':']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Size::new(width, height),
            _ => Err(Error::Size(format!("{text:?}"))),
        }
    }
}
