//! The text of both exercises, and what a solution prints.
#![no_main]

#[allow(dead_code)]
#[path = "../../../judge/src/grade/compare.rs"]
mod compare;

use compare::{Difference, Grid};
use flipko_core::{Size, go};
use flipko_formats::exercise::{
    go::{Ko, replay},
    reversi,
};

/// Two boards are shown side by side only if they have one shape.
fn compare_outputs(expected: &[u8], found: &[u8]) {
    let shape = |grid: &Grid| Vec::from_iter(grid.iter().map(Vec::len));
    for is_exact in [false, true] {
        assert!(compare::compare(expected, expected, b"_xo", is_exact).is_none());
        let difference = compare::compare(expected, found, b"_xo", is_exact);
        if let Some(Difference::Board { expected, found }) = difference {
            assert_eq!(shape(&expected), shape(&found));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (expected, found) = bytes.split_at(bytes.len() / 2);
    compare_outputs(expected, found);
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
