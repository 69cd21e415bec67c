//! Finding the facts and the play in a run of nodes, which come from a text or from a tree.

use flipko_core::{Color, Kind, Move, Point, Position, Size, reversi};

use super::Record;
use crate::{
    records::model::{
        Fault, Info, Line, NodeId, Property, Step, Tree,
        facts::rules::{self, Customs},
        fault,
        play::{are_black, check_steps, usual_start},
        properties, results, seconds,
        values::{self, Rectangle},
    },
    text::quoted,
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Setup(Option<Color>),
    Turn,
    /// The move of the node stands even if it repeats a board.
    Force,
    Move(Color),
}

/// A value, and the offset of its property.
#[derive(Clone, Copy)]
struct Raw<'a> {
    value: &'a str,
    at: usize,
}

struct Directive<'a> {
    action: Action,
    raw: Raw<'a>,
    /// The number of its node.
    node: u32,
}

/// Nodes as written. Their values can be read only once the game and the size are known, which may
/// come later.
#[derive(Default)]
pub(in crate::records) struct Reading<'a> {
    actions: Vec<Directive<'a>>,
    node: u32,
    /// That of the property being read.
    action: Option<Action>,
    info: Info,
    game: Option<Raw<'a>>,
    size: Option<Raw<'a>>,
    komi: Option<&'a str>,
    handicap: Option<&'a str>,
    time: Option<&'a str>,
    program: &'a str,
    scoring: &'a str,
    is_margin_in_points: bool,
    customs: Customs,
}

impl<'a> Reading<'a> {
    pub fn with_capacity(actions: usize) -> Reading<'a> {
        Reading { actions: Vec::with_capacity(actions), ..Reading::default() }
    }

    /// That of a run of nodes in a tree.
    pub fn of(tree: &'a Tree, nodes: impl IntoIterator<Item = NodeId>) -> Result<Self, Fault> {
        let mut reading = Reading::default();
        for id in nodes {
            reading.start_node();
            for Property { name, values } in tree.properties(id) {
                for value in values {
                    reading.take(name, value, 0)?;
                }
            }
        }
        Ok(reading)
    }

    #[inline]
    pub fn start_node(&mut self) {
        self.node += 1;
    }

    /// Takes a value that stands at offset `at`. The `name` of a property's later values is empty.
    #[inline(always)]
    pub fn take(&mut self, name: &str, value: &'a str, at: usize) -> Result<(), Fault> {
        let raw = Raw { value, at };
        self.action = match name.as_bytes() {
            [] => self.action,
            [b'B'] => Some(Action::Move(Color::Black)),
            [b'W'] => Some(Action::Move(Color::White)),
            // The commonest of the others: comments and clocks.
            [b'C'] | [b'B' | b'W', b'L'] => None,
            _ => self.property(name, raw),
        };
        let Some(action) = self.action else { return Ok(()) };
        check_steps(self.actions.len(), at)?;
        self.actions.push(Directive { action, raw, node: self.node });
        // In one node, the setup comes before the move wherever it is written.
        if !matches!(action, Action::Move(_))
            && let [.., before, last] = &mut self.actions[..]
            && before.node == last.node
            && matches!(before.action, Action::Move(_))
        {
            std::mem::swap(before, last);
        }
        Ok(())
    }

    /// Notes a property's first value, or gives the action that its values are.
    fn property(&mut self, name: &str, raw: Raw<'a>) -> Option<Action> {
        match name {
            "AB" => return Some(Action::Setup(Some(Color::Black))),
            "AW" => return Some(Action::Setup(Some(Color::White))),
            "AE" => return Some(Action::Setup(None)),
            "PL" => return Some(Action::Turn),
            "KO" => return Some(Action::Force),
            "GM" => _ = self.game.get_or_insert(raw),
            "SZ" => _ = self.size.get_or_insert(raw),
            "KM" => _ = self.komi.get_or_insert(raw.value),
            "HA" => _ = self.handicap.get_or_insert(raw.value),
            "TM" => _ = self.time.get_or_insert(raw.value),
            "AP" if !self.is_fox() => self.program = raw.value,
            "TB" | "TW" => self.customs.has_marks = true,
            rules::SUPERKO => self.customs.has_superko = true,
            rules::SCORING => self.scoring = raw.value,
            rules::MARGIN => self.is_margin_in_points = raw.value == rules::IN_POINTS,
            _ => {
                if let Some(text) = properties::text_of(name) {
                    self.info.note(text, &values::unescape(raw.value, ' '));
                }
            }
        }
        None
    }

    fn is_fox(&self) -> bool {
        self.program.starts_with("foxwq")
    }

    fn start(&self) -> Result<Position, Fault> {
        let kind = match self.game.map(|raw| (raw.value.trim(), raw.at)) {
            None | Some(("" | "1", _)) => Kind::Go,
            Some(("2", _)) => Kind::Reversi,
            Some((other, at)) => {
                return fault(
                    at,
                    format!("the game is GM {}, not Go (1) or Othello (2)", quoted(other)),
                );
            }
        };
        let usual = if kind == Kind::Go { Size::GO_19 } else { Size::REVERSI };
        let written = self.size.filter(|raw| !raw.value.trim().is_empty());
        let size =
            written.map_or(Ok(usual), |raw| raw.value.chars().take(40).collect::<String>().parse());
        let start = size.and_then(|size| usual_start(kind, size));
        start.or_else(|error| fault(written.map_or(0, |raw| raw.at), error.to_string()))
    }

    /// The record whose main line these nodes are.
    pub fn finish(mut self) -> Result<Record, Fault> {
        let mut record = self.take_facts(self.start()?);
        self.extend(&mut record.line)?;
        Ok(record)
    }

    /// A record with the facts of these nodes, in which nothing has happened since `start`.
    pub fn take_facts(&mut self, start: Position) -> Record {
        let mut line = Line::new(start);
        let mut info = std::mem::take(&mut self.info);
        info.time = self.time.and_then(seconds);
        if line.kind() == Kind::Go {
            let komi = |raw| rules::komi(raw, info.rules.as_deref(), self.is_fox());
            let komi = self.komi.and_then(komi);
            let was_in_stones = komi.is_some_and(|komi| komi.was_in_stones);
            info.komi = komi.map(|komi| komi.points);
            let is_in_stones = |text| results::is_in_stones(text, info.komi, was_in_stones);
            info.is_result_in_stones =
                !self.is_margin_in_points && info.result.as_deref().is_some_and(is_in_stones);
            self.customs.is_by_area =
                self.scoring != rules::BY_TERRITORY && rules::is_by_area(info.komi, self.program);
            line.declared = self.handicap.and_then(|raw| raw.trim().parse().ok()).unwrap_or(0);
        } else {
            info.komi = self.komi.and_then(rules::komi_as_written).map(|(number, _)| number);
        }
        Record { customs: self.customs, ..Record::new(line, info) }
    }

    /// Adds the play of these nodes to `line`. Setups with no move between them become one, but
    /// for a node that places the handicap.
    pub fn extend(&self, line: &mut Line) -> Result<(), Fault> {
        let kind = line.kind();
        let size = line.size();
        let first_step = line.steps.len();
        line.steps.reserve(self.actions.len());
        let mut changes = Vec::new();
        let mut stones = 0;
        let mut forced = None;
        for (index, &Directive { action, raw, node }) in self.actions.iter().enumerate() {
            let not_a_point =
                || fault(raw.at, format!("{} is not a point of the board", quoted(raw.value)));
            match action {
                Action::Move(color) => match values::read_move(raw.value, kind, size) {
                    Some(mv) => {
                        if forced == Some(node) && mv != Move::Pass {
                            line.steps.push(Step::Setup(Box::default()));
                        }
                        line.steps.push(Step::Move(Some(color), mv));
                    }
                    None => return not_a_point(),
                },
                Action::Force => forced = Some(node),
                Action::Turn => line.steps.extend(values::color(raw.value).map(Step::Turn)),
                Action::Setup(_) if raw.value.trim().is_empty() => {}
                Action::Setup(content) => {
                    let Some(points) = Rectangle::read(raw.value, kind, size) else {
                        return not_a_point();
                    };
                    changes.extend(points.points().map(|point| (point, content)));
                    check_steps(line.steps.len() + stones + changes.len(), raw.at)?;
                }
            }
            if changes.is_empty() {
                continue;
            }
            let is_over = match self.actions.get(index + 1) {
                None | Some(Directive { action: Action::Move(_), .. }) => true,
                Some(next) => {
                    let is_first = stones == 0 && next.node != node;
                    is_first && changes.len() == line.declared && are_black(&changes)
                }
            };
            if is_over {
                stones += changes.len();
                add_setup(line, first_step, std::mem::take(&mut changes), raw.at)?;
            }
        }
        if kind == Kind::Reversi {
            settle_first_turn(line, first_step, stones > 0);
        }
        Ok(())
    }
}

/// Adds a setup: in Go as a step, and in Reversi to the start, over the four centre discs.
fn add_setup(
    line: &mut Line,
    first_step: usize,
    changes: Vec<(Point, Option<Color>)>,
    at: usize,
) -> Result<(), Fault> {
    match &mut line.start {
        Position::Go(_) => {
            // A `PL` among the stones is to hold after them.
            let newest = line.steps[first_step..].iter().rev();
            let turns = newest.take_while(|step| matches!(step, Step::Turn(_))).count();
            line.steps.insert(line.steps.len() - turns, Step::Setup(changes.into()));
        }
        Position::Reversi(_) if line.steps.iter().any(|step| matches!(step, Step::Move(..))) => {
            return fault(at, "discs are set up after the first move, which is not supported");
        }
        Position::Reversi(start) => start.setup(&changes).expect("the points are on the board"),
    }
    Ok(())
}

/// In Reversi only the start has a turn of its own: the one that `PL` gives, or after a setup that
/// of the first move.
fn settle_first_turn(line: &mut Line, first_step: usize, has_setup: bool) {
    let Position::Reversi(start) = &mut line.start else { return };
    if first_step == 0 {
        let has_setup = has_setup || reversi::Position::new(start.size()).as_ref() != Ok(start);
        match line.steps.first() {
            Some(&Step::Turn(color)) => *start = start.with_turn(color),
            Some(&Step::Move(Some(color), _)) if has_setup => *start = start.with_turn(color),
            _ => {}
        }
    }
    let added = line.steps.split_off(first_step);
    line.steps.extend(added.into_iter().filter(|step| matches!(step, Step::Move(..))));
}
