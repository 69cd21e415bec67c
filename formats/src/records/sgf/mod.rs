//! SGF, in layers: [`split`] finds where a game ends and which encoding it has, [`lexer`] knows
//! brackets and names, [`values`] gives values their meaning, and [`read`] follows the main line.
//! Nothing recurses, and no tree is built: a record keeps its text, which [`write`] tidies.

mod lexer;
mod read;
mod split;
mod values;
mod write;

pub(super) use read::parse;
pub(super) use split::{Charset, Splitter, decode, find_start};
pub(super) use write::{lose_extras, rewrite, rules_name, write};

const KEYS: [&str; super::record::TEXTS] = ["PB", "PW", "RE", "DT", "EV", "PC", "RU"];
