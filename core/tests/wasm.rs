//! The published counts, as WebAssembly with `simd128`. `.ci/platforms` runs them under Node, where a
//! test has no files and prints nothing, and a failure is a trap.
#![cfg(target_arch = "wasm32")]

#[path = "rules/counts.rs"]
mod counts;
#[path = "rules/support.rs"]
#[allow(dead_code)]
mod support;

#[test]
fn the_kernels_are_those_of_simd128() {
    assert_eq!(flipko_core::simd::Simd::active().name(), "simd128");
}
