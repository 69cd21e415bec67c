//! A table with a Reversi game in each row: its moves packed in one column, and perhaps its winner,
//! its players and so on in others. The text of a game is its row, and then the table's header.

use std::{ops::Range, sync::Arc};

use flipko_core::{Color, Size, reversi};

use super::{
    Cut, Cutter, Format, Head, Piece, Syntax, Written,
    lines::{is_blank, lines_of, skip_to_line, trimmed},
    piece::Preamble,
    reversi_text::{MoveText, is_packed},
};
use crate::{
    records::{
        model::{Ending, Fault, Info, Keys, Line, Record, Text, Verdict, fault, values::real},
        source::{Buffer, encoding},
    },
    text::{plain, quoted},
};

pub(super) struct Csv;

const KEYS: &Keys = &[
    (Text::BlackName, "black"),
    (Text::BlackName, "black_name"),
    (Text::BlackName, "black_player"),
    (Text::WhiteName, "white"),
    (Text::WhiteName, "white_name"),
    (Text::WhiteName, "white_player"),
    (Text::Result, "result"),
    (Text::Date, "date"),
    (Text::Event, "event"),
    (Text::Event, "tournament"),
];

/// The moves in a field that show it to be the transcript.
const PROOF: usize = 3;

/// Where the fields of a line are, quotes included.
fn fields(line: &str) -> Vec<Range<usize>> {
    let outside_quotes = || {
        let mut is_inside = false;
        line.bytes().enumerate().filter(move |&(_, byte)| {
            is_inside ^= byte == b'"';
            !is_inside
        })
    };
    let is_used = |separator: &u8| outside_quotes().any(|(_, byte)| byte == *separator);
    let separator = b"\t,;".iter().copied().find(is_used);
    let ends = outside_quotes().filter(|&(_, byte)| Some(byte) == separator).map(|(at, _)| at);
    let mut start = 0;
    ends.chain([line.len()]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

fn texts(line: &str) -> Vec<String> {
    let unquoted = |field: &str| match field.strip_prefix('"').and_then(|f| f.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => field.to_owned(),
    };
    fields(line).into_iter().map(|field| unquoted(trimmed(&line[field]))).collect()
}

fn packed_column(row: &[String]) -> Option<usize> {
    let packed = (0..row.len()).filter(|&column| is_packed(&row[column], PROOF));
    packed.max_by_key(|&column| row[column].len())
}

fn is_header(line: &str) -> bool {
    let names = texts(line);
    let is_name = |name: &String| name.parse::<f64>().is_err() && !is_packed(name, 1);
    names.len() > 1 && names.iter().all(is_name)
}

fn moves_column(names: &[String], row: &[String]) -> Option<usize> {
    let is_moves = |name: &String| ["moves", "transcript"].iter().any(|end| name.ends_with(end));
    let is_number = |column: usize| row[column].parse::<f64>().is_ok();
    let named = (0..names.len()).find(|&column| is_moves(&names[column]) && !is_number(column));
    named.or_else(|| packed_column(row))
}

/// The names of the columns, in lower case; none if the table has no header.
fn names(text: &str) -> Vec<String> {
    lines_of(text).nth(1).map_or(Vec::new(), |header| texts(&header.text.to_lowercase()))
}

fn verdict(winner: &str) -> Option<Verdict> {
    let winner = winner.chars().map(plain).collect::<String>().replace('\u{2212}', "-");
    let color = match (&*winner.to_lowercase(), real(&winner)) {
        ("b" | "black", _) | (_, Some(1.0)) => Color::Black,
        ("w" | "white", _) | (_, Some(-1.0)) => Color::White,
        ("draw", _) | (_, Some(0.0)) => return Some(Verdict::of_margin(0.0)),
        _ => return None,
    };
    Some(Verdict::won(color, Ending::Win))
}

/// Skips to the first row, and gives the header before it. Titles may come before that.
fn read_header(input: &mut Buffer) -> Vec<u8> {
    let mut header = Vec::new();
    let mut columns = 0;
    skip_to_line(input, |bytes| {
        let line = String::from_utf8_lossy(bytes);
        let fields = texts(&line);
        if is_blank(bytes) {
            return false;
        }
        if fields.len() == columns || packed_column(&fields).is_some() {
            return true;
        }
        if is_header(&line) {
            header = bytes.trim_ascii().to_vec();
            columns = fields.len();
            return false;
        }
        columns > 0
    });
    header
}

impl Syntax for Csv {
    /// Either a header and a row with as many fields, or a row that has a field before its moves.
    fn recognises(&self, head: &Head<'_>) -> bool {
        let rows: Vec<_> = head.lines.iter().map(|line| texts(line)).collect();
        let Some(first) = rows.iter().position(|row| packed_column(row).is_some()) else {
            return false;
        };
        let row = &rows[first];
        let is_its_header =
            |line: usize| rows[line].len() == row.len() && is_header(&head.lines[line]);
        let opens_with_moves = is_packed(&row[0], 1) || row[0].ends_with('.');
        (0..first).any(is_its_header) || first == 0 && !opens_with_moves
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        let mut preamble = None;
        Box::new(move |input: &mut Buffer| {
            let preamble = preamble.get_or_insert_with(|| {
                Arc::new(Preamble { header: read_header(input), ..Preamble::default() })
            });
            // Tables that are joined end to end repeat the header.
            let is_row = |line: &[u8]| !is_blank(line) && line.trim_ascii() != preamble.header;
            let len = skip_to_line(input, is_row)?;
            Some(Cut { preamble: Some(Arc::clone(preamble)), ..Cut::new(Format::Csv, len) })
        })
    }

    fn decode(&self, piece: &Piece) -> String {
        let header = piece.preamble.as_ref().map_or(&[][..], |preamble| &preamble.header);
        encoding::decode(&[piece.bytes.trim_ascii_end(), header].join(&b'\n'), Some(piece.encoding))
    }

    fn parse(&self, text: &str, _: &Piece) -> Result<Record, Fault> {
        let line = text.split('\n').next().unwrap_or(text);
        let row = texts(line);
        let names = names(text);
        if !names.is_empty() && row.len() != names.len() {
            return fault(
                0,
                format!("the row has {} fields, and the header {}", row.len(), names.len()),
            );
        }
        let Some(column) = moves_column(&names, &row) else {
            return fault(0, format!("expected moves such as f5d6c3, found {}", quoted(line)));
        };
        let mut info = Info::default();
        for (name, value) in names.iter().zip(&row) {
            Text::named(KEYS, name).into_iter().for_each(|text| info.note(text, value));
        }
        if let Some(winner) = names.iter().position(|name| name == "winner") {
            let won = verdict(&row[winner]).map(|verdict| verdict.to_string());
            info.note(Text::Result, &won.unwrap_or_else(|| row[winner].clone()));
        }
        let mut record = Record::new(Line::new(reversi::Position::default()), info);
        let field = fields(line).swap_remove(column);
        MoveText { text: &line[..field.end], is_pgn: false }.read(field.start, &mut record)?;
        if record.line.steps.is_empty() {
            return fault(field.start, "the row has no moves");
        }
        Ok(record)
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let row = texts(text.split('\n').next().unwrap_or(text));
        let names = names(text);
        let moves = moves_column(&names, &row);
        for column in (0..row.len()).filter(|&column| Some(column) != moves) {
            match names.get(column) {
                Some(name) if name == "winner" || Text::named(KEYS, name).is_some() => {}
                Some(name) => out.lose(format!("the column {name}")),
                None => out.lose("the other columns"),
            }
        }
    }
}
