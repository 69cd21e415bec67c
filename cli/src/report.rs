//! What is said about one game: a compiler's line for a problem, and a row of JSON.

use flipko_core::{Color, Kind, Point, Position};
use flipko_formats::{
    printable,
    records::{self, Audit, BadVariation, Entry, Illegal, NodeError, Reached, ReadError, Record},
};
use serde::Serialize;

use crate::table::Columns;

pub fn unreadable(entry: &Entry, error: &ReadError) -> String {
    let file = entry.file();
    let game = entry.index();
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

pub fn bad_variation(entry: &Entry, bad: &BadVariation) -> String {
    let file = entry.file();
    let game = entry.index();
    printable(&match &bad.error {
        NodeError::Illegal(Illegal { illegal, .. }) => {
            format!("{file}: game {game}: {bad} [{}]", illegal.reason())
        }
        _ => format!("{file}: game {game}: error: {bad}"),
    })
}

pub fn wrong_result(entry: &Entry, record: &Record, counted: records::Verdict) -> String {
    let file = entry.file();
    let game = entry.index();
    let recorded = record.info().result.as_deref().unwrap_or_default();
    printable(&format!(
        "{file}: game {game}: the result is {recorded}, but the last board gives {counted} [wrong_result]"
    ))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn skipped(files: usize) -> String {
    format!("skipped {} with no record", count(files, "file"))
}

pub fn skipped_file(name: &str) -> String {
    format!("{name}: skipped, as it holds no record")
}

/// The end of a summary: nothing, unless `files` were skipped.
pub fn and_skipped(files: usize) -> String {
    if files == 0 { String::new() } else { format!("; {}", skipped(files)) }
}

pub fn color(color: Color) -> &'static str {
    ["black", "white"][color as usize]
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Ok,
    Illegal,
    WrongResult,
    #[default]
    Error,
}

/// Programs depend on these keys: add to them, and change none.
#[derive(Default, Serialize)]
pub struct GameRow<'a> {
    file: &'a str,
    game: usize,
    kind: Option<&'static str>,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    replayed: Option<Replayed<'a>>,
    #[serde(flatten)]
    audit: Option<Audited>,
    /// When a pattern first stood.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    sighted: Option<usize>,
}

#[derive(Serialize)]
struct Audited {
    audit: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<String>,
}

#[derive(Serialize)]
struct Refusal {
    #[serde(rename = "move")]
    number: usize,
    reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    variation: Option<usize>,
}

impl Refusal {
    fn new(illegal: &Illegal, variation: Option<usize>) -> Refusal {
        Refusal { number: illegal.number, reason: illegal.illegal.reason(), variation }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum VariationFault {
    Illegal(Refusal),
    Error { variation: usize, error: String },
}

impl VariationFault {
    fn new(bad: &BadVariation) -> VariationFault {
        match &bad.error {
            NodeError::Illegal(illegal) => {
                VariationFault::Illegal(Refusal::new(illegal, Some(bad.number)))
            }
            error => VariationFault::Error { variation: bad.number, error: error.to_string() },
        }
    }
}

#[derive(Serialize)]
struct Variations {
    variations: usize,
    bad_variations: Vec<VariationFault>,
}

#[derive(Serialize)]
struct VerdictFields {
    ending: &'static str,
    winner: Option<&'static str>,
    margin: Option<f64>,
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
    verdict: Option<VerdictFields>,
    black_rank: Option<&'a str>,
    white_rank: Option<&'a str>,
    date: Option<&'a str>,
    parsed_date: Option<String>,
    event: Option<&'a str>,
    place: Option<&'a str>,
    time: Option<f64>,
    overtime: Option<&'a str>,
    rules: Option<&'a str>,
    #[serde(flatten)]
    variations: Option<Variations>,
}

#[derive(Serialize)]
struct GoOnly {
    captured_by_black: u32,
    captured_by_white: u32,
    komi: Option<f64>,
    handicap: usize,
    unknown_rules: bool,
}

impl<'a> GameRow<'a> {
    /// The keys that tell of a game's fault.
    pub const FAULT_KEYS: &'static str = "illegal/move illegal/reason error";

    /// The columns of a table of these rows. `more` has the keys that only some flags give.
    pub fn columns(more: &[&str]) -> Columns {
        let facts = "file game kind status black_name black_rank white_name white_rank result \
            verdict/winner verdict/ending verdict/margin date parsed_date event place \
            width height moves komi handicap rules unknown_rules time overtime";
        let board = "black white captured_by_black captured_by_white board";
        Columns::new(&[&[facts, Self::FAULT_KEYS], more, &[board]].concat())
    }

    pub fn unreadable(entry: &'a Entry, error: &impl ToString) -> GameRow<'a> {
        let file = entry.file();
        let game = entry.index();
        GameRow { file, game, error: Some(error.to_string()), ..GameRow::default() }
    }

    /// A row with the illegal move, and nothing of the board.
    pub fn refused(entry: &'a Entry, kind: Kind, illegal: &Illegal) -> GameRow<'a> {
        GameRow {
            file: entry.file(),
            game: entry.index(),
            kind: Some(kind.name()),
            status: Status::Illegal,
            illegal: Some(Refusal::new(illegal, None)),
            ..GameRow::default()
        }
    }

    /// `bad` is none unless the variations were replayed.
    pub fn replayed(
        entry: &'a Entry,
        status: Status,
        record: &'a Record,
        reached: &Reached,
        bad: Option<&[BadVariation]>,
    ) -> GameRow<'a> {
        let position = &reached.position;
        let size = record.size();
        let info = record.info();
        let go = (record.kind() == Kind::Go).then(|| GoOnly {
            captured_by_black: reached.prisoners[Color::Black as usize],
            captured_by_white: reached.prisoners[Color::White as usize],
            komi: info.komi,
            handicap: record.handicap(),
            unknown_rules: record.has_unknown_rules(),
        });
        // The first fault is the main line's, or else that of the first bad variation.
        let (illegal, error) = match (&reached.illegal, bad.and_then(<[_]>::first)) {
            (Some(illegal), _) => (Some(Refusal::new(illegal, None)), None),
            (None, Some(bad)) => match VariationFault::new(bad) {
                VariationFault::Illegal(refusal) => (Some(refusal), None),
                VariationFault::Error { .. } => (None, Some(bad.to_string())),
            },
            (None, None) => (None, None),
        };
        GameRow {
            file: entry.file(),
            game: entry.index(),
            kind: Some(record.kind().name()),
            status,
            illegal,
            error,
            audit: None,
            sighted: None,
            replayed: Some(Replayed {
                width: size.width(),
                height: size.height(),
                moves: reached.moves,
                board: board(position),
                black: position.count(Color::Black),
                white: position.count(Color::White),
                go,
                black_name: info.black_name.as_deref(),
                white_name: info.white_name.as_deref(),
                result: info.result.as_deref(),
                verdict: info.verdict().map(|verdict| VerdictFields {
                    ending: verdict.ending.name(),
                    winner: verdict.winner.map(color),
                    margin: verdict.margin,
                }),
                black_rank: info.black_rank.as_deref(),
                white_rank: info.white_rank.as_deref(),
                date: info.date.as_deref(),
                parsed_date: info.parsed_date().map(|date| date.to_string()),
                event: info.event.as_deref(),
                place: info.place.as_deref(),
                time: info.time,
                overtime: info.overtime.as_deref(),
                rules: info.rules.as_deref(),
                variations: bad.map(|bad| Variations {
                    variations: record.variation_count(),
                    bad_variations: bad.iter().map(VariationFault::new).collect(),
                }),
            }),
        }
    }

    pub fn sighted(self, moves: Option<usize>) -> GameRow<'a> {
        GameRow { sighted: moves, ..self }
    }

    /// Adds what the last board says of the result.
    pub fn audited(self, audit: Option<Audit>) -> GameRow<'a> {
        let audit = audit.map(|audit| match audit {
            Audit::Agrees => Audited { audit: "agrees", counted: None },
            Audit::Contradicts(counted) => {
                Audited { audit: "contradicts", counted: Some(counted.to_string()) }
            }
            _ => Audited { audit: "not_judged", counted: None },
        });
        GameRow { audit, ..self }
    }
}

/// A character for each point, row by row.
fn board(position: &Position) -> String {
    let size = position.size();
    let mut points = vec![b'.'; size.area()];
    for (color, mark) in Color::BOTH.into_iter().zip(*b"XO") {
        let put = |point: Point| points[point.row() * size.width() + point.col()] = mark;
        match position {
            Position::Go(position) => position.stones(color).iter().for_each(put),
            Position::Reversi(position) => position.stones(color).iter().for_each(put),
        }
    }
    String::from_utf8(points).expect("the marks are ASCII")
}

/// One line. JSON allows some control characters that a terminal would obey; they are escaped.
pub fn json_line(row: &impl Serialize) -> String {
    const DELETE: u8 = 0x7F;
    let json = serde_json::to_string(row).expect("a row is plain data");
    if json.is_ascii() && !json.as_bytes().contains(&DELETE) {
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
