//! Cutting a stream into SGF games, before anything is decoded.
//!
//! Where a game ends depends on its encoding, because in Shift_JIS, GBK and Big5 the second byte
//! of a character can be `\` or `]`. So the two are found together.
//!
//! In Shift_JIS, 表 is the bytes `95 5C`, and `5C` is `\`. Writers differ on what to do about that:
//!
//! ```text
//! C [ 95 5C ]        read in pairs: the character is stepped over whole, and `]` closes
//! C [ 95 5C 5C ]     read byte by byte: the writer has escaped what looked like a `\`
//! ```
//!
//! Read the other way, either one escapes its `]` and swallows the markup up to the next. So such a
//! game is scanned both ways, and [`Scan::beats`] chooses.

use encoding_rs::{Encoding, UTF_8};

use crate::records::{
    limits,
    source::{Buffer, encoding},
    syntax::{
        Cut, Format,
        start::{LOOKAHEAD, find_root, find_start, opens_root, peek, starts_property},
    },
};

/// How the bytes of a game become text. [`Piece`](crate::records::syntax::Piece) has the same fields.
#[derive(Clone, Copy)]
pub(super) struct Charset {
    pub encoding: &'static Encoding,
    pub in_pairs: bool,
}

impl Charset {
    const UTF_8: Charset = Charset { encoding: UTF_8, in_pairs: false };

    fn pairs(self) -> Option<&'static Encoding> {
        self.in_pairs.then_some(self.encoding)
    }
}

/// Whether `rest` reads as what follows a value.
fn is_markup(rest: &[u8]) -> bool {
    match peek(rest) {
        [b';', node @ ..] | [b'(', b';', node @ ..] => starts_property(node),
        [b')', after @ ..] => matches!(peek(after), [] | [b')', ..] | [b'(', b';', ..]),
        rest => rest.first().is_some_and(u8::is_ascii_uppercase) && starts_property(rest),
    }
}

const SHORT_VALUE: usize = 8;

/// The offset of the `]` that closes the value starting at `at`. With `pairs`, characters of
/// that encoding are stepped over whole.
#[inline(always)]
pub(super) fn value_end(
    bytes: &[u8],
    mut at: usize,
    pairs: Option<&'static Encoding>,
) -> Option<usize> {
    if let Some([b'a'..=b'z', b'a'..=b'z', b']']) = bytes.get(at..at + 3) {
        return Some(at + 2);
    }
    let Some(encoding) = pairs else {
        // Most values are shorter than a search takes to start.
        let first = bytes.get(at..)?.iter().take(SHORT_VALUE);
        at += first.take_while(|&&byte| byte != b']' && byte != b'\\').count();
        if bytes.get(at) == Some(&b']') {
            return Some(at);
        }
        loop {
            at += memchr::memchr2(b']', b'\\', bytes.get(at..)?)?;
            if bytes[at] == b']' {
                return Some(at);
            }
            at += 2;
        }
    };
    let mut escaped = false;
    loop {
        let byte = *bytes.get(at)?;
        at += 1;
        if byte == b']' && !escaped {
            return Some(at - 1);
        }
        escaped = byte == b'\\' && !escaped;
        // Servers cut names short in the middle of a character; then the `]` does close.
        if encoding::is_lead(encoding, byte)
            && (*bytes.get(at)? != b']' || !is_markup(&bytes[at + 1..]))
        {
            at += 1;
        }
    }
}

struct Scan {
    len: usize,
    /// Whether nothing but markup stood between the values.
    is_clean: bool,
    /// A wrong reading of a `\` runs two values together, so the more the better.
    values: usize,
}

impl Scan {
    /// Whether this scan, byte by byte, is a better reading than the one in pairs, which is the
    /// usual. It must be clean, and the other must show a sign of a swallowed `]`.
    fn beats(&self, paired: &Scan) -> bool {
        let has_joined_values = paired.values < self.values;
        let has_run_into_next_game = paired.len > self.len;
        self.is_clean && (!paired.is_clean || has_joined_values || has_run_into_next_game)
    }
}

/// Finds the parenthesis that closes the game.
fn scan(bytes: &[u8], pairs: Option<&'static Encoding>, ends_at_root: bool) -> Option<Scan> {
    let mut at = 0;
    let mut depth = 0;
    let mut is_clean = true;
    let mut values = 0;
    loop {
        if let Some([b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']']) =
            bytes.get(at..at + 6)
        {
            // Most of a game is plain moves, such as `;B[pd]`.
            at += 6;
            values += 1;
            continue;
        }
        match *bytes.get(at)? {
            b'[' => {
                at = value_end(bytes, at + 1, pairs)?;
                values += 1;
            }
            b'(' if ends_at_root && depth > 0 && opens_root(&bytes[at + 1..]) => {
                return Some(Scan { len: at, is_clean: false, values });
            }
            b'(' => depth += 1,
            b')' if depth <= 1 => return Some(Scan { len: at + 1, is_clean, values }),
            b')' => depth -= 1,
            b']' | b'\\' | 0x80.. => is_clean = false,
            _ => {}
        }
        at += 1;
    }
}

/// The encoding that a `CA` in `bytes` names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut places = memchr::memchr_iter(b'[', bytes);
    let at = places.find(
        |&at| matches!(bytes[..at], [.., before, b'C', b'A'] if !before.is_ascii_uppercase()),
    )?;
    encoding::named(peek(&bytes[at + 1..]).split(|&byte| byte == b']').next()?)
}

#[derive(Default)]
pub(super) struct Splitter {
    /// Whether a game has failed to close. From then on a root inside a game starts the next one,
    /// which also keeps a file of such games from being scanned once for each.
    ends_at_root: bool,
    /// Whether the last game was broken, so that what follows may be its variations.
    is_lost: bool,
}

impl Splitter {
    pub fn cut(&mut self, input: &mut Buffer) -> Option<Cut> {
        let (len, Charset { encoding, in_pairs }) = self.next(input)?;
        Some(Cut { encoding: Some(encoding), in_pairs, ..Cut::of_tree(Format::Sgf, len, input) })
    }

    /// Skips to the next game, and gives its length and charset.
    fn next(&mut self, input: &mut Buffer) -> Option<(usize, Charset)> {
        let is_adjacent = peek(input.ahead(LOOKAHEAD)).starts_with(b"(");
        if self.is_lost && !is_adjacent {
            input.skip_to(|bytes, _| find_root(bytes))?;
        } else {
            input.skip_to(find_start)?;
        }

        let is_utf8 = input.is_utf8();
        let mut window = 1 << 14;
        loop {
            let bytes = input.ahead(window + LOOKAHEAD);
            let is_last = bytes.len() < window + LOOKAHEAD || window >= limits::GAME_BYTES;
            let (found, charset) = self.measure(bytes, is_utf8, is_last);
            match found {
                Some(Scan { mut len, is_clean, .. }) if is_last || len <= window => {
                    // Moves after the last parenthesis: keep them, so that the lexer objects.
                    let is_early = matches!(peek(&bytes[len..]), [b';', b'B' | b'W', b'[', ..]);
                    if is_early {
                        len += memchr::memchr(b';', &bytes[len..]).map_or(0, |at| at + 3);
                    }
                    self.is_lost = is_early || !is_clean;
                    return Some((len, charset));
                }
                None if is_last && !self.ends_at_root => self.ends_at_root = true,
                None if is_last => return Some((bytes.len(), charset)),
                _ => window = (window * 4).min(limits::GAME_BYTES),
            }
        }
    }

    fn measure(&self, bytes: &[u8], is_utf8: bool, is_last: bool) -> (Option<Scan>, Charset) {
        let plain = scan(bytes, None, self.ends_at_root);
        let game = match &plain {
            Some(found) => &bytes[..found.len],
            // Ends at an ASCII byte, so as not to cut a character of UTF-8.
            None => &bytes[..bytes.iter().rposition(u8::is_ascii).unwrap_or(0)],
        };
        if is_utf8 || game.is_ascii() {
            return (plain, Charset::UTF_8);
        }
        let encoding = encoding::choose(game, declared(game));
        let in_pairs = |in_pairs| Charset { encoding, in_pairs };
        if !encoding::has_ascii_trails(encoding) {
            return (plain, in_pairs(false));
        }
        match (scan(bytes, Some(encoding), self.ends_at_root), plain) {
            (Some(paired), Some(plain)) if plain.beats(&paired) => (Some(plain), in_pairs(false)),
            // In pairs the game never closes, and no more input is to come.
            (None, Some(plain)) if is_last && plain.is_clean => (Some(plain), in_pairs(false)),
            (paired, _) => (paired, in_pairs(true)),
        }
    }
}

/// The text of a game. Each value is decoded alone, so a broken character cannot swallow markup.
pub(super) fn decode(bytes: &[u8], charset: Charset) -> String {
    if charset.encoding == UTF_8 {
        return encoding::decode(bytes, Some(UTF_8));
    }
    let has_escaped_trails = encoding::has_ascii_trails(charset.encoding) && !charset.in_pairs;
    let mut text = String::with_capacity(bytes.len() * 3 / 2);
    let mut at = 0;
    let mut push = |bytes: &[u8]| text += &charset.encoding.decode_without_bom_handling(bytes).0;
    while let Some(open) = memchr::memchr(b'[', &bytes[at..]).map(|offset| at + offset + 1) {
        push(&bytes[at..open]);
        at = value_end(bytes, open, charset.pairs()).unwrap_or(bytes.len());
        if has_escaped_trails {
            push(&unescape_trails(&bytes[open..at], charset.encoding));
        } else {
            push(&bytes[open..at]);
        }
    }
    push(&bytes[at..]);
    text
}

/// `value` without the `\` that a writer put in the middle of a character.
fn unescape_trails(value: &[u8], encoding: &'static Encoding) -> Vec<u8> {
    let mut out = Vec::with_capacity(value.len());
    let mut bytes = value.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        out.push(byte);
        if encoding::is_lead(encoding, byte) {
            bytes.next_if_eq(&b'\\');
            out.extend(bytes.next());
        }
    }
    out
}
