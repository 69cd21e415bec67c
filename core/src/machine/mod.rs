//! What the rules need of the machine: SIMD, memory, threads, and bytes in and out.

pub(crate) mod arrays;
pub(crate) mod bytes;
pub mod interrupt;
pub mod memory;
pub(crate) mod save;
pub mod simd;
pub(crate) mod workers;
