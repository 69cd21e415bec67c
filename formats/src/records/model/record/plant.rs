//! The tree of a record that has only its facts and its main line.

use flipko_core::{Color, Kind, Move, Point, Position, Size, reversi};

use super::Record;
use crate::records::model::{
    NodeId, Property, Step, Tree, facts::rules, properties, results, values,
};

fn setup(changes: &[(Point, Option<Color>)], size: Size) -> Vec<Property> {
    let mut setup = Vec::new();
    for (name, content) in properties::SETUPS {
        let points = changes.iter().filter(|&&(_, changed)| changed == content);
        let values: Vec<_> =
            points.map(|&(point, _)| values::write_move(point.into(), size).into()).collect();
        if !values.is_empty() {
            setup.push(Property { name: name.into(), values: values.into() });
        }
    }
    setup
}

fn turn(color: Color) -> Property {
    Property::new("PL", properties::of_move(color))
}

pub(in crate::records) fn played(color: Color, mv: Move, size: Size) -> Property {
    Property::new(properties::of_move(color), values::write_move(mv, size))
}

fn facts(record: &Record) -> Vec<Property> {
    let mut facts = vec![
        Property::new("GM", values::write_kind(record.kind())),
        Property::new("SZ", values::write_size(record.size())),
    ];
    for &(text, name) in properties::TEXTS {
        if let Some(text) = record.info.text(text) {
            facts.push(Property::new(name, values::escape(text)));
        }
    }
    // SGF with this komi and no rules would be counted by area, which the source is not.
    if record.kind() == Kind::Go
        && record.info.rules.is_none()
        && rules::is_by_area(record.info.komi, "")
    {
        facts.push(Property::new(rules::SCORING, rules::BY_TERRITORY));
    }
    let info = &record.info;
    let looks_like_stones = |text| results::is_in_stones(text, info.komi, false);
    if record.kind() == Kind::Go
        && !info.is_result_in_stones
        && info.result.as_deref().is_some_and(looks_like_stones)
    {
        facts.push(Property::new(rules::MARGIN, rules::IN_POINTS));
    }
    if let Some(seconds) = record.info.time {
        facts.push(Property::new("TM", seconds.to_string()));
    }
    if let Some(komi) = record.info.komi {
        facts.push(Property::new("KM", values::write_komi(komi)));
    }
    if record.line.declared > 0 {
        facts.push(Property::new("HA", record.line.declared.to_string()));
    }
    facts
}

impl Tree {
    pub fn of(record: &Record) -> Tree {
        let mut tree = Tree::new();
        *tree.properties_mut(NodeId::ROOT) = facts(record).into();
        match record.line.start {
            Position::Go(_) => plant_go(&mut tree, record),
            Position::Reversi(start) => plant_reversi(&mut tree, record, start),
        }
        tree
    }
}

fn plant_go(tree: &mut Tree, record: &Record) {
    let size = record.size();
    let mut last = NodeId::ROOT;
    let mut previous = None;
    let mut force = None;
    for step in &record.line.steps {
        let properties = match *step {
            Step::Move(color, mv) => {
                let played = played(color.unwrap_or(Color::Black), mv, size);
                std::iter::once(played).chain(force.take()).collect()
            }
            Step::Setup(ref changes) if changes.is_empty() => {
                force = Some(Property::new("KO", ""));
                continue;
            }
            Step::Setup(ref changes) => setup(changes, size),
            Step::Turn(color) => vec![turn(color)],
        };
        // The first setup stands in the root, and a turn with the stones before it.
        match (previous, step) {
            (None, Step::Setup(_) | Step::Turn(_)) | (Some(&Step::Setup(_)), Step::Turn(_)) => {
                tree.properties_mut(last).extend(properties);
            }
            _ => last = tree.add(last, properties),
        }
        previous = Some(step);
    }
}

fn plant_reversi(tree: &mut Tree, record: &Record, start: reversi::Position) {
    let size = record.size();
    if let Some(usual) = reversi::Position::new(size).ok().filter(|&usual| usual != start) {
        let set = size.points().filter(|&point| start.at(point).or(usual.at(point)).is_some());
        let changes: Vec<_> = set.map(|point| (point, start.at(point))).collect();
        let root = tree.properties_mut(NodeId::ROOT);
        root.extend(setup(&changes, size));
        root.push(turn(start.turn()));
    }
    let mut last = NodeId::ROOT;
    for (color, mv) in record.unforced_moves() {
        last = tree.add(last, [played(color, mv, size)]);
    }
}
