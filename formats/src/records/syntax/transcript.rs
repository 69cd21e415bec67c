//! One Reversi game a line: `f5d6c3`, `1. F5 D6 2. C3`, or Logistello's `+f5-d6+c3: +12 10`.

use flipko_core::{Color, Move, Size, reversi};

use super::{
    Cut, Cutter, Format, Head, Piece, Syntax, Written,
    lines::{is_blank, skip_to_line, trimmed},
    reversi_text::{Among, MoveText, content, without_margin},
    write::Places,
};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, fault, values::leading_move},
        source::Buffer,
    },
    text::quoted,
};

pub(super) struct Transcript;

fn blank_record() -> Record {
    Record::new(Line::new(reversi::Position::default()), Info::default())
}

/// Logistello's form: a sign before each move for its colour, and after a colon Black's margin.
fn read_signed(line: &str, mut at: usize, record: &mut Record) -> Result<Among, Fault> {
    loop {
        let rest = line[at..].trim_start();
        at = line.len() - rest.len();
        let color = match rest.bytes().next() {
            Some(b'+') => Color::Black,
            Some(b'-') => Color::White,
            _ if trimmed(rest).is_empty() => return Ok(Among::default()),
            Some(b':') => break,
            _ => return fault(at, format!("expected + or - and a move, found {}", quoted(rest))),
        };
        let Some((mv, len)) = leading_move(&rest.as_bytes()[1..]) else {
            return fault(at, format!("expected a move such as +f5, found {}", quoted(rest)));
        };
        record.line.push(Step::Move(Some(color), mv), at)?;
        at += 1 + len;
    }
    let margin = line[at + 1..].split_whitespace().next().unwrap_or_default();
    match margin.parse::<i8>() {
        Ok(margin) => record.info.result = Some(format!("{margin:+}")),
        Err(_) => return fault(at + 1, format!("expected a margin, found {}", quoted(margin))),
    }
    Ok(Among::default())
}

/// Adds the game in `line[at..]` to `record`.
pub(super) fn read(line: &str, at: usize, record: &mut Record) -> Result<Among, Fault> {
    if line[at..].trim_start().starts_with('+') {
        return read_signed(line, at, record);
    }
    let (moves, margin) = without_margin(&line[at..]);
    let among = MoveText { text: &line[..at + moves.len()], is_pgn: false }.read(at, record)?;
    record.info.result = record.info.result.take().or(margin);
    Ok(among)
}

/// Whether `line` shows a file to be transcripts. The first line needs less proof than one that
/// follows a title.
fn resembles(line: &str, is_first: bool) -> bool {
    let mut record = blank_record();
    let is_whole = read(line, 0, &mut record).is_ok();
    let is_square =
        |step: &&Step| matches!(step, Step::Move(_, Move::Place(p)) if record.size().contains(*p));
    let squares = record.line.steps.iter().filter(is_square).count();
    // A word and a number, such as `h1 12`, could be anything.
    let is_sure = is_first && without_margin(line).1.is_none();
    match (is_whole, is_sure) {
        (false, _) => squares >= 6,
        (true, false) => squares >= 3,
        (true, true) => squares >= 1,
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
fn extend(input: &mut Buffer, mut len: usize) -> usize {
    let mut expected = next_number(&input.data()[..len]);
    let mut at = len;
    while let Some((number, more)) =
        expected.as_ref().and_then(|number| Some((number, input.line(at)?)))
    {
        let line = &input.data()[at..at + more];
        at += more;
        if line.trim_ascii_start().starts_with(number.as_bytes()) {
            expected = next_number(line);
            len = at;
        } else if !line.trim_ascii().is_empty() {
            break;
        }
    }
    len
}

/// Whether a line opens as a board does, and not as moves do.
fn starts_with_board(line: &[u8]) -> bool {
    let marks = line.strip_prefix(b"8 ").unwrap_or(line).iter().filter(|byte| **byte != b' ');
    marks.take(16).filter(|&&mark| content(mark.into()).is_some()).count() == 16
}

/// The next line, in a file of `format`. Edax puts a board before only those games that need one,
/// so a line may be of the other kind.
pub(super) fn cut_line(input: &mut Buffer, format: Format) -> Option<Cut> {
    let len = skip_to_line(input, |line| !is_blank(line))?;
    let line = input.data()[..len].trim_ascii_start();
    let is_moves = match format {
        Format::Obf => matches!(leading_move(line), Some((Move::Place(_), _))),
        _ => !starts_with_board(line),
    };
    if is_moves {
        return Some(Cut::new(Format::Transcript, extend(input, len)));
    }
    Some(Cut::new(Format::Obf, len))
}

impl Syntax for Transcript {
    fn recognises(&self, head: &Head<'_>) -> bool {
        head.lines.iter().enumerate().any(|(index, line)| resembles(line, index == 0))
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(|input: &mut Buffer| cut_line(input, Format::Transcript))
    }

    fn parse(&self, line: &str, _: &Piece) -> Result<Record, Fault> {
        let mut record = blank_record();
        record.line.steps.reserve(64);
        read(line, 0, &mut record)?;
        if record.line.steps.is_empty() {
            return fault(0, format!("expected moves such as f5, found {}", quoted(line.trim())));
        }
        Ok(record)
    }

    fn lose_extras(&self, line: &str, _: Size, out: &mut Written) {
        if line.contains('{') {
            out.lose("comments");
        }
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        let words = record.words_from_usual_start(out)?;
        if words.is_empty() {
            return Err("a game with no moves".into());
        }
        out.facts(record, &Places::NONE);
        out.text = words.concat() + "\n";
        Ok(())
    }
}
