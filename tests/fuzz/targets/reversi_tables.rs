//! Diagrams, CSV and JSON. The first byte picks the opening that announces one.
#![no_main]

const OPENINGS: [&str; 3] = [
    "1 --------\n2 --------\n3 --------",
    "id,winner,moves\n1,1,f5d6c3",
    "{\"position\":{\"moves\":[{\"m\":\"f5\"",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [first, rest @ ..] = bytes {
        flipko_fuzz::read_and_rewrite([OPENINGS[usize::from(first % 3)].as_bytes(), rest].concat());
    }
});
