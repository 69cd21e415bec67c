//! What never changes about a point, worked out once for each size of board.

use std::sync::OnceLock;

use crate::{
    Color, Point, Size,
    go::board::{
        layout::{Layout, Words},
        neighbourhood::beside,
        zobrist::Stone,
    },
};

/// A bit for each of some sides of a point: up, left, right and down.
pub type Sides = u32;

/// The point itself, as a fifth side.
pub const ITSELF: usize = 4;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Site {
    /// The actions up, left, right and down from here, and its own. The pass stands for any off the
    /// board.
    near: [u16; 5],
    /// The sides that are off the board.
    pub edges: u8,
    /// The actions on its sides as a set: they lie in two words, of which this is the first.
    pub first_word: u8,
    pub beside_words: [u64; 2],
    black_stone: Stone,
    word: u8,
    bit: u8,
}

impl Site {
    /// The sites of a board, by action.
    pub fn all(size: Size) -> &'static [Site] {
        const SIDE: usize = Size::MAX_SIDE;
        static BY_SIZE: [OnceLock<Vec<Site>>; SIDE * SIDE] = [const { OnceLock::new() }; _];
        BY_SIZE[(size.height() - 1) * SIDE + size.width() - 1]
            .get_or_init(|| size.points().map(|point| Site::new(size, point)).collect())
    }

    fn new(size: Size, point: Point) -> Site {
        let beside @ [up, left, right, down] = beside(point).map(|side| size.action(side.into()));
        let (word, shift) = Layout::of(size).locate(point.row());
        // The last word of a set cannot be the first of two.
        let first = beside.iter().flatten().min().map_or(0, |action| action / 64);
        let first = first.min(size.area().div_ceil(64).saturating_sub(2));
        let mut beside_words = [0; 2];
        for action in beside.into_iter().flatten() {
            beside_words[action / 64 - first] |= 1 << (action % 64);
        }
        Site {
            first_word: first as u8,
            beside_words,
            near: [up, left, right, down, size.action(point.into())]
                .map(|it| it.unwrap_or(size.area()) as u16),
            edges: (0..4).map(|side| u8::from(beside[side].is_none()) << side).sum(),
            black_stone: Stone::new(Color::Black, point),
            word: word as u8,
            bit: (shift + point.col()) as u8,
        }
    }

    #[inline(always)]
    pub fn action(&self) -> usize {
        self.near(ITSELF)
    }

    /// The action on one side.
    #[inline(always)]
    pub fn near(&self, side: usize) -> usize {
        usize::from(self.near[side])
    }

    /// The actions on these sides.
    #[inline(always)]
    pub fn among(&self, mut sides: Sides) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let side = self.near.get(sides.trailing_zeros() as usize)?;
            sides &= sides - 1;
            Some(usize::from(*side))
        })
    }

    #[inline(always)]
    pub fn stone(&self, color: Color) -> Stone {
        Stone::numbered(self.black_stone.number() + Stone::new(color, Point::new(0, 0)).number())
    }

    /// Puts this point into a bitboard, or takes it out.
    #[inline(always)]
    pub fn put(&self, words: &mut Words, is_present: bool) {
        let word = &mut words.0[usize::from(self.word) % 16];
        *word = *word & !(1 << (self.bit % 64)) | u64::from(is_present) << (self.bit % 64);
    }
}
