//! Colours, moves and other small values, to and from C's numbers.

use flipko_core::{Color, IllegalMove, Kind, Move, Point, ReplayError, Size, Symmetry};

use crate::{
    pointers::offer,
    status::{Failure, Outcome},
};

/// A point with no stone, or no player.
pub const FLIPKO_EMPTY: i32 = 0;
/// Black, as a player and on a board.
pub const FLIPKO_BLACK: i32 = 1;
/// White, as a player and on a board.
pub const FLIPKO_WHITE: i32 = -1;

/// A kind of game: Go.
pub const FLIPKO_GO: i32 = 0;
/// A kind of game: Reversi.
pub const FLIPKO_REVERSI: i32 = 1;

/// A symmetry: no change.
pub const FLIPKO_IDENTITY: i32 = 0;
/// A symmetry: a quarter turn clockwise.
pub const FLIPKO_ROTATE_90: i32 = 1;
/// A symmetry: a half turn.
pub const FLIPKO_ROTATE_180: i32 = 2;
/// A symmetry: a quarter turn anticlockwise.
pub const FLIPKO_ROTATE_270: i32 = 3;
/// A symmetry: left and right change places.
pub const FLIPKO_FLIP_LEFT_RIGHT: i32 = 4;
/// A symmetry: top and bottom change places.
pub const FLIPKO_FLIP_TOP_BOTTOM: i32 = 5;
/// A symmetry: a mirror along the diagonal from the top left.
pub const FLIPKO_TRANSPOSE: i32 = 6;
/// A symmetry: a mirror along the diagonal from the top right.
pub const FLIPKO_ANTI_TRANSPOSE: i32 = 7;

/// C's numbers for the values of one type.
pub(crate) struct Codes<T: 'static>(pub &'static str, pub &'static [(i32, T)]);

impl<T: Copy + PartialEq> Codes<T> {
    pub fn find(&self, code: i32) -> Option<T> {
        self.1.iter().find(|&&(known, _)| known == code).map(|&(_, value)| value)
    }

    pub fn value(&self, code: i32) -> Outcome<T> {
        self.find(code).ok_or_else(|| Failure::invalid(format_args!("{code} is not {}", self.0)))
    }

    pub fn code(&self, value: T) -> i32 {
        self.1.iter().find(|&&(_, known)| known == value).expect("every value has a code").0
    }
}

pub(crate) const COLOR: Codes<Color> =
    Codes("a colour", &[(FLIPKO_BLACK, Color::Black), (FLIPKO_WHITE, Color::White)]);
pub(crate) const CONTENT: Codes<Option<Color>> = Codes(
    "a colour or empty",
    &[(FLIPKO_EMPTY, None), (FLIPKO_BLACK, Some(Color::Black)), (FLIPKO_WHITE, Some(Color::White))],
);
pub(crate) const FLAG: Codes<bool> = Codes("0 or 1", &[(0, false), (1, true)]);
pub(crate) const KIND: Codes<Kind> =
    Codes("a kind of game", &[(FLIPKO_GO, Kind::Go), (FLIPKO_REVERSI, Kind::Reversi)]);
pub(crate) const SYMMETRY: Codes<Symmetry> = Codes(
    "a symmetry",
    &[
        (FLIPKO_IDENTITY, Symmetry::Identity),
        (FLIPKO_ROTATE_90, Symmetry::Rotate90),
        (FLIPKO_ROTATE_180, Symmetry::Rotate180),
        (FLIPKO_ROTATE_270, Symmetry::Rotate270),
        (FLIPKO_FLIP_LEFT_RIGHT, Symmetry::FlipLeftRight),
        (FLIPKO_FLIP_TOP_BOTTOM, Symmetry::FlipTopBottom),
        (FLIPKO_TRANSPOSE, Symmetry::Transpose),
        (FLIPKO_ANTI_TRANSPOSE, Symmetry::AntiTranspose),
    ],
);

pub(crate) fn count(number: i32, name: &str) -> Outcome<usize> {
    number
        .try_into()
        .map_err(|_| Failure::invalid(format_args!("{name} is {number}, which is negative")))
}

/// A count in an options struct; none for 0, which asks for the default.
pub(crate) fn positive(number: i32, name: &str) -> Outcome<Option<usize>> {
    Ok(Some(count(number, name)?).filter(|&count| count > 0))
}

pub(crate) fn size(width: i32, height: i32) -> Outcome<Size> {
    Ok(Size::new(count(width, "the width")?, count(height, "the height")?)?)
}

/// The size in an options struct, where 0 is the exercise's 9, and no height means a square.
pub(crate) fn size_or_nine(width: i32, height: i32) -> Outcome<Size> {
    let width = if width == 0 { 9 } else { width };
    size(width, if height == 0 { width } else { height })
}

/// By width and action: the point. A move waits half as long for this as for a division.
static POINTS: [[Point; Size::MAX_AREA]; Size::MAX_SIDE + 1] = {
    let mut points = [[Point::new(0, 0); _]; _];
    let mut width = 1;
    while width <= Size::MAX_SIDE {
        let mut action = 0;
        while action < width * Size::MAX_SIDE {
            points[width][action] = Point::new(action / width, action % width);
            action += 1;
        }
        width += 1;
    }
    points
};

#[inline(always)]
pub(crate) fn move_of(size: Size, action: i32) -> Move {
    let action = action as u32 as usize;
    if action < size.area() {
        Move::Place(POINTS.as_flattened()[size.width() * POINTS[0].len() + action])
    } else {
        size.move_of(action)
    }
}

/// -1 for a point off the board.
#[inline]
pub(crate) fn action(size: Size, mv: impl Into<Move>) -> i32 {
    size.action(mv.into()).map_or(-1, |action| action as i32)
}

#[inline]
pub(crate) fn point_on(size: Size, action: i32) -> Outcome<Point> {
    let point = move_of(size, action).point().filter(|&point| size.contains(point));
    Ok(point.ok_or(IllegalMove::OffBoard)?)
}

pub(crate) fn points(size: Size, actions: &[i32]) -> Outcome<Vec<Point>> {
    actions.iter().map(|&action| point_on(size, action)).collect()
}

pub(crate) fn contents(codes: &[i8]) -> Outcome<Vec<Option<Color>>> {
    codes.iter().map(|&code| CONTENT.value(code.into())).collect()
}

#[inline]
pub(crate) fn sign(content: Option<Color>) -> i8 {
    content.map_or(0, Color::sign)
}

/// Tells through `played`, which may be null, how many of `len` moves a replay played.
pub(crate) unsafe fn replayed(
    result: Result<(), ReplayError>,
    len: usize,
    played: *mut usize,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe { offer(played, result.map_or_else(|error| error.index, |()| len)) };
    result.map_err(|error| Failure::illegal(error.illegal, error))
}

/// The move of an action that is on the board, or the pass.
pub(crate) fn move_on(size: Size, action: i32) -> Outcome<Move> {
    Ok(Some(move_of(size, action))
        .filter(|&mv| size.action(mv).is_some())
        .ok_or(IllegalMove::OffBoard)?)
}

pub(crate) fn colored_moves(
    size: Size,
    moves: impl IntoIterator<Item = (Color, impl Into<Move>)>,
) -> impl Iterator<Item = i32> {
    moves.into_iter().flat_map(move |(color, mv)| [color.sign().into(), action(size, mv)])
}

/// As a number of threads: one for each core. 0, the default of an option, means one thread.
pub const FLIPKO_ALL_CORES: i32 = -1;

pub(crate) fn threads(number: i32) -> Outcome<usize> {
    if number == FLIPKO_ALL_CORES { Ok(0) } else { Ok(count(number, "threads")?.max(1)) }
}
