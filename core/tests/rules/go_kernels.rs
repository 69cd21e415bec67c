//! Go positions on every SIMD path against the reference.

use flipko_core::{Color, Move, Point, Rng, Size, dispatch, go, simd::Simd};
use flipko_testkit::{Dice, go::Go};

use crate::support::*;

/// Random moves, legal or not, in a window that is small enough for fights.
fn fight(size: Size, window: (usize, usize), moves: usize, seed: u64) {
    let (mut dice, paths) = (Dice::new(seed), Simd::available());
    let mut plain = Go { suicide: dice.below(2) == 0, ..Go::new(size.width(), size.height()) };
    let mut position = go::Position::new(size).with_suicide(plain.suicide);
    let (rows, cols) = (window.0.min(size.height()), window.1.min(size.width()));
    let mut origin = |spare: usize| [0, spare, dice.below(spare + 1)][dice.below(3)];
    let (top, left) = (origin(size.height() - rows), origin(size.width() - cols));
    for step in 0..moves {
        let action = match dice.below(40) {
            0 => size.area() + dice.below(2),
            _ => (top + dice.below(rows)) * size.width() + left + dice.below(cols),
        };
        if dice.below(8) == 0 {
            plain.turn = -plain.turn;
        }
        plain.passes = 0;
        let before = position.with_turn(color(plain.turn));
        let legal = (step % (1 + size.area() / 60) == 0).then(|| plain.legal());
        let expected = plain.play(plain.turn, action);
        let mut first = None;
        for &path in &paths {
            position = before;
            let (mask, result) = dispatch!(path, kernel => {
                (position.legal_points_with(kernel), position.play_with(kernel, size.move_of(action)))
            });
            if let Some(legal) = &legal {
                assert_eq!(
                    actions(size, mask.iter()),
                    legal[..legal.len() - 1],
                    "{path:?} {before:?}"
                );
                assert_eq!((mask.len(), mask.is_empty()), (legal.len() - 1, legal.len() == 1));
            }
            let result = result.map(|c| (c.captured.into(), c.lost.into())).map_err(|e| e.reason());
            assert_eq!(result, expected, "{path:?} action {action} {before:?}");
            assert!(result.is_ok() || position == before);
            assert_eq!(position, *first.get_or_insert(position), "{path:?} action {action}");
        }
        assert_eq!(cells(position), plain.cells, "action {action} {before:?}");
        let ko = plain.ko.filter(|&(_, color)| color == plain.turn).map(|(at, _)| size.move_of(at));
        assert_eq!((position.ko().map(Move::Place), position.turn()), (ko, color(plain.turn)));
    }
    let mut rebuilt = go::Position::new(size).with_turn(position.turn());
    rebuilt.setup(&changes(size, &plain.cells)).unwrap();
    assert_eq!(rebuilt.hash() == position.hash(), plain.ko.is_none());
}

#[test]
fn fights_in_corners_and_on_edges_of_every_size() {
    for width in 1..=25 {
        for height in 1..=25 {
            fight(size(width, height), (4, 4), 60, (width * 100 + height) as u64);
        }
    }
}

#[test]
fn whole_boards_fill_up_at_the_limits_of_each_layout() {
    let sizes = [(2, 2), (3, 3), (5, 5), (9, 9), (11, 10), (12, 10), (11, 11), (19, 19), (20, 24)];
    for (width, height) in sizes.into_iter().chain([(21, 3), (3, 25), (25, 25), (25, 1), (1, 25)]) {
        for seed in 0..1 + 100 / (width * height) {
            fight(size(width, height), (25, 25), 100 + 4 * width * height, seed as u64);
        }
    }
}

#[test]
fn a_spiral_over_the_whole_board_is_captured() {
    for side in [9, 19, 25] {
        let (size, mut spiral) = (size(side, side), vec![0; side * side]);
        let (mut at, mut step) = (0isize, (0, 1));
        let lengths = (1..side).rev().step_by(2).flat_map(|n| [n, n]);
        for length in [side - 1].into_iter().chain(lengths) {
            for _ in 0..length {
                spiral[at as usize] = -1;
                at += step.0 * side as isize + step.1;
            }
            step = (step.1, -step.0);
        }
        // White's last liberty is the end of the spiral; Black fills the gaps but for its own start.
        let mut board: Vec<_> =
            spiral.iter().map(|&cell| if cell == 0 { 1 } else { cell }).collect();
        board[at as usize] = 0;
        let mut plain = Go { cells: board.clone(), ..Go::new(side, side) };
        let mut start = go::Position::new(size);
        start.setup(&changes(size, &board)).unwrap();
        let taken = plain.play(1, at as usize).unwrap().0;
        assert!(taken > side * side / 2 - side);
        for path in Simd::available() {
            let mut position = start;
            let result = dispatch!(path, k => position.play_with(k, size.move_of(at as usize)));
            assert_eq!(
                (result.unwrap().captured.into(), cells(position)),
                (taken, plain.cells.clone())
            );
        }
    }
}

#[test]
fn random_games_are_legal_and_spare_eyes() {
    for (width, height, games) in
        [(1, 1, 1), (2, 2, 20), (3, 4, 30), (9, 9, 6), (12, 11, 2), (21, 4, 2)]
    {
        for suicide in [false, true] {
            let size = size(width, height);
            let start = go::Position::new(size).with_suicide(suicide);
            (0..games).for_each(|index| random_game(start, suicide, index));
        }
    }
}

fn random_game(start: go::Position, suicide: bool, index: u64) {
    let (size, mut position, mut rng) = (start.size(), start, Rng::stream(5, index));
    let mut plain = Go { suicide, ..Go::new(size.width(), size.height()) };
    let (mut moves, mut masks) = (Vec::new(), Vec::new());
    while plain.passes < 2 && moves.len() < 4 * size.area() {
        let mut choices = plain.legal();
        choices.pop();
        masks.push(choices.clone());
        choices.retain(|&at| !plain.is_eye(at));
        let mv = position.random_move(&mut rng);
        let action = size.action(mv).unwrap();
        assert!(if choices.is_empty() { mv == Move::Pass } else { choices.contains(&action) });
        position.play(mv).unwrap();
        plain.play(plain.turn, action).unwrap();
        moves.push(mv);
    }
    let (mut plainly, mut with_masks, mut seen) = (start, start, Vec::new());
    plainly.replay(moves.clone()).unwrap();
    with_masks.replay_with_masks(moves.clone(), |m| seen.push(actions(size, m.iter()))).unwrap();
    assert_eq!((plainly, with_masks, seen), (position, position, masks));
}

#[test]
fn random_moves_leave_out_true_eyes_and_no_other_point() {
    for seed in 0..60 {
        let (size, mut dice) = (size(5, 5), Dice::new(seed));
        let mut board: Vec<i8> = (0..25).map(|_| dice.pick(&[1, 1, 1, 1, 0])).collect();
        for diagonal in [6, 8, 16, 18] {
            board[diagonal] = dice.pick(&[1, -1]);
        }
        for (points, content) in [([7, 11, 13, 17], 1), ([1, 3, 21, 23], 0), ([12; 4], 0)] {
            points.into_iter().for_each(|at| board[at] = content);
        }
        let (mut position, mut rng) = (go::Position::new(size), Rng::new(seed));
        if position.setup(&changes(size, &board)).is_ok() {
            let plain = Go { cells: board, ..Go::new(5, 5) };
            let is_drawn = (0..150).any(|_| position.random_move(&mut rng) == size.move_of(12));
            assert_eq!(is_drawn, plain.legal().contains(&12) && !plain.is_eye(12), "{position:?}");
        }
    }
}

#[test]
fn random_moves_are_uniform() {
    for size in [size(4, 3), size(13, 9), size(21, 17)] {
        let (position, mut rng) = (go::Position::new(size), Rng::new(1));
        let mut counts = vec![0; size.area()];
        for _ in 0..200 * size.area() {
            counts[size.action(position.random_move(&mut rng)).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (135..265).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_replay_stops_at_the_refused_move() {
    let moves = [(0, 0), (1, 1), (0, 0), (2, 2)].map(|(r, c)| Move::Place(Point::new(r, c)));
    let mut position = go::Position::new(Size::GO_19);
    let error = position.replay(moves).unwrap_err();
    assert_eq!((error.index, error.to_string().as_str()), (2, "move 3: the point is occupied"));
    assert_eq!((position.stones(Color::White).len(), position.turn()), (1, Color::Black));
}

#[test]
fn chains_and_liberties_match_the_reference() {
    for (width, height) in [(5, 4), (13, 13), (22, 6)] {
        let size = size(width, height);
        let (mut position, mut rng) = (go::Position::new(size), Rng::new(3));
        for _ in 0..size.area() * 3 / 4 {
            position.play(position.random_move(&mut rng)).unwrap();
        }
        let plain = Go { cells: cells(position), ..Go::new(width, height) };
        let mut firsts = Vec::new();
        for (at, point) in size.points().enumerate() {
            let (stones, mut border) = plain.region(&plain.cells, at);
            border.retain(|&p| plain.cells[p] == 0);
            let chain = position.chain(point);
            let found =
                chain.map(|c| (actions(size, c.stones.iter()), actions(size, c.liberties.iter())));
            firsts.extend(chain.filter(|_| stones[0] == at));
            assert_eq!(found, (plain.cells[at] != 0).then_some((stones, border)));
        }
        firsts.sort_by_key(|chain| chain.color);
        assert_eq!(position.chains().collect::<Vec<_>>(), firsts);
    }
}
