//! Saved games, records, batches and epochs, with a right checksum so that the body is reached.
#![no_main]

use flipko_core::{
    Game, Kind, Size,
    batch::{Batch, Options, Outputs},
    go,
};
use flipko_corpus::{Reader, training};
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

/// A sampler that goes on from `saved`, when it has filled `batches` of two samples.
fn epoch(saved: Option<&[u8]>, batches: usize) -> Option<training::Sampler> {
    let mut options = training::Options::default();
    options.shuffle = 2;
    let size = Size::new(3, 3).unwrap();
    let sampler = training::Sampler::new(Kind::Go, size, training::Symmetries::None, None);
    let mut sampler = sampler.with(options).unwrap();
    if let Some(saved) = saved {
        sampler.resume(saved).ok()?;
    }
    let mut reader = Reader::from_bytes("games", b"(;SZ[3];B[aa];W[bb];B[cc])".repeat(8));
    sampler.begin(&mut reader).unwrap();
    let mut actions = [0; 2];
    for _ in 0..batches {
        let mut out = training::Outputs::default();
        out.actions = (&mut actions).into();
        let mut count = 0;
        _ = sampler.fill_from(&mut reader, &mut out, &mut count);
        if count < 2 {
            sampler.drain();
            _ = sampler.fill(&mut out, count);
        }
    }
    Some(sampler)
}

/// Resumes a saved epoch that has some of its bytes changed, and saves it again.
fn changed_epoch(changes: &[u8]) {
    let mut saved = epoch(None, 6).unwrap().save(12).unwrap();
    saved.truncate(saved.len() - 4);
    for &[place, byte] in changes.as_chunks().0.iter().take(4) {
        let place = usize::from(place) % saved.len();
        saved[place] = byte;
    }
    if let Some(sampler) = epoch(Some(&framed(&[], &saved)), changes.len() % 10) {
        (0..20).for_each(|used| _ = sampler.save(used));
    }
}

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    _ = Game::load(body);
    changed_batch(body);
    changed_epoch(body);
    epoch(Some(&framed(b"FLPE\x01", body)), 2);
    if let Ok(record) = Record::load(&framed(b"FLPR\x01", body)) {
        Format::writable().for_each(|format| _ = record.write(format));
    }
    if let Ok(mut game) = Game::load(&framed(b"FLPK\x01", body)) {
        assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        while game.undo().is_some() {}
    }
});
