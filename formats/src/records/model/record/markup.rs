//! What a node adds to a diagram of its board.

use flipko_core::{Color, Point};

use super::{
    Node, NodeError,
    node::{not_a_point, points_in},
};
use crate::{
    Picture,
    picture::{Connector, Mark, Markup},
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
    /// Adds the ranks, event, date and komi of a record, and its names and result unless it has others.
    pub fn describe(&mut self, info: &'a Info) {
        self.black_name = self.black_name.or(info.black_name.as_deref());
        self.white_name = self.white_name.or(info.white_name.as_deref());
        self.result = self.result.or(info.result.as_deref());
        let known = |text: &'a Option<String>| {
            text.as_deref().filter(|&text| !matches!(text.trim(), "" | "?"))
        };
        self.ranks = [known(&info.black_rank), known(&info.white_rank)];
        let komi = info.komi.map(|komi| format!("Komi {komi}"));
        let texts = [known(&info.event), known(&info.date)].into_iter().flatten();
        self.facts = texts.map(str::to_owned).chain(komi).collect();
    }

    /// Adds the labels, marks, lines and comment of `node`, crops the board to its `VW`, and numbers
    /// the moves as `MN` says, and those of a variation from 1. A value that cannot be read is named
    /// below the diagram.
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
        place(node, &mut markup);
        self.markup = markup;
    }
}

/// Notes where `node` stands in its game, and the numbers that `MN` gives on the way to it. In a node
/// with no move, that numbers the next.
fn place(node: Node<'_>, markup: &mut Markup) {
    let tree = node.record.tree();
    let mut moves = 0;
    for id in tree.path(node.id) {
        let step = Node { id, ..node };
        if let Some(number) = step.text("MN").and_then(|text| text.trim().parse().ok()) {
            markup.numbering.set(moves + 1, number);
        }
        if tree.parent(id).is_some_and(|parent| tree.children(parent)[0] != id) {
            markup.fork.get_or_insert(moves + 1);
        }
        // A branch with facts of its own is a game, and no variation.
        if markup.fork.is_some() && tree.has_game_info(id) {
            markup.fork = None;
        }
        moves += usize::from(step.has_numbered_move());
    }
    markup.goes_on = node.onwards().skip(1).any(Node::has_numbered_move);
}

fn ends(node: Node<'_>, name: &str, value: &str) -> Result<[Point; 2], NodeError> {
    let fault = || not_a_point(name, value);
    let end = |text| points_in(node.record, name, text)?.first().copied().ok_or_else(fault);
    let (from, to) = value.split_once(':').ok_or_else(fault)?;
    Ok([end(from)?, end(to)?])
}
