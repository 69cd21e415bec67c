//! WBaduk's NGF, which has no opening of its own.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flipko_fuzz::read_and_rewrite(bytes.to_vec()));
