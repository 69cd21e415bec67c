//! What users stored with each release, and what its seeds gave. These tests start no program, so
//! they also run on an emulated machine.

mod saved;
mod seeds;
