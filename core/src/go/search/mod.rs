//! Looking ahead: positions that know their ataris and chains, ladders, and random games.

pub(crate) mod ataris;
pub(crate) mod chains;
pub(crate) mod ladder;
pub(crate) mod position;
pub(crate) mod random;
pub(crate) mod rollout;
