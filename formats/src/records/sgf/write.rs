//! Writing SGF: always UTF-8, and in the syntax of FF[4].

use std::borrow::Cow;

use flipko_core::{Color, Kind, Point, Position, reversi};

use super::{
    KEYS,
    lexer::{Lexer, Token, normal},
    values,
};
use crate::records::{Format, Record, Written, record::Step};

/// A line is broken at the first node after this many bytes.
const LINE: usize = 72;

/// How SGF files spell the name of a rule set.
pub(in crate::records) fn rules_name(name: &str) -> String {
    match name {
        "aga" => "AGA".to_owned(),
        "new-zealand" => "NZ".to_owned(),
        "tromp-taylor" => "Tromp-Taylor".to_owned(),
        _ => name[..1].to_uppercase() + &name[1..],
    }
}

/// The tokens of text that has been read without fault, with the normal name for every value.
fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, Cow<'_, str>)> {
    let (mut lexer, mut name) = (Lexer::new(text), "");
    std::iter::from_fn(move || {
        let token = lexer.next().ok()??;
        if let Token::Value(written, _) = token
            && !written.is_empty()
        {
            name = written;
        }
        // Only short names mean anything here, and a long one may have any number of values.
        let is_wanted =
            name.len() < 32 || matches!(token, Token::Value(written, _) if !written.is_empty());
        Some((token, if is_wanted { normal(name) } else { "".into() }))
    })
}

/// The `text` of `record` with every variation and property, without the liberties that it took.
pub(in crate::records) fn rewrite(text: &str, record: &Record) -> String {
    let (mut out, mut line_start, mut nodes) = (String::with_capacity(text.len() + 64), 0, 0);
    let mut is_komi_written = false;
    for (token, name) in tokens(text) {
        if !matches!(token, Token::Value(..) | Token::Close)
            && out.len() - line_start > LINE
            && !out.ends_with('(')
        {
            out.push('\n');
            line_start = out.len();
        }
        match token {
            Token::Open => out.push('('),
            // A tree needs a node.
            Token::Close if out.ends_with('(') => out += ";)",
            Token::Close => out.push(')'),
            Token::Node => {
                out += if nodes == 0 { ";CA[UTF-8]" } else { ";" };
                nodes += 1;
            }
            Token::Value(..) if name == "CA" => {}
            Token::Value(written, value) => {
                if !written.is_empty() {
                    out += &name;
                }
                let value = match (&*name, record.info.komi) {
                    ("B" | "W" | "AB" | "AW" | "AE", _) => tidy_point(value),
                    // With its point, the number is safe from being read as hundredths again.
                    ("KM", Some(komi))
                        if !std::mem::replace(&mut is_komi_written, true)
                            && value.parse() != Ok(komi) =>
                    {
                        format!("{komi:?}").into()
                    }
                    _ => value.into(),
                };
                out.extend(["[", &value, "]"]);
            }
        }
    }
    out + "\n"
}

fn tidy_point(value: &str) -> Cow<'_, str> {
    if value.contains('\\') { value.into() } else { value.replace(char::is_whitespace, "").into() }
}

pub(in crate::records) fn lose_extras(text: &str, out: &mut Written) {
    const FOLLOWED: [&str; 13] =
        ["B", "W", "AB", "AW", "AE", "PL", "GM", "SZ", "KM", "FF", "CA", "AP", ""];
    let mut is_main_line = true;
    for (token, name) in tokens(text) {
        match token {
            Token::Close => is_main_line = false,
            Token::Open if !is_main_line => out.lose("variations"),
            Token::Value(_, "") => {}
            Token::Value(..) if name == "C" => out.lose("comments"),
            Token::Value(..) if !FOLLOWED.contains(&&*name) && !KEYS.contains(&&*name) => {
                out.lose(format!("the property {name}"));
            }
            _ => {}
        }
    }
}

fn setup_properties(changes: &[(Point, Option<Color>)]) -> String {
    let mut text = String::new();
    for (name, content) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        for (index, &(point, _)) in changes.iter().filter(|change| change.1 == content).enumerate()
        {
            text += &format!(
                "{}[{}]",
                if index == 0 { name } else { "" },
                values::write_move(point.into())
            );
        }
    }
    text
}

fn letter(color: Color) -> char {
    ['B', 'W'][color as usize]
}

/// Writes a record that was not read from SGF.
pub(in crate::records) fn write(record: &Record, out: &mut Written) {
    let (width, height) = (record.size().width(), record.size().height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let mut text =
        format!("(;FF[4]GM[{}]SZ[{size}]", if record.kind() == Kind::Go { 1 } else { 2 });
    for (key, value) in out.texts(record, Format::Sgf, &KEYS) {
        text += &format!("{key}[{}]", values::escape(&value));
    }
    text.extend(record.info.komi.map(|komi| format!("KM[{komi:?}]")));
    text.extend((record.handicap > 0).then(|| format!("HA[{}]", record.handicap)));

    let mut steps = Cow::from(&record.steps);
    if let Position::Reversi(start) = record.start {
        steps = record
            .unforced_moves()
            .into_iter()
            .map(|(color, mv)| Step::Move(Some(color), mv))
            .collect();
        if let Some(usual) =
            reversi::Position::new(start.size()).ok().filter(|&usual| usual != start)
        {
            let set = start.size().points().filter(|&p| start.at(p).or(usual.at(p)).is_some());
            text += &setup_properties(&set.map(|p| (p, start.at(p))).collect::<Vec<_>>());
            text += &format!("PL[{}]", letter(start.turn()));
        }
    }
    let mut after_move = false;
    for step in steps.iter() {
        let is_move = matches!(step, Step::Move(..));
        if std::mem::replace(&mut after_move, is_move) || is_move {
            text.push(';');
        }
        text += &match *step {
            Step::Move(color, mv) => {
                format!("{}[{}]", letter(color.unwrap_or(Color::Black)), values::write_move(mv))
            }
            Step::Setup(ref changes) => setup_properties(changes),
            Step::Turn(color) => format!("PL[{}]", letter(color)),
        };
    }
    out.text = rewrite(&(text + ")"), record);
}
