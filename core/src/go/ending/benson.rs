//! Stones that live even if their owner always passes, by Benson's algorithm.

use crate::{
    Color,
    go::{
        PointSet, Position,
        board::{
            bits::{Bits, Half, with_layout},
            placing::Board,
            shifts::Shifts,
        },
    },
    simd::{active, sealed::Sealed},
};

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
        self.benson(color, false)
    }

    /// The stones of both colours that lie in the opponent's pass-alive territory.
    pub(crate) fn stones_in_pass_alive(&self) -> PointSet {
        let caught_by =
            |color: Color| self.benson(color, true).territory & self.stones(color.opponent());
        caught_by(Color::Black) | caught_by(Color::White)
    }

    /// With `needs_prey` it gives up, and finds nothing, once no opposing stone can be inside.
    fn benson(&self, color: Color, needs_prey: bool) -> PassAlive {
        let size = self.size();
        active!(kernel => with_layout!(size, H => {
            let [stones, territory] =
                Board::<H<_>>::load(kernel.simd(), self, color).benson(needs_prey);
            PassAlive {
                stones: PointSet { words: stones.words(), size },
                territory: PointSet { words: territory.words(), size },
            }
        }))
    }
}

impl<H: Half> Board<H> {
    /// The pass-alive stones and territory of the player to move. A region is a connected part of
    /// the board without that player's stones.
    #[inline(always)]
    fn benson(&self, needs_prey: bool) -> [Bits<H>; 2] {
        let nothing = [Bits::none(self.own.simd()); 2];
        let regions = self.area - self.own;
        let inner = regions - self.own.neighbours();
        // Territory has one inner point at most, so two side by side rule a region out at once.
        let mut territory = regions - (inner & inner.neighbours()).flood(regions);
        if needs_prey && !territory.meets(self.other) {
            return nothing;
        }

        // By suicide, the opponent can empty the points that its stones are on.
        let could_be_empty = if self.state.suicide { regions } else { self.empty() };
        let mut eyes = regions - (inner & could_be_empty).flood(regions);
        let mut alive = self.own;
        while !alive.is_empty() {
            let mortal = mortal_chains(alive, eyes, eyes & could_be_empty);
            if mortal.is_empty() {
                return [alive, without_wide_regions(territory, inner)];
            }
            let spoilt = (mortal.neighbours() & regions).flood(regions);
            alive = alive - mortal;
            eyes = eyes - spoilt;
            territory = territory - spoilt;
            if needs_prey && !territory.meets(self.other) {
                break;
            }
        }
        nothing
    }
}

/// Some of the chains of `stones` that lack two vital regions among `eyes`; none only if all have
/// them. A region is vital to a chain when all of its `holes` are beside the chain.
#[inline(always)]
fn mortal_chains<H: Half>(stones: Bits<H>, eyes: Bits<H>, holes: Bits<H>) -> Bits<H> {
    let mut unseen = (holes.neighbours() & stones).flood(stones);
    let mut mortal = stones - unseen;
    if !mortal.is_empty() {
        return mortal;
    }
    while !unseen.is_empty() {
        let chain = unseen.first().flood(unseen);
        unseen = unseen - chain;
        let vital = holes - (holes - chain.neighbours()).flood(eyes);
        if !vital.has_several() || (vital - vital.first().flood(eyes)).is_empty() {
            mortal = mortal | chain;
        }
    }
    mortal
}

/// The `regions` that have at most one of the `inner` points.
#[inline(always)]
fn without_wide_regions<H: Half>(mut regions: Bits<H>, inner: Bits<H>) -> Bits<H> {
    let mut unseen = inner & regions;
    while unseen.has_several() {
        let region = unseen.first().flood(regions);
        if (unseen & region).has_several() {
            regions = regions - region;
        }
        unseen = unseen - region;
    }
    regions
}
