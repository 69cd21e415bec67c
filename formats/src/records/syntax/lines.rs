//! For formats that are made of lines.

use crate::{
    records::{limits, stream::Buffer},
    text::plain,
};

/// Whether a line is empty, a comment after `#` or `%`, or the fence of a block in Markdown.
pub(super) fn is_blank(line: &[u8]) -> bool {
    match line.trim_ascii_start() {
        [] | [b'#' | b'%', ..] | [b'`', b'`', b'`', ..] => true,
        [b'A'..=b'z' | b'0'..=b'9', ..] => false,
        rest => String::from_utf8_lossy(rest).chars().all(|c| " \r\n,;".contains(plain(c))),
    }
}

/// The length of the first line, without its line break.
pub(super) fn line_len(bytes: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())
}

/// `line` without the white space and the invisible marks around it.
pub(super) fn trimmed(line: &str) -> &str {
    line.trim_matches(|c| c == '\0' || plain(c).is_whitespace())
}

/// The same for a line that is not yet decoded.
pub(super) fn trimmed_bytes(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii()
}

/// A line without the white space around it, and its offset in the text.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub text: &'a str,
    pub at: usize,
}

/// Every line of `text`, the empty ones too.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
        let len = line_len(rest.as_bytes());
        let line = TextLine { text: trimmed(&rest[..len]), at };
        at += len + if rest[len..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    })
}

/// Skips to the next line that `is_wanted`, and gives its length.
pub(super) fn skip_to_line(
    input: &mut Buffer,
    mut is_wanted: impl FnMut(&[u8]) -> bool,
) -> Option<usize> {
    loop {
        let len = input.line(0)?;
        if len > limits::GAME_BYTES || is_wanted(&input.data()[..len]) {
            return Some(len);
        }
        input.consume(len);
    }
}

/// The offset of the first line from `from` on that `is_next`, or else of the end.
pub(super) fn find_line(
    input: &mut Buffer,
    mut from: usize,
    mut is_next: impl FnMut(&[u8]) -> bool,
) -> usize {
    while let Some(len) = input.line(from) {
        if is_next(&input.data()[from..from + len]) {
            break;
        }
        from += len;
    }
    from
}
