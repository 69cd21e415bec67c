//! Saved games, records and batches, with the facts that their release gave of them.

use std::{fs, path::Path};

use flipko_core::{Game, batch::Batch, features::Features};
use flipko_formats::records::{Format, Record};
use flipko_testkit::releases_with;
use serde_json::{Map, Value};

fn file(release: &Path, name: &str) -> Vec<u8> {
    fs::read(release.join(name)).unwrap()
}

fn facts(release: &Path, name: &str) -> Map<String, Value> {
    let facts: Map<_, _> = serde_json::from_slice(&file(release, name)).unwrap();
    assert!(!facts.is_empty());
    facts
}

#[test]
fn games_open_whole_and_hash_as_they_did() {
    for release in &releases_with("games.json") {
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
    for release in &releases_with("ids.json") {
        for (name, id) in facts(release, "ids.json") {
            let record = Record::load(&file(release, &format!("{name}.bin"))).unwrap();
            let text = record.write(Format::Sgf).unwrap().text;
            assert_eq!(text.as_bytes(), file(release, &format!("{name}.sgf")));
            assert_eq!(id, record.id());
        }
    }
}

#[test]
fn a_batch_goes_on_as_it_did() {
    for release in &releases_with("batch.json") {
        let mut batch = Batch::load(&file(release, "batch.bin")).unwrap();
        let steps: Vec<Vec<i32>> = serde_json::from_slice(&file(release, "batch.json")).unwrap();
        assert!(steps.len() > 50);
        for expected in steps {
            let mut actions = vec![0; expected.len()];
            batch.random_actions(&mut actions).unwrap();
            assert_eq!(actions, expected);
            batch.step(&actions, Default::default()).unwrap();
        }
    }
}

#[test]
fn a_batch_keeps_the_features_that_it_was_saved_with() {
    let release = &releases_with("batch-katago.bin")[0];
    let features = |name| Batch::load(&file(release, name)).unwrap().features();
    let chosen = features("batch.bin");
    assert_eq!((chosen.history, chosen.liberties, chosen.last_moves), (Some(2), 3, 1));
    assert_eq!((chosen.ko, chosen.legal, chosen.ladders), (true, false, true));
    assert_eq!(features("batch-katago.bin"), Features::katago());
}

#[test]
fn a_game_and_a_batch_that_play_on_through_a_triple_ko_open_whole() {
    let release = &releases_with("batch-triple-ko.bin")[0];
    let game = Game::load(&file(release, "go-triple-ko.bin")).unwrap();
    let moves = game.moves().into_iter().map(|(_, mv)| game.kind().format_move(game.size(), mv));
    assert_eq!(moves.collect::<Vec<_>>().join(" "), "C2 F2 L2 B2 G2 K2 ".repeat(5) + "C2 F2");
    assert_eq!((game.verdict(), &Game::load(&game.save()).unwrap()), (None, &game));
    let batch = Batch::load(&file(release, "batch-triple-ko.bin")).unwrap();
    assert_eq!(Batch::load(&batch.save().unwrap()).unwrap().game(0).unwrap(), game);
}
