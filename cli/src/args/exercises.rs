//! The arguments of the commands for the two exercises.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{Args, ValueEnum};
use flipko_core::{Size, go::Ko};
use flipko_formats::exercise::go;
use flipko_judge::cases::{Exercise, GoOptions};

use super::{Kind, seconds};
use crate::failure::Failure;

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
    pub go: GoOptionArgs,
    /// Tell on stderr what each move captured, or why it was skipped
    #[arg(long)]
    pub explain: bool,
}

#[derive(Args, Clone, Copy, PartialEq)]
pub struct GoOptionArgs {
    /// The board of Go: a side from 1 to 25, or WIDTHxHEIGHT
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
    /// Which repetitions are skipped in Go
    #[arg(long, value_name = "RULE", default_value = "simple")]
    ko: KoName,
    /// How the board of Go is printed
    #[arg(long, value_name = "L", default_value = "compact")]
    layout: LayoutName,
}

impl GoOptionArgs {
    const DEFAULT: GoOptionArgs =
        GoOptionArgs { size: Size::GO_9, ko: KoName::Simple, layout: LayoutName::Compact };

    pub fn options(self) -> GoOptions {
        let ko = match self.ko {
            KoName::Simple => go::Ko::Rule(Ko::Simple),
            KoName::Positional => go::Ko::Rule(Ko::Positional),
            KoName::Situational => go::Ko::Rule(Ko::Situational),
            KoName::Vacated => go::Ko::Vacated,
        };
        let layout = match self.layout {
            LayoutName::Compact => go::Layout::Compact,
            LayoutName::Wide => go::Layout::Wide,
        };
        GoOptions { size: self.size, ko, layout }
    }
}

/// Which cases there are.
#[derive(Args)]
pub struct SuiteArgs {
    /// The exercise
    pub kind: Kind,
    #[command(flatten)]
    pub go: GoOptionArgs,
    /// How many random cases follow the named ones
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub random: u32,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value = "0")]
    pub seed: u64,
}

impl SuiteArgs {
    pub fn exercise(&self) -> Result<Exercise, Failure> {
        match self.kind {
            Kind::Go => Ok(Exercise::Go(self.go.options())),
            Kind::Reversi if self.go == GoOptionArgs::DEFAULT => Ok(Exercise::Reversi),
            Kind::Reversi => Err(Failure::usage("--size, --ko and --layout are for Go")),
        }
    }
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
    /// Take the cases from the NAME.in and NAME.out of this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["random", "seed"])]
    pub cases: Option<PathBuf>,
    /// Do not forgive trailing spaces, line ends and blank lines at the end
    #[arg(long)]
    pub exact: bool,
    /// The seconds that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds(0.001..=3600.0))]
    pub timeout: Duration,
    /// Print one JSON object a line for each case
    #[arg(long)]
    pub json: bool,
    /// Grade each file or subfolder of this folder as one student's submission
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "json"], help_heading = "A class")]
    pub class: Option<PathBuf>,
    /// Write a row for each student to this file
    #[arg(long, value_name = "FILE", conflicts_with = "command", help_heading = "A class")]
    pub csv: Option<PathBuf>,
    /// The folder for a text for each student [default: NAME-feedback, beside NAME.csv]
    #[arg(long, value_name = "DIR", conflicts_with = "command", help_heading = "A class")]
    pub feedback: Option<PathBuf>,
    /// The command for what is not C, C++ or Python, with {} for the submission
    #[arg(long, value_name = "COMMAND", conflicts_with = "command", help_heading = "A class")]
    pub run: Option<String>,
    /// How many are graded at once [default: one for each core]
    #[arg(long, value_name = "N", conflicts_with = "command", help_heading = "A class")]
    pub jobs: Option<NonZeroUsize>,
    /// The solution, and its arguments
    #[arg(last = true, required_unless_present = "class", value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum KoName {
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
enum LayoutName {
    /// As in the exercise's sample
    Compact,
    /// As the exercise's original program prints
    Wide,
}
