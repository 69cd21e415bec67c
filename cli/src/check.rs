//! `flipko check`.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
    path::PathBuf,
};

use flipko_formats::records::{Entry, Reader};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    args::CheckArgs,
    failure::Failure,
    input, ordered, output,
    report::{self, Row},
};

/// A thread takes a run of games at a time, which ends at this many games or bytes.
const RUN_GAMES: usize = 512;
const RUN_BYTES: usize = 48 << 10;

struct Source<'a> {
    paths: std::slice::Iter<'a, PathBuf>,
    reader: Option<Reader>,
    /// The files that are no records, under the paths finished.
    skipped: usize,
    /// The bytes read under them.
    bytes_done: u64,
}

impl Source<'_> {
    fn next_run(&mut self, args: &CheckArgs) -> Option<Vec<Entry>> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while entries.len() < RUN_GAMES && bytes < RUN_BYTES {
            if let Some(entry) = self.reader.as_mut().and_then(Reader::next) {
                bytes += entry.byte_len();
                entries.push(entry);
                continue;
            }
            if let Some(reader) = self.reader.take() {
                self.skipped += reader.skipped();
                self.bytes_done += reader.bytes_read();
            }
            let Some(path) = self.paths.next() else { break };
            self.reader = Some(input::records(path, args.size));
        }
        (!entries.is_empty()).then_some(entries)
    }

    fn bytes_read(&self) -> u64 {
        self.bytes_done + self.reader.as_ref().map_or(0, Reader::bytes_read)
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
    total: Checked,
    failure: Option<Failure>,
}

impl Printer {
    fn print(&mut self, run: &Checked, bar: &ProgressBar) -> ControlFlow<()> {
        self.total.ok += run.ok;
        self.total.illegal += run.illegal;
        self.total.unreadable += run.unreadable;
        if !run.lines.is_empty() {
            let print = || output::print(run.lines.as_bytes()).err();
            self.failure = if io::stdout().is_terminal() { bar.suspend(print) } else { print() };
        }
        if !bar.is_hidden() {
            bar.set_message(count(self.total.ok + self.total.illegal, "game"));
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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

pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    let mut source = Source { paths: args.paths.iter(), reader: None, skipped: 0, bytes_done: 0 };
    let mut printer = Printer::default();
    let bar = progress_bar(&args.paths);
    let passed = ordered::run(
        flipko_core::useful_threads(args.jobs.unwrap_or(0).into()),
        || source.next_run(args).inspect(|_| bar.set_position(source.bytes_read())),
        |entries| check(&entries, args),
        |run| printer.print(&run, &bar),
    );
    bar.finish_and_clear();
    if passed.is_err() {
        return Err(Failure::Input("the check stopped at a fault in flipko, shown above".into()));
    }

    let Printer { total: Checked { ok, illegal, unreadable, .. }, failure } = printer;
    failure.map_or(Ok(()), Err)?;
    let skipped = match source.skipped {
        0 => String::new(),
        files => format!("; skipped {} with no record", count(files, "file")),
    };
    let games = count(ok + illegal + unreadable, "game");
    output::tell(format_args!(
        "{games}: {ok} ok, {illegal} illegal, {unreadable} unreadable{skipped}"
    ));
    if illegal + unreadable == 0 { Ok(()) } else { Err(Failure::Reported) }
}
