//! The arguments of the commands for the two exercises.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use flipko_core::Size;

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
