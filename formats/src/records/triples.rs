//! The Go exercise's input as a record. It does not say the size of its board.

use std::borrow::Cow;

use flipko_core::{Color, Move, Position, Size, go};

use super::{
    Format, Record, Written,
    error::{Fault, fault},
    record::{Step, TEXTS},
};
use crate::{
    exercise::{self, go::Triples},
    text::plain,
};

/// Whether a file that opens with `lines` is triples. The first may be a title.
pub(super) fn resemble(lines: &[Cow<'_, str>]) -> bool {
    let is_triples = |line: &Cow<'_, str>| {
        let line: String = line.chars().take(200).map(plain).collect();
        let numbers: Vec<_> =
            line.split([' ', ',']).filter(|w| !w.is_empty()).map(str::parse::<u8>).collect();
        matches!(numbers[..], [Ok(1 | 2), Ok(1..=25), Ok(1..=25), ..] if numbers.len() % 3 == 0 || line.len() >= 200)
    };
    2 * lines.iter().filter(|line| is_triples(line)).count() > lines.len()
}

/// The offset of a line, counted from 1.
fn offset_of(text: &str, line: usize) -> usize {
    let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    ends.take(line - 1).last().map_or(0, |(at, _)| at + 1)
}

pub(super) fn parse(text: &str, size: Size) -> Result<Record, Fault> {
    let (mut record, mut triples) =
        (Record::new(go::Position::new(size)), Triples::new(text.as_bytes(), size));
    loop {
        match triples.next() {
            Ok(None) => return Ok(record),
            Ok(Some((line, color, point))) => {
                let pushed = record.push(Step::Move(Some(color), point.into()), 0);
                pushed.or_else(|error| fault(offset_of(text, line), error.message))?;
            }
            Err(exercise::Error::Syntax { line, message }) => {
                let hint = if message.ends_with("board") {
                    "; triples need their size to be given"
                } else {
                    ""
                };
                return fault(offset_of(text, line), message + hint);
            }
            Err(error) => return fault(0, error.to_string()),
        }
    }
}

/// `record` without the illegal moves, which the exercise skips.
pub(super) fn without_skipped(record: &Record, out: &mut Written) -> Record {
    let (mut kept, mut position) = (record.clone(), go::Position::new(record.size()));
    kept.steps.retain(
        |step| matches!(*step, Step::Move(Some(color), mv) if position.play_as(color, mv).is_ok()),
    );
    if kept.steps.len() < record.steps.len() {
        out.lose("illegal moves, which the exercise skips");
    }
    kept
}

pub(super) fn write(record: &Record, out: &mut Written) -> Result<(), String> {
    let mut stones = Vec::new();
    for step in &record.steps {
        match step {
            &Step::Move(Some(color), Move::Place(point)) => stones.push((color, point)),
            Step::Move(..) => out.lose("passes"),
            Step::Turn(_) => {}
            Step::Setup(changes) => {
                out.lose("setup (its stones are written as moves)");
                stones
                    .extend(changes.iter().filter_map(|&(point, content)| Some((content?, point))));
            }
        }
    }
    let mut position = go::Position::new(record.size());
    for (color, point) in stones {
        _ = position.play_as(color, point.into());
        let code = if color == Color::White { 1 } else { 2 };
        out.text += &format!("{code} {} {}\n", point.row() + 1, point.col() + 1);
    }
    let replay = record.replay(None);
    let differs = |last: Position| record.size().points().any(|p| last.at(p) != position.at(p));
    if record.format() != Some(Format::Triples)
        && replay.illegal.is_none()
        && differs(replay.game.position())
    {
        return Err(
            "this game: it removes stones by setup or suicide, or retakes a ko after a pass".into(),
        );
    }
    if record.size() != Size::GO_9 {
        out.lose(format!("the size of the board, {}", record.size()));
    }
    if record.info.komi.is_some() {
        out.lose("the komi");
    }
    out.texts(record, Format::Triples, &[""; TEXTS]);
    Ok(())
}
