//! NGF, from WBaduk: a header whose lines go by their places, and then a line for each move.
//!
//! `PMABBREER` is `PM`, the move's number in two letters, `B` or `W`, the column and the row, and
//! those two again. The letter `B` is the left column and the top row.

use flipko_core::{Color, Ending, Move, Point, Size, Verdict, go};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written,
    lines::{TextLine, find_line, is_blank, lines_of, skip_to_line, trimmed_bytes},
    servers::{is_rank, note_date, note_player, place_handicap, read_number, read_size},
};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, Text, fault, results, values::real},
        stream::Buffer,
    },
    text::{plain, quoted},
};

pub(super) struct Ngf;

/// Which line of a header has what.
struct HeaderLayout {
    lines: usize,
    size: usize,
    white: usize,
    black: usize,
    site: Option<usize>,
    handicap: usize,
    komi: usize,
    date: usize,
    result: Option<usize>,
}

const USUAL: HeaderLayout = HeaderLayout {
    lines: 12,
    size: 1,
    white: 2,
    black: 3,
    site: Some(4),
    handicap: 5,
    komi: 7,
    date: 8,
    result: Some(10),
};

/// Each of its lines starts with `GI`. Its players are taken to be in the usual order.
const OLDER: HeaderLayout = HeaderLayout {
    lines: 11,
    size: 6,
    white: 1,
    black: 2,
    site: None,
    handicap: 7,
    komi: 9,
    date: 5,
    result: None,
};

/// The passes that close a game may be counted in the header and not listed.
const UNLISTED_MOVES: usize = 3;

fn is_move(line: &[u8]) -> bool {
    let line = trimmed_bytes(line);
    matches!(line, [b'P', b'M', _, _, b'B' | b'W', b'A'..=b'Z', b'A'..=b'Z', ..]) && line.len() <= 9
}

fn is_size(line: &[u8]) -> bool {
    matches!(trimmed_bytes(line), b"9" | b"13" | b"19")
}

/// Whether the twelve lines are a header, as far as its numbers show.
fn is_usual_header(lines: &[&[u8]]) -> bool {
    let is_number = |line: &[u8]| str::from_utf8(line).is_ok_and(|line| real(line).is_some());
    let has_date = |line: &[u8]| line.iter().take_while(|byte| byte.is_ascii_digit()).count() == 8;
    lines.len() >= USUAL.lines
        && is_size(lines[USUAL.size])
        && [USUAL.handicap, USUAL.komi, USUAL.lines - 1].iter().all(|&line| is_number(lines[line]))
        && has_date(trimmed_bytes(lines[USUAL.date]))
}

/// A game runs to its last move. Whatever follows is its own, unless more moves come.
fn cut(input: &mut Buffer) -> Option<Cut> {
    skip_to_line(input, |line| !line.iter().all(|&byte| byte <= b' '))?;
    let first_move = find_line(input, 0, is_move);
    let after_moves =
        find_line(input, first_move, |line| !line.starts_with(b"PM") && !is_blank(line));
    let next_move = find_line(input, after_moves, is_move);
    let between = &input.data()[after_moves..next_move];
    let lines = between.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let is_next_game = next_move < input.data().len() && lines.count() >= OLDER.lines - 3;
    let len = if is_next_game { after_moves } else { find_line(input, next_move, |_| false) };
    Some(Cut::new(Format::Ngf, len))
}

fn read_move(line: TextLine<'_>, size: Size) -> Result<Step, Fault> {
    let bytes = line.text.as_bytes();
    if !is_move(bytes) {
        return fault(
            line.at,
            format!("expected a move such as PMABBREER, found {}", quoted(line.text)),
        );
    }
    let color = if bytes[4] == b'B' { Color::Black } else { Color::White };
    let [col, row] = [bytes[5], bytes[6]].map(|letter| usize::from(letter.wrapping_sub(b'B')));
    let is_pass = col >= size.width() && row >= size.height();
    Ok(Step::Move(Some(color), if is_pass { Move::Pass } else { Point::new(row, col).into() }))
}

/// A result in the language of the server, perhaps with both counts after it:
/// `Black Win 4.5 >> White(50):Black(61)`. Its margin is in points, whatever word follows it.
fn read_result(line: &str) -> Option<Verdict> {
    let line: String = line.chars().map(plain).collect();
    let (words, counts) = line.split_once(">>").unwrap_or((&line, ""));
    // `197手完` is the number of moves.
    let words = words.rsplit_once('手').map_or(words, |(_, after)| after).trim();
    let numbers = words.split(|c: char| !c.is_ascii_digit() && c != '.');
    let points = numbers.filter_map(real).find(|&points| points > 0.0);
    let winner = match results::read(words) {
        Some(Verdict { ending: Ending::Win, winner, .. }) if points.is_none() => {
            return Some(Verdict::won(winner?, Ending::Win));
        }
        Some(Verdict { ending: Ending::Win, winner, .. }) => winner?,
        Some(told) if !words.contains('子') => return Some(told),
        None if counts.is_empty() && !words.to_lowercase().contains("win") => return None,
        _ => first_color(words)?,
    };
    Some(Verdict::won_by(winner, points?))
}

/// The colour that `words` open with, in English, Chinese, Japanese, Korean or Thai.
fn first_color(words: &str) -> Option<Color> {
    let words = words.to_lowercase();
    let opens = |names: &[&str]| names.iter().any(|name| words.starts_with(name));
    let black = opens(&["black", "黑", "黒", "흑", "ดำ"]).then_some(Color::Black);
    black.or(opens(&["white", "白", "백", "ขาว"]).then_some(Color::White))
}

fn read_info(header: &[TextLine<'_>], layout: &HeaderLayout, handicap: usize) -> Info {
    let mut info = Info::default();
    info.note(Text::Event, header[0].text);
    for (color, line) in [(Color::Black, layout.black), (Color::White, layout.white)] {
        let player = header[line].text;
        let ranked = player.rsplit_once(char::is_whitespace).filter(|(_, rank)| is_rank(rank));
        let (name, rank) = ranked.unwrap_or((player, ""));
        note_player(&mut info, color, name, rank);
    }
    note_date(&mut info, header[layout.date].text);
    info.note(Text::Place, layout.site.map_or("", |line| header[line].text));
    let result = layout.result.map_or("", |line| header[line].text);
    let verdict = read_result(result).map(|verdict| verdict.to_string());
    info.note(Text::Result, verdict.as_deref().unwrap_or(result));
    // The half point of an even game is not written.
    let with_half =
        |komi: f64| if handicap == 0 && komi.fract() == 0.0 { komi + 0.5 } else { komi };
    info.komi = real(header[layout.komi].text).map(with_half);
    info
}

impl Syntax for Ngf {
    fn recognises(&self, head: &Head<'_>) -> bool {
        let is_older = head.lines.len() > 3 && head.lines.iter().all(|line| line.starts_with("GI"));
        let has_size = head.lines.iter().take(2).any(|line| line.trim().parse::<u8>().is_ok());
        if !is_older && !has_size {
            return false;
        }
        let lines: Vec<_> = head.all_lines().take(USUAL.lines + 1).collect();
        lines.iter().any(|line| is_move(line)) || is_usual_header(&lines)
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(cut)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        let is_older = text.starts_with("GI") && text.matches("GI").nth(OLDER.lines - 1).is_some();
        let layout = if is_older { &OLDER } else { &USUAL };
        let mut lines = lines_of(text);
        let mut header: Vec<_> = lines.clone().take(layout.lines).collect();
        // An empty title has been skipped, as any empty line before a game is.
        let lacks_title =
            !is_older && header.first().is_some_and(|line| is_size(line.text.as_bytes()));
        if lacks_title {
            header.insert(0, TextLine { text: "", at: 0 });
            header.truncate(layout.lines);
        }
        if header.len() < layout.lines || header.iter().any(|line| is_move(line.text.as_bytes())) {
            return fault(0, format!("expected a header of {} lines", layout.lines));
        }
        lines.nth(layout.lines - usize::from(lacks_title) - 1);
        for line in header.iter_mut().filter(|_| is_older) {
            line.text = line.text.strip_prefix("GI").unwrap_or(line.text);
        }

        let size = read_size(header[layout.size].text, header[layout.size].at)?;
        let number = |line: usize, what| read_number(header[line].text, what, header[line].at);
        let handicap = number(layout.handicap, "a handicap")?;
        let mut play = Line::new(go::Position::new(size));
        place_handicap(&mut play, handicap, header[layout.handicap].at)?;
        let mut moves = 0;
        for line in lines.filter(|line| line.text.starts_with("PM") || line.text == "P") {
            play.push(read_move(line, size)?, line.at)?;
            moves += 1;
        }
        let stated = number(layout.lines - 1, "the number of moves")?;
        if moves + UNLISTED_MOVES < stated {
            let why = format!(
                "the header counts {stated} moves, but {moves} follow: the game is cut off"
            );
            return fault(text.trim_end().len(), why);
        }
        Ok(Record::new(play, read_info(&header, layout, handicap)))
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let play = lines_of(text).skip_while(|line| !is_move(line.text.as_bytes()));
        if play.filter(|line| !line.text.is_empty()).any(|line| !is_move(line.text.as_bytes())) {
            out.lose("comments");
        }
    }
}
