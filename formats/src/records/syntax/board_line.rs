//! A line that opens with a Reversi board, in a file of OBF or of transcripts.

use flipko_core::{Size, reversi};

use super::{
    Cut, Format,
    lines::{find_line, trimmed},
    reversi_text::{TURN_IS_ASSUMED, named_side, read_squares},
};
use crate::{
    records::{
        model::{Fault, fault},
        stream::Buffer,
    },
    text::plain,
};

pub(super) fn skip_spaces(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(|c| plain(c).is_whitespace()).len()
}

/// The board's size, which a line may open with, and the offset after it.
pub(super) fn read_size(line: &str) -> Result<(Size, usize), Fault> {
    let start = skip_spaces(line, 0);
    let digits = line[start..].bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return Ok((Size::REVERSI, 0));
    }
    let size = line[start..start + digits].parse().and_then(reversi::Position::empty);
    size.map(|board| (board.size(), start + digits))
        .or_else(|error| fault(start, error.to_string()))
}

/// Whether `line` is a board, whose squares end at `end`, with no side to move.
pub(super) fn lacks_side(line: &str, end: usize) -> bool {
    let rest = trimmed(&line[end..]);
    // Where a square is missing, the side to move has been taken for the last one.
    let mut words = line[..end].split_whitespace().rev().map(str::len);
    let ends_in_side = words.next() == Some(1) && words.next() != Some(1);
    (rest.is_empty() || rest.starts_with([';', '%'])) && !ends_in_side
}

pub(super) fn is_bare(line: &str) -> bool {
    let squares = read_size(line).and_then(|(size, start)| read_squares(line, start, size));
    squares.is_ok_and(|(_, end)| lacks_side(line, end))
}

/// The board on the next line, of `len` bytes, with its side to move if that has a line of its own.
pub(super) fn cut(input: &mut Buffer, len: usize) -> Cut {
    if !is_bare(&String::from_utf8_lossy(&input.data()[..len])) {
        return Cut::new(Format::Obf, len);
    }
    let next = find_line(input, len, |line| !line.trim_ascii().is_empty());
    let end = next + input.line(next).unwrap_or(0);
    match named_side(trimmed(&String::from_utf8_lossy(&input.data()[next..end]))) {
        Some(_) => Cut::new(Format::Obf, end),
        None => Cut { assumed: Some(TURN_IS_ASSUMED), ..Cut::new(Format::Obf, len) },
    }
}
