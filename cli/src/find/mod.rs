//! `flipko find`.

mod query;

use flipko_core::Color;
use flipko_formats::{
    find::{Explorer, Match, Query, Spot, Tally},
    printable,
    records::{Entry, Record},
};
use serde::Serialize;

use crate::{
    args::FindArgs,
    failure::Failure,
    input, output,
    progress::Progress,
    report::{self, Row, Status, count, json_line},
    show,
    sink::Sink,
};

/// What there is to say of one game.
enum News {
    Unreadable(String),
    /// An illegal move ended its search.
    CutShort(String),
    Found(Match, Found),
}

struct Found {
    spot: Spot,
    /// For stdout, with its end; it may be empty.
    line: String,
    /// If games are being written.
    record: Option<Box<Record>>,
}

/// The news of a run of games.
struct Searched {
    games: usize,
    news: Vec<News>,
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
        json_line(&Row::replayed(entry, status, &record, &reached, None).sighted(sighting.moves))
            + "\n"
    } else {
        listing(entry, &record, sighting) + "\n"
    };
    let spot = Spot { file: entry.file().to_owned(), index: entry.index() };
    Some(News::Found(sighting, Found { spot, line, record: is_written.then(|| Box::new(record)) }))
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

fn dropped_line(copy: &Spot, kept: &Spot, as_json: bool) -> String {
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

/// Takes the news in the order of the input.
struct Collector {
    progress: Progress,
    tally: Tally<Found>,
    sink: Option<Sink>,
    games: usize,
    found: usize,
    cut_short: usize,
    unreadable: usize,
    unwritten: usize,
}

impl Collector {
    fn take(&mut self, news: News) -> Result<(), Failure> {
        match news {
            News::Unreadable(line) => {
                self.unreadable += 1;
                self.progress.tell(&line);
            }
            News::CutShort(line) => {
                self.cut_short += 1;
                self.progress.tell(&line);
            }
            News::Found(sighting, found) => {
                if let Some(found) = self.tally.add(sighting, found.spot.clone(), found) {
                    self.keep(found)?;
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, Found { spot, line, record }: Found) -> Result<(), Failure> {
        self.found += 1;
        self.progress.say(&line);
        if let (Some(sink), Some(record)) = (&mut self.sink, record)
            && let Some(refusal) = sink.add(&record, &spot.file, spot.index)?
        {
            self.unwritten += 1;
            self.progress.tell(&refusal);
        }
        Ok(())
    }

    /// Gives out what `--unique` has held back.
    fn release(&mut self, args: &FindArgs) -> Result<(), Failure> {
        while let Some(found) = self.tally.next_held() {
            self.keep(found)?;
        }
        let rows = (0..).map_while(|index| self.tally.dropped(index)).filter(|_| args.dropped);
        rows.for_each(|(copy, kept)| self.progress.say(&dropped_line(copy, kept, args.json)));
        Ok(())
    }

    fn summary(&self) -> String {
        let mut summary = format!("{} of {} found", self.found, count(self.games, "game"));
        let others = [
            (self.tally.repeats(), "more dropped as copies, which --dropped lists"),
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

pub fn run(args: &FindArgs) -> Result<(), Failure> {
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
        progress: Progress::new(&args.paths),
        tally: Tally::new(&query),
        sink,
        games: 0,
        found: 0,
        cut_short: 0,
        unreadable: 0,
        unwritten: 0,
    };
    let passed = input::pass(&args.paths, &args.read, args.jobs).run(
        |entries| {
            let news = entries.iter().filter_map(|entry| search(entry, &query, args)).collect();
            Searched { games: entries.len(), news }
        },
        |run, passed| {
            collector.games += run.games;
            if let Err(failure) = run.news.into_iter().try_for_each(|news| collector.take(news)) {
                collector.progress.fail(failure);
            }
            collector.progress.update(passed, collector.games)
        },
    );

    if let Err(failure) = collector.release(args) {
        collector.progress.fail(failure);
    }
    let mut summary = collector.summary();
    let has_faults = collector.unreadable + collector.unwritten > 0;
    let passed = collector.progress.finish(passed).map_err(|it| it.after_faults(has_faults))?;
    if passed.skipped > 0 {
        summary += &format!("; {}", report::skipped(passed.skipped));
    }
    if let Some(sink) = collector.sink {
        if sink.written == 0 {
            summary += "; nothing was written";
        }
        sink.finish()?;
    }
    if let Some(explorer) = collector.tally.explorer().filter(|_| args.next) {
        show_next(explorer, args)?;
    }
    output::tell(summary);
    if has_faults { Err(Failure::Reported) } else { Ok(()) }
}
