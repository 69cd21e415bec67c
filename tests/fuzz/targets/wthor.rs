//! WTHOR files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flipko_fuzz::read_and_rewrite(
    [&[20, 24, 1, 1], bytes].concat()
));
