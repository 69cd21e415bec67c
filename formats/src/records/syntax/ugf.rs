//! UGF and UGI, from PandaNet: sections in square brackets. `[Header]` has `Key=a,b` lines, and
//! `[Data]` the main line, as `QP,B1,1,0`: the point, the colour and the move's number.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};
use flipko_core::{Color, Ending, Move, Point, Size, Verdict, go};

use super::{
    Cut, Cutter, Format, Head, RawGame, Syntax, Written,
    lines::{TextLine, lines_of},
    servers::{self, is_line, note_date, note_player, read_number, read_size},
};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, Text, fault, values},
        stream::{Buffer, encoding},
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

/// The most players of one colour.
const TEAM: usize = 4;

/// The two keys that may name a side's player of this `number`, from 1.
fn player_keys(letter: char, number: usize) -> [String; 2] {
    let suffix = if number == 1 { String::new() } else { number.to_string() };
    [format!("Player{letter}{suffix}"), format!("{letter}Memb{number}")]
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

    /// The number that ends a line after its first field. It may have a decimal comma.
    fn closing_number(&self, key: &str) -> Option<f64> {
        let (_, rest) = self.line(key)?.text.split_once(',')?;
        values::real(rest).or_else(|| values::real(self.field(key, 1)))
    }

    fn verdict(&self) -> Option<Verdict> {
        let code = |index| self.field("Winner", index).to_ascii_uppercase();
        let winner = match code(0).as_bytes() {
            b"B" => Color::Black,
            b"W" => Color::White,
            b"D" => return Some(Verdict::DRAW),
            // No result, left unfinished, and lost by both.
            [b'N', ..] | b"A" | b"O" => return Some(Verdict::VOID),
            _ => return None,
        };
        Some(match (self.closing_number("Winner"), code(1).as_bytes()) {
            (Some(points), _) if points > 0.0 => Verdict::won_by(winner, points),
            // For the Japanese chuoshi.
            (_, [b'C', ..]) => Verdict::won(winner, Ending::Resignation),
            (_, [b'T', ..]) => Verdict::won(winner, Ending::Time),
            (_, [b'F', ..]) => Verdict::won(winner, Ending::Forfeit),
            _ => Verdict::won(winner, Ending::Win),
        })
    }

    /// The names (field 0) or the ranks (field 1) of a side, which in pair Go has two players.
    fn team(&self, letter: char, index: usize) -> String {
        let member = |number| {
            let keys = player_keys(letter, number);
            let key = keys.iter().find(|key| !self.field(key, 0).is_empty()).unwrap_or(&keys[0]);
            Some(self.field(key, index)).filter(|field| !field.is_empty())
        };
        (1..=TEAM).filter_map(member).collect::<Vec<_>>().join(" & ")
    }

    fn info(&self) -> Info {
        let mut info = Info::default();
        for (color, letter) in [(Color::Black, 'B'), (Color::White, 'W')] {
            note_player(&mut info, color, &self.team(letter, 0), &self.team(letter, 1));
        }
        info.result = self.verdict().map(|verdict| verdict.to_string());
        note_date(&mut info, self.field("Date", 0));
        info.note(Text::Event, self.field("Title", 1));
        info.note(Text::Place, self.line("Place").map_or("", |line| line.text));
        let rules = match self.field("Rule", 0) {
            "JPN" => "Japanese",
            "CH" => "Chinese",
            other => other,
        };
        info.note(Text::Rules, rules);
        info.komi = self.closing_number("Hdcp");
        info
    }
}

/// A line of `[Data]`.
struct DataLine {
    color: Color,
    mv: Move,
    /// 0 for a stone that is set up.
    number: usize,
}

/// Whether a line of `[Data]` is a command of a figure, such as `.Text`, that has strayed there.
fn is_command(line: &TextLine<'_>) -> bool {
    line.text.starts_with('.')
}

/// A pass that has `MK` for its colour is that of the player whose `turn` it is.
fn read_data_line(
    line: TextLine<'_>,
    size: Size,
    counts_upwards: bool,
    turn: Color,
) -> Result<DataLine, Fault> {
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
        let color = match color.as_bytes() {
            [b'B', ..] => Color::Black,
            [b'W', ..] => Color::White,
            b"MK" if mv == Move::Pass => turn,
            _ => return None,
        };
        Some(DataLine { color, mv, number: number.parse().ok()? })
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
            let keys = ["Hdcp=", "PlayerB=", "BMemb1=", "Ver=UGF"];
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

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        let header = Header::read(text);
        let number = |key| header.line(key).filter(|_| !header.field(key, 0).is_empty());
        let is_plain =
            header.field("Crypt", 0) == "0" || header.field("Crypt", 1).starts_with("PLAIN");
        if let Some(line) = number("Crypt").filter(|_| !is_plain) {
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
        let mut turn = if handicap < 2 { Color::Black } else { Color::White };
        for line in data.filter(|line| !is_command(line)) {
            let entry = read_data_line(line, size, counts_upwards, turn)?;
            turn = entry.color.opponent();
            match entry {
                DataLine { color, mv: Move::Place(point), number: 0 } if moves.steps.is_empty() => {
                    if stones.len() == size.area() {
                        return fault(line.at, "more stones are set up than the board has points");
                    }
                    stones.push((point, Some(color)));
                }
                DataLine { color, mv, .. } => moves.push(Step::Move(Some(color), mv), line.at)?,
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
        if section(text, "[Data]").into_iter().flatten().any(|line| is_command(&line)) {
            out.lose("comments");
        }
        let header = Header::read(text);
        if [0, 2].iter().any(|&index| !header.field("Title", index).is_empty()) {
            out.lose("the year and the round in the field Title");
        }
        for key in ["Comment", "Commentator", "Copyright", "Ptime", "Writer"] {
            if !header.field(key, 0).is_empty() {
                out.lose(format!("the field {key}"));
            }
        }
    }
}
