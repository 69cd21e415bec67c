//! Reading a node of a record.

use std::{borrow::Cow, fmt};

use compact_str::CompactString;
use flipko_core::{Color, Game, Move, Point, go};

use super::{NodeError, Record, route};
use crate::{
    records::model::{
        Info, NodeId,
        properties::{self, Form},
        values::{self, Rectangle},
    },
    text::quoted,
};

/// A node of a record's tree. Its properties have the names that SGF gives them, such as `C` for the
/// comment, `TR` for triangles and `BL` for Black's clock.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(in crate::records) record: &'a Record,
    pub(in crate::records) id: NodeId,
}

impl<'a> Node<'a> {
    /// What names it in [`Record::node`] and [`Record::node_mut`].
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before it; none for the root.
    pub fn parent(self) -> Option<Node<'a>> {
        self.record.tree().parent(self.id).map(|id| Node { id, ..self })
    }

    /// The nodes after it. The first goes on with its line, and the others start variations.
    pub fn children(self) -> impl ExactSizeIterator<Item = Node<'a>> + DoubleEndedIterator {
        self.record.tree().children(self.id).iter().map(move |&id| Node { id, ..self })
    }

    /// The names of its properties.
    pub fn names(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.record.tree().properties(self.id).iter().map(|property| &*property.name)
    }

    /// A property's values as texts; none if the node lacks it.
    pub fn texts(self, name: &str) -> Vec<String> {
        self.values(name).iter().map(|raw| values::unescape(raw, '\n')).collect()
    }

    /// A property's first value as a text.
    pub fn text(self, name: &str) -> Option<String> {
        self.values(name).first().map(|raw| values::unescape(raw, '\n'))
    }

    /// The points that a property names; none if the node lacks it.
    pub fn points(self, name: &str) -> Result<Vec<Point>, NodeError> {
        let mut points = Vec::new();
        let mut seen = go::PointSet::none(self.record.size());
        for raw in self.values(name) {
            for point in points_in(self.record, name, raw)? {
                if !seen.contains(point) {
                    _ = seen.insert(point);
                    points.push(point);
                }
            }
        }
        Ok(points)
    }

    /// The texts that `LB` puts on points.
    pub fn labels(self) -> Result<Vec<(Point, String)>, NodeError> {
        let mut labels = Vec::new();
        for raw in self.values("LB") {
            let text = raw.split_once(':').map_or("", |(_, text)| text);
            for point in points_in(self.record, "LB", raw)? {
                labels.push((point, values::unescape(text, ' ')));
            }
        }
        Ok(labels)
    }

    /// The move that it holds, and whose it is.
    pub fn played(self) -> Result<Option<(Color, Move)>, NodeError> {
        for color in Color::BOTH {
            let name = properties::of_move(color);
            if let Some(raw) = self.values(name).first() {
                let mv = values::read_move(raw, self.record.kind(), self.record.size());
                return Ok(Some((color, mv.ok_or_else(|| not_a_point(name, raw))?)));
            }
        }
        Ok(None)
    }

    /// The facts of the game that it belongs to: the record's, unless its branch has its own.
    pub fn info(self) -> Cow<'a, Info> {
        route::other_game(self)
            .map_or(Cow::Borrowed(&self.record.info), |game| Cow::Owned(game.info))
    }

    /// The game after this node, under the rules that [`Record::replay`] would take. Unless `PL` says
    /// whose turn it is, the next move does. At the end of the main line the game has the record's
    /// marks and result. A branch with [facts of its own](Node::info) has its rules, komi and result.
    pub fn game(self, rules: Option<go::Rules>) -> Result<Game, NodeError> {
        route::game(self, rules)
    }

    /// Whether it holds a move that players number, which a pass in Reversi is not.
    pub(crate) fn has_numbered_move(self) -> bool {
        matches!(self.played(), Ok(Some((_, mv))) if self.record.kind().counts(mv))
    }

    /// Whether it puts stones on the board or takes them off, other than by a move.
    pub(crate) fn sets_up(self) -> bool {
        self.names().any(properties::sets_stones)
    }

    pub(super) fn values(self, name: &str) -> &'a [CompactString] {
        self.record.tree().values(self.id, name)
    }

    /// It, and each node before it.
    pub(crate) fn upwards(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// It, and from there each first child.
    pub(crate) fn onwards(self) -> impl Iterator<Item = Node<'a>> {
        self.record.tree().onwards(self.id).map(move |id| Node { id, ..self })
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let properties = self.record.tree().properties(self.id);
        f.debug_struct("Node").field("id", &self.id).field("properties", &properties).finish()
    }
}

/// The points of one value of the property `name`.
pub(in crate::records) fn points_in(
    record: &Record,
    name: &str,
    raw: &str,
) -> Result<Vec<Point>, NodeError> {
    let form = Form::of(name);
    let place = match raw.split_once(':') {
        Some((point, _)) if form == Form::Labels => point,
        _ => raw,
    };
    let kind = record.kind();
    let size = record.size();
    let is_pass = form == Form::Move && values::read_move(raw, kind, size) == Some(Move::Pass);
    if place.trim().is_empty() || is_pass {
        return Ok(Vec::new());
    }
    match Rectangle::read(place, kind, size) {
        Some(rectangle) => Ok(rectangle.points().collect()),
        None => Err(not_a_point(name, raw)),
    }
}

pub(in crate::records) fn not_a_point(name: &str, raw: &str) -> NodeError {
    NodeError::Property(format!("{name}: {} is not a point of the board", quoted(raw)))
}
