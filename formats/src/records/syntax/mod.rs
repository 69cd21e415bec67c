//! The formats, a module each. A new one implements [`Syntax`], and gets a line in the table of
//! [`format`].

mod format;
mod head;
mod piece;
mod save;
mod write;

// What several formats have in common.
mod lines;
mod reversi_text;
mod servers;

mod csv;
mod diagram;
mod ggf;
mod gib;
mod json;
mod ngf;
mod obf;
mod pgn;
mod sgf;
mod transcript;
mod triples;
mod ugf;
mod wthor;

pub use format::Format;
pub(super) use piece::{Context, Cut, Cutter, Piece};
pub use write::{WriteError, Written};
pub(super) use wthor::NAME_FILES as COMPANIONS;

use flipko_core::Size;

use self::head::Head;
use super::{
    model::{Fault, Record, Tree},
    source::encoding,
};

trait Syntax: Sync {
    /// Whether a file that starts so is in this format, given that no earlier one in the table is.
    fn recognises(&self, head: &Head<'_>) -> bool;

    /// Something to cut one file into games.
    fn cutter(&self) -> Box<dyn Cutter>;

    /// The text of a game.
    fn decode(&self, piece: &Piece) -> String {
        encoding::decode(&piece.bytes, piece.encoding)
    }

    /// Reads a game from its text, which a record then keeps.
    fn parse(&self, text: &str, piece: &Piece) -> Result<Record, Fault>;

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
