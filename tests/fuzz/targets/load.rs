//! Saved games, with a right checksum so that the body is reached.
#![no_main]

use flipko_core::Game;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    _ = Game::load(body);
    let mut bytes = [b"FLPK\x01", body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    if let Ok(mut game) = Game::load(&bytes) {
        assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        while game.undo().is_some() {}
    }
});
