//! Trying a solution on one input, and finding a smaller input that it fails on.

use std::{
    ffi::OsString,
    io,
    time::{Duration, Instant},
};

use super::{
    Limits,
    compare::{Difference, compare},
    run::{self, Mishap, Run},
};
use crate::{
    cases::Input,
    process::{Launch, describe},
};

/// A program that claims to solve an exercise, and the terms that it is held to.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// How long one case may take.
    pub timeout: Duration,
    /// Whether trailing spaces, line ends and blank lines at the end must be right too.
    pub is_exact: bool,
}

/// How a solution did on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Its output is right.
    Ok,
    /// Some points of the board are wrong.
    WrongBoard,
    /// The text round the points is wrong.
    WrongLayout,
    /// It printed nothing.
    NoOutput,
    /// Its output is wrong, and it never read stdin.
    ReadNothing,
    /// It ran out of time.
    Timeout,
    /// It ended by a signal, or with an exit code other than 0.
    Crash,
    /// It printed more than the limit.
    Flood,
    /// It left other processes running.
    LeftChildren,
    /// In a class, it started more processes than the limit.
    TooManyProcesses,
    /// In a class, it took more memory than the limit.
    TooMuchMemory,
}

impl Status {
    /// A name for programs to read, which stays the same in later releases.
    pub fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::WrongBoard => "wrong_board",
            Status::WrongLayout => "wrong_layout",
            Status::NoOutput => "no_output",
            Status::ReadNothing => "read_nothing",
            Status::Timeout => "timeout",
            Status::Crash => "crash",
            Status::Flood => "flood",
            Status::LeftChildren => "left_children",
            Status::TooManyProcesses => "many_processes",
            Status::TooMuchMemory => "much_memory",
        }
    }
}

/// One run of a solution, judged.
#[derive(Clone)]
pub struct Attempt {
    /// How it did.
    pub status: Status,
    /// What went wrong, such as "it printed nothing". Empty if nothing did.
    pub cause: String,
    pub(super) difference: Option<Difference>,
    run: Run,
}

impl Attempt {
    /// What the solution printed.
    pub fn stdout(&self) -> &[u8] {
        &self.run.stdout
    }

    /// What it wrote to stderr.
    pub fn stderr(&self) -> &[u8] {
        &self.run.stderr
    }
}

impl Solution {
    /// Runs it on `input`. An error means that it could not be run at all.
    pub(super) fn attempt(&self, input: &Input, limits: Limits) -> io::Result<Attempt> {
        let run = run::run(Launch::in_scratch_folder(&self.command)?, &input.text(), limits)?;
        let compared =
            || compare(input.answer().as_bytes(), &run.stdout, input.cell_marks(), self.is_exact);
        let difference = if run.mishap.is_none() { compared() } else { None };
        let (status, cause) = match (run.mishap, &difference) {
            (Some(Mishap::Timeout), _) => (
                Status::Timeout,
                format!(
                    "it timed out, still running after {} s",
                    limits.time.as_millis() as f64 / 1000.0
                ),
            ),
            (Some(Mishap::Flood), _) => (
                Status::Flood,
                format!("its output passed the limit of {} MiB", limits.output >> 20),
            ),
            (Some(Mishap::Processes), _) => (
                Status::TooManyProcesses,
                format!("it started over {} processes", limits.processes),
            ),
            (Some(Mishap::Memory), _) => (
                Status::TooMuchMemory,
                format!("it took over {} MiB of memory", limits.memory >> 20),
            ),
            (Some(Mishap::Crash(status)), _) if compared().is_none() => {
                let hint = if status.code().is_some() { "; main has to return 0" } else { "" };
                (Status::Crash, format!("the board is right, but it {}{hint}", describe(status)))
            }
            (Some(Mishap::Crash(status)), _) => (Status::Crash, format!("it {}", describe(status))),
            (Some(Mishap::LeftChildren), _) => {
                (Status::LeftChildren, "it left child processes running".into())
            }
            (None, None) => (Status::Ok, String::new()),
            _ if run.read_nothing => {
                (Status::ReadNothing, "it read nothing of its input, which is on stdin".into())
            }
            _ if run.stdout.is_empty() => (Status::NoOutput, "it printed nothing".into()),
            (_, Some(Difference::Board { .. })) => {
                (Status::WrongBoard, "the board is wrong".into())
            }
            (_, Some(Difference::Layout { has_right_points: true, .. })) => {
                (Status::WrongLayout, "the board is right, but its layout is wrong".into())
            }
            _ => (
                Status::WrongLayout,
                "the layout is wrong, and no board can be read from it".into(),
            ),
        };
        Ok(Attempt { status, cause, difference, run })
    }

    /// Leaves out runs of parts, from half of them down to single ones, while it fails in the same way.
    pub(super) fn shrink(
        &self,
        mut input: Input,
        mut failed: Attempt,
        limits: Limits,
    ) -> io::Result<(Input, Attempt)> {
        let deadline = Instant::now() + limits.shrinking;
        let mut len = input.parts().div_ceil(2);
        while len > 0 {
            let before = input.parts();
            // From the end, so that what has yet to be tried keeps its place.
            for start in (0..before).step_by(len).rev().take_while(|_| Instant::now() < deadline) {
                let end = input.parts().min(start + len);
                let Some(smaller) = input.without(start..end) else { continue };
                let attempt = self.attempt(&smaller, limits)?;
                if attempt.status == failed.status {
                    input = smaller;
                    failed = attempt;
                }
            }
            if len > 1 || input.parts() == before {
                len /= 2;
            }
        }
        Ok((input, failed))
    }
}
