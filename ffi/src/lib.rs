//! The C ABI. It only translates. The conventions, which are also the safety contract of every
//! export, stand at the top of `include/flipko.h` and come from `cbindgen.toml`.
//!
//! Every export is `unsafe`, turns its pointers into references through [`pointers`] in one block,
//! and runs inside [`status::guard`], so no panic crosses the boundary. Those of [`reversi`] take
//! only numbers, and need neither.

#![allow(unsafe_code, reason = "this crate is the boundary with C")]
#![allow(non_camel_case_types, non_snake_case, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, reason = "one contract serves all exports")]

// The header lists the exports in this order; blank lines keep rustfmt from sorting them.
mod status;

mod interrupt;

mod values;

#[cfg(not(flipko_no_exercises))]
mod exercise;

mod replay;

mod rules;

mod game;

mod go;

mod score;

mod picture;

mod features;

mod rng;

mod position;

mod reversi;

mod policy;

mod rollouts;

mod outputs;

mod batch;

mod forest;

mod reader;

mod record;

mod node;

mod ending;

mod writer;

mod query;

mod finder;

mod sampler;

mod pointers;
mod sized;
#[cfg(not(flipko_no_exercises))]
mod stdio;
