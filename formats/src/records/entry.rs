//! One game cut out of its file, not yet parsed.

use std::sync::Arc;

use encoding_rs::Encoding;
use flipko_core::Size;

use super::{
    Format, ReadError, Record, encoding,
    error::{Fault, Place},
    ggf, obf, pgn,
    provenance::Provenance,
    sgf, transcript, triples, wthor,
};

/// What it takes to parse the bytes of a game.
pub(super) enum Recipe {
    Sgf(sgf::Charset),
    /// With the encoding if the file has told it, and the size of a board of triples.
    Text(Format, Option<&'static Encoding>, Size),
    Wthor(wthor::Header, Arc<wthor::Names>),
}

pub(super) struct Raw {
    pub bytes: Vec<u8>,
    pub place: Place,
    pub recipe: Recipe,
}

/// A game that a [`Reader`](super::Reader) found, or a fault that took its place.
pub struct Entry {
    pub(super) file: Arc<str>,
    pub(super) provenance: Provenance,
    pub(super) index: usize,
    pub(super) raw: Result<Raw, ReadError>,
}

impl Entry {
    /// The path of the file; `archive/member` inside an archive.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The game's place in the file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether this is no game but a fault that ended the reading of its file.
    pub fn ends_file(&self) -> bool {
        self.raw.is_err()
    }

    /// The bytes that the entry holds in memory.
    pub fn byte_len(&self) -> usize {
        self.raw.as_ref().map_or(0, |raw| raw.bytes.len())
    }

    /// Reads the game. It is not replayed.
    pub fn parse(&self) -> Result<Record, ReadError> {
        let Raw { bytes, place, recipe } = self.raw.as_ref().map_err(ReadError::clone)?;
        let (format, text) = match *recipe {
            Recipe::Sgf(charset) => (Format::Sgf, sgf::decode(bytes, charset)),
            Recipe::Text(format, known, _) => (format, encoding::decode(bytes, known)),
            Recipe::Wthor(..) => (Format::Wthor, String::new()),
        };
        let parsed = match recipe {
            Recipe::Sgf(_) => sgf::parse(&text),
            Recipe::Text(format, _, size) => parse_text(*format, &text, *size),
            Recipe::Wthor(header, names) => wthor::parse(bytes, *header, names),
        };
        match (parsed, *place) {
            (Ok(record), _) => Ok(Record {
                source: Some((format, text)),
                provenance: self.provenance.clone(),
                ..record
            }),
            (Err(fault), Place::Byte(start)) => {
                Err(ReadError::new(Place::Byte(start + fault.at as u64), fault.message))
            }
            (Err(fault), place) => Err(ReadError::new(
                place.after(text.get(..fault.at).unwrap_or(&text)),
                fault.message,
            )),
        }
    }
}

/// Reads one game from its decoded text. `size` is the board of triples.
pub(super) fn parse_text(format: Format, text: &str, size: Size) -> Result<Record, Fault> {
    match format {
        Format::Sgf => sgf::parse(text),
        Format::Ggf => ggf::parse(text),
        Format::Pgn => pgn::parse(text),
        Format::Obf => obf::parse(text),
        Format::Triples => triples::parse(text, size),
        Format::Transcript | Format::Wthor => transcript::parse(text),
    }
}
