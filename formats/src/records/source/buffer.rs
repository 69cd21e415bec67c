//! A window on a stream, which grows to hold one game.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Place, Stream, encoding};
use crate::records::limits;

/// The bytes read at once. A file's format must show in the first so many.
const CHUNK: usize = 1 << 16;
/// More than any search for the start of a game needs to see at once.
const OVERLAP: usize = 1024;

pub(in crate::records) struct Buffer {
    /// None once it has ended.
    stream: Option<Stream>,
    bytes: Vec<u8>,
    start: usize,
    /// Why the stream ended early.
    pub failure: Option<io::Error>,
    is_utf8: bool,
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
    pub(super) fn new(stream: Stream) -> Buffer {
        let mut buffer = Buffer {
            stream: Some(stream),
            bytes: Vec::new(),
            start: 0,
            failure: None,
            is_utf8: false,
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
    pub(super) fn into_stream(mut self) -> Stream {
        self.bytes.drain(..self.start);
        let rest = self.stream.unwrap_or_else(|| Box::new(Failed(self.failure)));
        Box::new(io::Cursor::new(self.bytes).chain(rest))
    }

    /// The same file as UTF-8, if it is in an encoding that does not keep ASCII as it is.
    pub fn transcoded(mut self) -> Buffer {
        let encoding = match *self.data() {
            [0xEF, 0xBB, 0xBF, ..] => {
                self.start = 3;
                self.is_utf8 = true;
                return self;
            }
            [0xFF, 0xFE, ..] | [9..0x7F, 0, 9..0x7F, 0, 9..0x7F, 0, ..] => UTF_16LE,
            [0xFE, 0xFF, ..] | [0, 9..0x7F, 0, 9..0x7F, 0, 9..0x7F, ..] => UTF_16BE,
            _ => match encoding::iso_2022_jp(self.data()) {
                Some(encoding) => encoding,
                None => return self,
            },
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .strip_bom(true)
            .build(self.into_stream());
        Buffer { is_utf8: true, ..Buffer::new(Box::new(text)) }
    }

    /// Whether the file as a whole is known to be UTF-8.
    pub fn is_utf8(&self) -> bool {
        self.is_utf8
    }

    /// What has been read and not consumed.
    pub fn data(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// The next `len` bytes, or all that are left.
    pub fn ahead(&mut self, len: usize) -> &[u8] {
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

    pub fn consume(&mut self, len: usize) {
        let passed = &self.bytes[self.start..][..len];
        self.line += memchr::memchr_iter(self.newline, passed).count();
        self.column =
            memchr::memrchr(self.newline, passed).map_or(self.column + len, |at| len - at);
        self.offset += len as u64;
        self.start += len;
    }

    /// The bytes consumed.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The line and column of the next byte.
    pub fn place(&self) -> Place {
        Place::Text { line: self.line, column: self.column }
    }

    /// Consumes up to what `find` finds, or else everything. It is told whether the bytes that it
    /// gets are the first of this search.
    pub fn skip_to(&mut self, find: impl Fn(&[u8], bool) -> Option<usize>) -> Option<()> {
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
    pub fn measure(&mut self, end: impl Fn(&[u8]) -> Option<usize>) -> usize {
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
    pub fn line(&mut self, from: usize) -> Option<usize> {
        let end =
            self.measure(|bytes| Some(from + memchr::memchr2(b'\n', b'\r', &bytes[from..])? + 1));
        (end > from && from <= limits::GAME_BYTES).then(|| end - from)
    }
}
