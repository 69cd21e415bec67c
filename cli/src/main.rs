//! The `flipko` command. It only translates: rules and formats live in the library crates.

mod args;
mod cases;
mod check;
#[cfg(unix)]
mod class;
mod console;
mod convert;
mod exercise;
mod failure;
mod find;
#[cfg(unix)]
mod grade;
mod input;
#[cfg(unix)]
mod matches;
mod output;
mod page;
mod perft;
mod pictures;
mod png;
mod report;
mod score;
mod show;
mod sink;
mod spreadsheet;
mod table;

use std::process::ExitCode;

use args::Command;
use failure::Failure;

fn run() -> Result<(), Failure> {
    match args::parse()? {
        Command::Reversi(args) => exercise::reversi(&args),
        Command::Go(args) => exercise::go(&args),
        Command::Cases(args) => cases::run(&args),
        #[cfg(unix)]
        Command::Grade(args) => grade::run(&args),
        #[cfg(not(unix))]
        Command::Grade(_) => Err(Failure::usage("grade needs Linux or macOS")),
        #[cfg(unix)]
        Command::Match(args) => matches::run(&args),
        #[cfg(not(unix))]
        Command::Match(_) => Err(Failure::usage("match needs Linux or macOS")),
        Command::Check(args) => check::run(&args),
        Command::Find(args) => find::run(*args),
        Command::Show(args) => show::run(&args),
        Command::Score(args) => score::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::command(), "flipko", &mut script);
            output::print(&script)
        }
    }
}

fn main() -> ExitCode {
    #[cfg(unix)]
    flipko_judge::process::keep_if_asked();
    let outcome = run();
    output::tell_doubts();
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if failure.needs_telling() {
        output::tell(format_args!("flipko: {failure}"));
    }
    failure.exit_code()
}
