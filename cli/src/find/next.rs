//! What was played next: the diagram, and its rows.

use flipko_corpus::find::Explorer;
use serde::Serialize;

use crate::{
    args::FindArgs,
    failure::Failure,
    output, pictures,
    report::{self, json_line},
    table::{Columns, Table},
};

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

pub fn columns() -> Columns {
    Columns::new(&["next color label games wins losses"])
}

pub fn present(explorer: &Explorer, table: Option<Table>, args: &FindArgs) -> Result<(), Failure> {
    let continuations = explorer.continuations();
    let mut rows = continuations.iter().map(|row| NextRow {
        next: &row.name,
        color: row.next.color().map(report::color),
        label: row.label,
        games: row.games,
        wins: row.wins,
        losses: row.losses,
    });
    if let Some(mut table) = table {
        let columns = columns();
        rows.clone().try_for_each(|row| table.add(&columns.cells(&row)))?;
        table.finish()?;
    }
    if args.output.is_some() || !args.json && args.table.csv.is_none() {
        let svg = || explorer.svg();
        let text = |ansi| explorer.text(ansi);
        pictures::present(svg, text, args.output.as_deref(), &args.paths)?;
    }
    if args.json {
        rows.try_for_each(|row| output::print((json_line(&row) + "\n").as_bytes()))?;
    }
    Ok(())
}
