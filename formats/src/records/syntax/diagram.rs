//! A Reversi position as Edax prints it. The letters, the numbers on the right and the spaces between
//! squares may be left out.
//!
//! ```text
//!   A B C D E F G H
//! 1 O - O - * - - - 1
//! 2 - O O - * * - - 2 * to move
//! ```

use flipko_core::{Color, Size};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written,
    lines::{is_blank, lines_of, skip_to_line},
    reversi_text::{TO_MOVE, TURN_IS_ASSUMED, content, named_side, position, turn_by_discs},
};
use crate::records::{
    model::{Fault, Info, Line, Record, fault},
    stream::Buffer,
};

pub(super) struct Diagram;

const SIDE: usize = 8;

struct Row<'a> {
    /// From 1.
    number: usize,
    squares: Vec<Option<Color>>,
    remark: &'a str,
}

fn read_row(line: &str) -> Option<Row<'_>> {
    let line = line.trim_start();
    let number = line.chars().next()?.to_digit(10)? as usize;
    let mut marks = line[1..].char_indices().filter(|&(_, c)| !c.is_whitespace() && c != '|');
    let squares: Option<Vec<_>> = (0..SIDE).map(|_| content(marks.next()?.1)).collect();
    let remark = marks.next().map_or("", |(at, _)| &line[1 + at..]);
    let remark = remark.strip_prefix(&line[..1]).unwrap_or(remark).trim();
    Some(Row { number, squares: squares?, remark })
}

fn row_number(line: &[u8]) -> Option<usize> {
    read_row(&String::from_utf8_lossy(line)).map(|row| row.number)
}

/// Who is to move by a remark such as `* to move`, `White to play` or `Black's turn`.
fn named_turn(remark: &str) -> Option<Color> {
    let remark = remark.to_lowercase();
    let before = TO_MOVE.iter().find_map(|end| remark.split_once(end));
    named_side(before?.0.split_whitespace().next_back()?)
}

/// A diagram has the lines around its rows too, as far as the text is not parted from them.
fn cut(input: &mut Buffer) -> Option<Cut> {
    let mut len = skip_to_line(input, |line| {
        row_number(line).is_some() || named_turn(&String::from_utf8_lossy(line)).is_some()
    })?;
    let mut has_turn = named_turn(&String::from_utf8_lossy(&input.data()[..len])).is_some();
    let mut last_row = row_number(&input.data()[..len]);
    while let Some(more) = input.line(len) {
        let line = &input.data()[len..len + more];
        let number = row_number(line);
        let names_turn = named_turn(&String::from_utf8_lossy(line)).is_some();
        // A row that is no further down, or a second turn, belongs to the next diagram.
        if number.is_some_and(|number| Some(number) <= last_row)
            || has_turn && names_turn && number.is_none()
        {
            break;
        }
        has_turn |= names_turn;
        last_row = number.or(last_row);
        len += more;
    }
    Some(Cut { assumed: (!has_turn).then_some(TURN_IS_ASSUMED), ..Cut::new(Format::Diagram, len) })
}

impl Syntax for Diagram {
    fn recognises(&self, head: &Head<'_>) -> bool {
        let Some(first) = head.lines.iter().position(|line| row_number(line.as_bytes()) == Some(1))
        else {
            return false;
        };
        let rows = head.all_lines().skip(first).take(3).map(row_number);
        rows.eq([Some(1), Some(2), Some(3)])
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        let mut squares = Vec::new();
        let mut turn = None;
        for line in lines_of(text).filter(|line| !is_blank(line.text.as_bytes())) {
            let expected = squares.len() / SIDE + 1;
            match read_row(line.text) {
                Some(row) if row.number == expected && expected <= SIDE => {
                    squares.extend(row.squares);
                    turn = turn.or(named_turn(row.remark));
                }
                None if expected == 1 || expected > SIDE => turn = turn.or(named_turn(line.text)),
                _ => return fault(line.at, format!("expected row {expected}, with 8 squares")),
            }
        }
        if squares.len() < SIDE * SIDE {
            return fault(0, format!("the diagram has {} rows, not 8", squares.len() / SIDE));
        }
        let start = position(Size::REVERSI, &squares, turn.unwrap_or(turn_by_discs(&squares)));
        Ok(Record::new(Line::new(start), Info::default()))
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let is_remark = |row: Row<'_>| !row.remark.is_empty() && named_turn(row.remark).is_none();
        if lines_of(text).filter_map(|line| read_row(line.text)).any(is_remark) {
            out.lose("comments");
        }
    }
}
