//! What is done to many games for a network: planes, batches, forests and tree search.

pub mod batch;
pub mod features;
pub mod forest;
pub mod search;
mod stepping;
