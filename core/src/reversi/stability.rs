//! Discs that can never be flipped.
//!
//! A disc is flipped along one of four axes. It is safe along an axis if its line there is full,
//! since nobody can play on that line, or if a stable disc of its colour is next to it there, since
//! that disc would have to turn with it. A disc on an edge can only turn along the edge, so a table
//! of every edge settles those, and the rest grows inwards from them:
//!
//! ```text
//! X X X .     The five discs on the edges are stable by the table.
//! X x y .     x has one of them beside it on each axis, and is stable.
//! X . . .     y has none on the diagonal that rises to the right, and is not.
//! ```

use std::sync::OnceLock;

use super::{
    lanes::{INNER, runs},
    set::transposed,
};

/// Stable discs of `own` on `board`, the top left `side` by `side` squares. The colours are disjoint.
#[inline]
pub(crate) fn stable(own: u64, other: u64, board: u64, side: usize) -> u64 {
    let edges = Edges::of(side);
    let in_rows = edges.top_and_bottom(own, other);
    let in_cols = transposed(edges.top_and_bottom(transposed(own), transposed(other)));
    let mut stable = own & (in_rows | in_cols);

    // Only squares off the edges are left, so no shift below wraps round into one that counts.
    let inside = own & (board << 9) & (board >> 9) & INNER;
    let empty = board & !(own | other);
    let axes = [1, 7, 8, 9].map(|step| (step, on_full_lines(empty, step)));
    loop {
        let mut safe = inside & !stable;
        for (step, full) in axes {
            safe &= full | (stable << step) | (stable >> step);
        }
        if safe == 0 {
            return stable;
        }
        stable |= safe;
    }
}

/// Of the squares off the edges, those whose line along `step` has no empty square.
#[inline(always)]
fn on_full_lines(empty: u64, step: u32) -> u64 {
    let through = if step == 8 { u64::MAX } else { INNER };
    let (up, down) = runs(empty, through, step, 2 * step);
    !(empty | up | down)
}

/// A byte's bits as digits in base 3.
static TERNARY: [u16; 256] = {
    let mut ternary = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        ternary[byte] = 3 * ternary[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    ternary
};

/// For each way to fill an edge, the discs of both colours that no moves on that edge can flip.
/// Either player is taken to be able to play on any empty square, by flipping away from the edge.
struct Edges {
    side: usize,
    stable: [u8; 3usize.pow(8)],
}

impl Edges {
    /// The table is made on first use, which spares every build its evaluation as a constant.
    #[inline]
    fn of(side: usize) -> &'static Edges {
        static BY_SIDE: [OnceLock<Edges>; 3] = [const { OnceLock::new() }; 3];
        BY_SIDE[side / 2 - 2].get_or_init(|| Edges::new(side))
    }

    fn new(side: usize) -> Edges {
        let mut edges = Edges { side, stable: [0; _] };
        let full = u8::MAX >> (8 - side);
        // A move makes `occupied` a greater number, so the edges that it leads to are done already.
        for occupied in (0..=full).rev() {
            for own in (0..=occupied).filter(|own| own & !occupied == 0) {
                let other = occupied ^ own;
                let mut stable = occupied;
                for disc in (0..side).map(|at| 1 << at).filter(|disc| occupied & disc == 0) {
                    stable &= edges.after(own, other, disc) & edges.after(other, own, disc);
                }
                edges.stable[Edges::index(own, other)] = stable;
            }
        }
        edges
    }

    /// The discs that neither `mover`'s play on `disc` flips, nor any later one.
    fn after(&self, mover: u8, opponent: u8, disc: u8) -> u8 {
        let (up, down) = runs(disc, opponent, 1, 2);
        let mut flips = 0;
        if (up << 1) & mover != 0 {
            flips |= up;
        }
        if (down >> 1) & mover != 0 {
            flips |= down;
        }
        self.stable[Edges::index(mover | disc | flips, opponent ^ flips)] & !flips
    }

    #[inline]
    fn index(own: u8, other: u8) -> usize {
        usize::from(TERNARY[usize::from(own)] + 2 * TERNARY[usize::from(other)])
    }

    /// The stable discs of both colours in the first and the last row.
    #[inline]
    fn top_and_bottom(&self, own: u64, other: u64) -> u64 {
        let row = |shift: usize| {
            let index = Edges::index((own >> shift) as u8, (other >> shift) as u8);
            u64::from(self.stable[index]) << shift
        };
        row(0) | row(8 * (self.side - 1))
    }
}
