//! A record as bytes that every later release loads. `docs/stability.md` has the layout.
//!
//! A record that was read from text is saved as that text, which holds all of it. Any other is
//! saved field by field. If it was edited, its tree follows.

use compact_str::CompactString;
use flipko_core::{
    Color, Error, Game, Move, Point, Position, Size, go,
    internal::{Frame, with_checksum},
    reversi,
};

use super::{Format, RawGame};
use crate::records::{
    limits,
    model::{Info, Line, NodeId, Property, Record, Step, Text, Tree, adopt},
};

const FRAME: Frame = Frame { magic: b"FLPR", holds: "record" };

// A value is stored as its place in one of these lists, so they may only grow at the end.
const COLORS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
const PRESENT: [bool; 2] = [false, true];
const TAGS: [StepTag; 4] = [StepTag::Place, StepTag::Pass, StepTag::Setup, StepTag::Turn];

#[derive(Clone, Copy, PartialEq)]
enum StepTag {
    Place,
    Pass,
    Setup,
    Turn,
}

fn code_of(format: Option<Format>) -> u8 {
    format.map_or(0, |format| format as u8 + 1)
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
        let start = match record.line.start {
            Position::Go(start) => go::Game::new(start.size(), go::Rules::CHINESE).save(),
            Position::Reversi(start) => reversi::Game::new(start).save(),
        };
        self.run(&start);
        for text in Text::ALL.map(|text| record.info.text(text)) {
            self.choice(&PRESENT, text.is_some());
            self.run(text.unwrap_or_default().as_bytes());
        }
        for number in [record.info.komi, record.info.time] {
            self.choice(&PRESENT, number.is_some());
            self.0.extend(number.unwrap_or_default().to_le_bytes());
        }
        self.count(record.line.declared.min(limits::STEPS));
        self.count(record.line.steps.len());
        for step in &record.line.steps {
            self.step(step);
        }
    }

    /// Each node before its children: how many those are, and its properties.
    fn tree(&mut self, tree: &Tree) {
        for id in tree.nodes() {
            self.count(tree.children(id).len());
            self.count(tree.properties(id).len());
            for Property { name, values } in tree.properties(id) {
                self.run(name.as_bytes());
                self.count(values.len());
                values.iter().for_each(|value| self.run(value.as_bytes()));
            }
        }
    }

    fn step(&mut self, step: &Step) {
        match *step {
            Step::Move(color, Move::Place(point)) => {
                self.choice(&TAGS, StepTag::Place);
                self.point(color, point);
            }
            Step::Move(color, Move::Pass) => {
                self.choice(&TAGS, StepTag::Pass);
                self.choice(&COLORS, color);
            }
            Step::Setup(ref changes) => {
                self.choice(&TAGS, StepTag::Setup);
                self.count(changes.len());
                for &(point, color) in changes {
                    self.point(color, point);
                }
            }
            Step::Turn(color) => {
                self.choice(&TAGS, StepTag::Turn);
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
        let [code] = self.bytes()?;
        let mut formats = Format::all().map(Some).chain([None]);
        let mut record = match formats.find(|&format| code_of(format) == code)? {
            Some(format) if format.is_text() => {
                let [width, height] = self.bytes()?;
                let raw = RawGame::bare(format, Size::new(width.into(), height.into()).ok()?);
                let text = self.text()?;
                format.mark(format.syntax().parse(text, &raw).ok()?, text.to_owned())
            }
            Some(format) => format.mark(self.fields()?, String::new()),
            None => self.fields()?,
        };
        if !self.0.is_empty() {
            adopt(&mut record, self.tree()?).ok()?;
        }
        self.0.is_empty().then_some(record)
    }

    fn fields(&mut self) -> Option<Record> {
        let start = Game::load(self.run()?).ok()?;
        let mut line = match start {
            Game::Go(_) => Line::new(go::Position::new(start.size())),
            Game::Reversi(_) => Line::new(start.position()),
        };
        let mut info = Info::default();
        for text in Text::ALL {
            *info.text_mut(text) = self.choice(&PRESENT)?.then_some(self.text()?.to_owned());
        }
        for number in [&mut info.komi, &mut info.time] {
            *number = self.choice(&PRESENT)?.then_some(f64::from_le_bytes(self.bytes()?));
        }
        line.declared = self.count().filter(|&stones| stones <= limits::STEPS)?;
        for _ in 0..self.count()? {
            line.steps.push(self.step(start.size())?);
        }
        Some(Record::new(line, info))
    }

    fn tree(&mut self) -> Option<Tree> {
        let mut tree = Tree::new();
        // The nodes that have children yet to come, and how many.
        let mut waiting = vec![(NodeId::ROOT, self.count()?)];
        *tree.properties_mut(NodeId::ROOT) = self.properties()?.into();
        while let Some((parent, left)) = waiting.pop() {
            if left > 0 {
                let children = self.count()?;
                let child = tree.add(parent, self.properties()?);
                waiting.extend([(parent, left - 1), (child, children)]);
            }
        }
        Some(tree)
    }

    fn properties(&mut self) -> Option<Vec<Property>> {
        let mut properties = Vec::new();
        for _ in 0..self.count()? {
            let name = self.text()?.into();
            let count = self.count().filter(|&count| count > 0)?;
            let values =
                (0..count).map(|_| self.text().map(CompactString::from)).collect::<Option<_>>()?;
            properties.push(Property { name, values });
        }
        Some(properties)
    }

    fn step(&mut self, size: Size) -> Option<Step> {
        Some(match self.choice(&TAGS)? {
            StepTag::Place => {
                let (point, color) = self.point()?;
                Step::Move(color, point.into())
            }
            StepTag::Pass => Step::Move(self.choice(&COLORS)?, Move::Pass),
            StepTag::Setup => {
                let count = self.count()?;
                let change = |_| self.point().filter(|&(point, _)| size.contains(point));
                Step::Setup((0..count).map(change).collect::<Option<_>>()?)
            }
            StepTag::Turn => Step::Turn(self.choice(&Color::BOTH)?),
        })
    }
}

pub(super) fn save(record: &Record) -> Vec<u8> {
    let mut out = Saver(FRAME.start());
    out.0.push(code_of(record.format()));
    match record.original.as_ref().filter(|_| record.format().is_some_and(Format::is_text)) {
        Some(original) => {
            // Triples are read on this board. After an edit, any that holds their moves will do.
            let is_edited = record.edited_tree().is_some();
            let largest = Size::square(Size::MAX_SIDE).expect("it is a size");
            let size = if is_edited { largest } else { record.size() };
            out.0.extend([size.width() as u8, size.height() as u8]);
            out.run(original.text.as_bytes());
        }
        None => out.fields(record),
    }
    if let Some(tree) = record.edited_tree() {
        out.tree(tree);
    }
    with_checksum(out.0)
}

pub(super) fn load(bytes: &[u8]) -> Result<Record, Error> {
    let mut loader = Loader(FRAME.body(bytes).map_err(Error::Load)?);
    loader.record().ok_or_else(|| {
        let place = bytes.len() - size_of::<u32>() - loader.0.len();
        Error::Load(format!("before byte {place}: this is no record"))
    })
}
