//! Reversi: a small [`Position`] for search, and a [`Game`] with history on top.
//! [`bitboard`] has the rules on two bare words.
//!
//! A set of squares is a `u64` with bit `8 * row + col`. Smaller boards use its top left corner.

pub mod bitboard;
mod game;
mod lanes;
mod leaves;
#[cfg(target_arch = "x86_64")]
mod lines;
mod perft;
pub(crate) mod position;
mod rays;
mod replay;
mod rollout;
mod rules;
pub(crate) mod set;
mod slices;
mod stability;

pub use game::Game;
pub use position::{Position, Score};
pub(crate) use rollout::GRID;
pub use rules::Rules;
pub use set::PointSet;
