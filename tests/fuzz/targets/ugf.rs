//! PandaNet's UGF.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    flipko_fuzz::read_and_rewrite([b"[Header]\nVer=UGF", bytes].concat());
});
