//! A Go position turned or mirrored, and its canonical form.

use super::{
    Position,
    layout::{Layout, Words, with_constant},
    zobrist::Stone,
};
use crate::{Color, Point, Size, Symmetry};

/// The rows of one colour's stones as bits, column 0 lowest.
struct Rows {
    size: Size,
    rows: [u32; 32],
}

impl Rows {
    fn of(position: &Position, color: Color) -> Rows {
        let size = position.size();
        let mut rows = [0; 32];
        with_constant!(Layout::of(size), LAYOUT => {
            for (row, cols) in rows.iter_mut().enumerate().take(LAYOUT.rows()) {
                *cols = position.stones[color as usize].row(LAYOUT, row);
            }
        });
        Rows { size, rows }
    }

    /// Row `index` of an image, without making the rest of it.
    #[inline]
    fn in_image(&self, symmetry: Symmetry, index: usize) -> u32 {
        let (reverse_rows, reverse_cols, exchange) = symmetry.steps();
        let (width, height) = (self.size.width(), self.size.height());
        if exchange {
            let col = if reverse_cols { width - 1 - index } else { index };
            let upwards =
                self.rows[..height].iter().fold(0, |bits, row| bits << 1 | (row >> col & 1));
            if reverse_rows { upwards } else { reversed(upwards, height) }
        } else {
            let cols = self.rows[if reverse_rows { height - 1 - index } else { index }];
            if reverse_cols { reversed(cols, width) } else { cols }
        }
    }
}

/// The lowest `len` of `bits` in the opposite order.
fn reversed(bits: u32, len: usize) -> u32 {
    bits.reverse_bits() >> (32 - len)
}

/// The symmetries that may still lead to the least image, as bits by their numbers.
struct Candidates(u8);

impl Candidates {
    /// Keeps those with the least `key`.
    #[inline]
    fn keep_least(&mut self, key: impl Fn(Symmetry) -> u32) {
        let mut keys = [u32::MAX; 8];
        for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            if self.0 >> index & 1 == 1 {
                keys[index] = key(symmetry);
            }
        }
        let least = keys.into_iter().min().unwrap_or_default();
        self.0 &= keys.iter().rev().fold(0, |bits, &key| bits << 1 | u8::from(key == least));
    }

    fn is_decided(&self) -> bool {
        self.0.is_power_of_two()
    }

    fn first(&self) -> Symmetry {
        Symmetry::ALL[self.0.trailing_zeros() as usize]
    }
}

/// Sets the image of each point of `words` in `image`, and shows it to `visit`.
#[inline(always)]
pub(super) fn transform_words(
    words: &Words,
    size: Size,
    symmetry: Symmetry,
    image: &mut Words,
    mut visit: impl FnMut(Point),
) {
    // Each row and each column has a fixed share in where its points go, so the loop over the
    // points only adds: a point is `32 * row + col`.
    let place = |row, col| {
        let point = symmetry.point(size, Point::new(row, col));
        (32 * point.row() + point.col()) as isize
    };
    let origin = place(0, 0);
    let down = if size.height() > 1 { place(1, 0) - origin } else { 0 };
    let right = if size.width() > 1 { place(0, 1) - origin } else { 0 };
    let mut rows = [0u32; 32];
    let layout = Layout::of(size);
    for (index, &word) in words.0[..layout.words()].iter().enumerate() {
        let points = &layout.masks().points[index];
        let mut rest = word;
        while rest != 0 {
            let point = points[rest.trailing_zeros() as usize];
            let at = (origin + down * point.row() as isize + right * point.col() as isize) as usize;
            rows[at / 32 % 32] |= 1 << (at % 32);
            visit(Point::new(at / 32 % 32, at % 32));
            rest &= rest - 1;
        }
    }
    with_constant!(Layout::of(symmetry.size(size)), LAYOUT => {
        for (row, &cols) in rows.iter().enumerate().take(LAYOUT.rows()) {
            let (word, shift) = LAYOUT.locate(row);
            image.0[word] |= u64::from(cols) << shift;
        }
    });
}

impl Position {
    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        let size = self.size();
        if symmetry == Symmetry::Identity {
            return *self;
        }
        let mut image = Position::new(symmetry.size(size)).with_turn(self.turn());
        let mut key = 0;
        for color in Color::BOTH {
            let stones = &self.stones[color as usize];
            transform_words(stones, size, symmetry, &mut image.stones[color as usize], |point| {
                key ^= Stone::new(color, point).key();
            });
        }
        image.state.key = key;
        image.state.ko = self.ko_in_image(symmetry);
        image.with_suicide(self.state.suicide)
    }

    fn ko_in_image(&self, symmetry: Symmetry) -> Stone {
        match self.state.ko.get() {
            Some((color, point)) => Stone::new(color, symmetry.point(self.size(), point)),
            None => Stone::NONE,
        }
    }

    /// The one position that stands for all eight images of this one, and the symmetry that leads
    /// to it. The choice is the same in every release.
    pub fn canonical(&self) -> (Position, Symmetry) {
        let symmetry = self.canonical_symmetry();
        (self.transformed(symmetry), symmetry)
    }

    /// The symmetry of [`Position::canonical`], for less work.
    pub fn canonical_symmetry(&self) -> Symmetry {
        // The least image is the narrowest, then that with the least rows of Black from the top,
        // then of White, then with the least ko, then the first. A few rows mostly decide.
        let size = self.size();
        let mut candidates = Candidates(u8::MAX);
        candidates.keep_least(|symmetry| symmetry.size(size).width() as u32);
        for color in Color::BOTH {
            let rows = Rows::of(self, color);
            for index in 0..size.height().max(size.width()) {
                candidates.keep_least(|symmetry| rows.in_image(symmetry, index));
                if candidates.is_decided() {
                    return candidates.first();
                }
            }
        }
        candidates.keep_least(|symmetry| self.ko_in_image(symmetry).number().into());
        candidates.first()
    }
}
