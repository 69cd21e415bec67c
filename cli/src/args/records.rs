//! The arguments of the commands that take records.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Args, builder::PossibleValuesParser};
use flipko_core::{Size, go::Rules};
use flipko_formats::records::{Encoding, Format};

use super::RulesParser;

// What a record may leave unsaid. A doc comment here would become the help of each command.
#[derive(Args, Clone)]
pub struct ReadArgs {
    /// The board of Go triples, which do not say theirs [default: 9]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// The encoding of text that declares none and is not UTF-8, such as gbk or windows-1250
    /// [default: a guess]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

#[derive(Args, Clone)]
pub struct CheckArgs {
    /// Records, folders and archives
    #[arg(value_name = "PATH", default_value = "-")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    pub json: bool,
    /// Replay every variation, and not only the main line
    #[arg(long)]
    pub variations: bool,
    /// Report each recorded result that the last board contradicts
    #[arg(long)]
    pub results: bool,
    /// Judge Go games by these rules, and not by their own
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    /// The threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Args)]
pub struct ShowArgs {
    /// The record
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Which game of the file, from 0
    #[arg(long, value_name = "N", default_value = "0")]
    pub game: usize,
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
    /// Write a picture, .svg or .png
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Make the picture a figure of all the moves so far
    #[arg(long, requires = "output")]
    pub numbers: bool,
    /// Replay Go by these rules, and not by the record's
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Args, Clone)]
pub struct ScoreArgs {
    /// Records, folders and archives. One game gets its board, and several get a row each
    #[arg(value_name = "PATH", default_value = "-")]
    pub paths: Vec<PathBuf>,
    /// Only this game of the file, from 0
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    pub json: bool,
    /// Write the board as a picture, .svg or .png
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Take the chains on these points as dead, such as D4,Q16
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    pub dead: Vec<String>,
    /// Take the chains on these points as alive
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    pub alive: Vec<String>,
    /// Estimate the dead stones, even if the record marks them
    #[arg(long)]
    pub estimate: bool,
    /// Count Go by these rules, and not by the record's
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    /// Count with this komi, and not with the record's
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub komi: Option<f64>,
    /// The threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(Args)]
pub struct ConvertArgs {
    /// Records, folders and archives
    #[arg(value_name = "PATH", default_value = "-")]
    pub paths: Vec<PathBuf>,
    /// The file to write, or - for stdout: .sgf, .ggf, .pgn, .obf, or .txt for a Reversi
    /// transcript or Go triples. A folder, or a name that ends in /, gets a file for each game
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The format, whatever the extension of OUT
    #[arg(long, ignore_case = true, value_parser = formats())]
    pub format: Option<String>,
    /// Only this game of each PATH, from 0
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    #[command(flatten)]
    pub read: ReadArgs,
}

pub fn formats() -> PossibleValuesParser {
    PossibleValuesParser::new(Format::writable().map(Format::name))
}

/// Reads `A..B` or `A-B`. Without B it ends at `usize::MAX`, which stands for the last move.
fn move_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, default| if text.is_empty() { Some(default) } else { text.parse().ok() };
    let range = end(first, 1).zip(end(last, usize::MAX)).map(|(first, last)| first..=last);
    let is_sound = |range: &RangeInclusive<usize>| !range.is_empty() && *range.start() > 0;
    range.filter(is_sound).ok_or("give a first and a last move from 1, as in 51..100")
}
