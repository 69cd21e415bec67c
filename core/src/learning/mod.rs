//! What is done to many games for a network: planes, batches and forests.

pub mod batch;
pub mod features;
pub mod forest;
mod stepping;
