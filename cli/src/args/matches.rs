//! The arguments of `flipko match`.

use std::{path::PathBuf, time::Duration};

use clap::{Args, value_parser};
use flipko_core::{Size, go::Rules};
use flipko_formats::records::Encoding;

use super::{Kind, RulesParser, seconds};

const MOST_SECONDS: f64 = 1e6;

#[derive(Args)]
pub struct MatchArgs {
    /// The game
    pub kind: Kind,
    /// An engine that speaks GTP; give two or more. The command is split into words, and sees no shell
    #[arg(long = "engine", value_name = "NAME=COMMAND", required = true, num_args = 1..)]
    pub engines: Vec<String>,
    /// The games between each two engines that meet
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// The folder for the records. The same command goes on with the match that is there
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Let only the first engine meet the others [default: all meet]
    #[arg(long)]
    pub gauntlet: bool,
    /// Stop once it is clear that the first engine is ELO0 stronger than the second, or else ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<String>,
    /// The games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: u16,
    /// Print one JSON object a line for each game, and one for the table
    #[arg(long)]
    pub json: bool,

    /// The board [default: that of the openings, or else 19 for Go and 8 for Reversi]
    #[arg(long, value_name = "N", help_heading = "Games")]
    pub size: Option<Size>,
    /// The rules of Go [default: chinese]
    #[arg(long, value_name = "NAME", value_parser = RulesParser, help_heading = "Games")]
    pub rules: Option<Rules>,
    /// The komi of Go [default: that of the rules, or 0.5 with a handicap]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, help_heading = "Games")]
    pub komi: Option<f64>,
    /// Black's handicap stones in Go, from 2
    #[arg(long, value_name = "N", conflicts_with = "openings", value_parser = value_parser!(u16).range(2..), help_heading = "Games")]
    pub handicap: Option<u16>,
    /// Records whose moves open the games, each for two games with the colours swapped
    #[arg(long, value_name = "PATH", help_heading = "Games")]
    pub openings: Option<PathBuf>,
    /// Take so many moves of each opening. With no --openings, they are random
    #[arg(long, value_name = "N", help_heading = "Games")]
    pub opening_moves: Option<u16>,
    /// The seed of random openings
    #[arg(
        long,
        value_name = "N",
        default_value = "0",
        requires = "opening_moves",
        conflicts_with = "openings",
        help_heading = "Games"
    )]
    pub seed: u64,
    /// The encoding of openings that declare none and are not UTF-8
    #[arg(long, value_name = "NAME", requires = "openings", help_heading = "Games")]
    pub encoding: Option<Encoding>,
    /// Count a game as it stands after so many moves [default: four for each point]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..), help_heading = "Games")]
    pub max_moves: Option<u16>,

    /// Each player's main time for a game [default: no clock]
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0..=MOST_SECONDS), help_heading = "Time")]
    pub time: Option<Duration>,
    /// The time that each move adds, as on a Fischer clock
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.001..=MOST_SECONDS), requires = "time", conflicts_with = "byoyomi", help_heading = "Time")]
    pub increment: Option<Duration>,
    /// The time for each move once the main time is used up
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.001..=MOST_SECONDS), help_heading = "Time")]
    pub byoyomi: Option<Duration>,
    /// The periods of byo-yomi
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..), requires = "byoyomi", help_heading = "Time")]
    pub periods: u16,
    /// How long an engine may take to start, and for any answer that no clock times
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds(0.001..=MOST_SECONDS), help_heading = "Time")]
    pub timeout: Duration,
}
