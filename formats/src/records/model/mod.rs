//! What a record is: its facts, its main line, its tree of nodes, and their replay.
//!
//! Nodes hold properties under the names and in the notation of SGF, whatever the record was read
//! from. Nothing here knows a file or the syntax of one.

mod amount;
mod audit;
mod cursor;
mod date;
mod edit;
mod ending;
mod error;
mod fault;
mod from_game;
mod games;
mod id;
mod info;
mod line;
mod locate;
mod markup;
mod node;
mod plant;
pub(super) mod properties;
mod provenance;
mod reading;
mod record;
mod replay;
pub(super) mod results;
mod rules;
mod time;
mod tree;
pub(super) mod values;
mod variations;
mod watch;

pub use audit::Audit;
pub(crate) use cursor::Cursor;
pub use cursor::Illegal;
pub use date::Date;
pub use edit::NodeMut;
pub use error::NodeError;
pub(super) use fault::{Fault, fault};
pub(super) use flipko_core::{Ending, Verdict};
pub use info::Info;
pub(super) use info::{Keys, Text};
pub(super) use line::{Line, Step};
pub use node::Node;
pub(super) use provenance::{GapWatch, Gaps, Provenance};
pub(super) use reading::Reading;
pub(super) use record::Original;
pub use record::Record;
pub use replay::Replay;
pub(super) use rules::{ANTI_OTHELLO, is_only_komi};
pub(super) use time::{is_only_time, seconds};
pub use tree::NodeId;
pub(super) use tree::{Property, Tree, Visit};
pub use variations::BadVariation;
pub(crate) use watch::Change;
