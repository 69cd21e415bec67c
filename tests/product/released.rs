//! The C interface of each release. Nothing in its folder of `tests/released` may change.

use std::fs;

use crate::support::*;

#[test]
fn programs_built_with_a_frozen_header_run() {
    let programs: [(&str, &[&str]); 2] = [
        ("0.1.0", &["api"]),
        ("0.2.0", &["api", "ending", "find", "reversi", "search", "training", "tree"]),
    ];
    for (release, names) in programs {
        for name in names {
            let include = format!(r#"-I"$ROOT/tests/released/{release}""#);
            let source = format!(r#""$ROOT/c-harness/tests/{name}.c""#);
            Scratch::new()
                .sh(&format!("{} {include} {source} {SHARED} && ./a.out", cc()))
                .success();
        }
    }
}

/// `abi.rs` holds the library to the current list, and this holds that list to the frozen ones.
#[test]
fn released_symbols_are_still_listed() {
    let list = |path: &str| fs::read_to_string(root().join("tests/released").join(path)).unwrap();
    let current = list("symbols.txt");
    for release in RELEASES {
        for symbol in list(&format!("{release}/symbols.txt")).lines() {
            assert!(current.lines().any(|line| line == symbol), "{symbol} is gone");
        }
    }
}
