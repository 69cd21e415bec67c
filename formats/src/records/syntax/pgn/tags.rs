//! The tags that open a game of PGN, and so where each game ends.

use std::ops::Range;

use crate::{
    records::{
        model::{Fault, fault},
        stream::Buffer,
        syntax::{
            Cut, Format,
            lines::{line_len, skip_to_line, trimmed, trimmed_bytes},
        },
    },
    text::plain,
};

/// Only so many tags of a game are remembered, to keep the search for a repeated one short.
const REMEMBERED_TAGS: usize = 64;

/// Where the parts of a tag are.
pub(super) struct TagShape {
    name: Range<usize>,
    value: Range<usize>,
    len: usize,
}

/// The tag that `bytes` open with. Writers forget to escape, so only a quote before `]` ends it.
pub(super) fn leading_tag(bytes: &[u8]) -> Option<TagShape> {
    let after_spaces = |at: usize| bytes.len() - bytes[at..].trim_ascii_start().len();
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_' || !byte.is_ascii();
    let start = bytes.starts_with(b"[").then(|| after_spaces(1))?;
    let name = start..start + bytes[start..].iter().take_while(is_name).count();
    let value = after_spaces(name.end) + 1;
    if name.is_empty() || bytes.get(value - 1) != Some(&b'"') {
        return None;
    }
    let mut found = None;
    let mut is_escaped = false;
    for at in (value..bytes.len()).take_while(|&at| !b"\r\n".contains(&bytes[at])) {
        if bytes[at] == b'"' && bytes.get(after_spaces(at + 1)) == Some(&b']') {
            found = Some(at);
            if !is_escaped {
                break;
            }
        }
        is_escaped = bytes[at] == b'\\' && !is_escaped;
    }
    found.map(|end| TagShape { name, value: value..end, len: after_spaces(end + 1) + 1 })
}

/// The length of the comment that `bytes` open with. One that was never closed ends where a game
/// plainly starts.
fn leading_comment(bytes: &[u8]) -> Option<usize> {
    let end = |at: usize| match bytes[at] {
        b'}' => Some(at + 1),
        _ => bytes[at + 1..].starts_with(b"[Event \"").then_some(at + 1),
    };
    match bytes.first()? {
        b'{' => Some(
            memchr::memchr3_iter(b'}', b'\n', b'\r', bytes).find_map(end).unwrap_or(bytes.len()),
        ),
        b';' | b'%' | b'#' => Some(line_len(bytes)),
        _ => None,
    }
}

/// A tag after the moves starts the next game. So does one that is repeated after an empty line,
/// where a game has no moves.
fn game_len(bytes: &[u8]) -> Option<usize> {
    let mut names: Vec<&[u8]> = Vec::new();
    let mut has_moves = false;
    // Since the last tag or move.
    let mut line_breaks = 0;
    let mut at = 0;
    while let rest @ [byte, ..] = &bytes[at..] {
        at += match byte {
            b'[' => {
                let tag = leading_tag(rest);
                let name = tag.as_ref().map(|tag| &rest[tag.name.clone()]);
                let is_repeated = line_breaks > 1 && name.is_some_and(|it| names.contains(&it));
                if is_repeated || has_moves && (tag.is_some() || line_breaks > 0) {
                    return Some(at);
                }
                names.extend(name.filter(|_| names.len() < REMEMBERED_TAGS));
                line_breaks = 0;
                tag.map_or_else(|| line_len(rest), |tag| tag.len)
            }
            b'\n' | b'\r' => {
                line_breaks += 1;
                if rest.starts_with(b"\r\n") { 2 } else { 1 }
            }
            _ if byte.is_ascii_alphanumeric() || *byte == b'*' => {
                has_moves = true;
                line_breaks = 0;
                1
            }
            _ => leading_comment(rest).unwrap_or(1),
        };
    }
    None
}

/// Text before the first tag is a title.
pub(super) fn cut(input: &mut Buffer) -> Option<Cut> {
    skip_to_line(input, |line| trimmed_bytes(line).starts_with(b"["))?;
    Some(Cut::new(Format::Pgn, input.measure(game_len)))
}

pub(super) struct Tag<'a> {
    pub name: &'a str,
    /// Still escaped.
    pub value: &'a str,
    pub whole: &'a str,
    /// The comments before it.
    pub comments: &'a str,
    pub at: usize,
}

/// The tags, and the offset of the moves.
pub(super) fn read_tags(text: &str) -> Result<(Vec<Tag<'_>>, usize), Fault> {
    let mut tags = Vec::new();
    // Where the comments start that have come since the last tag.
    let mut comments = None;
    let mut at = 0;
    loop {
        let rest = text[at..].trim_start_matches(|c| " \r\n,".contains(plain(c)));
        at = text.len() - rest.len();
        if let Some(len) = leading_comment(rest.as_bytes()) {
            comments = comments.or(rest.starts_with(['{', ';']).then_some(at));
            at += len;
        } else if let Some(TagShape { name, value, len }) = leading_tag(rest.as_bytes()) {
            let comments = &text[comments.take().unwrap_or(at)..at];
            let name = trimmed(&rest[name]);
            tags.push(Tag { name, value: &rest[value], whole: &rest[..len], comments, at });
            at += len;
        } else if rest.starts_with('[') {
            return fault(at, "expected a tag such as [Black \"name\"]");
        } else {
            return Ok((tags, comments.unwrap_or(at)));
        }
    }
}
