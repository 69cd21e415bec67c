//! The flips along one line through a square, looked up in a table.
//!
//! The opponent's discs matter only short of the edge, and the mover's only beyond the square's
//! neighbours. So each side packs into six bits, in which the mover's bit `n` is the square just
//! past the opponent's bit `n`:
//!
//! ```text
//! row         a b c d e f g h      a move on d
//! opponent    . 0 1 . 2 3 4 .
//! mover       0 1 . . . 2 3 4
//! ```

use crate::simd::Packer;

const ENTRIES: usize = 64 * 64;

/// For 64 times the mover's bits plus the opponent's, those of the opponent's that are flipped.
type Table = [u8; ENTRIES];

/// A table for each number of bits that lie below the move.
static TABLES: [Table; 7] = {
    let mut tables = [[0; ENTRIES]; 7];
    let mut entry = 0;
    while entry < 7 * ENTRIES {
        let (below, own, other) = (entry / ENTRIES, entry / 64 % 64, entry % 64);
        tables[below][entry % ENTRIES] = flipped(own as u8, other as u8, 1 << below);
        entry += 1;
    }
    tables
};

/// The runs of `other` that `own` closes, from the bit `above` up and from the bit before it down.
const fn flipped(own: u8, other: u8, above: u8) -> u8 {
    let (mut up, mut down) = (above, above >> 1);
    while other & up != 0 {
        up <<= 1;
    }
    while other & down != 0 {
        down >>= 1;
    }
    // Both are now just past their runs. A run is closed if the mover has its last bit too.
    let higher = if own & (up >> 1) != 0 { up - above } else { 0 };
    let last = if down == 0 { 1 } else { down << 1 };
    let lower = if own & last != 0 { above - last } else { 0 };
    higher | lower
}

/// The squares of a row, column or diagonal that decide what a move on one of them flips.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Line {
    own: u64,
    other: u64,
    table: &'static Table,
}

impl Line {
    /// From the squares between the move and each edge, with the edge.
    pub const fn new(higher: u64, lower: u64) -> Line {
        Line {
            own: without_lowest(higher) | without_highest(lower),
            other: without_highest(higher) | without_lowest(lower),
            table: &TABLES[without_lowest(lower).count_ones() as usize],
        }
    }

    /// The discs of `other` on this line that the move turns over.
    #[inline(always)]
    pub fn flips(&self, packer: Packer, own: u64, other: u64) -> u64 {
        let own = packer.pack(own, self.own) as usize;
        let other = packer.pack(other, self.other) as usize;
        packer.unpack(self.table[(own * 64 + other) % ENTRIES].into(), self.other)
    }
}

const fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

const fn without_highest(bits: u64) -> u64 {
    without_lowest(bits.reverse_bits()).reverse_bits()
}
