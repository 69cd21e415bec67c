//! Random games of Reversi, many at once.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes, position::draw};
use crate::{
    Rng,
    rollouts::{Grid, LastBoard, Share},
    simd::{Kernel, Vector, active},
};

/// Games that advance together. While one vector of them plays, the games half a block away draw
/// their moves with ordinary registers, so both kinds of unit work and neither waits.
const BLOCK: usize = 64;

/// A bitboard, as rollouts describe a set.
pub(crate) const GRID: Grid = Grid { words: 1, stride: 8 };

/// Plays the games of `share` from `first` on, as many as a block holds. Game `i` is the one that
/// [`Position::random_move`] plays with its generator.
#[inline(always)]
fn play_block<K: Kernel>(kernel: K, start: &Position, share: &mut Share<'_, '_>, first: usize) {
    let mut rngs: [Rng; BLOCK] = std::array::from_fn(|game| share.rng(first + game));
    let len = BLOCK.min(share.len() - first);
    let simd = kernel.simd();
    let width = Vector::<K>::LEN;
    let splat = |word| Vector::<K>::splat(simd, word);
    let vectors = BLOCK / width;

    let mut games = [Lanes::<K::Simd>::new(splat(start.own), splat(start.other)); BLOCK / 2];
    // Each game's legal squares, until one has been drawn from them.
    let mut discs = [start.legal_points_with(kernel).bits(); BLOCK];
    for (disc, rng) in discs.iter_mut().zip(&mut rngs).take(BLOCK / 2) {
        *disc = draw(kernel, *disc, rng);
    }
    // The moves up to each game's last disc. A finished game passes until all have finished.
    let mut lengths = [0; BLOCK];
    let mut moves = 0;
    let mut last_disc = 0;
    while moves < last_disc + 2 {
        moves += 1;
        let mut placed = splat(0);
        for (index, game) in games[..vectors].iter_mut().enumerate() {
            let opposite = (index * width + BLOCK / 2) % BLOCK;
            for (disc, rng) in discs[opposite..][..width].iter_mut().zip(&mut rngs[opposite..]) {
                *disc = draw(kernel, *disc, rng);
            }
            let discs = &mut discs[index * width..][..width];
            let lengths = &mut lengths[index * width..][..width];
            let disc = Vector::<K>::from_slice(simd, discs);
            let length = Vector::<K>::from_slice(simd, lengths);
            if share.wants_actions() {
                for (game, &disc) in (first + index * width..first + len).zip(&*discs) {
                    share.record(game, moves as u32 - 1, 0, disc);
                }
            }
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

    let turn = if moves % 2 == 0 { start.turn() } else { start.turn().opponent() };
    for (index, &length) in lengths[..len].iter().enumerate() {
        let game = &games[index / width];
        let lane = index % width;
        let discs = [[game.own[lane]], [game.other[lane]]];
        share.finish(
            first + index,
            &LastBoard { moves: length as u32, turn, stones: discs, owned: discs },
        );
    }
}

impl Position {
    /// Plays the games of `share`.
    #[inline]
    pub(crate) fn roll_out(&self, share: &mut Share<'_, '_>) {
        active!(kernel => for first in (0..share.len()).step_by(BLOCK) {
            play_block(kernel, self, share, first);
        });
    }
}
