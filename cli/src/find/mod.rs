//! `flipko find`.

mod next;
mod query;

use std::sync::Arc;

use flipko_corpus::{
    Location,
    find::{Candidate, Match, Query, Selection},
};
use flipko_formats::{
    printable,
    records::{Entry, Record},
};
use serde::Serialize;

use crate::{
    args::FindArgs,
    console::{Console, Said},
    failure::Failure,
    input, output, pictures,
    report::{self, GameRow, Status, count, json_line},
    sink::Sink,
    table::{Columns, Table},
};

/// What there is to say of one game.
enum News {
    Unreadable(String),
    /// An illegal move ended its search.
    CutShort(String),
    /// With its line and its row, which may be empty, and its record if games are being written.
    Found(Box<Candidate<Said>>),
}

fn search(entry: &Entry, query: &Query, columns: &Columns, args: &FindArgs) -> Option<News> {
    let record = match entry.parse() {
        Ok(record) => record,
        Err(error) => return Some(News::Unreadable(report::unreadable(entry, &error))),
    };
    let sighting = match query.search(&record) {
        Ok(sighting) => sighting?,
        Err(illegal) => return Some(News::CutShort(report::illegal(entry, &illegal))),
    };
    let is_written = args.output.is_some() && args.next.is_none();
    let is_listed = args.next.is_none() && !args.dropped;
    let mut said = Said::default();
    if is_listed && (args.json || args.table.csv.is_some()) {
        let reached = record.reach(None);
        let status = if reached.illegal.is_some() { Status::Illegal } else { Status::Ok };
        let row = GameRow::replayed(entry, status, &record, &reached, None).sighted(sighting.moves);
        said = as_asked(&row, columns, args);
    } else if is_listed && !is_written {
        said.lines = listing(entry, &record, sighting) + "\n";
    }
    let record = is_written.then_some(record);
    Some(News::Found(Box::new(Candidate::new(Location::of(entry), sighting, record, said))))
}

/// The row as `--json` and `--csv` ask for it.
fn as_asked(row: &impl Serialize, columns: &Columns, args: &FindArgs) -> Said {
    let lines = if args.json { json_line(row) + "\n" } else { String::new() };
    Said { lines, cells: args.table.csv.is_some().then(|| columns.cells(row)) }
}

fn columns(args: &FindArgs, query: &Query) -> Columns {
    if args.next.is_some() {
        next::columns()
    } else if args.dropped {
        Columns::new(&["file game kept_file kept_game"])
    } else {
        GameRow::columns(query.pattern.as_ref().map(|_| "move").as_slice())
    }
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

fn dropped(copy: &Location, kept: &Location, columns: &Columns, args: &FindArgs) -> Said {
    let row = DroppedRow {
        file: &copy.file,
        game: copy.index,
        kept_file: &kept.file,
        kept_game: kept.index,
    };
    if args.json || args.table.csv.is_some() {
        return as_asked(&row, columns, args);
    }
    let DroppedRow { file, game, kept_file, kept_game } = row;
    let line = printable(&format!("{file}: game {game}: a copy of {kept_file}: game {kept_game}"));
    Said { lines: line + "\n", cells: None }
}

/// Takes the news in the order of the input.
struct Collector {
    selection: Selection<Said>,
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
                if let Some(found) = self.selection.add(*found).map_err(Failure::input)? {
                    self.keep(found, console)?;
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, mut found: Candidate<Said>, console: &mut Console) -> Result<(), Failure> {
        self.found += 1;
        console.say(&found.item);
        if let (Some(sink), Some(record)) =
            (&mut self.sink, found.take_record().map_err(Failure::input)?)
            && let Some(refusal) = sink.add(&record, &found.location.file, found.location.index)?
        {
            self.unwritten += 1;
            console.tell(&refusal);
        }
        Ok(())
    }

    /// Gives out what `--unique` has held back.
    fn release(
        &mut self,
        columns: &Columns,
        args: &FindArgs,
        console: &mut Console,
    ) -> Result<(), Failure> {
        while let Some(found) = self.selection.next_held() {
            self.keep(found, console)?;
        }
        let rows = (0..).map_while(|index| self.selection.dropped(index)).filter(|_| args.dropped);
        rows.for_each(|(copy, kept)| console.say(&dropped(copy, kept, columns, args)));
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

pub fn run(args: FindArgs) -> Result<(), Failure> {
    let args = &Arc::new(args);
    if args.dropped && args.output.as_deref().is_some_and(input::is_standard) {
        return Err(Failure::usage("--dropped and -o - cannot share stdout"));
    }
    output::keep_apart(args.json, args.table.csv.as_deref(), args.output.as_deref())?;
    let query = query::of(args)?;
    let inputs = [&args.paths, args.pattern.as_slice(), args.position.as_slice()].concat();
    let mut sink = None;
    match &args.output {
        Some(path) if args.next.is_some() => _ = pictures::is_png(path)?,
        Some(path) => sink = Some(Sink::open(path, args.format.as_deref(), &inputs)?),
        None => {}
    }
    let columns = columns(args, &query);
    let mut table = Table::open(args.table.csv.as_deref(), &columns, &inputs)?;
    let mut table_of_next = table.take_if(|_| args.next.is_some());
    let mut collector = Collector {
        selection: Selection::new(&query),
        sink,
        games: 0,
        found: 0,
        cut_short: 0,
        unreadable: 0,
        unwritten: 0,
    };
    let mut console = Console::new(&args.paths, table, args.table.skipped);
    console.has_file |= collector.sink.is_some();
    let shared = (columns.clone(), Arc::clone(args));
    let search = move |entry: &Entry| search(entry, &query, &shared.0, &shared.1);
    let skipped = console.run_pass(&args.paths, &args.read, args.jobs, search, |console, news| {
        collector.games += 1;
        if let Some(Err(failure)) = news.map(|news| collector.take(news, console)) {
            console.fail(failure);
        }
    });

    if let Err(failure) = collector.release(&columns, args, &mut console) {
        console.fail(failure);
    }
    let mut summary = collector.summary();
    // A mistyped path is not to empty the table of an earlier search.
    if args.table.csv.is_some() && collector.games > 0 && collector.games == collector.unreadable {
        console.drop_table();
        table_of_next = None;
        summary += "; no table was written";
    }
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
    if let Some(explorer) = collector.selection.explorer().filter(|_| args.next.is_some()) {
        next::present(explorer, table_of_next, args)?;
    }
    output::tell(summary);
    if has_faults { Err(Failure::Reported) } else { Ok(()) }
}
