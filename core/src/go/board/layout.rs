//! Where each point of a Go board lives in a bitboard.
//!
//! A set of points is two *halves*: the even rows, then the odd rows. The vertical neighbours of
//! a row are then in the other half, one of them at the very same bits, which costs no shift.
//!
//! A half is `lanes` 64-bit words. Its rows are dealt to the words in turn, like cards, and each
//! takes `stride` bits, column 0 lowest. A row has a spare bit, so a sideways shift never reaches
//! the next row.
//!
//! | Layout | A half is | Stride | Boards up to |
//! |---|---|---|---|
//! | `Small` | one register | 12 | 11 wide, 10 high |
//! | `Medium` | 256 bits | 21 | 20 wide, 24 high |
//! | `Large` | 512 bits | 32 | 25 by 25 |
//!
//! Here is where the rows of 19x19 lie in `Medium`. Row 4 is in word 2, and the rows beside it, 3 and 5,
//! are in words 5 and 6 at the same bits:
//!
//! ```text
//!              even half          odd half
//! word       0   1   2   3      4   5   6   7
//! bit  0..   0   2   4   6      1   3   5   7
//! bit 21..   8  10  12  14      9  11  13  15
//! bit 42..  16  18             17
//! ```
//!
//! The layout depends on the size alone, never on the CPU.

use crate::{Point, Size};

/// The words of a set. Those that its layout does not use are zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(crate) struct Words(pub [u64; 16]);

impl Words {
    pub const ZERO: Words = Words([0; 16]);

    /// The columns set in a row that the layout has, column 0 lowest.
    #[inline(always)]
    pub fn row(&self, layout: Layout, row: usize) -> u32 {
        let RowPlace { word, shift, cols } = layout.masks().places[row % 32];
        (self.0[usize::from(word) % 16] >> shift) as u32 & cols
    }

    /// A bit for each row that has a point. It takes no branch, and most sets have few such rows.
    #[inline(always)]
    pub fn rows(&self, layout: Layout) -> u32 {
        let (lanes, stride) = (layout.lanes(), layout.stride());
        let mut rows = 0;
        for slot in 0..64 / stride {
            let cols = ((1 << stride) - 1) << (slot * stride);
            for lane in 0..lanes {
                let has = |word: usize| u32::from(self.0[word % 16] & cols != 0);
                rows |= (has(lane) | has(lanes + lane) << 1) << (2 * (slot * lanes + lane));
            }
        }
        rows
    }

    /// Whether `point`, which is on the board, is set.
    #[inline(always)]
    pub fn has(&self, layout: Layout, point: Point) -> bool {
        self.row(layout, point.row()) >> point.col() & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Small,
    Medium,
    Large,
}

/// Evaluates `$body` with `$name` as a constant for `$layout`, so that its numbers fold.
macro_rules! with_constant {
    ($layout:expr, $name:ident => $body:expr) => {
        match $layout {
            Layout::Small => {
                const $name: Layout = Layout::Small;
                $body
            }
            Layout::Medium => {
                const $name: Layout = Layout::Medium;
                $body
            }
            Layout::Large => {
                const $name: Layout = Layout::Large;
                $body
            }
        }
    };
}
pub(crate) use with_constant;

/// Masks by row number. Each has 32 entries, so that `% 32` replaces a bounds check.
pub(crate) struct Masks {
    /// The row itself.
    pub row: [Words; 32],
    /// The rows just above and below it.
    pub beside: [Words; 32],
    /// All the rows above it.
    pub above: [Words; 32],
    /// Where the row lies.
    pub places: [RowPlace; 32],
    /// By column number.
    pub columns: [Column; 32],
    /// By word and bit: the point there.
    pub points: [[Point; 64]; 16],
    /// By bit: how far its point lies past that of bit 0 of any word, at 32 points to a row.
    pub offsets: [u16; 64],
}

/// What [`Layout::locate`] gives, and the bits of a row, for a layout that is known only at run time.
#[derive(Clone, Copy)]
pub(crate) struct RowPlace {
    pub word: u8,
    pub shift: u8,
    pub cols: u32,
}

/// Words that have the same columns set in each of their rows.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub itself: u64,
    /// The columns to its left and right.
    pub sides: u64,
}

static MASKS: [Masks; 3] =
    [Layout::Small.make_masks(), Layout::Medium.make_masks(), Layout::Large.make_masks()];

impl Layout {
    #[inline(always)]
    pub fn of(size: Size) -> Layout {
        if Layout::Small.holds(size) {
            Layout::Small
        } else if Layout::Medium.holds(size) {
            Layout::Medium
        } else {
            Layout::Large
        }
    }

    #[inline(always)]
    fn holds(self, size: Size) -> bool {
        size.width() < self.stride() && size.height() <= self.rows()
    }

    #[inline(always)]
    pub const fn lanes(self) -> usize {
        [1, 4, 8][self as usize]
    }

    #[inline(always)]
    pub const fn stride(self) -> usize {
        [12, 21, 32][self as usize]
    }

    /// The words that a set uses.
    #[inline(always)]
    pub const fn words(self) -> usize {
        2 * self.lanes()
    }

    #[inline(always)]
    pub const fn rows(self) -> usize {
        self.words() * (64 / self.stride())
    }

    /// The word that holds `row`, and the bit at which the row starts.
    #[inline(always)]
    pub const fn locate(self, row: usize) -> (usize, usize) {
        let half = row % 2;
        let nth = row / 2;
        let slot = nth >> self.lanes().trailing_zeros();
        (half * self.lanes() + (nth & (self.lanes() - 1)), slot * self.stride())
    }

    /// The point at `bit` of `word`.
    #[inline(always)]
    pub fn point(self, word: usize, bit: usize) -> Point {
        self.masks().points[word % 16][bit % 64]
    }

    /// Calls `visit` with each point that is in just one of two sets, given by their words.
    #[inline(always)]
    pub fn for_each_difference(self, first: &[u64], second: &[u64], mut visit: impl FnMut(Point)) {
        let first = &first[..self.words()];
        let second = &second[..self.words()];
        // Which words differ is hard to predict, so they are found without a branch for each.
        let mut differing = 0u32;
        for index in 0..self.words() {
            differing |= u32::from(first[index] != second[index]) << index;
        }
        while differing != 0 {
            let index = differing.trailing_zeros() as usize % self.words();
            let mut bits = first[index] ^ second[index];
            while bits != 0 {
                visit(self.point(index, bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
            differing &= differing - 1;
        }
    }

    const fn work_out_point(self, word: usize, bit: usize) -> Point {
        let nth = bit / self.stride() * self.lanes() + word % self.lanes();
        let row = 2 * nth + word / self.lanes();
        Point::new(row % 32, bit % self.stride())
    }

    /// A word with the columns `cols` set in each of its rows.
    #[inline(always)]
    pub const fn in_every_row(self, cols: u64) -> u64 {
        // Multiplying by a word that has a bit at the start of each row lays a copy down there.
        const ROW_STARTS: [u64; 3] =
            [Layout::Small.row_starts(), Layout::Medium.row_starts(), Layout::Large.row_starts()];
        cols.wrapping_mul(ROW_STARTS[self as usize])
    }

    const fn row_starts(self) -> u64 {
        let mut starts = 0;
        let mut bit = 0;
        while bit + self.stride() <= 64 {
            starts |= 1 << bit;
            bit += self.stride();
        }
        starts
    }

    #[inline(always)]
    pub fn masks(self) -> &'static Masks {
        &MASKS[self as usize]
    }

    const fn make_masks(self) -> Masks {
        let none = [Words::ZERO; 32];
        let points = [[Point::new(0, 0); 64]; 16];
        let mut masks = Masks {
            row: none,
            beside: none,
            above: none,
            places: [RowPlace { word: 0, shift: 0, cols: 0 }; 32],
            columns: [Column { itself: 0, sides: 0 }; 32],
            points,
            offsets: [0; 64],
        };
        let mut index = 0;
        while index < self.words() * 64 {
            masks.points[index / 64][index % 64] = self.work_out_point(index / 64, index % 64);
            index += 1;
        }
        let mut bit = 0;
        while bit < 64 {
            masks.offsets[bit] =
                (32 * masks.points[0][bit].row() + masks.points[0][bit].col()) as u16;
            bit += 1;
        }
        let mut pair = 0;
        while pair < self.rows() * 32 {
            let row = pair / 32;
            let other = pair % 32;
            let (word, shift) = self.locate(row);
            let bits = ((1 << (self.stride() - 1)) - 1) << shift;
            if other == row {
                masks.row[other].0[word] |= bits;
                let cols = u32::MAX >> (32 - self.stride());
                masks.places[row] = RowPlace { word: word as u8, shift: shift as u8, cols };
            } else if row < other {
                masks.above[other].0[word] |= bits;
            }
            if row.abs_diff(other) == 1 {
                masks.beside[other].0[word] |= bits;
            }
            pair += 1;
        }
        let mut col = 0;
        while col < 32 {
            let itself: u64 = 1 << col;
            let sides = (itself << 1) | (itself >> 1);
            masks.columns[col] =
                Column { itself: self.in_every_row(itself), sides: self.in_every_row(sides) };
            col += 1;
        }
        masks
    }
}
