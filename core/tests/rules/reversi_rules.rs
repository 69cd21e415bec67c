//! Reversi on every SIMD path against the reference.

use flipko_core::{
    Color, Game, Kind, Move, Point, Position, Rng, Size, dispatch, reversi, simd::Simd,
};
use flipko_testkit::{Dice, reversi::Reversi};

use crate::support::*;

fn any_board(seed: u64) -> (Reversi, reversi::Position) {
    let mut dice = Dice::new(seed);
    let side = dice.pick(&[4, 6, 8, 8]);
    let mix: Vec<i8> = (0..7).map(|_| dice.pick(&[0, 1, -1])).chain([0]).collect();
    let cells: Vec<_> = (0..side * side).map(|_| dice.pick(&mix)).collect();
    let turn = dice.pick(&[1, -1]);
    let position = reversi_position(size(side, side), &cells).with_turn(color(turn));
    (Reversi { side, cells, turn }, position)
}

#[test]
fn every_move_on_random_boards() {
    for seed in 0..1000 {
        let (plain, position) = any_board(seed);
        let (size, legal) = (position.size(), plain.legal());
        let mut mask = vec![9; size.area() + 1];
        Game::from(reversi::Game::new(position)).legal_mask(&mut mask).unwrap();
        assert_eq!(
            (position.is_over(), position.must_pass()),
            (legal.is_empty(), legal == [size.area()])
        );
        for action in 0..size.area() + 2 {
            assert_eq!(mask.get(action).copied().unwrap_or(0), u8::from(legal.contains(&action)));
            let (mut after, mv) = (plain.clone(), size.move_of(action));
            let expected = after.play(action);
            for path in Simd::available() {
                let mut next = position;
                let (points, result) =
                    dispatch!(path, k => (next.legal_points_with(k), next.play_with(k, mv)));
                let result =
                    result.map(|flips| actions(size, flips.iter())).map_err(|e| e.reason());
                assert_eq!(result, expected, "{path:?} {mv:?} {position:?}");
                assert_eq!((cells(next), next.turn()), (after.cells.clone(), color(after.turn)));
                assert!(mv.point().is_none_or(|p| points.contains(p) == expected.is_ok()));
            }
        }
    }
}

#[test]
fn a_replay_plays_as_the_reference_up_to_the_refused_move() {
    for seed in 0..300 {
        let (mut plain, start) = any_board(seed);
        let (size, mut dice) = (start.size(), Dice::new(seed));
        let (mut moves, mut masks) = (Vec::new(), Vec::new());
        let refusal = loop {
            let legal = plain.legal();
            let is_wild = legal.is_empty() || dice.below(12) == 0;
            let action = if is_wild { dice.below(size.area() + 2) } else { dice.pick(&legal) };
            moves.push(size.move_of(action));
            masks.push(legal);
            if let Err(reason) = plain.play(action) {
                break (moves.len() - 1, reason);
            }
        };

        let (mut bare, mut masked, mut seen) = (start, start, Vec::new());
        let note = |points: reversi::PointSet, may_pass: bool| {
            let pass = may_pass.then_some(size.area());
            seen.push(actions(size, points.iter()).into_iter().chain(pass).collect::<Vec<_>>());
        };
        let errors = [bare.replay(moves.clone()), masked.replay_with_masks(moves, note)];
        assert_eq!(seen, masks);
        for (position, error) in [bare, masked].into_iter().zip(errors.map(Result::unwrap_err)) {
            assert_eq!((error.index, error.illegal.reason()), refusal, "{seed}");
            let mut board = vec![9; size.area()];
            Position::from(position).board(&mut board).unwrap();
            assert_eq!((&board, position.turn()), (&plain.cells, color(plain.turn)));
        }
    }
}

#[test]
fn perft_of_random_boards() {
    for seed in 0..120 {
        let ((plain, position), depth) = (any_board(seed), seed as usize % 4);
        assert_eq!(
            Game::from(reversi::Game::new(position)).perft(depth, 1),
            Ok(plain.perft(depth))
        );
    }
    let small = Game::from(reversi::Game::new(reversi::Position::new(size(4, 4)).unwrap()));
    assert_eq!(small.perft(8, 3), Ok(Reversi::new(4).perft(8)));
    assert_eq!(small.perft(30, 3), small.perft(30, 1));
}

#[test]
fn random_games_in_a_batch_equal_those_played_one_by_one() {
    let usual = (Reversi::new(8), reversi::Position::default());
    for (seed, (start, position)) in (0..).zip([usual].into_iter().chain((0..12).map(any_board))) {
        let one = |index| {
            let (mut plain, mut game) = (start.clone(), Game::from(reversi::Game::new(position)));
            let mut rng = Rng::stream(seed, index);
            while let Some(mv) = game.random_move(&mut rng) {
                assert!(game.legal_moves().contains(&mv));
                plain.play(position.size().action(mv).unwrap()).unwrap();
                game.play(mv).unwrap();
            }
            assert!(plain.legal().is_empty() && game.is_over());
            (game.move_count() as u32, plain.cells.iter().map(|&c| i32::from(c)).sum())
        };
        let expected: Vec<(u32, i32)> = (0..70).map(one).collect();
        let (mut moves, mut margins) = ([0; 70], [0; 70]);
        let mut options = flipko_core::rollouts::Options::default();
        let mut out = flipko_core::rollouts::Outputs::default();
        (options.seed, out.moves, out.margins) = (seed, (&mut moves).into(), (&mut margins).into());
        Position::from(position).rollouts(70, options, out).unwrap();
        assert_eq!(Vec::from_iter(moves.into_iter().zip(margins)), expected);
    }
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|word| Kind::Reversi.parse_move(Size::REVERSI, word).unwrap()).collect()
}

fn counts(score: reversi::Score) -> (u32, u32, u32) {
    (score.black, score.white, score.empty)
}

#[test]
fn a_wipe_out_ends_the_game_in_nine_moves() {
    let (mut game, mut position) = (reversi::Game::default(), reversi::Position::default());
    game.replay(moves("d3 c3 b3 d2 e1 d6 d7 e3 f4")).unwrap();
    position.replay(game.moves().map(|(_, mv)| mv)).unwrap();
    assert_eq!(
        (counts(position.score()), counts(position.score().with_empties())),
        ((13, 0, 51), (64, 0, 0))
    );
    for mv in moves("a1 pass") {
        assert_eq!(game.play(mv).unwrap_err().reason(), "game_over");
    }
}

#[test]
fn a_double_pass_is_the_end_and_empty_squares_go_to_the_winner() {
    for (board, expected) in
        [("X... .... .... ..OO", (1, 15, 0)), ("X... .... .... ...O", (8, 8, 0))]
    {
        let (size, cells) = diagram(board);
        let mut game = reversi::Game::new(reversi_position(size, &cells));
        assert_eq!(game.play(Move::Pass).unwrap_err().reason(), "game_over");
        assert_eq!(counts(game.position().score().with_empties()), expected);
    }
}

#[test]
fn a_move_out_of_turn_stands_only_after_a_forced_pass() {
    let mut game = reversi::Game::default();
    assert_eq!(game.play_as(Color::White, moves("e3")[0]).unwrap_err().reason(), "wrong_turn");

    let (size, cells) = diagram("OX.. .... .... ....");
    let start = reversi::Game::new(reversi_position(size, &cells));
    game = start.clone();
    assert_eq!(game.play_as(Color::White, moves("d1")[0]).unwrap_err().reason(), "no_flips");
    assert_eq!(game, start);
    assert_eq!(game.play_as(Color::White, moves("c1")[0]).unwrap().bits(), 0b10);
    assert_eq!(
        game.moves().collect::<Vec<_>>(),
        [(Color::Black, Move::Pass), (Color::White, moves("c1")[0])]
    );
}

#[test]
fn other_sizes_and_squares_are_refused() {
    for (width, height) in [(5, 5), (8, 6), (10, 10)] {
        assert!(reversi::Position::new(size(width, height)).is_err());
    }
    for side in [4, 6, 8] {
        let mut position = reversi::Position::new(size(side, side)).unwrap();
        assert!(
            position
                .setup(&[(Point::new(0, 0), Some(Color::Black)), (Point::new(0, side), None)])
                .is_err()
        );
        assert_eq!(cells(position), Reversi::new(side).cells);
    }
}
