//! What release 0.1.0 gave its users must keep working. Nothing in `tests/released/0.1.0/` may
//! change. The `released_` modules hold its command, its Rust items and its seeds.

use std::fs;

use flipko_core::Game;
use serde_json::Value;

use crate::support::*;

#[test]
fn saved_games_open_whole_and_hash_as_they_did() {
    let folder = root().join("tests/released/0.1.0");
    let facts: Value =
        serde_json::from_slice(&fs::read(folder.join("games.json")).unwrap()).unwrap();
    assert!(facts.as_object().unwrap().len() >= 6);
    for (name, facts) in facts.as_object().unwrap() {
        let game = Game::load(&fs::read(folder.join(format!("{name}.bin"))).unwrap()).unwrap();
        let moves =
            game.moves().into_iter().map(|(_, mv)| game.kind().format_move(game.size(), mv));
        assert_eq!(facts["moves"], moves.collect::<Vec<_>>().join(" "));
        assert_eq!(facts["hash"], game.position().hash());
        assert_eq!(facts["canonical_hash"], game.position().canonical().0.hash());
    }
}

#[test]
fn a_program_built_with_the_frozen_header_runs() {
    let build = format!(
        r#"{} -I"$ROOT/tests/released/0.1.0" "$ROOT/c-harness/tests/api.c" {SHARED}"#,
        cc()
    );
    Scratch::new().sh(&format!("{build} && ./a.out")).success();
}

/// `abi.rs` holds the library to the current list, and this holds that list to the frozen one.
#[test]
fn released_symbols_are_still_listed() {
    let list = |path| fs::read_to_string(root().join("tests/released").join(path)).unwrap();
    let current = list("symbols.txt");
    for symbol in list("0.1.0/symbols.txt").lines() {
        assert!(current.lines().any(|line| line == symbol), "{symbol} is gone");
    }
}
