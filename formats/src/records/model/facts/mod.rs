//! The facts about a game, and what the texts for them mean.

mod amount;
mod date;
mod info;
pub mod results;
pub mod rules;
mod time;

pub use date::Date;
pub use info::Info;
pub(in crate::records) use info::{Keys, Text};
pub(in crate::records) use time::{is_only_time, seconds};
