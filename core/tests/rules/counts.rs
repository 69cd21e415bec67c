//! Published counts. Those for Go are from Tromp and Farnebäck, "Combinatorics of Go".

use flipko_core::{Color, Game, Point, Size, go, reversi};
use flipko_testkit::go::Go;

use crate::support::*;

const PERFT: [u64; 12] =
    [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];

#[test]
fn reversi_perft_to_depth_11() {
    let game = Game::from(reversi::Game::default());
    for (depth, count) in PERFT.into_iter().enumerate() {
        assert_eq!(game.perft(depth, depth % 3), Ok(count));
    }
}

/// Removing a stone keeps a position legal, so each is reached by adding stones in order.
fn legal_positions(position: &go::Position, free: &[Point]) -> u64 {
    let mut count = 1;
    for (index, &point) in free.iter().enumerate() {
        for color in Color::BOTH {
            let mut next = *position;
            if next.play_as(color, point.into()).is_ok_and(|captures| captures.captured == 0) {
                count += legal_positions(&next, &free[index + 1..]);
            }
        }
    }
    count
}

fn count_by_play(side: usize) -> u64 {
    legal_positions(
        &go::Position::new(size(side, side)),
        &size(side, side).points().collect::<Vec<_>>(),
    )
}

#[test]
fn legal_go_positions_to_3x3_by_setup_and_by_play() {
    for (side, expected) in [(1, 1), (2, 57), (3, 12_675)] {
        let size = size(side, side);
        let is_legal = |&code: &u32| {
            let cells: Vec<_> =
                (0..size.area()).map(|i| (code / 3u32.pow(i as u32) % 3) as i8 - 1).collect();
            go::Position::new(size).setup(&changes(size, &cells)).is_ok()
        };
        assert_eq!((0..3u32.pow(size.area() as u32)).filter(is_legal).count() as u64, expected);
        assert_eq!(count_by_play(side), expected);
    }
}

#[test]
fn legal_go_positions_on_4x4() {
    assert_eq!(count_by_play(4), 24_318_165);
}

#[test]
fn whole_go_games_to_1x3() {
    for (length, expected) in [(1, 1), (2, 9), (3, 907)] {
        for (size, threads) in [(size(1, length), 1), (size(length, 1), 2)] {
            let game = Game::from(go::Game::new(size, go::Rules::TROMP_TAYLOR));
            assert_eq!(game.perft(1000, threads), Ok(expected));
        }
    }
}

#[test]
fn go_perft_matches_the_reference() {
    fn leaves(plain: &Go, depth: usize) -> u64 {
        let below = |action| {
            let mut child = plain.clone();
            child.play(child.turn, action).unwrap();
            leaves(&child, depth - 1)
        };
        if depth == 0 { 1 } else { plain.legal().into_iter().map(below).sum::<u64>().max(1) }
    }
    let game = Game::from(go::Game::new(size(3, 2), go::Rules::CHINESE));
    for depth in 0..7 {
        assert_eq!(game.perft(depth, 2), Ok(leaves(&Go::new(3, 2), depth)));
    }
}

#[test]
fn absurd_depths_and_thread_counts_are_refused() {
    let game = Game::from(go::Game::new(Size::GO_9, go::Rules::CHINESE));
    assert!(game.perft(1001, 1).is_err() && game.perft(1, 1025).is_err());
}
