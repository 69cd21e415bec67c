//! The rules of a Go move: capture, suicide and simple ko.
//!
//! There are no lists of chains. Nearly every stone is within two steps of a liberty, which a few
//! shifts of the whole board show, so only the other moves need a flood.

use std::{hint::select_unpredictable, mem};

use super::{
    bits::{Bits, Half},
    shifts::Shifts,
    state::State,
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
    pub(crate) fn total(self) -> usize {
        usize::from(self.captured + self.lost)
    }

    /// Adds the stones of a move by `mover` to the `prisoners` that each colour has taken.
    #[inline(always)]
    pub(crate) fn credit(self, mover: Color, prisoners: &mut [u32; 2]) {
        for (taker, stones) in [(mover, self.captured), (mover.opponent(), self.lost)] {
            prisoners[taker as usize] = prisoners[taker as usize].saturating_add(stones.into());
        }
    }
}

/// What a move did.
pub(crate) struct Played<H> {
    pub captures: Captures,
    /// The stones that those count.
    pub removed: Bits<H>,
}

/// Marks a branch that is seldom taken, so that the other keeps its sets in registers.
#[cold]
#[inline(always)]
fn seldom() {}

/// A stone about to be played.
#[derive(Clone, Copy)]
struct Placing<H> {
    name: Stone,
    stone: Bits<H>,
    /// Its neighbours, of which some may be off the board.
    beside: Bits<H>,
}

/// A position in registers, seen by the player to move.
#[derive(Clone, Copy)]
pub(crate) struct Board<H> {
    pub own: Bits<H>,
    pub other: Bits<H>,
    pub area: Bits<H>,
    empty: Bits<H>,
    pub state: State,
}

impl<H: Half> Board<H> {
    #[inline(always)]
    pub fn new(own: Bits<H>, other: Bits<H>, state: State) -> Self {
        let area = Bits::board(own.simd(), state.size);
        Board { own, other, area, empty: area - (own | other), state }
    }

    #[inline(always)]
    pub fn empty(&self) -> Bits<H> {
        self.empty
    }

    /// The same board with the other player to move.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let state = State { turn: self.state.turn.opponent(), ..self.state };
        Board { own: self.other, other: self.own, state, ..self }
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
        let played = match (mv, ataris) {
            (Move::Place(point), Some(ataris)) => self.place_given(point, ataris)?,
            (Move::Place(point), None) => self.place(point)?,
            (Move::Pass, _) => {
                self.state.ko = Stone::NONE;
                self.nothing_removed()
            }
        };
        mem::swap(&mut self.own, &mut self.other);
        self.state.turn = self.state.turn.opponent();
        Ok(played)
    }

    #[inline(always)]
    fn nothing_removed(&self) -> Played<H> {
        Played { captures: Captures::default(), removed: Bits::none(self.own.simd()) }
    }

    /// The mover's stone for `point`, if that is an empty point of the board.
    #[inline(always)]
    fn placing(&self, point: Point) -> Result<Placing<H>, IllegalMove> {
        if !self.state.size.contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        let (stone, beside) = Bits::point_and_neighbours(self.own.simd(), point);
        if !stone.meets(self.empty) {
            return Err(IllegalMove::Occupied);
        }
        Ok(Placing { name: Stone::new(self.state.turn, point), stone, beside })
    }

    #[inline(always)]
    fn place(&mut self, point: Point) -> Result<Played<H>, IllegalMove> {
        let new = self.placing(point)?;
        let empty = self.empty ^ new.stone;
        // A stone on one of these points has a liberty after the move.
        let beside_empty = empty.neighbours();
        // An opposing stone on one of these has such a liberty, or a neighbour that does.
        let safe = beside_empty | (beside_empty & self.other).neighbours();
        let mut suspects = (new.beside & self.other) - safe;
        let stone_is_safe = new.beside.meets(empty | (self.own & beside_empty));
        if suspects.is_empty() && stone_is_safe {
            return Ok(self.put(new));
        }
        seldom();

        let mut dead = Bits::none(empty.simd());
        while !suspects.is_empty() {
            let (chain, is_alive) = suspects.first().flood_to(self.other, safe);
            suspects = suspects - chain;
            if !is_alive {
                dead = dead | chain;
            }
        }
        if !dead.is_empty() {
            return self.capture(new, dead);
        }
        if !stone_is_safe && let (chain, false) = new.stone.flood_to(self.own, beside_empty) {
            return self.give_up(new, chain);
        }
        Ok(self.put(new))
    }

    /// A chain in atari beside the point loses its last liberty, so there is nothing to search for.
    #[inline(always)]
    fn place_given(&mut self, point: Point, ataris: Bits<H>) -> Result<Played<H>, IllegalMove> {
        let new = self.placing(point)?;
        let prey = self.other & ataris;
        if new.beside.meets(prey) {
            return self.capture(new, (new.beside & prey).flood(prey));
        }
        if !new.beside.meets(self.empty | (self.own - ataris)) {
            seldom();
            return self.give_up(new, new.stone.flood(self.own));
        }
        Ok(self.put(new))
    }

    /// Adds a stone, and takes none off.
    #[inline(always)]
    fn put(&mut self, new: Placing<H>) -> Played<H> {
        self.own = self.own | new.stone;
        self.empty = self.empty ^ new.stone;
        self.state.key ^= new.name.key();
        self.state.ko = Stone::NONE;
        self.nothing_removed()
    }

    /// Adds a stone that takes the last liberty of the opponent's stones `dead`.
    #[inline(always)]
    fn capture(&mut self, new: Placing<H>, dead: Bits<H>) -> Result<Played<H>, IllegalMove> {
        if new.name == self.state.ko {
            return Err(IllegalMove::Ko);
        }
        let is_surrounded = !new.beside.meets(self.empty | self.own);
        self.put(new);
        self.other = self.other ^ dead;
        self.empty = self.empty | dead;
        let (captured, last) = self.unhash(self.state.turn.opponent(), dead);
        self.state.ko = select_unpredictable(is_surrounded & (captured == 1), last, Stone::NONE);
        Ok(Played { captures: Captures { captured, lost: 0 }, removed: dead })
    }

    /// Adds a stone that captures nothing, and whose `chain` has no liberty.
    #[inline(always)]
    fn give_up(&mut self, new: Placing<H>, chain: Bits<H>) -> Result<Played<H>, IllegalMove> {
        if !(self.state.suicide && new.beside.meets(self.own)) {
            return Err(IllegalMove::Suicide);
        }
        self.put(new);
        self.own = self.own ^ chain;
        self.empty = self.empty | chain;
        let (lost, _) = self.unhash(self.state.turn, chain);
        Ok(Played { captures: Captures { captured: 0, lost }, removed: chain })
    }

    /// Takes `stones` out of the hash. Gives their number, and one of them.
    #[inline(always)]
    fn unhash(&mut self, color: Color, stones: Bits<H>) -> (u16, Stone) {
        let mut count = 0;
        let mut last = Stone::NONE;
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
