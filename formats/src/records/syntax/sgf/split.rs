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
    stream::{Buffer, Choice, Said, encoding},
    syntax::{
        Cut, Format, RawGame,
        start::{LOOKAHEAD, find_root, find_start_or_remains, opens_root, peek, starts_property},
    },
};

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
    /// False if it ends only because the next game starts.
    is_closed: bool,
    has_variations: bool,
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
    let is_headless = !bytes.starts_with(b"(");
    let ends_at_root = ends_at_root || is_headless;
    let mut depth = usize::from(is_headless);
    let mut has_ended_a_line = false;
    let mut has_variations = false;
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
                return Some(Scan {
                    len: at,
                    is_closed: false,
                    has_variations,
                    is_clean: false,
                    values,
                });
            }
            b'(' => {
                depth += 1;
                has_variations = has_ended_a_line;
            }
            b')' if depth <= 1 => {
                return Some(Scan {
                    len: at + 1,
                    is_closed: true,
                    has_variations,
                    is_clean,
                    values,
                });
            }
            b')' => {
                depth -= 1;
                has_ended_a_line = true;
            }
            b']' | b'\\' | 0x80.. => is_clean = false,
            _ => {}
        }
        at += 1;
    }
}

/// The offset of the value of the first `CA` in `bytes`.
fn find_declaration(bytes: &[u8]) -> Option<usize> {
    let is_it = |&at: &usize| matches!(bytes[..at], [.., before, b'C', b'A'] if !before.is_ascii_uppercase());
    Some(memchr::memchr_iter(b'[', bytes).find(is_it)? + 1)
}

fn declared(game: &[u8]) -> Option<Said> {
    let name = peek(&game[find_declaration(game)?..]).split(|&byte| byte == b']').next()?;
    encoding::named(name).map(Said::Declared)
}

/// The length of the games before the first that declares an encoding.
fn undeclared(games: &[u8]) -> usize {
    find_declaration(games)
        .map_or(games.len(), |at| memchr::memrchr(b'(', &games[..at]).unwrap_or(0))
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
    /// Skips to the next game, and measures it.
    pub fn cut(&mut self, input: &mut Buffer) -> Option<Cut> {
        let is_adjacent = peek(input.ahead(LOOKAHEAD)).starts_with(b"(");
        if self.is_lost && !is_adjacent {
            input.skip_to(|bytes, _| find_root(bytes))?;
        } else {
            input.skip_to(find_start_or_remains)?;
        }

        let mut window = 1 << 14;
        loop {
            let seen = input.ahead(window + LOOKAHEAD).len();
            let is_last = seen < window + LOOKAHEAD || window >= limits::GAME_BYTES;
            let (found, choice, in_pairs) = self.measure(input, seen, is_last);
            let cut = |len, is_open, has_variations| {
                let tree = Cut::of_tree(Format::Sgf, len, input);
                Some(Cut { choice: Some(choice), in_pairs, is_open, has_variations, ..tree })
            };
            match found {
                Some(scan) if is_last || scan.len <= window => {
                    let after = &input.data()[scan.len..seen];
                    // Moves after the last parenthesis: keep them, so that the lexer objects.
                    let is_early = matches!(peek(after), [b';', b'B' | b'W', b'[', ..]);
                    let kept = if is_early {
                        memchr::memchr(b';', after).map_or(0, |at| at + 3)
                    } else {
                        0
                    };
                    self.is_lost = is_early || !scan.is_clean;
                    return cut(scan.len + kept, !scan.is_closed, scan.has_variations);
                }
                None if is_last && !self.ends_at_root => self.ends_at_root = true,
                None if is_last => return cut(seen, true, false),
                _ => window = (window * 4).min(limits::GAME_BYTES),
            }
        }
    }

    /// Scans the next `seen` bytes. Gives the encoding too, and whether it is read in pairs.
    fn measure(
        &self,
        input: &mut Buffer,
        seen: usize,
        is_last: bool,
    ) -> (Option<Scan>, Choice, bool) {
        let bytes = &input.data()[..seen];
        let plain = scan(bytes, None, self.ends_at_root);
        let len = match &plain {
            Some(found) => found.len,
            // Ends at an ASCII byte, so as not to cut a character of UTF-8.
            None => bytes.iter().rposition(u8::is_ascii).map_or(0, |at| at + 1),
        };
        let choice = input.encoding(&[], len, declared, undeclared);
        if !encoding::has_ascii_trails(choice.encoding) {
            return (plain, choice, false);
        }
        match (scan(&input.data()[..seen], Some(choice.encoding), self.ends_at_root), plain) {
            (Some(paired), Some(plain)) if plain.beats(&paired) => (Some(plain), choice, false),
            // In pairs the game never closes, and no more input is to come.
            (None, Some(plain)) if is_last && plain.is_clean => (Some(plain), choice, false),
            (paired, _) => (paired, choice, true),
        }
    }
}

/// The text of a game. Each value is decoded alone, so a broken character cannot swallow markup.
pub(super) fn decode(raw: &RawGame) -> String {
    let RawGame { ref bytes, encoding, in_pairs, .. } = *raw;
    if encoding == UTF_8 {
        return encoding::decode(bytes, Some(UTF_8));
    }
    let has_escaped_trails = encoding::has_ascii_trails(encoding) && !in_pairs;
    let mut text = String::with_capacity(bytes.len() * 3 / 2);
    let mut at = 0;
    let mut push = |bytes: &[u8]| text += &encoding.decode_without_bom_handling(bytes).0;
    while let Some(open) = memchr::memchr(b'[', &bytes[at..]).map(|offset| at + offset + 1) {
        push(&bytes[at..open]);
        at = value_end(bytes, open, in_pairs.then_some(encoding)).unwrap_or(bytes.len());
        if has_escaped_trails {
            push(&unescape_trails(&bytes[open..at], encoding));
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
