//! Go: a small [`Position`] for search, and a [`Game`] with history on top.

mod atari;
mod benson;
mod bits;
mod board;
mod game;
mod handicap;
mod history;
mod layout;
mod playout;
mod position;
mod rules;
mod save;
mod score;
mod seki;
mod set;
mod zobrist;

pub use benson::PassAlive;
pub use board::Captures;
pub use game::Game;
pub use position::{Chain, Position};
pub use rules::{Compensation, Ko, Komi, Placement, Rules, Scoring};
pub use score::{Score, Tally};
pub use set::PointSet;
