//! A rectangle of points that are wanted black, white or empty.

use std::sync::{Arc, OnceLock};

use flipko_core::{Color, Kind, Position, Size};

use super::{
    QueryError,
    excerpt::excerpt,
    images::Images,
    shape::{Cell, Shape, Siting},
};
use flipko_formats::internal::plain;

/// A shape to look for. By default it matches anywhere, in all eight images, and with the colours
/// either way.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) shape: Shape,
    images: OnceLock<Arc<Images>>,
}

impl Pattern {
    fn of(shape: Shape) -> Pattern {
        Pattern { shape, images: OnceLock::new() }
    }

    /// Reads rows of `X` for Black, `O` for White, `.` for empty and `?` for anything, with or
    /// without spaces. Blank lines are passed over.
    pub fn parse(text: &str) -> Result<Pattern, QueryError> {
        let text = text.replace("\r\n", "\n");
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
            let fault = |why: String| Err(QueryError::Pattern { line, why });
            let row = read_row(text).map_err(|why| QueryError::Pattern { line, why })?;
            if row.is_empty() {
                continue;
            }
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let len = row.len();
                let wanted = first.len();
                return fault(format!("the row has {len} points, and the first {wanted}"));
            }
            if row.len() > Size::MAX_SIDE || rows.len() == Size::MAX_SIDE {
                return fault(format!("no board has over {} rows or columns", Size::MAX_SIDE));
            }
            rows.push(row);
        }
        let size = rows.first().and_then(|first| Size::new(first.len(), rows.len()).ok());
        let empty = || QueryError::Pattern { line: 1, why: "the pattern is empty".to_owned() };
        Ok(Pattern::of(Shape::new(size.ok_or_else(empty)?, rows.concat(), Siting::Anywhere)))
    }

    /// [`Pattern::parse`] of a file's content, in UTF-8 or in UTF-16 with its mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Pattern, QueryError> {
        Pattern::parse(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The whole board of `position`, in games of its kind and size. The turn does not matter.
    pub fn of_position(position: &Position) -> Pattern {
        let cell = |point| position.at(point).map_or(Cell::Empty, Cell::Stone);
        let cells = position.size().points().map(cell).collect();
        Pattern::of(Shape::new(position.size(), cells, Siting::Board(position.kind())))
    }

    /// The stones of `position`, with the points between them and a line round them empty. Stones
    /// that reach the fourth line from two edges are a joseki: they match only at that distance from
    /// a corner, as any do with `in_corner`. In Reversi it is [the whole board](Pattern::of_position).
    pub fn of_stones(position: &Position, in_corner: bool) -> Result<Pattern, QueryError> {
        match position.kind() {
            Kind::Go => excerpt(position, in_corner).map(Pattern::of).ok_or(QueryError::NoStone),
            Kind::Reversi if in_corner => Err(QueryError::CornerOfBoard),
            Kind::Reversi => Ok(Pattern::of_position(position)),
        }
    }

    /// Matches only with its top left in a corner. A whole board has no other place, and is refused.
    pub fn in_corner(self) -> Result<Pattern, QueryError> {
        if let Siting::Board(_) = self.shape.siting {
            return Err(QueryError::CornerOfBoard);
        }
        Ok(Pattern::of(Shape { siting: Siting::Corner, ..self.shape }))
    }

    /// Matches only the way round that it is written, and not turned or mirrored.
    pub fn with_fixed_orientation(self) -> Pattern {
        Pattern::of(Shape { may_turn: false, ..self.shape })
    }

    /// Matches only with `X` as Black.
    pub fn with_fixed_colors(self) -> Pattern {
        Pattern::of(Shape { may_swap: false, ..self.shape })
    }

    pub(super) fn images(&self) -> &Images {
        self.images.get_or_init(|| Arc::new(Images::of(&self.shape)))
    }
}

fn read_row(text: &str) -> Result<Vec<Cell>, String> {
    let marks = (1..).zip(text.chars().map(plain)).filter(|&(_, mark)| mark != ' ');
    let cell = |(column, mark): (usize, char)| match mark {
        'X' | 'x' => Ok(Cell::Stone(Color::Black)),
        'O' | 'o' => Ok(Cell::Stone(Color::White)),
        '.' => Ok(Cell::Empty),
        '?' => Ok(Cell::Any),
        _ => Err(format!("{mark:?} in column {column} is none of X, O, . and ?")),
    };
    marks.map(cell).collect()
}
