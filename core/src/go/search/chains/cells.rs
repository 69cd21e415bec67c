//! All that a policy asks about one point, in one word. C programs have these bits compiled in,
//! from `ffi/readers.h`, so only bit 27 and the unused ones can change.
//!
//! | Bits | Hold |
//! |---|---|
//! | 0 to 15 | The [pattern](crate::go::Position::pattern) |
//! | 16 to 19, 20 to 23 | For Black and for White, the sides that *support* a stone here: those that are empty, that it can join, or that it captures |
//! | 27 | The point is the last liberty of a chain |
//! | 28 | Ko bars the point |
//! | 29 | The stone's chain is in atari |
//! | 30 and 31 | As a signed number: 1 for Black, -1 for White, -2 off the board |

use crate::Color;

pub const LAST_LIBERTY: u32 = 1 << 27;
pub const KO: u32 = 1 << 28;
pub const ATARI: u32 = 1 << 29;
pub const STONE: u32 = 3 << 30;
pub const OFF_BOARD: u32 = 2 << 30;
pub const SUPPORTS: u32 = 0xff << 16;

/// The sides of a point are up, left, right and down. This is where each stands in a pattern.
const SIDES: [usize; 4] = [1, 3, 4, 6];

#[inline(always)]
pub const fn stone(color: Color) -> u32 {
    (1 + 2 * color as u32) << 30
}

/// Whether `cell` has a stone of `color`.
#[inline(always)]
pub const fn holds(cell: u32, color: Color) -> bool {
    cell & STONE == stone(color)
}

/// Whether it has one whose chain is in atari.
#[inline(always)]
pub const fn is_caught(cell: u32, color: Color) -> bool {
    cell & (STONE | ATARI) == stone(color) | ATARI
}

/// The bit that says that `side` supports a stone of `color`.
#[inline(always)]
const fn support(color: Color, side: usize) -> u32 {
    1 << (16 + 4 * color as usize + side)
}

/// The bits that decide whether `color` may play on a point.
#[inline(always)]
pub const fn legality(color: Color) -> u32 {
    STONE | KO | (0xf * support(color, 0))
}

/// Whether a point is empty, free of ko, and supported from some side.
#[inline(always)]
pub const fn is_legal(cell: u32, legality: u32) -> bool {
    (cell & legality).wrapping_sub(1) < SUPPORTS
}

/// The support that a point gets from the `cell` on `side` of it, and whether it is its last liberty.
#[inline(always)]
pub const fn support_from(cell: u32, side: usize, suicide: bool) -> u32 {
    const BLACK: u32 = support(Color::Black, 0);
    const WHITE: u32 = support(Color::White, 0);
    const BOTH: u32 = BLACK | WHITE;
    // By the top three bits: empty, Black, off the board and White, each safe and then in atari.
    const BY_RULE: &[[u32; 8]; 2] =
        &[[BOTH, 0, BLACK, WHITE, 0, 0, WHITE, BLACK], [BOTH, 0, BLACK, BOTH, 0, 0, WHITE, BOTH]];
    let last_liberty = if cell & ATARI == 0 { 0 } else { LAST_LIBERTY };
    BY_RULE[suicide as usize][(cell >> 29) as usize] << side | last_liberty
}

/// A side on which a point has a stone of `color`, or 4 if there is none.
#[inline(always)]
pub const fn side_with(cell: u32, color: Color) -> usize {
    const LOW_BITS: u32 =
        1 << (2 * SIDES[0]) | 1 << (2 * SIDES[1]) | 1 << (2 * SIDES[2]) | 1 << (2 * SIDES[3]);
    let is_there = (cell >> color as u32) & !(cell >> color.opponent() as u32);
    // Bits 2, 6, 8, 12 and 16 give 0 to 4.
    (is_there & LOW_BITS | 1 << 16).trailing_zeros() as usize / 4
}

/// The cells of an empty board, by the [edges](super::sites::Site::edges) of the point.
pub static VACANT: [u32; 16] = {
    let mut cells = [0; 16];
    let mut index = 0;
    while index < 16 * 8 {
        let (edges, around) = (index / 8, index % 8);
        if is_off(edges as u8, around) {
            cells[edges] |= 3 << (2 * around);
        } else if let Some(side) = side_at(around) {
            cells[edges] |= support_from(0, side, false);
        }
        index += 1;
    }
    cells
};

/// What a stone flips in the cells round it, taken as safe: three rows, each padded to a vector.
pub type Stamp = [[u32; 4]; 3];

/// By the stone's colour, and the edges of its point.
pub static STAMPS: [[Stamp; 16]; 2] = [stamps(Color::Black), stamps(Color::White)];

const fn stamps(color: Color) -> [Stamp; 16] {
    let mut stamps = [[[0; 4]; 3]; 16];
    let mut index = 0;
    while index < 16 * 8 {
        let (edges, around) = (index / 8, index % 8);
        let (row, col) = place_of(around);
        stamps[edges][1][1] = stone(color);
        if !is_off(edges as u8, around) {
            // From there, the stone lies the opposite way.
            stamps[edges][row][col] = (1 + color as u32) << (2 * (7 - around));
            if let Some(side) = side_at(7 - around) {
                stamps[edges][row][col] |= support(color.opponent(), side);
            }
        }
        index += 1;
    }
    stamps
}

/// The row and column, in a 3x3 square, of one of the eight points of a pattern.
const fn place_of(around: usize) -> (usize, usize) {
    let place = around + around / 4;
    (place / 3, place % 3)
}

const fn side_at(around: usize) -> Option<usize> {
    let mut side = 0;
    while side < SIDES.len() {
        if SIDES[side] == around {
            return Some(side);
        }
        side += 1;
    }
    None
}

const fn is_off(edges: u8, around: usize) -> bool {
    let (row, col) = place_of(around);
    edges & ([1, 0, 8][row] | [2, 0, 4][col]) != 0
}
