//! GIB, from Tygem: a header of `\[KEY=value\]` lines, and then a line for each thing that happened.
//!
//! ```text
//! INI 0 1 3            a handicap of three
//! STO 0 2 2 15 15      White plays in column 15 and row 15, from 0 at the top left
//! SKI 0 3              the player to move passes
//! ```
//!
//! Commentary may follow `\GE`, in blocks from `\RS` to `\RE`. In a block, `REFSUSUN` counts the
//! moves played, `REFEXPLAIN` is a remark and `REFGIBO` a variation.

use std::{borrow::Cow, collections::BTreeMap};

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS};
use flipko_core::{Color, Ending, Move, Point, Size, Verdict, go};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written,
    lines::{TextLine, lines_of, trimmed},
    servers::{self, is_line, is_rank, note_date, note_player, place_handicap, read_number},
};
use crate::{
    records::{
        model::{
            Fault, Info, Line, Record, Step, Text, Tree, fault,
            values::{escape, real},
        },
        stream::Buffer,
    },
    text::quoted,
};

pub(super) struct Gib;

/// `text` with its spaces. A game that was fetched as a web form has `+` for each.
fn with_spaces(text: &str) -> Cow<'_, str> {
    let is_form = |line: TextLine<'_>| ["INI+", "STO+"].iter().any(|it| line.text.starts_with(it));
    if lines_of(text).any(is_form) { text.replace('+', " ").into() } else { text.into() }
}

/// Each `\[KEY=value\]` in `text`. A value may run over lines.
fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\\[").skip(1).filter_map(|entry| {
        let (key, value) = entry.split_once('=')?;
        Some((key, value.split("\\]").next()?.trim()))
    })
}

/// What follows the game.
#[derive(Default)]
struct Commentary<'a> {
    /// The remarks, by the number of moves played.
    remarks: BTreeMap<usize, Vec<&'a str>>,
    has_variations: bool,
    has_other_text: bool,
}

impl<'a> Commentary<'a> {
    fn read(text: &'a str) -> Commentary<'a> {
        let mut commentary = Commentary::default();
        let mut after = lines_of(text).skip_while(|line| !line.text.starts_with("\\GE")).skip(1);
        let Some(first) = after.find(|line| !line.text.is_empty()) else { return commentary };
        for block in text[first.at..].split("\\RS").filter(|block| !block.trim().is_empty()) {
            let get = |key| entries(block).find(|entry| entry.0 == key).map(|entry| entry.1);
            let moves = get("REFSUSUN").and_then(|moves| moves.parse().ok()).unwrap_or(0);
            match (get("REFGIBO"), get("REFEXPLAIN")) {
                // Its remark is about the variation, and not about the game.
                (Some(_), _) => commentary.has_variations = true,
                (None, Some("")) => {}
                (None, Some(remark)) => commentary.remarks.entry(moves).or_default().push(remark),
                (None, None) => commentary.has_other_text = true,
            }
            let after_block = block.split_once("\\RE").map_or("", |(_, after)| after);
            commentary.has_other_text |= !trimmed(after_block).is_empty();
        }
        commentary
    }
}

/// The rank that a player's level stands for.
fn rank_of(level: &str) -> Option<String> {
    match level.parse::<u8>().ok()? {
        level @ 0..=17 => Some(format!("{}K", 18 - level)),
        level @ 18..=26 => Some(format!("{}D", level - 17)),
        level @ 27..=35 => Some(format!("{}P", level - 26)),
        _ => None,
    }
}

/// The lines of a header.
struct Header<'a>(Vec<(&'a str, TextLine<'a>)>);

impl<'a> Header<'a> {
    fn read(text: &'a str) -> Header<'a> {
        let lines = lines_of(text).take_while(|line| line.text != "\\GS");
        let pairs = lines.filter_map(|TextLine { text, at }| {
            let (key, value) = text.strip_prefix("\\[")?.split_once('=')?;
            // Half of a character may have swallowed the closing backslash.
            let value = value.strip_suffix(']').unwrap_or(value).trim_end_matches('\\');
            Some((key, TextLine { text: value.trim(), at }))
        });
        Header(pairs.collect())
    }

    fn line(&self, key: &str) -> Option<TextLine<'a>> {
        self.0
            .iter()
            .find(|(known, line)| *known == key && !line.text.is_empty())
            .map(|pair| pair.1)
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.line(key).map(|line| line.text)
    }

    /// What follows `prefix` in one of the fields, parted by commas, of the line `key`.
    fn field(&self, key: &str, prefix: &str) -> Option<&'a str> {
        self.get(key)?.split(',').find_map(|field| field.trim().strip_prefix(prefix))
    }

    /// A number that `GAMEINFOMAIN` gives under `name`, and `GAMETAG` under `letter`.
    fn number(&self, name: &str, letter: &str) -> Option<f64> {
        let main = self.field("GAMEINFOMAIN", &format!("{name}:"));
        let tagged = || self.field("GAMETAG", letter);
        main.or_else(tagged).or_else(|| self.get(&format!("GAME{name}"))).and_then(real)
    }

    fn verdict(&self) -> Option<Verdict> {
        let points = self.number("ZIPSU", "Z").unwrap_or(0.0) / 10.0;
        Some(match self.number("GRLT", "W")? as i64 {
            0 if points > 0.0 => Verdict::won_by(Color::Black, points),
            1 if points > 0.0 => Verdict::won_by(Color::White, points),
            0 => Verdict::won(Color::Black, Ending::Win),
            1 => Verdict::won(Color::White, Ending::Win),
            3 => Verdict::won(Color::Black, Ending::Resignation),
            4 => Verdict::won(Color::White, Ending::Resignation),
            // The loser left the game.
            5 => Verdict::won(Color::Black, Ending::Forfeit),
            6 => Verdict::won(Color::White, Ending::Forfeit),
            7 => Verdict::won(Color::Black, Ending::Time),
            8 => Verdict::won(Color::White, Ending::Time),
            _ => return None,
        })
    }

    fn info(&self) -> Info {
        let mut info = Info::default();
        for (color, word, letter) in [(Color::Black, "BLACK", "B"), (Color::White, "WHITE", "W")] {
            let user = |key| self.field(&format!("{letter}USERINFO"), &format!("{letter}{key}:"));
            let player = self.get(&format!("GAME{word}NAME")).or_else(|| user("ID"));
            let player = player.unwrap_or_default();
            let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
            let ranked = ranked.filter(|&(_, rank)| rank.is_empty() || is_rank(rank));
            let (name, rank) = ranked.unwrap_or((player, ""));
            let levels = [user("LV"), self.get(&format!("GAME{word}LEVEL"))];
            let by_level = levels.into_iter().flatten().find_map(rank_of).unwrap_or_default();
            note_player(&mut info, color, name, if rank.is_empty() { &by_level } else { rank });
        }
        let verdict = self.verdict().map(|verdict| verdict.to_string());
        info.note(Text::Result, verdict.as_deref().or(self.get("GAMERESULT")).unwrap_or_default());
        let either = |key, prefix| {
            self.get(key).or_else(|| self.field("GAMEINFOSUB", prefix)).unwrap_or_default()
        };
        note_date(&mut info, either("GAMEDATE", "GDATE:"));
        info.note(Text::Event, either("GAMENAME", "GNAME:"));
        info.note(Text::Place, either("GAMEPLACE", "GPLC:"));
        info.komi = self.number("GONGJE", "G").map(|tenths| tenths / 10.0);

        // The main time, and the seconds and the number of the periods.
        let clock = self.field("GAMEINFOMAIN", "GTIME:").unwrap_or_default().split('-');
        if let [Ok(main), Ok(seconds), Ok(periods)] =
            clock.map(str::parse::<u32>).collect::<Vec<_>>()[..]
        {
            info.time = Some(main.into());
            info.note(Text::Overtime, &format!("{periods}x{seconds} byo-yomi"));
        }
        info
    }

    fn size(&self) -> Result<Size, Fault> {
        match (self.field("GAMEINFOMAIN", "LINE:"), self.line("GAMEINFOMAIN")) {
            (Some(side), Some(line)) => servers::read_size(side, line.at),
            _ => Ok(Size::GO_19),
        }
    }
}

fn read_stone(words: &[&str], line: TextLine<'_>) -> Result<(Color, Point), Fault> {
    let (color, col, row) = match words {
        [_, _, _, "1", col, row, ..] => (Color::Black, col, row),
        [_, _, _, "2", col, row, ..] => (Color::White, col, row),
        _ => {
            return fault(
                line.at,
                format!("expected STO 0 n colour x y, found {}", quoted(line.text)),
            );
        }
    };
    let row = read_number(row, "a row", line.at)?;
    let col = read_number(col, "a column", line.at)?;
    Ok((color, Point::new(row, col)))
}

impl Syntax for Gib {
    fn recognises(&self, head: &Head<'_>) -> bool {
        head.lines.iter().any(|line| is_line(line.as_bytes(), "\\HS"))
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(|input: &mut Buffer| Some(Cut::new(Format::Gib, servers::cut_at(input, "\\HS")?)))
    }

    fn usual_encoding(&self, game: &[u8]) -> Option<&'static Encoding> {
        let servers =
            [("GIBOKIND=Korea", EUC_KR), ("GIBOKIND=China", GBK), ("GIBOKIND=Japan", SHIFT_JIS)];
        let is_there = |mark: &str| memchr::memmem::find(game, mark.as_bytes()).is_some();
        servers.into_iter().find(|(mark, _)| is_there(mark)).map(|found| found.1)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        let text = &*with_spaces(text);
        let header = Header::read(text);
        let mut play = Line::new(go::Position::new(header.size()?));
        let mut turn = Color::Black;
        for line in lines_of(text).skip_while(|line| line.text != "\\GS") {
            let words: Vec<_> = line.text.split_whitespace().take(6).collect();
            match words[..] {
                ["\\GE", ..] => return Ok(Record::new(play, header.info())),
                ["INI", ..] if !play.steps.is_empty() => {
                    return fault(line.at, "the handicap comes after the game has started");
                }
                ["INI", _, _, stones, ..] => {
                    place_handicap(
                        &mut play,
                        read_number(stones, "a handicap", line.at)?,
                        line.at,
                    )?;
                    turn = if play.declared > 0 { Color::White } else { Color::Black };
                }
                ["STO", ..] => {
                    let (color, point) = read_stone(&words, line)?;
                    play.push(Step::Move(Some(color), point.into()), line.at)?;
                    turn = color.opponent();
                }
                ["SKI", ..] => {
                    play.push(Step::Move(Some(turn), Move::Pass), line.at)?;
                    turn = turn.opponent();
                }
                _ => {}
            }
        }
        fault(text.trim_end().len(), "the closing \\GE is missing: the game is cut off")
    }

    fn plant(&self, record: &Record) -> Tree {
        let mut tree = Tree::of(record);
        let text = with_spaces(&record.original.as_ref().expect("it was read").text);
        let nodes: Vec<_> = tree.main_line().collect();
        let mut remarks = Commentary::read(&text).remarks;
        // A closing remark may count more moves than there are.
        let last = nodes.len() - 1;
        let closing = remarks.split_off(&last).into_values().flatten().collect();
        remarks.insert(last, closing);
        for (moves, remarks) in remarks.into_iter().filter(|(_, remarks)| !remarks.is_empty()) {
            let lines: Vec<_> = remarks.into_iter().flat_map(lines_of).map(|it| it.text).collect();
            tree.set(nodes[moves], "C", vec![escape(&lines.join("\n")).into()]);
        }
        tree
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let header = Header::read(text);
        if entries(text).any(|(key, value)| key == "GAMECOMMENT" && !value.is_empty())
            || header.field("GAMEINFOSUB", "GCMT:").is_some_and(|comment| !comment.is_empty())
        {
            out.lose("comments");
        }
        let commentary = Commentary::read(text);
        if commentary.has_variations {
            out.lose("variations");
        }
        if commentary.has_other_text {
            out.lose("the text after the game");
        }
        if header.number("DUM", "D").is_some_and(|points| points != 0.0) {
            out.lose("the field DUM");
        }
        out.lose("the players' accounts on the server");
    }
}
