//! Saved games, records and batches, with a right checksum so that the body is reached.
#![no_main]

use flipko_core::{
    Game, Size,
    batch::{Batch, Options, Outputs},
    go,
};
use flipko_formats::records::{Format, Record};

fn framed(magic: &[u8], body: &[u8]) -> Vec<u8> {
    let mut bytes = [magic, body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Loads a saved batch that has some of its bytes changed, and steps it.
fn changed_batch(changes: &[u8]) {
    let start = Game::from(go::Game::new(Size::new(2, 2).unwrap(), go::Rules::AGA));
    let mut saved = Batch::new(&start, 2, Options::default()).unwrap().save().unwrap();
    saved.truncate(saved.len() - 4);
    for &[place, byte] in changes.as_chunks().0.iter().take(4) {
        let place = usize::from(place) % saved.len();
        saved[place] = byte % 8;
    }
    let Ok(mut batch) = Batch::load(&framed(&[], &saved)) else { return };
    let mut actions = vec![0; batch.len()];
    for _ in 0..12 {
        batch.random_actions(&mut actions).unwrap();
        batch.step(&actions, Outputs::default()).unwrap();
    }
    assert!(batch.finished().all(|index| batch.finished_game(index).unwrap().is_some()));
}

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    _ = Game::load(body);
    changed_batch(body);
    if let Ok(record) = Record::load(&framed(b"FLPR\x01", body)) {
        Format::writable().for_each(|format| _ = record.write(format));
    }
    if let Ok(mut game) = Game::load(&framed(b"FLPK\x01", body)) {
        assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        while game.undo().is_some() {}
    }
});
