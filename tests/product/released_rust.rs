//! The Rust items of each release. The frozen modules hold them by compiling.

use std::process::Command;

use flipko_core::simd::Simd;
use flipko_formats::records::Format;
use serde_json::{Value, json};

use crate::support::*;

#[allow(warnings, clippy::all, reason = "frozen, and never called")]
mod release_0_1 {
    include!("../released/0.1.0/rust_core.rs");
    include!("../released/0.1.0/rust_formats.rs");
    include!("../released/0.1.0/rust_usage.rs");
}

#[allow(warnings, clippy::all, reason = "frozen, and never called")]
mod release_0_2 {
    include!("../released/0.2.0/rust_core.rs");
    include!("../released/0.2.0/rust_formats.rs");
}

#[test]
fn cargo_features_stay_and_enable_what_they_did() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(root());
    let metadata: Value = serde_json::from_str(&run(&mut cargo, "").success()).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let released: [(&str, &str, &[&str]); 5] = [
        ("flipko-core", "default", &["threads"]),
        ("flipko-core", "threads", &[]),
        ("flipko-formats", "default", &["records", "archives"]),
        ("flipko-formats", "records", &[]),
        ("flipko-formats", "archives", &["records"]),
    ];
    for (name, feature, implied) in released {
        let package = packages.iter().find(|package| package["name"] == name).unwrap();
        let Some(enabled) = package["features"][feature].as_array() else {
            panic!("{name} has lost the feature {feature}");
        };
        for other in implied {
            assert!(enabled.contains(&json!(other)), "{name}/{feature} must enable {other}");
        }
    }
}

#[test]
fn fixed_lists_keep_their_values_and_their_successors_have_them() {
    assert_eq!(Simd::NAMES, ["portable", "avx2", "avx512"]);
    for name in Simd::NAMES {
        assert!(Simd::names().any(|known| known == name), "{name}");
    }
    let names = Format::WRITABLE.map(Format::name);
    assert_eq!(names, ["sgf", "ggf", "pgn", "obf", "transcript", "triples"]);
    for format in Format::WRITABLE {
        assert!(Format::writable().any(|known| known == format), "{format}");
    }
}
