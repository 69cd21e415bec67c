//! One game, cut out of its file and not yet parsed.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use flipko_core::Size;

use super::Format;
use crate::records::source::{Buffer, Companions, Files, Place, ReadError};

/// What a file says before its games, and the files that it refers to.
#[derive(Default)]
pub(super) struct Preamble {
    pub header: Vec<u8>,
    pub companions: Arc<Companions>,
}

/// What a cutter may need besides the file.
pub(in crate::records) struct Context<'a> {
    pub files: &'a Files,
    /// The games that it has cut so far.
    pub games: usize,
}

/// Cuts one file into games.
pub(in crate::records) trait Cutter: Send {
    /// Skips to the next game, and measures it; none after the last. An error ends the file.
    fn next(&mut self, input: &mut Buffer, context: Context<'_>) -> Result<Option<Cut>, ReadError>;
}

/// Most formats need no more than to look at the file.
impl<F: FnMut(&mut Buffer) -> Option<Cut> + Send> Cutter for F {
    fn next(&mut self, input: &mut Buffer, _: Context<'_>) -> Result<Option<Cut>, ReadError> {
        Ok(self(input))
    }
}

/// The game at the start of what is left of a file.
pub(in crate::records) struct Cut {
    pub len: usize,
    /// Whether it lacks its end, so that it may hide any number of games.
    pub is_open: bool,
    pub(super) format: Format,
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) in_pairs: bool,
    pub(super) preamble: Option<Arc<Preamble>>,
}

impl Cut {
    pub(super) fn new(format: Format, len: usize) -> Cut {
        Cut { len, is_open: false, format, encoding: None, in_pairs: false, preamble: None }
    }

    /// A game that ends with a parenthesis.
    pub(super) fn of_tree(format: Format, len: usize, input: &Buffer) -> Cut {
        let is_open = len == input.data().len() && !input.data().trim_ascii_end().ends_with(b")");
        Cut { is_open, ..Cut::new(format, len) }
    }

    pub fn place(&self, input: &Buffer) -> Place {
        if self.format.is_text() { input.place() } else { Place::Byte(input.offset()) }
    }

    /// Takes the game out of the file. `size` is the board of a format that does not say its own.
    pub fn take(self, input: &mut Buffer, size: Size) -> Piece {
        let piece = Piece {
            bytes: input.data()[..self.len].to_vec(),
            place: self.place(input),
            format: self.format,
            size,
            encoding: self.encoding.or(input.is_utf8().then_some(UTF_8)),
            in_pairs: self.in_pairs,
            preamble: self.preamble,
        };
        input.consume(self.len);
        piece
    }
}

pub(in crate::records) struct Piece {
    pub bytes: Vec<u8>,
    pub(super) place: Place,
    pub(super) format: Format,
    pub(super) size: Size,
    /// None if it has to be guessed.
    pub(super) encoding: Option<&'static Encoding>,
    /// Whether the writer knew of double-byte characters, and so left their second bytes alone.
    /// One that did not has escaped them like any other `\` or `]`.
    pub(super) in_pairs: bool,
    pub(super) preamble: Option<Arc<Preamble>>,
}

impl Piece {
    /// What is known of a game that is at hand only as its text.
    pub(super) fn bare(format: Format, size: Size) -> Piece {
        Piece {
            bytes: Vec::new(),
            place: Place::File,
            format,
            size,
            encoding: None,
            in_pairs: false,
            preamble: None,
        }
    }
}
