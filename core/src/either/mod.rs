//! Go and Reversi behind one interface, for code that serves both.

pub(crate) mod game;
pub(crate) mod perft;
pub(crate) mod position;
pub(crate) mod rollouts;
pub(crate) mod settlement;
