//! A line of play, and playing it. Nothing here knows of nodes or facts.

mod bare;
mod cursor;
pub mod id;
mod line;
mod retrace;

pub use bare::Reached;
pub(in crate::records) use cursor::Cursor;
pub use cursor::Illegal;
pub(in crate::records) use line::{Line, Step, are_black, check_steps, usual_start};
pub(in crate::records) use retrace::line_of;
