//! Grading a folder of submissions, side by side.
//!
//! They run as [`process`](crate::process)es, so the caller's `main` must begin as that module says.

mod build;
mod roster;
mod sources;

use std::{
    io,
    num::NonZeroUsize,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use flipko_formats::printable;

pub use self::roster::{FEEDBACK_MARK, Roster, Submission};
use self::{
    build::{Builder, Program, Refusal},
    sources::Sources,
};
use crate::{
    cases::Case,
    excerpt::excerpt,
    grade::{Grader, Solution, Status},
};

/// The most that a student is shown of a compiler's messages, and of one line.
const MESSAGE_LINES: usize = 40;
const LINE_CHARACTERS: usize = 300;

/// What every submission is held to.
pub struct Terms<'a> {
    /// The cases.
    pub cases: &'a [Case],
    /// How long one case may take.
    pub timeout: Duration,
    /// Whether trailing spaces, line ends and blank lines at the end must be right too.
    pub is_exact: bool,
    /// The line that runs what is not C, C++ or Python, split as a shell would. `{}` is the submission.
    pub command: Option<&'a str>,
    /// How many are graded at once.
    pub jobs: NonZeroUsize,
}

/// What became of a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It ran. This is the status of the first case that it failed, if any.
    Ran(Status),
    /// The compiler refused it, or did not finish.
    CompileError,
    /// Nothing in it can be run.
    NoProgram,
}

impl Outcome {
    /// A name for programs to read, which stays the same in later releases.
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Ran(status) => status.name(),
            Outcome::CompileError => "compile_error",
            Outcome::NoProgram => "no_program",
        }
    }
}

/// One student's result. Every text is safe to print, and is empty if there is nothing to say.
pub struct Mark {
    /// What became of it.
    pub outcome: Outcome,
    /// How many cases it got right.
    pub passed: usize,
    /// How many were not run.
    pub not_run: usize,
    /// The first case that it fails.
    pub case: String,
    /// The rule of that case.
    pub rule: String,
    /// What went wrong.
    pub cause: String,
    /// The explanation for the student, in whole lines.
    pub text: String,
}

impl Mark {
    fn refused(refusal: Refusal, cases: usize) -> Mark {
        let cause = printable(&refusal.cause);
        let mut text = format!("No case was run: {cause}\n\n");
        for line in refusal.messages.lines().take(MESSAGE_LINES) {
            text += &format!("  {}\n", excerpt(line, LINE_CHARACTERS));
        }
        let text = format!("{}\n\n0 of {cases} cases right\n", text.trim_end());
        let (case, rule) = Default::default();
        Mark { outcome: refusal.outcome, passed: 0, not_run: cases, case, rule, cause, text }
    }
}

impl Roster {
    /// Every file that grading reads.
    pub fn files(&self) -> Vec<PathBuf> {
        let listed = self.submissions.iter().filter_map(|it| Sources::list(&it.path).ok());
        listed.flat_map(|it| Vec::from_iter(it.paths())).chain(self.headers.clone()).collect()
    }

    /// A mark for each submission, in their order. `on_mark` is called as each is done.
    ///
    /// An error is no student's fault, such as a missing compiler, and so nobody gets a mark.
    pub fn grade(&self, terms: &Terms, on_mark: impl Fn() + Sync) -> io::Result<Vec<Mark>> {
        let words = terms.command.map(|line| {
            let words = shlex::split(line).filter(|words| !words.is_empty());
            words.ok_or_else(|| {
                io::Error::other(format!("{line:?} is empty, or a quote in it is not closed"))
            })
        });
        let words = words.transpose()?;
        let builder = Builder::new(words.as_deref(), &self.headers);
        let next = AtomicUsize::new(0);
        let work = || {
            let mut marks = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(submission) = self.submissions.get(index) else { return marks };
                let mark = builder.build(&submission.path).and_then(|built| match built {
                    Ok(program) => mark(&program, terms),
                    Err(refusal) => Ok(Mark::refused(refusal, terms.cases.len())),
                });
                if mark.is_err() {
                    next.store(self.submissions.len(), Ordering::Relaxed);
                }
                let placed =
                    |error| io::Error::other(format!("{}: {error}", submission.path.display()));
                marks.push((index, mark.map_err(placed)));
                on_mark();
            }
        };
        let mut marks: Vec<_> = thread::scope(|scope| {
            let jobs = terms.jobs.get().min(self.submissions.len());
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|it| it.join().expect("grading does not panic")).collect()
        });
        marks.sort_by_key(|&(index, _)| index);
        marks.into_iter().map(|(_, mark)| mark).collect()
    }
}

fn mark(program: &Program, terms: &Terms) -> io::Result<Mark> {
    let solution = Solution {
        command: program.command.clone(),
        timeout: terms.timeout,
        is_exact: terms.is_exact,
    };
    let mut grader = Grader::in_class(solution);
    let (case, rule, cause, text) = Default::default();
    let mut mark =
        Mark { outcome: Outcome::Ran(Status::Ok), passed: 0, not_run: 0, case, rule, cause, text };
    for (index, case) in terms.cases.iter().enumerate() {
        let graded = grader.grade(case).and_then(|graded| {
            if let (0, Some(first)) = (index, &graded.attempt) {
                grader.stop_a_runaway(first.status, &terms.cases[1..])?;
            }
            Ok(graded)
        });
        let graded = match graded {
            Ok(graded) => graded,
            // It may have removed itself, or killed its parent.
            Err(error) if program.is_own || grader.right() + grader.wrong() > 0 => {
                let cause = format!("it could not be started: {error}");
                let refusal = Refusal {
                    outcome: Outcome::Ran(Status::Crash),
                    cause,
                    messages: String::new(),
                };
                return Ok(Mark::refused(refusal, terms.cases.len()));
            }
            Err(error) => {
                return Err(io::Error::other(format!(
                    "cannot run {}: {error}",
                    program.command[0].display()
                )));
            }
        };
        if let (Some(attempt), Some(explanation)) = (graded.attempt, graded.explanation) {
            mark.outcome = Outcome::Ran(attempt.status);
            mark.case = case.name.clone();
            mark.rule = explanation.rule;
            mark.cause = attempt.cause;
            mark.text = explanation.text;
        }
    }
    mark.passed = grader.right();
    mark.not_run = grader.not_run();
    let files = program.files.iter().filter_map(|file| Some(file.file_name()?.to_string_lossy()));
    let files = printable(&Vec::from_iter(files).join(", "));
    if !files.is_empty() {
        mark.text += &format!("Graded: {files}\n");
    }
    mark.text += &(grader.summary() + "\n");
    Ok(mark)
}
