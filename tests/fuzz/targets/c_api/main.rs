//! Sequences of C calls. The C layer is compiled in, so that it is instrumented.
#![no_main]

#[path = "../../../../ffi/src"]
#[allow(
    dead_code,
    non_camel_case_types,
    non_snake_case,
    unsafe_op_in_unsafe_fn,
    clippy::missing_safety_doc
)]
mod ffi {
    pub mod batch;
    pub mod ending;
    pub mod features;
    pub mod finder;
    pub mod forest;
    pub mod game;
    pub mod go;
    pub mod images;
    pub mod interrupt;
    pub mod lists;
    pub mod node;
    pub mod outputs;
    pub mod picture;
    pub mod pointers;
    pub mod policy;
    pub mod position;
    pub mod query;
    pub mod reader;
    pub mod record;
    pub mod reversi;
    pub mod rng;
    pub mod rollouts;
    pub mod rules;
    pub mod sampler;
    pub mod score;
    pub mod search;
    pub mod sized;
    pub mod status;
    pub mod values;
    pub mod verdict;
    pub mod view;
}

mod arguments;
mod calls;
mod games;

use ffi::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match bytes {
    [0, rest @ ..] => games::run(rest),
    _ => calls::run(bytes),
});
