//! What is said about one game: a compiler's line for a problem, and a row of JSON.

use flipko_core::{Color, Game};
use flipko_formats::{
    printable,
    records::{Entry, Illegal, ReadError, Record, Replay},
};
use serde::Serialize;

pub fn unreadable(entry: &Entry, error: &ReadError) -> String {
    let (file, game) = (entry.file(), entry.index());
    printable(&match error.line_and_column() {
        Some((line, column)) => {
            format!("{file}:{line}:{column}: game {game}: error: {}", error.message())
        }
        None if game == 0 && entry.ends_file() => format!("{file}: error: {error}"),
        None => format!("{file}: game {game}: error: {error}"),
    })
}

pub fn illegal(entry: &Entry, illegal: &Illegal) -> String {
    printable(&format!(
        "{}: game {}: {illegal} [{}]",
        entry.file(),
        entry.index(),
        illegal.illegal.reason()
    ))
}

/// Programs depend on these keys: add to them, and change none.
#[derive(Default, Serialize)]
pub struct Row<'a> {
    file: &'a str,
    game: usize,
    kind: Option<&'static str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    replayed: Option<Replayed<'a>>,
}

#[derive(Serialize)]
struct Refusal {
    #[serde(rename = "move")]
    number: usize,
    reason: &'static str,
}

#[derive(Serialize)]
struct Replayed<'a> {
    width: usize,
    height: usize,
    moves: usize,
    board: String,
    black: usize,
    white: usize,
    #[serde(flatten)]
    go: Option<GoOnly>,
    black_name: Option<&'a str>,
    white_name: Option<&'a str>,
    result: Option<&'a str>,
}

#[derive(Serialize)]
struct GoOnly {
    captured_by_black: u32,
    captured_by_white: u32,
    komi: Option<f64>,
}

impl<'a> Row<'a> {
    pub fn unreadable(entry: &'a Entry, error: &ReadError) -> Row<'a> {
        let (file, game) = (entry.file(), entry.index());
        Row { file, game, status: "error", error: Some(error.to_string()), ..Row::default() }
    }

    pub fn replayed(entry: &'a Entry, record: &'a Record, replay: &Replay) -> Row<'a> {
        let (position, size, info) = (replay.game.position(), record.size(), record.info());
        let mark = |point| position.at(point).map_or('.', |color| ['X', 'O'][color as usize]);
        let go = match &replay.game {
            Game::Go(game) => Some(GoOnly {
                captured_by_black: game.prisoners(Color::Black),
                captured_by_white: game.prisoners(Color::White),
                komi: info.komi,
            }),
            Game::Reversi(_) => None,
        };
        Row {
            file: entry.file(),
            game: entry.index(),
            kind: Some(record.kind().name()),
            status: if replay.illegal.is_some() { "illegal" } else { "ok" },
            illegal: replay
                .illegal
                .as_ref()
                .map(|i| Refusal { number: i.number, reason: i.illegal.reason() }),
            error: None,
            replayed: Some(Replayed {
                width: size.width(),
                height: size.height(),
                moves: replay.moves,
                board: size.points().map(mark).collect(),
                black: position.count(Color::Black),
                white: position.count(Color::White),
                go,
                black_name: info.black_name.as_deref(),
                white_name: info.white_name.as_deref(),
                result: info.result.as_deref(),
            }),
        }
    }

    /// One line. JSON allows some control characters that a terminal would obey; they are escaped.
    pub fn json(&self) -> String {
        let json = serde_json::to_string(self).expect("a row is plain data");
        if json.is_ascii() {
            return json;
        }
        json.chars().fold(String::with_capacity(json.len()), |mut out, c| {
            if c.is_control() {
                out += &format!("\\u{:04x}", c as u32)
            } else {
                out.push(c)
            }
            out
        })
    }
}
