//! Reading the games in some bytes.

use std::io::{Cursor, Read};

use flipko_core::Size;

use super::{Entry, FileGames, Host, Settings, file_fault, no_game};
use crate::records::stream::{Buffer, Doubts, Encoding, Stream};

/// The games in the content of one file, in order and read lazily. For paths, compression and
/// archives, use the `Reader` of the crate `flipko-corpus`.
///
/// A game that cannot be read is an entry too, whose [`parse`](Entry::parse) says why, and reading
/// goes on after it. Bytes with no game in them give one such entry.
pub struct Reader {
    name: String,
    /// Until the first entry is asked for.
    unread: Option<Stream>,
    games: Option<FileGames>,
    settings: Settings,
}

struct Alone;

impl Host for Alone {}

impl Reader {
    /// Reads the content of a file. `name` is for the entries to carry.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Reader {
        Reader::from_stream(name, Cursor::new(bytes))
    }

    /// Reads a stream. `name` is for the entries to carry.
    pub fn from_stream(name: &str, stream: impl Read + Send + 'static) -> Reader {
        let unread = Some(Box::new(stream) as Stream);
        Reader { name: name.to_owned(), unread, games: None, settings: Settings::default() }
    }

    /// Sets the board for triples, which do not say theirs. The default is 9x9.
    pub fn with_size(mut self, size: Size) -> Reader {
        self.settings.size = size;
        self
    }

    /// Sets the encoding of text that declares none and is not UTF-8. By default it is guessed.
    pub fn with_encoding(mut self, encoding: Option<Encoding>) -> Reader {
        self.settings.encoding = encoding;
        self
    }

    /// Notes in `doubts` what has to be guessed or assumed.
    pub fn with_doubts(mut self, doubts: &Doubts) -> Reader {
        self.settings.doubts = doubts.clone();
        self
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let Some(stream) = self.unread.take() else {
            return self.games.as_mut()?.next(&mut Alone, &self.settings);
        };
        let first = match FileGames::open(&self.name, Buffer::new(stream), &self.settings) {
            Ok(games) => self.games.insert(games).next(&mut Alone, &self.settings),
            Err(input) => {
                input.failure.map(|error| file_fault(&self.name, format!("cannot read: {error}")))
            }
        };
        first.or_else(|| Some(no_game(&self.name, None)))
    }
}
