//! Random games of Go.

use super::{
    PointSet, Position,
    atari::Tracked,
    bits::{Bits, Half, with_layout},
    board::Board,
    set::portable,
    shifts::{Shifts, false_eyes},
};
use crate::{
    Move, Playout, Rng,
    simd::{Kernel, active},
};

/// A random game stops after this many moves for each point, since simple ko allows cycles.
pub(super) const MOVES_PER_POINT: usize = 4;

impl<H: Half> Board<H> {
    /// The mover's one-point eyes, among other points: every neighbour is the mover's, and the eye
    /// is not false.
    #[inline(always)]
    fn eyes(&self, edge: Bits<H>) -> Bits<H> {
        self.area - (self.area - self.own).neighbours() - false_eyes(self.other, edge)
    }

    #[inline(always)]
    pub fn edge(&self) -> Bits<H> {
        self.area - Bits::inside(self.area.simd(), self.state.size)
    }

    /// Draws uniformly from `legal`, leaving out the mover's eyes; passes if nothing is left.
    #[inline(always)]
    pub fn draw(&self, legal: Bits<H>, edge: Bits<H>, rng: &mut Rng) -> Move {
        let choice = (legal - self.eyes(edge)).pick(
            #[inline(always)]
            |len| rng.below(len),
        );
        choice.map_or(Move::Pass, Move::Place)
    }
}

/// Games that advance together. Each stage of a move runs over all of them before the next, so
/// that the CPU has other work while one game's choice of a move is under way.
const BLOCK: usize = 8;

struct Running<H> {
    game: Tracked<H>,
    rng: Rng,
    index: usize,
    next: Move,
    moves: u32,
    passes: u32,
}

#[inline(always)]
fn play_out<H: Half>(start: Board<H>, seed: u64, first: usize, results: &mut [Playout]) {
    let limit = (MOVES_PER_POINT * start.state.size.area()) as u32;
    let game = Tracked::new(start);
    let edge = start.edge();
    let begin = |index| {
        let rng = Rng::stream(seed, (first + index) as u64);
        Running { game, rng, index, next: Move::Pass, moves: 0, passes: 0 }
    };
    let mut block: [Running<H>; BLOCK] = std::array::from_fn(begin);
    let mut len = results.len().min(BLOCK);
    let mut waiting = BLOCK..results.len();
    while len > 0 {
        for run in &mut block[..len] {
            run.next = run.game.board.draw(run.game.legal(), edge, &mut run.rng);
        }
        Tracked::play_side_by_side(&mut block[..len], |run| (&mut run.game, run.next));
        for slot in (0..len).rev() {
            let run = &mut block[slot];
            run.passes = if run.next == Move::Pass { run.passes + 1 } else { 0 };
            run.moves += 1;
            if run.passes == 2 || run.moves == limit {
                results[run.index] = Playout { moves: run.moves, margin: run.game.board.margin() };
                if let Some(index) = waiting.next() {
                    *run = begin(index);
                } else {
                    len -= 1;
                    block.swap(slot, len);
                }
            }
        }
    }
}

impl Position {
    /// A move drawn uniformly from the legal points that are not the mover's own one-point eyes,
    /// or a pass if there is none.
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        self.random_move_among(&self.legal_points(), rng)
    }

    /// The one-point eyes of the player to move that are not false.
    pub(super) fn eyes(&self) -> PointSet {
        let words = with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(portable(), self, self.turn());
            (board.eyes(board.edge()) & board.empty()).words()
        });
        PointSet { words, size: self.size() }
    }

    pub(super) fn random_move_among(&self, legal: &PointSet, rng: &mut Rng) -> Move {
        let simd = portable();
        with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(simd, self, self.turn());
            board.draw(Bits::load(simd, &legal.words), board.edge(), rng)
        })
    }

    /// Plays a random game from here for each element of `results`. Game `i` is the one that
    /// [`Position::random_move`] plays with [`Rng::stream`]`(seed, i)`, up to two passes in a row
    /// or four moves for each point of the board.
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
        with_layout!(self.size(), H => {
            play_out(Board::<H<_>>::load(kernel.simd(), self, self.turn()), seed, first, results);
        });
    }
}
