//! The part of a board that its stones are about, as a shape.

use std::ops::Range;

use flipko_core::{Point, Position, Size, Symmetry};

use super::shape::{Cell, Shape, Siting, moved};

/// The lines beside the stones that must be empty.
const MARGIN: usize = 1;
/// A stone with no more lines than this between it and an edge belongs to that edge.
const NEAR_EDGE: usize = 3;

/// The rows and the columns that have stones.
fn extent(stones: &[Point]) -> Option<[Range<usize>; 2]> {
    let span = |line: fn(Point) -> usize| {
        let lines = stones.iter().map(|&point| line(point));
        Some(lines.clone().min()?..lines.max()? + 1)
    };
    Some([span(Point::row)?, span(Point::col)?])
}

/// None if there is no stone.
pub(super) fn excerpt(position: &Position, must_be_in_corner: bool) -> Option<Shape> {
    let board = position.size();
    let stones = Vec::from_iter(board.points().filter(|&point| position.at(point).is_some()));
    let extent_under = |symmetry| {
        extent(&Vec::from_iter(stones.iter().map(|&point| moved(symmetry, board, point))))
    };
    // Rows stay rows, so that the shape is easy to know again, and any board keeps its size.
    let oblong = Size::new(2, 1).expect("2x1 is a board");
    let (to_top_left, [rows, cols]) = oblong
        .symmetries()
        .filter_map(|symmetry| Some((symmetry, extent_under(symmetry)?)))
        .min_by_key(|(_, [rows, cols])| rows.end + cols.end)?;

    let is_in_corner = must_be_in_corner || rows.start.max(cols.start) <= NEAR_EDGE;
    let (view, [rows, cols]) = if is_in_corner {
        (to_top_left, [0..rows.end, 0..cols.end])
    } else {
        (Symmetry::Identity, extent(&stones)?)
    };
    let widened = |span: Range<usize>, side: usize| {
        span.start.saturating_sub(MARGIN)..(span.end + MARGIN).min(side)
    };
    let (rows, cols) = (widened(rows, board.height()), widened(cols, board.width()));
    // A corner takes in its quarter of the board, so that the next moves there have names.
    let reach = |span: &Range<usize>, side: usize| {
        if is_in_corner { span.len().max(side.div_ceil(2)) } else { span.len() }
    };
    let size = Size::new(reach(&cols, board.width()), reach(&rows, board.height()))
        .expect("a part of a board is a board");

    let upright = view.inverse();
    let cell = |point: Point| {
        let (row, col) = (rows.start + point.row(), cols.start + point.col());
        if !rows.contains(&row) || !cols.contains(&col) {
            return Cell::Any;
        }
        position.at(moved(upright, board, Point::new(row, col))).map_or(Cell::Empty, Cell::Stone)
    };
    let siting = if is_in_corner { Siting::Corner } else { Siting::Anywhere };
    Some(Shape { upright, ..Shape::new(size, size.points().map(cell).collect(), siting) })
}
