//! GGF, PGN, OBF and transcripts. The first byte picks the opening that announces one.
#![no_main]

const OPENINGS: [&str; 4] = [
    "(;GM[Othello]BO[4 -----O*--*O----- *]",
    "[Event \"?\"]\n",
    "---------------------------OX------XO--------------------------- X",
    "f5d6c3d3c4f4",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [first, rest @ ..] = bytes {
        flipko_fuzz::read_and_rewrite([OPENINGS[usize::from(first % 4)].as_bytes(), rest].concat());
    }
});
