//! The last eight boards of a Go game, and the planes that are made of them.
//!
//! Each point has a *cell* of 16 bits: bit `2k` says that Black had the point `k` moves ago, and
//! bit `2k + 1` White. A move shifts every cell and changes a few, and a point's planes are its
//! cell's bits as bytes.

use std::ops::Range;

use fearless_simd::{mask16x32, prelude::*, u8x32, u16x8};

use super::MOST;
use crate::{
    Color, Move, Point, Size, Symmetry,
    go::{
        AtariPosition, Game, PointSet, Position,
        board::layout::{Layout, with_constant},
    },
    machine::memory::{Out, Place, put, with_places},
    simd::{Kernel, has_byte_shuffle},
};

/// The planes of a point: one for each bit of its cell, and one for the observer's colour.
pub(crate) const DEPTH: usize = 2 * MOST + 1;
/// The cells that one load takes. As many unused ones follow those of the board.
const LOAD: usize = 8;
/// The cells that are written for one row, of which the next row overwrites the excess.
const ROW: usize = 32;
/// Black's bit of each board.
const BLACK_BITS: u16 = 0x5555;

/// The cells of any board, without an allocation.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    size: Size,
    cells: [u16; (Size::MAX_AREA + ROW).next_multiple_of(ROW)],
}

impl Cells {
    pub fn of(game: &Game) -> Cells {
        let mut before = Position::new(game.position().size());
        let mut cells = Cells { size: before.size(), cells: [0; _] };
        let positions = game.recent_positions(MOST);
        for (age, position) in (0..positions.len()).rev().zip(positions) {
            cells.toggle(stones_of(&before), stones_of(&position), age);
            before = position;
        }
        cells
    }

    /// Those of a game that has had this many `boards`, all with the same stones.
    #[inline(always)]
    pub fn unchanging(
        kernel: impl Kernel,
        black: &PointSet,
        white: &PointSet,
        boards: usize,
    ) -> Cells {
        let size = black.size();
        let mut cells = Cells { size, cells: [0; _] };
        let bits = black_bits(0..boards);
        kernel.enter(
            #[inline(always)]
            || {
                for row in 0..size.height() {
                    let black = mask16x32::from_bitmask(kernel.simd(), black.row(row).into());
                    let white = mask16x32::from_bitmask(kernel.simd(), white.row(row).into());
                    let black = black.to_vector().cast_unsigned() & bits;
                    let white = white.to_vector().cast_unsigned() & (bits << 1);
                    (black | white).store_slice(&mut cells.cells[row * size.width()..][..ROW]);
                }
            },
        );
        cells
    }

    /// Adds or removes a stone in the boards of so many moves ago.
    #[inline]
    pub fn toggle_stone(&mut self, color: Color, point: Point, ages: Range<usize>) {
        let cell = &mut self.cells[point.row() * self.size.width() + point.col()];
        *cell ^= black_bits(ages) << color as usize;
    }

    /// Those of a game that has gone on from `start`, whose cells are `cells`. `later` has the
    /// boards since, newest first, each starting with the words in use of Black and of White.
    #[inline(always)]
    pub fn further_on<'a>(
        cells: &[u16],
        start: &'a Position,
        later: impl Iterator<Item = &'a [u64]>,
    ) -> Cells {
        let words = Layout::of(start.size()).words();
        let mut boards = [stones_of(start); MOST + 1];
        let mut moves = 0;
        for packed in later.take(MOST) {
            boards[moves] = [&packed[..words], &packed[words..]];
            moves += 1;
        }
        let mut image = Cells { size: start.size(), cells: [0; _] };
        for (image, &cell) in image.cells.iter_mut().zip(cells) {
            *image = aged(cell, moves);
        }
        for age in 0..moves {
            image.toggle(boards[age + 1], boards[age], age);
        }
        image
    }

    /// Makes the change from `before` to `after` in the boards of up to `age` moves ago.
    #[inline]
    fn toggle(&mut self, before: [&[u64]; 2], after: [&[u64]; 2], age: usize) {
        let width = self.size.width();
        let boards = black_bits(0..age + 1);
        with_constant!(Layout::of(self.size), LAYOUT => {
            for color in 0..2 {
                LAYOUT.for_each_difference(before[color], after[color], |point| {
                    self.cells[point.row() * width + point.col()] ^= boards << color;
                });
            }
        });
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Cells {
        let mut image = Cells { size: symmetry.size(self.size), cells: [0; _] };
        symmetry.transform_cells(self.size, &self.cells, &mut image.cells);
        image
    }

    /// The cells as [`write`] takes them, and in whole vectors.
    pub fn padded(&self) -> &[u16] {
        &self.cells[..(self.size.area() + LOAD).next_multiple_of(ROW)]
    }
}

/// Black's bits of the boards of so many moves ago.
#[inline(always)]
fn black_bits(ages: Range<usize>) -> u16 {
    BLACK_BITS & ((1u32 << (2 * ages.end)) - (1 << (2 * ages.start))) as u16
}

/// A cell with White's bits in the places of Black's, and the reverse.
#[inline(always)]
pub(crate) fn colors_exchanged(cell: u16) -> u16 {
    (cell & BLACK_BITS) << 1 | (cell >> 1 & BLACK_BITS)
}

/// A cell with Black's bits in its low byte, and White's in its high one.
#[inline(always)]
pub(crate) fn colors_apart(mut cell: u16) -> u16 {
    for (distance, bits) in [(1, 0x2222), (2, 0x0C0C), (4, 0x00F0)] {
        let unlike = (cell ^ (cell >> distance)) & bits;
        cell ^= unlike | unlike << distance;
    }
    cell
}

/// The board of `age` moves ago in `cells`, which are of a board of this `size`.
pub(crate) fn stones_before(cells: &[u16], size: Size, age: usize) -> [PointSet; 2] {
    let mut stones = [PointSet::none(size); 2];
    let layout = Layout::of(size);
    for (color, stones) in stones.iter_mut().enumerate() {
        for (row, cells) in cells[..size.area()].chunks_exact(size.width()).enumerate() {
            let has_stone = |cell: &u16| u64::from(cell >> (2 * age + color) & 1);
            let cols = cells.iter().rev().fold(0, |cols, cell| cols << 1 | has_stone(cell));
            let (word, shift) = layout.locate(row);
            stones.words.0[word] |= cols << shift;
        }
    }
    stones
}

fn stones_of(position: &Position) -> [&[u64]; 2] {
    position.stones.each_ref().map(|words| &words.0[..])
}

/// A cell after up to eight `moves` that left its point alone.
#[inline(always)]
fn aged(cell: u16, moves: usize) -> u16 {
    // Multiplying by a power of two shifts, and unlike a shift can reach 16 places.
    let shift = (1u32 << (2 * moves)) as u16;
    cell.wrapping_mul(shift) | ((cell & 0b11) * (BLACK_BITS & shift.wrapping_sub(1)))
}

/// Adds to `cells` the move that `mover` has just played, which led to `position`.
#[inline(always)]
pub(crate) fn push_move(cells: &mut [u16], mover: Color, mv: Move, position: &AtariPosition) {
    for cell in cells.iter_mut() {
        *cell = aged(*cell, 1);
    }
    let Move::Place(point) = mv else { return };
    let width = position.size().width();
    cells[point.row() * width + point.col()] |= 1 << mover as usize;
    position.for_each_captured(|point| cells[point.row() * width + point.col()] &= !0b11);
}

/// For each byte, its bits as eight bytes, lowest first. White's table swaps each pair.
static BYTES: [[[u8; 8]; 256]; 2] = {
    let mut tables = [[[0; 8]; 256]; 2];
    let mut index = 0;
    while index < 256 * 8 {
        let byte = index / 8;
        let bit = index % 8;
        tables[0][byte][bit] = (byte >> bit) as u8 & 1;
        tables[1][byte][bit ^ 1] = (byte >> bit) as u8 & 1;
        index += 1;
    }
    tables
};

/// The bytes of planes in a vector.
const VECTOR: usize = 32;

/// How to make one vector of planes from the cells that start at its first point. Vectors and
/// points fall in step again after 17 vectors, which are 32 points.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Recipe {
    /// For each plane, the byte of those cells that has its bit.
    bytes: [u8; VECTOR],
    /// The plane is 1 if that byte has all these bits. The colour's plane takes a cleared byte,
    /// and asks for no bit if it is to be 1.
    bits: [u8; VECTOR],
}

/// By observer and by vector.
static RECIPES: [[Recipe; DEPTH]; 2] = {
    let mut recipes = [[Recipe { bytes: [0; VECTOR], bits: [0; VECTOR] }; DEPTH]; 2];
    let mut index = 0;
    while index < 2 * DEPTH * VECTOR {
        let observer = index % 2;
        let at = index / 2;
        let vector = at / VECTOR;
        let plane = at % DEPTH;
        let recipe = &mut recipes[observer][vector];
        if plane == DEPTH - 1 {
            recipe.bytes[at % VECTOR] = CLEARED_BYTE;
            recipe.bits[at % VECTOR] = 1 - observer as u8;
        } else {
            let cell = at / DEPTH - vector * VECTOR / DEPTH;
            recipe.bytes[at % VECTOR] = (2 * cell + plane / 8) as u8;
            recipe.bits[at % VECTOR] = 1 << ((plane % 8) ^ observer);
        }
        index += 1;
    }
    recipes
};

/// x86's shuffle gives zero for this index.
const CLEARED_BYTE: u8 = 0x80;

/// Writes the planes that `observer` sees, which `out` has the length of.
pub(crate) fn write(kernel: impl Kernel, cells: &[u16], observer: Color, out: Out<'_, u8>) {
    kernel.enter(
        #[inline(always)]
        || {
            with_places!(out, places => if has_byte_shuffle(kernel.simd()) {
                write_by_shuffles(kernel.simd(), cells, observer, places);
            } else {
                write_by_table(cells, observer, places);
            })
        },
    );
}

#[inline(always)]
fn write_by_table(cells: &[u16], observer: Color, out: &mut [impl Place<u8>]) {
    let bytes = &BYTES[observer as usize];
    for (out, cell) in out.as_chunks_mut::<DEPTH>().0.iter_mut().zip(cells) {
        let [recent, older] = cell.to_le_bytes();
        put(out, &bytes[usize::from(recent)]);
        put(&mut out[8..], &bytes[usize::from(older)]);
        out[DEPTH - 1] = Place::holding(observer as u8);
    }
}

#[inline(always)]
fn write_by_shuffles<S: Simd>(simd: S, cells: &[u16], observer: Color, out: &mut [impl Place<u8>]) {
    let recipes = &RECIPES[observer as usize];
    let (blocks, rest) = out.as_chunks_mut::<{ DEPTH * VECTOR }>();
    for (index, block) in blocks.iter_mut().enumerate() {
        let cells: &[u16; VECTOR + LOAD] =
            cells[index * VECTOR..].first_chunk().expect("it is padded");
        for (vector, out) in block.as_chunks_mut::<VECTOR>().0.iter_mut().enumerate() {
            put(out, &vector_of_planes(simd, cells, recipes, vector));
        }
    }
    let cells = &cells[blocks.len() * VECTOR..];
    let (vectors, tail) = rest.as_chunks_mut::<VECTOR>();
    for (vector, out) in vectors.iter_mut().enumerate() {
        put(out, &vector_of_planes(simd, cells, recipes, vector));
    }
    put(tail, &vector_of_planes(simd, cells, recipes, vectors.len())[..tail.len()]);
}

#[inline(always)]
fn vector_of_planes<S: Simd>(
    simd: S,
    cells: &[u16],
    recipes: &[Recipe; DEPTH],
    vector: usize,
) -> [u8; VECTOR] {
    let cells = u16x8::from_slice(simd, &cells[vector * VECTOR / DEPTH..][..LOAD]);
    let recipe = &recipes[vector];
    let bits = u8x32::from_slice(simd, &recipe.bits);
    let bytes = u8x32::block_splat(cells.bitcast())
        .swizzle_dyn_within_blocks(u8x32::from_slice(simd, &recipe.bytes));
    ((bytes & bits).simd_eq(bits).to_vector().cast_unsigned() & 1).to_array()
}
