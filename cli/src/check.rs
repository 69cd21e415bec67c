//! `flipko check`.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    ops::ControlFlow,
    path::PathBuf,
    time::{Duration, Instant},
};

use flipko_formats::records::{Audit, Entry, NodeError, Pass, Passed, Reader};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    args::CheckArgs,
    failure::Failure,
    input, output,
    report::{self, Row, Status, count, json_line},
};

/// Only one thread prints at a time, so lines are held back until there are this many bytes of them,
/// or the last were printed this long ago.
const HELD_BYTES: usize = 32 << 10;
const HELD_TIME: Duration = Duration::from_millis(50);

/// A file can invent any number of rule sets; a few make the point.
const MOST_UNKNOWN_RULES: usize = 10;

/// Set by the benchmark, which then reads from stderr how long the pass was serial.
const TELL_SERIAL: &str = "FLIPKO_TELL_SERIAL";

#[derive(Default)]
struct Checked {
    lines: String,
    ok: usize,
    illegal: usize,
    unreadable: usize,
    wrong_results: usize,
    /// The results that were held against the last board, the wrong ones included.
    judged_results: usize,
    /// How many games name each rule set that is not known.
    unknown_rules: BTreeMap<String, usize>,
}

impl Checked {
    fn say(&mut self, line: &str) {
        self.lines.extend([line, "\n"]);
    }

    fn note_unknown_rules(&mut self, name: &str, games: usize) {
        let is_full = self.unknown_rules.len() >= MOST_UNKNOWN_RULES;
        let name = if is_full && !self.unknown_rules.contains_key(name) { "..." } else { name };
        *self.unknown_rules.entry(name.to_owned()).or_default() += games;
    }

    fn check(&mut self, entry: &Entry, args: &CheckArgs) -> Status {
        let record = match entry.parse() {
            Ok(record) => record,
            Err(error) if args.json => {
                self.say(&json_line(&Row::unreadable(entry, &error)));
                return Status::Error;
            }
            Err(error) => {
                self.say(&report::unreadable(entry, &error));
                return Status::Error;
            }
        };
        if args.rules.is_none() && record.has_unknown_rules() {
            self.note_unknown_rules(record.info().rules.as_deref().unwrap_or_default(), 1);
        }
        let needs_game = args.json || args.variations || args.results;
        if !needs_game && record.check(args.rules).is_ok() {
            return Status::Ok;
        }

        let replay = record.replay(args.rules);
        let variations = args.variations.then(|| record.bad_variations(args.rules));
        let bad = variations.as_deref().unwrap_or_default();
        let audit = args.results.then(|| record.audit(&replay, args.rules));
        if audit.is_some_and(|audit| audit != Audit::NotJudged) {
            self.judged_results += 1;
        }
        let status = match (&replay.illegal, bad.first()) {
            (None, None) if matches!(audit, Some(Audit::Contradicts(_))) => Status::WrongResult,
            (None, None) => Status::Ok,
            (None, Some(first)) if !matches!(first.error, NodeError::Illegal(_)) => Status::Error,
            _ => Status::Illegal,
        };
        if args.json {
            let row = Row::replayed(entry, status, &record, &replay, variations.as_deref());
            self.say(&json_line(&row.audited(audit)));
        } else {
            replay.illegal.iter().for_each(|illegal| self.say(&report::illegal(entry, illegal)));
            bad.iter().for_each(|bad| self.say(&report::bad_variation(entry, bad)));
            if let Some(Audit::Contradicts(counted)) = audit {
                self.say(&report::wrong_result(entry, &record, counted));
            }
        }
        status
    }

    fn of(entries: &[Entry], args: &CheckArgs) -> Checked {
        let mut checked = Checked::default();
        for entry in entries {
            match checked.check(entry, args) {
                Status::Ok => checked.ok += 1,
                Status::Illegal => checked.illegal += 1,
                Status::WrongResult => checked.wrong_results += 1,
                Status::Error => checked.unreadable += 1,
            }
        }
        checked
    }
}

struct Printer {
    /// Its lines are those that are held back.
    total: Checked,
    printed_at: Option<Instant>,
    bar: Option<ProgressBar>,
    failure: Option<Failure>,
}

impl Printer {
    fn take(&mut self, run: Checked, passed: Passed) -> ControlFlow<()> {
        self.total.ok += run.ok;
        self.total.illegal += run.illegal;
        self.total.unreadable += run.unreadable;
        self.total.wrong_results += run.wrong_results;
        self.total.judged_results += run.judged_results;
        self.total.lines += &run.lines;
        for (name, games) in run.unknown_rules {
            self.total.note_unknown_rules(&name, games);
        }
        let is_late = || self.printed_at.is_none_or(|time| time.elapsed() >= HELD_TIME);
        let has_news = !self.total.lines.is_empty() || self.bar.is_some();
        if self.total.lines.len() >= HELD_BYTES || has_news && is_late() {
            self.print();
            if let Some(bar) = &self.bar {
                bar.set_position(passed.bytes_read);
                bar.set_message(count(self.total.ok + self.total.illegal, "game"));
            }
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn print(&mut self) {
        self.printed_at = Some(Instant::now());
        if self.total.lines.is_empty() || self.failure.is_some() {
            return;
        }
        let print = || output::print(self.total.lines.as_bytes()).err();
        self.failure = match &self.bar {
            Some(bar) if io::stdout().is_terminal() => bar.suspend(print),
            _ => print(),
        };
        self.total.lines.clear();
    }
}

/// A bar over the bytes of the input, on a terminal only.
fn progress_bar(paths: &[PathBuf]) -> Option<ProgressBar> {
    if !io::stderr().is_terminal() {
        return None;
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
    Some(bar)
}

fn pass_over(args: &CheckArgs) -> Pass {
    let mut pass = Pass::new().with_size(args.size).with_threads(args.jobs.unwrap_or(0).into());
    let mut has_stdin = false;
    for path in &args.paths {
        if !input::is_standard(path) {
            pass.add_path(path);
        } else if std::mem::replace(&mut has_stdin, true) {
            // The first has used it up, and two threads must not share it out.
            pass.add_stream(&input::name(path), io::empty());
        } else {
            pass.add_stream(&input::name(path), io::stdin());
        }
    }
    pass
}

pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    let bar = progress_bar(&args.paths);
    let mut printer = Printer { total: Checked::default(), printed_at: None, bar, failure: None };
    let passed = pass_over(args)
        .run(|entries| Checked::of(entries, args), |run, passed| printer.take(run, passed));
    printer.print();
    printer.bar.iter().for_each(ProgressBar::finish_and_clear);
    let Ok(passed) = passed else {
        return Err(Failure::Input("the check stopped at a fault in flipko, shown above".into()));
    };
    printer.failure.map_or(Ok(()), Err)?;

    let Checked { ok, illegal, unreadable, wrong_results, judged_results, unknown_rules, .. } =
        printer.total;
    for (name, games) in unknown_rules {
        let games = count(games, "game");
        output::tell(format_args!(
            "flipko: unknown rules {name:?} in {games}; --rules gives others"
        ));
    }
    if std::env::var_os(TELL_SERIAL).is_some() {
        output::tell(passed.serial.as_secs_f64());
    }
    let skipped = match passed.skipped {
        0 => String::new(),
        files => format!("; {}", report::skipped(files)),
    };
    let results = if args.results {
        format!(", {wrong_results} with a wrong result of {judged_results} judged")
    } else {
        String::new()
    };
    let faulty = illegal + unreadable + wrong_results;
    let games = count(ok + faulty, "game");
    output::tell(format_args!(
        "{games}: {ok} ok, {illegal} illegal, {unreadable} unreadable{results}{skipped}"
    ));
    if faulty == 0 { Ok(()) } else { Err(Failure::Reported) }
}
