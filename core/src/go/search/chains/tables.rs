//! The chains of a position and their liberties, and the move that keeps them up to date.
//!
//! What a move costs is the branches that the processor guesses wrongly. So the usual move, which
//! joins one chain at most and meets no atari, treats all four sides alike: a side with no stone has
//! chain 0, which has no liberties when a move begins.

use std::hint::select_unpredictable;

use super::{
    cells::{self, ATARI, KO, LAST_LIBERTY, OFF_BOARD, STAMPS, STONE, SUPPORTS, VACANT},
    sites::{ITSELF, Sides, Site},
};
use crate::{
    Color, IllegalMove, Size,
    go::{
        Captures,
        board::{layout::Words, zobrist::Stone},
        search::ataris::AtariPosition,
    },
};

/// The cells before the first point, so that the row above any point is in the array.
const MARGIN: usize = Size::MAX_SIDE + 1;

/// What is known of a chain, as the C header reads it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Summary {
    /// The number of liberties.
    pub liberties: u16,
    /// The number of stones.
    pub stones: u16,
    /// In atari, the liberty.
    pub last_liberty: u16,
    /// If no chain has this number, the next such number.
    next_free: u16,
}

/// Arrays of length `N`, and sets of `W` words in which action `a` is bit `a % 64` of word `a / 64`.
/// The pass has a place in each array, and stands for the points off the board.
///
/// `N` is a power of two, so that `% N` on what is read from an array replaces a bounds check.
pub struct Tables<const N: usize, const W: usize> {
    sites: &'static [Site],
    /// The [`cells::legality`] of the player to move.
    pub legality: u32,
    pub empty: [u64; W],
    /// The stones in atari, of each colour.
    pub ataris: [[u64; W]; 2],
    /// By action, from [`MARGIN`] on. The second half is the margin after the last point.
    cells: [[u32; N]; 2],
    /// By action: the number of the chain there, and its next stone in a ring.
    pub numbers: [u16; N],
    pub rings: [u16; N],
    /// By the number of a chain.
    pub summaries: [Summary; N],
    pub liberties: [[u64; W]; N],
    /// The number for the next new chain, and one past the greatest that has been given out.
    free: usize,
    used: usize,
    /// The point that ko bars, or the pass.
    ko: usize,
    width: usize,
    suicide: bool,
}

#[inline(always)]
fn flip<const W: usize>(set: &mut [u64; W], action: usize) {
    set[action / 64] ^= 1 << (action % 64);
}

/// Adds a stone to the bitboards and the hash, or takes it out of them.
#[inline(always)]
fn flip_stone(position: &mut AtariPosition, color: Color, site: &Site, is_present: bool) {
    site.put(&mut position.position.stones[color as usize], is_present);
    position.position.state.key ^= site.stone(color).key();
}

impl<const N: usize, const W: usize> Tables<N, W> {
    pub fn new(position: &AtariPosition) -> Box<Self> {
        let unused = |number| Summary::unused(number + 1);
        let mut tables = Box::new(Tables {
            sites: &[],
            legality: 0,
            empty: [0; W],
            ataris: [[0; W]; 2],
            cells: [[0; N]; 2],
            numbers: [0; N],
            rings: [0; N],
            summaries: std::array::from_fn(unused),
            liberties: [[0; W]; N],
            free: 1,
            used: 1,
            ko: 0,
            width: 0,
            suicide: false,
        });
        tables.rebuild(position);
        tables
    }

    /// Starts again from `position`, which must fit.
    pub fn rebuild(&mut self, position: &AtariPosition) {
        let size = position.size();
        for number in 1..self.used {
            self.summaries[number] = Summary::unused(number + 1);
            self.liberties[number] = [0; W];
        }
        (self.sites, self.width) = (Site::all(size), size.width());
        (self.free, self.used, self.suicide) = (1, 1, position.state.suicide);
        (self.empty, self.ataris) = ([0; W], [[0; W]; 2]);
        self.numbers[..=size.area()].fill(0);
        for (action, site) in self.sites.iter().enumerate() {
            *self.cell_mut(action) = VACANT[usize::from(site.edges)];
            flip(&mut self.empty, action);
        }
        *self.cell_mut(size.area()) = OFF_BOARD;

        let action = |point: crate::Point| point.row() * size.width() + point.col();
        for color in Color::BOTH {
            for stone in position.stones(color).iter().map(action) {
                self.add(color, stone);
            }
        }
        let mut known_already = Words::ZERO;
        for stone in Color::BOTH.iter().flat_map(|&color| position.ataris(color).iter()) {
            self.note_atari(action(stone), &mut known_already);
        }
        self.ko = size.area();
        self.start_turn(position.turn(), position.ko().map_or(size.area(), action));
    }

    /// Becomes equal to `source`, by copying only what either has used.
    pub fn copy(&mut self, source: &Self) {
        let points = source.sites.len() + 1;
        let used = self.used.max(source.used);
        self.cells.as_flattened_mut()[MARGIN..][..points]
            .copy_from_slice(&source.cells()[..points]);
        self.numbers[..points].copy_from_slice(&source.numbers[..points]);
        self.rings[..points].copy_from_slice(&source.rings[..points]);
        self.summaries[..used].copy_from_slice(&source.summaries[..used]);
        self.liberties[..used].copy_from_slice(&source.liberties[..used]);
        (self.sites, self.width, self.suicide) = (source.sites, source.width, source.suicide);
        (self.empty, self.ataris, self.legality) = (source.empty, source.ataris, source.legality);
        (self.free, self.used, self.ko) = (source.free, source.used, source.ko);
    }

    /// By action.
    #[inline(always)]
    pub fn cells(&self) -> &[u32] {
        &self.cells.as_flattened()[MARGIN..]
    }

    #[inline(always)]
    fn cell(&self, action: usize) -> u32 {
        self.cells()[action % N]
    }

    #[inline(always)]
    fn cell_mut(&mut self, action: usize) -> &mut u32 {
        &mut self.cells.as_flattened_mut()[MARGIN + action % N]
    }

    #[inline(always)]
    fn number(&self, action: usize) -> usize {
        usize::from(self.numbers[action % N]) % N
    }

    /// Plays `action` here and on `position`, which these tables are of, or changes nothing.
    #[inline(always)]
    pub fn play(
        &mut self,
        position: &mut AtariPosition,
        action: usize,
    ) -> Result<Captures, IllegalMove> {
        let pass = self.sites.len();
        let color = position.turn();
        if action != pass && !(action < pass && cells::is_legal(self.cell(action), self.legality)) {
            return Err(self.refusal(action));
        }
        position.captured = Words::ZERO;
        position.position.state.turn = color.opponent();
        position.position.state.ko = Stone::NONE;
        self.start_turn(color.opponent(), pass);
        if action == pass {
            return Ok(Captures::default());
        }

        let site = &self.sites[action];
        let meets_atari = self.cell(action) & LAST_LIBERTY != 0;
        flip_stone(position, color, site, true);
        let short = self.add(color, action % N);
        let captures = if meets_atari {
            self.take_last_liberty(position, color, action)
        } else {
            Captures::default()
        };
        let is_short = self.summaries[self.number(action)].liberties == 1;
        for near in site.among(short | Sides::from(is_short) << ITSELF) {
            self.note_atari(near, &mut position.ataris);
        }
        Ok(captures)
    }

    #[cold]
    fn refusal(&self, action: usize) -> IllegalMove {
        match self.cells()[..self.sites.len()].get(action) {
            None => IllegalMove::OffBoard,
            Some(cell) if cell & STONE != 0 => IllegalMove::Occupied,
            Some(cell) if cell & KO != 0 => IllegalMove::Ko,
            Some(_) => IllegalMove::Suicide,
        }
    }

    #[inline(always)]
    fn start_turn(&mut self, color: Color, ko: usize) {
        self.legality = cells::legality(color);
        if ko != self.ko {
            *self.cell_mut(self.ko) &= !KO;
            *self.cell_mut(ko) |= KO;
            self.ko = ko;
        }
    }

    /// Adds a stone or takes it off, as far as the cells and the empty points go.
    #[inline(always)]
    fn stamp(&mut self, color: Color, site: &Site) {
        let action = site.action() % N;
        let width = self.width.min(Size::MAX_SIDE);
        let rows = [MARGIN - 1 - width, MARGIN - 1, MARGIN - 1 + width];
        for (row, flips) in
            rows.into_iter().zip(&STAMPS[color as usize][usize::from(site.edges) % 16])
        {
            let cells = &mut self.cells.as_flattened_mut()[row + action..][..4];
            let flipped: [u32; 4] = std::array::from_fn(|col| cells[col] ^ flips[col]);
            cells.copy_from_slice(&flipped);
        }
        flip(&mut self.empty, action);
    }

    /// Puts a stone on `action` and joins its chains, with no regard to ataris.
    /// Gives the sides on which a chain may have come to one liberty.
    #[inline(always)]
    fn add(&mut self, color: Color, action: usize) -> Sides {
        let site = &self.sites[action];
        // With no friend beside it, the stone is its own anchor, in a new chain.
        let friend = cells::side_with(self.cell(action), color);
        let anchor = site.near(friend) % N;
        let free = self.free % N;
        self.numbers[action] = free as u16;
        let number = self.number(anchor);
        self.free =
            select_unpredictable(friend == ITSELF, self.summaries[free].next_free.into(), free);
        self.used = self.used.max(number + 1);
        self.numbers[action] = number as u16;
        self.rings[action] = action as u16;
        self.rings.swap(action, anchor);
        self.summaries[number].stones += 1;

        let first = usize::from(site.first_word).min(W - 2);
        let mut gained = 0;
        for (index, beside) in (first..).zip(site.beside_words) {
            let word = &mut self.liberties[number][index];
            gained += (beside & self.empty[index] & !*word).count_ones();
            *word |= beside & self.empty[index];
        }
        // The sides whose chain has one liberty, and those with a friend that is not joined yet.
        let [mut short, mut apart]: [Sides; 2] = [0; 2];
        self.summaries[number].liberties += gained as u16;
        for side in (0..4).rev() {
            let theirs = self.number(site.near(side));
            let word = &mut self.liberties[theirs][action / 64];
            let liberties = &mut self.summaries[theirs].liberties;
            *liberties -= (*word >> (action % 64)) as u16 & 1;
            *word &= !(1 << (action % 64));
            short = 2 * short + Sides::from(*liberties == 1);
            let own = select_unpredictable(
                cells::holds(self.cell(site.near(side)), color),
                theirs,
                number,
            );
            apart = 2 * apart + Sides::from(own != number);
        }
        self.stamp(color, site);
        for side in site.among(apart) {
            self.join(action, side);
        }
        short
    }

    /// Makes one chain of those on two points, unless they are one.
    #[inline(always)]
    fn join(&mut self, first: usize, second: usize) {
        if self.number(first) == self.number(second) {
            return;
        }
        // The larger keeps its number, so that fewer stones change theirs.
        let stones = |start| self.summaries[self.number(start)].stones;
        let (large, small) =
            select_unpredictable(stones(first) > stones(second), (first, second), (second, first));
        let (number, other) = (self.number(large), self.number(small));
        self.for_ring(small, |tables, stone| tables.numbers[stone] = number as u16);
        self.rings.swap(large % N, small % N);
        self.summaries[number].stones += self.summaries[other].stones;
        let theirs = self.liberties[other];
        let mut count = 0;
        for (word, more) in self.liberties[number].iter_mut().zip(theirs) {
            *word |= more;
            count += word.count_ones();
        }
        self.summaries[number].liberties = count as u16;
        self.release(other);
    }

    /// Captures or frees the chains whose last liberty was `action`, where a stone has been added.
    #[inline(always)]
    fn take_last_liberty(
        &mut self,
        position: &mut AtariPosition,
        color: Color,
        action: usize,
    ) -> Captures {
        let site = &self.sites[action];
        let [own, prey] = [color, color.opponent()].map(|color| self.caught(site, color));
        if own != 0 {
            self.set_atari(action, false, &mut position.ataris);
        }
        let mut captures = Captures::default();
        for side in site.among(prey) {
            // One chain may lie on two sides.
            if self.number(side) != 0 {
                captures.captured += self.remove(position, color.opponent(), side);
            }
        }
        let Summary { liberties, stones, .. } = self.summaries[self.number(action)];
        if liberties == 0 {
            captures.lost = self.give_up(position, color, action);
        } else if (captures.captured == 1) & (stones == 1) & (liberties == 1) {
            let taken = site.near(prey.trailing_zeros() as usize);
            position.position.state.ko = self.sites[taken].stone(color.opponent());
            self.start_turn(color.opponent(), taken);
        }
        // The point may be emptied later, and must not remember the ataris that were round it.
        self.find_support(action);
        captures
    }

    #[cold]
    fn give_up(&mut self, position: &mut AtariPosition, color: Color, start: usize) -> u16 {
        self.remove(position, color, start)
    }

    /// Takes the chain of `color` on `start` off the board, and gives the number of its stones.
    #[inline(always)]
    fn remove(&mut self, position: &mut AtariPosition, color: Color, start: usize) -> u16 {
        let number = self.number(start);
        let stones = self.summaries[number].stones;
        self.for_ring(
            start,
            #[inline(always)]
            |tables, stone| {
                let site = &tables.sites[stone];
                let freed = tables.caught(site, color.opponent());
                // The chain that goes gets liberties too, and so does chain 0. Both lose them below.
                for side in 0..4 {
                    let gainer = tables.number(site.near(side));
                    let word = &mut tables.liberties[gainer][stone / 64];
                    tables.summaries[gainer].liberties += (!*word >> (stone % 64)) as u16 & 1;
                    *word |= 1 << (stone % 64);
                }
                tables.stamp(color, site);
                tables.mark(color, site, false, &mut position.ataris);
                tables.numbers[stone] = 0;
                flip_stone(position, color, site, false);
                site.put(&mut position.captured, true);

                for side in site.among(freed) {
                    tables.set_atari(side, false, &mut position.ataris);
                    let liberty = tables.summaries[tables.number(side)].last_liberty;
                    tables.find_support(liberty.into());
                }
            },
        );
        (self.liberties[0], self.summaries[0].liberties) = ([0; W], 0);
        self.release(number);
        stones
    }

    /// The sides of a point that have a stone of `color` that is marked as in atari.
    #[inline(always)]
    fn caught(&self, site: &Site, color: Color) -> Sides {
        let is_caught = |side| cells::is_caught(self.cell(site.near(side)), color);
        (0..4).rev().fold(0, |sides, side| 2 * sides + Sides::from(is_caught(side)))
    }

    /// Marks the chain on `action` if it has come to one liberty.
    #[inline(always)]
    fn note_atari(&mut self, action: usize, bitboard: &mut Words) {
        let number = self.number(action);
        if (self.summaries[number].liberties != 1) | (self.cell(action) & ATARI != 0) {
            return;
        }
        let place = |(index, word): (usize, &u64)| {
            select_unpredictable(*word == 0, 0, 64 * index + word.trailing_zeros() as usize)
        };
        let liberty = self.liberties[number].iter().enumerate().map(place).sum();
        self.summaries[number].last_liberty = liberty as u16;
        self.set_atari(action, true, bitboard);
        self.find_support(liberty);
    }

    #[inline(always)]
    fn set_atari(&mut self, start: usize, is_in_atari: bool, bitboard: &mut Words) {
        let color =
            if cells::holds(self.cell(start), Color::Black) { Color::Black } else { Color::White };
        self.for_ring(start, |tables, stone| {
            tables.mark(color, &tables.sites[stone], is_in_atari, bitboard)
        });
    }

    /// Says in each place whether one stone is in atari.
    #[inline(always)]
    fn mark(&mut self, color: Color, site: &Site, is_in_atari: bool, bitboard: &mut Words) {
        let stone = site.action() % N;
        let cell = self.cell_mut(stone);
        *cell = if is_in_atari { *cell | ATARI } else { *cell & !ATARI };
        let word = &mut self.ataris[color as usize][stone / 64];
        *word = *word & !(1 << (stone % 64)) | u64::from(is_in_atari) << (stone % 64);
        site.put(bitboard, is_in_atari);
    }

    /// Works out which sides support a stone on `action`. Stamps take every chain as safe.
    #[inline(always)]
    fn find_support(&mut self, action: usize) {
        let site = &self.sites[action];
        let mut cell = self.cell(action) & !(SUPPORTS | LAST_LIBERTY);
        for side in 0..4 {
            cell |= cells::support_from(self.cell(site.near(side)), side, self.suicide);
        }
        *self.cell_mut(action) = cell;
    }

    #[inline(always)]
    fn release(&mut self, number: usize) {
        self.liberties[number] = [0; W];
        self.summaries[number] = Summary::unused(self.free);
        self.free = number;
    }

    #[inline(always)]
    fn for_ring(&mut self, start: usize, mut visit: impl FnMut(&mut Self, usize)) {
        let mut stone = start % N;
        loop {
            visit(self, stone);
            stone = usize::from(self.rings[stone]) % N;
            if stone == start {
                return;
            }
        }
    }
}

impl Summary {
    #[inline(always)]
    const fn unused(next_free: usize) -> Summary {
        Summary { liberties: 0, stones: 0, last_liberty: 0, next_free: next_free as u16 }
    }
}
