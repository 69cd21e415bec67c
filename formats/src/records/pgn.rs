//! Othello PGN: lines of `[Tag "value"]`, then numbered moves.

use flipko_core::reversi;

use super::{
    Format, Record, Written,
    error::{Fault, fault},
    input::Buffer,
    record::TEXTS,
    transcript,
};
use crate::text::plain;

const KEYS: [&str; TEXTS] = ["Black", "White", "Result", "Date", "Event", "Site", ""];
/// A repeated tag starts a new game. Only so many are remembered, to keep the search short.
const REMEMBERED_TAGS: usize = 64;

/// The name and the value, still escaped, of a line that is one tag.
pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let inside =
        line.trim_matches(|c| plain(c).is_whitespace()).strip_prefix('[')?.strip_suffix(']')?;
    let (name, value) = inside.split_once('"')?;
    let is_name =
        |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    Some((Some(name.trim()).filter(is_name)?, value.trim_end().strip_suffix('"')?))
}

/// The first word of a line that opens with `[`.
fn tag_start(line: &[u8]) -> Option<&[u8]> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    line.trim_ascii_start().strip_prefix(b"[")?.split(|b| b" \"".contains(b)).next()
}

/// Skips to the next game, and gives its length. Text before the first tag is a title.
pub(super) fn split(input: &mut Buffer) -> Option<usize> {
    loop {
        let len = input.line(0)?;
        if tag_start(&input.data()[..len]).is_some() {
            break;
        }
        input.consume(len);
    }
    let (mut end, mut has_moves, mut names) = (0, false, Vec::new());
    while let Some(len) = input.line(end) {
        let line = &input.data()[end..end + len];
        match tag_start(line) {
            Some(name) if has_moves || names.iter().any(|known| known == name) => break,
            Some(name) if names.len() < REMEMBERED_TAGS => names.push(name.to_owned()),
            Some(_) => {}
            None => has_moves |= !Buffer::is_blank(line),
        }
        end += len;
    }
    Some(end)
}

/// Calls `visit` with each tag and its offset, and gives the offset of the moves.
fn read_tags<'a>(
    text: &'a str,
    mut visit: impl FnMut(&'a str, &'a str, usize) -> Result<(), Fault>,
) -> Result<usize, Fault> {
    let mut at = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        match tag(line) {
            Some((name, value)) => visit(name, value, at)?,
            None if tag_start(line.as_bytes()).is_some() => {
                return fault(at, "expected a tag such as [Black \"name\"], alone on its line");
            }
            None if Buffer::is_blank(line.as_bytes()) => {}
            None => break,
        }
        at += line.len();
    }
    Ok(at)
}

pub(super) fn parse(text: &str) -> Result<Record, Fault> {
    let mut record = Record::new(reversi::Position::default());
    let moves = read_tags(text, |name, value, at| {
        if name.eq_ignore_ascii_case("FEN") {
            return fault(at, "a starting position in a FEN tag is not supported");
        }
        if !["?", "*"].contains(&value) {
            record.info.note(&KEYS, name, || value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        Ok(())
    })?;
    transcript::read_moves(text, moves, &mut record)?;
    Ok(record)
}

pub(super) fn lose_extras(text: &str, out: &mut Written) {
    let moves = read_tags(text, |name, _, _| {
        if !KEYS.iter().any(|key| key.eq_ignore_ascii_case(name)) {
            out.lose(format!("the tag {name}"));
        }
        Ok(())
    });
    if moves.is_ok_and(|at| text[at..].contains('{')) {
        out.lose("comments");
    }
}

pub(super) fn write(record: &Record, out: &mut Written) -> Result<(), String> {
    let (words, texts) = (record.words_from_usual_start()?, out.texts(record, Format::Pgn, &KEYS));
    for name in ["Event", "Site", "Date", "Black", "White", "Result"] {
        let unknown = if name == "Result" { "*" } else { "?" };
        let value = texts.iter().find(|(key, _)| *key == name).map_or(unknown, |(_, value)| value);
        out.text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    for (number, pair) in (1..).zip(words.chunks(2)) {
        out.text += &format!("{number}. {}\n", pair.join(" "));
    }
    out.text.push('\n');
    Ok(())
}
