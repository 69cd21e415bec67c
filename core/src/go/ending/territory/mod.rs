//! What counts as territory under Japanese rules, once the dead stones are known.
//!
//! It judges by shape and reads nothing out; `docs/rules.md` states the rule. The notions follow
//! those of David Wu's goscorer.

mod eyes;
mod gaps;

use crate::{
    Color, Point,
    go::{PointSet, Position},
};

/// One player's view of a finished board.
struct Side {
    living: PointSet,
    /// The opponent's stones that are taken off before the count.
    prisoners: PointSet,
    /// The opponent's stones, dead or alive.
    opposing: PointSet,
    empty: PointSet,
    /// The points without a living stone that only this player can get to.
    space: PointSet,
    /// The living stones, their space, and the neutral points over which they can join.
    joined: PointSet,
}

/// A point between stones that hang together through it alone.
struct FalseEye {
    point: Point,
    /// What its group falls into without it.
    pieces: Vec<PointSet>,
}

/// What a player surrounds and yet gets nothing for.
pub(crate) struct Uncounted {
    /// Each group in seki: its stones, its eyes and the neutral points beside it.
    pub seki: PointSet,
    /// The false eyes that will have to be filled.
    pub false_eyes: PointSet,
}

pub(crate) fn uncounted(position: &Position, dead: PointSet, color: Color) -> Uncounted {
    let side = Side::new(position, dead, color);
    let unsettled = unsettled(position, dead);
    let none = PointSet::none(position.size());
    let mut uncounted = Uncounted { seki: none, false_eyes: none };
    for group in side.joined.parts() {
        let false_eyes = side.false_eyes(group);
        let false_points = PointSet::of(position.size(), false_eyes.iter().map(|eye| eye.point));

        let mut eye_count = 0;
        let mut real_eyes = none;
        for space in (group & side.space).parts() {
            let eyes = eyes::count(&side, space, false_points);
            eye_count += eyes;
            if eyes > 0 {
                real_eyes |= space - false_points;
            }
        }
        if eye_count < 2 && (group & side.living).meets(unsettled) {
            uncounted.seki |= group;
            continue;
        }

        for eye in false_eyes.iter().filter(|eye| side.must_fill(eye, real_eyes)) {
            let point = PointSet::of(position.size(), [eye.point]);
            uncounted.false_eyes |= point;
            // Taking a stone that was thrown in there costs the point beside it too.
            if point.meets(side.prisoners) {
                uncounted.false_eyes |= point.neighbours() & side.space;
            }
        }
    }
    uncounted
}

/// The points without a living stone that living stones of both colours reach.
pub(crate) fn neutral(position: &Position, dead: PointSet) -> PointSet {
    let free = position.empty() | dead;
    let [black, white] = Color::BOTH.map(|color| (position.stones(color) - dead).flood(free));
    black & white
}

/// The living stones that border a neutral point or a chain in atari. A group with none is not in seki,
/// whatever its eyes look like: nothing holds the opponent back from taking it.
fn unsettled(position: &Position, dead: PointSet) -> PointSet {
    let free = position.empty() | dead;
    let mut unsettled = neutral(position, dead).neighbours() - free;
    for color in Color::BOTH {
        let chains = (position.stones(color) - dead).parts();
        for chain in chains.filter(|chain| (chain.neighbours() & free).len() == 1) {
            unsettled |= chain | (chain.neighbours() - free);
        }
    }
    unsettled
}

impl Side {
    fn new(position: &Position, dead: PointSet, color: Color) -> Side {
        let free = position.empty() | dead;
        let living = position.stones(color) - dead;
        let opposing = position.stones(color.opponent());
        let own_gaps = gaps::guarded(position, dead, color);
        let other_gaps = gaps::guarded(position, dead, color.opponent());

        // A player gets to a gap that the other guards, but no further.
        let passable = living.flood(free - other_gaps);
        let other_passable = (opposing - dead).flood(free - own_gaps);
        let other_reach = other_passable | (other_passable.neighbours() & own_gaps);
        Side {
            living,
            prisoners: opposing & dead,
            opposing,
            empty: position.empty(),
            space: (passable & free) - other_reach,
            joined: passable,
        }
    }

    fn false_eyes(&self, group: PointSet) -> Vec<FalseEye> {
        let mut found = Vec::new();
        for point in (group & self.space & self.living.neighbours()).iter() {
            let single = PointSet::of(group.size(), [point]);
            // A point in the midst of a space is no false eye, even if the space narrows there.
            if (single.neighbours() & self.space).len() > 1 {
                continue;
            }
            let sides = single.neighbours() & (self.living | self.space);
            let pieces: Vec<_> = (group - single).parts().filter(|it| it.meets(sides)).collect();
            if pieces.len() > 1 {
                found.push(FalseEye { point, pieces });
            }
        }
        found
    }

    /// Whether some stones beside `eye` have no real eye but through it, so that they end in atari.
    fn must_fill(&self, eye: &FalseEye, real_eyes: PointSet) -> bool {
        eye.pieces.iter().any(|piece| piece.meets(self.living) && !piece.meets(real_eyes))
    }
}
