//! A table with a Reversi game in each row: its moves in one column, and perhaps its winner, its
//! players and so on in others. The text of a game is its row, and then the table's header.

mod rows;

use std::sync::Arc;

use flipko_core::{Color, Ending, Size, Verdict, reversi};

use self::rows::SEPARATORS;
use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written,
    cut::Preamble,
    lines::{is_blank, skip_to_line, trimmed_bytes},
    reversi_text::{MoveText, is_packed, is_square},
};
use crate::{
    records::{
        model::{Date, Fault, Info, Keys, Line, Record, Text, fault, values::real},
        stream::{Buffer, encoding},
    },
    text::{plain, quoted},
};

pub(super) struct Csv;

const KEYS: &Keys = &[
    (Text::BlackName, "black"),
    (Text::WhiteName, "white"),
    (Text::Result, "result"),
    (Text::Date, "date"),
    (Text::Event, "event"),
    (Text::Event, "tournament"),
];

/// The moves in a field that show it to be the transcript.
const PROOF: usize = 3;

/// The rows at the top of a file among which the first game must be.
const FIRST_ROWS: usize = 24;
/// The same, if no column has a name that is known.
const FIRST_ROWS_UNNAMED: usize = 6;

fn read_moves(field: &str, info: Info) -> Result<Record, Fault> {
    let mut record = Record::new(Line::new(reversi::Position::default()), info);
    MoveText { text: field, is_pgn: false }.read(0, &mut record)?;
    Ok(record)
}

/// Whether `field` is `least` moves or more, packed or not.
fn has_moves(field: &str, least: usize) -> bool {
    is_packed(field, least)
        || field.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_packed(word, 1))
            && read_moves(field, Info::default())
                .is_ok_and(|record| record.line.steps.len() >= least)
}

fn names_moves(name: &str) -> bool {
    ["moves", "transcript"].iter().any(|end| name.ends_with(end))
}

fn is_fact(name: &str) -> bool {
    name == "winner" || text_named(name).is_some()
}

fn text_named(name: &str) -> Option<Text> {
    let (key, rest) = name.split_once(['_', ' ', '-']).unwrap_or((name, ""));
    let is_player = |text: &Text| {
        matches!(text, Text::BlackName | Text::WhiteName) && ["name", "player"].contains(&rest)
    };
    Text::named(KEYS, key).filter(|text| key == name || is_player(text))
}

/// One row, under the names of the columns.
struct TableRow {
    /// In lower case; empty if the table has no header.
    names: Vec<String>,
    fields: Vec<String>,
}

impl TableRow {
    /// Tries each separator. The one that fits the header counts, or else one that gives moves.
    fn split(row: &[u8], header: &[u8]) -> TableRow {
        let is_used = |separator: &&u8| header.contains(separator) || row.contains(separator);
        let split = |&separator: &u8| {
            let usual = TableRow::split_by(row, header, |line| rows::fields(line, separator));
            if usual.is_even() || !(row.contains(&b'"') || header.contains(&b'"')) {
                return usual;
            }
            let fields = |line: &[u8]| rows::fields_between_quotes(line, separator);
            Some(TableRow::split_by(row, header, fields)).filter(TableRow::is_even).unwrap_or(usual)
        };
        let merit = |row: &TableRow| {
            let is_table = row.names.len() > 1;
            let has_moves = row.moves_column().is_some();
            (is_table && row.fits() && has_moves, is_table, has_moves && row.fields.len() > 1)
        };
        let rows = SEPARATORS.iter().filter(is_used).map(split);
        let best = rows.reduce(|best, row| if merit(&row) > merit(&best) { row } else { best });
        best.unwrap_or_else(|| split(&b','))
    }

    fn split_by(row: &[u8], header: &[u8], fields: impl Fn(&[u8]) -> Vec<String>) -> TableRow {
        let mut names = fields(header);
        names.iter_mut().for_each(|name| name.make_ascii_lowercase());
        TableRow { names, fields: fields(row) }
    }

    /// Whether it is a table with a field for each name.
    fn is_even(&self) -> bool {
        self.names.len() > 1 && self.names.len() == self.fields.len()
    }

    /// The row in the text of a game.
    fn of(text: &str) -> TableRow {
        let (row, header) = text.as_bytes().split_at(rows::first_len(text.as_bytes()));
        TableRow::split(row, header)
    }

    /// Spreadsheets may add empty columns to either line.
    fn fits(&self) -> bool {
        let common = self.names.len().min(self.fields.len());
        self.names[common..].iter().chain(&self.fields[common..]).all(String::is_empty)
    }

    fn named_column(&self) -> Option<usize> {
        let columns = self.names.iter().zip(&self.fields).enumerate().rev();
        let named =
            columns.filter(|(_, (name, field))| names_moves(name) && field.parse::<f64>().is_err());
        // `opening_moves` may stand beside `moves`. Of equals, the first counts.
        named
            .max_by_key(|(_, (name, _))| matches!(name.as_str(), "moves" | "transcript"))
            .map(|it| it.0)
    }

    fn moves_column(&self) -> Option<usize> {
        self.named_column().or_else(|| {
            let columns = (0..self.fields.len()).filter(|&it| has_moves(&self.fields[it], PROOF));
            columns.max_by_key(|&column| self.fields[column].len())
        })
    }

    /// How well the names head this row as a game: how many are known, whether they fit, and how
    /// many are not empty. None if they do not head it.
    fn merit(&self) -> Option<(usize, bool, usize)> {
        let is_name = |name: &String| name.parse::<f64>().is_err() && !is_packed(name, 1);
        let least = if self.named_column().is_some() { 1 } else { PROOF };
        let is_game = has_moves(&self.fields[self.moves_column()?], least);
        let known = self.names.iter().filter(|name| is_fact(name) || names_moves(name)).count();
        let is_wide = self.names.len() > 1 && (self.fits() || known > 1 && self.fields.len() > 1);
        let is_header = is_wide && self.names.iter().all(|it| is_name(it) && !has_moves(it, PROOF))
            || matches!(&self.names[..], [name] if name == "moves" || name == "transcript")
                && self.fits();
        let named = self.names.iter().filter(|name| !name.is_empty()).count();
        (is_game && is_header).then_some((known, self.fits(), named))
    }
}

/// Where a table starts, after any titles.
struct Top<'a> {
    /// Empty if it has none.
    header: &'a [u8],
    /// The offset of the header.
    at: usize,
}

impl Top<'_> {
    /// Either a header and a game under it, or a first row that has a field before its moves.
    fn find(bytes: &[u8]) -> Option<Top<'_>> {
        let mut above: Vec<Top<'_>> = Vec::new();
        let mut seen = 0;
        let mut end = 0;
        while end < bytes.len() && above.len() < FIRST_ROWS {
            let line = &bytes[end..end + rows::first_len(&bytes[end..])];
            end += line.len();
            if rows::is_empty(line) {
                continue;
            }
            // A header may open with `#`, as a comment does.
            if !is_blank(line) && line.windows(2).any(is_square) {
                let headed = above.iter().enumerate().filter_map(|(index, top)| {
                    let merit = TableRow::split(line, top.header).merit()?;
                    let is_sure = merit.0 > 0 || seen < FIRST_ROWS_UNNAMED && !is_blank(top.header);
                    is_sure.then_some((merit, index))
                });
                if let Some((_, index)) = headed.max() {
                    return Some(above.swap_remove(index));
                }
                let row = TableRow::split(line, b"");
                if let Some(column) = row.moves_column() {
                    let first = &row.fields[0];
                    let opens_with_moves =
                        column == 0 || has_moves(first, 1) || first.ends_with('.');
                    return (seen == 0 && !opens_with_moves).then_some(Top { header: b"", at: 0 });
                }
            }
            seen += usize::from(!is_blank(line));
            above.push(Top { header: line.trim_ascii_end(), at: end - line.len() });
        }
        None
    }
}

fn verdict(winner: &str) -> Option<Verdict> {
    let winner = winner.chars().map(plain).collect::<String>().replace('\u{2212}', "-");
    let color = match (&*winner.to_lowercase(), real(&winner)) {
        ("b" | "black", _) | (_, Some(1.0)) => Color::Black,
        // The last two are -1 as accountants write it.
        ("w" | "white" | "(1)" | "1-", _) | (_, Some(-1.0)) => Color::White,
        ("draw", _) | (_, Some(0.0)) => return Some(Verdict::DRAW),
        _ => return None,
    };
    Some(Verdict::won(color, Ending::Win))
}

/// The day that a spreadsheet has saved as its number.
fn numbered_day(field: &str) -> Option<String> {
    const UNIX_EPOCH: u64 = 25_569;
    let day = field.parse::<u64>().ok().filter(|day| (UNIX_EPOCH..100_000).contains(day))?;
    Some(Date::of_unix_day(day - UNIX_EPOCH).to_string())
}

/// Skips the titles and the header, and gives the header.
fn read_header(input: &mut Buffer) -> Vec<u8> {
    let Some(Top { header, at }) = Top::find(input.data()) else { return Vec::new() };
    let header = header.to_vec();
    input.consume(at);
    input.keep(header.len());
    header
}

impl Syntax for Csv {
    fn recognises(&self, head: &Head<'_>) -> bool {
        !head.lines.is_empty() && Top::find(head.bytes).is_some()
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        let mut preamble = None;
        Box::new(move |input: &mut Buffer| {
            let preamble = preamble.get_or_insert_with(|| {
                Arc::new(Preamble { header: read_header(input), ..Preamble::default() })
            });
            let len = loop {
                skip_to_line(input, |line| !is_blank(line) && !rows::is_empty(line))?;
                let len = rows::measure(input);
                // Tables that are joined end to end repeat the header.
                if trimmed_bytes(&input.data()[..len]) != preamble.header.trim_ascii() {
                    break len;
                }
                input.keep(len);
            };
            Some(Cut { preamble: Some(Arc::clone(preamble)), ..Cut::new(Format::Csv, len) })
        })
    }

    fn decode(&self, raw: &RawGame) -> String {
        let header = raw.preamble.as_ref().map_or(&[][..], |preamble| &preamble.header);
        encoding::decode(&[raw.bytes.trim_ascii_end(), header].join(&b'\n'), Some(raw.encoding))
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        let row = TableRow::of(text);
        let TableRow { names, fields } = &row;
        if !names.is_empty() && !row.fits() {
            let counts = format!("{} fields, and the header {}", fields.len(), names.len());
            return fault(0, format!("the row has {counts}"));
        }
        let Some(column) = row.moves_column() else {
            let line = text.lines().next().unwrap_or(text);
            return fault(0, format!("expected moves such as f5d6c3, found {}", quoted(line)));
        };
        let mut info = Info::default();
        for (name, value) in names.iter().zip(fields) {
            text_named(name).into_iter().for_each(|text| info.note(text, value));
        }
        info.date = info.date.take().map(|date| numbered_day(&date).unwrap_or(date));
        if let Some((_, winner)) = names.iter().zip(fields).find(|(name, _)| *name == "winner") {
            let won = verdict(winner).map(|verdict| verdict.to_string());
            info.note(Text::Result, won.as_deref().unwrap_or(winner));
        }
        let start = || text.find(&fields[column]).unwrap_or(0);
        match read_moves(&fields[column], info) {
            Ok(record) if record.line.steps.is_empty() => fault(start(), "the row has no moves"),
            Ok(record) => Ok(record),
            Err(Fault { at, message }) => fault(start() + at, message),
        }
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let row = TableRow::of(text);
        let moves = row.moves_column();
        for (column, field) in row.fields.iter().enumerate() {
            match row.names.get(column).filter(|name| !name.is_empty()) {
                _ if Some(column) == moves || field.is_empty() => {}
                Some(name) if is_fact(name) => {}
                Some(name) => out.lose(format!("the column {name}")),
                None => out.lose("the other columns"),
            }
        }
    }
}
