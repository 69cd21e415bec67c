//! GGF, from the Generic Game Server: `(;`, pairs of `KEY[value]`, then `;)`.

use flipko_core::{Color, Kind, Move, reversi};

use super::{
    Format, Record, Written,
    error::{Fault, fault},
    input::Buffer,
    obf,
    record::{Step, TEXTS},
    transcript,
};
use crate::text::quoted;

const KEYS: [&str; TEXTS] = ["PB", "PW", "RE", "DT", "", "PC", ""];

/// Whether the tree at the start of `bytes` is GGF, and not SGF.
pub(super) fn starts(bytes: &[u8]) -> bool {
    let root = bytes[1..].split(|&byte| byte == b';').nth(1).unwrap_or_default();
    let has = |key: &[u8]| {
        let mut opening =
            memchr::memchr_iter(b'[', root).filter_map(|at| root.get(at.checked_sub(2)?..));
        opening.any(|rest| rest.get(..key.len()).is_some_and(|text| text.eq_ignore_ascii_case(key)))
    };
    has(b"GM[Othello") || has(b"GM[Reversi") || (has(b"BO[8 ") && !has(b"SZ["))
}

/// Skips to the next game, and gives its length. One that is cut off ends where the next starts.
pub(super) fn split(input: &mut Buffer) -> Option<usize> {
    input.skip_to(|bytes| memchr::memmem::find(bytes, b"(;"))?;
    Some(input.measure(|bytes| {
        let mut in_value = false;
        for at in 2..bytes.len() {
            match bytes[at..] {
                [b'(', b';', b'G', b'M', b'[', ..] => return Some(at),
                [b';', b')', ..] if !in_value => return Some(at + 2),
                [bracket @ (b'[' | b']'), ..] => in_value = bracket == b'[',
                _ => {}
            }
        }
        None
    }))
}

/// Calls `visit` with each key, its value, and the value's offset.
fn read_pairs(
    text: &str,
    mut visit: impl FnMut(&str, &str, usize) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut rest = text.get(2..).unwrap_or_default();
    loop {
        rest = rest.trim_start();
        let at = text.len() - rest.len();
        let key = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        match rest[key.len()..].strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((value, after)) if !key.is_empty() => {
                visit(&key.to_ascii_uppercase(), value, at + key.len() + 1)?;
                rest = after;
            }
            _ if rest == ";)" => return Ok(()),
            _ if !text.ends_with(";)") => {
                return fault(at, "the game is cut off before its closing \";)\"");
            }
            _ => return fault(at, format!("expected KEY[value], found {}", quoted(rest))),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Record, Fault> {
    let (mut record, mut has_board) = (Record::new(reversi::Position::default()), false);
    read_pairs(text, |key, value, at| {
        match key {
            "GM" if !["othello", "reversi"].contains(&value.trim().to_lowercase().as_str()) => {
                return fault(at, format!("the game is {}, not Othello", quoted(value)));
            }
            "BO" => {
                let squares = value.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
                let side = &value[..value.len() - squares.len()];
                let size = side.parse().or_else(|error| fault(at, format!("{error}")))?;
                record.start = obf::read_board(squares, at + side.len(), size)?.into();
                has_board = true;
            }
            "B" | "W" => {
                let word = value.split('/').next().unwrap_or(value).trim();
                let color = if key == "B" { Color::Black } else { Color::White };
                match transcript::leading_move(word.as_bytes()) {
                    Some((mv, len)) if len == word.len() => {
                        record.push(Step::Move(Some(color), mv), at)?
                    }
                    _ => {
                        return fault(
                            at,
                            format!("expected a move such as F5, found {}", quoted(word)),
                        );
                    }
                }
            }
            _ => record.info.note(&KEYS, key, || value.to_owned()),
        }
        Ok(())
    })?;
    if has_board { Ok(record) } else { fault(0, "the game has no starting board, BO") }
}

pub(super) fn lose_extras(text: &str, out: &mut Written) {
    _ = read_pairs(text, |key, value, _| {
        match key {
            "B" | "W" if value.contains('/') => out.lose("evaluations and times"),
            "B" | "W" | "GM" | "BO" => {}
            "TY" if value.parse::<u8>().is_ok() => {}
            _ if KEYS.contains(&key) => {}
            _ => out.lose(format!("the property {key}")),
        }
        Ok(())
    });
}

pub(super) fn write(record: &Record, start: &reversi::Position, out: &mut Written) {
    let mut text = "(;GM[Othello]".to_owned();
    for (key, value) in out.texts(record, Format::Ggf, &KEYS) {
        // GGF has no escapes.
        if value.contains(['[', ']']) {
            out.lose("square brackets in names");
        }
        text += &format!("{key}[{}]", value.replace('[', "(").replace(']', ")"));
    }
    let (size, side) = (start.size(), start.size().width());
    text += &format!("TY[{side}]BO[{side} {}]", obf::write_board((*start).into(), '*'));
    for (color, mv) in record.moves() {
        let word =
            if mv == Move::Pass { "PA".to_owned() } else { Kind::Reversi.format_move(size, mv) };
        text += &format!("{}[{}]", ['B', 'W'][color as usize], word.to_uppercase());
    }
    out.text = text + ";)\n";
}
