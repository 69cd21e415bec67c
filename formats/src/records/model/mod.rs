//! What a record is: its facts, its main line, its tree of nodes, and their replay.
//!
//! Nodes hold properties under the names and in the notation of SGF, whatever the record was read
//! from. Nothing here knows a file or the syntax of one.

// Each of these five folders uses only those that follow it here.
mod edit;

mod record;

mod play;

mod tree;

mod facts;

// What they share.
mod fault;
mod stamp;
pub(super) mod values;

pub use edit::NodeMut;
pub(super) use edit::adopt;
pub use facts::{Date, Info};
pub(super) use facts::{
    Keys, Text, is_only_time, results,
    rules::{ANTI_OTHELLO, is_only_komi},
    seconds,
};
pub(super) use fault::{Fault, fault};
pub use play::{Illegal, Reached};
pub(super) use play::{Line, Step};
pub use record::{Audit, BadVariation, Node, NodeError, Record, Replay, Walk};
pub(super) use record::{Original, Reading, games::facts_in};
pub use stamp::{FileTag, Stamp};
pub use tree::NodeId;
pub(super) use tree::{Few, Property, Tree, Visit, check_nodes, properties};
