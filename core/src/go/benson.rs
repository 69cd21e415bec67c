//! Stones that live even if their owner always passes, by Benson's algorithm.

use std::ops::BitOr;

use super::{PointSet, Position};
use crate::Color;

/// What one player keeps, however many moves in a row the opponent makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassAlive {
    /// The stones that cannot be captured.
    pub stones: PointSet,
    /// The regions that only those stones border and that are too narrow for the opponent to make
    /// two eyes in. Any opposing stones inside belong to it.
    pub territory: PointSet,
}

impl Position {
    /// The pass-alive stones and territory of `color`.
    pub fn pass_alive(&self, color: Color) -> PassAlive {
        let own = self.stones(color);
        let none = PointSet::none(self.size());
        // A region is vital to a chain when all that could ever be empty in it is beside the
        // chain. By suicide, the opponent can empty the points that its stones are on.
        let could_be_empty = if self.state.suicide { !own } else { self.empty() };
        // A region with such a point beside no stone is vital to none, which rules out most at once.
        let narrow = !own - (could_be_empty - own.neighbours()).flood(!own);
        let mut regions: Vec<_> = narrow.parts().collect();
        let mut chains: Vec<_> = (narrow.neighbours() & own).flood(own).parts().collect();
        loop {
            let before = chains.len();
            chains.retain(|chain| {
                let beside = chain.neighbours();
                let is_vital = |region: &&PointSet| {
                    region.meets(beside) && ((**region & could_be_empty) - beside).is_empty()
                };
                regions.iter().filter(is_vital).count() >= 2
            });
            let stones = chains.iter().copied().fold(none, PointSet::bitor);
            if stones.is_empty() {
                return PassAlive { stones, territory: none };
            }
            let beside_mortal = (own - stones).neighbours();
            regions.retain(|region| !region.meets(beside_mortal));
            if chains.len() == before {
                let enclosed = !own - (beside_mortal - own).flood(!own);
                let beside = stones.neighbours();
                let is_narrow =
                    |region: &PointSet| region.meets(beside) && (*region - beside).len() <= 1;
                let territory = enclosed.parts().filter(is_narrow).fold(none, PointSet::bitor);
                return PassAlive { stones, territory };
            }
        }
    }
}
