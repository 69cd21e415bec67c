//! Rollouts, replayed on the reference.

use std::collections::HashMap;

use flipko_core::{
    Color, Game, Position, Rng, Size, go, reversi,
    rollouts::{Options, Outputs, max_moves},
};
use flipko_testkit::{go::Go, reversi::Reversi};

use crate::support::*;

#[derive(Debug, PartialEq)]
struct Rolled {
    moves: Vec<u32>,
    margins: Vec<i32>,
    owners: Vec<f32>,
    /// Without the padding, which has been checked.
    actions: Vec<Vec<usize>>,
    boards: Vec<Vec<i8>>,
}

fn roll(position: impl Into<Position>, count: usize, seed: u64, threads: usize) -> Rolled {
    let position = position.into();
    let (area, longest) = (position.size().area(), max_moves(position.kind(), position.size()));
    let (mut moves, mut margins, mut owners) = (vec![9; count], vec![9; count], vec![9.0; area]);
    let (mut actions, mut boards) = (vec![9; count * longest], vec![9; count * area]);
    let (mut options, mut out) = (Options::default(), Outputs::default());
    (options.seed, options.threads) = (seed, threads);
    (out.moves, out.margins, out.owners) =
        ((&mut moves).into(), (&mut margins).into(), (&mut owners).into());
    (out.actions, out.boards) = ((&mut actions).into(), (&mut boards).into());
    position.rollouts(count, options, out).unwrap();
    let played = |(row, &moves): (&[i32], &u32)| {
        let (played, padding) = row.split_at(moves as usize);
        assert!(padding.iter().all(|&action| action == -1));
        played.iter().map(|&action| action as usize).collect()
    };
    let actions = actions.chunks(longest).zip(&moves).map(played).collect();
    Rolled { moves, margins, owners, actions, boards: boards.chunks(area).map(Vec::from).collect() }
}

/// Holds the margins and the mean owners to each game's `owners`.
fn check_counts(rolled: &Rolled, owners: &[Vec<i8>]) {
    let sum = |cells: &mut dyn Iterator<Item = i8>| cells.map(i32::from).sum::<i32>();
    let margins = owners.iter().map(|cells| sum(&mut cells.iter().copied()));
    assert_eq!(rolled.margins, Vec::from_iter(margins));
    for (at, &mean) in rolled.owners.iter().enumerate() {
        let lead = sum(&mut owners.iter().map(|cells| cells[at]));
        assert!((mean - lead as f32 / owners.len() as f32).abs() < 1e-6);
    }
}

/// The points that a random move is drawn from.
fn choices(plain: &Go) -> Vec<usize> {
    let mut legal = plain.legal();
    legal.pop();
    legal.retain(|&at| !plain.is_eye(at));
    legal
}

/// A position some random moves into a game, and the same in the reference.
fn start(size: Size, suicide: bool, moves: usize, seed: u64) -> (go::Position, Go) {
    let mut position = go::Position::new(size).with_suicide(suicide);
    let mut plain = Go { suicide, ..Go::new(size.width(), size.height()) };
    let mut rng = Rng::new(seed);
    for _ in 0..moves {
        let mv = position.random_move(&mut rng);
        position.play(mv).unwrap();
        plain.play(plain.turn, size.action(mv).unwrap()).unwrap();
        plain.passes = 0;
    }
    (position, plain)
}

/// Gives the number of games that the limit on moves ended.
fn check_go(position: go::Position, first: &Go, count: usize, seed: u64) -> usize {
    let (rolled, area) = (roll(position, count, seed, 1), position.size().area());
    let (mut owners, mut cut_short) = (Vec::new(), 0);
    for (actions, board) in rolled.actions.iter().zip(&rolled.boards) {
        let mut plain = first.clone();
        for &action in actions {
            assert!(if action == area {
                choices(&plain).is_empty()
            } else {
                !plain.is_eye(action)
            });
            plain.play(plain.turn, action).unwrap();
        }
        assert!(plain.passes == 2 || actions.len() == 4 * area);
        assert_eq!(*board, plain.cells);
        cut_short += usize::from(plain.passes < 2);
        owners.push(plain.owners());
    }
    check_counts(&rolled, &owners);
    cut_short
}

#[test]
fn go_games_are_legal_and_complete_at_the_limits_of_each_grid() {
    let small =
        [(1, 1), (2, 1), (2, 2), (3, 3), (5, 4), (9, 9), (11, 10), (12, 3), (3, 11), (13, 13)];
    let large = [
        (15, 16),
        (16, 2),
        (2, 17),
        (19, 19),
        (20, 21),
        (21, 2),
        (1, 22),
        (25, 25),
        (25, 1),
        (3, 25),
    ];
    let mut cut_short = 0;
    for (seed, (width, height)) in (0..).zip(small.into_iter().chain(large)) {
        let size = size(width, height);
        for (suicide, moves) in [(false, 0), (true, 0), (seed % 2 == 0, size.area())] {
            let (position, plain) = start(size, suicide, moves, seed);
            cut_short += check_go(position, &plain, 2 + 3000 / (10 + size.area()), seed);
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_ko_at_the_start_is_barred() {
    let starts = (0..400).map(|seed| start(size(5, 5), false, 22, seed));
    let kos: Vec<_> = starts.filter(|(position, _)| position.ko().is_some()).collect();
    assert!(kos.len() > 5);
    for (position, plain) in kos {
        check_go(position, &plain, 40, 1);
    }
}

#[test]
fn reversi_games_are_legal_and_complete() {
    for (side, opening) in [(4, 0), (4, 30), (6, 7), (8, 0), (8, 51)] {
        let mut position = reversi::Position::new(size(side, side)).unwrap();
        let (mut first, mut rng) = (Reversi::new(side), Rng::new(1));
        for _ in 0..opening {
            if let Some(mv) = position.random_move(&mut rng) {
                position.play(mv).unwrap();
                first.play(position.size().action(mv).unwrap()).unwrap();
            }
        }
        let rolled = roll(position, 210, 3, 2);
        for (actions, board) in rolled.actions.iter().zip(&rolled.boards) {
            let mut plain = first.clone();
            for &action in actions {
                assert!(plain.legal().contains(&action));
                plain.play(action).unwrap();
            }
            assert!(plain.legal().is_empty());
            assert_eq!(*board, plain.cells);
        }
        check_counts(&rolled, &rolled.boards);
    }
}

/// Pearson's statistic of the moves at one depth against uniform draws, and its degrees of freedom.
fn chi_square(
    games: &[Vec<usize>],
    depth: usize,
    choices: impl Fn(&[usize]) -> Vec<usize>,
) -> [f64; 2] {
    let mut after: HashMap<&[usize], Vec<usize>> = HashMap::new();
    for game in games.iter().filter(|game| game.len() > depth) {
        after.entry(&game[..depth]).or_default().push(game[depth]);
    }
    let [mut statistic, mut freedom] = [0.0; 2];
    for (before, played) in after {
        let choices = choices(before);
        if choices.is_empty() {
            continue;
        }
        let expected = played.len() as f64 / choices.len() as f64;
        for choice in &choices {
            let count = played.iter().filter(|&action| action == choice).count();
            statistic += (count as f64 - expected).powi(2) / expected;
        }
        freedom += choices.len() as f64 - 1.0;
    }
    [statistic, freedom]
}

#[track_caller]
fn assert_uniform(parts: impl Iterator<Item = [f64; 2]>) {
    let [statistic, freedom] =
        parts.fold([0.0; 2], |sum, part| [sum[0] + part[0], sum[1] + part[1]]);
    // Four standard deviations.
    assert!(
        freedom > 20.0 && (statistic - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{statistic} {freedom}"
    );
}

#[test]
fn the_draw_is_uniform_also_where_many_points_are_suicide() {
    for (width, height, moves) in [(5, 5, 0), (9, 9, 88), (13, 5, 70), (17, 4, 72), (22, 3, 70)] {
        let (position, first) = start(size(width, height), false, moves, 5);
        let rolled = roll(position, 3000, 7, 1);
        let choices = |before: &[usize]| {
            let mut plain = first.clone();
            before.iter().for_each(|&action| _ = plain.play(plain.turn, action).unwrap());
            choices(&plain)
        };
        assert_uniform((0..3).map(|depth| chi_square(&rolled.actions, depth, choices)));
    }
    let rolled = roll(reversi::Position::default(), 6000, 7, 1);
    let choices = |before: &[usize]| {
        let mut plain = Reversi::new(8);
        before.iter().for_each(|&action| _ = plain.play(action).unwrap());
        plain.legal()
    };
    assert_uniform((0..4).map(|depth| chi_square(&rolled.actions, depth, choices)));
}

#[test]
fn a_game_depends_on_the_seed_and_its_index_alone() {
    let go = go::Position::new(size(6, 5)).with_turn(Color::White);
    for position in [Position::from(go), reversi::Position::default().into()] {
        let many = roll(position, 700, 4, 1);
        assert_eq!(roll(position, 700, 4, 3), many);
        for count in [1, 2, 5, 193] {
            assert_eq!(roll(position, count, 4, 2).actions, many.actions[..count]);
        }
        assert_ne!(roll(position, 5, 5, 1).actions, many.actions[..5]);
        assert!(roll(position, 0, 4, 2).owners.iter().all(|&owner| owner == 0.0));
    }
}

/// CI runs this on every path. The games are those that the other tests hold to the reference.
#[test]
fn a_seed_gives_the_same_games_on_every_path_and_in_every_release() {
    let digest = |position: Position| {
        let actions = roll(position, 11, 2026, 1).actions.concat();
        actions
            .into_iter()
            .fold(0u32, |digest, action| digest.wrapping_mul(31).wrapping_add(action as u32))
    };
    let go = [9, 13, 19, 25].map(|side| digest(go::Position::new(size(side, side)).into()));
    let reversi = digest(Game::from(reversi::Game::default()).position());
    assert_eq!((go, reversi), ([2921549863, 845275204, 1883185437, 944105307], 3665124538));
}

#[test]
fn an_array_of_the_wrong_length_is_refused() {
    let (mut margins, mut out) = ([0; 3], Outputs::default());
    out.margins = (&mut margins).into();
    let refused = Position::from(reversi::Position::default()).rollouts(2, Options::default(), out);
    assert_eq!(refused.unwrap_err().to_string(), "margins has 3 elements, where 2 are needed");
}
