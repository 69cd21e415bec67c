//! The end: what lives, what is territory, and the count.

pub(crate) mod benson;
pub(crate) mod estimate;
mod finish;
pub(crate) mod score;
pub(crate) mod territory;
