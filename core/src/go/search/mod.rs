//! Looking ahead: a position that knows its ataris, ladders, and random games.

pub(crate) mod ladder;
pub(crate) mod position;
pub(crate) mod random;
pub(crate) mod rollout;
