//! Reversi on two bitboards. These exports take no pointer and cannot fail or panic, so they need
//! no guard, which would cost as much as their work.

use flipko_core::reversi::bitboard;

use crate::values::SYMMETRY;

/// The squares on which `own` may play, in Reversi on 8x8. `own` and `other` are the discs of the
/// player to move and of the opponent, with bit 8 * row + col for a square.
///
/// The flipko_reversi_ functions work by value: they return no status, leave flipko_last_error()
/// alone, and are safe with any arguments from any thread. A square in both boards is `own`'s.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_moves(own: u64, other: u64) -> u64 {
    bitboard::moves(own, other)
}

/// The discs of `other` that `own` turns over by playing `action`. It is 0 if the move is illegal,
/// as on an occupied square, and for any action outside 0 to 63.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_flips(own: u64, other: u64, action: i32) -> u64 {
    bitboard::flips(own, other, action.cast_unsigned() as usize)
}

/// Discs of `own` that can never be flipped, whoever moves next: those that their edge alone shows
/// to be safe, and those that have on each axis a full line or a stable neighbour of their colour.
/// Other discs may be stable too.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_stable(own: u64, other: u64) -> u64 {
    bitboard::stable(own, other)
}

/// A bitboard turned or mirrored; 0 if `symmetry` is not one of the eight.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_transform(squares: u64, symmetry: i32) -> u64 {
    SYMMETRY.find(symmetry).map_or(0, |symmetry| bitboard::transform(squares, symmetry))
}

/// The symmetry that leads to the one image which stands for all eight. It is the choice of
/// flipko_position_canonical, whichever colour `own` is.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_canonical(own: u64, other: u64) -> i32 {
    SYMMETRY.code(bitboard::canonical(own, other))
}

/// The hash in the flipko_state of the board on which `own` is Black, and to move. It is the
/// same on every machine and in every release.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_reversi_hash(own: u64, other: u64) -> u64 {
    bitboard::hash(own, other)
}
