//! The text of both exercises.
#![no_main]

use flipko_core::{Size, go};
use flipko_formats::exercise::{
    go::{Ko, replay},
    reversi,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let start = go::Position::new(Size::new(4, 3).unwrap());
    let rules = [Ko::Vacated, Ko::Rule(go::Ko::Simple), Ko::Rule(go::Ko::Situational)];
    let errors = rules.map(|ko| {
        replay(bytes, &start, ko, |step| _ = step.to_string()).err().map(|e| e.to_string())
    });
    assert!(
        errors.iter().all(|error| *error == errors[0]),
        "the ko rule has no say in what is readable"
    );
    _ = reversi::replay(bytes);
    let mut typed = reversi::Session::default();
    for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
        let before = typed.finish().ok();
        if typed.type_line(number, line).is_err() {
            assert_eq!(typed.finish().ok(), before, "a slip changes nothing");
        }
    }
    _ = reversi::replay(&["_xo_oox".repeat(9).as_bytes(), bytes].concat()[..]);
});
