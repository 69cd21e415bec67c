//! One game, cut out of its file and not yet parsed.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use flipko_core::Size;

use super::{Companions, Format, Wanted};
use crate::records::stream::{
    Buffer, Choice, Doubt, Doubts, FilePlace, ReadError, Said, ZEROS, find_zeros,
};

/// What a file says before its games, and the files that it refers to.
#[derive(Default)]
pub(super) struct Preamble {
    pub header: Vec<u8>,
    pub companions: Arc<Companions>,
}

/// What a cutter may need besides the file.
pub(in crate::records) struct Context<'a> {
    /// Finds the files that it refers to.
    pub companions: &'a dyn Fn(&Wanted) -> Arc<Companions>,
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
    /// None unless the cutter had to know it.
    pub(super) choice: Option<Choice>,
    pub(super) in_pairs: bool,
    pub(super) has_variations: bool,
    /// A sentence for the user, if the game lacks a fact that parsing will assume.
    pub(super) assumed: Option<&'static str>,
    /// Why it is refused unread.
    pub(super) fault: Option<&'static str>,
    pub(super) preamble: Option<Arc<Preamble>>,
}

impl Cut {
    pub(super) fn new(format: Format, len: usize) -> Cut {
        Cut {
            len,
            is_open: false,
            format,
            choice: None,
            in_pairs: false,
            has_variations: false,
            assumed: None,
            fault: None,
            preamble: None,
        }
    }

    /// A game that ends with a parenthesis.
    pub(super) fn of_tree(format: Format, len: usize, input: &Buffer) -> Cut {
        let is_open = len == input.data().len() && !input.data().trim_ascii_end().ends_with(b")");
        let fault =
            (!input.data().starts_with(b"(")).then_some("the opening parenthesis is missing");
        Cut { is_open, fault, ..Cut::new(format, len) }
    }

    pub fn place(&self, input: &Buffer) -> FilePlace {
        if self.format.is_text() { input.place() } else { FilePlace::Byte(input.offset()) }
    }

    /// Takes the game out of the file. `size` is the board of a format that does not say its own.
    pub fn take(self, input: &mut Buffer, size: Size, doubts: &Doubts) -> RawGame {
        let bytes = input.data()[..self.len].to_vec();
        let place = self.place(input);
        let zeros = if self.format.is_text() { find_zeros(&bytes) } else { None };
        // Zeros that only pad the end of a file hide no part of a game that is whole without them.
        let damage = zeros.filter(|&at| bytes[at + ZEROS.len()..].iter().any(|&byte| byte != 0));
        let damage = damage.map(|at| place.after(&String::from_utf8_lossy(&bytes[..at])));
        let fault = damage.map(zeros_at).or(self.fault.map(|why| ReadError::new(place, why)));
        let Choice { encoding, doubt } = self.choice.unwrap_or_else(|| self.choose_encoding(input));
        for doubt in doubt.into_iter().chain(self.assumed.map(Doubt::Assumed)) {
            doubts.note(doubt);
        }
        input.keep(self.len);
        RawGame {
            bytes,
            place,
            format: self.format,
            size,
            encoding,
            was_transcoded: input.is_transcoded,
            in_pairs: self.in_pairs,
            has_variations: self.has_variations,
            hides_games: self.is_open || zeros.is_some(),
            fault: fault.map(Box::new),
            preamble: self.preamble,
        }
    }

    fn choose_encoding(&self, input: &mut Buffer) -> Choice {
        if !self.format.is_text() {
            return Choice::UTF_8;
        }
        let header = self.preamble.as_ref().map_or(&[][..], |preamble| &preamble.header);
        let said = |game: &[u8]| self.format.syntax().usual_encoding(game).map(Said::Usual);
        input.encoding(header, self.len, said, <[u8]>::len)
    }
}

fn zeros_at(place: FilePlace) -> ReadError {
    ReadError::new(place, "a block of zero bytes stands in place of text: the file is damaged")
}

pub(in crate::records) struct RawGame {
    pub bytes: Vec<u8>,
    pub(super) place: FilePlace,
    pub(super) format: Format,
    pub(super) size: Size,
    pub(super) encoding: &'static Encoding,
    /// Whether the bytes are no longer the file's own, but UTF-8 made from them.
    pub(super) was_transcoded: bool,
    pub has_variations: bool,
    /// Whether any number of games may have been lost at this place.
    pub hides_games: bool,
    /// Why it is refused unread. A saved record is not cut out again, so none is refused for this.
    pub(super) fault: Option<Box<ReadError>>,
    /// Whether the writer knew of double-byte characters, and so left their second bytes alone.
    /// One that did not has escaped them like any other `\` or `]`.
    pub(super) in_pairs: bool,
    pub(super) preamble: Option<Arc<Preamble>>,
}

impl RawGame {
    /// What is known of a game that is at hand only as its text.
    pub(super) fn bare(format: Format, size: Size) -> RawGame {
        RawGame {
            bytes: Vec::new(),
            place: FilePlace::Whole,
            format,
            size,
            encoding: UTF_8,
            was_transcoded: false,
            has_variations: false,
            hides_games: false,
            fault: None,
            in_pairs: false,
            preamble: None,
        }
    }

    /// What stands for the games under a block of zero bytes.
    pub fn of_zeros(format: Format, place: FilePlace) -> RawGame {
        let fault = Some(Box::new(zeros_at(place)));
        RawGame { hides_games: true, fault, ..RawGame::bare(format, Size::GO_9) }
    }

    /// Whether `text`, which was decoded from it, has a mark in place of some bytes.
    pub(super) fn lost_bytes_in(&self, text: &str) -> bool {
        let is_own_mark = || {
            !self.was_transcoded && self.encoding == UTF_8 && str::from_utf8(&self.bytes).is_ok()
        };
        !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) && !is_own_mark()
    }
}
