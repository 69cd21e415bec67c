//! Reversi games in JSON, as Othello Quest gives them: one object, a list of them, or one a line.
//!
//! ```text
//! {"players": [{"name": "black"}, {"name": "white"}], "position": {"moves": [{"m": "e6"}, ...]}}
//! ```

use flipko_core::{Move, Size, reversi};
use serde_json::Value;

use super::{
    Cut, Cutter, Format, Head, Piece, Syntax, Written, lines::trimmed_bytes, obf,
    reversi_text::is_packed,
};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, Text, fault, values::whole_move},
        source::Buffer,
    },
    text::quoted,
};

pub(super) struct Json;

/// An object that is cut off ends where a line starts another.
fn cut(input: &mut Buffer) -> Option<Cut> {
    input.skip_to(|bytes, _| memchr::memchr(b'{', bytes))?;
    let len = input.measure(|bytes| {
        let mut depth = 0;
        let mut in_string = false;
        let mut is_escaped = false;
        for (at, &byte) in bytes.iter().enumerate() {
            match byte {
                b'\n'
                    if bytes[at..].starts_with(b"\n{\"")
                        && (in_string
                            || !bytes[..at].trim_ascii_end().ends_with(b",")
                                && !bytes[..at].trim_ascii_end().ends_with(b"[")) =>
                {
                    return Some(at);
                }
                b'"' if !is_escaped => in_string = !in_string,
                b'{' if !in_string => depth += 1,
                b'}' if !in_string && depth == 1 => return Some(at + 1),
                b'}' if !in_string => depth -= 1,
                _ => {}
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        None
    });
    let is_open = len == input.data().len() && !input.data().ends_with(b"}");
    Some(Cut { is_open, ..Cut::new(Format::Json, len) })
}

fn read_value(text: &str) -> Result<Value, Fault> {
    serde_json::from_str(text).or_else(|error| {
        if error.is_eof() {
            return fault(0, "the object is not closed: the game is cut off");
        }
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        fault(at, "the text is not JSON here")
    })
}

/// The object that has the moves.
fn position(game: &Value) -> &Value {
    game.get("position").filter(|position| position.is_object()).unwrap_or(game)
}

/// A string, or a number as it is written.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn read_info(game: &Value) -> Info {
    let mut info = Info::default();
    let sides = [[Text::BlackName, Text::BlackRank], [Text::WhiteName, Text::WhiteRank]];
    for (index, [name, rank]) in sides.into_iter().enumerate() {
        info.note(name, &text_of(&game["players"][index]["name"]));
        info.note(rank, &text_of(&game["players"][index]["oldR"]));
    }
    info.note(Text::Date, &text_of(&game["created"]));
    info
}

fn read_start(position: &Value) -> Result<reversi::Position, Fault> {
    let size = text_of(&position["size"]);
    let usual = if size.is_empty() { "8" } else { &size }.parse().and_then(reversi::Position::new);
    match position["startPos"].as_str().unwrap_or_default() {
        "" => usual.or_else(|error| fault(0, error.to_string())),
        board => {
            obf::read_board(board, 0).or_else(|why| fault(0, format!("startPos: {}", why.message)))
        }
    }
}

impl Syntax for Json {
    /// A key `moves`, and soon after it a key `m` with a square.
    fn recognises(&self, head: &Head<'_>) -> bool {
        let is_json = head.all_lines().next().map(trimmed_bytes);
        if !matches!(is_json, Some([b'{' | b'[', ..])) {
            return false;
        }
        memchr::memmem::find_iter(head.bytes, b"\"moves\"").any(|at| {
            let soon = String::from_utf8_lossy(&head.bytes[at..head.bytes.len().min(at + 300)]);
            let words: Vec<_> = soon.split('"').skip(1).step_by(2).collect();
            words
                .windows(2)
                .any(|pair| pair[0] == "m" && pair[1].len() == 2 && is_packed(pair[1], 1))
        })
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, _: &Piece) -> Result<Record, Fault> {
        let game = read_value(text)?;
        let Some(moves) = position(&game)["moves"].as_array() else {
            return fault(0, "the object has no list of moves under position.moves");
        };
        let mut line = Line::new(read_start(position(&game))?);
        for (index, entry) in moves.iter().enumerate() {
            // An entry with no move tells how the game ended.
            if entry.is_object() && entry.get("m").is_none() {
                continue;
            }
            let word = entry.get("m").unwrap_or(entry).as_str().unwrap_or_default();
            let Some(mv) = whole_move(word).or((word == "-").then_some(Move::Pass)) else {
                let found = quoted(&entry.to_string());
                return fault(
                    0,
                    format!("moves[{index}]: expected a move such as f5, found {found}"),
                );
            };
            line.push(Step::Move(None, mv), 0)?;
        }
        Ok(Record::new(line, read_info(&game)))
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        const KEPT: [&str; 9] =
            ["players", "name", "oldR", "created", "position", "size", "startPos", "moves", "m"];
        let Ok(game) = read_value(text) else { return };
        let lists = [&game["players"], &position(&game)["moves"]];
        let listed = lists.into_iter().filter_map(Value::as_array).flatten();
        for object in
            [&game, position(&game)].into_iter().chain(listed).filter_map(Value::as_object)
        {
            let others = object.keys().filter(|key| !KEPT.contains(&key.as_str()));
            others.for_each(|key| out.lose(format!("the key {key}")));
        }
    }
}
