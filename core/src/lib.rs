#![doc = include_str!("../README.md")]

pub mod batch;
pub mod features;
pub mod forest;
pub mod go;
#[doc(hidden)]
pub mod interrupt;
#[doc(hidden)]
pub mod memory;
pub mod reversi;
pub mod rollouts;
pub mod simd;

mod bytes;
mod color;
mod error;
mod game;
mod notation;
mod perft;
mod planes;
mod playout;
mod point;
mod position;
mod rng;
mod save;
mod settlement;
mod size;
mod stepping;
mod symmetry;
mod tally;
mod verdict;
mod workers;

pub use color::Color;
pub use error::{Error, IllegalMove, ReplayError};
pub use game::Game;
pub use notation::Kind;
pub use planes::Planes;
pub use playout::Playout;
pub use point::{Move, Point};
pub use position::Position;
pub use rng::Rng;
pub use settlement::Settlement;
pub use size::Size;
pub use symmetry::Symmetry;
pub use tally::Tally;
pub use verdict::{Ending, Verdict};
#[doc(hidden)]
pub use {
    rng::mix,
    workers::{Workers, useful_threads},
};
