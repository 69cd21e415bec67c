//! The small values that both games speak in, and the errors.

pub(crate) mod color;
pub(crate) mod error;
pub(crate) mod notation;
pub(crate) mod point;
pub(crate) mod rng;
pub(crate) mod rule_names;
pub(crate) mod size;
pub(crate) mod symmetry;
pub(crate) mod tally;
pub(crate) mod verdict;
