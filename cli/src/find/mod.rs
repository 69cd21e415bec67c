//! `flipko find`.

mod query;

use std::sync::Arc;

use flipko_core::Color;
use flipko_corpus::{
    Location, StreamError,
    find::{Candidate, Explorer, Match, Query, Selection},
};
use flipko_formats::{
    printable,
    records::{Entry, Record},
};
use serde::Serialize;

use crate::{
    args::FindArgs,
    console::Console,
    failure::Failure,
    input, output,
    report::{self, GameRow, Status, count, json_line},
    show,
    sink::Sink,
};

/// What there is to say of one game.
enum News {
    Unreadable(String),
    /// An illegal move ended its search.
    CutShort(String),
    /// With its line for stdout, which may be empty, and its record if games are being written.
    Found(Box<Candidate<String>>),
}

fn search(entry: &Entry, query: &Query, args: &FindArgs) -> Option<News> {
    let record = match entry.parse() {
        Ok(record) => record,
        Err(error) => return Some(News::Unreadable(report::unreadable(entry, &error))),
    };
    let sighting = match query.search(&record) {
        Ok(sighting) => sighting?,
        Err(illegal) => return Some(News::CutShort(report::illegal(entry, &illegal))),
    };
    let is_written = args.output.is_some() && !args.next;
    let line = if args.next || args.dropped || (is_written && !args.json) {
        String::new()
    } else if args.json {
        let reached = record.reach(None);
        let status = if reached.illegal.is_some() { Status::Illegal } else { Status::Ok };
        json_line(
            &GameRow::replayed(entry, status, &record, &reached, None).sighted(sighting.moves),
        ) + "\n"
    } else {
        listing(entry, &record, sighting) + "\n"
    };
    let record = is_written.then_some(record);
    Some(News::Found(Box::new(Candidate::new(Location::of(entry), sighting, record, line))))
}

fn listing(entry: &Entry, record: &Record, sighting: Match) -> String {
    let info = record.info();
    let player = |name: &Option<String>, rank: &Option<String>| {
        let name = name.as_deref().unwrap_or("?");
        rank.as_ref().map_or(name.to_owned(), |rank| format!("{name} ({rank})"))
    };
    let black = player(&info.black_name, &info.black_rank);
    let white = player(&info.white_name, &info.white_rank);
    let mut line = format!("{}: game {}: ", entry.file(), entry.index());
    if let Some(moves) = sighting.moves {
        line += &format!("move {moves}: ");
    }
    line += &format!("{black} against {white}");
    for fact in [&info.date, &info.result].into_iter().flatten() {
        line += &format!(", {fact}");
    }
    printable(&line)
}

/// Programs depend on these keys: add to them, and change none.
#[derive(Serialize)]
struct DroppedRow<'a> {
    file: &'a str,
    game: usize,
    kept_file: &'a str,
    kept_game: usize,
}

fn dropped_line(copy: &Location, kept: &Location, as_json: bool) -> String {
    let row = DroppedRow {
        file: &copy.file,
        game: copy.index,
        kept_file: &kept.file,
        kept_game: kept.index,
    };
    if as_json {
        return json_line(&row) + "\n";
    }
    let DroppedRow { file, game, kept_file, kept_game } = row;
    printable(&format!("{file}: game {game}: a copy of {kept_file}: game {kept_game}")) + "\n"
}

fn failure(error: StreamError) -> Failure {
    Failure::Input(error.to_string())
}

/// Takes the news in the order of the input.
struct Collector {
    selection: Selection<String>,
    sink: Option<Sink>,
    games: usize,
    found: usize,
    cut_short: usize,
    unreadable: usize,
    unwritten: usize,
}

impl Collector {
    fn take(&mut self, news: News, console: &mut Console) -> Result<(), Failure> {
        match news {
            News::Unreadable(line) => {
                self.unreadable += 1;
                console.tell(&line);
            }
            News::CutShort(line) => {
                self.cut_short += 1;
                console.tell(&line);
            }
            News::Found(found) => {
                if let Some(found) = self.selection.add(*found).map_err(failure)? {
                    self.keep(found, console)?;
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, mut found: Candidate<String>, console: &mut Console) -> Result<(), Failure> {
        self.found += 1;
        console.say(&found.item);
        if let (Some(sink), Some(record)) = (&mut self.sink, found.take_record().map_err(failure)?)
            && let Some(refusal) = sink.add(&record, &found.location.file, found.location.index)?
        {
            self.unwritten += 1;
            console.tell(&refusal);
        }
        Ok(())
    }

    /// Gives out what `--unique` has held back.
    fn release(&mut self, args: &FindArgs, console: &mut Console) -> Result<(), Failure> {
        while let Some(found) = self.selection.next_held() {
            self.keep(found, console)?;
        }
        let rows = (0..).map_while(|index| self.selection.dropped(index)).filter(|_| args.dropped);
        rows.for_each(|(copy, kept)| console.say(&dropped_line(copy, kept, args.json)));
        Ok(())
    }

    fn summary(&self) -> String {
        let mut summary = format!("{} of {} found", self.found, count(self.games, "game"));
        let others = [
            (self.selection.repeats(), "more dropped as copies, which --dropped lists"),
            (self.cut_short, "searched only up to an illegal move"),
            (self.unreadable, "unreadable"),
            (self.unwritten, "not written"),
        ];
        for (number, what) in others.into_iter().filter(|&(number, _)| number > 0) {
            summary += &format!("; {number} {what}");
        }
        summary
    }
}

/// Programs depend on these keys: add to them, and change none.
#[derive(Serialize)]
struct NextRow<'a> {
    next: &'a str,
    color: Option<&'static str>,
    label: Option<char>,
    games: u64,
    wins: u64,
    losses: u64,
}

fn show_next(explorer: &Explorer, args: &FindArgs) -> Result<(), Failure> {
    if args.output.is_some() || !args.json {
        let svg = || explorer.svg();
        let text = |ansi| explorer.text(ansi);
        show::present(svg, text, args.output.as_deref(), &args.paths)?;
    }
    for row in explorer.continuations().iter().filter(|_| args.json) {
        let color =
            row.next.color().map(|color| if color == Color::Black { "black" } else { "white" });
        let next = &row.name;
        let label = row.label;
        let row =
            NextRow { next, color, label, games: row.games, wins: row.wins, losses: row.losses };
        output::print((json_line(&row) + "\n").as_bytes())?;
    }
    Ok(())
}

pub fn run(args: FindArgs) -> Result<(), Failure> {
    let args = &Arc::new(args);
    if args.dropped && args.output.as_deref().is_some_and(input::is_standard) {
        return Err(Failure::Usage("--dropped and -o - cannot share stdout".to_owned()));
    }
    if args.json && args.output.as_deref().is_some_and(input::is_standard) {
        return Err(Failure::Usage("--json and -o - cannot share stdout".to_owned()));
    }
    let query = query::of(args)?;
    let mut sink = None;
    match &args.output {
        Some(path) if args.next => _ = show::is_png(path)?,
        Some(path) => {
            let inputs = [&args.paths, args.pattern.as_slice(), args.position.as_slice()].concat();
            sink = Some(Sink::open(path, args.format.as_deref(), &inputs)?);
        }
        None => {}
    }
    let mut collector = Collector {
        selection: Selection::new(&query),
        sink,
        games: 0,
        found: 0,
        cut_short: 0,
        unreadable: 0,
        unwritten: 0,
    };
    let mut console = Console::new(&args.paths);
    let shared = Arc::clone(args);
    let search = move |entry: &Entry| search(entry, &query, &shared);
    let skipped = console.run_pass(&args.paths, &args.read, args.jobs, search, |console, news| {
        collector.games += 1;
        if let Some(Err(failure)) = news.map(|news| collector.take(news, console)) {
            console.fail(failure);
        }
    });

    if let Err(failure) = collector.release(args, &mut console) {
        console.fail(failure);
    }
    let mut summary = collector.summary();
    let has_faults = collector.unreadable + collector.unwritten > 0;
    console.finish().map_err(|it| it.after_faults(has_faults))?;
    if skipped > 0 {
        summary += &format!("; {}", report::skipped(skipped));
    }
    if let Some(sink) = collector.sink {
        if sink.written == 0 {
            summary += "; nothing was written";
        }
        sink.finish()?;
    }
    if let Some(explorer) = collector.selection.explorer().filter(|_| args.next) {
        show_next(explorer, args)?;
    }
    output::tell(summary);
    if has_faults { Err(Failure::Reported) } else { Ok(()) }
}
