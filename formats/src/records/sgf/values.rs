//! What the values of SGF properties mean.

use flipko_core::{Color, Kind, Move, Point, Size};

use crate::records::transcript;

/// SimpleText: escapes removed, and other white space as spaces.
pub(super) fn simple_text(raw: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(raw.len()), raw.chars().peekable());
    while let Some(first) = chars.next() {
        let escaped = first == '\\';
        match if escaped { chars.next() } else { Some(first) } {
            Some(end @ ('\n' | '\r')) => {
                chars.next_if(|&next| next != end && (next == '\n' || next == '\r'));
                text.extend((!escaped).then_some(' '));
            }
            Some('\t' | '\x0B' | '\x0C') => text.push(' '),
            other => text.extend(other),
        }
    }
    text
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub(super) fn color(raw: &str) -> Option<Color> {
    match raw.trim().bytes().next()? {
        b'B' | b'b' | b'1' => Some(Color::Black),
        b'W' | b'w' | b'2' => Some(Color::White),
        _ => None,
    }
}

/// A point or a pass. White space inside is ignored.
#[inline]
pub(super) fn read_move(raw: &str, kind: Kind, size: Size) -> Option<Move> {
    let index = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' if kind == Kind::Go => Some(usize::from(letter - b'A') + 26),
        b'A'..=b'Z' => Some(usize::from(letter - b'A')),
        _ => None,
    };
    if kind == Kind::Reversi
        && let Some((mv, len)) = transcript::leading_move(raw.as_bytes())
        && len == raw.len()
    {
        return Some(mv);
    }
    match *raw.as_bytes() {
        [] => Some(Move::Pass),
        [b't', b't'] if size.width().max(size.height()) <= 19 => Some(Move::Pass),
        [col, row] if col.is_ascii_alphabetic() => {
            Some(Point::new(index(row)?, index(col)?).into())
        }
        _ if raw.eq_ignore_ascii_case("pass") => Some(Move::Pass),
        _ if raw.contains(char::is_whitespace) => {
            read_move(&raw.replace(char::is_whitespace, ""), kind, size)
        }
        _ => None,
    }
}

pub(super) fn write_move(mv: Move) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    mv.point()
        .map(|point| String::from_iter([letter(point.col()), letter(point.row())]))
        .unwrap_or_default()
}

/// The points of one value of a list: none, one, or a rectangle `aa:cc`.
pub(super) fn read_points(raw: &str, kind: Kind, size: Size) -> Option<Vec<Point>> {
    if raw.trim().is_empty() {
        return Some(Vec::new());
    }
    let (first, second) = raw.split_once(':').unwrap_or((raw, raw));
    let (a, b) = (read_move(first, kind, size)?.point()?, read_move(second, kind, size)?.point()?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let row = |row| span(a.col(), b.col()).map(move |col| Point::new(row, col));
    Some(span(a.row(), b.row()).flat_map(row).collect())
}

/// The komi in points. Fox writes a whole number in hundredths: of a stone, which is two points,
/// under Chinese rules, and otherwise of a point. Other programs copy such numbers.
pub(super) fn komi(raw: &str, is_fox: bool, is_chinese: bool) -> Option<f64> {
    let written: f64 = raw.trim().replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite())?;
    let is_whole = !raw.contains(['.', ',']);
    Some(match written.abs() {
        25.0.. if is_whole && is_fox => written / if is_chinese { 50.0 } else { 100.0 },
        // A quarter can only be a quarter of a stone.
        200.0.. if is_whole && written % 25.0 == 0.0 => {
            written / if written % 50.0 == 0.0 { 100.0 } else { 50.0 }
        }
        _ => written,
    })
}
