//! What players take for granted when they stop: a plain connection, and a border with a gap in it.

use super::endgame::Endgame;
use crate::{
    Color,
    go::{Estimate, PointSet},
};

/// A point leans to a player if its likely owner is nearer to that player than this.
const LEANING: f32 = 0.3;
/// So many such points together are territory, even if they are not closed in.
const LEAST_TERRITORY: usize = 3;
/// The stones that a player may add to close borders. A game that needs more is not finished.
const MOST_STONES: usize = 4;

impl<'a> Endgame<'a> {
    /// Takes those dead chains as alive that one safe move joins to living stones. Had there been a
    /// way to cut them off, one of the players would have played there.
    pub fn revive(&mut self) {
        let position = self.position;
        for chain in position.chains_in(self.dead) {
            let mut alive = self.clone();
            alive.dead -= chain.stones;
            let joints = chain.liberties & self.living(chain.color).neighbours();
            if joints.iter().any(|point| alive.after_safe(chain.color, point).is_some()) {
                *self = alive;
            }
        }
    }

    /// Closes the gaps through which a territory would count as neutral.
    pub fn close_borders(&mut self, estimate: &Estimate) {
        let size = self.position.size();
        for color in Color::BOTH {
            let leans = |&point: &_| estimate.owner(point) * f32::from(color.sign()) > LEANING;
            let owned = PointSet::of(size, size.points().filter(leans));
            for _ in 0..MOST_STONES {
                let Some(next) = self.with_one_gap_less(color, owned) else { break };
                *self = next;
            }
        }
    }

    fn with_one_gap_less(&self, color: Color, owned: PointSet) -> Option<Endgame<'a>> {
        let neutral = self.neutral();
        let beside_own = self.living(color).neighbours();
        let insides = ((neutral & owned) - self.living(color.opponent()).neighbours()).parts();
        let is_territory = |it: &PointSet| it.len() >= LEAST_TERRITORY && it.meets(beside_own);
        insides.filter(is_territory).find_map(|inside| {
            let gaps = (inside.neighbours() & neutral) - inside;
            let places = [gaps & beside_own, gaps - beside_own, gaps.neighbours() & inside];
            places.iter().flat_map(PointSet::iter).find_map(|point| self.after_safe(color, point))
        })
    }
}
