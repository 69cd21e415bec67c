//! The arguments of `flipko show`.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::Args;
use flipko_core::go::Rules;

use super::{ReadArgs, RulesParser};

#[derive(Args)]
pub struct ShowArgs {
    /// The record
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Which game of the file, from 0 [default: the first; in a page, all]
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// The position after this move; 0 is the start [default: the last]
    #[arg(long = "move", value_name = "N")]
    pub number: Option<usize>,
    /// A figure of these moves, numbered as in books, such as 51..100 or 201..
    #[arg(long, value_name = "RANGE", value_parser = move_range, conflicts_with_all = ["number", "numbers"])]
    pub moves: Option<RangeInclusive<usize>>,
    /// Follow this variation, from 1 in the order of the file; 0 is the main line
    #[arg(long, value_name = "N", default_value = "0")]
    pub variation: usize,
    /// The position at this node, from 0 in the order of the file
    #[arg(long, value_name = "N", conflicts_with_all = ["number", "variation"])]
    pub node: Option<usize>,
    /// Show a part of the board: two corners as in A1:H8, stones, or none [default: the record's VW]
    #[arg(long, value_name = "AREA")]
    pub crop: Option<String>,
    /// Write a picture, .svg or .png, or a page to step through and to print, .html
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Make the picture a figure of all the moves so far, or of those of its variation
    #[arg(long, requires = "output")]
    pub numbers: bool,
    /// Replay Go by these rules, and not by the record's
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// Reads `A..B` or `A-B`. Without B it ends at `usize::MAX`, which stands for the last move.
fn move_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, default| if text.is_empty() { Some(default) } else { text.parse().ok() };
    let range = end(first, 1).zip(end(last, usize::MAX)).map(|(first, last)| first..=last);
    let is_sound = |range: &RangeInclusive<usize>| !range.is_empty() && *range.start() > 0;
    range.filter(is_sound).ok_or("give a first and a last move from 1, as in 51..100")
}
