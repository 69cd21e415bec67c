//! Random games of Reversi, many at once.

use fearless_simd::prelude::*;

use super::{Position, lanes::Lanes, position::draw};
use crate::{
    Playout, Rng,
    rollouts::{Ending, Grid, Piece},
    simd::{Kernel, Vector, active},
};

/// Games that advance together. While one vector of them plays, the games half a block away draw
/// their moves with ordinary registers, so both kinds of unit work and neither waits.
const BLOCK: usize = 64;

/// A bitboard, as rollouts describe a set.
pub(crate) const GRID: Grid = Grid { words: 1, stride: 8 };

/// Plays a game with each of `rngs`. `note` sees each move of a vector of games: the first's place, the
/// move's number, and the discs, of which a pass or a finished game has none. `finish` sees the ends
/// of the first `len` games.
#[inline(always)]
fn play_block<K: Kernel, T>(
    kernel: K,
    start: &Position,
    mut rngs: [Rng; BLOCK],
    len: usize,
    results: &mut T,
    note: impl Fn(&mut T, usize, u32, &[u64]),
    finish: impl Fn(&mut T, usize, &Ending<1>),
) {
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
            note(results, index * width, moves as u32 - 1, discs);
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
        finish(results, index, &Ending { moves: length as u32, turn, stones: discs, owned: discs });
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
        for (mut block, first) in results.chunks_mut(BLOCK).zip((first..).step_by(BLOCK)) {
            let rngs = std::array::from_fn(|game| Rng::stream(seed, (first + game) as u64));
            play_block(
                kernel,
                self,
                rngs,
                block.len(),
                &mut block,
                |_, _, _, _| (),
                #[inline(always)]
                |block, game, ending| {
                    let [own, other] = ending.stones.map(|[discs]| discs.count_ones() as i32);
                    let margin = (own - other) * i32::from(ending.turn.sign());
                    block[game] = Playout { moves: ending.moves, margin };
                },
            );
        }
    }

    /// Plays the games of `piece`, which are those of [`Position::playouts`].
    #[inline]
    pub(crate) fn roll_out(&self, piece: &mut Piece<'_, '_>) {
        active!(kernel => for first in (0..piece.len()).step_by(BLOCK) {
            let rngs = std::array::from_fn(|game| piece.rng(first + game));
            let len = BLOCK.min(piece.len() - first);
            play_block(
                kernel,
                self,
                rngs,
                len,
                piece,
                #[inline(always)]
                |piece, place, number, discs| {
                    if piece.wants_actions() {
                        for (game, &disc) in (first + place..first + len).zip(discs) {
                            piece.record(game, number, 0, disc);
                        }
                    }
                },
                #[inline(always)]
                |piece, game, ending| piece.finish(first + game, ending),
            );
        });
    }
}
