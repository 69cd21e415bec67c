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
        model::{Ending, Fault, Info, Keys, Line, Record, Text, Verdict, fault},
        source::{Buffer, encoding},
    },
    text::quoted,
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
    match &*winner.to_lowercase() {
        "1" | "+1" | "b" | "black" => Some(Verdict::won(Color::Black, Ending::Win)),
        "-1" | "w" | "white" => Some(Verdict::won(Color::White, Ending::Win)),
        "0" | "draw" => Some(Verdict::of_margin(0.0)),
        _ => None,
    }
}

impl Syntax for Csv {
    /// Either a header and a row with as many fields, or a row that has a field before its moves.
    fn recognises(&self, head: &Head<'_>) -> bool {
        let Some(first) = head.lines.first() else { return false };
        if !is_header(first) {
            let row = texts(first);
            let is_first = |column| column == 0 || is_packed(&row[0], 1) || row[0].ends_with('.');
            return packed_column(&row).is_some_and(|column| !is_first(column));
        }
        let rows = head.lines[1..].iter().map(|line| texts(line));
        rows.filter(|row| row.len() == texts(first).len()).any(|row| packed_column(&row).is_some())
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        let mut preamble: Option<Arc<Preamble>> = None;
        Box::new(move |input: &mut Buffer| {
            loop {
                let len = skip_to_line(input, |line| !is_blank(line))?;
                let line = input.data()[..len].trim_ascii();
                let is_header = match &preamble {
                    // Tables that are joined end to end repeat it.
                    Some(preamble) => preamble.header == line,
                    None => is_header(&String::from_utf8_lossy(line)),
                };
                let header = || if is_header { line.to_vec() } else { Vec::new() };
                preamble.get_or_insert_with(|| {
                    Preamble { header: header(), ..Preamble::default() }.into()
                });
                if !is_header {
                    return Some(Cut { preamble: preamble.clone(), ..Cut::new(Format::Csv, len) });
                }
                input.consume(len);
            }
        })
    }

    fn decode(&self, piece: &Piece) -> String {
        let header = piece.preamble.as_ref().map_or(&[][..], |preamble| &preamble.header);
        encoding::decode(&[piece.bytes.trim_ascii_end(), header].join(&b'\n'), piece.encoding)
    }

    fn parse(&self, text: &str, _: &Piece) -> Result<Record, Fault> {
        let line = text.split('\n').next().unwrap_or(text);
        let (row, names) = (texts(line), names(text));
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
        Ok(record)
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let (row, names) = (texts(text.split('\n').next().unwrap_or(text)), names(text));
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
