#![doc = include_str!("../README.md")]

// Each folder uses only those that stand before it.
mod basics;

mod machine;

pub mod rollouts;

pub mod go;
pub mod reversi;

mod either;

mod learning;

pub use basics::{
    color::Color,
    error::{Error, IllegalMove, ReplayError},
    notation::Kind,
    point::{Move, Point},
    rng::Rng,
    size::Size,
    symmetry::Symmetry,
    tally::Tally,
    verdict::{Ending, Verdict},
};
pub use either::{game::Game, position::Position, settlement::Settlement};
pub use learning::{batch, features, forest, search};
pub use machine::{memory::Out, simd};

/// What flipko's other crates share with this one. It is no part of the interface, so they pin its
/// version.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        basics::{
            error::{check_len, check_len_or_empty},
            rng::mix,
        },
        machine::{
            interrupt, memory,
            save::{Frame, with_checksum},
            workers::{Workers, useful_threads},
        },
    };
}
