//! What users stored with each release, and what this release's seeds give. These tests need
//! neither the command nor a C compiler, so they also run on an emulated machine.

mod canonical;
mod saved;
mod seeds;
mod starts;
