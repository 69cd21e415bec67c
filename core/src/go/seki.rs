//! Recognising seki at the end of a game, for territory scoring.
//!
//! A *group* is one player's stones and territory that hang together. It is in seki when it has
//! fewer than two eyes, and borders a neutral point or has a chain in atari. Nobody has to fill
//! the neutral points first: a group with two eyes keeps its territory beside them.

use std::ops::BitOr;

use super::{PointSet, Position};
use crate::{Color, Point};

/// The part of `territory` that belongs to groups of `color` in seki. `position` is without the
/// `dead` stones.
pub(super) fn eyes_in_seki(
    position: &Position,
    color: Color,
    territory: PointSet,
    neutral: PointSet,
    dead: PointSet,
) -> PointSet {
    let ataris = position.chains().filter(|chain| chain.liberties.len() == 1);
    let unsettled = ataris.map(|chain| chain.stones).fold(neutral.neighbours(), PointSet::bitor);
    let in_seki = |group: &PointSet| {
        let regions = (*group & territory).parts();
        group.meets(unsettled)
            && regions.map(|region| eyes(position, color, region, dead)).sum::<usize>() < 2
    };
    let groups = (position.stones(color) | territory).parts().filter(in_seki);
    groups.fold(PointSet::none(position.size()), PointSet::bitor) & territory
}

/// The eyes that one region of territory is good for, up to two.
fn eyes(position: &Position, color: Color, region: PointSet, dead: PointSet) -> usize {
    let free = region - dead;
    let splits = |point| (region - PointSet::of(position.size(), [point])).parts().count() > 1;
    if region.len() == 1 {
        region.iter().filter(|&point| !is_false_eye(position, color, point)).count()
    } else if region.len() >= 7 || free.len() >= 6 || free.iter().any(splits) {
        2
    } else {
        1
    }
}

/// Whether the opponent holds two of the diagonals of `point`, or one at the edge.
fn is_false_eye(position: &Position, color: Color, point: Point) -> bool {
    let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| {
        Point::new(point.row().wrapping_add_signed(down), point.col().wrapping_add_signed(right))
    });
    let held = diagonals.iter().filter(|&&p| position.at(p) == Some(color.opponent())).count();
    let at_edge = diagonals.iter().any(|&p| !position.size().contains(p));
    held + usize::from(at_edge) >= 2
}
