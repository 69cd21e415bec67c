//! `flipko grade`.

mod compare;
mod explain;
mod process;
mod run;
mod scratch;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use serde::Serialize;

pub use self::process::keep_if_asked;
use self::{
    compare::Difference,
    run::{MOST_OUTPUT, Mishap, Run},
};
use crate::{
    args::GradeArgs,
    cases::{self, Case, Input},
    failure::Failure,
    output,
    report::{count, json_line},
};

/// After so many cases have run out of time, the rest are not run.
const MOST_TIMEOUTS: usize = 10;
/// How long a random failure is shrunk for.
const SHRINKING: Duration = Duration::from_secs(10);
/// The bytes of an output that a row of JSON has.
const JSON_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Ok,
    WrongBoard,
    WrongLayout,
    NoOutput,
    ReadNothing,
    Timeout,
    Crash,
    Flood,
    LeftChildren,
    NotRun,
}

#[derive(Clone)]
struct Outcome {
    status: Status,
    /// To follow "fails:".
    cause: String,
    difference: Option<Difference>,
    run: Run,
}

fn try_input(input: &Input, args: &GradeArgs) -> Result<Outcome, Failure> {
    let run = run::run(&args.command, &input.text(), args.timeout).map_err(|error| {
        Failure::Input(format!("cannot run {}: {error}", args.command[0].display()))
    })?;
    let compared =
        || compare::compare(input.answer().as_bytes(), &run.stdout, input.cell_marks(), args.exact);
    let difference = if run.mishap.is_none() { compared() } else { None };
    let (status, cause) = match (run.mishap, &difference) {
        (Some(Mishap::Timeout), _) => (
            Status::Timeout,
            format!("it timed out, still running after {} s", args.timeout.as_secs_f64()),
        ),
        (Some(Mishap::Flood), _) => {
            (Status::Flood, format!("its output passed the limit of {} MiB", MOST_OUTPUT >> 20))
        }
        (Some(Mishap::Crash(status)), _) => {
            (Status::Crash, format!("it {}", run::describe(status)))
        }
        (Some(Mishap::LeftChildren), _) => {
            (Status::LeftChildren, "it left child processes running".into())
        }
        (None, None) => (Status::Ok, String::new()),
        _ if run.read_nothing => {
            (Status::ReadNothing, "it read nothing of its input, which is on stdin".into())
        }
        _ if run.stdout.is_empty() => (Status::NoOutput, "it printed nothing".into()),
        (_, Some(Difference::Board { .. })) => (Status::WrongBoard, "the board is wrong".into()),
        (_, Some(Difference::Layout { has_right_points: true, .. })) => {
            (Status::WrongLayout, "the board is right, but its layout is wrong".into())
        }
        _ => (Status::WrongLayout, "the layout is wrong, and no board can be read from it".into()),
    };
    Ok(Outcome { status, cause, difference, run })
}

/// An input, and how a solution fails on it.
struct Failing {
    input: Input,
    outcome: Outcome,
}

/// Leaves out runs of parts, from half of them down to single ones, while it fails in the same way.
fn shrink(mut failing: Failing, args: &GradeArgs) -> Result<Failing, Failure> {
    let deadline = Instant::now() + SHRINKING;
    let mut len = failing.input.parts().div_ceil(2);
    while len > 0 {
        let before = failing.input.parts();
        // From the end, so that what has yet to be tried keeps its place.
        for start in (0..before).step_by(len).rev().take_while(|_| Instant::now() < deadline) {
            let end = failing.input.parts().min(start + len);
            let Some(input) = failing.input.without(start..end) else { continue };
            let outcome = try_input(&input, args)?;
            if outcome.status == failing.outcome.status {
                failing = Failing { input, outcome };
            }
        }
        if len > 1 || failing.input.parts() == before {
            len /= 2;
        }
    }
    Ok(failing)
}

/// Programs depend on these keys: add to them, and change none.
#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    status: Status,
    rule: Option<&'a str>,
    cause: Option<&'a str>,
    input: String,
    expected: String,
    output: Option<String>,
    stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shrunk_input: Option<String>,
}

fn start_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(JSON_BYTES)]).into_owned()
}

impl<'a> Row<'a> {
    fn new(case: &'a Case, outcome: Option<&'a Outcome>) -> Row<'a> {
        Row {
            name: &case.name,
            status: outcome.map_or(Status::NotRun, |outcome| outcome.status),
            rule: case.rule.as_deref(),
            cause: outcome.map(|outcome| &*outcome.cause).filter(|cause| !cause.is_empty()),
            input: case.input.text(),
            expected: case.input.answer(),
            output: outcome.map(|outcome| start_of(&outcome.run.stdout)),
            stderr: outcome.map(|outcome| start_of(&outcome.run.stderr)),
            shrunk_input: None,
        }
    }
}

/// What there is to print about a case: with `--json` its row, and otherwise the first failure.
fn report(
    case: &Case,
    outcome: Option<&Outcome>,
    is_first: bool,
    args: &GradeArgs,
) -> Result<String, Failure> {
    let mut shrunk_input = None;
    let explanation = match (outcome.filter(|_| is_first), &case.rule) {
        (Some(outcome), Some(rule)) => explain::failure(&case.name, rule, &case.input, outcome),
        (Some(outcome), None) => {
            let failing = Failing { input: case.input.clone(), outcome: outcome.clone() };
            let shrunk = shrink(failing, args)?;
            shrunk_input = Some(shrunk.input.text());
            let rule = format!("It is random, and has been shrunk. {}", shrunk.input.last_move());
            explain::failure(&case.name, &rule, &shrunk.input, &shrunk.outcome)
        }
        (None, _) => String::new(),
    };
    if !args.json {
        return Ok(explanation);
    }
    Ok(json_line(&Row { shrunk_input, ..Row::new(case, outcome) }) + "\n")
}

pub fn run(args: &GradeArgs) -> Result<(), Failure> {
    let cases = cases::suite(&args.suite)?;
    let bar = if io::stderr().is_terminal() {
        ProgressBar::new(cases.len() as u64)
    } else {
        ProgressBar::hidden()
    };
    let mut right = 0;
    let mut wrong = 0;
    let mut timeouts = 0;
    for case in &cases {
        let outcome =
            (timeouts < MOST_TIMEOUTS).then(|| try_input(&case.input, args)).transpose()?;
        let status = outcome.as_ref().map(|outcome| outcome.status);
        let has_failed = status.is_some_and(|status| status != Status::Ok);
        if status == Some(Status::Ok) {
            right += 1;
        }
        if has_failed {
            wrong += 1;
        }
        if status == Some(Status::Timeout) {
            timeouts += 1;
        }

        let text = report(case, outcome.as_ref(), has_failed && wrong == 1, args)?;
        // A closed pipe must not pass for a right solution.
        match bar.suspend(|| output::print(text.as_bytes())) {
            Err(Failure::ClosedPipe) => {}
            printed => printed?,
        }
        bar.inc(1);
    }
    bar.finish_and_clear();

    let mut summary = format!("{right} of {} right", count(cases.len(), "case"));
    if let not_run @ 1.. = cases.len() - right - wrong {
        summary += &format!("; {not_run} not run, after {MOST_TIMEOUTS} had timed out");
    }
    if args.json {
        output::tell(summary);
    } else {
        _ = output::print(format!("{summary}\n").as_bytes());
    }
    if right == cases.len() { Ok(()) } else { Err(Failure::Reported) }
}
