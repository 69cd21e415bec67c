//! Reversi moves as people type them: `f5d6c3`, or `1. F5 D6 2. C3`.

use flipko_core::{Move, Point, reversi};

use super::{
    Format, Record, Written,
    error::{Fault, fault},
    input::Buffer,
    record::{Step, TEXTS},
};
use crate::text::{plain, quoted};

/// Reads a move at the start of `text`, and gives it with its length. `z9` is a move too, and is
/// refused as off the board when it is played.
pub(super) fn leading_move(text: &[u8]) -> Option<(Move, usize)> {
    if let [col, row @ b'0'..=b'9', ..] = *text
        && col.is_ascii_alphabetic()
    {
        let (row, col) = (row.wrapping_sub(b'1'), col.to_ascii_lowercase() - b'a');
        return Some((Point::new(row.into(), col.into()).into(), 2));
    }
    let is_next = |word: &&&str| {
        text.get(..word.len()).is_some_and(|t| t.eq_ignore_ascii_case(word.as_bytes()))
    };
    ["pass", "pa", "ps", "--"].iter().find(is_next).map(|word| (Move::Pass, word.len()))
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

/// Adds the moves of `text[at..]` to `record`, and a closing result if it has none.
pub(super) fn read_moves(text: &str, mut at: usize, record: &mut Record) -> Result<(), Fault> {
    let mut after_gap = true;
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let was_gap = std::mem::replace(&mut after_gap, false);
        if let Some((mv, len)) = leading_move(rest.as_bytes()) {
            record.push(Step::Move(None, mv), at)?;
            at += len;
        } else if let Some((len, is_result)) = leading_number(rest.as_bytes(), was_gap) {
            if is_result && next != '*' {
                record.info.result.get_or_insert_with(|| rest[..len].to_owned());
            }
            at += len;
        } else if next == '{' {
            let Some(end) = rest.find('}') else { return fault(at, "the comment is not closed") };
            (at, after_gap) = (at + end + 1, true);
        } else if " \r\n,;.-\"".contains(plain(next)) {
            (at, after_gap) = (at + next.len_utf8(), true);
        } else {
            let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
            return fault(at, format!("expected a move such as f5, found {}", quoted(word)));
        }
    }
    Ok(())
}

/// Whether `line` shows a file to be transcripts. The first line needs less proof than one that
/// follows a title.
pub(super) fn resembles(line: &str, is_first: bool) -> bool {
    let mut record = Record::new(reversi::Position::default());
    let is_whole = read_moves(line, 0, &mut record).is_ok();
    let is_square =
        |step: &&Step| matches!(step, Step::Move(_, Move::Place(p)) if record.size().contains(*p));
    let squares = record.steps.iter().filter(is_square).count();
    squares
        >= if !is_whole {
            6
        } else if is_first {
            1
        } else {
            3
        }
}

/// The number that should open the next line, if `line` ends in a numbered move or pair. A
/// numbered list of whole games does not.
fn next_number(line: &[u8]) -> Option<String> {
    let dot = memchr::memrchr(b'.', line)?;
    let digits = line[..dot].rsplit(|byte| !byte.is_ascii_digit()).next()?;
    let number: u16 = str::from_utf8(digits).ok()?.parse().ok()?;
    let squares = line[dot..].iter().filter(|byte| byte.is_ascii_digit()).count();
    (squares <= 2).then(|| format!("{}.", u32::from(number) + 1))
}

/// The length of the game whose first line has `len` bytes: numbered moves may run on over lines.
pub(super) fn extend(input: &mut Buffer, mut len: usize) -> usize {
    let (mut expected, mut at) = (next_number(&input.data()[..len]), len);
    while let Some((number, more)) =
        expected.as_ref().and_then(|number| Some((number, input.line(at)?)))
    {
        let line = &input.data()[at..at + more];
        at += more;
        if line.trim_ascii_start().starts_with(number.as_bytes()) {
            (expected, len) = (next_number(line), at);
        } else if !line.trim_ascii().is_empty() {
            break;
        }
    }
    len
}

pub(super) fn parse(line: &str) -> Result<Record, Fault> {
    let mut record = Record::new(reversi::Position::default());
    record.steps.reserve(64);
    read_moves(line, 0, &mut record)?;
    if record.steps.is_empty() {
        return fault(0, format!("expected moves such as f5, found {}", quoted(line.trim())));
    }
    Ok(record)
}

pub(super) fn write(record: &Record, out: &mut Written) -> Result<(), String> {
    let words = record.words_from_usual_start()?;
    if words.is_empty() {
        return Err("a game with no moves".into());
    }
    out.texts(record, Format::Transcript, &[""; TEXTS]);
    out.text = words.concat() + "\n";
    Ok(())
}
