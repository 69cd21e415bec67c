//! The seven functions of the two exercises, on C's `stdin` and `stdout`.

use std::ffi::{c_char, c_int};

use flipko_core::{Color, Point, Size, go::Ko, go::Position};
use flipko_formats::exercise::{go, reversi};

use crate::{
    pointers::{get, get_mut, place},
    status::{FLIPKO_UNREADABLE, FLIPKO_UNWRITABLE, Failure, Outcome, guard},
    stdio,
};

/// These functions return nothing, so a failure is also told on stderr.
fn tell(name: &str, body: impl FnOnce() -> Outcome) {
    guard(|| {
        body().map_err(|failure| {
            let failure = failure.within(name);
            stdio::complain(&format!("flipko: {failure}\n"));
            failure
        })
    });
}

fn print(bytes: &[u8]) -> Outcome {
    stdio::print(bytes)
        .map_err(|error| Failure::new(FLIPKO_UNWRITABLE, format!("cannot write: {error}")))
}

fn skip_space() {
    while stdio::get_if(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).is_some() {}
}

/// Reads what `scanf("%d")` would, but saturates where that overflows.
fn scan_number() -> Option<i64> {
    skip_space();
    let sign = if stdio::get_if(|byte| b"+-".contains(&byte)) == Some(b'-') { -1 } else { 1 };
    let digits = std::iter::from_fn(|| stdio::get_if(|byte| byte.is_ascii_digit()));
    let number = digits
        .map(|digit| i64::from(digit - b'0'))
        .reduce(|n, d| n.saturating_mul(10).saturating_add(d));
    Some(sign * number?)
}

fn square(row: i64, col: i64) -> Outcome<Point> {
    match (row, col) {
        (0..8, 0..8) => Ok(Point::new(row as usize, col as usize)),
        _ => Err(Failure::invalid(format!("row {row}, column {col} is off the board"))),
    }
}

/// Reversi exercise: reads 64 cells of '_', 'x' and 'o' from stdin, skipping any other character.
/// If the input ends first, the board is left empty. Like the six functions below, it clears
/// flipko_last_error() on entry, and on failure sets it and writes one line to stderr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateBoard(arr: *mut [c_char; 8]) {
    tell("CreateBoard", || {
        // SAFETY: the caller passes a whole board.
        let board =
            unsafe { place(arr.cast::<reversi::Cells>(), "the board")? }.write([[b'_'; 8]; 8]);
        let input = std::iter::from_fn(stdio::get).filter(|byte| b"_xo".contains(byte));
        let cells: Vec<_> = input.take(64).collect();
        if cells.len() < 64 {
            let why = format!("the input ends after {} of the 64 cells", cells.len());
            return Err(Failure::new(FLIPKO_UNREADABLE, why));
        }
        board.as_flattened_mut().copy_from_slice(&cells);
        Ok(())
    });
}

/// Reversi exercise: reads "turn row col" from stdin, counted from 0, places that disc and flips
/// in all eight directions. The move need not be legal. Any turn but 'x' plays 'o'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PlaceStone(arr: *mut [c_char; 8]) {
    tell("PlaceStone", || {
        // SAFETY: the caller passes a whole board.
        let board = unsafe { get_mut(arr.cast(), "the board")? };
        skip_space();
        let scanned = stdio::get().and_then(|turn| Some((turn, scan_number()?, scan_number()?)));
        let missing =
            || Failure::new(FLIPKO_UNREADABLE, "expected a move such as \"x 2 3\" on stdin");
        let (turn, row, col) = scanned.ok_or_else(missing)?;
        Ok(reversi::place(board, turn, square(row, col)?)?)
    });
}

/// Reversi exercise: turns to `own` the discs of `opnt` that lie between (r, c) and the next disc
/// of `own`, going by (r_step, c_step).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn UpdateBoardInDir(
    own: c_char,
    opnt: c_char,
    r: c_int,
    c: c_int,
    r_step: c_int,
    c_step: c_int,
    arr: *mut [c_char; 8],
) {
    tell("UpdateBoardInDir", || {
        // SAFETY: the caller passes a whole board.
        let board = unsafe { get_mut(arr.cast(), "the board")? };
        if (r_step, c_step) == (0, 0) {
            return Err(Failure::invalid("a step of 0, 0 goes nowhere"));
        }
        reversi::flip_line(
            board,
            own as u8,
            opnt as u8,
            square(r.into(), c.into())?,
            (r_step, c_step),
        );
        Ok(())
    });
}

/// Reversi exercise: writes the board to stdout, with one space between cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PrintBoard(arr: *mut [c_char; 8]) {
    // SAFETY: the caller passes a whole board.
    tell("PrintBoard", || print(&reversi::print(unsafe { get(arr.cast(), "the board")? })));
}

type GoCells = [[u8; 9]; 9];

/// Go exercise: fills the board with '+'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GoCreateBoard(arr: *mut [c_char; 9]) {
    tell("GoCreateBoard", || {
        // SAFETY: the caller passes a whole board.
        unsafe { place(arr.cast::<GoCells>(), "the board")? }.write([[go::cell(None); 9]; 9]);
        Ok(())
    });
}

/// Go exercise: plays the triples "colour row col" on stdin onto a board of '+', 'o' (white, 1)
/// and '#' (black, 2), skipping illegal moves. Of malformed input it plays nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GoReplay(arr: *mut [c_char; 9]) {
    tell("GoReplay", || {
        // SAFETY: the caller passes a whole board.
        let board = unsafe { get_mut(arr.cast::<GoCells>(), "the board")? }.as_flattened_mut();
        let mut stones = Vec::new();
        for (point, &cell) in Size::GO_9.points().zip(&*board) {
            let mut contents = [None, Some(Color::Black), Some(Color::White)].into_iter();
            let row = point.row() + 1;
            let col = point.col() + 1;
            let unknown = || {
                Failure::invalid(format!("row {row}, column {col} of the board is not +, o or #"))
            };
            stones.push((
                point,
                contents.find(|&content| go::cell(content) == cell).ok_or_else(unknown)?,
            ));
        }
        let mut start = Position::new(Size::GO_9);
        start.setup(&stones)?;
        let last = go::replay(stdio::Stdin, &start, go::Ko::Rule(Ko::Simple), |_| {})?;
        board
            .iter_mut()
            .zip(Size::GO_9.points())
            .for_each(|(cell, point)| *cell = go::cell(last.at(point)));
        Ok(())
    });
}

/// Go exercise: writes the board to stdout, in the compact layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GoPrintBoard(arr: *mut [c_char; 9]) {
    tell("GoPrintBoard", || {
        // SAFETY: the caller passes a whole board.
        let board = unsafe { get(arr.cast::<GoCells>(), "the board")? };
        print(&go::print(Size::GO_9, go::Layout::Compact, |point| board[point.row()][point.col()]))
    });
}
