//! The formats, a module each. A new one implements [`Syntax`], and gets a line in
//! [`format`] and one in [`dispatch`].

mod contract;
mod dispatch;
mod format;
mod head;
mod piece;
mod save;
mod write;

// What several formats have in common.
mod board_line;
mod lines;
mod reversi_text;
mod servers;
mod start;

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

pub use dispatch::WriteError;
pub use format::Format;
pub(super) use piece::{Context, Cut, Cutter, Piece};
pub use write::Written;
pub(super) use wthor::NAME_FILES as COMPANIONS;

use self::{contract::Syntax, head::Head};
