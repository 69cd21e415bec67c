//! Whole files as they come, archives and triples among them.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flipko_fuzz::read_and_rewrite(bytes.to_vec()));
