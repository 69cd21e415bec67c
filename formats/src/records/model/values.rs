//! The notation of a property's values. A node keeps them escaped, so that nothing is changed by
//! being read.

use std::ops::RangeInclusive;

use flipko_core::{Color, Kind, Move, Point, Size};

/// A text without its escapes. Each line break becomes `line_break`, and other white space a space.
pub fn unescape(raw: &str, line_break: char) -> String {
    if !raw.bytes().any(|byte| byte == b'\\' || byte < b' ') {
        return raw.to_owned();
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(first) = chars.next() {
        let is_escaped = first == '\\';
        match if is_escaped { chars.next() } else { Some(first) } {
            Some(end @ ('\n' | '\r')) => {
                chars.next_if(|&next| next != end && (next == '\n' || next == '\r'));
                if !is_escaped {
                    text.push(line_break);
                }
            }
            Some('\t' | '\x0B' | '\x0C') => text.push(' '),
            other => text.extend(other),
        }
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A number, perhaps with a decimal comma.
pub fn real(raw: &str) -> Option<f64> {
    raw.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether `text` is a number as FF[4] writes one: a sign, digits, and perhaps a fraction.
pub fn is_number(text: &str, may_have_fraction: bool) -> bool {
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let text = text.strip_prefix(['+', '-']).unwrap_or(text);
    match text.split_once('.') {
        Some((whole, fraction)) => may_have_fraction && are_digits(whole) && are_digits(fraction),
        None => are_digits(text),
    }
}

/// A komi always has its point, which keeps it from being read as hundredths.
pub fn write_komi(komi: f64) -> String {
    if komi.fract() == 0.0 { format!("{komi:.1}") } else { komi.to_string() }
}

pub fn write_kind(kind: Kind) -> &'static str {
    if kind == Kind::Go { "1" } else { "2" }
}

pub fn write_size(size: Size) -> String {
    let (width, height) = (size.width(), size.height());
    if width == height { width.to_string() } else { format!("{width}:{height}") }
}

pub fn color(raw: &str) -> Option<Color> {
    match raw.trim().bytes().next()? {
        b'B' | b'b' | b'1' => Some(Color::Black),
        b'W' | b'w' | b'2' => Some(Color::White),
        _ => None,
    }
}

/// Reads a Reversi move such as `f5` at the start of `text`, and gives it with its length. `z9` is a
/// move too, and is refused as off the board when it is played.
pub fn leading_move(text: &[u8]) -> Option<(Move, usize)> {
    if let [col, row @ b'0'..=b'9', ..] = *text
        && col.is_ascii_alphabetic()
    {
        let row = row.wrapping_sub(b'1');
        let col = col.to_ascii_lowercase() - b'a';
        return Some((Point::new(row.into(), col.into()).into(), 2));
    }
    let is_next = |word: &&&str| {
        text.get(..word.len()).is_some_and(|t| t.eq_ignore_ascii_case(word.as_bytes()))
    };
    ["pass", "pa", "ps", "--"].iter().find(is_next).map(|word| (Move::Pass, word.len()))
}

/// The Reversi move that is all of `word`.
pub fn whole_move(word: &str) -> Option<Move> {
    let (mv, len) = leading_move(word.as_bytes())?;
    (len == word.len()).then_some(mv)
}

/// A point or a pass. White space inside is ignored.
#[inline(always)]
pub fn read_move(raw: &str, kind: Kind, size: Size) -> Option<Move> {
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' if kind == Kind::Go => Some(usize::from(letter - b'A') + 26),
        b'A'..=b'Z' => Some(usize::from(letter - b'A')),
        _ => None,
    };
    if kind == Kind::Reversi
        && let Some(mv) = whole_move(raw)
    {
        return Some(mv);
    }
    match *raw.as_bytes() {
        [] => Some(Move::Pass),
        [b't', b't'] if size.width().max(size.height()) <= 19 => Some(Move::Pass),
        [col, row] if col.is_ascii_alphabetic() => {
            Some(Point::new(index(row)?, index(col)?).into())
        }
        _ => read_rare_move(raw, kind, size),
    }
}

#[cold]
fn read_rare_move(raw: &str, kind: Kind, size: Size) -> Option<Move> {
    if raw.eq_ignore_ascii_case("pass") {
        Some(Move::Pass)
    } else if raw.contains(char::is_whitespace) {
        read_move(&raw.replace(char::is_whitespace, ""), kind, size)
    } else {
        None
    }
}

/// Any point off the board is written `zz`, which is on none.
pub fn write_move(mv: Move, size: Size) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    match mv {
        Move::Pass => String::new(),
        Move::Place(point) if !size.contains(point) => "zz".to_owned(),
        Move::Place(point) => String::from_iter([letter(point.col()), letter(point.row())]),
    }
}

/// The points of one value of a list.
pub struct Rectangle {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
}

impl Rectangle {
    /// Reads one point, or two corners as in `aa:cc`, on the board.
    pub fn read(raw: &str, kind: Kind, size: Size) -> Option<Rectangle> {
        let corner = |raw| read_move(raw, kind, size)?.point().filter(|&at| size.contains(at));
        let (a, b) = match raw.bytes().position(|byte| byte == b':') {
            Some(colon) => (corner(&raw[..colon])?, corner(&raw[colon + 1..])?),
            None => corner(raw).map(|point| (point, point))?,
        };
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        Some(Rectangle { rows: span(a.row(), b.row()), cols: span(a.col(), b.col()) })
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let Rectangle { rows, cols } = self;
        rows.flat_map(move |row| cols.clone().map(move |col| Point::new(row, col)))
    }
}
