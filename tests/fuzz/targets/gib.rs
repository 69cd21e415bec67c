//! Tygem's GIB.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flipko_fuzz::read_and_rewrite(
    [b"\\HS\n", bytes].concat()
));
