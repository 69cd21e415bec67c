//! The table of formats.

use std::fmt;

use flipko_core::Kind;

use super::Syntax;

/// What flipko does with a format.
#[derive(PartialEq)]
enum Support {
    Read,
    ReadAndWrite,
}

struct FormatRow {
    syntax: &'static dyn Syntax,
    name: &'static str,
    /// What a sentence calls it.
    title: &'static str,
    /// The endings of files that are of no use but as such records.
    endings: &'static [&'static str],
    support: Support,
}

macro_rules! formats {
    ($(
        $(#[$doc:meta])*
        $format:ident = $code:literal:
        $module:ident::$syntax:ident, $name:literal, $title:literal, $endings:expr, $support:ident;
    )*) => {
        /// A format of game records.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $format = $code,)*
        }

        impl Format {
            const ALL: &[Format] = &[$(Format::$format),*];

            const fn row(self) -> &'static FormatRow {
                match self {
                    $(Format::$format => &FormatRow {
                        syntax: &super::$module::$syntax,
                        name: $name,
                        title: $title,
                        endings: &$endings,
                        support: Support::$support,
                    },)*
                }
            }
        }
    };
}

// A file is tried in this order, so those with the surest marks come first. Saved records hold the
// numbers, which never change. Each is followed by the fields of its `FormatRow`.
formats! {
    /// The binary database of the Fédération Française d'Othello. It is only read.
    Wthor = 6: wthor::Wthor, "wthor", "WTHOR", ["wtb"], Read;
    /// The Go records of Tygem. They are only read.
    Gib = 7: gib::Gib, "gib", "GIB", ["gib"], Read;
    /// The Go records of PandaNet, UGF and UGI. They are only read.
    Ugf = 9: ugf::Ugf, "ugf", "UGF", ["ugf", "ugi"], Read;
    /// The Go records of WBaduk. They are only read.
    Ngf = 8: ngf::Ngf, "ngf", "NGF", ["ngf"], Read;
    /// Portable Game Notation, for Reversi.
    Pgn = 2: pgn::Pgn, "pgn", "PGN", ["pgn"], ReadAndWrite;
    /// One Reversi position a line, perhaps with moves played from it.
    Obf = 3: obf::Obf, "obf", "OBF", ["obf"], ReadAndWrite;
    /// Games as OGS and Othello Quest give them. They are only read.
    Json = 12: json::Json, "json", "JSON", [], Read;
    /// The Generic Game Format, for Reversi.
    Ggf = 1: ggf::Ggf, "ggf", "GGF", ["ggf"], ReadAndWrite;
    /// The Smart Game Format, for Go and Reversi.
    Sgf = 0: sgf::Sgf, "sgf", "SGF", ["sgf", "sgfs"], ReadAndWrite;
    /// A Reversi position drawn in eight numbered rows. It is only read.
    Diagram = 10: diagram::Diagram, "diagram", "a diagram", [], Read;
    /// A table with a Reversi transcript in one column. It is only read.
    Csv = 11: csv::Csv, "csv", "CSV", [], Read;
    /// One Reversi game a line, as `f5d6c3`.
    Transcript = 4: transcript::Transcript, "transcript", "a transcript", [], ReadAndWrite;
    /// The Go exercise's `colour row col`; one game a file.
    Triples = 5: triples::Triples, "triples", "a list of triples", [], ReadAndWrite;
}

impl Format {
    /// The formats that can be written. More may be added.
    pub fn writable() -> impl Iterator<Item = Format> + Clone {
        let mut formats: Vec<_> = Format::all().filter(|format| format.is_writable()).collect();
        formats.sort_by_key(|&format| format as u8);
        formats.into_iter()
    }

    fn is_writable(self) -> bool {
        self.row().support == Support::ReadAndWrite
    }

    pub(super) fn syntax(self) -> &'static dyn Syntax {
        self.row().syntax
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
            (name, _) => Format::all().find(|it| it.name() == name && it.is_writable()),
        }
    }

    /// The message for a `name` that [`Format::named`] does not find.
    pub fn unknown(name: &str) -> String {
        let names: Vec<_> = Format::writable().map(Format::name).collect();
        format!("no format is named {name:?}: choose from {}", names.join(", "))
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
        Format::ALL.iter().copied()
    }

    /// The format that a file of this name should have.
    pub(crate) fn promised_by(name: &str) -> Option<Format> {
        let (_, ending) = name.rsplit_once('.')?;
        let is_it = |known: &&str| known.eq_ignore_ascii_case(ending);
        Format::all().find(|format| format.row().endings.iter().any(is_it))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().title)
    }
}
