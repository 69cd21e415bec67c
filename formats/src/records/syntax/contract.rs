//! What each format must be able to do.

use encoding_rs::Encoding;
use flipko_core::Size;

use super::{Cutter, Head, RawGame, Written};
use crate::records::{
    model::{Fault, Record, Tree},
    stream::encoding,
};

pub(super) trait Syntax: Sync {
    /// Whether a file that starts so is in this format, given that no earlier one in the table is.
    fn recognises(&self, head: &Head<'_>) -> bool;

    /// Something to cut one file into games.
    fn cutter(&self) -> Box<dyn Cutter>;

    /// The encoding of the server that a game names, for text that is not UTF-8.
    fn usual_encoding(&self, _game: &[u8]) -> Option<&'static Encoding> {
        None
    }

    /// The text of a game.
    fn decode(&self, raw: &RawGame) -> String {
        encoding::decode(&raw.bytes, Some(raw.encoding))
    }

    /// Reads a game from its text, which a record then keeps.
    fn parse(&self, text: &str, raw: &RawGame) -> Result<Record, Fault>;

    /// The tree of a record that was read from this format.
    fn plant(&self, record: &Record) -> Tree {
        Tree::of(record)
    }

    /// Names what the `text` of a game on a board of this size has beyond the record's facts and tree.
    fn lose_extras(&self, _text: &str, _: Size, _out: &mut Written) {}

    /// Writes any record, and names what it cannot hold of the facts and the main line. An error is
    /// what keeps it from holding the game at all.
    fn write(&self, _record: &Record, _out: &mut Written) -> Result<(), String> {
        Err("anything new: flipko only reads it".into())
    }

    /// Writes a record that was read from this format as `text`, and may have been edited since.
    fn rewrite(&self, text: &str, record: &Record, out: &mut Written) -> Result<(), String> {
        self.lose_extras(text, record.size(), out);
        self.write(record, out)
    }
}
