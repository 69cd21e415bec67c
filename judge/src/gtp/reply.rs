//! Cutting an engine's output into the replies of GTP version 2.

use crate::excerpt::excerpt;

/// The bytes of one reply, with any blank lines before it. The longest true ones list commands.
pub const MOST_BYTES: usize = 64 << 10;
/// The characters of an engine's text that a message quotes.
const QUOTED: usize = 80;

/// What an engine says to a command, without the sign and the space round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// After `=`.
    Done(String),
    /// After `?`.
    Refused(String),
}

/// Output that is no reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Noise {
    /// The start of a line that begins with neither sign.
    Garbage(String),
    /// More than 64 kB with no end of a reply.
    Flood,
}

/// The bytes that an engine has written, and that no reply has taken yet.
#[derive(Default)]
pub struct Replies {
    /// Without carriage returns and other control characters, which the protocol ignores.
    text: Vec<u8>,
    /// How many have come since the last reply, ignored ones too.
    received: usize,
    /// How much of `text` is known to hold no blank line.
    searched: usize,
}

/// The start of an engine's text, fit for a message.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text.trim(), QUOTED))
}

impl Replies {
    /// Takes more of the output.
    pub fn extend(&mut self, bytes: &[u8]) {
        self.received += bytes.len();
        for &byte in bytes {
            match byte {
                b' ' | b'\t' | b'\n' if self.text.is_empty() => {}
                b'\n' => {
                    // A line of spaces is as good as an empty one.
                    let kept = self.text.iter().rposition(|&it| it != b' ').map_or(0, |at| at + 1);
                    self.text.truncate(kept);
                    self.searched = self.searched.min(kept.saturating_sub(1));
                    self.text.push(byte);
                }
                b'\t' => self.text.push(b' '),
                _ if byte.is_ascii_control() => {}
                _ => self.text.push(byte),
            }
        }
    }

    /// Refuses any output that no command has asked for.
    pub fn expect_none(&self) -> Result<(), Noise> {
        if self.text.is_empty() { Ok(()) } else { Err(self.garbage()) }
    }

    /// The next reply, once it is whole.
    pub fn take(&mut self) -> Result<Option<Reply>, Noise> {
        if self.text.first().is_some_and(|sign| !b"=?".contains(sign)) {
            return Err(self.garbage());
        }
        let Some(end) = self.text[self.searched..].windows(2).position(|it| it == b"\n\n") else {
            self.searched = self.text.len().saturating_sub(1);
            return if self.received > MOST_BYTES { Err(Noise::Flood) } else { Ok(None) };
        };
        let (reply, rest) = self.text.split_at(self.searched + end);
        let text = String::from_utf8_lossy(&reply[1..]).trim().to_owned();
        let reply = if reply[0] == b'=' { Reply::Done(text) } else { Reply::Refused(text) };
        *self = Replies { text: rest.trim_ascii_start().to_vec(), ..Replies::default() };
        Ok(Some(reply))
    }

    fn garbage(&self) -> Noise {
        let line = self.text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        Noise::Garbage(quote(&String::from_utf8_lossy(line)))
    }
}
