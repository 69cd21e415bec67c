//! Random games of Reversi, many at once.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes, position::draw};
use crate::{
    Playout, Rng,
    simd::{Kernel, Vector, active},
};

/// Games that advance together. Each stage of a move runs over all of them before the next, so
/// that no instruction waits for the one before it.
const BLOCK: usize = 32;

/// Plays games `first` onwards, one for each of `results`, of which there are at most [`BLOCK`].
#[inline(always)]
fn play_block<K: Kernel>(
    kernel: K,
    start: &Position,
    seed: u64,
    first: usize,
    results: &mut [Playout],
) {
    let (simd, width) = (kernel.simd(), Vector::<K>::LEN);
    let splat = |word| Vector::<K>::splat(simd, word);
    let vectors = BLOCK / width;

    let mut rngs: [Rng; BLOCK] = std::array::from_fn(|i| Rng::stream(seed, (first + i) as u64));
    let mut games = [Lanes::<K::Simd>::new(splat(start.own), splat(start.other)); BLOCK / 2];
    let mut discs = [0; BLOCK];
    // The moves up to each game's last disc. A finished game passes until all have finished.
    let mut lengths = [0; BLOCK];
    let (mut moves, mut last_disc) = (0, 0);
    while moves < last_disc + 2 {
        moves += 1;
        for (game, discs) in games[..vectors].iter().zip(discs.chunks_exact_mut(width)) {
            game.moves(start.board).store_slice(discs);
        }
        for (disc, rng) in discs.iter_mut().zip(&mut rngs) {
            *disc = draw(kernel, *disc, rng);
        }
        let mut placed = splat(0);
        let columns = discs.chunks_exact(width).zip(lengths.chunks_exact_mut(width));
        for (game, (discs, lengths)) in games[..vectors].iter_mut().zip(columns) {
            let discs = Vector::<K>::from_slice(simd, discs);
            let (own, other) = game.play(discs);
            *game = Lanes::new(own, other);
            let before = Vector::<K>::from_slice(simd, lengths);
            discs.simd_eq(0).select(before, splat(moves)).store_slice(lengths);
            placed |= discs;
        }
        if !placed.simd_eq(0).all_true() {
            last_disc = moves;
        }
    }

    let mover = if moves % 2 == 0 { start.turn() } else { start.turn().opponent() };
    for (index, result) in results.iter_mut().enumerate() {
        let (game, lane) = (&games[index / width], index % width);
        let lead = game.own[lane].count_ones() as i32 - game.other[lane].count_ones() as i32;
        *result = Playout { moves: lengths[index] as u32, margin: lead * i32::from(mover.sign()) };
    }
}

impl Position {
    /// Plays a random game from here to the end for each element of `results`. Game `i` is the
    /// one that [`Position::random_move`] plays with [`Rng::stream`]`(seed, i)`.
    pub fn playouts(&self, seed: u64, results: &mut [Playout]) {
        active!(kernel => self.playouts_with(kernel, seed, results));
    }

    /// [`Position::playouts`] on a chosen path.
    #[inline(always)]
    pub fn playouts_with(&self, kernel: impl Kernel, seed: u64, results: &mut [Playout]) {
        for (index, block) in results.chunks_mut(BLOCK).enumerate() {
            play_block(kernel, self, seed, index * BLOCK, block);
        }
    }
}
