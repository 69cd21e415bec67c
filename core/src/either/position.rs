//! A position of either game, for code that serves both.

use std::fmt;

use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, ReplayError, Rng, Size, Symmetry,
    basics::error::check_len, go, machine::memory::Out, reversi,
};

/// Evaluates one expression on whichever game `$value`, of the enum `$type`, holds.
macro_rules! either {
    ($type:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $type::Go($inner) => $body,
            $type::Reversi($inner) => $body,
        }
    };
}
pub(crate) use either;

/// A Go or a Reversi position. The methods are those that both have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant, reason = "a position is Copy, so it cannot be boxed")]
pub enum Position {
    /// A Go position.
    Go(go::Position),
    /// A Reversi position.
    Reversi(reversi::Position),
}

impl From<go::Position> for Position {
    fn from(position: go::Position) -> Position {
        Position::Go(position)
    }
}

impl From<reversi::Position> for Position {
    fn from(position: reversi::Position) -> Position {
        Position::Reversi(position)
    }
}

impl Position {
    /// Which game it is.
    #[inline]
    pub fn kind(&self) -> Kind {
        match self {
            Position::Go(_) => Kind::Go,
            Position::Reversi(_) => Kind::Reversi,
        }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        either!(Position, self, position => position.size())
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        either!(Position, self, position => position.turn())
    }

    /// The colour on `point`; none if it is empty or off the board.
    #[inline]
    pub fn at(&self, point: Point) -> Option<Color> {
        either!(Position, self, position => position.at(point))
    }

    /// Writes 1 for Black, -1 for White and 0 for empty, for each point row by row.
    #[inline]
    pub fn board(&self, out: &mut [i8]) -> Result<(), Error> {
        check_len("the board", out.len(), self.size().area())?;
        either!(Position, self, position => position.write_board(Out::Values(out)));
        Ok(())
    }

    /// The number of stones of one colour.
    pub fn count(&self, color: Color) -> usize {
        either!(Position, self, position => position.stones(color).len())
    }

    /// A hash that is the same on every machine and in every release.
    pub fn hash(&self) -> u64 {
        either!(Position, self, position => position.hash())
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        either!(Position, self, position => position.play(mv).map(drop))
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        either!(Position, self, position => position.replay(moves))
    }

    /// Writes 1 for each legal [action](Size::action) and 0 for the others. `mask` has an element
    /// for each point and one for the pass.
    pub fn legal_mask(&self, mask: &mut [u8]) -> Result<(), Error> {
        check_len("the mask", mask.len(), self.size().area() + 1)?;
        match self {
            Position::Go(position) => {
                position.legal_points().write_actions(true, Out::Values(mask))
            }
            Position::Reversi(position) => {
                position.legal_points().write_actions(
                    self.size(),
                    position.must_pass(),
                    Out::Values(mask),
                );
            }
        }
        Ok(())
    }

    /// A random legal move, drawn as each game's `random_move` describes.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        match self {
            Position::Go(position) => Some(position.random_move(rng)),
            Position::Reversi(position) => position.random_move(rng),
        }
    }

    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        either!(Position, self, position => position.transformed(symmetry).into())
    }

    /// The symmetry of [`Position::canonical`], for less work.
    pub fn canonical_symmetry(&self) -> Symmetry {
        match self {
            Position::Go(position) => position.canonical_symmetry(),
            Position::Reversi(position) => position.canonical().1,
        }
    }

    /// The one position that stands for all eight images of this one, and the symmetry to it.
    pub fn canonical(&self) -> (Position, Symmetry) {
        either!(Position, self, position => {
            let (image, symmetry) = position.canonical();
            (image.into(), symmetry)
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(Position, self, position => position.fmt(f))
    }
}
