//! A position that can be turned into planes later, when its game is gone.

use super::{Encoder, PlanesOut, go_snapshot::GoSnapshot, reversi};
use crate::{
    Color, Game, Move, Symmetry, machine::memory::Out, reversi::Position, simd::on_active,
};

/// All that any [`Features`](super::Features) need of a game that is not over, in a few hundred
/// bytes.
#[derive(Clone)]
pub struct Snapshot(Taken);

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would cost each Go sample an allocation")]
enum Taken {
    Go(GoSnapshot),
    Reversi(Position),
}

impl Snapshot {
    /// That of a game with no move yet.
    #[inline]
    pub fn first(game: &Game) -> Snapshot {
        Snapshot(match game {
            Game::Go(game) => Taken::Go(GoSnapshot::first(game)),
            Game::Reversi(game) => Taken::Reversi(*game.position()),
        })
    }

    /// That of `game`, which has gone on from this one by `mv` and any setup.
    #[inline]
    pub fn next(&self, mv: Move, game: &Game) -> Snapshot {
        match (&self.0, game) {
            (Taken::Go(last), Game::Go(game)) => Snapshot(Taken::Go(last.next(mv, game))),
            _ => Snapshot::first(game),
        }
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        match &self.0 {
            Taken::Go(snapshot) => snapshot.turn(),
            Taken::Reversi(position) => position.turn(),
        }
    }

    /// Writes the global inputs of the player to move. The array must be empty, or have the length
    /// for one position.
    #[inline]
    pub fn write_globals(&self, encoder: &Encoder, out: Out<'_, f32>) {
        if let Taken::Go(snapshot) = &self.0 {
            snapshot.write_globals(encoder, out);
        }
    }

    /// Writes the planes that the player to move sees, and the mask, on a board turned by `symmetry`.
    /// The arrays must be empty, or have the lengths for one position.
    #[inline]
    pub fn write(
        &self,
        encoder: &Encoder,
        symmetry: Symmetry,
        planes: PlanesOut<'_>,
        mask: Out<'_, u8>,
    ) {
        on_active!(kernel => match &self.0 {
            Taken::Go(snapshot) => snapshot.write(kernel, encoder, symmetry, planes, mask),
            Taken::Reversi(position) => {
                let image = position.transformed(symmetry);
                if !planes.is_empty() {
                    reversi::write(kernel, encoder, &image, image.turn(), planes);
                }
                if !mask.is_empty() {
                    reversi::write_mask(kernel, &image, mask);
                }
            }
        });
    }
}
