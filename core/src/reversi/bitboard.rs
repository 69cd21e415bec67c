//! Reversi on 8x8 by value, for a search that keeps its own two bitboards.
//!
//! `own` has the discs of the player to move and `other` the opponent's, with bit `8 * row + col`
//! for a square. Any arguments are safe: a square that is in both counts as `own`'s.
//!
//! ```
//! use flipko_core::reversi::bitboard::{flips, moves};
//!
//! let (own, other) = (0x0000_0008_1000_0000, 0x0000_0010_0800_0000);
//! let square = moves(own, other).trailing_zeros() as usize;
//! let flipped = flips(own, other, square);
//! let (own, other) = (other ^ flipped, own | flipped | 1 << square);
//! assert_eq!(moves(own, other).count_ones(), 3);
//! ```

use super::{PointSet, Position, rays, stability};
use crate::{
    Size, Symmetry,
    simd::{Kernel, Simd, internal::Path},
};

/// Evaluates `$body` on the active path, for work of a few nanoseconds. Unlike `active!` it saves
/// no registers for the first call's choice, and its closure holds values rather than references.
/// What remains before the kernel is two loads and a jump.
macro_rules! briefly {
    ($kernel:ident => $body:expr, first_call: $retry:expr) => {
        match Simd::chosen().map(Simd::__path) {
            #[cfg(target_arch = "x86_64")]
            Some(Path::Avx2($kernel)) => $kernel.enter(
                #[inline(always)]
                move || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Some(Path::Avx512($kernel)) => $kernel.enter(
                #[inline(always)]
                move || $body,
            ),
            Some(Path::Portable($kernel)) => out_of_line(move || $body),
            None => after_choosing(move || $retry),
        }
    };
}

#[inline(never)]
fn out_of_line(body: impl FnOnce() -> u64) -> u64 {
    body()
}

#[cold]
#[inline(never)]
fn after_choosing(retry: impl FnOnce() -> u64) -> u64 {
    Simd::active();
    retry()
}

/// The squares on which `own` may play.
#[inline]
pub fn moves(own: u64, other: u64) -> u64 {
    briefly!(kernel => moves_with(kernel, own, other), first_call: moves(own, other))
}

/// [`moves`] on a chosen path.
#[inline(always)]
pub fn moves_with(kernel: impl Kernel, own: u64, other: u64) -> u64 {
    rays::ends(kernel.simd(), own, other & !own) & !(own | other)
}

/// The discs of `other` that `own` turns over by playing on `square`. It is 0 if the move is
/// illegal, as on a square that is occupied or off the board.
#[inline]
pub fn flips(own: u64, other: u64, square: usize) -> u64 {
    briefly!(
        kernel => flips_with(kernel, own, other, square),
        first_call: flips(own, other, square)
    )
}

/// [`flips`] on a chosen path.
#[inline(always)]
pub fn flips_with(kernel: impl Kernel, own: u64, other: u64, square: usize) -> u64 {
    if square >= 64 || (own | other) >> square & 1 == 1 {
        return 0;
    }
    rays::flips(kernel.simd(), own, other & !own, square)
}

/// Discs of `own` that can never be flipped, whoever moves next: see [`Position::stable`].
#[inline]
pub fn stable(own: u64, other: u64) -> u64 {
    stability::stable(own, other & !own, u64::MAX, 8)
}

/// The squares turned or mirrored.
#[inline]
pub fn transform(squares: u64, symmetry: Symmetry) -> u64 {
    PointSet(squares).transformed(Size::REVERSI, symmetry).0
}

/// The symmetry that leads to the one image which stands for all eight. It is the choice of
/// [`Position::canonical`], whichever colour `own` is.
pub fn canonical(own: u64, other: u64) -> Symmetry {
    Position::of_bitboards(own, other).canonical().1
}

/// [`Position::hash`] of the board on which `own` is Black, and to move. So it is the same on every
/// machine and in every release.
#[inline]
pub fn hash(own: u64, other: u64) -> u64 {
    Position::of_bitboards(own, other).hash()
}
