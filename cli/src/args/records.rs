//! The arguments of the commands that take records.

use std::path::PathBuf;

use clap::{Args, builder::PossibleValuesParser};
use flipko_core::{Size, go::Rules};
use flipko_formats::records::{Encoding, Format};

use super::{JobsArgs, RulesParser};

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

// What the commands with a row for each game have in common.
#[derive(Args, Clone)]
pub struct TableArgs {
    /// Write the rows of --json as a table for a spreadsheet; - is stdout
    #[arg(long, value_name = "OUT")]
    pub csv: Option<PathBuf>,
    /// Name on stderr each file that is skipped because it holds no record
    #[arg(long)]
    pub skipped: bool,
}

#[derive(Args, Clone)]
pub struct CheckArgs {
    /// Records, folders and archives
    #[arg(value_name = "PATH", default_value = "-")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub table: TableArgs,
    /// Replay every variation, and not only the main line
    #[arg(long)]
    pub variations: bool,
    /// Report each recorded result that the last board contradicts
    #[arg(long)]
    pub results: bool,
    /// Judge Go games by these rules, and not by their own
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    #[command(flatten)]
    pub jobs: JobsArgs,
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
    #[command(flatten)]
    pub table: TableArgs,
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
    #[command(flatten)]
    pub jobs: JobsArgs,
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
    /// Name on stderr each file that is skipped because it holds no record
    #[arg(long, conflicts_with = "game")]
    pub skipped: bool,
    #[command(flatten)]
    pub read: ReadArgs,
}

pub fn formats() -> PossibleValuesParser {
    PossibleValuesParser::new(Format::writable().map(Format::name))
}
