//! The chains, liberties and patterns of a position, kept up to date so that asking is a look-up.

mod cells;
mod sites;
mod tables;

use self::tables::Tables;
use crate::{
    Color, IllegalMove,
    go::{AtariPosition, Captures, board::list::ACTION_WORDS},
    simd::Kernel,
};

/// Tables of 6, 35 or 102 kB, of which a position touches a few.
pub enum Chains {
    Small(Box<Tables<128, 2>>),
    Medium(Box<Tables<512, 6>>),
    Large(Box<Tables<1024, ACTION_WORDS>>),
}

macro_rules! with_tables {
    ($chains:expr, $tables:ident => $body:expr) => {
        match $chains {
            Chains::Small($tables) => $body,
            Chains::Medium($tables) => $body,
            Chains::Large($tables) => $body,
        }
    };
}

/// The arrays of a position, which stay where they are for as long as it keeps its size.
/// They are the fields of C's `flipko_go_view`.
#[derive(Clone, Copy)]

pub struct ChainArrays<'a> {
    pub cells: &'a [u32],
    pub numbers: &'a [u16],
    pub rings: &'a [u16],
    pub summaries: &'a [tables::Summary],
    pub liberties: &'a [u64],
    pub empty: &'a [u64],
    pub ataris: &'a [u64],
    pub stride: usize,
    pub legality: &'a u32,
}

impl Chains {
    pub fn new(position: &AtariPosition) -> Chains {
        // The pass needs a place too.
        match position.size().area() {
            ..128 => Chains::Small(Tables::new(position)),
            128..384 => Chains::Medium(Tables::new(position)),
            _ => Chains::Large(Tables::new(position)),
        }
    }

    /// Becomes the chains of `position`, on the same board: a copy of `known`, if there are those.
    pub fn set(&mut self, position: &AtariPosition, known: Option<&Chains>) {
        match (self, known) {
            (Chains::Small(own), Some(Chains::Small(known))) => own.copy(known),
            (Chains::Medium(own), Some(Chains::Medium(known))) => own.copy(known),
            (Chains::Large(own), Some(Chains::Large(known))) => own.copy(known),
            (own, _) => with_tables!(own, tables => tables.rebuild(position)),
        }
    }

    /// Plays `action` here and on `position`, or changes nothing.
    #[inline(always)]
    pub fn play(
        &mut self,
        kernel: impl Kernel,
        position: &mut AtariPosition,
        action: usize,
    ) -> Result<Captures, IllegalMove> {
        with_tables!(self, tables => kernel.enter(#[inline(always)] || tables.play(position, action)))
    }

    #[inline(always)]
    pub fn arrays(&self) -> ChainArrays<'_> {
        with_tables!(self, tables => ChainArrays {
            cells: tables.cells(),
            numbers: &tables.numbers,
            rings: &tables.rings,
            summaries: &tables.summaries,
            liberties: tables.liberties.as_flattened(),
            empty: &tables.empty,
            ataris: tables.ataris.as_flattened(),
            stride: tables.empty.len(),
            legality: &tables.legality,
        })
    }
}

/// These take the action of a point, or the pass for any off the board.
impl<'a> ChainArrays<'a> {
    #[inline(always)]
    pub(super) fn is_legal(self, action: usize) -> bool {
        cells::is_legal(self.cells[action], *self.legality)
    }

    #[inline(always)]
    pub(super) fn is_in_atari(self, action: usize, color: Color) -> bool {
        cells::is_caught(self.cells[action], color)
    }

    #[inline(always)]
    pub(super) fn liberties(self, action: usize) -> &'a [u64] {
        &self.liberties[usize::from(self.numbers[action]) * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub(super) fn liberty_count(self, action: usize) -> usize {
        self.summaries[usize::from(self.numbers[action])].liberties.into()
    }

    /// The stones of the chain there, from `action` on.
    #[inline(always)]
    pub(super) fn stones(self, action: usize) -> impl Iterator<Item = usize> + use<'a> {
        let rings = self.rings;
        let next = move |&stone: &usize| Some(usize::from(rings[stone])).filter(|&it| it != action);
        std::iter::successors((self.numbers[action] != 0).then_some(action), next)
    }
}
