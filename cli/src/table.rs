//! The rows of JSON as a spreadsheet, for `--csv`.

use std::path::{Path, PathBuf};

use flipko_corpus::Output;
use flipko_formats::printable;
use serde::Serialize;
use serde_json::Value;

use crate::{
    failure::Failure,
    input::is_standard,
    output,
    spreadsheet::{self, Cell, Spreadsheet},
};

/// The keys of a row of JSON, in the order of the table. `black/total` is a key within a key, and
/// its column is `black_total`.
#[derive(Clone, Default)]
pub struct Columns(Vec<String>);

/// The values of one row. Any thread can make them.
pub struct Cells(Vec<Value>);

impl Columns {
    /// Each of the `lists` has keys parted by spaces.
    pub fn new(lists: &[&str]) -> Columns {
        let keys = lists.iter().flat_map(|list| list.split_whitespace());
        Columns(keys.map(|key| format!("/{key}")).collect())
    }

    pub fn cells(&self, row: &impl Serialize) -> Cells {
        let mut row = serde_json::to_value(row).expect("a row is plain data");
        let cell = |key: &String| match row.pointer_mut(key).map(Value::take).unwrap_or_default() {
            value @ (Value::Null | Value::Number(_)) => value,
            value => as_text(value).into(),
        };
        Cells(self.0.iter().map(cell).collect())
    }
}

fn as_text(value: Value) -> String {
    match value {
        Value::String(text) if text.contains(char::is_control) => printable(&text),
        Value::String(text) => text,
        Value::Array(items) => {
            let gap = if items.iter().all(Value::is_string) { " " } else { "; " };
            Vec::from_iter(items.into_iter().map(as_text)).join(gap)
        }
        Value::Object(fields) => {
            let field = |(key, value)| format!("{key}: {}", as_text(value));
            Vec::from_iter(fields.into_iter().map(field)).join(", ")
        }
        other => other.to_string(),
    }
}

/// A file appears only in [`Table::finish`].
pub struct Table {
    sheet: Spreadsheet<Output>,
    path: PathBuf,
}

impl Table {
    /// The table that `--csv` asks for, if it is given.
    pub fn open(
        path: Option<&Path>,
        columns: &Columns,
        inputs: &[PathBuf],
    ) -> Result<Option<Table>, Failure> {
        let Some(path) = path else { return Ok(None) };
        let names = Vec::from_iter(columns.0.iter().map(|key| key[1..].replace('/', "_")));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let sheet = Spreadsheet::new(spreadsheet::create(path, inputs)?, &names)
            .map_err(|error| Failure::writing(output::name(path), error))?;
        Ok(Some(Table { sheet, path: path.into() }))
    }

    pub fn is_on_stdout(&self) -> bool {
        is_standard(&self.path)
    }

    pub fn add(&mut self, Cells(values): &Cells) -> Result<(), Failure> {
        let cells = values.iter().map(|value| match value {
            Value::String(text) => Cell::Text(text),
            other => other.as_f64().map_or(Cell::Empty, Cell::Number),
        });
        let added = self.sheet.row(&Vec::from_iter(cells));
        added.map_err(|error| Failure::writing(output::name(&self.path), error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        let finished = self.sheet.finish().and_then(|out| output::uninterrupted(|| out.finish()));
        finished.map_err(|error| Failure::writing(output::name(&self.path), error))
    }
}
