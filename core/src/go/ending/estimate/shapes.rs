//! Shapes that decide life and death.

use std::sync::LazyLock;

use crate::{
    Color, Point,
    go::{
        PointSet, Position,
        board::neighbourhood::{Diagram, beside, images},
    },
};

/// The largest space that one stone inside can keep to a single eye.
pub(super) const LARGEST_BIG_EYE: usize = 6;
/// In a larger space than this, no one move decides how many eyes there are.
pub(super) const LARGEST_SMALL_SPACE: usize = 8;

/// Whether the space that these stones leave, when they are taken, is good for only one eye.
///
/// ```text
/// X X X    X X    X X X    . X .    X X X    . X .
/// . . .    X X    . X .    X X X    X X .    X X X
///                          . X .             X X .
/// ```
pub(super) fn is_killing_shape(stones: &PointSet) -> bool {
    let widest = || stones.iter().map(|point| stones.degree(point)).max().unwrap_or(0);
    let has_square = || {
        let square = |at: Point| [at.shifted(0, 1), at.shifted(1, 0), at.shifted(1, 1)];
        stones.iter().any(|corner| square(corner).into_iter().all(|it| stones.contains(it)))
    };
    match stones.len() {
        0..=3 => true,
        4 => widest() == 3 || has_square(),
        5 => widest() == 4 || has_square(),
        LARGEST_BIG_EYE => widest() == 4 && has_square(),
        _ => false,
    }
}

/// The space round `start` that the stones of `color` enclose, if it has `most` points or fewer.
pub(super) fn space(
    position: &Position,
    color: Color,
    start: Point,
    most: usize,
) -> Option<PointSet> {
    // Most spaces are far larger, and a walk finds that out sooner than a flood.
    let walls = position.stones(color);
    let (width, height) = (position.size().width(), position.size().height());
    // By row: the points that the walk has taken, and those off the board.
    let mut closed = [u32::MAX << width; u32::BITS as usize];
    closed[height..].fill(u32::MAX);
    closed[start.row()] |= 1 << start.col();
    let mut found = [start; LARGEST_SMALL_SPACE];
    let mut len = 1;
    let mut visited = 0;
    while visited < len {
        for next in beside(found[visited]) {
            // Past the top or the left is 255, which falls on the last row or column.
            let (row, bit) = (next.row() % closed.len(), 1 << (next.col() % closed.len()));
            if (closed[row] | walls.row(row)) & bit == 0 {
                if len == most {
                    return None;
                }
                closed[row] |= bit;
                found[len] = next;
                len += 1;
            }
        }
        visited += 1;
    }
    Some(PointSet::of(position.size(), found[..len].iter().copied()))
}

/// The empty points in the middle of a small space: its owner splits it there, and the opponent
/// keeps it whole.
pub(super) fn vital_points(position: &Position, space: PointSet) -> PointSet {
    let empty = space & position.empty();
    let widest = empty.iter().map(|point| space.degree(point)).fold(2, usize::max);
    PointSet::of(position.size(), empty.iter().filter(|&point| space.degree(point) == widest))
}

/// Where either player answers in a close fight, after Gelly, Wang, Munos and Teytaud,
/// "Modification of UCT with Patterns in Monte-Carlo Go" (2006).
///
/// `X` and `O` are stones of the two colours, either way round. `x` is anything but `X`, `o` anything
/// but `O`, `#` is off the board, and `?` is anything.
const CONTACT_ANSWERS: [Diagram; 13] = [
    // Bending round a stone
    ["XOX", "...", "???"],
    ["XO.", "...", "?.?"],
    ["XO?", "X..", "x.?"],
    [".O.", "X..", "..."],
    // Cutting, and connecting
    ["XO?", "O.o", "?o?"],
    ["XO?", "O.X", "???"],
    ["?X?", "O.O", "ooo"],
    ["OX?", "o.O", "???"],
    // Blocking on the edge
    ["X.?", "O.?", "###"],
    ["OX?", "X.O", "###"],
    ["?X?", "x.O", "###"],
    ["?XO", "x.x", "###"],
    ["?OX", "X.O", "###"],
];

pub(super) fn is_contact_answer(position: &Position, point: Point) -> bool {
    static BY_PATTERN: LazyLock<Vec<bool>> = LazyLock::new(|| {
        let mut table = vec![false; 1 << u16::BITS];
        for marks in CONTACT_ANSWERS.into_iter().flat_map(images) {
            let both_ways =
                patterns(marks, BLACK, WHITE).into_iter().chain(patterns(marks, WHITE, BLACK));
            both_ways.for_each(|pattern| table[pattern] = true);
        }
        table
    });
    position.pattern(point).is_some_and(|pattern| BY_PATTERN[usize::from(pattern)])
}

// The two bits that `Position::pattern` gives for a point.
const EMPTY: usize = 0;
const BLACK: usize = 1;
const WHITE: usize = 2;
const OFF: usize = 3;

/// Every pattern that fits these marks, with `x` and `o` as the two colours.
fn patterns(marks: [u8; 8], x: usize, o: usize) -> Vec<usize> {
    let mut patterns = vec![0];
    for mark in marks.into_iter().rev() {
        let contents: &[usize] = match mark {
            b'X' => &[x],
            b'O' => &[o],
            b'.' => &[EMPTY],
            b'#' => &[OFF],
            b'x' => &[EMPTY, o, OFF],
            b'o' => &[EMPTY, x, OFF],
            _ => &[EMPTY, x, o, OFF],
        };
        let extended =
            |&pattern: &usize| contents.iter().map(move |content| pattern << 2 | content);
        patterns = patterns.iter().flat_map(extended).collect();
    }
    patterns
}
