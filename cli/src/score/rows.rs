//! The counts of many games, with a row for each.

use flipko_corpus::{Reader, Work};
use flipko_formats::records::Entry;

use super::{
    counted::{Counted, Fault},
    sheet::Sheet,
};
use crate::{
    args::ScoreArgs,
    console::Console,
    failure::Failure,
    output,
    report::{self, Status, count, json_line},
};

pub struct Row {
    status: Status,
    line: String,
}

impl Work for ScoreArgs {
    /// Wrong usage ends the pass; a bad game has a row.
    type Done = Result<Row, Failure>;

    fn on(&self, entry: &Entry) -> Self::Done {
        let fault = match Counted::of(entry, self) {
            Ok(counted) => {
                let sheet = Sheet::new(entry, &counted, self);
                let line = if self.json { json_line(&sheet) } else { sheet.row() };
                return Ok(Row { status: Status::Ok, line });
            }
            Err(fault) => fault,
        };
        let failure = fault.failure(entry);
        let status = match fault {
            Fault::Usage(_) => return Err(failure),
            Fault::Illegal(..) => Status::Illegal,
            Fault::Unreadable(_) | Fault::Marks(_) => Status::Error,
        };
        let line = if self.json { json_line(&fault.row(entry)) } else { failure.to_string() };
        Ok(Row { status, line })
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
    let mut console = Console::new(&args.paths);
    let (mut counted, mut illegal, mut unreadable) = (0, 0, 0);
    let take = |console: &mut Console, row: Result<Row, Failure>| match row {
        Ok(Row { status, line }) => {
            console.say(&(line + "\n"));
            match status {
                Status::Ok => counted += 1,
                Status::Illegal => illegal += 1,
                _ => unreadable += 1,
            }
        }
        Err(failure) => console.fail(failure),
    };
    let skipped = console.resume_pass(begun, readers, args.jobs, args.clone(), take);
    let faulty = illegal + unreadable;
    console.finish().map_err(|failure| failure.after_faults(faulty > 0))?;

    let games = count(counted + faulty, "game");
    let skipped = report::and_skipped(skipped);
    output::tell(format_args!(
        "{games}: {counted} counted, {illegal} illegal, {unreadable} unreadable{skipped}"
    ));
    if faulty == 0 { Ok(()) } else { Err(Failure::Reported) }
}
