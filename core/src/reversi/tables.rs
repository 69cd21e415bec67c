//! Flips of one Reversi position by tables, for CPUs that gather bits quickly.
//!
//! Each line through the square is gathered into a byte, looked up twice, and scattered back. That
//! leaves the vector units to the legal moves, which a caller mostly finds at the same time.
//!
//! ```text
//! the line          . O * O O X . X      * is the move, X the mover
//! stops[other]      1 . . . . 1 . .      where the runs from the move end
//! & own             . . . . . 1 . .
//! between[that]     . . . 1 1 . . .
//! ```

use std::arch::x86_64::{_pdep_u64, _pext_u64};

use super::rays::RAYS;

/// For a move on one of the eight places of a line.
#[derive(Clone, Copy)]
struct Table {
    /// By the opponent's discs: on each side of the move, the nearest place without one.
    stops: [u8; 256],
    /// By a set of places: those between them and the move.
    between: [u8; 256],
}

static TABLES: [Table; 8] = {
    let mut tables = [Table { stops: [0; 256], between: [0; 256] }; 8];
    let mut pair = 0;
    while pair < 8 * 8 {
        let from = pair / 8;
        let to = pair % 8;
        let between = if from < to { places_between(from, to) } else { places_between(to, from) };
        let mut places = 0;
        while places < 256 && from != to {
            if places >> to & 1 == 1 {
                tables[from].between[places] |= between;
            } else if places as u8 & between == between {
                tables[from].stops[places] |= 1 << to;
            }
            places += 1;
        }
        pair += 1;
    }
    tables
};

const fn places_between(low: usize, high: usize) -> u8 {
    (0xFE << low) & !(0xFF << high)
}

/// A row, column or diagonal through a square.
#[derive(Clone, Copy)]
struct Line {
    squares: u64,
    /// That of the square's place in the line.
    table: &'static Table,
}

impl Line {
    #[inline(always)]
    fn flips(&self, own: u8, other: u8) -> u64 {
        let ends = self.table.stops[usize::from(other)] & own;
        self.table.between[usize::from(ends)].into()
    }
}

/// By square and axis. The row is first.
static LINES: [[Line; 4]; 64] = {
    let mut lines = [[Line { squares: 0, table: &TABLES[0] }; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let square = index / 4;
        let axis = index % 4;
        let lower = RAYS[square].lower[axis];
        lines[square][axis] = Line {
            squares: lower | 1 << square | RAYS[square].higher[axis],
            table: &TABLES[lower.count_ones() as usize],
        };
        index += 1;
    }
    lines
};

fearless_simd::kernel!(
    /// The discs of `other` that a disc on `square` turns over.
    #[inline(always)]
    pub(super) fn flips(_avx2: Avx2, own: u64, other: u64, square: usize) -> u64 {
        let [row, others @ ..] = &LINES[square % 64];
        // A row is a byte already.
        let shift = square & 56;
        let mut flips = row.flips((own >> shift) as u8, (other >> shift) as u8) << shift;
        for line in others {
            let own = _pext_u64(own, line.squares) as u8;
            let other = _pext_u64(other, line.squares) as u8;
            flips |= _pdep_u64(line.flips(own, other), line.squares);
        }
        flips
    }
);

#[cfg(test)]
mod tests {
    use super::{super::rays, flips};
    use crate::rng::mix;

    /// A CPU's moves use one kernel or the other, so this holds them together on every CPU.
    #[test]
    fn reversi_tables_flip_as_rays_do() {
        let Some(avx2) = fearless_simd::Level::new().as_avx2() else { return };
        for seed in (0..4000).step_by(4) {
            let other = mix(seed) | mix(seed + 1);
            let own = (mix(seed + 2) | mix(seed + 3)) & !other;
            for square in 0..64 {
                let [own, other] = [own, other].map(|discs| discs & !(1 << square));
                assert_eq!(flips(avx2, own, other, square), rays::flips(avx2, own, other, square));
            }
        }
    }
}
