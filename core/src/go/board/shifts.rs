//! What is worked out by shifting sets of points, for one board or for a game in each lane.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of points. `a - b` is the difference, and a shift may leave points outside the board.
pub(crate) trait Shifts:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn left(self) -> Self;
    fn right(self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn is_empty(self) -> bool;

    /// The points beside any of these.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn neighbours(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// These points, and all of `within` that are connected to them through it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn flood(mut self, within: Self) -> Self {
        loop {
            let new = self.neighbours() & (within - self);
            if new.is_empty() {
                return self;
            }
            self = self | new;
        }
    }
}

/// The points beside two or more of `points`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn beside_several<T: Shifts>(points: T) -> T {
    let left = points.left();
    let right = points.right();
    let up = points.up();
    let down = points.down();
    (left & right) | (up & down) | ((left | right) & (up | down))
}

/// The points beside three or more of `points`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn beside_three<T: Shifts>(points: T) -> T {
    let left = points.left();
    let right = points.right();
    let up = points.up();
    let down = points.down();
    (left & right & (up | down)) | (up & down & (left | right))
}

/// Where an eye would be false: the `opponent` holds two diagonals, or one at the `edge`.
///
/// ```text
/// O X O     O X .     O X .
/// X . X     X . X     X . X
/// . X .     . X O     -----
/// ```
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn false_eyes<T: Shifts>(opponent: T, edge: T) -> T {
    let left = opponent.left();
    let right = opponent.right();
    let one = left | right;
    let both = left & right;
    let below = one.up();
    let above = one.down();
    both.up() | both.down() | (below & above) | (edge & (below | above))
}

/// The area of each of two players: the stones, and the `empty` points that only they reach.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn areas<T: Shifts>(own: T, other: T, empty: T) -> [T; 2] {
    let own = own.flood(empty);
    let other = other.flood(empty);
    [own - other, other - own]
}
