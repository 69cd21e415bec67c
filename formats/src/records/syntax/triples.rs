//! The Go exercise's input as a record. It does not say the size of its board.

use std::borrow::Cow;

use flipko_core::{Color, Kind, Move, Position, Size, go};

use super::{Context, Cut, Cutter, Format, Head, RawGame, Syntax, Written, write::Places};
use crate::{
    exercise::{self, go::TripleReader},
    records::{
        model::{Fault, Info, Line, Record, Step, Tree, fault},
        stream::{Buffer, ReadError},
    },
    text::plain,
};

pub(super) struct Triples;

/// A file is one game.
struct Whole;

impl Cutter for Whole {
    fn next(&mut self, input: &mut Buffer, context: Context<'_>) -> Result<Option<Cut>, ReadError> {
        Ok((context.games == 0).then(|| Cut::new(Format::Triples, input.measure(|_| None))))
    }
}

impl Syntax for Triples {
    fn recognises(&self, head: &Head<'_>) -> bool {
        resemble(&head.lines)
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(Whole)
    }

    fn parse(&self, text: &str, raw: &RawGame) -> Result<Record, Fault> {
        parse(text, raw.size)
    }

    fn plant(&self, record: &Record) -> Tree {
        Tree::of(&without_skipped(record))
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        if record.kind() != Kind::Go {
            return Err(format!("a game of {}", record.kind()));
        }
        write(record, out)
    }

    fn lose_extras(&self, text: &str, size: Size, out: &mut Written) {
        if parse(text, size).is_ok_and(|read| without_skipped(&read).line != read.line) {
            out.lose("illegal moves, which the exercise skips");
        }
    }

    fn rewrite(&self, text: &str, record: &Record, out: &mut Written) -> Result<(), String> {
        if record.edited_tree().is_some() {
            self.lose_extras(text, record.size(), out);
        }
        self.write(record, out)
    }
}

/// Whether a file that opens with `lines` is triples. The first may be a title.
fn resemble(lines: &[Cow<'_, str>]) -> bool {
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

fn parse(text: &str, size: Size) -> Result<Record, Fault> {
    let mut play = Line::new(go::Position::new(size));
    let mut triples = TripleReader::new(text.as_bytes(), size);
    loop {
        match triples.next() {
            Ok(None) => return Ok(Record::new(play, Info::default())),
            Ok(Some((line, color, point))) => {
                let pushed = play.push(Step::Move(Some(color), point.into()), 0);
                pushed.or_else(|error| fault(offset_of(text, line), error.message))?;
            }
            Err(exercise::Error::Syntax { line, message }) => {
                let hint =
                    if triples.is_off_board { "; triples need their size to be given" } else { "" };
                return fault(offset_of(text, line), message + hint);
            }
            Err(error) => return fault(0, error.to_string()),
        }
    }
}

/// `record` without the illegal moves, which the exercise skips.
fn without_skipped(record: &Record) -> Record {
    let mut line = record.line.clone();
    let mut position = go::Position::new(record.size());
    line.steps.retain(
        |step| matches!(*step, Step::Move(Some(color), mv) if position.play_as(color, mv).is_ok()),
    );
    Record::new(line, record.info.clone())
}

fn write(record: &Record, out: &mut Written) -> Result<(), String> {
    let mut stones = Vec::new();
    for step in &record.line.steps {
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
    let is_own = record.format() == Some(Format::Triples);
    let mut position = go::Position::new(record.size());
    for (color, point) in stones {
        if position.play_as(color, point.into()).is_err() && !is_own {
            out.lose("moves that the exercise takes for illegal");
        }
        let code = if color == Color::White { 1 } else { 2 };
        out.text += &format!("{code} {} {}\n", point.row() + 1, point.col() + 1);
    }
    let replay = record.replay(None);
    let differs = |last: Position| record.size().points().any(|p| last.at(p) != position.at(p));
    if !is_own && replay.illegal.is_none() && differs(replay.game.position()) {
        return Err(
            "this game: it removes stones by setup or suicide, or retakes a ko after a pass".into(),
        );
    }
    if record.size() != Size::GO_9 {
        out.lose(format!("the size of the board, {}", record.size()));
    }
    if replay.illegal.is_none() && replay.game.turn() != position.turn() {
        out.lose("whose turn it is");
    }
    out.facts(record, &Places::NONE);
    Ok(())
}
