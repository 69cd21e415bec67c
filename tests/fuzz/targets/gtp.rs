//! An engine's output. However it is cut into pieces, it gives the same replies.
#![no_main]

use flipko_judge::gtp::{Replies, Reply};

/// The replies up to any noise, and whether there was some.
fn replies(output: &[u8], piece: usize) -> (Vec<Reply>, bool) {
    let (mut replies, mut taken) = (Replies::default(), Vec::new());
    for piece in output.chunks(piece) {
        replies.extend(piece);
        loop {
            match replies.take() {
                Ok(Some(reply)) => taken.push(reply),
                Ok(None) => break,
                Err(_) => return (taken, true),
            }
        }
    }
    (taken, false)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [piece, output @ ..] = bytes else { return };
    assert_eq!(replies(output, usize::from(*piece) + 1), replies(output, usize::MAX));
});
