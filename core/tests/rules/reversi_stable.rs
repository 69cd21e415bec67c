//! Stable discs: none is ever flipped, and few are missed.

use flipko_core::Symmetry;
use flipko_testkit::{Dice, reversi::Reversi};

use crate::support::*;

/// The stable squares of both colours.
fn stable(side: usize, cells: &[i8]) -> Vec<usize> {
    let position = reversi_position(size(side, side), cells);
    let both = position.stable(color(1)) | position.stable(color(-1));
    for sign in [1, -1] {
        assert!((position.stable(color(sign)) - position.stones(color(sign))).is_empty());
    }
    actions(position.size(), both.iter())
}

/// Marks each disc that turns in any play from `board`, with the colours moving in any order.
fn mark_flipped(board: &Reversi, flipped: &mut [bool]) {
    for at in (0..board.cells.len()).filter(|&at| board.cells[at] == 0) {
        for turn in [1, -1] {
            let mut next = Reversi { turn, ..board.clone() };
            if let Ok(flips) = next.play(at) {
                flips.into_iter().for_each(|disc| flipped[disc] = true);
                mark_flipped(&next, flipped);
            }
        }
    }
}

/// Even seeds give a random game near its end, and odd ones scattered discs.
fn nearly_full(side: usize, seed: u64) -> Reversi {
    let (mut dice, mut board) = (Dice::new(seed), Reversi::new(side));
    let empties = 1 + dice.below(5);
    if seed.is_multiple_of(2) {
        while board.cells.iter().filter(|&&cell| cell == 0).count() > empties {
            let legal = board.legal();
            if legal.is_empty() {
                return nearly_full(side, seed + 1);
            }
            board.play(dice.pick(&legal)).unwrap();
        }
    } else {
        let mix = [1, -1, 1, dice.pick(&[1, -1]), dice.pick(&[1, -1])];
        board.cells.fill_with(|| dice.pick(&mix));
        (0..empties).for_each(|_| board.cells[dice.below(side * side)] = 0);
    }
    board
}

#[test]
fn no_play_flips_a_stable_disc_and_most_that_none_flips_are_found() {
    for side in [4, 6, 8] {
        let (mut found, mut never_flipped) = (0, 0);
        for seed in 0..400 {
            let board = nearly_full(side, seed);
            let mut flipped = vec![false; side * side];
            mark_flipped(&board, &mut flipped);
            let stable = stable(side, &board.cells);
            assert!(stable.iter().all(|&at| !flipped[at]), "{board:?}");
            found += stable.len();
            never_flipped +=
                (0..side * side).filter(|&at| board.cells[at] != 0 && !flipped[at]).count();
        }
        println!("{side}x{side}: {found} of {never_flipped}");
        assert!(4 * found > 3 * never_flipped, "{side}x{side}: {found} of {never_flipped}");
    }
}

#[test]
fn stable_discs_turn_with_the_board() {
    for side in [4, 6, 8] {
        for seed in 0..60 {
            let board = nearly_full(side, seed);
            let position = reversi_position(size(side, side), &board.cells);
            for symmetry in Symmetry::ALL {
                let image = position.transformed(symmetry).stable(color(1));
                let stable = position.stable(color(1));
                assert_eq!(image.len(), stable.len(), "{board:?}");
                for disc in stable.iter() {
                    let turned = symmetry.transform(position.size(), disc.into());
                    assert!(image.contains(turned.point().unwrap()), "{board:?}");
                }
            }
        }
    }
}

/// Whether the disc on `at` turns in some play on this edge alone, where any move is allowed.
fn can_turn(edge: &Reversi, at: usize) -> bool {
    let empty = (0..edge.side).filter(|&square| edge.cells[square] == 0);
    empty.flat_map(|square| [(square, 1), (square, -1)]).any(|(square, color)| {
        let mut next = edge.clone();
        edge.flips(color, square).into_iter().for_each(|disc| next.cells[disc] = color);
        next.cells[square] = color;
        next.cells[at] != edge.cells[at] || can_turn(&next, at)
    })
}

#[test]
fn every_edge_is_exact() {
    for side in [4, 6, 8] {
        for number in 0..3usize.pow(side as u32) {
            let mut edge = Reversi { side, cells: vec![0; side * side], turn: 1 };
            for at in 0..side {
                edge.cells[at] = (number / 3usize.pow(at as u32) % 3) as i8 - 1;
            }
            let is_stable = |&at: &usize| edge.cells[at] != 0 && !can_turn(&edge, at);
            let expected: Vec<_> = (0..side).filter(is_stable).collect();
            // The first square and the step of the top, bottom, left and right edges.
            for (first, step) in [(0, 1), (side * (side - 1), 1), (0, side), (side - 1, side)] {
                let mut cells = vec![0; side * side];
                (0..side).for_each(|at| cells[first + step * at] = edge.cells[at]);
                let expected: Vec<_> = expected.iter().map(|at| first + step * at).collect();
                assert_eq!(stable(side, &cells), expected, "{cells:?}");
            }
        }
    }
}

/// In each diagram, capitals are stable and small letters are not.
#[test]
fn full_lines_and_anchors() {
    let diagrams = [
        "XXX. XXx. X... ....",
        "XXXXX. XXXXo. XXXo.. XX.... X..... ......",
        "OXOX XOOX OXXO XXOO",
        // The disc in the middle has four full lines, until one end of one is taken away.
        "X..o..x. .x.o.x.. ..xox... oxoXoxox ..xox... .x.o.x.. x..o..x. ...o...X",
        "X..o.... .x.o.x.. ..xox... oxoxoxox ..xox... .x.o.x.. x..o..x. ...o...X",
    ];
    for text in diagrams {
        let (size, cells) = diagram(&text.to_uppercase());
        let letters = text.replace(' ', "").into_bytes();
        let expected: Vec<_> =
            (0..size.area()).filter(|&at| letters[at].is_ascii_uppercase()).collect();
        assert_eq!(stable(size.width(), &cells), expected, "{text}");
    }
}
