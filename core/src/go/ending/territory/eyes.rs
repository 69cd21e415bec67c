//! How many eyes one space is good for: none, one, or two and more.

use super::Side;
use crate::{Point, go::PointSet};

/// More moves than there is ever time for.
const HOPELESS: usize = 100;

/// The largest shape that can be killed has six points, and one of seven may be a seki.
const PRISONERS_FOR_TWO_EYES: usize = 8;
/// So many dead stones leave an eye when they are taken, however the space leaks.
const PRISONERS_FOR_ONE_EYE: usize = 5;

/// A space without its false eyes.
struct Space<'a> {
    side: &'a Side,
    points: PointSet,
    false_eyes: PointSet,
}

pub(super) fn count(side: &Side, space: PointSet, false_eyes: PointSet) -> usize {
    let space = Space { side, points: space - false_eyes, false_eyes };
    let prisoners = (space.points & side.prisoners).len();
    let has_two = prisoners >= PRISONERS_FOR_TWO_EYES
        || space.is_roomy()
        || space.is_split_by_one_move()
        || space.is_split_by_a_pair()
        || space.prisoners_have_a_living_shape();
    if has_two {
        2
    } else if prisoners >= PRISONERS_FOR_ONE_EYE
        || space.points.iter().any(|point| space.leaks(point) <= 1)
    {
        1
    } else {
        0
    }
}

impl Space<'_> {
    fn single(&self, point: Point) -> PointSet {
        PointSet::of(self.points.size(), [point])
    }

    fn beside(&self, point: Point) -> PointSet {
        self.single(point).neighbours()
    }

    /// The moves that it takes to close `point` in, so that the opponent cannot make it false.
    fn leaks(&self, point: Point) -> usize {
        self.beside(point).iter().map(|neighbour| self.leak_through(neighbour)).sum()
    }

    fn leak_through(&self, point: Point) -> usize {
        let is_opposing = self.side.opposing.contains(point);
        if is_opposing && self.false_eyes.contains(point) {
            return HOPELESS;
        }
        if !self.points.contains(point) {
            return usize::from(self.side.empty.contains(point));
        }
        let false_eyes = self.beside(point) & self.false_eyes;
        let thrown_in = (false_eyes & self.side.opposing).len();
        let open = (false_eyes & self.side.empty).len();
        match is_opposing {
            true if thrown_in > 0 || open >= 2 => HOPELESS,
            true => open,
            false => thrown_in.min(1),
        }
    }

    fn is_closed(&self, point: Point) -> bool {
        self.leaks(point) == 0
    }

    /// Whether the owner can put a stone on `point` without first taking those round it.
    fn is_playable(&self, point: Point) -> bool {
        self.side.empty.contains(point) && !(self.beside(point) - self.side.opposing).is_empty()
    }

    /// Six sound points always live, and so do a few that have room on all sides.
    fn is_roomy(&self) -> bool {
        let mut flaws = 0;
        let mut room = 0;
        for point in self.points.iter() {
            flaws += self.leaks(point).min(2);
            if self.side.opposing.contains(point) {
                flaws += usize::from(self.points.degree(point) >= 2);
            } else {
                room += self.points.degree(point).saturating_sub(2);
            }
        }
        self.points.len() >= 6 + flaws || room >= 6
    }

    fn is_split_by_one_move(&self) -> bool {
        self.points.iter().filter(|&point| self.is_playable(point)).any(|point| {
            // A move beside a stone that was thrown in also stops that leak.
            let stopped = (self.beside(point) & self.false_eyes & self.side.opposing).len().min(1);
            let is_eye = |piece: &PointSet| piece.iter().any(|it| self.leaks(it) <= stopped);
            (self.points - self.single(point)).parts().filter(is_eye).count() >= 2
        })
    }

    /// Two empty points side by side in the middle of the space, of which the owner gets one.
    fn is_split_by_a_pair(&self) -> bool {
        let is_middle = |&point: &Point| self.points.degree(point) >= 3 && self.leaks(point) <= 1;
        let empty = self.points & self.side.empty;
        let middle = PointSet::of(empty.size(), empty.iter().filter(is_middle));
        middle.iter().any(|first| {
            (self.beside(first) & middle).iter().any(|second| {
                let rest = self.points - self.single(first) - self.single(second);
                let closed =
                    |piece: PointSet| piece.iter().filter(|&it| self.is_closed(it)).count();
                let sizes: Vec<_> = rest.parts().map(closed).filter(|&size| size > 0).collect();
                sizes.len() >= 2 && sizes.iter().any(|&size| size >= 2)
            })
        })
    }

    /// Whether taking the dead stones leaves two eyes, however they grow before that.
    fn prisoners_have_a_living_shape(&self) -> bool {
        let prisoners = (self.points & self.side.prisoners) - self.false_eyes.neighbours();
        if prisoners.is_empty() {
            return false;
        }
        let empty = self.points & self.side.empty;
        let their_own =
            PointSet::of(empty.size(), empty.iter().filter(|&it| !self.is_playable(it)));
        if their_own.is_empty() {
            return self.shape_lives(prisoners);
        }
        // They may fill all but one of the points that only they can play on.
        their_own.iter().all(|last| self.shape_lives((prisoners | their_own) - self.single(last)))
    }

    /// A shape lives if it is in two pieces, or has two vital points. Seven points count as one.
    fn shape_lives(&self, shape: PointSet) -> bool {
        let pieces = shape.parts().count();
        let is_vital = |&point: &Point| {
            shape.degree(point) >= 3 || (shape - self.single(point)).parts().count() > pieces
        };
        let vital = shape.iter().filter(is_vital).count() + usize::from(shape.len() >= 7);
        pieces >= 2 || vital >= 2
    }
}
