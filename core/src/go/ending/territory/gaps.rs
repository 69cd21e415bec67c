//! Gaps in a wall that the opponent cannot get through, such as the middle of a bamboo joint.

use crate::{
    Color, Point,
    go::{
        PointSet, Position,
        board::neighbourhood::{Diagram, around, images},
    },
};

/// The shapes round a guarded gap, which is their centre. Each stands for its eight images.
///
/// `X` is a living stone of the guard, `-` holds no stone that works against the guard, `#` is off
/// the board, and `?` is anything.
const SHAPES: [Diagram; 6] = [
    // Between two stones, with a third beside one of them
    ["?XX", "?.-", "?X-"],
    // A one-point jump
    ["-X?", "-.-", "-X?"],
    // A tiger's mouth that opens sideways
    ["X--", "-.X", "X--"],
    // On the edge: a jump along it, and two ways of standing just above it
    ["?-?", "X.X", "###"],
    ["?XX", "?.-", "?##"],
    ["-X?", "-.-", "###"],
];

/// The empty points that `guard` holds in this way.
pub(super) fn guarded(position: &Position, dead: PointSet, guard: Color) -> PointSet {
    let living = position.stones(guard) - dead;
    let harmless = living | position.empty() | (position.stones(guard.opponent()) & dead);
    let fits = |mark: u8, point: Point| match mark {
        b'X' => living.contains(point),
        b'-' => harmless.contains(point),
        b'#' => !position.size().contains(point),
        _ => true,
    };
    let shapes = SHAPES.map(images);
    let is_guarded = |&gap: &Point| {
        let points = around(gap);
        let is_there = |marks: &[u8; 8]| marks.iter().zip(points).all(|(&mark, at)| fits(mark, at));
        shapes.as_flattened().iter().any(is_there)
    };
    let beside_guard = position.empty() & living.neighbours();
    PointSet::of(position.size(), beside_guard.iter().filter(is_guarded))
}
