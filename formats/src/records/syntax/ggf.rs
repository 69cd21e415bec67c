//! GGF, from the Generic Game Server: `(;`, pairs of `KEY[value]`, then `;)`.

use flipko_core::{Color, Ending, Kind, Move, Size, reversi};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written, obf,
    reversi_text::write_board,
    write::{self, Fact, Places, tidied},
};
use crate::{
    records::{
        model::{
            ANTI_OTHELLO, Fault, Info, Line, Record, Step, Text, fault, properties, seconds, values,
        },
        stream::Buffer,
    },
    text::quoted,
};

pub(super) struct Ggf;

const PLACES: Places = Places {
    keys: &[
        (Text::BlackName, "PB"),
        (Text::WhiteName, "PW"),
        (Text::Result, "RE"),
        (Text::Date, "DT"),
        (Text::Place, "PC"),
        (Text::BlackRank, "RB"),
        (Text::WhiteRank, "RW"),
        (Text::Rules, "TY"),
    ],
    komi: Some("KM"),
    time: Some("TI"),
    write_text,
    write_time: |seconds| format!("{:02}:{:02}", (seconds / 60.0).floor(), seconds % 60.0),
};

/// The size of the margin that Edax writes for a game that is not finished.
const UNFINISHED: f64 = 127.0;

fn write_text(text: Text, value: &str, record: &Record, out: &mut Written) -> Option<String> {
    match text {
        Text::Result => write_result(value, record, out),
        Text::Rules => record.is_anti_othello().then(|| format!("{}a", record.size().width())),
        Text::BlackRank | Text::WhiteRank => values::real(value).map(|_| value.to_owned()),
        _ => {
            // GGF has no escapes.
            if value.contains(['[', ']']) {
                out.lose("square brackets in names");
            }
            Some(value.replace('[', "(").replace(']', ")"))
        }
    }
}

/// Black's margin. A game that was not counted is won by the whole board.
fn write_result(text: &str, record: &Record, out: &mut Written) -> Option<String> {
    let verdict = out.without_counts(text, record)?;
    let sign = if verdict.winner == Some(Color::White) { '-' } else { '+' };
    let squares = record.size().area();
    match verdict.ending {
        Ending::Resignation => Some(format!("{sign}{squares}.000:r")),
        Ending::Time => Some(format!("{sign}{squares}.000:t")),
        _ => Some(format!("{:+.3}", verdict.margin?)),
    }
}

/// Whether the tree at the start of `bytes` is GGF, and not SGF.
fn starts(bytes: &[u8]) -> bool {
    let bytes = &bytes[1..];
    let mut nodes = memchr::memchr_iter(b';', bytes);
    let Some(start) = nodes.next() else { return false };
    let root = &bytes[start + 1..nodes.next().unwrap_or(bytes.len())];
    let mut has_board = false;
    let mut has_size = false;
    for property in memchr::memchr_iter(b'[', root).filter_map(|at| root.get(at.checked_sub(2)?..))
    {
        let is =
            |key: &[u8]| property.get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key));
        if is(b"GM[Othello") || is(b"GM[Reversi") {
            return true;
        }
        has_board |= is(b"BO[8 ");
        has_size |= is(b"SZ[");
    }
    has_board && !has_size
}

/// A game that is cut off ends where the next starts.
fn cut(input: &mut Buffer) -> Option<Cut> {
    // A game that has lost its opening is cut too, and is then an error.
    input.skip_to(|bytes, _| {
        let start = memchr::memmem::find(bytes, b"(;");
        memchr::memmem::find(&bytes[..start.unwrap_or(bytes.len())], b"GM[Othello]").or(start)
    })?;
    let len = input.measure(|bytes| {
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
    });
    Some(Cut::of_tree(Format::Ggf, len, input))
}

struct Pair<'a> {
    /// In capitals.
    key: String,
    value: &'a str,
    /// The offset of the value.
    at: usize,
}

fn read_pairs<'a>(
    text: &'a str,
    mut visit: impl FnMut(Pair<'a>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut rest = text.get(2..).unwrap_or_default();
    loop {
        rest = rest.trim_start();
        let at = text.len() - rest.len();
        let key = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        match rest[key.len()..].strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((value, after)) if !key.is_empty() => {
                visit(Pair { key: key.to_ascii_uppercase(), value, at: at + key.len() + 1 })?;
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

fn read(text: &str) -> Result<Record, Fault> {
    let mut line = Line::new(reversi::Position::default());
    let mut info = Info::default();
    let mut has_board = false;
    read_pairs(text, |Pair { key, value, at }| {
        if let Some(color) = properties::mover(&key) {
            let word = value.split('/').next().unwrap_or(value).trim();
            let Some(mv) = values::whole_move(word) else {
                return fault(at, format!("expected a move such as F5, found {}", quoted(word)));
            };
            return line.push(Step::Move(Some(color), mv), at);
        }
        match &*key {
            "GM" if !["othello", "reversi"].contains(&value.trim().to_lowercase().as_str()) => {
                return fault(at, format!("the game is {}, not Othello", quoted(value)));
            }
            "BO" => {
                line.start = obf::read_board(value, at)?.into();
                has_board = true;
            }
            "TY" if value.contains('a') => info.note(Text::Rules, ANTI_OTHELLO),
            "TY" => {}
            "RE" if values::real(value).map(f64::abs) == Some(UNFINISHED) => {}
            "KM" => info.komi = info.komi.or(values::real(value)),
            "TI" => info.time = info.time.or(seconds(value)),
            _ => Text::named(PLACES.keys, &key).into_iter().for_each(|text| info.note(text, value)),
        }
        Ok(())
    })?;
    if !has_board {
        return fault(0, "the game has no starting board, BO");
    }
    Ok(Record::new(line, info))
}

fn write_pair(key: &str, value: &str, text: &mut String) {
    text.extend([key, "[", value, "]"]);
}

fn write_board_pair(start: reversi::Position, text: &mut String) {
    let board = format!("{} {}", start.size().width(), write_board(start.into(), '*'));
    write_pair("BO", &board, text);
}

fn write_moves(moves: &[(Color, Move)], record: &Record, text: &mut String) {
    for &(color, mv) in moves {
        let word = Kind::Reversi.format_move(record.size(), mv).to_uppercase();
        write_pair(properties::of_move(color), if mv == Move::Pass { "PA" } else { &word }, text);
    }
}

impl Syntax for Ggf {
    fn recognises(&self, head: &Head<'_>) -> bool {
        head.tree.is_some_and(|start| starts(&head.bytes[start..]))
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        read(text)
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        _ = read_pairs(text, |Pair { key, value, .. }| {
            match &*key {
                "B" | "W" if value.contains('/') => out.lose("evaluations and times"),
                "TY" if value.replace('a', "").parse::<u8>().is_err() => {
                    out.lose("the property TY")
                }
                "TI" if value.contains('/') => out.lose("the overtime"),
                "RE" if value.contains(':') && !value.contains("64.") => {
                    out.lose("the margin of a game that was not counted");
                }
                "B" | "W" | "GM" | "BO" | "KM" | "TI" => {}
                _ if Text::named(PLACES.keys, &key).is_some() => {}
                _ => out.lose(format!("the property {key}")),
            }
            Ok(())
        });
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        let start = write::reversi_start(record)?;
        let mut text = "(;GM[Othello]".to_owned();
        for Fact { key, value } in out.facts(record, &PLACES) {
            value.iter().for_each(|value| write_pair(key, value, &mut text));
        }
        if !record.is_anti_othello() {
            write_pair("TY", &start.size().width().to_string(), &mut text);
        }
        write_board_pair(start, &mut text);
        write_moves(&record.moves(), record, &mut text);
        out.text = text + ";)\n";
        Ok(())
    }

    /// Keeps each pair that the edits have not touched.
    fn rewrite(&self, old: &str, record: &Record, out: &mut Written) -> Result<(), String> {
        let Some(before) = record.edited_tree().and_then(|_| read(old).ok()) else {
            out.text = tidied(old);
            return Ok(());
        };
        let start = write::reversi_start(record)?;
        if start.size() != before.size() {
            self.lose_extras(old, record.size(), out);
            return self.write(record, out);
        }
        let mut facts = out.changed_facts(&before.info, record, &PLACES);
        let moves = record.moves();
        let is_same_game = write::is_played_as(record, &before);
        // How many of the moves are written, while they are the old ones.
        let mut kept = 0;
        let mut has_parted = false;
        let mut old_steps = before.line.steps.iter();
        let mut text = "(;".to_owned();
        let mut board_at = 0;
        _ = read_pairs(old, |Pair { key, value, .. }| {
            if properties::mover(&key).is_some() {
                let Some(&Step::Move(Some(color), mv)) = old_steps.next() else { return Ok(()) };
                // The text may leave out a forced pass.
                let is_left_out = moves.get(kept) == Some(&(color.opponent(), Move::Pass));
                let place = if is_left_out { kept + 1 } else { kept };
                has_parted |= moves.get(place) != Some(&(color, mv));
                if !has_parted {
                    kept = place + 1;
                }
                if !has_parted || is_same_game {
                    write_pair(&key, value, &mut text);
                }
                return Ok(());
            }
            if key == "BO" {
                board_at = text.len();
            }
            match facts.iter_mut().find(|fact| fact.key == key) {
                // Its other letters say how the match was played.
                Some(fact) if key == "TY" => {
                    let anti = fact.value.take().map_or("", |_| "a");
                    write_pair(&key, &(value.replace('a', "") + anti), &mut text);
                }
                Some(fact) => {
                    fact.value.take().iter().for_each(|new| write_pair(&key, new, &mut text))
                }
                None if key == "BO" && record.line.start != before.line.start => {
                    write_board_pair(start, &mut text);
                }
                None => write_pair(&key, value, &mut text),
            }
            Ok(())
        });
        let mut added = String::new();
        for Fact { key, value } in facts {
            value.iter().for_each(|value| write_pair(key, value, &mut added));
        }
        text.insert_str(board_at, &added);
        if !is_same_game {
            write_moves(&moves[kept..], record, &mut text);
        }
        out.text = tidied(&(text + ";)"));
        Ok(())
    }
}
