//! The formats, a module each. A new one implements [`Syntax`], and gets a row in [`mod@format`].

mod companions;
mod contract;
mod cut;
mod dispatch;
mod format;
mod head;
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

pub use companions::{Companions, Wanted};
pub(super) use cut::{Context, Cut, Cutter, RawGame};
pub use dispatch::WriteError;
pub use format::Format;
pub use write::{Written, add_loss};
pub use wthor::NAME_FILES as COMPANIONS;

use self::{contract::Syntax, head::Head};
