//! Cutting the bytes of one file into games.

mod entry;
mod games;
mod reader;

pub use entry::{Entry, file_fault, is_no_game, no_game};
pub use games::{FileGames, Flaw, Host, Settings};
pub use reader::Reader;
