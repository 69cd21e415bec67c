//! `flipko check`.
//!
//! Each thread in turn cuts a run of games from the input, checks it alone, and hands in its
//! lines, which are printed once all earlier runs have been.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::{Condvar, Mutex, MutexGuard},
};

use flipko_formats::records::{Entry, Reader};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    args::CheckArgs,
    failure::Failure,
    input, output,
    report::{self, Row},
};

/// A run ends at this many games or bytes.
const RUN: (usize, usize) = (512, 48 << 10);
/// How many runs each thread may be ahead of the one to print next. It bounds the memory.
const LEAD: usize = 4;
const UNPOISONED: &str = "no thread panics";

struct Source<'a> {
    paths: std::slice::Iter<'a, PathBuf>,
    reader: Option<Reader>,
    runs: usize,
    /// Files that are no records, and the bytes of the files read, under the paths finished.
    done: (usize, u64),
}

impl Source<'_> {
    /// The next run, with its number.
    fn next(&mut self, args: &CheckArgs) -> Option<(usize, Vec<Entry>)> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while entries.len() < RUN.0 && bytes < RUN.1 {
            if let Some(entry) = self.reader.as_mut().and_then(Reader::next) {
                bytes += entry.byte_len();
                entries.push(entry);
                continue;
            }
            if let Some(reader) = self.reader.take() {
                self.done = (self.done.0 + reader.skipped(), self.done.1 + reader.bytes_read());
            }
            let Some(path) = self.paths.next() else { break };
            self.reader = Some(input::records(path, args.size));
        }
        self.runs += 1;
        (!entries.is_empty()).then_some((self.runs - 1, entries))
    }

    fn bytes_read(&self) -> u64 {
        self.done.1 + self.reader.as_ref().map_or(0, Reader::bytes_read)
    }
}

#[derive(Default)]
struct Checked {
    lines: String,
    ok: usize,
    illegal: usize,
    unreadable: usize,
}

fn check(entries: &[Entry], args: &CheckArgs) -> Checked {
    let mut checked = Checked::default();
    for entry in entries {
        let line = match entry.parse() {
            Err(error) => {
                checked.unreadable += 1;
                Some(if args.json {
                    Row::unreadable(entry, &error).json()
                } else {
                    report::unreadable(entry, &error)
                })
            }
            Ok(record) => {
                let replay = record.replay(args.rules);
                *(if replay.illegal.is_some() { &mut checked.illegal } else { &mut checked.ok }) +=
                    1;
                match args.json {
                    true => Some(Row::replayed(entry, &record, &replay).json()),
                    false => replay.illegal.map(|illegal| report::illegal(entry, &illegal)),
                }
            }
        };
        checked.lines.extend(line.iter().flat_map(|line| [line, "\n"]));
    }
    checked
}

#[derive(Default)]
struct Printer {
    waiting: BTreeMap<usize, Checked>,
    printed: usize,
    total: Checked,
    failure: Option<Failure>,
}

impl Printer {
    fn hand_in(&mut self, number: usize, checked: Checked, bar: &ProgressBar) {
        self.waiting.insert(number, checked);
        while let Some(run) = self.waiting.remove(&self.printed) {
            self.printed += 1;
            self.total.ok += run.ok;
            self.total.illegal += run.illegal;
            self.total.unreadable += run.unreadable;
            if !run.lines.is_empty() && self.failure.is_none() {
                let print = || output::print(run.lines.as_bytes()).err();
                self.failure =
                    if io::stdout().is_terminal() { bar.suspend(print) } else { print() };
            }
        }
        if !bar.is_hidden() {
            bar.set_message(count(self.total.ok + self.total.illegal, "game"));
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A bar over the bytes of the input, on a terminal only.
fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is right");
    let bar = ProgressBar::no_length().with_style(style("{spinner} {msg}"));
    if !paths.iter().any(|path| input::is_standard(path)) {
        let (bar, paths) = (bar.clone(), paths.to_vec());
        // Sizing a large tree takes a while, so the check does not wait for it.
        std::thread::spawn(move || {
            bar.set_length(paths.iter().map(Reader::bytes_under).sum());
            bar.set_style(style("{wide_bar} {percent:>3}% {msg}"));
        });
    }
    bar
}

/// Tries for a while before it sleeps, since the source is soon free and waking is slow.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let attempt = |_| mutex.try_lock().inspect_err(|_| std::thread::yield_now()).ok();
    (0..2000).find_map(attempt).unwrap_or_else(|| mutex.lock().expect(UNPOISONED))
}

pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.jobs.map_or_else(cores, usize::from);
    let source =
        Mutex::new(Source { paths: args.paths.iter(), reader: None, runs: 0, done: (0, 0) });
    let (printer, caught_up) = (Mutex::new(Printer::default()), Condvar::new());
    let bar = progress_bar(&args.paths);

    let work = || {
        loop {
            let mut source = lock_eagerly(&source);
            let Some((number, entries)) = source.next(args) else { break };
            bar.set_position(source.bytes_read());
            drop(source);
            let checked = check(&entries, args);
            let mut printer = printer.lock().expect(UNPOISONED);
            printer.hand_in(number, checked, &bar);
            caught_up.notify_all();
            let is_too_far = |printer: &mut Printer| number > printer.printed + LEAD * threads;
            if caught_up.wait_while(printer, is_too_far).expect(UNPOISONED).failure.is_some() {
                break;
            }
        }
    };
    // If the threads cannot be had, the work still gets done.
    match (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build()) {
        Some(Ok(pool)) => pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work());
            work();
        }),
        _ => work(),
    }
    bar.finish_and_clear();

    let Printer { total: Checked { ok, illegal, unreadable, .. }, failure, .. } =
        printer.into_inner().expect(UNPOISONED);
    failure.map_or(Ok(()), Err)?;
    let skipped = match source.into_inner().expect(UNPOISONED).done.0 {
        0 => String::new(),
        files => format!("; skipped {} with no record", count(files, "file")),
    };
    let games = count(ok + illegal + unreadable, "game");
    output::tell(format_args!(
        "{games}: {ok} ok, {illegal} illegal, {unreadable} unreadable{skipped}"
    ));
    if illegal + unreadable == 0 { Ok(()) } else { Err(Failure::Reported) }
}
