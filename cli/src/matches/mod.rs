//! `flipko match`.

mod scoreboard;
mod settings;

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use flipko_judge::{
    matches::{Match, MatchError},
    process,
};
use indicatif::{ProgressBar, ProgressStyle};

use self::scoreboard::Scoreboard;
use crate::{args::MatchArgs, failure::Failure, output};

/// How often the table on a terminal is worked out anew, at most.
const REFRESH: Duration = Duration::from_millis(100);

impl From<MatchError> for Failure {
    fn from(error: MatchError) -> Failure {
        match &error {
            MatchError::Settings(_) => Failure::usage(error),
            MatchError::Folder(_) => Failure::input(error),
            MatchError::Engine { name, stderr, .. } => {
                stderr.iter().for_each(|line| output::tell(format_args!("{name}: {line}")));
                Failure::input(error)
            }
        }
    }
}

pub fn run(args: &MatchArgs) -> Result<(), Failure> {
    let settings = settings::of(args)?;
    let mut contest = Match::open(&settings, &args.output)?;
    _ = ctrlc::set_handler(|| {
        output::tell("flipko: stopped; the same command goes on with the match");
        process::exit(130)
    });
    let table = Scoreboard { settings: &settings, folder: &args.output };
    let bar = ProgressBar::new_spinner();
    bar.set_style(ProgressStyle::with_template("{msg}").expect("it is a template"));
    bar.set_message(table.text(contest.standings()));

    let (mut printed, mut refreshed) = (Ok(()), Instant::now());
    let played = contest.play(|report, standings| {
        if !bar.is_hidden() && refreshed.elapsed() >= REFRESH {
            bar.set_message(table.text(standings));
            refreshed = Instant::now();
        }
        let line = if args.json { table.game_json(report) } else { table.game_text(report) };
        printed = bar.suspend(|| output::print_if_read(&(line + "\n")));
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    bar.finish_and_clear();
    played?;
    printed?;
    let standings = contest.standings();
    let last = if args.json { table.json(standings) } else { table.text(standings) };
    output::print((last + "\n").as_bytes())
}
