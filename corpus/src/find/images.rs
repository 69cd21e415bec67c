//! A pattern in each way that it may stand, as rows of bits.

use flipko_core::{Color, Point, Size, Symmetry};

use super::shape::{Cell, Shape, Siting, moved};

/// A row of a board or of a pattern: Black's columns in the low half, and White's in the high.
pub(super) type RowBits = u64;
const HALF: usize = 32;
/// Column 0 of both colours.
pub(super) const BOTH_COLORS: RowBits = 1 | 1 << HALF;

/// The bit of a stone.
#[inline]
pub(super) fn bit(color: Color, col: usize) -> RowBits {
    1 << (HALF * color as usize + col)
}

/// The bits that matter in a row, and what they must be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Test<T> {
    pub mask: T,
    pub wanted: T,
}

/// How an image comes from the pattern.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub symmetry: Symmetry,
    pub is_swapped: bool,
}

impl Way {
    /// A colour of the pattern as the image has it, or the other way round.
    pub fn color(self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }
}

#[derive(Debug)]
pub(super) struct Image {
    pub size: Size,
    pub rows: Vec<Test<RowBits>>,
    /// The corner of the board that it belongs in, if any: see [`corner_of`].
    pub corner: Point,
    /// A symmetric pattern gives one image in several ways.
    pub ways: Vec<Way>,
}

/// A point of an image that asks for something, by which to line the image up with a changed point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub image: usize,
    pub point: Point,
}

#[derive(Debug)]
pub(super) struct Images {
    pub all: Vec<Image>,
    pub anchors: Vec<Anchor>,
    /// For each anchor, what the image asks of the [`surroundings`] of that point.
    pub near: Vec<Test<u32>>,
    pub needs_stone: bool,
}

/// The 3x3 points round column `col` of the middle one of `rows`, as 9 bits for each colour.
#[inline]
pub(super) fn surroundings(rows: [RowBits; 3], col: usize) -> u32 {
    // No board is 31 wide, so the bit that the first shift moves between the halves is 0.
    let three = |row: RowBits| (row << 1 >> col) & (7 * BOTH_COLORS);
    let nine = three(rows[0]) | three(rows[1]) << 3 | three(rows[2]) << 6;
    (nine | nine >> (HALF - 9)) as u32
}

impl Image {
    fn new(shape: &Shape, way: Way) -> Image {
        let size = way.symmetry.size(shape.size);
        let mut rows = vec![Test::<RowBits>::default(); size.height()];
        for (point, &cell) in shape.size.points().zip(&shape.cells) {
            let point = moved(way.symmetry, shape.size, point);
            let row = &mut rows[point.row()];
            if cell != Cell::Any {
                row.mask |= BOTH_COLORS << point.col();
            }
            if let Cell::Stone(color) = cell {
                row.wanted |= bit(way.color(color), point.col());
            }
        }
        let top_left = Point::new(0, 0);
        let corner = match shape.siting {
            Siting::Corner => corner_of(way.symmetry),
            Siting::Anywhere | Siting::Board(_) => top_left,
        };
        Image { size, rows, corner, ways: vec![way] }
    }

    fn near(&self, point: Point) -> Test<u32> {
        let around = [point.row().wrapping_sub(1), point.row(), point.row() + 1];
        let rows = around.map(|row| self.rows.get(row).copied().unwrap_or_default());
        Test {
            mask: surroundings(rows.map(|row| row.mask), point.col()),
            wanted: surroundings(rows.map(|row| row.wanted), point.col()),
        }
    }
}

/// Where a board's top left goes: each coordinate is 0 for the near side and 1 for the far one.
fn corner_of(symmetry: Symmetry) -> Point {
    let four = Size::square(2).expect("2x2 is a board");
    moved(symmetry, four, Point::new(0, 0))
}

impl Images {
    pub fn of(shape: &Shape) -> Images {
        let symmetries = if shape.may_turn { &Symmetry::ALL[..] } else { &[shape.upright] };
        let swaps = if shape.may_swap { &[false, true][..] } else { &[false] };
        let mut all: Vec<Image> = Vec::new();
        for &is_swapped in swaps {
            for &symmetry in symmetries {
                let image = Image::new(shape, Way { symmetry, is_swapped });
                let is_same = |old: &&mut Image| {
                    old.size == image.size && old.rows == image.rows && old.corner == image.corner
                };
                match all.iter_mut().find(is_same) {
                    Some(old) => old.ways.extend(image.ways),
                    None => all.push(image),
                }
            }
        }

        let needs_stone = shape.cells.iter().any(|cell| matches!(cell, Cell::Stone(_)));
        let mut images = Images { all, anchors: Vec::new(), near: Vec::new(), needs_stone };
        if shape.siting == Siting::Anywhere {
            images.add_anchors();
        }
        images
    }

    fn add_anchors(&mut self) {
        for (index, image) in self.all.iter().enumerate() {
            for point in image.size.points() {
                if image.rows[point.row()].mask >> point.col() & 1 == 1 {
                    self.anchors.push(Anchor { image: index, point });
                    self.near.push(image.near(point));
                }
            }
        }
    }
}
