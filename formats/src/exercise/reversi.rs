//! The Reversi exercise: 64 cells of `_`, `x` and `o`, then moves `turn row col`, in; a board out.
//!
//! `x` is Black and `o` is White; rows and columns count from 0.

use std::io::Read;

use flipko_core::{Color, IllegalMove, Point, Size, reversi::Position};

use super::{Error, syntax, words::WordReader};
use crate::text::quoted;

/// A board as the exercise's C program holds it.
pub type Cells = [[u8; 8]; 8];

const EMPTY: u8 = b'_';

const fn cell(content: Option<Color>) -> u8 {
    match content {
        None => EMPTY,
        Some(Color::Black) => b'x',
        Some(Color::White) => b'o',
    }
}

/// Prints a board: eight lines, with one space between cells.
pub fn print(cells: &Cells) -> Vec<u8> {
    // Nested iterators would compile to code that valgrind takes for a read of unset memory.
    let mut text = Vec::new();
    for row in cells {
        for (&cell, &gap) in row.iter().zip(b"       \n") {
            text.extend([cell, gap]);
        }
    }
    text
}

/// Reads a board and one move or more, in any order of colours, and gives the last board.
/// An illegal move is an error.
pub fn replay(input: impl Read) -> Result<Cells, Error> {
    let mut session = Session::default();
    let read = session.read(&mut WordReader::new(input)).and_then(|()| session.finish());
    read.map_err(|error| session.odd_row_before(&error).unwrap_or(error))
}

/// Input that has been read so far, for a program that answers each line as it is typed.
#[derive(Clone, Default)]
pub struct Session {
    position: Position,
    /// The line of each cell so far.
    cell_lines: Vec<usize>,
    moves: usize,
}

const CELLS: usize = 64;
const ROW: usize = 8;

impl Session {
    /// Takes line `number` of input that is being typed: all of it or, if it has a slip, none.
    pub fn type_line(&mut self, number: usize, line: &[u8]) -> Result<(), Error> {
        let mut words = WordReader::new(line);
        words.line = number;
        let mut next = self.clone();
        next.read(&mut words)?;
        let cells = next.cell_lines.len() - self.cell_lines.len();
        if !cells.is_multiple_of(ROW) {
            return odd_row(number, cells);
        }
        *self = next;
        Ok(())
    }

    /// The whole rows of the board so far.
    pub fn rows(&self) -> usize {
        self.cell_lines.len() / ROW
    }

    /// The moves so far.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The board now, if the input may end here.
    pub fn finish(&self) -> Result<Cells, Error> {
        let count = self.cell_lines.len();
        let line = self.cell_lines.last().copied().unwrap_or(1);
        if count < CELLS {
            return syntax(line, format!("the board is cut off after {count} of its 64 cells"));
        }
        if self.moves == 0 {
            return syntax(line, "a move must follow the board, like \"x 2 3\"");
        }
        let at = |row, col| cell(self.position.at(Point::new(row, col)));
        Ok(std::array::from_fn(|row| std::array::from_fn(|col| at(row, col))))
    }

    fn read(&mut self, words: &mut WordReader<impl Read>) -> Result<(), Error> {
        for point in Size::REVERSI.points().skip(self.cell_lines.len()) {
            let Some(content) = symbol(words, "a cell: _, x or o")? else { return Ok(()) };
            self.position.setup(&[(point, content)]).expect("the point is the board's");
            self.cell_lines.push(words.line);
        }
        while let Some(turn) = symbol(words, "the player of a move, x or o, after 64 cells")? {
            let line = words.line;
            let Some(color) = turn else { return syntax(line, "the board has more than 64 cells") };
            let (Some(row), Some(col)) = (words.number("a row")?, words.number("a column")?) else {
                return syntax(line, "the move is cut off: it takes a player, a row and a column");
            };
            let index = |number| usize::try_from(number).unwrap_or(usize::MAX);
            self.position = self.position.with_turn(color);
            let played = self.position.play(Point::new(index(row), index(col)).into());
            let text = || format!("{} {row} {col}", char::from(cell(turn)));
            played.map_err(|illegal| Error::Illegal { line, text: text(), illegal })?;
            self.moves += 1;
        }
        Ok(())
    }

    /// Cells may wrap anywhere, so a row with too few or too many shows only later, when the first
    /// move is misread. In a board that is laid out in rows, it is the likely cause of that `error`.
    fn odd_row_before(&self, error: &Error) -> Option<Error> {
        let &Error::Syntax { line, .. } = error else { return None };
        let rows: Vec<_> = self.cell_lines.chunk_by(|a, b| a == b).collect();
        let is_in_rows = rows.iter().filter(|row| row.len() == ROW).count() >= ROW / 2;
        let odd = rows.iter().take(ROW).find(|row| row.len() != ROW && row[0] < line)?;
        odd_row(odd[0], odd.len()).err().filter(|_| is_in_rows && self.moves == 0)
    }
}

fn odd_row(line: usize, cells: usize) -> Result<(), Error> {
    syntax(line, format!("a row has 8 cells, and this one has {cells}"))
}

/// The next character as the content of a cell; none at the end.
fn symbol(words: &mut WordReader<impl Read>, what: &str) -> Result<Option<Option<Color>>, Error> {
    let content = match words.start()? {
        None => return Ok(None),
        Some('_') => None,
        Some('x' | 'X') => Some(Color::Black),
        Some('o' | 'O') => Some(Color::White),
        Some(_) => {
            return syntax(words.line, format!("expected {what}, found {}", quoted(words.word()?)));
        }
    };
    words.skip();
    Ok(Some(content))
}

/// Flips along one line from `from`, as the exercise's C program does, whatever the characters
/// and the step: it looks past a cell that is none of `own`, `other` and `_`, but writes to the
/// nearest cells. `from` is on the board, and `step`, as rows and columns, is not zero.
pub fn flip_line(cells: &mut Cells, own: u8, other: u8, from: Point, step: (i32, i32)) {
    let along =
        |start: usize, step: i32, n: i64| usize::try_from(start as i64 + i64::from(step) * n).ok();
    let line: Vec<_> = (1..8)
        .map_while(|n| {
            Some(Point::new(along(from.row(), step.0, n)?, along(from.col(), step.1, n)?))
        })
        .take_while(|&point| Size::REVERSI.contains(point))
        .collect();
    let seen = line.iter().filter_map(|point| match cells[point.row()][point.col()] {
        EMPTY => Some(None),
        cell if cell == other => Some(Some(Color::White)),
        cell if cell == own => Some(Some(Color::Black)),
        _ => None,
    });
    // The rules decide, with the line laid along the top row of an empty board.
    let mut position = Position::empty(Size::REVERSI).expect("8x8 is a Reversi board");
    let discs: Vec<_> = (1..).map(|col| Point::new(0, col)).zip(seen).collect();
    let flips = position.setup(&discs).and_then(|()| position.play(Point::new(0, 0).into()));
    for point in &line[..flips.map_or(0, |flips| flips.len())] {
        cells[point.row()][point.col()] = own;
    }
}

/// Places a disc and flips in all eight directions, as the exercise's C program does: whether or
/// not the move is legal, and as `o` for any `turn` but `x`.
pub fn place(cells: &mut Cells, turn: u8, point: Point) -> Result<(), IllegalMove> {
    if !Size::REVERSI.contains(point) {
        return Err(IllegalMove::OffBoard);
    }
    let (own, other) = if turn == b'x' { (b'x', b'o') } else { (b'o', b'x') };
    cells[point.row()][point.col()] = own;
    for step in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
        flip_line(cells, own, other, point, step);
    }
    Ok(())
}
