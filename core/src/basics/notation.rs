//! Moves and boards as players write them.

use std::fmt;

use crate::{Color, Error, IllegalMove, Move, Point, Size};

/// Which game is played. It decides the notation: Go writes `D4`, with no column I and row 1 at
/// the bottom; Reversi writes `f5`, with row 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Go.
    Go,
    /// Reversi, also sold as Othello.
    Reversi,
}

impl Kind {
    /// `go` or `reversi`.
    pub const fn name(self) -> &'static str {
        match self {
            Kind::Go => "go",
            Kind::Reversi => "reversi",
        }
    }

    /// Whether `mv` gets a number and counts to a game's length: Reversi's passes do not.
    #[inline]
    pub fn counts(self, mv: Move) -> bool {
        self == Kind::Go || mv != Move::Pass
    }

    fn letters(self) -> &'static str {
        match self {
            Kind::Go => "ABCDEFGHJKLMNOPQRSTUVWXYZ",
            Kind::Reversi => "abcdefghijklmnopqrstuvwxyz",
        }
    }

    /// The letter of a column; `?` beyond the alphabet.
    pub fn col_label(self, col: usize) -> char {
        self.letters().chars().nth(col).unwrap_or('?')
    }

    /// The number of a row, which for Go is below 1 when the row is off the board.
    pub fn row_label(self, size: Size, row: usize) -> i64 {
        match self {
            Kind::Go => (size.height() as i64).saturating_sub_unsigned(row as u64),
            Kind::Reversi => 1i64.saturating_add_unsigned(row as u64),
        }
    }

    /// Writes a move: `D4`, `f5` or `pass`.
    pub fn format_move(self, size: Size, mv: Move) -> String {
        match mv {
            Move::Place(p) => {
                format!("{}{}", self.col_label(p.col()), self.row_label(size, p.row()))
            }
            Move::Pass => "pass".to_owned(),
        }
    }

    /// Reads a move in either letter case. A point outside `size` is [`IllegalMove::OffBoard`].
    pub fn parse_move(self, size: Size, text: &str) -> Result<Move, Error> {
        let word = text.trim();
        if word.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        let unreadable = || Error::Notation(text.chars().take(40).collect());
        let (letter, digits) = word.split_at_checked(1).ok_or_else(unreadable)?;
        let col = self.letters().bytes().position(|b| letter.as_bytes().eq_ignore_ascii_case(&[b]));
        let col = col.ok_or_else(unreadable)?;
        if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return Err(unreadable());
        }
        let number = digits.parse().ok();
        let row = (0..size.height()).find(|&row| Some(self.row_label(size, row)) == number);
        match row {
            Some(row) if col < size.width() => Ok(Move::Place(Point::new(row, col))),
            _ => Err(IllegalMove::OffBoard.into()),
        }
    }

    /// Draws a board with coordinates: `X` black, `O` white, `.` empty.
    pub(crate) fn draw(
        self,
        f: &mut fmt::Formatter<'_>,
        size: Size,
        at: impl Fn(Point) -> Option<Color>,
    ) -> fmt::Result {
        write!(f, "  ")?;
        for col in 0..size.width() {
            write!(f, " {}", self.col_label(col))?;
        }
        for point in size.points() {
            if point.col() == 0 {
                write!(f, "\n{:2}", self.row_label(size, point.row()))?;
            }
            f.write_str(match at(point) {
                Some(Color::Black) => " X",
                Some(Color::White) => " O",
                None => " .",
            })?;
        }
        Ok(())
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Kind::Go => "Go",
            Kind::Reversi => "Reversi",
        })
    }
}
