//! Games in JSON: one object, a list of them, or one a line. Each server has a module.

mod ogs;
mod quest;

use flipko_core::Size;
use serde_json::Value;

use super::{Cut, Cutter, Format, Head, RawGame, Syntax, Written, lines::trimmed_bytes};
use crate::records::{
    model::{Fault, Record, fault},
    stream::Buffer,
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

/// A string, or a number as it is written.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// Names the keys of `object` that hold something and are not `kept`.
fn lose_keys(object: &Value, kept: &[&str], out: &mut Written) {
    for (key, value) in object.as_object().into_iter().flatten() {
        if !kept.contains(&key.as_str()) && !value.is_null() {
            out.lose(format!("the key {key}"));
        }
    }
}

impl Syntax for Json {
    fn recognises(&self, head: &Head<'_>) -> bool {
        matches!(head.all_lines().next().map(trimmed_bytes), Some([b'{' | b'[', ..]))
            && (quest::shows_in(head.bytes) || ogs::shows_in(head.bytes))
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, raw: &RawGame) -> Result<Record, Fault> {
        let object = read_value(text)?;
        match ogs::game_in(&object) {
            Some(game) => ogs::read(game, raw),
            None => quest::read(&object),
        }
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let Ok(object) = read_value(text) else { return };
        match ogs::game_in(&object) {
            Some(game) => ogs::lose_extras(game, out),
            None => quest::lose_extras(&object, out),
        }
    }
}
