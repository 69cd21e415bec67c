//! The points round one point, and 3x3 diagrams of them.

use crate::{Point, Size, Symmetry};

/// Three rows of three marks. What a mark means is up to the diagram's reader.
pub(crate) type Diagram = [&'static str; 3];

/// The four points beside `point`, some of which may be off the board.
#[inline]
pub(crate) fn beside(point: Point) -> [Point; 4] {
    [point.shifted(-1, 0), point.shifted(0, -1), point.shifted(0, 1), point.shifted(1, 0)]
}

/// The eight points round `point`, in the order of [`Position::pattern`](super::Position::pattern).
#[inline]
pub(crate) fn around(point: Point) -> [Point; 8] {
    let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    steps.map(|(down, right)| point.shifted(down, right))
}

/// The marks round the centre of each of a diagram's eight images, in the order of [`around`].
pub(crate) fn images(diagram: Diagram) -> [[u8; 8]; 8] {
    let size = Size::new(3, 3).expect("it is a board");
    Symmetry::ALL.map(|symmetry| {
        around(Point::new(1, 1)).map(|point| {
            let source = symmetry.point(size, point);
            diagram[source.row()].as_bytes()[source.col()]
        })
    })
}
