//! The properties of FF[3] and before that FF[4] has replaced, as its page on converting lists them.

use std::borrow::Cow;

use compact_str::CompactString;
use flipko_core::{Kind, go};

use crate::records::model::{
    NodeId, Property, Record, Visit, properties,
    values::{self, Rectangle},
};

/// Goes through a tree beside its writer.
pub(super) struct Upgrader<'a> {
    record: &'a Record,
    is_old: bool,
    /// The board at each open branch, and last the one now. Only `M` needs it, so without that there
    /// is none.
    boards: Vec<go::Position>,
}

impl<'a> Upgrader<'a> {
    pub fn new(record: &'a Record) -> Upgrader<'a> {
        let tree = record.tree();
        let version = tree.values(NodeId::ROOT, "FF").first();
        let needs_board = record.kind() == Kind::Go && tree.nodes().any(|id| tree.has(id, "M"));
        let board = needs_board.then(|| go::Position::new(record.size()).with_suicide(true));
        Upgrader {
            record,
            is_old: record.original.is_some() && version.is_none_or(|it| it.trim() != "4"),
            boards: board.into_iter().collect(),
        }
    }

    pub fn follow(&mut self, visit: Visit) {
        let Some(board) = self.boards.last_mut() else { return };
        match visit {
            Visit::Open => self.boards.extend_from_within(self.boards.len() - 1..),
            Visit::Close => _ = self.boards.pop(),
            Visit::Node(id) => {
                let node = self.record.node(id).expect("the walk met it");
                let mut changes = Vec::new();
                for (name, content) in properties::SETUPS {
                    let points = node.points(name).unwrap_or_default();
                    changes.extend(points.into_iter().map(|point| (point, content)));
                }
                // Even an empty setup lifts a ko. What is still refused leaves the board as it is.
                _ = board.setup(&changes);
                _ = node.played().ok().flatten().map(|(color, mv)| board.play_as(color, mv));
            }
        }
    }

    /// Those of the node that was followed last.
    pub fn properties(&self, id: NodeId) -> Cow<'a, [Property]> {
        let tree = self.record.tree();
        let all = tree.properties(id);
        if !all.iter().any(|property| matches!(&*property.name, "L" | "M" | "VW" | "BM")) {
            return all.into();
        }
        let is_mixed = ["BM", "TE"].iter().all(|name| tree.has(id, name));
        let mut is_judged = false;
        let mut upgraded = Vec::new();
        for property in all {
            match (&*property.name, &property.values[..]) {
                ("L", points) => {
                    let points = points.iter().filter(|point| !point.trim().is_empty());
                    for (point, letter) in points.zip(properties::letters()) {
                        merge(&mut upgraded, "LB", format!("{point}:{letter}"));
                    }
                }
                ("M", marks) => marks.iter().for_each(|raw| self.mark(&mut upgraded, raw)),
                ("VW", [first, second])
                    if self.is_old && !first.contains(':') && !second.contains(':') =>
                {
                    upgraded.push(Property::new("VW", format!("{first}:{second}")));
                }
                // Good and then bad is interesting; bad and then good is doubtful.
                (name @ ("BM" | "TE"), _) if is_mixed => {
                    if !std::mem::replace(&mut is_judged, true) {
                        merge(&mut upgraded, if name == "TE" { "IT" } else { "DO" }, "");
                    }
                }
                (name @ ("LB" | "MA" | "TR" | "IT" | "DO"), values) => {
                    values.iter().for_each(|value| merge(&mut upgraded, name, value.clone()));
                }
                _ => upgraded.push(property.clone()),
            }
        }
        upgraded.into()
    }

    /// `M` is a triangle on a stone, and elsewhere a cross.
    fn mark(&self, upgraded: &mut Vec<Property>, raw: &str) {
        let size = self.record.size();
        let (Some(board), Some(points)) =
            (self.boards.last(), Rectangle::read(raw, Kind::Go, size))
        else {
            return merge(upgraded, "MA", raw);
        };
        for point in points.points() {
            let name = if board.at(point).is_some() { "TR" } else { "MA" };
            merge(upgraded, name, values::write_move(point.into(), size));
        }
    }
}

/// Adds a value to the property of that name, which may be new.
fn merge(properties: &mut Vec<Property>, name: &str, value: impl Into<CompactString>) {
    match properties.iter_mut().rfind(|property| &*property.name == name) {
        Some(property) => property.values.push(value.into()),
        None => properties.push(Property::new(name, value)),
    }
}
