//! The C ABI. It only translates. The conventions, which are also the safety contract of every
//! export, stand at the top of `include/flipko.h` and come from `cbindgen.toml`.
//!
//! Every export runs inside [`status::guard`], so no panic crosses the boundary. Those of
//! [`reversi`] take only numbers, and need no guard.
//!
//! # Safety
//!
//! One argument serves every export. Each is an `unsafe fn` whose caller promises the header's
//! conventions: a pointer is null or valid for its length, arrays do not overlap, and a handle is
//! live and not being changed elsewhere. An export hands its pointers to [`pointers`] and
//! [`sized`], which need exactly that promise and refuse null and misalignment. So those calls
//! stand in no `unsafe` block of their own. Whatever needs another reason has a block that gives it.

#![allow(unsafe_code, reason = "this crate is the boundary with C")]
#![allow(non_camel_case_types, non_snake_case, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, unsafe_op_in_unsafe_fn, reason = "one contract serves all")]

// Within a topic the header has this order; blank lines keep rustfmt from sorting them.
mod status;

mod interrupt;

mod values;
mod verdict;

#[cfg(not(flipko_no_exercises))]
mod exercise;

mod replay;

mod rules;

mod game;

mod go;

mod lists;

mod score;
mod search;

mod picture;

mod features;

mod rng;

mod position;

mod reversi;

mod policy;

mod view;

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

mod images;

mod pointers;
mod sized;
#[cfg(not(flipko_no_exercises))]
mod stdio;
