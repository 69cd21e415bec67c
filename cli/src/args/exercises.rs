//! The arguments of the commands for the two exercises.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{Args, ValueEnum};
use flipko_core::Size;
use flipko_formats::exercise::go;

use super::Kind;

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
    #[command(flatten)]
    pub options: GoOptions,
    /// Tell on stderr what each move captured, or why it was skipped
    #[arg(long)]
    pub explain: bool,
}

#[derive(Args, Clone, Copy, PartialEq)]
pub struct GoOptions {
    /// The board of Go: a side from 1 to 25, or WIDTHxHEIGHT
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
    /// Which repetitions are skipped in Go
    #[arg(long, value_name = "RULE", default_value = "simple")]
    ko: Ko,
    /// How the board of Go is printed
    #[arg(long, value_name = "L", default_value = "compact")]
    layout: Layout,
}

impl GoOptions {
    pub const DEFAULT: GoOptions =
        GoOptions { size: Size::GO_9, ko: Ko::Simple, layout: Layout::Compact };

    pub fn ko(self) -> go::Ko {
        match self.ko {
            Ko::Simple => go::Ko::Rule(flipko_core::go::Ko::Simple),
            Ko::Positional => go::Ko::Rule(flipko_core::go::Ko::Positional),
            Ko::Situational => go::Ko::Rule(flipko_core::go::Ko::Situational),
            Ko::Vacated => go::Ko::Vacated,
        }
    }

    pub fn layout(self) -> go::Layout {
        match self.layout {
            Layout::Compact => go::Layout::Compact,
            Layout::Wide => go::Layout::Wide,
        }
    }
}

/// Which cases there are.
#[derive(Args)]
pub struct SuiteArgs {
    /// The exercise
    pub kind: Kind,
    #[command(flatten)]
    pub go: GoOptions,
    /// How many random cases follow the named ones
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub random: u32,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,
}

#[derive(Args)]
pub struct CasesArgs {
    #[command(flatten)]
    pub suite: SuiteArgs,
    /// The folder for NAME.in and NAME.out
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct GradeArgs {
    #[command(flatten)]
    pub suite: SuiteArgs,
    /// Do not forgive trailing spaces, line ends and blank lines at the end
    #[arg(long)]
    pub exact: bool,
    /// The seconds that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Print one JSON object a line for each case
    #[arg(long)]
    pub json: bool,
    /// The solution, and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 3600")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ko {
    /// Retaking a ko at once
    Simple,
    /// Also any earlier board
    Positional,
    /// Also any earlier board that the same colour made
    Situational,
    /// Playing where stones were just captured, as the exercise's original program has it
    Vacated,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layout {
    /// As in the exercise's sample
    Compact,
    /// As the exercise's original program prints
    Wide,
}
