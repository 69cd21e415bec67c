//! Going through the games of any input in order.
//!
//! What is left of the input is a few [feeds](feed::Feed), each of which knows its place in the
//! whole. A [`Reader`] advances the earliest. A [`Pass`] borrows them, to advance several at once.

mod error;
mod feed;
mod key;
mod order;
mod pass;
mod reader;
mod shard;
mod threads;

pub use error::{Location, StreamError, with_record};
pub(crate) use key::Key;
pub use pass::{Pass, Work};
pub use reader::Reader;
pub use shard::{Shard, ShardError};
