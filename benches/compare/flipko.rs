//! flipko's side of each kind of work, through its public interface.
//! It uses only what release 0.1.0 has, so that it can be built against that as well.

use std::{hint::black_box, time::Instant};

use flipko_core::{
    Color, Game, Move, Position, Size,
    batch::{Batch, Options, Outputs},
    dispatch, go, reversi,
    simd::Simd,
};

use crate::workload::{Report, Workload};

const LEGAL: &str = "the workload is legal";

pub fn replay<P: Copy + Into<Position>>(
    load: &Workload,
    play: impl FnMut(&[Move]) -> (P, u64),
) -> Report {
    let size = Size::square(load.side).unwrap();
    load.replay(
        |action| size.move_of(action),
        play,
        |&position, at| match position.into().at(size.move_of(at).point().unwrap()) {
            None => 0,
            Some(Color::Black) => 1,
            Some(Color::White) => 2,
        },
    )
}

fn batch(start: &Game, steps: usize, threads: usize) -> Report {
    const GAMES: usize = 4096;
    let mut options = Options::default();
    (options.auto_reset, options.threads) = (true, threads);
    let mut batch = Batch::new(start, GAMES, options).unwrap();
    let area = start.size().area();
    let mut planes = vec![1u8; GAMES * area * batch.features().depth(start.kind()).unwrap()];
    let (mut masks, mut actions) = (vec![1; GAMES * (area + 1)], vec![0; GAMES]);
    Report::timed(|| {
        for _ in 0..steps {
            let mut outputs = Outputs::default();
            (outputs.planes, outputs.masks) = (planes.as_mut_slice().into(), (&mut masks).into());
            batch.random_actions(&mut actions).unwrap();
            batch.step(&actions, outputs).unwrap();
        }
        (actions.iter().map(|&action| action as u64).sum(), (steps * GAMES) as u64)
    })
}

/// Like the C program's single calls: each game's positions are made off the clock.
fn canonicals(load: &Workload) -> Report {
    const SECONDS: f64 = 0.3;
    let size = Size::square(load.side).unwrap();
    let mut report = Report { checksum: 0, count: 0, seconds: 0.0 };
    let mut positions = Vec::new();
    let begun = Instant::now();
    while begun.elapsed().as_secs_f64() < SECONDS {
        report.checksum = 0;
        for game in &load.games {
            let mut position = go::Position::new(size);
            positions.clear();
            for &action in game {
                positions.push(position);
                position.play(size.move_of(action)).expect(LEGAL);
            }
            let started = Instant::now();
            for position in &positions {
                let (image, symmetry) = position.canonical();
                black_box(&image);
                report.checksum += symmetry as u64;
            }
            report.seconds += started.elapsed().as_secs_f64();
            report.count += positions.len() as u64;
        }
    }
    report
}

pub fn run(work: &str, load: &Workload, threads: usize) -> Option<Report> {
    let size = Size::square(load.side).unwrap();
    let (empty, start) = (go::Position::new(size), reversi::Position::default());
    Some(match work {
        "reversi-perft" => Report::timed(|| {
            let leaves = Game::from(reversi::Game::default()).perft(load.amount, threads).unwrap();
            (leaves, leaves)
        }),
        "reversi-masks" => replay(load, |moves| {
            dispatch!(Simd::active(), kernel => {
                let (mut position, mut legal) = (start, 0);
                for &mv in moves {
                    legal += position.legal_points_with(kernel).len() as u64;
                    position.play_with(kernel, mv).expect(LEGAL);
                }
                (position, legal)
            })
        }),
        "reversi-replay" => replay(load, |moves| {
            let mut position = start;
            position.replay(moves.iter().copied()).expect(LEGAL);
            (position, 0)
        }),
        "reversi-batch" => batch(&reversi::Game::default().into(), load.amount, threads),
        "go-replay" => replay(load, |moves| {
            let mut position = empty;
            position.replay(moves.iter().copied()).expect(LEGAL);
            (position, 0)
        }),
        "go-masks" => replay(load, |moves| {
            let (mut position, mut legal) = (empty, 0);
            let count = |mask: &go::PointSet| legal += mask.len() as u64;
            position.replay_with_masks(moves.iter().copied(), count).expect(LEGAL);
            (position, legal)
        }),
        "go-masks-afresh" => replay(load, |moves| {
            dispatch!(Simd::active(), kernel => {
                let (mut position, mut legal) = (empty, 0);
                for &mv in moves {
                    legal += position.legal_points_with(kernel).len() as u64;
                    position.play_with(kernel, mv).expect(LEGAL);
                }
                (position, legal)
            })
        }),
        "go-superko" => replay(load, |moves| {
            let mut game = go::Game::new(size, go::Rules::CHINESE_OGS);
            game.replay(moves.iter().copied()).expect(LEGAL);
            (*game.position(), 0)
        }),
        // The last move of one game, and the mask before it, over and over.
        "go-worst" => {
            let (&last, earlier) = load.games[0].split_last().unwrap();
            let mut before = empty;
            before.replay(earlier.iter().map(|&action| size.move_of(action))).expect(LEGAL);
            Report::timed(|| {
                for _ in 0..load.amount {
                    let mut position = black_box(before);
                    black_box((
                        position.legal_points(),
                        position.play(size.move_of(last)).expect(LEGAL),
                    ));
                }
                (0, load.amount as u64)
            })
        }
        "go-canonical" => canonicals(load),
        "go-batch" => batch(&go::Game::new(size, go::Rules::CHINESE).into(), load.amount, threads),
        _ => return None,
    })
}
