//! Input as people paste it, as a stream of words in constant memory.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, Read},
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Error, syntax};
use crate::text::{plain, quoted};

/// No word of an exercise is nearly this long, so reading stops there.
const LONGEST_WORD: usize = 40;

pub(super) struct WordReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The next character, if it has been looked at.
    ahead: Option<char>,
    after_cr: bool,
    word: String,
    /// The line of the next character.
    pub line: usize,
}

impl<R: Read> WordReader<R> {
    pub fn new(input: R) -> WordReader<R> {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        let input = BufReader::new(decoded);
        WordReader { input, ahead: None, after_cr: false, word: String::new(), line: 1 }
    }

    fn byte(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let byte = loop {
            match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                bytes => break bytes?.first().copied().filter(|&byte| wanted(byte)),
            }
        };
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    fn peek(&mut self) -> io::Result<Option<char>> {
        if self.ahead.is_none() {
            self.ahead = match self.byte(|_| true)? {
                None => None,
                // Alone, 0xA0 is the no-break space of Latin-1.
                Some(byte @ (..0x80 | 0xA0)) => Some(plain(byte.into())),
                Some(first) => {
                    let mut bytes = vec![first];
                    for _ in 1..first.leading_ones().min(4) {
                        bytes.extend(self.byte(|byte| byte & 0xC0 == 0x80)?);
                    }
                    String::from_utf8_lossy(&bytes).chars().next().map(plain)
                }
            };
        }
        Ok(self.ahead)
    }

    /// Skips separators, and shows the character after them.
    pub fn start(&mut self) -> io::Result<Option<char>> {
        loop {
            let next = self.peek()?;
            let after_cr = std::mem::replace(&mut self.after_cr, next == Some('\r'));
            match next {
                Some('\r') => self.line += 1,
                Some('\n') => self.line += usize::from(!after_cr),
                Some(' ' | ',') => {}
                _ => return Ok(next),
            }
            self.skip();
        }
    }

    /// Passes the character that [`WordReader::start`] showed.
    pub fn skip(&mut self) {
        self.ahead = None;
    }

    /// The characters up to the next separator.
    pub fn word(&mut self) -> io::Result<&str> {
        self.word.clear();
        while let Some(c) = self.peek()? {
            if matches!(c, ' ' | ',' | '\r' | '\n') || self.word.len() >= LONGEST_WORD {
                break;
            }
            self.word.push(c);
            self.skip();
        }
        Ok(&self.word)
    }

    /// The next word as a whole number; none at the end. `what` names it in an error.
    pub fn number(&mut self, what: impl Display) -> Result<Option<i64>, Error> {
        if self.start()?.is_none() {
            return Ok(None);
        }
        let line = self.line;
        let word = self.word()?;
        match word.parse() {
            Ok(number) if word.len() < LONGEST_WORD => Ok(Some(number)),
            _ => syntax(line, format!("expected {what}, found {}", quoted(word))),
        }
    }
}
