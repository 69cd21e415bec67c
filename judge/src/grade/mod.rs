//! Grading a solution of an exercise, case by case.
//!
//! It runs as a [`process`](crate::process), so the caller's `main` must begin as that module says.

mod compare;
mod explain;
mod run;
mod solution;

use std::io;

pub use self::solution::{Attempt, Solution, Status};
use crate::cases::{Case, Input};

/// After so many cases have run out of time, the rest are not run.
pub const MOST_TIMEOUTS: usize = 10;

/// Takes one solution through its cases, and explains the first that it fails.
pub struct Grader {
    solution: Solution,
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
    /// For a random case: the smaller input that `text` shows, which fails in the same way.
    pub shrunk_input: Option<Input>,
}

impl Grader {
    /// No case has been graded yet.
    pub fn new(solution: Solution) -> Grader {
        Grader { solution, right: 0, wrong: 0, timeouts: 0 }
    }

    /// Grades the next case. An error means that the solution could not be run at all.
    pub fn grade(&mut self, case: &Case) -> io::Result<Graded> {
        if self.timeouts >= MOST_TIMEOUTS {
            return Ok(Graded { attempt: None, explanation: None });
        }
        let attempt = self.solution.attempt(&case.input)?;
        let mut explanation = None;
        if attempt.status == Status::Ok {
            self.right += 1;
        } else {
            if self.wrong == 0 {
                explanation = Some(self.explain(case, &attempt)?);
            }
            self.wrong += 1;
        }
        if attempt.status == Status::Timeout {
            self.timeouts += 1;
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

    fn explain(&self, case: &Case, failed: &Attempt) -> io::Result<Explanation> {
        if let Some(rule) = &case.rule {
            let text = explain::failure(&case.name, rule, &case.input, failed);
            return Ok(Explanation { text, shrunk_input: None });
        }
        let (input, failed) = self.solution.shrink(case.input.clone(), failed.clone())?;
        let rule = format!("It is random, and has been shrunk. {}", input.last_move());
        let text = explain::failure(&case.name, &rule, &input, &failed);
        Ok(Explanation { text, shrunk_input: Some(input) })
    }
}
