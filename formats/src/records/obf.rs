//! OBF: a Reversi position on each line. GGF writes its boards the same way.

use flipko_core::{Color, Position, Size, reversi};

use super::{
    Format, Record, Written,
    error::{Fault, fault},
    record::TEXTS,
};
use crate::text::plain;

/// Reads the squares of a board and then the side to move. `text` stands at offset `at`.
pub(super) fn read_board(text: &str, at: usize, size: Size) -> Result<reversi::Position, Fault> {
    let mut position =
        reversi::Position::empty(size).or_else(|error| fault(at, error.to_string()))?;
    let mut contents = Vec::new();
    for (offset, c) in text.char_indices().filter(|&(_, c)| !plain(c).is_whitespace()) {
        contents.push(match c {
            'X' | 'x' | '*' => Some(Color::Black),
            'O' | 'o' => Some(Color::White),
            '-' | '.' => None,
            _ => {
                return fault(at + offset, format!("expected a square, X, *, O or -, found {c:?}"));
            }
        });
    }
    match contents.pop() {
        Some(Some(turn)) if contents.len() == size.area() => {
            position
                .setup(&size.points().zip(contents).collect::<Vec<_>>())
                .expect("it fits the board");
            Ok(position.with_turn(turn))
        }
        _ => fault(at, format!("expected {} squares and then the side to move", size.area())),
    }
}

/// The squares, a space and the side to move, with `black` for Black.
pub(super) fn write_board(position: Position, black: char) -> String {
    let mark = |content| match content {
        Some(Color::Black) => black,
        Some(Color::White) => 'O',
        None => '-',
    };
    let squares = position.size().points().map(|point| mark(position.at(point)));
    squares.chain([' ', mark(Some(position.turn()))]).collect()
}

pub(super) fn parse(line: &str) -> Result<Record, Fault> {
    read_board(line.split([';', '%']).next().unwrap_or(line), 0, Size::REVERSI).map(Record::new)
}

pub(super) fn lose_extras(line: &str, out: &mut Written) {
    if line.split_once(';').is_some_and(|(_, rest)| !rest.trim().is_empty()) {
        out.lose("the scores of the moves");
    }
}

/// Writes the last position reached.
pub(super) fn write(record: &Record, out: &mut Written) -> Result<(), String> {
    if record.size() != Size::REVERSI {
        return Err(format!("a {} board", record.size()));
    }
    if !record.steps.is_empty() {
        out.lose("the moves (only the last position is written)");
    }
    out.texts(record, Format::Obf, &[""; TEXTS]);
    out.text = write_board(record.replay(None).game.position(), 'X') + ";\n";
    Ok(())
}
