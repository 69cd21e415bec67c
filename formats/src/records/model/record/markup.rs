//! What a node adds to a diagram of its board.

use flipko_core::{Color, Point};

use super::{
    Node, NodeError,
    node::{not_a_point, points_in},
};
use crate::{
    Picture,
    picture::{Connector, Mark, Markup, Numbering},
    records::model::{Info, properties},
};

const MARKS: [(&str, Mark); 7] = [
    ("TB", Mark::Territory(Color::Black)),
    ("TW", Mark::Territory(Color::White)),
    ("SL", Mark::Square),
    ("MA", Mark::Cross),
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
];

impl<'a> Picture<'a> {
    /// Takes from the facts of a record what it has not been given.
    pub fn describe(&mut self, info: &'a Info) {
        self.black_name = self.black_name.or(info.black_name.as_deref());
        self.white_name = self.white_name.or(info.white_name.as_deref());
        self.result = self.result.or(info.result.as_deref());
    }

    /// Adds the labels, marks, lines and comment of `node`, crops the board to its `VW`, and numbers
    /// the moves as `MN` says. A value that cannot be read is named below the diagram.
    pub fn annotate(&mut self, node: Node<'_>) {
        let mut markup = Markup::default();
        let mut faults = Vec::new();
        let mut points = |node: Node<'_>, name: &str| {
            node.points(name).map_err(|fault| faults.push(fault)).unwrap_or_default()
        };
        for (name, mark) in MARKS {
            markup.marks.extend(points(node, name).into_iter().map(|point| (point, mark)));
        }
        // FF[3] has one mark, and letters its points in turn.
        let board = self.game.position();
        let mark = |point| if board.at(point).is_some() { Mark::Triangle } else { Mark::Cross };
        markup.marks.extend(points(node, "M").into_iter().map(|point| (point, mark(point))));
        let letters = properties::letters().map(String::from);
        markup.labels.extend(points(node, "L").into_iter().zip(letters));
        // A view lasts until a later node gives another, or an empty one.
        if let Some(viewing) = node.upwards().find(|node| node.names().any(|name| name == "VW")) {
            markup.view = points(viewing, "VW");
        }

        match node.labels() {
            Ok(labels) => markup.labels.extend(labels),
            Err(fault) => faults.push(fault),
        }
        for (name, is_arrow) in [("LN", false), ("AR", true)] {
            for value in node.texts(name) {
                match ends(node, name, &value) {
                    Ok([from, to]) => markup.links.push(Connector { from, to, is_arrow }),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        markup.texts.extend(["N", "C"].into_iter().filter_map(|name| node.text(name)));
        markup.texts.extend(faults.iter().map(|fault| format!("Not drawn: {fault}")));
        markup.numbering = numbering(node);
        self.markup = markup;
    }
}

/// The numbers that `MN` gives on the way to `node`. In a node with no move, it numbers the next.
fn numbering(node: Node<'_>) -> Numbering {
    let mut numbering = Numbering::default();
    let mut moves = 0;
    for id in node.record.tree().path(node.id) {
        let node = Node { id, ..node };
        if let Some(number) = node.text("MN").and_then(|text| text.trim().parse().ok()) {
            numbering.set(moves + 1, number);
        }
        if matches!(node.played(), Ok(Some((_, mv))) if node.record.kind().counts(mv)) {
            moves += 1;
        }
    }
    numbering
}

fn ends(node: Node<'_>, name: &str, value: &str) -> Result<[Point; 2], NodeError> {
    let fault = || not_a_point(name, value);
    let end = |text| points_in(node.record, name, text)?.first().copied().ok_or_else(fault);
    let (from, to) = value.split_once(':').ok_or_else(fault)?;
    Ok([end(from)?, end(to)?])
}
