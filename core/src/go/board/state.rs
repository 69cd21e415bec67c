//! What a position in memory and a board in registers have in common.

use super::zobrist::Stone;
use crate::{Color, Size};

/// All of a position but its stones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The hash of the stones.
    pub key: u64,
    /// The stone that may not be played next.
    pub ko: Stone,
    pub size: Size,
    pub turn: Color,
    pub suicide: bool,
}
