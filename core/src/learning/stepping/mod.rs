//! What [`Batch`](crate::batch::Batch) and [`Forest`](crate::forest::Forest) are both built on:
//! games that are only played forwards, and the arrays that they fill.

mod arrays;
mod end;
mod go;
mod node;
mod reversi;
mod saved_moves;

pub use arrays::Outputs;
pub(crate) use arrays::{Arrays, Outcome, Shape};
pub(crate) use end::{End, Limits};
pub(crate) use go::GoStepper;
pub(crate) use node::{Link, NodeRef, NodeStore};
pub(crate) use reversi::ReversiStepper;
pub(crate) use saved_moves::SavedMoves;

use crate::{
    Color, Error, Game, IllegalMove, Move, Rng, Size, Symmetry,
    features::{Encoder, PlanesOut},
    machine::memory::Out,
    simd::Kernel,
};

/// A game that is only played forwards. It keeps its legal moves at hand, and no history beyond
/// what its planes and its ko rule need, and its [`SavedMoves`].
///
/// While a game goes on, only the methods that can fail allocate. Those that take a kernel are called from inside it.
pub(crate) trait Stepper: Sized + Send + Sync {
    /// `game` is of this stepper's kind.
    fn new(game: &Game) -> Result<Self, Error>;
    /// A copy in which this many more moves can be played.
    fn copy_with_room(&self, moves: usize) -> Result<Self, Error>;
    fn make_room(&mut self, moves: usize) -> Result<(), Error>;
    /// Takes back every move since this stepper was a copy of `start`.
    fn go_back_to(&mut self, start: &Self);

    fn saved(&self) -> &SavedMoves;
    fn size(&self) -> Size;
    fn turn(&self) -> Color;
    fn is_over(&self) -> bool;
    /// Whether a game that is not over allows `mv`.
    fn allows(&self, mv: Move) -> bool;
    /// Plays a move that is allowed, and that there is room for.
    fn play(&mut self, kernel: impl Kernel, mv: Move);
    /// Draws uniformly from the legal moves of a game that is not over.
    fn draw(&self, kernel: impl Kernel, rng: &mut Rng) -> Move;
    /// The count and the winner of a game that is over or cut off.
    fn end(&self, limits: Limits) -> End;
    fn write_planes(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>);
    /// Only Go has any.
    fn write_globals(&self, _: &Encoder, _: Out<'_, f32>) {}
    fn write_mask(&self, kernel: impl Kernel, out: Out<'_, u8>);

    /// The words in which a node of a forest keeps its position.
    fn packed_len(size: Size) -> usize;
    fn pack(&self, packed: &mut [u64]);
    /// Packs the position after a move, or says why the move is illegal.
    fn grow(
        kernel: impl Kernel,
        parent: NodeRef<'_, Self>,
        mv: Move,
        child: &mut [u64],
    ) -> Result<(), IllegalMove>;
    /// Adds a node's row to the arrays. `symmetry` turns its planes alone.
    fn observe(
        kernel: impl Kernel,
        node: NodeRef<'_, Self>,
        limits: Limits,
        symmetry: Symmetry,
        out: &mut Arrays<'_>,
    );
}

/// The move that a caller's action stands for. A negative one is off the board.
#[inline]
pub(crate) fn move_of(size: Size, action: i32) -> Move {
    size.move_of(usize::try_from(action).unwrap_or(usize::MAX))
}
