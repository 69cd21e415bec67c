//! GIB, from Tygem: a header of `\[KEY=value\]` lines, and then a line for each thing that happened.
//!
//! ```text
//! INI 0 1 3            a handicap of three
//! STO 0 2 2 15 15      White plays in column 15 and row 15, from 0 at the top left
//! SKI 0 3              the player to move passes
//! ```

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS};
use flipko_core::{Color, Move, Point, Size, go};

use super::{
    Cut, Cutter, Format, Head, Piece, Syntax, Written,
    lines::{TextLine, lines_of},
    servers::{self, is_line, note_date, note_player, place_handicap, read_number},
};
use crate::{
    records::{
        model::{Ending, Fault, Info, Line, Record, Step, Text, Verdict, fault, values::real},
        source::Buffer,
    },
    text::quoted,
};

pub(super) struct Gib;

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
            7 => Verdict::won(Color::Black, Ending::Time),
            8 => Verdict::won(Color::White, Ending::Time),
            _ => return None,
        })
    }

    fn info(&self) -> Info {
        let mut info = Info::default();
        for (color, word, letter) in [(Color::Black, "BLACK", "B"), (Color::White, "WHITE", "W")] {
            let user = || self.field(&format!("{letter}USERINFO"), &format!("{letter}ID:"));
            let player = self.get(&format!("GAME{word}NAME")).or_else(user).unwrap_or_default();
            let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
            let (name, rank) = ranked.unwrap_or((player, ""));
            note_player(&mut info, color, name, rank);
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

    fn parse(&self, text: &str, _: &Piece) -> Result<Record, Fault> {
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

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        let header = Header::read(text);
        if header.get("GAMECOMMENT").is_some() {
            out.lose("comments");
        }
        if header.number("DUM", "D").is_some_and(|points| points != 0.0) {
            out.lose("the field DUM");
        }
        out.lose("the players' accounts on the server");
    }
}
