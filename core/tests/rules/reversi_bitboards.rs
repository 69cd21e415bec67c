//! Reversi by value, on every SIMD path, against the reference and against `Position`.

use flipko_core::{
    Color, Size, Symmetry, dispatch,
    reversi::{PointSet, bitboard},
    simd::Simd,
};
use flipko_testkit::{Dice, reversi::Reversi};

use crate::support::*;

fn bits(squares: impl IntoIterator<Item = usize>) -> u64 {
    squares.into_iter().map(|square| 1 << square).sum()
}

/// Black's board and White's, which also has some of Black's squares, and what the two mean.
fn overlapping(seed: u64) -> (u64, u64, Reversi) {
    let mut dice = Dice::new(seed);
    let mix: Vec<i8> = (0..7).map(|_| dice.pick(&[0, 1, -1])).chain([0]).collect();
    let cells: Vec<_> = (0..64).map(|_| dice.pick(&mix)).collect();
    let own = bits((0..64).filter(|&at| cells[at] == 1));
    let other = bits((0..64).filter(|&at| cells[at] == -1));
    let both = own & bits((0..64).filter(|_| dice.below(4) < seed as usize % 3));
    (own, other | both, Reversi { side: 8, cells, turn: 1 })
}

#[test]
fn moves_and_flips_of_any_boards() {
    for seed in 0..1000 {
        let (own, other, plain) = overlapping(seed);
        let moves = bits(plain.legal().into_iter().filter(|&action| action < 64));
        assert_eq!(bitboard::moves(own, other), moves);
        for square in (0..130).chain([1 << 31, usize::MAX]) {
            let flips = bits(plain.clone().play(square).unwrap_or_default());
            assert_eq!(bitboard::flips(own, other, square), flips);
            for path in Simd::available() {
                let found = dispatch!(path, k => {
                    (bitboard::moves_with(k, own, other), bitboard::flips_with(k, own, other, square))
                });
                assert_eq!(found, (moves, flips), "{path:?} {own:#x} {other:#x} {square}");
            }
        }
    }
}

/// Every entry of the tables that some paths look flips up in, from every square that uses it.
#[test]
fn flips_of_every_filling_of_every_line() {
    let paths = Simd::available();
    let axes: [fn(usize) -> usize; 4] =
        [|at| at / 8, |at| at % 8, |at| at / 8 + at % 8, |at| 7 + at / 8 - at % 8];
    for (square, axis) in (0..64).flat_map(|square| axes.map(|axis| (square, axis))) {
        let line: Vec<_> = (0..64).filter(|&at| at != square && axis(at) == axis(square)).collect();
        let (lower, higher) = line.split_at(line.partition_point(|&at| at < square));
        for filling in 0..3_usize.pow(line.len() as u32) {
            let (mut discs, mut digits) = ([0; 3], filling);
            for at in &line {
                discs[digits % 3] |= 1 << at;
                digits /= 3;
            }
            let [_, own, other] = discs;
            let flips =
                closed_run(lower.iter().rev(), own, other) | closed_run(higher.iter(), own, other);
            for &path in &paths {
                let found = dispatch!(path, k => bitboard::flips_with(k, own, other, square));
                assert_eq!(found, flips, "{path:?} {own:#x} {other:#x} {square}");
            }
        }
    }
}

/// The discs of `other` at the start of `ray`, if one of `own` follows them.
fn closed_run<'a>(ray: impl Iterator<Item = &'a usize>, own: u64, other: u64) -> u64 {
    let mut run = 0;
    for at in ray {
        if other >> at & 1 == 0 {
            return if own >> at & 1 == 1 { run } else { 0 };
        }
        run |= 1 << at;
    }
    0
}

#[test]
fn stable_discs_images_and_hashes_are_those_of_a_position() {
    for seed in 0..1000 {
        let (own, other, plain) = overlapping(seed);
        let position = reversi_position(Size::REVERSI, &plain.cells);
        assert_eq!(bitboard::stable(own, other), position.stable(Color::Black).bits());
        assert_eq!(bitboard::hash(own, other), position.hash());
        assert_eq!(bitboard::canonical(own, other), position.canonical().1);
        let as_white = position.with_turn(Color::White).canonical().1;
        assert_eq!(bitboard::canonical(other & !own, own), as_white);
        for symmetry in Symmetry::ALL {
            let mut image = [0; 64];
            symmetry.transform_cells(Size::REVERSI, &plain.cells, &mut image);
            let expected = bits((0..64).filter(|&at| image[at] == 1));
            assert_eq!(bitboard::transform(own, symmetry), expected);
        }
    }
}

#[test]
fn point_sets_combine() {
    let [a, b] = [0b1100, 0b1010].map(PointSet::from_bits);
    let expected = [0b1000, 0b1110, 0b0110, 0b0100].map(PointSet::from_bits);
    assert_eq!([a & b, a | b, a ^ b, a - b], expected);
    let mut assigned = [a; 4];
    assigned[0] &= b;
    assigned[1] |= b;
    assigned[2] ^= b;
    assigned[3] -= b;
    assert_eq!(assigned, expected);
    assert_eq!((!a).bits(), !0b1100);
}
