//! The command line.

use std::path::PathBuf;

use clap::{
    Args, CommandFactory, FromArgMatches, Parser, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use flipko_core::{Size, go::Rules, simd::Simd};
use flipko_formats::records::Format;

use crate::failure::Failure;

/// The rules of Go and Reversi: replay, check, show, score and convert games.
#[derive(Parser)]
#[command(
    name = "flipko",
    after_help = "No FILE, or -, means stdin. Exit codes: 0 done; 1 the input holds an illegal move \
                  or cannot be read; 2 wrong usage.\n\nExample:\n  flipko check games/"
)]
pub enum Command {
    /// Play moves on a Reversi board, and print the board
    #[command(after_help = "The input is 64 cells of _, x and o, then one move or more as \
        \"turn row col\", counted from 0.\n\nExample:\n  flipko reversi board.txt")]
    Reversi(ReversiArgs),
    /// Replay Go moves, and print the board
    #[command(
        after_help = "The input is triples \"colour row col\", counted from 1. Colour 1 is white \
        (o) and 2 is black (#). An illegal move is skipped.\n\nExample:\n  echo 1 1 1 2 1 2 2 2 1 | flipko go --explain"
    )]
    Go(GoArgs),
    /// Replay every game under the paths, and report illegal moves and unreadable files
    #[command(after_help = "Example:\n  flipko check games/ more.tar.gz --json > report.jsonl")]
    Check(CheckArgs),
    /// Show one position of a record, in the terminal or as a picture
    #[command(after_help = "Example:\n  flipko show game.sgf --move 50 --numbers -o figure.svg")]
    Show(ShowArgs),
    /// Count the last board of a record, finding the dead stones in Go
    #[command(after_help = "Example:\n  flipko score game.sgf --alive C3 -o count.png")]
    Score(ScoreArgs),
    /// Convert records to another format
    #[command(after_help = "Example:\n  flipko convert WTH_2021.wtb -o 2021.pgn")]
    Convert(ConvertArgs),
    /// Count the leaves of the move tree
    #[command(
        after_help = "A pass is a move, and a finished game is a leaf.\n\nExample:\n  flipko perft reversi 11"
    )]
    Perft(PerftArgs),
    /// Print a script that completes flipko's arguments in a shell
    #[command(after_help = "Example:\n  source <(flipko completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ReversiArgs {
    /// The input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct GoArgs {
    /// The input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The board: a side from 1 to 25, or WIDTHxHEIGHT
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
    /// Which repetitions are skipped
    #[arg(long, value_name = "RULE", default_value = "simple")]
    pub ko: Ko,
    /// How the board is printed
    #[arg(long, value_name = "L", default_value = "compact")]
    pub layout: Layout,
    /// Tell on stderr what each move captured, or why it was skipped
    #[arg(long)]
    pub explain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Ko {
    /// Retaking a ko at once
    Simple,
    /// Also any earlier board
    Positional,
    /// Also any earlier board that the same colour made
    Situational,
    /// Playing where stones were just captured, as the exercise's original program has it
    Vacated,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Layout {
    /// As in the exercise's sample
    Compact,
    /// As the exercise's original program prints
    Wide,
}

#[derive(Args)]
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
    /// The board of Go triples, which do not say theirs
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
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
    /// Write a picture, .svg or .png
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Number the stones of the picture by their moves
    #[arg(long, requires = "output")]
    pub numbers: bool,
    /// Replay Go by these rules, and not by the record's
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    /// The board of Go triples, which do not say theirs
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
}

#[derive(Args)]
pub struct ScoreArgs {
    /// The record
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Which game of the file, from 0
    #[arg(long, value_name = "N", default_value = "0")]
    pub game: usize,
    /// Print the count as one JSON object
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
    /// The board of Go triples, which do not say theirs
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
}

#[derive(Args)]
pub struct ConvertArgs {
    /// A record, a folder or an archive
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The file to write, or - for stdout: .sgf, .ggf, .pgn, .obf, or .txt for a Reversi
    /// transcript or Go triples
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The format, whatever the extension of OUT
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Format::writable().map(Format::name)))]
    pub format: Option<String>,
    /// Only this game of the file, from 0
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// The board of Go triples, which do not say theirs
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
}

#[derive(Args)]
pub struct PerftArgs {
    /// The game
    pub kind: Kind,
    /// How many moves to look ahead
    pub depth: usize,
    /// The board [default: 8 for Reversi, 19 for Go]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// The rules of Go [default: chinese]
    #[arg(long, value_name = "NAME", value_parser = RulesParser)]
    pub rules: Option<Rules>,
    /// The threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Reversi,
    Go,
}

/// Takes every spelling of a rule set, and lists the plain names in help and completions.
#[derive(Clone)]
struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Rules, clap::Error> {
        TypedValueParser::parse_ref(&Rules::named, command, arg, value)
    }

    fn possible_values(
        &self,
    ) -> Option<Box<dyn Iterator<Item = clap::builder::PossibleValue> + '_>> {
        Some(Box::new(Rules::names().map(Into::into)))
    }
}

pub fn command() -> clap::Command {
    Command::command().version(format!("{} ({})", env!("CARGO_PKG_VERSION"), Simd::active().name()))
}

pub fn parse() -> Result<Command, Failure> {
    let cap = std::env::var("FLIPKO_SIMD").unwrap_or_default();
    if !cap.is_empty() && !Simd::names().any(|name| name.eq_ignore_ascii_case(cap.trim())) {
        return Err(Failure::Usage(format!(
            "FLIPKO_SIMD is {cap:?}: choose from {}",
            Simd::names().collect::<Vec<_>>().join(", ")
        )));
    }
    Ok(Command::from_arg_matches(&command().get_matches()).unwrap_or_else(|error| error.exit()))
}
