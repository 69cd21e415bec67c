//! Random games of Reversi, many at once.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes, position::draw};
use crate::{
    Playout, Rng,
    simd::{Kernel, Vector, active},
};

/// Games that advance together. While one vector of them plays, the games half a block away draw
/// their moves with ordinary registers, so both kinds of unit work and neither waits.
const BLOCK: usize = 64;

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
    // Each game's legal squares, until one has been drawn from them.
    let mut discs = [start.legal_points_with(kernel).bits(); BLOCK];
    for (disc, rng) in discs.iter_mut().zip(&mut rngs).take(BLOCK / 2) {
        *disc = draw(kernel, *disc, rng);
    }
    // The moves up to each game's last disc. A finished game passes until all have finished.
    let mut lengths = [0; BLOCK];
    let (mut moves, mut last_disc) = (0, 0);
    while moves < last_disc + 2 {
        moves += 1;
        let mut placed = splat(0);
        for (index, game) in games[..vectors].iter_mut().enumerate() {
            let opposite = (index * width + BLOCK / 2) % BLOCK;
            for (disc, rng) in discs[opposite..][..width].iter_mut().zip(&mut rngs[opposite..]) {
                *disc = draw(kernel, *disc, rng);
            }
            let (discs, lengths) =
                (&mut discs[index * width..][..width], &mut lengths[index * width..][..width]);
            let (disc, length) =
                (Vector::<K>::from_slice(simd, discs), Vector::<K>::from_slice(simd, lengths));
            let (own, other) = game.play(disc);
            *game = Lanes::new(own, other);
            game.moves(start.board).store_slice(discs);
            disc.simd_eq(0).select(length, splat(moves)).store_slice(lengths);
            placed |= disc;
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
    #[inline]
    pub fn playouts(&self, seed: u64, results: &mut [Playout]) {
        self.playouts_from(seed, 0, results);
    }

    /// Games `first` onwards.
    #[inline]
    pub(crate) fn playouts_from(&self, seed: u64, first: usize, results: &mut [Playout]) {
        active!(kernel => self.play_out(kernel, seed, first, results));
    }

    /// [`Position::playouts`] on a chosen path.
    #[inline(always)]
    pub fn playouts_with(&self, kernel: impl Kernel, seed: u64, results: &mut [Playout]) {
        self.play_out(kernel, seed, 0, results);
    }

    #[inline(always)]
    fn play_out(&self, kernel: impl Kernel, seed: u64, first: usize, results: &mut [Playout]) {
        for (index, block) in results.chunks_mut(BLOCK).enumerate() {
            play_block(kernel, self, seed, first + index * BLOCK, block);
        }
    }
}
