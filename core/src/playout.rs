//! The result of a random game.

/// How a random game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The moves played, passes included.
    pub moves: u32,
    /// Black's count minus White's: discs in Reversi, and in Go the area with every stone alive
    /// and no komi.
    pub margin: i32,
}
