//! The arguments of `flipko find`.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use clap::{ArgGroup, Args};
use flipko_corpus::find::By;

use super::{JobsArgs, ReadArgs, TableArgs};

#[derive(Args)]
#[command(group = ArgGroup::new("shape").args(["pattern", "position"]))]
#[command(mut_arg("size", |arg| arg.help("The board. It is also that of Go triples, which are otherwise 9x9")))]
pub struct FindArgs {
    /// Records, folders and archives
    #[arg(value_name = "PATH", default_value = "-")]
    pub paths: Vec<PathBuf>,
    /// A part of either player's name, or its words in any order; letter case and accents do not matter
    #[arg(long, value_name = "TEXT")]
    pub player: Vec<String>,
    /// The same, for the player of Black
    #[arg(long, value_name = "TEXT")]
    pub black: Vec<String>,
    /// The same, for the player of White
    #[arg(long, value_name = "TEXT")]
    pub white: Vec<String>,
    /// The same, for the tournament or match
    #[arg(long, value_name = "TEXT")]
    pub event: Vec<String>,
    /// The same, for the place or server
    #[arg(long, value_name = "TEXT")]
    pub place: Vec<String>,
    /// Either player's rank or rating, such as 9p, 5k..3d or 2200..
    #[arg(long, value_name = "RANGE")]
    pub rank: Vec<String>,
    /// The same, for the player of Black
    #[arg(long, value_name = "RANGE")]
    pub black_rank: Vec<String>,
    /// The same, for the player of White
    #[arg(long, value_name = "RANGE")]
    pub white_rank: Vec<String>,
    /// The date, such as 2016-03 or 1990..1999
    #[arg(long, value_name = "RANGE")]
    pub date: Vec<String>,
    /// black, white or draw
    #[arg(long, value_name = "WHO")]
    pub winner: Vec<String>,
    /// go or reversi
    #[arg(long, value_name = "GAME")]
    pub kind: Vec<String>,
    /// The komi, such as 6.5 or 5.5..7.5
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    pub komi: Vec<String>,
    /// The number of moves, such as 200..
    #[arg(long, value_name = "RANGE")]
    pub length: Vec<String>,
    #[command(flatten)]
    pub read: ReadArgs,
    /// A typed pattern, or a record such as a joseki, that must stand at some time in the main line
    #[arg(long, value_name = "FILE")]
    pub pattern: Option<PathBuf>,
    /// Match a typed pattern only with its top left in a corner, and a record only at its distance from one
    #[arg(long, requires = "pattern", conflicts_with = "position")]
    pub corner: bool,
    /// A record whose last board must stand at some time in the main line
    #[arg(long, value_name = "FILE")]
    pub position: Option<PathBuf>,
    /// Take the pattern or position from this game of that file, from 0
    #[arg(long, value_name = "N", requires = "shape")]
    pub game: Option<usize>,
    /// Take it after this move; 0 is the start
    #[arg(long = "move", value_name = "N", requires = "shape")]
    pub number: Option<usize>,
    /// Do not match it turned or mirrored
    #[arg(long, requires = "shape")]
    pub fixed_orientation: bool,
    /// Do not match it with the colours exchanged
    #[arg(long, requires = "shape")]
    pub fixed_colors: bool,
    /// Keep only the fullest copy of each game, in any image, unless the players differ
    #[arg(long)]
    pub unique: bool,
    /// List the copies that --unique drops, in place of the games that it keeps
    #[arg(long, requires = "unique", conflicts_with = "next")]
    pub dropped: bool,
    /// Show what was played next, in place of the games; with a DEPTH, lines of so many moves.
    /// With no pattern or position, these are the openings on the first game's board
    #[arg(long, value_name = "DEPTH")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    pub next: Option<usize>,
    /// Print one JSON object a line for each game, or with --next for each move
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub table: TableArgs,
    /// Write the games as convert does; with --next, the diagram as .svg or .png
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// The format of the games, whatever the extension of OUT
    #[arg(long, ignore_case = true, value_parser = super::formats(), requires = "output", conflicts_with = "next")]
    pub format: Option<String>,
    #[command(flatten)]
    pub jobs: JobsArgs,
}

impl FindArgs {
    /// The texts given for each fact but the size.
    pub fn criteria(&self) -> [(By, &[String]); 13] {
        [
            (By::Player, &self.player),
            (By::Black, &self.black),
            (By::White, &self.white),
            (By::Event, &self.event),
            (By::Place, &self.place),
            (By::Rank, &self.rank),
            (By::BlackRank, &self.black_rank),
            (By::WhiteRank, &self.white_rank),
            (By::Date, &self.date),
            (By::Winner, &self.winner),
            (By::Kind, &self.kind),
            (By::Komi, &self.komi),
            (By::Length, &self.length),
        ]
    }
}

/// Makes `--next 3` into `--next=3`, since a path may follow `--next` too. A number that names a
/// file or a folder, such as `2024`, is a path.
pub fn join_depth(words: &mut Vec<OsString>) {
    let is_depth = |word: &OsString| {
        word.to_str().is_some_and(|it| it.parse::<usize>().is_ok() && !Path::new(it).exists())
    };
    let mut flags = words.windows(2).take_while(|pair| pair[0] != "--");
    if words.get(1).is_some_and(|command| command == "find")
        && let Some(place) = flags.position(|pair| pair[0] == "--next" && is_depth(&pair[1]))
    {
        let depth = words.remove(place + 1);
        words[place].extend(["=".into(), depth]);
    }
}
