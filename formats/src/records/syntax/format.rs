//! The table of formats.

use std::fmt;

use flipko_core::Kind;

use crate::records::model::Record;

/// A format of game records.
// Saved records hold the place in this list, so it may only grow at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, for Go and Reversi.
    Sgf,
    /// The Generic Game Format, for Reversi.
    Ggf,
    /// Portable Game Notation, for Reversi.
    Pgn,
    /// One Reversi position a line, perhaps with moves played from it.
    Obf,
    /// One Reversi game a line, as `f5d6c3`.
    Transcript,
    /// The Go exercise's `colour row col`; one game a file.
    Triples,
    /// The binary database of the Fédération Française d'Othello. It is only read.
    Wthor,
    /// The Go records of Tygem. They are only read.
    Gib,
    /// The Go records of WBaduk. They are only read.
    Ngf,
    /// The Go records of PandaNet, UGF and UGI. They are only read.
    Ugf,
    /// A Reversi position drawn in eight numbered rows. It is only read.
    Diagram,
    /// A table with a Reversi transcript in one column. It is only read.
    Csv,
    /// Games as OGS and Othello Quest give them. They are only read.
    Json,
}

struct Row {
    format: Format,
    name: &'static str,
    /// The endings of files that are of no use but as such records.
    endings: &'static [&'static str],
}

const fn row(format: Format, name: &'static str, endings: &'static [&'static str]) -> Row {
    Row { format, name, endings }
}

/// In the order in which a file is tried: those with the surest marks come first.
const TABLE: &[Row] = &[
    row(Format::Wthor, "wthor", &["wtb"]),
    row(Format::Gib, "gib", &["gib"]),
    row(Format::Ugf, "ugf", &["ugf", "ugi"]),
    row(Format::Ngf, "ngf", &["ngf"]),
    row(Format::Pgn, "pgn", &["pgn"]),
    row(Format::Obf, "obf", &["obf"]),
    row(Format::Json, "json", &[]),
    row(Format::Ggf, "ggf", &["ggf"]),
    row(Format::Sgf, "sgf", &["sgf", "sgfs"]),
    row(Format::Diagram, "diagram", &[]),
    row(Format::Csv, "csv", &[]),
    row(Format::Transcript, "transcript", &[]),
    row(Format::Triples, "triples", &[]),
];

impl Format {
    /// Six of the formats that can be written. An array's length is part of its type, so this one
    /// never grows: prefer [`Format::writable`].
    pub const WRITABLE: [Format; 6] =
        [Format::Sgf, Format::Ggf, Format::Pgn, Format::Obf, Format::Transcript, Format::Triples];

    /// The formats that can be written. More may be added.
    pub fn writable() -> impl Iterator<Item = Format> + Clone {
        Format::WRITABLE.into_iter()
    }

    const fn row(self) -> &'static Row {
        let mut index = 0;
        while TABLE[index].format as u8 != self as u8 {
            index += 1;
        }
        &TABLE[index]
    }

    /// The name in lower case, such as `sgf`.
    pub const fn name(self) -> &'static str {
        self.row().name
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

    /// Whether a record that is read from it keeps its text.
    pub(in crate::records) fn is_text(self) -> bool {
        self != Format::Wthor
    }

    pub(in crate::records) fn all() -> impl Iterator<Item = Format> {
        TABLE.iter().map(|row| row.format)
    }

    /// The format that a file of this name should have.
    pub(in crate::records) fn promised_by(name: &str) -> Option<Format> {
        let (_, ending) = name.rsplit_once('.')?;
        let has_it =
            |row: &&Row| row.endings.iter().any(|known| known.eq_ignore_ascii_case(ending));
        TABLE.iter().find(has_it).map(|row| row.format)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Format::Transcript => f.write_str("a transcript"),
            Format::Triples => f.write_str("a list of triples"),
            Format::Diagram => f.write_str("a diagram"),
            _ => f.write_str(&self.name().to_ascii_uppercase()),
        }
    }
}

impl Record {
    /// The format that it was read from.
    pub fn format(&self) -> Option<Format> {
        let name = self.original.as_ref()?.format;
        Format::all().find(|format| format.name() == name)
    }
}
