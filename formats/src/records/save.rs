//! A record as bytes that every later release loads. `docs/stability.md` has the layout.
//!
//! A record that was read from text is saved as that text, which holds all of it. Any other is
//! saved field by field.

use flipko_core::{Color, Error, Game, Move, Point, Position, Size, go, reversi};

use super::{Format, Record, entry::parse_text, limits, record::Step};

const MAGIC: &[u8; 4] = b"FLPR";
const VERSION: u8 = 1;

// A value is stored as its place in one of these lists, so they may only grow at the end.
const FORMATS: [Option<Format>; 8] = [
    None,
    Some(Format::Sgf),
    Some(Format::Ggf),
    Some(Format::Pgn),
    Some(Format::Obf),
    Some(Format::Transcript),
    Some(Format::Triples),
    Some(Format::Wthor),
];
const COLORS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
const PRESENT: [bool; 2] = [false, true];
const TAGS: [Tag; 4] = [Tag::Place, Tag::Pass, Tag::Setup, Tag::Turn];

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Place,
    Pass,
    Setup,
    Turn,
}

/// Whether a record of this format keeps its text.
fn has_text(format: &Format) -> bool {
    *format != Format::Wthor
}

struct Saver(Vec<u8>);

impl Saver {
    fn choice<T: PartialEq>(&mut self, values: &[T], value: T) {
        let index = values.iter().position(|known| *known == value);
        self.0.push(index.expect("every value is listed") as u8);
    }

    fn count(&mut self, count: usize) {
        self.0.extend((count as u64).to_le_bytes());
    }

    fn run(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend(bytes);
    }

    fn point(&mut self, color: Option<Color>, point: Point) {
        self.choice(&COLORS, color);
        self.0.extend([point.row() as u8, point.col() as u8]);
    }

    fn fields(&mut self, record: &Record) {
        let start = match record.start {
            Position::Go(start) => go::Game::new(start.size(), go::Rules::CHINESE).save(),
            Position::Reversi(start) => reversi::Game::new(start).save(),
        };
        self.run(&start);
        for text in record.info.texts() {
            self.choice(&PRESENT, text.is_some());
            self.run(text.as_deref().unwrap_or_default().as_bytes());
        }
        self.choice(&PRESENT, record.info.komi.is_some());
        self.0.extend(record.info.komi.unwrap_or_default().to_le_bytes());
        self.count(record.handicap);
        for step in &record.steps {
            self.step(step);
        }
    }

    fn step(&mut self, step: &Step) {
        match *step {
            Step::Move(color, Move::Place(point)) => {
                self.choice(&TAGS, Tag::Place);
                self.point(color, point);
            }
            Step::Move(color, Move::Pass) => {
                self.choice(&TAGS, Tag::Pass);
                self.choice(&COLORS, color);
            }
            Step::Setup(ref changes) => {
                self.choice(&TAGS, Tag::Setup);
                self.count(changes.len());
                for &(point, color) in changes {
                    self.point(color, point);
                }
            }
            Step::Turn(color) => {
                self.choice(&TAGS, Tag::Turn);
                self.choice(&Color::BOTH, color);
            }
        }
    }
}

/// The bytes that are left. Each method gives none if they are not what it reads.
struct Loader<'a>(&'a [u8]);

impl<'a> Loader<'a> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn choice<T: Copy>(&mut self, values: &[T]) -> Option<T> {
        let [index] = self.bytes()?;
        values.get(usize::from(index)).copied()
    }

    fn count(&mut self) -> Option<usize> {
        u64::from_le_bytes(self.bytes()?).try_into().ok()
    }

    fn run(&mut self) -> Option<&'a [u8]> {
        let len = self.count()?;
        self.0.split_off(..len)
    }

    fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.run()?).ok()
    }

    fn point(&mut self) -> Option<(Point, Option<Color>)> {
        let color = self.choice(&COLORS)?;
        let [row, col] = self.bytes()?;
        Some((Point::new(row.into(), col.into()), color))
    }

    fn record(&mut self) -> Option<Record> {
        let format = self.choice(&FORMATS)?;
        let Some(format) = format.filter(has_text) else {
            let source = format.map(|format| (format, String::new()));
            return Some(Record { source, ..self.fields()? });
        };
        let [width, height] = self.bytes()?;
        let size = Size::new(width.into(), height.into()).ok()?;
        let text = self.text().filter(|_| self.0.is_empty())?;
        let source = Some((format, text.to_owned()));
        Some(Record { source, ..parse_text(format, text, size).ok()? })
    }

    fn fields(&mut self) -> Option<Record> {
        let start = Game::load(self.run()?).ok()?;
        let mut record = match start {
            Game::Go(_) => Record::new(go::Position::new(start.size())),
            Game::Reversi(_) => Record::new(start.position()),
        };
        for text in record.info.texts_mut() {
            *text = self.choice(&PRESENT)?.then_some(self.text()?.to_owned());
        }
        record.info.komi = self.choice(&PRESENT)?.then_some(f64::from_le_bytes(self.bytes()?));
        record.handicap = self.count().filter(|&stones| stones <= limits::STEPS)?;
        while !self.0.is_empty() {
            record.steps.push(self.step(start.size())?);
        }
        Some(record)
    }

    fn step(&mut self, size: Size) -> Option<Step> {
        Some(match self.choice(&TAGS)? {
            Tag::Place => {
                let (point, color) = self.point()?;
                Step::Move(color, point.into())
            }
            Tag::Pass => Step::Move(self.choice(&COLORS)?, Move::Pass),
            Tag::Setup => {
                let count = self.count()?;
                let change = |_| self.point().filter(|&(point, _)| size.contains(point));
                Step::Setup((0..count).map(change).collect::<Option<_>>()?)
            }
            Tag::Turn => Step::Turn(self.choice(&Color::BOTH)?),
        })
    }
}

impl Record {
    /// The whole record, as bytes that every later release loads.
    pub fn save(&self) -> Vec<u8> {
        let mut out = Saver([&MAGIC[..], &[VERSION]].concat());
        out.choice(&FORMATS, self.format());
        match &self.source {
            Some((format, text)) if has_text(format) => {
                out.0.extend([self.size().width() as u8, self.size().height() as u8]);
                out.run(text.as_bytes());
            }
            _ => out.fields(self),
        }
        let crc = crc32fast::hash(&out.0);
        out.0.extend(crc.to_le_bytes());
        out.0
    }

    /// Loads what [`Record::save`] wrote.
    pub fn load(bytes: &[u8]) -> Result<Record, Error> {
        let refuse = |why: &str| Err(Error::Load(why.to_owned()));
        let Some([version, rest @ ..]) = bytes.strip_prefix(MAGIC) else {
            return refuse("the bytes are not a saved flipko record");
        };
        if *version != VERSION {
            return refuse(&format!(
                "its format is version {version}; this release reads {VERSION}"
            ));
        }
        let is_whole = |crc: &[u8; 4]| {
            crc32fast::hash(&bytes[..bytes.len() - crc.len()]) == u32::from_le_bytes(*crc)
        };
        let Some((body, _)) = rest.split_last_chunk().filter(|(_, crc)| is_whole(crc)) else {
            return refuse("the bytes are damaged or cut short");
        };
        let mut loader = Loader(body);
        match loader.record() {
            Some(record) => Ok(record),
            None => {
                let place = bytes.len() - size_of::<u32>() - loader.0.len();
                refuse(&format!("before byte {place}: this is no record"))
            }
        }
    }
}
