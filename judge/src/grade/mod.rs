//! Grading a solution of an exercise, case by case.
//!
//! It runs as a [`process`](crate::process), so the caller's `main` must begin as that module says.

mod compare;
mod explain;
mod language;
mod limits;
pub(crate) mod run;
mod slips;
mod solution;

use std::io;

pub(crate) use self::{
    language::{Language, is_ready},
    limits::Limits,
};
pub use self::{
    slips::Slip,
    solution::{Attempt, Solution, Status},
};
use crate::cases::{Case, Input};

/// After so many cases have run out of time, the rest are not run.
pub const MOST_TIMEOUTS: usize = 10;

/// Takes one solution through its cases, and explains the first that it fails.
pub struct Grader {
    solution: Solution,
    limits: Limits,
    /// Why the remaining cases are not run, once that is so.
    stopped: Option<String>,
    not_run: usize,
    right: usize,
    wrong: usize,
    timeouts: usize,
}

/// What became of one case.
pub struct Graded {
    /// None if the case was not run, after [`MOST_TIMEOUTS`].
    pub attempt: Option<Attempt>,
    /// Only the first failure has one.
    pub explanation: Option<Explanation>,
}

/// A failure, as a student is told it.
pub struct Explanation {
    /// Whole lines, which are safe to print on a terminal.
    pub text: String,
    /// The rule that is broken, or for a random case what its last move does.
    pub rule: String,
    /// For a random case: the smaller input that `text` shows, which fails in the same way.
    pub shrunk_input: Option<Input>,
}

impl Grader {
    /// No case has been graded yet.
    pub fn new(solution: Solution) -> Grader {
        let limits = Limits::alone(solution.timeout);
        Grader { solution, limits, stopped: None, not_run: 0, right: 0, wrong: 0, timeouts: 0 }
    }

    /// For one of many.
    pub(crate) fn in_class(solution: Solution) -> Grader {
        Grader { limits: Limits::in_class(solution.timeout), ..Grader::new(solution) }
    }

    /// Runs no more cases if the middle and the last of the `rest` also end in `status`, which is
    /// that of the first case, and is slow to find out.
    pub(crate) fn stop_a_runaway(&mut self, status: Status, rest: &[Case]) -> io::Result<()> {
        if !matches!(status, Status::Timeout | Status::LeftChildren) || rest.len() < MOST_TIMEOUTS {
            return Ok(());
        }
        for case in [&rest[rest.len() / 2], &rest[rest.len() - 1]] {
            if self.solution.attempt(&case.input, self.limits)?.status != status {
                return Ok(());
            }
        }
        self.stopped = Some("as the first, the middle and the last all fail so".to_owned());
        Ok(())
    }

    /// Grades the next case. An error means that the solution could not be run at all.
    pub fn grade(&mut self, case: &Case) -> io::Result<Graded> {
        if self.stopped.is_some() {
            self.not_run += 1;
            return Ok(Graded { attempt: None, explanation: None });
        }
        let attempt = self.solution.attempt(&case.input, self.limits)?;
        let mut explanation = None;
        if attempt.status == Status::Ok {
            self.right += 1;
        } else {
            if self.wrong == 0 {
                explanation = Some(self.explain(case, &attempt)?);
            }
            self.wrong += 1;
        }
        self.timeouts += usize::from(attempt.status == Status::Timeout);
        if self.timeouts == MOST_TIMEOUTS {
            self.stopped = Some(format!("after {MOST_TIMEOUTS} had timed out"));
        }
        Ok(Graded { attempt: Some(attempt), explanation })
    }

    /// How many cases it has passed so far.
    pub fn right(&self) -> usize {
        self.right
    }

    /// How many it has been run on and failed.
    pub fn wrong(&self) -> usize {
        self.wrong
    }

    /// How many it has not been run on.
    pub fn not_run(&self) -> usize {
        self.not_run
    }

    /// Such as "47 of 51 cases right".
    pub fn summary(&self) -> String {
        let all = self.right + self.wrong + self.not_run;
        let right =
            format!("{} of {all} {} right", self.right, if all == 1 { "case" } else { "cases" });
        match (self.not_run, &self.stopped) {
            (1.., Some(why)) => format!("{right}; {} not run, {why}", self.not_run),
            _ => right,
        }
    }

    fn explain(&self, case: &Case, failed: &Attempt) -> io::Result<Explanation> {
        if let Some(rule) = &case.rule {
            let text = explain::failure(&case.name, rule, &case.input, failed);
            return Ok(Explanation { text, rule: rule.clone(), shrunk_input: None });
        }
        let (input, failed) =
            self.solution.shrink(case.input.clone(), failed.clone(), self.limits)?;
        let rule = format!("It is random, and has been shrunk. {}", input.last_move());
        let text = explain::failure(&case.name, &rule, &input, &failed);
        Ok(Explanation { text, rule, shrunk_input: Some(input) })
    }
}
