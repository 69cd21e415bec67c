//! Othello PGN: tags such as `[Black "name"]`, then numbered moves and the result. Any white space
//! or comment may stand between them.

mod tags;

use flipko_core::{Color, Size, reversi};

use self::tags::{Tag, cut, leading_tag, read_tags};
use super::{
    Cutter, Head, RawGame, Syntax, Written,
    lines::trimmed,
    reversi_text::{Among, MoveText, position},
    write::{self, Fact, Places, counts_of, tidied},
};
use crate::{
    records::model::{Fault, Info, Line, Record, Text, fault, results, seconds},
    text::quoted,
};

pub(super) struct Pgn;

const PLACES: Places = Places {
    keys: &[
        (Text::BlackName, "Black"),
        (Text::WhiteName, "White"),
        (Text::Result, "Result"),
        (Text::Date, "Date"),
        (Text::Event, "Event"),
        (Text::Place, "Site"),
        (Text::BlackRank, "BlackElo"),
        (Text::WhiteRank, "WhiteElo"),
        (Text::BlackRank, "BlackRating"),
        (Text::WhiteRank, "WhiteRating"),
    ],
    time: Some("TimeControl"),
    write_text: |text, value, record, _| match text {
        Text::Result => write_result(value, record),
        _ => Some(value.to_owned()),
    },
    ..Places::NONE
};

/// The tags that every game has, in their order.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Black", "White", "Result"];

/// Both counts where there are any, and otherwise as SGF has it: `B+R`.
fn write_result(text: &str, record: &Record) -> Option<String> {
    let is_pgn = is_closing(text);
    let verdict = results::read(text).filter(|_| !is_pgn);
    match verdict.map(|verdict| counts_of(verdict, record).ok_or(verdict)) {
        Some(Ok([black, white])) => Some(format!("{black}-{white}")),
        Some(Err(verdict)) => Some(verdict.to_string()),
        None => is_pgn.then(|| text.to_owned()),
    }
}

/// Whether a result can stand after the moves.
fn is_closing(result: &str) -> bool {
    let is_count = |count: &str| !count.is_empty() && count.bytes().all(|b| b.is_ascii_digit());
    let has_counts = result.split_once('-').is_some_and(|(a, b)| is_count(a) && is_count(b));
    has_counts || result == "1/2-1/2"
}

fn closing(result: Option<&str>) -> &str {
    result.filter(|result| is_closing(result)).unwrap_or("*")
}

/// A start as Edax writes it: row 8 first, `p` for Black, `P` for White, digits for empty squares,
/// and then `b` or `w`.
fn read_fen(fen: &str) -> Option<reversi::Position> {
    let mut fields = fen.split_whitespace();
    let mut squares = Vec::new();
    for (index, row) in fields.next()?.rsplit('/').enumerate() {
        for mark in row.bytes() {
            match mark {
                b'p' => squares.push(Some(Color::Black)),
                b'P' => squares.push(Some(Color::White)),
                b'1'..=b'8' => squares.resize(squares.len() + usize::from(mark - b'0'), None),
                _ => return None,
            }
        }
        if squares.len() != 8 * (index + 1) {
            return None;
        }
    }
    let turn = match fields.next()? {
        "b" => Color::Black,
        "w" => Color::White,
        _ => return None,
    };
    (squares.len() == Size::REVERSI.area()).then(|| position(Size::REVERSI, &squares, turn))
}

fn read(text: &str) -> Result<(Record, Among), Fault> {
    let mut line = Line::new(reversi::Position::default());
    let mut info = Info::default();
    let (tags, moves) = read_tags(text)?;
    for Tag { name, value, at, .. } in tags {
        if name.eq_ignore_ascii_case("FEN") {
            let Some(start) = read_fen(value) else {
                return fault(at, format!("FEN {} is no Othello position", quoted(value)));
            };
            line.start = start.into();
        } else if name.eq_ignore_ascii_case("TimeControl") {
            info.time = info.time.or(seconds(value).filter(|_| !value.contains('/')));
        } else if let Some(text) = Text::named(PLACES.keys, name) {
            if text == Text::Date {
                // Edax writes the year alone, and then the whole date.
                info.date.take_if(|date| date.contains('?') && !value.contains('?'));
            }
            if !["?", "*"].contains(&value) {
                info.note(text, &value.replace("\\\"", "\"").replace("\\\\", "\\"));
            }
        }
    }
    let mut record = Record::new(line, info);
    let among = MoveText { text, is_pgn: true }.read(moves, &mut record)?;
    Ok((record, among))
}

fn write_tag(name: &str, value: Option<&str>, text: &mut String) {
    let unknown = if name == "Result" { "*" } else { "?" };
    if let Some(value) = value.or(ROSTER.contains(&name).then_some(unknown)) {
        *text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
}

fn write_moves(words: &[String], result: Option<&str>, text: &mut String) {
    for (number, pair) in (1..).zip(words.chunks(2)) {
        *text += &format!("{number}. {}\n", pair.join(" "));
    }
    text.extend([closing(result), "\n\n"]);
}

fn lose_among(among: &Among, out: &mut Written) {
    let kinds = [
        (among.has_comments, "comments"),
        (among.has_variations, "variations"),
        (among.has_annotations, "annotations"),
    ];
    kinds.into_iter().filter(|&(is_there, _)| is_there).for_each(|(_, what)| out.lose(what));
}

fn value_of<'a>(facts: &'a [Fact], key: &str) -> Option<&'a str> {
    facts.iter().find(|fact| fact.key == key)?.value.as_deref()
}

impl Syntax for Pgn {
    fn recognises(&self, head: &Head<'_>) -> bool {
        let opens_with_tag = |line: usize| {
            // A tag may be broken after its name.
            leading_tag(trimmed(&head.lines[line..].join("\n")).as_bytes()).is_some()
        };
        (0..head.lines.len()).filter(|&line| head.lines[line].contains('[')).any(opens_with_tag)
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        Ok(read(text)?.0)
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let (Ok((tags, _)), Ok((_, among))) = (read_tags(text), read(text)) else { return };
        for Tag { name, value, comments, .. } in tags {
            if !comments.is_empty() {
                out.lose("comments");
            }
            let is_kept = Text::named(PLACES.keys, name).is_some()
                || name.eq_ignore_ascii_case("FEN")
                || name.eq_ignore_ascii_case("TimeControl") && value.parse::<u32>().is_ok();
            if !is_kept {
                out.lose(format!("the tag {name}"));
            }
        }
        lose_among(&among, out);
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        let words = write::words_from_usual_start(record, out)?;
        let facts = out.facts(record, &PLACES);
        let others = facts.iter().map(|fact| fact.key).filter(|key| !ROSTER.contains(key));
        for name in ROSTER.into_iter().chain(others) {
            write_tag(name, value_of(&facts, name), &mut out.text);
        }
        write_moves(&words, value_of(&facts, "Result"), &mut out.text);
        Ok(())
    }

    /// Keeps each tag that the edits have not touched, and the text of the moves if they are the same.
    fn rewrite(&self, old: &str, record: &Record, out: &mut Written) -> Result<(), String> {
        let (before, among) = read(old).map_err(|fault| fault.message)?;
        let (tags, moves_at) = read_tags(old).map_err(|fault| fault.message)?;
        if record.line.start != before.line.start {
            self.lose_extras(old, record.size(), out);
            return self.write(record, out);
        }
        let mut facts = out.changed_facts(&before.info, record, &PLACES);
        let has_new_result = record.info.result != before.info.result;
        let new_result = value_of(&facts, "Result").map(str::to_owned);
        let result = if has_new_result { &new_result } else { &record.info.result }.as_deref();

        let mut text = String::new();
        let mut written = Vec::new();
        for Tag { name, whole, comments, .. } in tags {
            text += &tidied(comments);
            let key = Text::named(PLACES.keys, name).and_then(|text| text.key(PLACES.keys));
            let key = key.unwrap_or(name);
            match facts.iter().find(|fact| fact.key.eq_ignore_ascii_case(key)) {
                Some(fact) if written.contains(&fact.key) => {}
                Some(fact) => {
                    write_tag(name, fact.value.as_deref(), &mut text);
                    written.push(fact.key);
                }
                None => text += &tidied(whole),
            }
        }
        facts.retain(|fact| !written.contains(&fact.key));
        for Fact { key, value } in facts {
            write_tag(key, value.as_deref(), &mut text);
        }
        if text.is_empty() {
            write_tag("Event", None, &mut text);
        }

        if write::is_played_as(record, &before) {
            let mut moves = old[moves_at..].to_owned();
            match among.result {
                Some(place) if has_new_result => {
                    moves.replace_range(
                        place.start - moves_at..place.end - moves_at,
                        closing(result),
                    );
                }
                Some(_) => {}
                None => moves.extend(["\n", closing(result)]),
            }
            text.extend([&*tidied(&moves), "\n"]);
        } else {
            lose_among(&among, out);
            write_moves(&write::words(record, out), result, &mut text);
        }
        out.text = text;
        Ok(())
    }
}
