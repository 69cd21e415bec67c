//! Saved games, records and batches, with the facts that their release gave of them.

use std::fs;

use flipko_core::{Game, batch::Batch};
use flipko_formats::records::{Format, Record};
use flipko_testkit::{RELEASES, root};
use serde_json::{Map, Value};

fn file(release: &str, name: &str) -> Vec<u8> {
    fs::read(root().join("tests/released").join(release).join(name)).unwrap()
}

fn facts(release: &str, name: &str) -> Map<String, Value> {
    let facts: Map<_, _> = serde_json::from_slice(&file(release, name)).unwrap();
    assert!(!facts.is_empty());
    facts
}

#[test]
fn games_open_whole_and_hash_as_they_did() {
    for release in RELEASES {
        for (name, facts) in facts(release, "games.json") {
            let game = Game::load(&file(release, &format!("{name}.bin"))).unwrap();
            let moves =
                game.moves().into_iter().map(|(_, mv)| game.kind().format_move(game.size(), mv));
            assert_eq!(facts["moves"], moves.collect::<Vec<_>>().join(" "));
            assert_eq!(facts["hash"], game.position().hash());
            assert_eq!(facts["canonical_hash"], game.position().canonical().0.hash());
        }
    }
}

#[test]
fn records_open_whole_and_keep_their_ids() {
    for (name, id) in facts("0.2.0", "ids.json") {
        let record = Record::load(&file("0.2.0", &format!("{name}.bin"))).unwrap();
        let text = record.write(Format::Sgf).unwrap().text;
        assert_eq!(text.as_bytes(), file("0.2.0", &format!("{name}.sgf")));
        assert_eq!(id, record.id());
    }
}

#[test]
fn a_batch_goes_on_as_it_did() {
    let mut batch = Batch::load(&file("0.2.0", "batch.bin")).unwrap();
    let steps: Vec<Vec<i32>> = serde_json::from_slice(&file("0.2.0", "batch.json")).unwrap();
    assert!(steps.len() > 50);
    for expected in steps {
        let mut actions = vec![0; expected.len()];
        batch.random_actions(&mut actions).unwrap();
        assert_eq!(actions, expected);
        batch.step(&actions, Default::default()).unwrap();
    }
}

#[test]
fn a_game_and_a_batch_that_play_on_through_a_triple_ko_open_whole() {
    let game = Game::load(&file("0.2.0", "go-triple-ko.bin")).unwrap();
    let moves = game.moves().into_iter().map(|(_, mv)| game.kind().format_move(game.size(), mv));
    assert_eq!(moves.collect::<Vec<_>>().join(" "), "C2 F2 L2 B2 G2 K2 ".repeat(5) + "C2 F2");
    assert_eq!((game.verdict(), &Game::load(&game.save()).unwrap()), (None, &game));
    let batch = Batch::load(&file("0.2.0", "batch-triple-ko.bin")).unwrap();
    assert_eq!(Batch::load(&batch.save().unwrap()).unwrap().game(0).unwrap(), game);
}
