//! UGF and UGI, from PandaNet: sections in square brackets. `[Header]` has `Key=a,b` lines, and
//! `[Data]` the main line, as `QP,B1,1,0`: the point, the colour and the move's number.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};
use flipko_core::{Color, Move, Point, Size, go};

use super::{
    Cut, Cutter, Format, Head, Piece, Syntax, Written,
    lines::{TextLine, lines_of},
    servers::{self, is_line, note_date, note_player, read_number, read_size},
};
use crate::{
    records::{
        model::{Ending, Fault, Info, Line, Record, Step, Text, Verdict, fault, values},
        source::{Buffer, encoding},
    },
    text::quoted,
};

pub(super) struct Ugf;

fn is_title(line: &TextLine<'_>) -> bool {
    line.text.starts_with('[') && line.text.ends_with(']')
}

/// The lines of a section that are not empty; none if there is no such section.
fn section<'a>(text: &'a str, title: &str) -> Option<impl Iterator<Item = TextLine<'a>> + use<'a>> {
    let mut lines = lines_of(text);
    lines.find(|line| line.text.eq_ignore_ascii_case(title))?;
    Some(lines.take_while(|line| !is_title(line)).filter(|line| !line.text.is_empty()))
}

struct Header<'a>(Vec<TextLine<'a>>);

impl<'a> Header<'a> {
    fn read(text: &'a str) -> Header<'a> {
        Header(section(text, "[Header]").into_iter().flatten().collect())
    }

    fn line(&self, key: &str) -> Option<TextLine<'a>> {
        self.0.iter().find_map(|&TextLine { text, at }| {
            let (known, value) = text.split_once('=')?;
            known.trim().eq_ignore_ascii_case(key).then_some(TextLine { text: value.trim(), at })
        })
    }

    /// One of the fields of a line, which commas part; empty if there is none.
    fn field(&self, key: &str, index: usize) -> &'a str {
        self.line(key).and_then(|line| line.text.split(',').nth(index)).unwrap_or_default().trim()
    }

    fn verdict(&self) -> Option<Verdict> {
        let winner = match self.field("Winner", 0) {
            "B" => Color::Black,
            "W" => Color::White,
            "D" => return Some(Verdict::of_margin(0.0)),
            _ => return None,
        };
        let how = self.field("Winner", 1);
        Some(match values::real(how) {
            Some(points) if points > 0.0 => Verdict::won_by(winner, points),
            // For the Japanese chuoshi.
            _ if how == "C" => Verdict::won(winner, Ending::Resignation),
            _ if how == "T" => Verdict::won(winner, Ending::Time),
            _ => Verdict::won(winner, Ending::Win),
        })
    }

    fn info(&self) -> Info {
        let mut info = Info::default();
        for (color, key) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
            note_player(&mut info, color, self.field(key, 0), self.field(key, 1));
        }
        info.result = self.verdict().map(|verdict| verdict.to_string());
        note_date(&mut info, self.field("Date", 0));
        info.note(Text::Event, self.field("Title", 1));
        info.note(Text::Place, self.line("Place").map_or("", |line| line.text));
        let rules = self.field("Rule", 0);
        info.note(Text::Rules, if rules == "JPN" { "Japanese" } else { rules });
        info.komi = values::real(self.field("Hdcp", 1));
        info
    }
}

/// A line of `[Data]`.
struct Entry {
    color: Color,
    mv: Move,
    /// 0 for a stone that is set up.
    number: usize,
}

fn read_entry(line: TextLine<'_>, size: Size, counts_upwards: bool) -> Result<Entry, Fault> {
    let text = line.text.to_ascii_uppercase();
    let fields: Vec<_> = text.split(',').map(|field| field.trim()).take(3).collect();
    let read = || {
        let [point, color, number] = fields[..] else { return None };
        let &[col @ b'A'..=b'Z', row @ b'A'..=b'Z'] = point.as_bytes() else { return None };
        let col = usize::from(col - b'A');
        let row = usize::from(row - b'A');
        let mv = match size.contains(Point::new(row, col)) {
            true if counts_upwards => Point::new(size.height() - 1 - row, col).into(),
            true => Point::new(row, col).into(),
            false => Move::Pass,
        };
        let color = values::color(color).filter(|_| color.starts_with(['B', 'W']))?;
        Some(Entry { color, mv, number: number.parse().ok()? })
    };
    let refuse = || {
        fault(line.at, format!("expected a move such as QP,B1,1,0, found {}", quoted(line.text)))
    };
    read().map_or_else(refuse, Ok)
}

impl Syntax for Ugf {
    /// Other files have a `[Header]` too.
    fn recognises(&self, head: &Head<'_>) -> bool {
        let is_own = |line: &[u8]| {
            let keys = ["Hdcp=", "PlayerB=", "Ver=UGF"];
            keys.iter().any(|key| line.trim_ascii_start().starts_with(key.as_bytes()))
        };
        head.lines.iter().any(|line| is_line(line.as_bytes(), "[Header]"))
            && head.all_lines().any(is_own)
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(|input: &mut Buffer| {
            Some(Cut::new(Format::Ugf, servers::cut_at(input, "[Header]")?))
        })
    }

    fn usual_encoding(&self, game: &[u8]) -> Option<&'static Encoding> {
        let ascii = encoding::decode(&game[..game.len().min(1024)], Some(UTF_8));
        match Header::read(&ascii).field("Lang", 0) {
            "SJIS" | "JP" => Some(SHIFT_JIS),
            other => encoding::named(other.as_bytes()),
        }
    }

    fn parse(&self, text: &str, _: &Piece) -> Result<Record, Fault> {
        let header = Header::read(text);
        let number = |key| header.line(key).filter(|_| !header.field(key, 0).is_empty());
        if let Some(line) = number("Crypt").filter(|_| header.field("Crypt", 0) != "0") {
            return fault(line.at, "the moves are encrypted");
        }
        let size = match number("Size") {
            Some(line) => read_size(header.field("Size", 0), line.at)?,
            None => Size::GO_19,
        };
        let mut play = Line::new(go::Position::new(size));
        let handicap = match number("Hdcp") {
            Some(line) => read_number(header.field("Hdcp", 0), "a handicap", line.at)?,
            None => 0,
        };
        let Some(data) = section(text, "[Data]") else {
            return fault(
                text.trim_end().len(),
                "the section [Data] is missing: the game is cut off",
            );
        };
        let counts_upwards = header.field("CoordinateType", 0).eq_ignore_ascii_case("IGS");
        let mut stones = Vec::new();
        let mut moves = Line::new(play.start);
        for line in data {
            match read_entry(line, size, counts_upwards)? {
                Entry { color, mv: Move::Place(point), number: 0 } if moves.steps.is_empty() => {
                    if stones.len() == size.area() {
                        return fault(line.at, "more stones are set up than the board has points");
                    }
                    stones.push((point, Some(color)));
                }
                Entry { color, mv, .. } => moves.push(Step::Move(Some(color), mv), line.at)?,
            }
        }
        if !stones.is_empty() {
            play.steps.push(Step::Setup(stones.into()));
        } else if !matches!(moves.steps.first(), Some(Step::Move(Some(Color::Black), _))) {
            servers::place_handicap(&mut play, handicap, 0)?;
        }
        play.declared = handicap;
        play.steps.append(&mut moves.steps);
        Ok(Record::new(play, header.info()))
    }

    fn lose_extras(&self, text: &str, _: Size, out: &mut Written) {
        for title in lines_of(text).filter(is_title) {
            if !["[Header]", "[Data]"].iter().any(|kept| kept.eq_ignore_ascii_case(title.text)) {
                out.lose(format!("the section {}", title.text));
            }
        }
        let header = Header::read(text);
        for key in ["Comment", "Copyright", "Ptime"] {
            if !header.field(key, 0).is_empty() {
                out.lose(format!("the field {key}"));
            }
        }
    }
}
