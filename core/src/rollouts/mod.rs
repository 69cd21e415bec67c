//! Uniform random games from a position, many at once.
//!
//! ```
//! use flipko_core::{Position, Size, go, rollouts::{Options, Outputs}};
//!
//! let position = Position::from(go::Position::new(Size::GO_9));
//! let (mut margins, mut owners) = ([0; 100], [0.0; 81]);
//! let mut outputs = Outputs::default();
//! outputs.margins = (&mut margins).into();
//! outputs.owners = (&mut owners).into();
//! position.rollouts(100, Options::default(), outputs)?;
//! let mean = margins.iter().sum::<i32>() as f32 / 100.0;
//! assert!((owners.iter().sum::<f32>() - mean).abs() < 0.001);
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod share;

pub(crate) use self::share::{Grid, LastBoard, Plan, Share};
use crate::{Kind, Size, machine::memory::Out};

/// How [`Position::rollouts`](crate::Position::rollouts) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Game `i` depends on this, the position and `i` alone, on every machine.
    pub seed: u64,
    /// The threads to use; 0 means all cores. The default is 1.
    pub threads: usize,
    /// Whether the game is over, which a position cannot know. No rollout then has a move.
    /// [`Game::rollouts`](crate::Game::rollouts) sets this.
    pub is_over: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { seed: 0, threads: 1, is_over: false }
    }
}

/// The caller's arrays. An empty one is skipped.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// For each game, the moves played, passes included.
    pub moves: Out<'a, u32>,
    /// For each game, Black's count minus White's: discs in Reversi, and in Go the area with every
    /// stone alive and no komi.
    pub margins: Out<'a, i32>,
    /// For each point, its mean owner by that count, from 1 for Black to -1 for White.
    pub owners: Out<'a, f32>,
    /// For each game, [`max_moves`] elements: its [actions](Size::action), and then -1.
    pub actions: Out<'a, i32>,
    /// For each game, its last board: 1 for Black, -1 for White and 0 for empty.
    pub boards: Out<'a, i8>,
}

/// The most moves of a random game: four for each point in Go, where simple ko allows cycles, and
/// two in Reversi.
pub fn max_moves(kind: Kind, size: Size) -> usize {
    match kind {
        Kind::Go => 4 * size.area(),
        Kind::Reversi => 2 * size.area(),
    }
}
