//! Reversi: a small [`Position`] for search, and a [`Game`] with history on top.
//! [`bitboard`] has the rules on two bare words.
//!
//! A set of squares is a `u64` with bit `8 * row + col`. Smaller boards use its top left corner.

pub mod bitboard;
pub(crate) mod features;
mod game;
mod lanes;
mod leaves;
mod line;
mod perft;
mod playout;
mod position;
mod rays;
mod replay;
mod rules;
mod set;
mod slices;
mod stability;

pub use game::Game;
pub(crate) use line::ReversiLine;
pub(crate) use playout::GRID;
pub use position::{Position, Score};
pub use rules::Rules;
pub use set::PointSet;
