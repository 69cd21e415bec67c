//! The counts of many games, with a row for each.

use flipko_corpus::{Reader, Work};
use flipko_formats::records::Entry;
use serde::Serialize;

use super::{
    counted::{Counted, Fault},
    sheet::Sheet,
};
use crate::{
    args::ScoreArgs,
    console::{Console, Said},
    failure::Failure,
    output,
    report::{self, Status, count, json_line},
    table::{Columns, Table},
};

struct Row {
    status: Status,
    said: Said,
}

struct Counting {
    args: ScoreArgs,
    columns: Columns,
}

impl Counting {
    /// With a table, only the bad games are also told in words.
    fn row(&self, status: Status, row: &impl Serialize, words: String) -> Row {
        let cells = self.args.table.csv.is_some().then(|| self.columns.cells(row));
        let lines = if self.args.json {
            json_line(row) + "\n"
        } else if cells.is_some() && status == Status::Ok {
            String::new()
        } else {
            words + "\n"
        };
        Row { status, said: Said { lines, cells } }
    }
}

impl Work for Counting {
    /// Wrong usage ends the pass; a bad game has a row.
    type Done = Result<Row, Failure>;

    fn on(&self, entry: &Entry) -> Self::Done {
        let fault = match Counted::of(entry, &self.args) {
            Ok(counted) => {
                let sheet = Sheet::new(entry, &counted, &self.args);
                return Ok(self.row(Status::Ok, &sheet, sheet.row()));
            }
            Err(fault) => fault,
        };
        let failure = fault.failure(entry);
        let status = match fault {
            Fault::Usage(_) => return Err(failure),
            Fault::Illegal(..) => Status::Illegal,
            Fault::Unreadable(_) | Fault::Marks(_) => Status::Error,
        };
        Ok(self.row(status, &fault.row(entry), failure.to_string()))
    }

    fn is_slow(&self) -> bool {
        true
    }
}

/// Prints the rows of `readers`, the first of which has already given the games in `begun`.
pub fn print(
    begun: Vec<Entry>,
    readers: impl IntoIterator<Item = Reader>,
    args: &ScoreArgs,
) -> Result<(), Failure> {
    let columns = Sheet::columns();
    let table = Table::open(args.table.csv.as_deref(), &columns, &args.paths)?;
    let mut console = Console::new(&args.paths, table, args.table.skipped);
    let (mut counted, mut illegal, mut unreadable) = (0, 0, 0);
    let take = |console: &mut Console, row: Result<Row, Failure>| match row {
        Ok(Row { status, said }) => {
            console.say(&said);
            match status {
                Status::Ok => counted += 1,
                Status::Illegal => illegal += 1,
                _ => unreadable += 1,
            }
        }
        Err(failure) => console.fail(failure),
    };
    let work = Counting { args: args.clone(), columns };
    let skipped = console.resume_pass(begun, readers, args.jobs, work, take);
    let faulty = illegal + unreadable;
    console.finish().map_err(|failure| failure.after_faults(faulty > 0))?;

    let games = count(counted + faulty, "game");
    let skipped = report::and_skipped(skipped);
    output::tell(format_args!(
        "{games}: {counted} counted, {illegal} illegal, {unreadable} unreadable{skipped}"
    ));
    if faulty == 0 { Ok(()) } else { Err(Failure::Reported) }
}
