//! A window on a stream, which grows to hold one game.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Choice, Encoding, FilePlace, Said, Stream, decoding::Chooser, encoding};
use crate::records::limits;

/// The bytes read at once. A file's format must show in the first so many.
const CHUNK: usize = 1 << 16;
/// More than any search for the start of a game needs to see at once.
const OVERLAP: usize = 1024;

/// The fewest zero bytes that can hide a move, by standing for `]B[`. Servers write single ones.
pub(in crate::records) const ZEROS: [u8; 3] = [0; 3];

/// The offset of the first block of zero bytes, as a crash or a broken download leaves them.
pub(in crate::records) fn find_zeros(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(0, bytes).find(|&at| bytes[at..].starts_with(&ZEROS))
}

/// What has been consumed that is no part of a game.
#[derive(Default)]
pub(in crate::records) struct Dropped {
    pub has_words: bool,
    /// The first block of zero bytes.
    pub zeros: Option<FilePlace>,
    pub ends_in_zero: bool,
}

/// A window on a stream.
pub struct Buffer {
    /// None once it has ended.
    stream: Option<Stream>,
    bytes: Vec<u8>,
    start: usize,
    /// Why the stream ended early.
    pub failure: Option<io::Error>,
    pub(in crate::records) dropped: Dropped,
    /// Whether the file as a whole is known to be UTF-8.
    is_utf8: bool,
    /// Whether it has been turned into that.
    pub(in crate::records) is_transcoded: bool,
    chooser: Chooser,
    offset: u64,
    /// The byte that ends this file's lines.
    newline: u8,
    line: usize,
    column: usize,
}

/// Gives again an error that was met while reading ahead.
struct Failed(Option<io::Error>);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

impl Buffer {
    /// Reads the start of `stream`.
    pub fn new(stream: Stream) -> Buffer {
        let mut buffer = Buffer {
            stream: Some(stream),
            bytes: Vec::new(),
            start: 0,
            failure: None,
            dropped: Dropped::default(),
            is_utf8: false,
            is_transcoded: false,
            chooser: Chooser::default(),
            offset: 0,
            newline: b'\n',
            line: 1,
            column: 1,
        };
        buffer.ahead(CHUNK);
        if memchr::memchr(b'\n', &buffer.bytes).is_none()
            && memchr::memchr(b'\r', &buffer.bytes).is_some()
        {
            buffer.newline = b'\r';
        }
        buffer
    }

    /// All that has not been consumed, as a stream again.
    pub fn into_stream(mut self) -> Stream {
        self.bytes.drain(..self.start);
        let rest = self.stream.unwrap_or_else(|| Box::new(Failed(self.failure)));
        Box::new(io::Cursor::new(self.bytes).chain(rest))
    }

    /// The same file as UTF-8, if it is in an encoding that does not keep ASCII as it is.
    /// `given` is the user's encoding, for text that declares none.
    pub(in crate::records) fn transcoded(mut self, given: Option<Encoding>) -> Buffer {
        let given = given.map(|given| given.0);
        self.chooser.given = given.filter(|given| given.is_ascii_compatible());
        let wide = given
            .filter(|&given| [UTF_16LE, UTF_16BE].contains(&given) && self.data().contains(&0));
        let encoding = match *self.data() {
            [0xEF, 0xBB, 0xBF, ..] => {
                self.start = 3;
                self.is_utf8 = true;
                return self;
            }
            [0xFF, 0xFE, ..] | [9..0x7F, 0, 9..0x7F, 0, 9..0x7F, 0, ..] => UTF_16LE,
            [0xFE, 0xFF, ..] | [0, 9..0x7F, 0, 9..0x7F, 0, 9..0x7F, ..] => UTF_16BE,
            _ => match wide.or_else(|| encoding::iso_2022_jp(self.data())) {
                Some(encoding) => encoding,
                None => return self,
            },
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .strip_bom(true)
            .build(self.into_stream());
        Buffer { is_utf8: true, is_transcoded: true, ..Buffer::new(Box::new(text)) }
    }

    /// The encoding of the game in the next `len` bytes, after the `header` of its table. `said`
    /// reads what the game says of it. `undeclared` tells how much of the text after the game is
    /// known to declare none, and so can help a guess.
    pub(in crate::records) fn encoding(
        &mut self,
        header: &[u8],
        len: usize,
        said: impl FnOnce(&[u8]) -> Option<Said>,
        undeclared: impl FnOnce(&[u8]) -> usize,
    ) -> Choice {
        let game = &self.data()[..len];
        if self.is_utf8 || game.is_ascii() && header.is_ascii() {
            return Choice::UTF_8;
        }
        self.chooser.choose(&[header, game].concat(), said(game)).unwrap_or_else(|| {
            let after = &self.ahead(len + CHUNK)[len..];
            // Ends at an ASCII byte, so as not to cut a character.
            let more = after[..undeclared(after)].iter().rposition(u8::is_ascii).unwrap_or(0);
            let sample = [header, &self.data()[..len + more]].concat();
            self.chooser.guess_from(&sample)
        })
    }

    /// What has been read and not consumed.
    pub fn data(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// The next `len` bytes, or all that are left.
    pub(in crate::records) fn ahead(&mut self, len: usize) -> &[u8] {
        if let (Some(stream), 1..) =
            (&mut self.stream, len.saturating_sub(self.bytes.len() - self.start))
        {
            self.bytes.drain(..std::mem::take(&mut self.start));
            let wanted = (len - self.bytes.len()).max(CHUNK);
            self.bytes.reserve_exact(wanted);
            match stream.take(wanted as u64).read_to_end(&mut self.bytes) {
                Ok(read) if read == wanted => {}
                ended => (self.stream, self.failure) = (None, ended.err()),
            }
        }
        &self.data()[..len.min(self.data().len())]
    }

    /// Passes over bytes that no record keeps.
    pub(in crate::records) fn consume(&mut self, len: usize) {
        let passed = &self.bytes[self.start..][..len];
        if let Some(&last) = passed.last() {
            self.dropped.ends_in_zero = last == 0;
        }
        if passed.trim_ascii_start().is_empty() {
            return self.keep(len);
        }
        let is_wordy = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
        self.dropped.has_words =
            self.dropped.has_words || String::from_utf8_lossy(passed).contains(is_wordy);
        let zeros = find_zeros(passed).filter(|_| self.dropped.zeros.is_none());
        if let Some(at) = zeros {
            self.keep(at);
            self.dropped.zeros = Some(self.place());
        }
        self.keep(len - zeros.unwrap_or(0));
    }

    /// Moves on past bytes that have been put to use.
    pub(in crate::records) fn keep(&mut self, len: usize) {
        let passed = &self.bytes[self.start..][..len];
        self.line += memchr::memchr_iter(self.newline, passed).count();
        self.column =
            memchr::memrchr(self.newline, passed).map_or(self.column + len, |at| len - at);
        self.offset += len as u64;
        self.start += len;
    }

    /// The bytes consumed.
    pub(in crate::records) fn offset(&self) -> u64 {
        self.offset
    }

    /// The line and column of the next byte.
    pub(in crate::records) fn place(&self) -> FilePlace {
        FilePlace::Text { line: self.line, column: self.column }
    }

    /// Consumes up to what `find` finds, or else everything. It is told whether the bytes that it
    /// gets are the first of this search.
    pub(in crate::records) fn skip_to(
        &mut self,
        find: impl Fn(&[u8], bool) -> Option<usize>,
    ) -> Option<()> {
        let mut is_first = true;
        loop {
            self.ahead(2 * OVERLAP);
            let len = self.data().len();
            // What is found near the end is judged again, once more of what follows it is there.
            let is_clear = |&at: &usize| self.stream.is_none() || at + OVERLAP / 2 <= len;
            let found = find(self.data(), is_first).filter(is_clear);
            is_first = false;
            let passed = found.unwrap_or(if self.stream.is_some() { len - OVERLAP } else { len });
            self.consume(passed);
            if found.is_some() || passed == len {
                return found.map(drop);
            }
        }
    }

    /// Reads on until `end` finds an end in what is there. Failing that, the length is all that is
    /// left, or one more than a game may have.
    pub(in crate::records) fn measure(&mut self, end: impl Fn(&[u8]) -> Option<usize>) -> usize {
        loop {
            let len = self.data().len();
            match end(self.data()) {
                Some(end) => return end,
                None if self.stream.is_none() || len > limits::GAME_BYTES => return len,
                None => _ = self.ahead((4 * len).clamp(CHUNK, limits::GAME_BYTES + 1)),
            }
        }
    }

    /// The length, with its line break, of the line at offset `from`; none at the end.
    pub(in crate::records) fn line(&mut self, from: usize) -> Option<usize> {
        let end =
            self.measure(|bytes| Some(from + memchr::memchr2(b'\n', b'\r', &bytes[from..])? + 1));
        (end > from && from <= limits::GAME_BYTES).then(|| end - from)
    }
}
