//! Counting the move tree of either game.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::{Error, Game, Move, go, workers::Workers};

/// Deep enough for whole games on tiny boards; it bounds the recursion.
const MAX_DEPTH: usize = 1000;
/// Subtrees for each thread, so that all finish at nearly the same time.
const JOBS_PER_THREAD: usize = 64;
/// The levels that are left whole in each subtree, since a smaller one is not worth handing over.
const MIN_JOB_DEPTH: usize = 3;

fn count_go(game: &mut go::Game, depth: usize) -> u64 {
    if depth == 0 || game.is_over() {
        return 1;
    }
    let legal = game.legal_points();
    if depth == 1 {
        return legal.len() as u64 + 1;
    }
    let count = |mv| {
        game.play(mv).expect("the move is legal");
        let leaves = count_go(game, depth - 1);
        game.undo();
        leaves
    };
    legal.iter().map(Move::Place).chain([Move::Pass]).map(count).sum()
}

/// The games one move later. A finished game stands for itself.
fn children(game: &Game) -> Vec<Game> {
    if game.is_over() {
        return vec![game.clone()];
    }
    let child = |mv| {
        let mut child = game.clone();
        child.play(mv).expect("the move is legal");
        child
    };
    game.legal_moves().into_iter().map(child).collect()
}

impl Game {
    /// Counts the leaves of the move tree, `depth` moves down, with no hash table and no use of
    /// symmetry. A pass is a move, and a finished game is a leaf. 0 `threads` means all cores.
    pub fn perft(&self, mut depth: usize, threads: usize) -> Result<u64, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::Limit(format!("depth {depth}: the limit is {MAX_DEPTH}")));
        }
        let workers = Workers::new(threads)?;
        let mut jobs = vec![self.clone()];
        while jobs.len() < (workers.threads() - 1) * JOBS_PER_THREAD && depth > MIN_JOB_DEPTH {
            jobs = jobs.iter().flat_map(children).collect();
            depth -= 1;
        }
        let (next, leaves) = (AtomicUsize::new(0), AtomicU64::new(0));
        workers.run(0..workers.threads(), |_| {
            while let Some(job) = jobs.get(next.fetch_add(1, Relaxed)) {
                let count = match job {
                    Game::Go(game) => count_go(&mut game.clone(), depth),
                    Game::Reversi(game) => game.position().count_leaves(depth),
                };
                leaves.fetch_add(count, Relaxed);
            }
        });
        Ok(leaves.into_inner())
    }
}
