//! One Reversi game a line: `f5d6c3`, `1. F5 D6 2. C3`, or Logistello's `+f5-d6+c3: +12 10`.
//! A game may be wrapped over lines, and may have a label such as the name of its opening.

use flipko_core::{Color, Move, Size, reversi};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written, board_line,
    lines::{find_line, is_blank, skip_to_line, trimmed},
    reversi_text::{Among, MoveText, content, is_packed, without_margin},
    write::{self, Places},
};
use crate::{
    records::{
        model::{
            Fault, Info, Line, Record, Step, fault,
            values::{leading_move, whole_move},
        },
        stream::Buffer,
    },
    text::quoted,
};

pub(super) struct Transcript;

/// Far more than the bytes of any game that is wrapped.
const LONGEST_WRAPPED: usize = 4096;
/// So many legal moves show a line to go on with a game, whatever follows them.
const PROOF: usize = 4;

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

/// The words of `text`, with their offsets.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// Whether `text` is words, and not moves that are mistyped. Beside `packed` moves, it may name a square.
fn is_label(text: &str, packed: bool) -> bool {
    let is_moves = |(_, word): (usize, &str)| is_packed(word, if packed { 2 } else { 1 });
    let opens_with_word =
        words(text).next().is_some_and(|(_, it)| it.chars().all(char::is_alphabetic));
    let letters: usize = text.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum();
    opens_with_word && letters >= 3 && !words(text).any(is_moves) && !text.contains(['\n', '\r'])
}

/// The game in a line that has a label before its moves, after them, or both.
fn read_labelled(line: &str) -> Option<Record> {
    let line = line.trim_end();
    let (start, first) = words(line).find(|(_, word)| is_packed(word, 1))?;
    let packed = is_packed(first, 2);
    let before = line[..start].trim_end();
    let has_own_label = is_label(before, packed) && (packed || before.ends_with([':', '=']));
    let start = if has_own_label { start } else { 0 };
    let is_text = |&(_, word): &(usize, &str)| {
        word.starts_with(char::is_alphabetic) && !is_packed(word, 1) && whole_move(word).is_none()
    };
    let end = words(&line[start..]).find(is_text).map_or(line.len(), |(at, _)| start + at);
    if end < line.len() && !is_label(&line[end..], packed) {
        return None;
    }
    let is_opening =
        |c: char| end < line.len() && (c.is_whitespace() || "#%([{\"':=/|-".contains(c));
    let mut record = blank_record();
    read(line[start..end].trim_end_matches(is_opening), 0, &mut record).ok()?;
    Some(record).filter(|record| !record.line.steps.is_empty())
}

/// The legal moves that `text` opens with, and whether they are all of its moves.
fn legal_moves(text: &[u8]) -> (usize, bool) {
    let text = String::from_utf8_lossy(text);
    let mut record = blank_record();
    if read(&text, 0, &mut record).is_err() {
        record = read_labelled(&text).unwrap_or(record);
    }
    let replay = record.replay(None);
    (replay.moves, replay.illegal.is_none())
}

/// Whether the line `text[next..]` goes on with the game in `text[..len]`: more of its moves are
/// legal there than from the start. If as many are, a game that `is_wrapped` already goes on.
fn goes_on(text: &[u8], len: usize, next: usize, is_wrapped: bool) -> bool {
    let is_square = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let is_played =
        |square: &[u8]| text[..len].windows(2).any(|it| it.eq_ignore_ascii_case(square));
    // This settles nearly every line of a file, with no replay.
    let first = text[next..].windows(2).find(is_square);
    if first.is_some_and(is_played) || text.len() > LONGEST_WRAPPED {
        return false;
    }
    let (joined, is_whole) = legal_moves(text);
    let gained = joined.saturating_sub(legal_moves(&text[..len]).0);
    let (alone, _) = legal_moves(&text[next..]);
    (gained > alone || is_wrapped && gained == alone && gained > 0) && (is_whole || gained >= PROOF)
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

/// The length of the game whose first line has `len` bytes. Its numbers, or else its moves, show
/// whether it runs on over lines.
fn extend(input: &mut Buffer, mut len: usize) -> usize {
    let mut last = 0;
    loop {
        let next = find_line(input, len, |line| !line.trim_ascii().is_empty());
        let Some(more) = input.line(next) else { return len };
        let text = &input.data()[..next + more];
        let is_numbered = next_number(&text[last..len])
            .is_some_and(|number| text[next..].trim_ascii_start().starts_with(number.as_bytes()));
        // The line break may be CR LF.
        let is_wrapped = last > 0 && next <= len + usize::from(text[len - 1] == b'\r');
        if !is_numbered && (is_blank(&text[next..]) || !goes_on(text, len, next, is_wrapped)) {
            return len;
        }
        (last, len) = (next, text.len());
    }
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
    Some(board_line::cut(input, len))
}

impl Syntax for Transcript {
    fn recognises(&self, head: &Head<'_>) -> bool {
        // Prose may quote a game, but not on most of its lines.
        let is_game = |record: Record| record.line.steps.len() >= 2 && record.check(None).is_ok();
        let labelled = head.lines.iter().filter(|line| read_labelled(line).is_some_and(is_game));
        head.lines.iter().enumerate().any(|(index, line)| resembles(line, index == 0))
            || 2 * labelled.count() > head.lines.len()
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(|input: &mut Buffer| cut_line(input, Format::Transcript))
    }

    fn parse(&self, line: &str, _: &RawGame) -> Result<Record, Fault> {
        let mut record = blank_record();
        record.line.steps.reserve(64);
        if let Err(fault) = read(line, 0, &mut record) {
            record = read_labelled(line).ok_or(fault)?;
        }
        if record.line.steps.is_empty() {
            return fault(0, format!("expected moves such as f5, found {}", quoted(line.trim())));
        }
        Ok(record)
    }

    fn lose_extras(&self, line: &str, _: Size, out: &mut Written) {
        if line.contains('{') {
            out.lose("comments");
        }
        if read(line, 0, &mut blank_record()).is_err() {
            out.lose("the words beside the moves");
        }
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        let words = write::words_from_usual_start(record, out)?;
        if words.is_empty() {
            return Err("a game with no moves".into());
        }
        out.facts(record, &Places::NONE);
        out.text = words.concat() + "\n";
        Ok(())
    }
}
