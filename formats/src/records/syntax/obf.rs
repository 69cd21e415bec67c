//! OBF and its kin: a Reversi position on each line. With `B` for its squares:
//!
//! ```text
//! B X; G1:+8; H1:+4;     the side to move, and scored moves, which are not played
//! B X G1:+8 H1:+4
//! B X;G1H1C2             moves that are played
//! B X G1H1C2
//! B -12                  a score; X is to move
//! B                      the side to move is on the next line, or follows from the discs
//! 8 B *                  the size first, as inside GGF
//! ```

use flipko_core::{Color, Size, reversi};

use super::{
    Cutter, Format, Head, RawGame, Syntax, Written,
    board_line::{is_bare, lacks_side, read_size, skip_spaces},
    lines::{lines_of, trimmed},
    reversi_text::{
        content, is_packed, lacks_squares, named_side, position, read_squares, turn_by_discs,
        write_board,
    },
    transcript,
    write::{self, Places, tidied},
};
use crate::records::{
    model::{Fault, Info, Line, Record, values::leading_move},
    stream::Buffer,
};

pub(super) struct Obf;

/// What a line has beyond its position and the moves played.
#[derive(Clone, Copy)]
enum Extra {
    None,
    Score,
    ScoredMoves,
    Remark,
}

/// The side to move at the start of `text`, and its length. `B3` is a move, and no side.
fn leading_side(text: &str) -> Option<(Color, usize)> {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    match named_side(word) {
        Some(side) => Some((side, word.len())),
        None => Some((content(text.chars().next()?)??, 1)),
    }
}

/// A size if there is one, the squares and the side to move, which are all of `text[at..]`.
pub(super) fn read_board(text: &str, at: usize) -> Result<reversi::Position, Fault> {
    let shifted = |Fault { at: offset, message }| Fault { at: at + offset, message };
    let (size, start) = read_size(text).map_err(shifted)?;
    let (squares, end) = read_squares(text, start, size).map_err(shifted)?;
    let side = trimmed(&text[end..]);
    match leading_side(side) {
        Some((turn, len)) if len == side.len() => Ok(position(size, &squares, turn)),
        _ => lacks_squares(at + start, size),
    }
}

fn read(line: &str) -> Result<(Record, Extra), Fault> {
    let (size, start) = read_size(line)?;
    let (squares, end) = read_squares(line, start, size)?;
    let record = |turn| Record::new(Line::new(position(size, &squares, turn)), Info::default());
    let below = lines_of(&line[end..]).skip(1).find_map(|line| named_side(line.text));
    let line = &line[..line[end..].find(['\n', '\r', '%']).map_or(line.len(), |at| end + at)];
    let is_score = |text: &str| trimmed(text).parse::<f64>().is_ok_and(f64::is_finite);
    let at = skip_spaces(line, end);
    if at > end && is_score(&line[at..]) {
        return Ok((record(Color::Black), Extra::Score));
    }
    let (turn, len) = match (named_side(trimmed(&line[at..])), leading_side(&line[at..])) {
        (Some(turn), _) => return Ok((record(turn), Extra::None)),
        (None, Some(side)) => side,
        (None, None) if lacks_side(line, end) => (below.unwrap_or(turn_by_discs(&squares)), 0),
        (None, None) => return lacks_squares(start, size),
    };

    let mut record = record(turn);
    let at = skip_spaces(line, at + len);
    let has_semicolon = line[at..].starts_with(';');
    let at = if has_semicolon { skip_spaces(line, at + 1) } else { at };
    let rest = trimmed(&line[at..]);
    let after_move = leading_move(rest.as_bytes()).map(|(_, len)| rest[len..].trim_start());
    let goes_on = |after: &str| after.is_empty() || leading_move(after.as_bytes()).is_some();
    let is_moves = after_move.is_some_and(goes_on)
        || rest.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_packed(word, 2));
    let extra = match after_move {
        _ if rest.is_empty() => Extra::None,
        _ if is_score(rest.trim_end_matches(';')) => Extra::Score,
        Some(after) if after.starts_with([':', ';']) => Extra::ScoredMoves,
        _ if has_semicolon && !is_moves => Extra::Remark,
        _ => {
            transcript::read(line, at, &mut record)?;
            Extra::None
        }
    };
    Ok((record, extra))
}

impl Syntax for Obf {
    fn recognises(&self, head: &Head<'_>) -> bool {
        // A rule of dashes or stars is no board, even with a number after it.
        let has = |record: &Record, color| record.line.start.count(color) > 0;
        head.lines.iter().any(|line| match read(line) {
            Ok((record, Extra::Score)) => has(&record, Color::Black),
            Ok((record, _)) if is_bare(line) => Color::BOTH.iter().all(|&it| has(&record, it)),
            read => read.is_ok(),
        })
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(|input: &mut Buffer| transcript::cut_line(input, Format::Obf))
    }

    fn parse(&self, line: &str, _: &RawGame) -> Result<Record, Fault> {
        Ok(read(line)?.0)
    }

    fn lose_extras(&self, line: &str, _: Size, out: &mut Written) {
        match read(line).map_or(Extra::None, |(_, extra)| extra) {
            Extra::Score => out.lose("the score of the position"),
            Extra::ScoredMoves => out.lose("the scores of the moves"),
            Extra::Remark => out.lose("comments"),
            Extra::None => {}
        }
        if line.contains(['%', '{']) {
            out.lose("comments");
        }
    }

    /// Writes the last position reached.
    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        if write::reversi_start(record)?.size() != Size::REVERSI {
            return Err(format!("a {} board", record.size()));
        }
        if !record.line.steps.is_empty() {
            out.lose("the moves (only the last position is written)");
        }
        out.facts(record, &Places::NONE);
        out.text = write_board(record.replay(None).game.position(), 'X') + ";\n";
        Ok(())
    }

    fn rewrite(&self, line: &str, record: &Record, out: &mut Written) -> Result<(), String> {
        let (before, _) = read(line).map_err(|fault| fault.message)?;
        if write::is_played_as(record, &before) {
            out.changed_facts(&before.info, record, &Places::NONE);
            if before.info.result.is_none() || before.info.result == record.info.result {
                out.text = tidied(line);
                return Ok(());
            }
        }
        self.lose_extras(line, record.size(), out);
        out.facts(record, &Places::NONE);
        let start = write::reversi_start(record)?;
        let size = if start.size() == Size::REVERSI {
            String::new()
        } else {
            format!("{} ", start.size().width())
        };
        let moves = write::words(record, out).concat();
        out.text = format!("{size}{};{moves}\n", write_board(start.into(), 'X'));
        Ok(())
    }
}
