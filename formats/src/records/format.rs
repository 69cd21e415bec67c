//! The formats, and telling them apart by content.

use std::fmt;

use flipko_core::Kind;

use super::{ggf, input::Buffer, obf, pgn, sgf, transcript, triples, wthor};

/// A format of game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, for Go and Reversi.
    Sgf,
    /// The Generic Game Format, for Reversi.
    Ggf,
    /// Portable Game Notation, for Reversi.
    Pgn,
    /// One Reversi position a line.
    Obf,
    /// One Reversi game a line, as `f5d6c3`.
    Transcript,
    /// The Go exercise's `colour row col`; one game a file.
    Triples,
    /// The binary database of the Fédération Française d'Othello. It is only read.
    Wthor,
}

/// The lines at the top of a file in which a format made of lines must show itself.
const FIRST_LINES: usize = 6;

impl Format {
    /// Six of the formats that can be written. An array's length is part of its type, so this one
    /// never grows: prefer [`Format::writable`].
    pub const WRITABLE: [Format; 6] =
        [Format::Sgf, Format::Ggf, Format::Pgn, Format::Obf, Format::Transcript, Format::Triples];

    /// The formats that can be written. More may be added.
    pub fn writable() -> impl Iterator<Item = Format> + Clone {
        Format::WRITABLE.into_iter()
    }

    /// The name in lower case, such as `sgf`.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Obf => "obf",
            Format::Transcript => "transcript",
            Format::Triples => "triples",
            Format::Wthor => "wthor",
        }
    }

    /// The writable format that a name or a file extension stands for, in any letter case.
    /// `txt` is triples for Go and a transcript for Reversi.
    pub fn named(name: &str, kind: Kind) -> Option<Format> {
        match (name.to_ascii_lowercase().as_str(), kind) {
            ("txt", Kind::Go) => Some(Format::Triples),
            ("txt", Kind::Reversi) => Some(Format::Transcript),
            (name, _) => Format::writable().find(|format| format.name() == name),
        }
    }

    /// Whether one file can hold several games.
    pub const fn holds_several(self) -> bool {
        !matches!(self, Format::Triples)
    }

    /// The format of a file that starts with `head`.
    pub(super) fn of(head: &[u8]) -> Option<Format> {
        if wthor::is_games(head) {
            return Some(Format::Wthor);
        }
        let tree = sgf::find_start(head).map(|start| {
            (start, if ggf::starts(&head[start..]) { Format::Ggf } else { Format::Sgf })
        });
        let before = &head[..tree.map_or(head.len(), |(start, _)| start)];
        if before.contains(&0) {
            return None;
        }
        // The line with the first `(;` counts whole, since that may be inside a tag or a comment.
        let rest = &head[before.len()..];
        let end = before.len() + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let lines =
            head[..if before.is_empty() { 0 } else { end }].split(|byte| b"\n\r".contains(byte));
        let lines = lines.filter(|line| !Buffer::is_blank(line)).take(FIRST_LINES);
        let lines: Vec<_> = lines.map(String::from_utf8_lossy).collect();
        if lines.iter().any(|line| pgn::tag(line).is_some()) {
            Some(Format::Pgn)
        } else if lines.iter().any(|line| obf::parse(line).is_ok()) {
            Some(Format::Obf)
        } else if let Some((_, format)) = tree {
            Some(format)
        } else if (0..).zip(&lines).any(|(index, line)| transcript::resembles(line, index == 0)) {
            Some(Format::Transcript)
        } else {
            triples::resemble(&lines).then_some(Format::Triples)
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Format::Transcript => f.write_str("a transcript"),
            Format::Triples => f.write_str("a list of triples"),
            _ => f.write_str(&self.name().to_ascii_uppercase()),
        }
    }
}
