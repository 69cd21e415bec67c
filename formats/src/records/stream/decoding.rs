//! Choosing the encoding of a game.

use std::{fmt, str::FromStr};

use encoding_rs::UTF_8;

use super::{
    Doubt,
    encoding::{detect, fits, for_name},
};

/// An encoding of text, parsed from a name such as `gbk`, `shift_jis` or `windows-1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// No encoding has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no encoding is named {0:?}: try one such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1250"
)]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        for_name(name.as_bytes()).map(Encoding).ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// What a game says of its encoding.
#[derive(Clone, Copy)]
pub(in crate::records) enum Said {
    Declared(&'static encoding_rs::Encoding),
    /// No more than which server wrote it, and so what it has if that is not UTF-8.
    Usual(&'static encoding_rs::Encoding),
}

#[derive(Clone, Copy)]
pub(in crate::records) struct Choice {
    pub encoding: &'static encoding_rs::Encoding,
    pub doubt: Option<Doubt>,
}

impl Choice {
    pub const UTF_8: Choice = Choice::sure(UTF_8);

    const fn sure(encoding: &'static encoding_rs::Encoding) -> Choice {
        Choice { encoding, doubt: None }
    }

    fn guessed(encoding: &'static encoding_rs::Encoding) -> Choice {
        Choice { encoding, doubt: Some(Doubt::Guessed(encoding.name())) }
    }
}

/// Whether `game`, which is valid UTF-8, was saved as that by an editor that left the declaration. A few
/// characters of a two-byte encoding may by chance be UTF-8, but hardly its characters of three bytes.
fn is_stale(declared: &'static encoding_rs::Encoding, game: &[u8]) -> bool {
    let least = if declared.is_single_byte() { 0x80 } else { 0xE0 };
    declared != UTF_8 && game.iter().any(|&byte| byte >= least)
}

/// Chooses for the games of one file.
#[derive(Default)]
pub(super) struct Chooser {
    /// The user's.
    pub given: Option<&'static encoding_rs::Encoding>,
    /// One game's few names tell little, so a file has one guess.
    guess: Option<&'static encoding_rs::Encoding>,
}

impl Chooser {
    /// None if it takes a guess that has yet to be made.
    pub fn choose(&self, game: &[u8], said: Option<Said>) -> Option<Choice> {
        let is_utf8 = fits(game, UTF_8);
        Some(match (said, self.given) {
            _ if is_utf8 && self.given == Some(UTF_8) => Choice::UTF_8,
            (Some(Said::Declared(declared)), given) if fits(game, declared) => {
                if is_utf8 && given != Some(declared) && is_stale(declared, game) {
                    Choice { encoding: UTF_8, doubt: Some(Doubt::Contradicted(declared.name())) }
                } else {
                    Choice::sure(declared)
                }
            }
            _ if is_utf8 => Choice::UTF_8,
            (Some(Said::Declared(_)), Some(given)) if fits(game, given) => Choice::sure(given),
            (Some(Said::Declared(encoding)), _) => {
                Choice { encoding, doubt: Some(Doubt::Contradicted(encoding.name())) }
            }
            (_, Some(encoding)) | (Some(Said::Usual(encoding)), None) => Choice::sure(encoding),
            (None, None) => Choice::guessed(self.guess?),
        })
    }

    pub fn guess_from(&mut self, sample: &[u8]) -> Choice {
        Choice::guessed(self.guess.insert(detect(sample)))
    }
}
