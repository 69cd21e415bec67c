//! The eight ways to turn or mirror a board.

use crate::{Move, Point, Size};

/// A rotation or reflection. The four that exchange rows and columns also exchange a board's
/// width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Left and right change places.
    FlipLeftRight,
    /// Top and bottom change places.
    FlipTopBottom,
    /// A mirror along the diagonal from the top left.
    Transpose,
    /// A mirror along the diagonal from the top right.
    AntiTranspose,
}

impl Size {
    /// The symmetries that keep the board's shape, in the order of [`Symmetry::ALL`].
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.size(self) == self)
    }
}

impl Symmetry {
    /// All eight, in the order that C and Python number them.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::FlipLeftRight,
        Symmetry::FlipTopBottom,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    /// Whether it reverses the rows, reverses the columns, and then exchanges the two.
    #[inline]
    pub(crate) const fn steps(self) -> (bool, bool, bool) {
        match self {
            Symmetry::Identity => (false, false, false),
            Symmetry::Rotate90 => (true, false, true),
            Symmetry::Rotate180 => (true, true, false),
            Symmetry::Rotate270 => (false, true, true),
            Symmetry::FlipLeftRight => (false, true, false),
            Symmetry::FlipTopBottom => (true, false, false),
            Symmetry::Transpose => (false, false, true),
            Symmetry::AntiTranspose => (true, true, true),
        }
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            own_inverse => own_inverse,
        }
    }

    /// The size that a board of `size` has afterwards.
    pub const fn size(self, size: Size) -> Size {
        if self.steps().2 { size.transposed() } else { size }
    }

    /// Where `mv` on a board of `size` goes. A pass stays a pass, and a point off the board
    /// stays off it.
    pub fn transform(self, size: Size, mv: Move) -> Move {
        match mv {
            Move::Place(point) if size.contains(point) => Move::Place(self.point(size, point)),
            Move::Place(_) => size.move_of(usize::MAX),
            Move::Pass => Move::Pass,
        }
    }

    /// Copies `cells`, one for each point of a board of `size` row by row, to their places in
    /// `image`. Any elements after those, such as the pass of a mask, are left alone.
    ///
    /// # Panics
    /// If either slice is shorter than the board's area.
    pub fn transform_cells<T: Copy>(self, size: Size, cells: &[T], image: &mut [T]) {
        let width = self.size(size).width();
        for (row, cells) in cells[..size.area()].chunks_exact(size.width()).enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                let point = self.point(size, Point::new(row, col));
                image[point.row() * width + point.col()] = *cell;
            }
        }
    }

    /// Where `point`, which is on the board, goes.
    #[inline]
    pub(crate) fn point(self, size: Size, point: Point) -> Point {
        let (reverse_rows, reverse_cols, exchange) = self.steps();
        let row = if reverse_rows { size.height() - 1 - point.row() } else { point.row() };
        let col = if reverse_cols { size.width() - 1 - point.col() } else { point.col() };
        if exchange { Point::new(col, row) } else { Point::new(row, col) }
    }

    /// The image with the least `key`, and the first symmetry that gives it.
    pub(crate) fn least<T, K: Ord>(
        image: impl Fn(Symmetry) -> T,
        key: impl Fn(&T) -> K,
    ) -> (T, Symmetry) {
        let images = Symmetry::ALL.into_iter().map(|symmetry| (image(symmetry), symmetry));
        images.min_by_key(|(image, _)| key(image)).expect("there are eight symmetries")
    }
}
