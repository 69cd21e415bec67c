//! The Go exercise: triples `colour row col` in, a board out.
//!
//! Colour 1 is White (`o`) and 2 is Black (`#`), in any order; rows and columns count from 1.
//! An illegal move is skipped.

use std::{fmt, io::Read};

use flipko_core::{Color, IllegalMove, Point, Size, go};

use super::{Error, syntax, words::WordReader};

/// The ko rule of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ko {
    /// A rule of Go. The superko rules keep every board, so their memory grows with the game.
    Rule(go::Ko),
    /// The points just emptied are barred to both colours, until a move is tried on another empty
    /// point. This refuses snapback; it is what the exercise's original program does.
    Vacated,
}

/// How a board is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// As in the exercise's sample.
    Compact,
    /// As the exercise's original program prints, trailing spaces included.
    Wide,
}

/// The character for what is on a point.
pub const fn cell(content: Option<Color>) -> u8 {
    match content {
        None => b'+',
        Some(Color::White) => b'o',
        Some(Color::Black) => b'#',
    }
}

/// Prints a board whose points have the characters that `cell` gives.
pub fn print(size: Size, layout: Layout, cell: impl Fn(Point) -> u8) -> Vec<u8> {
    let digits = size.width().max(size.height()).ilog10() as usize + 1;
    let (corner, column, label, before, after) = match layout {
        Layout::Compact => (if digits == 1 { "" } else { "  " }, digits + 1, digits, digits, ""),
        Layout::Wide => ("   ", 3, 2, 0, "  "),
    };
    let mut out = Vec::from(corner);
    (1..=size.width()).for_each(|col| out.extend(format!("{col:column$}").bytes()));
    for point in size.points() {
        if point.col() == 0 {
            let gap = if layout == Layout::Wide { "   " } else { "" };
            out.extend(format!("\n{:label$}{gap}", point.row() + 1).bytes());
        }
        out.extend(std::iter::repeat_n(b' ', before).chain([cell(point)]).chain(after.bytes()));
    }
    out.push(b'\n');
    out
}

/// The moves of the input, each with its line.
pub(crate) struct TripleReader<R> {
    words: WordReader<R>,
    size: Size,
    /// The first line that ended in the middle of a triple, with more than one number on it.
    /// Triples may wrap, but when a later error follows, this is its likely cause.
    broken_line: Option<usize>,
    last_line: usize,
    /// Whether the error that ended the reading was a point off the board.
    pub is_off_board: bool,
}

impl<R: Read> TripleReader<R> {
    pub fn new(input: R, size: Size) -> TripleReader<R> {
        TripleReader {
            words: WordReader::new(input),
            size,
            broken_line: None,
            last_line: 0,
            is_off_board: false,
        }
    }

    pub fn next(&mut self) -> Result<Option<(usize, Color, Point)>, Error> {
        match (self.triple(), self.broken_line) {
            (Err(Error::Syntax { line, message }), Some(broken)) if broken != line => syntax(
                broken,
                format!("a triple seems to be cut off here; read on to line {line}, {message}"),
            ),
            (result, _) => result,
        }
    }

    fn triple(&mut self) -> Result<Option<(usize, Color, Point)>, Error> {
        let Some(code) = self.words.number("a colour, 1 or 2")? else { return Ok(None) };
        let line = self.words.line;
        let color = match code {
            1 => Color::White,
            2 => Color::Black,
            _ => return syntax(line, format!("the colour is {code}; 1 is white and 2 is black")),
        };
        let shares_line = std::mem::replace(&mut self.last_line, line) == line;
        let row = self.coordinate(line, "row", self.size.height(), shares_line)?;
        let col = self.coordinate(line, "column", self.size.width(), self.last_line == line)?;
        Ok(Some((line, color, Point::new(row, col))))
    }

    fn coordinate(
        &mut self,
        start: usize,
        name: &str,
        most: usize,
        crowded: bool,
    ) -> Result<usize, Error> {
        let Some(number) = self.words.number(format_args!("a {name}"))? else {
            return syntax(start, format!("the triple is cut off before its {name}"));
        };
        if crowded && self.words.line != self.last_line {
            self.broken_line.get_or_insert(self.last_line);
        }
        self.last_line = self.words.line;
        match usize::try_from(number) {
            Ok(number @ 1..) if number <= most => Ok(number - 1),
            _ => {
                self.is_off_board = true;
                syntax(self.last_line, format!("{name} {number} is off the {} board", self.size))
            }
        }
    }
}

/// What came of one move. It prints as a line of explanation.
#[derive(Debug)]
pub struct Attempt<'a> {
    line: usize,
    color: Color,
    point: Point,
    result: Result<go::Captures, Skip>,
    before: &'a go::Position,
    after: &'a go::Position,
}

#[derive(Clone, Copy, Debug)]
enum Skip {
    Illegal(IllegalMove),
    Vacated,
}

fn taken(before: &go::Position, after: &go::Position, color: Color) -> impl Iterator<Item = Point> {
    before.stones(color).iter().filter(|&point| after.at(point).is_none())
}

impl fmt::Display for Attempt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |point: Point| format!("({}, {})", point.row() + 1, point.col() + 1);
        write!(f, "line {}: {} at {} ", self.line, self.color, place(self.point))?;
        match self.result {
            Err(Skip::Illegal(illegal)) => write!(f, "is skipped: {illegal}"),
            Err(Skip::Vacated) => write!(f, "is skipped: ko, the point has just been vacated"),
            Ok(go::Captures { captured: 0, .. }) => write!(f, "captures nothing"),
            Ok(go::Captures { captured, .. }) => {
                let stones = taken(self.before, self.after, self.color.opponent());
                write!(
                    f,
                    "captures {captured}: {}",
                    stones.map(place).collect::<Vec<_>>().join(" ")
                )
            }
        }
    }
}

/// Plays the triples of `input` on the stones of `start`, and gives the last position. `explain`
/// sees every move. The input is read as a stream.
pub fn replay(
    input: impl Read,
    start: &go::Position,
    ko: Ko,
    mut explain: impl FnMut(&Attempt<'_>),
) -> Result<go::Position, Error> {
    let mut position = start.with_suicide(false);
    let mut game = match ko {
        Ko::Rule(go::Ko::Simple) | Ko::Vacated => None,
        Ko::Rule(ko) => {
            let mut rules = go::Rules::CHINESE;
            rules.ko = ko;
            let mut game = go::Game::new(start.size(), rules);
            let stones: Vec<_> = start.size().points().map(|p| (p, start.at(p))).collect();
            game.setup(&stones).expect("the stones come from a position");
            Some(game)
        }
    };
    let mut triples = TripleReader::new(input, start.size());
    let mut barred = Vec::new();
    while let Some((line, color, point)) = triples.next()? {
        let before = position;
        let result = match &mut game {
            Some(game) => {
                game.play_as(color, point.into()).inspect(|_| position = *game.position())
            }
            None if barred.contains(&point) => Err(IllegalMove::Ko),
            None => position.play_as(color, point.into()),
        };
        let result = match (ko, result) {
            (Ko::Vacated, Err(IllegalMove::Ko)) => Err(Skip::Vacated),
            (Ko::Vacated, Ok(_) | Err(IllegalMove::Suicide)) => {
                barred.clear();
                barred.extend(taken(&before, &position, color.opponent()));
                // The bar replaces simple ko, which would outlast a refused suicide.
                position.setup(&[]).expect("nothing changes");
                result.map_err(Skip::Illegal)
            }
            _ => result.map_err(Skip::Illegal),
        };
        explain(&Attempt { line, color, point, result, before: &before, after: &position });
    }
    Ok(position)
}
