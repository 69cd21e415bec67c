//! CSV that a spreadsheet shows as it was meant, and that a program reads by column name.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::{Path, PathBuf},
};

use flipko_corpus::{Output, Reader};

use crate::{failure::Failure, input::is_standard, output};

/// Without this mark, Excel reads a file in the code page of the system.
const UTF8_MARK: &str = "\u{FEFF}";

/// What opens a formula. Spreadsheets for East Asia take the wide forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Opens the file for a table, unless it is one of the `inputs` or holds games, as after
/// `--csv *.sgf`. So a table in a folder that is read can be written again.
pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Output, Failure> {
    let is_file = !is_standard(path) && path.is_file();
    let inputs = Vec::from_iter(inputs.iter().filter(|it| !(is_file && it.is_dir())).cloned());
    let output = output::create(path, &inputs)?;
    if output.temporary_path().is_some()
        && is_file
        && Reader::open(path).may_be_empty().next().is_some()
    {
        let why = format!("{} holds games; give --csv the name of a table", path.display());
        return Err(Failure::Usage(why));
    }
    Ok(output)
}

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Text(&'a str),
    Number(f64),
    Empty,
}

impl<'a> Cell<'a> {
    fn written(self) -> Cow<'a, str> {
        match self {
            Cell::Text(text) if could_be_formula(text) => format!("'{text}").into(),
            Cell::Text(text) => text.into(),
            Cell::Number(number) => number.to_string().into(),
            Cell::Empty => "".into(),
        }
    }
}

fn could_be_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control())
        .starts_with(FORMULA_SIGNS)
}

/// A table whose first column, `row`, counts the rows. A reader that does not know the mark of
/// UTF-8 takes it for a part of the first name, which thus must be one that nobody needs.
pub struct Spreadsheet<W: Write> {
    writer: csv::Writer<W>,
    rows: u64,
}

impl<W: Write> Spreadsheet<W> {
    pub fn new(mut out: W, columns: &[&str]) -> io::Result<Self> {
        out.write_all(UTF8_MARK.as_bytes())?;
        // Some spreadsheets also split at semicolons and tabs, except within quotes.
        let mut writer =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
        writer.write_record(["row"].iter().chain(columns)).map_err(cause)?;
        Ok(Spreadsheet { writer, rows: 0 })
    }

    /// Takes a cell for each of the columns that were named.
    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        self.rows += 1;
        self.writer.write_field(self.rows.to_string()).map_err(cause)?;
        for cell in cells {
            self.writer.write_field(&*cell.written()).map_err(cause)?;
        }
        self.writer.write_record(None::<&str>).map_err(cause)
    }

    /// Writes what is buffered, and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// Keeps the kind of an I/O error, by which a closed pipe is told from a full disk.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(inner) => io::Error::new(inner.kind(), error),
        _ => io::Error::other(error),
    }
}
