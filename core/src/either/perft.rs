//! Counting the move tree of either game.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::{
    Error, Game, Move,
    basics::error::check_range,
    go,
    machine::workers::{Stop, Workers},
};

/// Deep enough for whole games on tiny boards; it bounds the recursion.
const MAX_DEPTH: usize = 1000;
/// Subtrees for each thread, so that all finish at nearly the same time.
const JOBS_PER_THREAD: usize = 64;
/// A subtree of fewer levels is not worth handing over, nor stopping.
const MIN_JOB_DEPTH: usize = 3;

fn count_go(game: &mut go::Game, depth: usize, stop: &Stop) -> u64 {
    if depth == 0 || game.is_over() || (depth >= MIN_JOB_DEPTH && stop.is_due()) {
        return 1;
    }
    let legal = game.legal_points();
    if depth == 1 {
        return legal.len() as u64 + 1;
    }
    let count = |mv| {
        game.play(mv).expect("the move is legal");
        let leaves = count_go(game, depth - 1, stop);
        game.undo();
        leaves
    };
    legal.iter().map(Move::Place).chain([Move::Pass]).map(count).sum()
}

/// Runs `visit` on `game` as it is after the moves of `path`.
fn after<R>(game: &mut Game, path: &[Move], visit: impl FnOnce(&mut Game) -> R) -> R {
    game.replay(path.iter().copied()).expect("the moves are legal");
    let result = visit(game);
    for _ in path {
        game.undo();
    }
    result
}

/// The paths one move longer. That of a finished game stands for itself.
fn longer(game: &mut Game, path: &[Move]) -> Vec<Vec<Move>> {
    let moves = after(game, path, |game| game.legal_moves());
    if moves.is_empty() {
        return vec![path.to_vec()];
    }
    moves.into_iter().map(|mv| [path, &[mv]].concat()).collect()
}

impl Game {
    /// Counts the leaves of the move tree, `depth` moves down, with no hash table and no use of
    /// symmetry. A pass is a move, and a finished game is a leaf. 0 `threads` means all cores.
    pub fn perft(&self, mut depth: usize, threads: usize) -> Result<u64, Error> {
        check_range("the depth", depth, 0..=MAX_DEPTH)?;
        let workers = Workers::new(threads)?;
        // A job is the path to its subtree, which is far smaller than a game with its history.
        let mut jobs = vec![Vec::new()];
        let mut root = self.clone();
        while jobs.len() < (workers.threads() - 1) * JOBS_PER_THREAD && depth > MIN_JOB_DEPTH {
            jobs = jobs.iter().flat_map(|path| longer(&mut root, path)).collect();
            depth -= 1;
        }
        let next = AtomicUsize::new(0);
        let leaves = AtomicU64::new(0);
        workers.run_until_interrupted(|stop| {
            let mut root = self.clone();
            while let Some(path) = jobs.get(next.fetch_add(1, Relaxed))
                && !stop.is_due()
            {
                let count = after(&mut root, path, |game| match game {
                    Game::Go(game) => count_go(game, depth, stop),
                    Game::Reversi(game) if game.is_over() => 1,
                    Game::Reversi(game) => game.position().count_leaves(depth, stop),
                });
                leaves.fetch_add(count, Relaxed);
            }
        })?;
        Ok(leaves.into_inner())
    }
}
