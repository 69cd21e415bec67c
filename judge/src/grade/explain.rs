//! A failure, as a student is told it. Nothing that a solution printed reaches the terminal as it is.

use flipko_formats::printable;

use super::{
    Attempt,
    compare::{Difference, Grid},
};
use crate::{cases::Input, excerpt::excerpt};

/// The most that is shown of an input, of stderr, and of one line.
const INPUT_LINES: usize = 60;
const STDERR_LINES: usize = 8;
const LINE_CHARACTERS: usize = 160;

pub fn failure(name: &str, rule: &str, input: &Input, attempt: &Attempt) -> String {
    let mut text = format!("Case {name} fails: {}.\n{rule}\n\nInput:\n", attempt.cause);
    let given = input.text();
    let lines: Vec<_> = given.lines().collect();
    for line in lines.iter().take(INPUT_LINES) {
        text += &format!("  {}\n", printable(line));
    }
    match lines.len() {
        0 => text += "  (none)\n",
        len if len > INPUT_LINES => text += &format!("  (and {} more lines)\n", len - INPUT_LINES),
        _ => {}
    }

    match &attempt.difference {
        Some(Difference::Board { expected, found }) => {
            let first = if input.is_go() { 1 } else { 0 };
            text += &side_by_side(expected, found, first);
        }
        Some(Difference::Layout { line, expected, found, .. }) => {
            let expected = quoted(expected.as_deref());
            let found = quoted(found.as_deref());
            text += &format!(
                "\nLine {line} of the output:\n  Expected: {expected}\n  Found:    {found}\n"
            );
        }
        None => {}
    }

    let stderr = String::from_utf8_lossy(attempt.stderr());
    let last: Vec<_> = stderr.lines().rev().take(STDERR_LINES).collect();
    if !last.is_empty() {
        text += "\nThe end of its stderr:\n";
    }
    for line in last.into_iter().rev() {
        text += &format!("  {}\n", excerpt(line, LINE_CHARACTERS));
    }
    text + "\n"
}

/// With every space and control character to be seen.
fn quoted(line: Option<&[u8]>) -> String {
    let Some(line) = line else { return "the end of the output".to_owned() };
    let line = String::from_utf8_lossy(line);
    let start: String = line.chars().take(LINE_CHARACTERS).collect();
    format!("{start:?}{}", if start.len() < line.len() { "..." } else { "" })
}

/// Both boards, with brackets round the points that differ. Rows and columns count from `first`.
fn side_by_side(expected: &Grid, found: &Grid, first: usize) -> String {
    let columns: String =
        (first..).take(expected[0].len()).map(|col| format!("{col:2} ")).collect();
    let width = 3 + columns.len().max("Expected".len());
    let mut text = format!("\n   {:width$}   Found\n", " Expected");
    text += format!("   {columns:width$}  {columns}").trim_end();
    for (number, (expected, found)) in (first..).zip(expected.iter().zip(found)) {
        let draw = |row: &[u8]| {
            let point = |col: usize| {
                let mark = if row[col].is_ascii_graphic() { char::from(row[col]) } else { '?' };
                if expected[col] == found[col] { format!(" {mark} ") } else { format!("[{mark}]") }
            };
            String::from_iter((0..row.len()).map(point))
        };
        text += format!("\n{number:2} {:width$}  {}", draw(expected), draw(found)).trim_end();
    }
    text + "\n"
}
