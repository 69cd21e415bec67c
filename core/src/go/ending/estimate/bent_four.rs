//! Bent four in the corner, which territory rules hold to be dead as it stands.
//!
//! ```text
//! X X X . O      X X . O
//! . O O O O      X O O O
//! O O            . O
//!                O O
//! ```
//!
//! It looks like a seki. But X can add a stone at any time, be captured, and then start a ko for the
//! life of O. X can first remove every ko threat, so the rules spare the players that.

use crate::{
    Color, Point, Symmetry,
    go::{PointSet, Position, ending::territory},
};

/// The attacker's three stones and then their two liberties, in the top left corner.
const SHAPES: [[(usize, usize); 5]; 2] =
    [[(0, 0), (0, 1), (0, 2), (0, 3), (1, 0)], [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0)]];

/// A group whose only eye holds a bent four in the making.
pub(super) struct BentFour {
    pub attacker: Color,
    /// The five points in the corner.
    pub space: PointSet,
    /// The defender's stones.
    pub group: PointSet,
}

/// The bent fours of a board on which these stones are otherwise `dead`.
pub(super) fn find(position: &Position, dead: PointSet) -> Vec<BentFour> {
    let size = position.size();
    let mut found = Vec::new();
    for symmetry in Symmetry::ALL {
        // The board that this symmetry takes to ours.
        let from = symmetry.size(size);
        for shape in SHAPES.map(|shape| shape.map(|(row, col)| Point::new(row, col))) {
            if shape.iter().all(|&point| from.contains(point)) {
                found.extend(at(position, dead, shape.map(|point| symmetry.point(from, point))));
            }
        }
    }
    found
}

fn at(position: &Position, dead: PointSet, shape: [Point; 5]) -> Option<BentFour> {
    let attacker = position.at(shape[0])?;
    let contents = [Some(attacker), Some(attacker), Some(attacker), None, None];
    if shape.map(|point| position.at(point)) != contents {
        return None;
    }
    let space = PointSet::of(position.size(), shape);
    let defenders = position.stones(attacker.opponent());
    let wall = space.neighbours() - space;
    if !(wall - defenders).is_empty() {
        return None;
    }

    // All that the wall can join or make an eye in, short of the attacker's living stones.
    let dead = dead - wall.flood(defenders);
    let free = (position.empty() | dead) - space;
    let reach = wall.flood(defenders | free);
    let own_points = (reach & free) - territory::neutral(position, dead);
    let lone_points = own_points - (!defenders).neighbours();
    let false_eyes = lone_points - position.with_turn(attacker.opponent()).eyes();
    let has_no_eye = (own_points - false_eyes).is_empty();
    has_no_eye.then_some(BentFour { attacker, space, group: reach & defenders })
}
