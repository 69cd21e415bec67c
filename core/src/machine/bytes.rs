//! Bitboards as arrays with a byte for each point, row by row.

use fearless_simd::{mask8x16, mask8x32, mask8x64, prelude::*};

use super::memory::{Place, put};
use crate::Size;

/// Writes a board whose rows are bitboards: 1 for a point of `first`, and -1 for one of `second`.
/// `cast` makes that the caller's kind of byte. Elements after the board may be overwritten.
#[inline(always)]
pub(crate) fn write_rows<S: Simd, T: Copy>(
    simd: S,
    size: Size,
    first: impl Fn(usize) -> u32,
    second: impl Fn(usize) -> u32,
    cast: impl Fn(i8) -> T + Copy,
    out: &mut [impl Place<T>],
) {
    // A mask's elements are 0 and -1, so the difference of two is the row.
    macro_rules! rows_of {
        ($mask:ident) => {
            for row in 0..size.height() {
                let first = $mask::from_bitmask(simd, first(row).into()).to_vector();
                let second = $mask::from_bitmask(simd, second(row).into()).to_vector();
                let bytes = (second - first).to_array().map(cast);
                let out = &mut out[row * size.width()..];
                // A copy of constant length is much the faster. The next row overwrites its excess.
                if out.len() >= bytes.len() {
                    put(out, &bytes);
                } else {
                    put(out, &bytes[..size.width()]);
                }
            }
        };
    }
    if size.width() <= 16 { rows_of!(mask8x16) } else { rows_of!(mask8x32) }
}

/// Writes a mask of actions from the columns of each row, and whether a pass is legal.
#[inline(always)]
pub(crate) fn write_mask<S: Simd>(
    simd: S,
    size: Size,
    cols: impl Fn(usize) -> u32,
    pass: bool,
    mask: &mut [impl Place<u8>],
) {
    write_rows(simd, size, cols, |_| 0, i8::cast_unsigned, mask);
    mask[size.area()] = Place::holding(u8::from(pass));
}

/// The same from a bitboard with bit `8 * row + col`.
#[inline(always)]
pub(crate) fn write_bitboard_mask<S: Simd>(
    simd: S,
    size: Size,
    bits: u64,
    pass: bool,
    mask: &mut [impl Place<u8>],
) {
    if size.width() < 8 {
        return write_mask(simd, size, |row| bits.to_le_bytes()[row].into(), pass, mask);
    }
    let bytes = mask8x64::from_bitmask(simd, bits).to_vector().cast_unsigned() & 1;
    put(mask, &bytes.to_array());
    mask[64] = Place::holding(u8::from(pass));
}
