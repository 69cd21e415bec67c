//! Reversi boards and moves in plain text, as several formats have them.

use flipko_core::{Color, Move, Position, Size, reversi};

use super::lines::line_len;
use crate::{
    records::model::{Fault, Record, Step, fault, values::leading_move},
    text::{plain, quoted},
};

/// What a mark on a board stands for, if it is one.
pub(super) fn content(mark: char) -> Option<Option<Color>> {
    match mark {
        'X' | 'x' | '*' => Some(Some(Color::Black)),
        'O' | 'o' => Some(Some(Color::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// The position with these squares, from a1 along each row.
pub(super) fn position(size: Size, squares: &[Option<Color>], turn: Color) -> reversi::Position {
    let mut position = reversi::Position::empty(size).expect("it is a size of Reversi");
    let changes: Vec<_> = size.points().zip(squares.iter().copied()).collect();
    position.setup(&changes).expect("they fit the board");
    position.with_turn(turn)
}

/// Reads the squares of a board from `text[at..]`, and gives them with the offset after them.
pub(super) fn read_squares(
    text: &str,
    at: usize,
    size: Size,
) -> Result<(Vec<Option<Color>>, usize), Fault> {
    let mut squares = Vec::new();
    for (offset, mark) in text[at..].char_indices().filter(|&(_, c)| !plain(c).is_whitespace()) {
        match content(mark) {
            Some(square) => squares.push(square),
            None if ";%".contains(mark) => break,
            None => {
                let why = format!("expected a square, X, *, O or -, found {mark:?}");
                return fault(at + offset, why);
            }
        }
        if squares.len() == size.area() {
            return Ok((squares, at + offset + 1));
        }
    }
    lacks_squares(at, size)
}

pub(super) fn lacks_squares<T>(at: usize, size: Size) -> Result<T, Fault> {
    fault(at, format!("expected {} squares and then the side to move", size.area()))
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

pub(super) fn is_square(pair: &[u8]) -> bool {
    matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}

/// Whether `word` is `least` squares or more with nothing between them, as `f5d6c3`.
pub(super) fn is_packed(word: &str, least: usize) -> bool {
    let mut pairs = word.as_bytes().chunks(2);
    pairs.len() >= least && pairs.by_ref().take(least).all(is_square)
}

/// The move at the start of `text` whose letter ends a line, and its length.
fn broken_move(text: &str) -> Option<(Move, usize)> {
    let [letter @ (b'a'..=b'h' | b'A'..=b'H'), b'\n' | b'\r', after @ ..] = text.as_bytes() else {
        return None;
    };
    let after = after.trim_ascii_start();
    let (mv, _) = leading_move(&[*letter, *after.first().filter(|it| it.is_ascii_digit())?])?;
    Some((mv, text.len() - after.len() + 1))
}

/// The side to move on a board that does not say: Black if the discs are even in number.
pub(super) fn turn_by_discs(squares: &[Option<Color>]) -> Color {
    if squares.iter().flatten().count().is_multiple_of(2) { Color::Black } else { Color::White }
}

/// What is said of a file in which [`turn_by_discs`] decides.
pub(super) const TURN_IS_ASSUMED: &str =
    "a board does not say who is to move, so that is assumed from the number of discs";

/// What may follow the name of the side to move.
pub(super) const TO_MOVE: [&str; 3] = [" to move", " to play", "'s turn"];

/// The side that all of `text` names, as `X`, `White`, `* to move` or `Black's turn` do.
pub(super) fn named_side(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let side = TO_MOVE.iter().find_map(|end| text.strip_suffix(end));
    match side.unwrap_or(&text) {
        "*" | "x" | "b" | "black" => Some(Color::Black),
        "o" | "w" | "white" => Some(Color::White),
        _ => None,
    }
}

/// The length of a move number or a result at the start of `text`, and whether it is a result.
fn leading_number(text: &[u8], stands_alone: bool) -> Option<(usize, bool)> {
    let digits =
        |from: usize| from + text[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let end = digits(0);
    match text[end..] {
        _ if text.starts_with(b"1/2-1/2") => Some((7, true)),
        [b'*', ..] if end == 0 => Some((1, true)),
        _ if end == 0 => None,
        [b'.' | b')' | b':', ..] => Some((end + 1, false)),
        [b'-', b'0'..=b'9', ..] if stands_alone => Some((digits(end + 1), true)),
        [b' ' | b'\t', ..] if stands_alone => Some((end, false)),
        _ => None,
    }
}

/// What stood among some moves.
#[derive(Default)]
pub(super) struct Among {
    pub has_comments: bool,
    pub has_variations: bool,
    pub has_annotations: bool,
    /// Where the closing result is.
    pub result: Option<std::ops::Range<usize>>,
}

/// Reads moves as people type them: `f5d6c3`, or `1. F5 D6 2. C3 {comment} 40-24`.
pub(super) struct MoveText<'a> {
    pub text: &'a str,
    /// Whether it may have PGN's variations, annotations and comments after `;`.
    pub is_pgn: bool,
}

impl MoveText<'_> {
    /// The length of the comment at `at`, if one starts there.
    fn comment(&self, at: usize) -> Result<Option<usize>, Fault> {
        let rest = &self.text[at..];
        let is_line_start = || self.text[..at].ends_with(['\n', '\r']);
        let to_line_end = || Ok(Some(line_len(rest.as_bytes())));
        match rest.as_bytes()[0] {
            b'{' => match rest.find('}') {
                Some(end) => Ok(Some(end + 1)),
                None => fault(at, "the comment is not closed"),
            },
            b';' if self.is_pgn => to_line_end(),
            b'%' | b'#' if self.is_pgn && is_line_start() => to_line_end(),
            _ => Ok(None),
        }
    }

    /// The length of the variation that opens at `start`.
    fn variation(&self, start: usize) -> Result<usize, Fault> {
        let mut depth = 0;
        let mut at = start;
        while let Some(next) = self.text[at..].chars().next() {
            at += self.comment(at)?.unwrap_or(next.len_utf8());
            match next {
                '(' => depth += 1,
                ')' if depth == 1 => return Ok(at - start),
                ')' => depth -= 1,
                _ => {}
            }
        }
        fault(start, "the variation is not closed")
    }

    /// Adds the moves from `at` on to `record`, and a closing result if it has none.
    pub fn read(&self, mut at: usize, record: &mut Record) -> Result<Among, Fault> {
        let mut among = Among::default();
        let mut after_gap = true;
        while let Some(next) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            if let Some((mv, len)) = leading_move(rest.as_bytes()).or_else(|| broken_move(rest)) {
                record.line.push(Step::Move(None, mv), at)?;
                among.result = None;
                after_gap = false;
                at += len;
                continue;
            }
            if let Some((len, is_result)) = leading_number(rest.as_bytes(), after_gap) {
                if is_result {
                    among.result = Some(at..at + len);
                }
                if is_result && next != '*' {
                    record.info.result.get_or_insert_with(|| rest[..len].to_owned());
                }
                after_gap = false;
                at += len;
                continue;
            }
            after_gap = true;
            at += if let Some(len) = self.comment(at)? {
                among.has_comments = true;
                len
            } else if self.is_pgn && next == '(' {
                among.has_variations = true;
                self.variation(at)?
            } else if self.is_pgn && "$!?".contains(next) {
                among.has_annotations = true;
                1 + rest[1..]
                    .bytes()
                    .take_while(|byte| next == '$' && byte.is_ascii_digit())
                    .count()
            } else if " \r\n,;.-\"".contains(plain(next)) {
                next.len_utf8()
            } else {
                let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
                return fault(at, format!("expected a move such as f5, found {}", quoted(word)));
            };
        }
        Ok(among)
    }
}

/// `line` without the bare number that closes it, and that number as Black's margin.
pub(super) fn without_margin(line: &str) -> (&str, Option<String>) {
    let split = line.trim_end().rsplit_once(|c| " ,;".contains(plain(c)));
    match split.and_then(|(moves, last)| Some((moves, last.parse::<i8>().ok()?))) {
        Some((moves, margin @ -64..=64)) => (moves, Some(format!("{margin:+}"))),
        _ => (line, None),
    }
}
