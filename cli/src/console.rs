//! What a long pass prints as it goes: its lines, and on a terminal a bar below them.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::{Duration, Instant},
};

use flipko_corpus::{Pass, Reader, Work};
use flipko_formats::records::Entry;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    args::{JobsArgs, ReadArgs},
    failure::Failure,
    input, output,
    report::{self, count},
    table::{Cells, Table},
};

/// Lines are held back until there are this many bytes of them, or the last were printed this long
/// ago.
const HELD_BYTES: usize = 32 << 10;
const HELD_TIME: Duration = Duration::from_millis(50);

/// What is given out for one game.
#[derive(Default)]
pub struct Said {
    /// Whole lines for stdout.
    pub lines: String,
    /// Its row, if there is a table.
    pub cells: Option<Cells>,
}

pub struct Console {
    table: Option<Table>,
    /// Whether a file is being written, which is still wanted when the lines no longer are.
    pub has_file: bool,
    names_skipped: bool,
    held: String,
    printed_at: Option<Instant>,
    bar: Option<ProgressBar>,
    failure: Option<Failure>,
}

impl Console {
    pub fn new(paths: &[PathBuf], table: Option<Table>, names_skipped: bool) -> Console {
        let bar = bar_over(paths);
        let has_file = table.is_some();
        Console {
            table,
            has_file,
            names_skipped,
            held: String::new(),
            printed_at: None,
            bar,
            failure: None,
        }
    }

    /// Gives out the lines and the row. A table on stdout has it to itself.
    pub fn say(&mut self, said: &Said) {
        if !self.table.as_ref().is_some_and(Table::is_on_stdout) {
            self.held += &said.lines;
        }
        if let (Some(table), Some(cells)) = (&mut self.table, &said.cells)
            && let Err(failure) = table.add(cells)
        {
            self.fail(failure);
        }
    }

    /// Leaves the table's file as it was.
    pub fn drop_table(&mut self) {
        self.table = None;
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

    /// Does `work` on each game of `paths`, and gives the results to `take` in order, until there
    /// is a failure. Gives the number of files skipped.
    pub fn run_pass<W: Work>(
        &mut self,
        paths: &[PathBuf],
        args: &ReadArgs,
        jobs: JobsArgs,
        work: W,
        take: impl FnMut(&mut Console, W::Done),
    ) -> usize {
        let are_named = self.names_skipped;
        let readers = input::readers(paths, args).map(|it| it.with_skipped_files(are_named));
        self.resume_pass(Vec::new(), readers, jobs, work, take)
    }

    /// The same for `readers`, the first of which has already given the games in `begun`.
    pub fn resume_pass<W: Work>(
        &mut self,
        begun: Vec<Entry>,
        readers: impl IntoIterator<Item = Reader>,
        jobs: JobsArgs,
        work: W,
        mut take: impl FnMut(&mut Console, W::Done),
    ) -> usize {
        let work = Measured(work);
        let mut begun = Vec::from_iter(begun.iter().map(|entry| work.on(entry))).into_iter();
        let mut pass = Pass::new(work, jobs.threads());
        let (mut games, mut skipped) = (0, 0);
        let (mut bytes_read, mut bytes_done) = (0, 0);
        for mut reader in readers {
            while let Some((done, bytes)) = begun.next().or_else(|| pass.next(&mut reader)) {
                take(self, done);
                games += 1;
                bytes_done += bytes as u64;
                // Reading runs ahead of the work, but packed games are larger than their file.
                self.update(games, || bytes_done.min(bytes_read + reader.bytes_read()));
                if self.failure.is_some() {
                    return skipped;
                }
            }
            skipped += reader.skipped();
            reader.skipped_files().iter().for_each(|name| self.tell(&report::skipped_file(name)));
            bytes_read += reader.bytes_read();
        }
        skipped
    }

    /// Prints what is due.
    fn update(&mut self, games: usize, bytes_done: impl Fn() -> u64) {
        let is_late = || self.printed_at.is_none_or(|time| time.elapsed() >= HELD_TIME);
        let has_news = !self.held.is_empty() || self.bar.is_some();
        if self.held.len() >= HELD_BYTES || has_news && is_late() {
            self.print();
            if let Some(bar) = &self.bar {
                bar.set_position(bytes_done());
                bar.set_message(count(games, "game"));
            }
        }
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
        self.failure.take_if(|it| self.has_file && matches!(it, Failure::ClosedPipe));
        self.held.clear();
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.print();
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
        // A summary is to be the last line.
        output::tell_doubts();
        self.failure.map_or_else(|| self.table.map_or(Ok(()), Table::finish), Err)
    }
}

/// Work that also gives the size of each game.
struct Measured<W>(W);

impl<W: Work> Work for Measured<W> {
    type Done = (W::Done, usize);

    fn on(&self, entry: &Entry) -> Self::Done {
        (self.0.on(entry), entry.byte_len())
    }

    fn weight(&self, entry: &Entry) -> usize {
        self.0.weight(entry)
    }

    fn is_slow(&self) -> bool {
        self.0.is_slow()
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
