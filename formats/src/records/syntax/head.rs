//! The start of a file, by which its format is told.

use std::borrow::Cow;

use super::{
    lines::{is_blank, line_len},
    start::find_start,
};
use crate::records::stream::find_zeros;

/// The lines at the top of a file in which a format made of lines must show itself.
const FIRST_LINES: usize = 6;

pub(super) struct Head<'a> {
    pub bytes: &'a [u8],
    /// Where the first game in parentheses starts, unless the file is binary.
    pub tree: Option<usize>,
    /// The bytes up to there, unless the file is binary.
    text: &'a [u8],
    /// Their first lines that are not blank.
    pub lines: Vec<Cow<'a, str>>,
}

impl<'a> Head<'a> {
    pub fn new(bytes: &'a [u8]) -> Head<'a> {
        let tree = find_start(bytes, true);
        let (before, rest) = bytes.split_at(tree.unwrap_or(bytes.len()));
        // Some servers end a text with a zero byte.
        let zeros =
            if tree.is_none() { before.iter().rev().take_while(|&&b| b == 0).count() } else { 0 };
        let before = &before[..before.len() - zeros];
        if before.contains(&0) && !(tree.is_some() && has_one_block_of_zeros(before)) {
            return Head { bytes, tree: None, text: &[], lines: Vec::new() };
        }
        // The line with the first `(;` counts whole, since that may be inside a tag or a comment.
        let end = before.len() + line_len(rest);
        let text = if before.is_empty() { before } else { &bytes[..end] };
        let mut head = Head { bytes, tree, text, lines: Vec::new() };
        head.lines = head.all_lines().take(FIRST_LINES).map(String::from_utf8_lossy).collect();
        head
    }

    /// All the lines before the first game in parentheses that are not blank.
    pub fn all_lines(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        self.text.split(|byte| b"\n\r".contains(byte)).filter(|line| !is_blank(line))
    }
}

/// Whether `bytes` are damaged text. A binary file has more zeros, or other control bytes.
fn has_one_block_of_zeros(bytes: &[u8]) -> bool {
    let Some(start) = find_zeros(bytes) else { return false };
    let after = bytes[start..].iter().skip_while(|&&byte| byte == 0);
    bytes[..start]
        .iter()
        .chain(after)
        .all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace())
}
