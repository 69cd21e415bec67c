//! The rules of a Go move: capture, suicide and simple ko.
//!
//! There are no lists of chains. Nearly every stone is within two steps of a liberty, which a few
//! shifts of the whole board show, so only the other moves need a flood.

use std::mem;

use super::{
    Position,
    bits::{Bits, Half},
    position::State,
    zobrist::Stone,
};
use crate::{Color, IllegalMove, Move, Point};

/// The stones that a move took off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captures {
    /// The opponent's stones.
    pub captured: u16,
    /// The mover's own, by suicide; the stone just played is one of them.
    pub lost: u16,
}

impl Captures {
    #[inline]
    pub(super) fn total(self) -> usize {
        usize::from(self.captured + self.lost)
    }
}

/// What a move did.
pub(super) struct Played<H> {
    pub captures: Captures,
    /// The stones that those count.
    pub removed: Bits<H>,
}

/// A position in registers, seen by the player to move.
#[derive(Clone, Copy)]
pub(super) struct Board<H> {
    pub own: Bits<H>,
    pub other: Bits<H>,
    pub area: Bits<H>,
    pub state: State,
}

impl<H: Half> Board<H> {
    /// The position with `color` to move.
    #[inline(always)]
    pub fn load(simd: H::Simd, position: &Position, color: Color) -> Self {
        Board {
            own: Bits::load(simd, &position.stones[color as usize]),
            other: Bits::load(simd, &position.stones[color.opponent() as usize]),
            area: Bits::board(simd, position.state.size),
            state: State { turn: color, ..position.state },
        }
    }

    #[inline(always)]
    pub fn store(&self, position: &mut Position) {
        self.own.store(&mut position.stones[self.state.turn as usize]);
        self.other.store(&mut position.stones[self.state.turn.opponent() as usize]);
        position.state = self.state;
    }

    #[inline(always)]
    pub fn empty(&self) -> Bits<H> {
        self.area - (self.own | self.other)
    }

    /// Plays a move, or changes nothing.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Played<H>, IllegalMove> {
        self.play_given(mv, None)
    }

    /// Plays a move. `ataris`, if known, are all the stones whose chain has one liberty.
    #[inline(always)]
    pub fn play_given(
        &mut self,
        mv: Move,
        ataris: Option<Bits<H>>,
    ) -> Result<Played<H>, IllegalMove> {
        let played = match mv {
            Move::Place(point) => self.place(point, ataris)?,
            Move::Pass => {
                self.state.ko = Stone::NONE;
                Played { captures: Captures::default(), removed: Bits::none(self.own.simd()) }
            }
        };
        mem::swap(&mut self.own, &mut self.other);
        self.state.turn = self.state.turn.opponent();
        Ok(played)
    }

    #[inline(always)]
    fn place(&mut self, point: Point, ataris: Option<Bits<H>>) -> Result<Played<H>, IllegalMove> {
        if !self.state.size.contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        let (stone, beside) = Bits::point_and_neighbours(self.own.simd(), point);
        let empty = self.empty();
        if !stone.meets(empty) {
            return Err(IllegalMove::Occupied);
        }
        let placed = Stone::new(self.state.turn, point);
        let (own, empty) = (self.own | stone, empty - stone);

        // Points where a stone of each side is sure to have a liberty after the move. For want of
        // better, those beside one, and for the opponent their neighbours too.
        let (breathing, safe) = match ataris {
            Some(ataris) => (self.own - ataris, self.other - ataris),
            None => {
                let breathing = empty.neighbours();
                (breathing, breathing | (breathing & self.other).neighbours())
            }
        };
        let mut suspects = (beside & self.other) - safe;
        let stone_is_safe = beside.meets(empty | (own & breathing));

        let mut captures = Captures::default();
        let mut ko = Stone::NONE;
        let mut removed = Bits::none(own.simd());
        if !(suspects.is_empty() & stone_is_safe) {
            // Retaking a ko is a capture, so it always comes this way.
            if placed == self.state.ko {
                return Err(IllegalMove::Ko);
            }
            while !suspects.is_empty() {
                let (chain, alive) = suspects.first().flood_to(self.other, safe);
                suspects = suspects - chain;
                if !alive {
                    removed = removed | chain;
                }
            }
            if !removed.is_empty() {
                let last;
                (captures.captured, last) = self.unhash(self.state.turn.opponent(), removed);
                if captures.captured == 1 && !beside.meets(empty | own) {
                    ko = last;
                }
            } else if !stone_is_safe && let (chain, false) = stone.flood_to(own, breathing) {
                if !(self.state.suicide && beside.meets(own)) {
                    return Err(IllegalMove::Suicide);
                }
                removed = chain;
                captures.lost = self.unhash(self.state.turn, removed).0;
            }
            self.other = self.other - removed;
            self.own = own - removed;
        } else {
            self.own = own;
        }
        self.state.key ^= placed.key();
        self.state.ko = ko;
        Ok(Played { captures, removed })
    }

    /// Takes `stones` out of the hash. Gives their number, and one of them.
    #[inline(always)]
    fn unhash(&mut self, color: Color, stones: Bits<H>) -> (u16, Stone) {
        let (mut count, mut last) = (0, Stone::NONE);
        stones.for_each(
            #[inline(always)]
            |point| {
                last = Stone::new(color, point);
                self.state.key ^= last.key();
                count += 1;
            },
        );
        (count, last)
    }

    /// The legal points, given the stones whose chain has one liberty. `ataris` need be right
    /// only beside the empty points that have no empty neighbour.
    #[inline(always)]
    pub fn legal_given(&self, ataris: Bits<H>) -> Bits<H> {
        let empty = self.empty();
        let joinable = if self.state.suicide { self.own } else { self.own - ataris };
        let legal = empty & (empty | joinable | (self.other & ataris)).neighbours();
        match self.state.ko.get() {
            Some((color, point)) if color == self.state.turn => {
                legal - Bits::point_and_neighbours(legal.simd(), point).0
            }
            _ => legal,
        }
    }
}
