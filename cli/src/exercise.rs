//! `flipko reversi` and `flipko go`.

use std::io::{self, BufWriter, IsTerminal, Write};

use flipko_core::go::{Ko, Position};
use flipko_formats::exercise::{go, reversi};

use crate::{
    args::{self, GoArgs, ReversiArgs},
    failure::Failure,
    input, output,
};

pub fn reversi(args: &ReversiArgs) -> Result<(), Failure> {
    let cells = reversi::replay(input::stream(&args.file)?);
    output::print(&reversi::print(
        &cells.map_err(|error| Failure::in_file(input::name(&args.file), error))?,
    ))
}

pub fn go(args: &GoArgs) -> Result<(), Failure> {
    let ko = match args.ko {
        args::Ko::Simple => go::Ko::Rule(Ko::Simple),
        args::Ko::Positional => go::Ko::Rule(Ko::Positional),
        args::Ko::Situational => go::Ko::Rule(Ko::Situational),
        args::Ko::Vacated => go::Ko::Vacated,
    };
    let layout = match args.layout {
        args::Layout::Compact => go::Layout::Compact,
        args::Layout::Wide => go::Layout::Wide,
    };
    // Someone who types the moves gets each answer at once.
    let (is_typed, mut stderr) = (io::stdin().is_terminal(), BufWriter::new(io::stderr()));
    let mut explains = args.explain;
    let explain = |step: &go::Step<'_>| {
        explains =
            explains && writeln!(stderr, "{step}").is_ok() && (!is_typed || stderr.flush().is_ok());
    };
    let replayed = go::replay(input::stream(&args.file)?, &Position::new(args.size), ko, explain);
    drop(stderr);
    let last = replayed.map_err(|error| Failure::in_file(input::name(&args.file), error))?;
    output::print(&go::print(args.size, layout, |point| go::cell(last.at(point))))
}
