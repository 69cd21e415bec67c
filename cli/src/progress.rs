//! What a long pass prints as it goes: its lines, and on a terminal a bar below them.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
    path::PathBuf,
    time::{Duration, Instant},
};

use flipko_formats::records::{Panicked, Passed, Reader};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{failure::Failure, input, output, report::count};

/// Only one thread prints at a time, so lines are held back until there are this many bytes of them,
/// or the last were printed this long ago.
const HELD_BYTES: usize = 32 << 10;
const HELD_TIME: Duration = Duration::from_millis(50);

pub struct Progress {
    held: String,
    printed_at: Option<Instant>,
    bar: Option<ProgressBar>,
    failure: Option<Failure>,
}

impl Progress {
    pub fn new(paths: &[PathBuf]) -> Progress {
        Progress { held: String::new(), printed_at: None, bar: bar_over(paths), failure: None }
    }

    /// Adds whole lines for stdout.
    pub fn say(&mut self, lines: &str) {
        self.held += lines;
    }

    /// Writes a line to stderr.
    pub fn tell(&self, line: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| output::tell(line)),
            None => output::tell(line),
        }
    }

    /// Ends the pass with `failure`, unless it has one.
    pub fn fail(&mut self, failure: Failure) {
        self.failure.get_or_insert(failure);
    }

    /// Prints what is due, and says whether the pass is to go on.
    pub fn update(&mut self, passed: Passed, games: usize) -> ControlFlow<()> {
        let is_late = || self.printed_at.is_none_or(|time| time.elapsed() >= HELD_TIME);
        let has_news = !self.held.is_empty() || self.bar.is_some();
        if self.held.len() >= HELD_BYTES || has_news && is_late() {
            self.print();
            if let Some(bar) = &self.bar {
                bar.set_position(passed.bytes_read);
                bar.set_message(count(games, "game"));
            }
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn print(&mut self) {
        self.printed_at = Some(Instant::now());
        if self.held.is_empty() || self.failure.is_some() {
            return;
        }
        let print = || output::print(self.held.as_bytes()).err();
        self.failure = match &self.bar {
            Some(bar) if io::stdout().is_terminal() => bar.suspend(print),
            _ => print(),
        };
        self.held.clear();
    }

    pub fn finish(mut self, passed: Result<Passed, Panicked>) -> Result<Passed, Failure> {
        self.print();
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
        // A summary is to be the last line.
        output::tell_doubts();
        let stopped = |_| Failure::Input("stopped at a fault in flipko, shown above".into());
        let passed = passed.map_err(stopped)?;
        self.failure.map_or(Ok(passed), Err)
    }
}

/// A bar over the bytes of the input, on a terminal only.
fn bar_over(paths: &[PathBuf]) -> Option<ProgressBar> {
    if !io::stderr().is_terminal() {
        return None;
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is right");
    let bar = ProgressBar::no_length().with_style(style("{spinner} {msg}"));
    if !paths.iter().any(|path| input::is_standard(path)) {
        let bar = bar.clone();
        let paths = paths.to_vec();
        // Sizing a large tree takes a while, so the pass does not wait for it.
        std::thread::spawn(move || {
            bar.set_length(paths.iter().map(Reader::bytes_under).sum());
            bar.set_style(style("{wide_bar} {percent:>3}% {msg}"));
        });
    }
    Some(bar)
}
