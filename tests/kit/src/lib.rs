//! Plain reference rules, on arrays and flood fills, and helpers for tests.
//! Nothing here uses flipko.

pub mod go;
pub mod ladder;
pub mod reversi;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

/// The folders of `tests/released` that have a file called `name`. There is at least one.
pub fn releases_with(name: &str) -> Vec<PathBuf> {
    let folders = std::fs::read_dir(root().join("tests/released")).unwrap();
    let folders = folders.map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|folder| folder.join(name).exists()).collect();
    assert!(!folders.is_empty(), "no release has {name}");
    folders
}

/// The root of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

/// A path in the test data beside the checkout. Without that data the test is skipped with a
/// visible note, or fails when `CI=true`.
pub fn shared(path: &str) -> Option<PathBuf> {
    let full = root().parent().unwrap().join("shared").join(path);
    available(full.exists(), &format!("../shared/{path}")).then_some(full)
}

/// Whether `program` can be started; handled like [`shared`] if not.
pub fn has_program(program: &str) -> bool {
    available(std::process::Command::new(program).arg("--version").output().is_ok(), program)
}

/// Gives `found` back, and handles the lack of `what` like [`shared`].
pub fn available(found: bool, what: &str) -> bool {
    if !found {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{what} is required when CI=true");
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        // Written directly, because the test harness captures `eprintln!`.
        _ = writeln!(std::io::stderr(), "SKIPPED {test}: {what} is missing");
    }
    found
}

/// A seeded generator (xorshift64*).
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        (self.0.wrapping_mul(0x2545_F491_4F6C_DD1D) >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
