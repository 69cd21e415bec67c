//! The command line.

mod exercises;
mod find;
mod matches;
mod records;
mod show;

use std::{ops::RangeInclusive, time::Duration};

use clap::{Args, CommandFactory, FromArgMatches, Parser, ValueEnum, builder::TypedValueParser};
use flipko_core::{
    Game, Size,
    go::{self, Rules},
    reversi,
    simd::Simd,
};

pub use self::{exercises::*, find::FindArgs, matches::MatchArgs, records::*, show::ShowArgs};
use crate::failure::Failure;

/// The rules of Go and Reversi: replay, check, find, show, score and convert games, and referee matches.
#[derive(Parser)]
#[command(
    name = "flipko",
    after_help = "No FILE or PATH, or -, means stdin. Exit codes: 0 done; 1 the input holds an illegal move \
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
    /// Write test cases for an exercise, as online judges take them
    #[command(after_help = "Example:\n  flipko cases go --ko vacated --layout wide -o cases/")]
    Cases(CasesArgs),
    /// Run a solution of an exercise on those cases, and explain its first failure
    #[command(
        after_help = "The exit code is 0 if every case is right, or if a class has its marks. This is no \
        sandbox: the program can do all that you can.\n\nExamples:\n  flipko grade reversi -- ./a.out\n  \
        flipko grade reversi --class submissions/ --csv marks.csv"
    )]
    Grade(GradeArgs),
    /// Replay every game under the paths, and report illegal moves and unreadable files
    #[command(after_help = "Example:\n  flipko check games/ more.tar.gz --json > report.jsonl")]
    Check(CheckArgs),
    /// Find games by their facts, by a pattern or by a position
    #[command(
        after_help = "A RANGE is A, A..B, A.. or ..B. A pattern is rows of X, O, . (empty) and ? \
        (anything), or a record.\n\nExamples:\n  flipko find games/ --player shusaku --winner black\n  \
        flipko find games/ --pattern joseki.sgf --next 3 --csv lines.csv"
    )]
    Find(Box<FindArgs>),
    /// Show a position or a figure of a record, in the terminal or as a picture, or all of it as a page
    #[command(after_help = "Examples:\n  flipko show game.sgf --moves 51..100 -o figure.svg\n  \
        flipko show lesson.sgf -o lesson.html\n  \
        flipko show problem.sgf --move 0 --crop stones")]
    Show(ShowArgs),
    /// Count the last board of each game, finding the dead stones in Go
    #[command(
        after_help = "Examples:\n  flipko score game.sgf --alive C3 -o count.png\n  flipko score games/ more.zip"
    )]
    Score(ScoreArgs),
    /// Convert records to another format
    #[command(
        after_help = "Examples:\n  flipko convert WTH_2021.wtb -o 2021.pgn\n  flipko convert old/ new.zip -o games/"
    )]
    Convert(ConvertArgs),
    /// Play a match between engines that speak GTP, and tell which is stronger
    #[command(
        after_help = "Example:\n  flipko match go --size 9 --engine new=./bot --engine 'gnugo=gnugo --mode gtp --chinese-rules' \\\n    --games 100 --opening-moves 4 -o games/"
    )]
    Match(Box<MatchArgs>),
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
    #[command(flatten)]
    pub jobs: JobsArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Reversi,
    Go,
}

impl Kind {
    /// A new game, by default on the usual board and under the default rules.
    pub fn game(self, size: Option<Size>, rules: Option<Rules>) -> Result<Game, Failure> {
        match (self, rules) {
            (Kind::Go, _) => {
                Ok(go::Game::new(size.unwrap_or(Size::GO_19), rules.unwrap_or_default()).into())
            }
            (Kind::Reversi, Some(_)) => Err(Failure::usage("--rules is for Go")),
            (Kind::Reversi, None) => {
                let start = reversi::Position::new(size.unwrap_or(Size::REVERSI));
                Ok(reversi::Game::new(start.map_err(Failure::usage)?).into())
            }
        }
    }
}

// A doc comment here would become the help of each command.
#[derive(Args, Clone, Copy)]
pub struct JobsArgs {
    /// The threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsArgs {
    /// As the library takes them: 0 for all cores.
    pub fn threads(self) -> usize {
        self.jobs.unwrap_or(0).into()
    }
}

/// Takes a number of seconds in `range`.
fn seconds(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<Duration, String> + Clone {
    move |text| {
        let seconds = text.parse().ok().filter(|seconds| range.contains(seconds));
        seconds.map(Duration::from_secs_f64).ok_or_else(|| {
            format!("give a number of seconds from {} to {}", range.start(), range.end())
        })
    }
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
    let mut words = Vec::from_iter(std::env::args_os());
    find::join_depth(&mut words);
    Ok(Command::from_arg_matches(&command().get_matches_from(words))
        .unwrap_or_else(|error| error.exit()))
}
