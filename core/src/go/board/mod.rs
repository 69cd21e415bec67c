//! The board: its layouts in memory, sets of points, and the placing of a stone.

pub(crate) mod area;
pub(crate) mod atari;
pub(crate) mod bits;
pub(crate) mod images;
pub(crate) mod layout;
pub(crate) mod list;
pub(crate) mod neighbourhood;
pub(crate) mod placing;
pub(crate) mod position;
pub(crate) mod set;
pub(crate) mod shifts;
pub(crate) mod state;
pub(crate) mod zobrist;
