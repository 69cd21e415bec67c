//! `flipko check`.

use std::collections::BTreeMap;

use flipko_corpus::Work;
use flipko_formats::records::{Audit, Entry, NodeError};

use crate::{
    args::CheckArgs,
    console::{Console, Said},
    failure::Failure,
    output,
    report::{self, GameRow, Status, count, json_line},
    table::{Columns, Table},
};

/// A file can invent any number of rule sets; a few make the point.
const MOST_UNKNOWN_RULES: usize = 10;

struct Check {
    args: CheckArgs,
    columns: Columns,
}

#[derive(Default)]
struct Checked {
    said: Said,
    ok: usize,
    illegal: usize,
    unreadable: usize,
    wrong_results: usize,
    /// The results that were held against the last board, the wrong ones included.
    judged_results: usize,
    /// The games with variations that were not replayed.
    unplayed: usize,
    /// How many games name each rule set that is not known.
    unknown_rules: BTreeMap<String, usize>,
}

impl Checked {
    fn say(&mut self, line: &str) {
        self.said.lines.extend([line, "\n"]);
    }

    fn give_row(&mut self, row: &GameRow, Check { args, columns }: &Check) {
        if args.json {
            self.say(&json_line(row));
        }
        self.said.cells = args.table.csv.is_some().then(|| columns.cells(row));
    }

    fn note_unknown_rules(&mut self, name: &str, games: usize) {
        let is_full = self.unknown_rules.len() >= MOST_UNKNOWN_RULES;
        let name = if is_full && !self.unknown_rules.contains_key(name) { "..." } else { name };
        *self.unknown_rules.entry(name.to_owned()).or_default() += games;
    }

    fn check(&mut self, entry: &Entry, check: &Check) -> Status {
        let args = &check.args;
        let record = match entry.parse() {
            Ok(record) => record,
            Err(error) => {
                self.give_row(&GameRow::unreadable(entry, &error), check);
                if !args.json {
                    self.say(&report::unreadable(entry, &error));
                }
                return Status::Error;
            }
        };
        if args.rules.is_none() && record.has_unknown_rules() {
            self.note_unknown_rules(record.info().rules.as_deref().unwrap_or_default(), 1);
        }
        self.unplayed += usize::from(!args.variations && entry.has_variations());
        let reached = record.reach(args.rules);
        let variations = args.variations.then(|| record.bad_variations(args.rules));
        let bad = variations.as_deref().unwrap_or_default();
        let audit = args.results.then(|| record.audit(&record.replay(args.rules), args.rules));
        if audit.is_some_and(|audit| audit != Audit::NotJudged) {
            self.judged_results += 1;
        }
        let status = match (&reached.illegal, bad.first()) {
            (None, None) if matches!(audit, Some(Audit::Contradicts(_))) => Status::WrongResult,
            (None, None) => Status::Ok,
            (None, Some(first)) if !matches!(first.error, NodeError::Illegal(_)) => Status::Error,
            _ => Status::Illegal,
        };
        if args.json || args.table.csv.is_some() {
            let row = GameRow::replayed(entry, status, &record, &reached, variations.as_deref());
            self.give_row(&row.audited(audit), check);
        }
        if !args.json {
            reached.illegal.iter().for_each(|illegal| self.say(&report::illegal(entry, illegal)));
            bad.iter().for_each(|bad| self.say(&report::bad_variation(entry, bad)));
            if let Some(Audit::Contradicts(counted)) = audit {
                self.say(&report::wrong_result(entry, &record, counted));
            }
        }
        status
    }

    fn of(entry: &Entry, check: &Check) -> Checked {
        let mut checked = Checked::default();
        match checked.check(entry, check) {
            Status::Ok => checked.ok += 1,
            Status::Illegal => checked.illegal += 1,
            Status::WrongResult => checked.wrong_results += 1,
            Status::Error => checked.unreadable += 1,
        }
        checked
    }

    /// Adds the counts of a later game.
    fn add(&mut self, game: Checked) {
        self.ok += game.ok;
        self.illegal += game.illegal;
        self.unreadable += game.unreadable;
        self.wrong_results += game.wrong_results;
        self.judged_results += game.judged_results;
        self.unplayed += game.unplayed;
        for (name, games) in game.unknown_rules {
            self.note_unknown_rules(&name, games);
        }
    }
}

impl Work for Check {
    type Done = Checked;

    fn on(&self, entry: &Entry) -> Checked {
        Checked::of(entry, self)
    }

    fn is_slow(&self) -> bool {
        self.args.results
    }
}

pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    output::keep_apart(args.json, args.table.csv.as_deref(), None)?;
    let columns = GameRow::columns(&[
        if args.variations { "illegal/variation variations bad_variations" } else { "" },
        if args.results { "audit counted" } else { "" },
    ]);
    let table = Table::open(args.table.csv.as_deref(), &columns, &args.paths)?;
    let mut console = Console::new(&args.paths, table, args.table.skipped);
    let mut total = Checked::default();
    let check = Check { args: args.clone(), columns };
    let skipped = console.run_pass(&args.paths, &args.read, args.jobs, check, |console, game| {
        console.say(&game.said);
        total.add(game);
    });
    let faulty = total.illegal + total.unreadable + total.wrong_results;
    console.finish().map_err(|failure| failure.after_faults(faulty > 0))?;

    let Checked { ok, illegal, unreadable, wrong_results, judged_results, unknown_rules, .. } =
        total;
    for (name, games) in unknown_rules {
        let games = count(games, "game");
        output::tell(format_args!(
            "flipko: unknown rules {name:?} in {games}; --rules gives others"
        ));
    }
    if total.unplayed > 0 {
        let games = count(total.unplayed, "game");
        output::tell(format_args!(
            "flipko: the variations of {games} were not played; --variations plays them"
        ));
    }
    let skipped = report::and_skipped(skipped);
    let results = if args.results {
        format!(", {wrong_results} with a wrong result of {judged_results} judged")
    } else {
        String::new()
    };
    let games = count(ok + faulty, "game");
    output::tell(format_args!(
        "{games}: {ok} ok, {illegal} illegal, {unreadable} unreadable{results}{skipped}"
    ));
    if faulty == 0 { Ok(()) } else { Err(Failure::Reported) }
}
