//! Changing a node of a record.

use flipko_core::{Color, Move, Point, go};

use super::{
    branches,
    forms::{check_company, text_of_point, values_of_texts},
    set::set,
};
use crate::records::model::{Node, NodeError, NodeId, Record, properties::Form, values};

/// A node that can be changed. A change that is refused changes nothing.
///
/// ```
/// use flipko_core::go::Scoring;
/// use flipko_formats::records::Reader;
///
/// let text = b"(;KM[7.5];B[pd])";
/// let mut record = Reader::from_bytes("game.sgf", text.into()).next().unwrap().parse()?;
/// // A board of Reversi has no such point.
/// assert!(record.root_mut().set_text("GM", "2").is_err());
/// assert_eq!(record.go_rules(None).scoring, Scoring::Area);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct NodeMut<'a> {
    pub(super) record: &'a mut Record,
    pub(super) id: NodeId,
    pub(super) rules: Option<go::Rules>,
}

impl NodeMut<'_> {
    /// Judges the changes to a Go record by `rules`, as [`Record::replay`] does.
    pub fn with_rules(self, rules: Option<go::Rules>) -> Self {
        NodeMut { rules, ..self }
    }

    /// The node, to read.
    pub fn as_node(&self) -> Node<'_> {
        Node { record: self.record, id: self.id }
    }

    /// Gives a property one value.
    ///
    /// A known property takes only values of its form. A move, a setup or a size is refused if it is
    /// illegal, or makes a later move so.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<(), NodeError> {
        self.set_texts(name, &[text])
    }

    /// Gives a property any number of values. With none, it is removed.
    pub fn set_texts(&mut self, name: &str, texts: &[impl AsRef<str>]) -> Result<(), NodeError> {
        let values = values_of_texts(self.record, name, texts)?;
        if !values.is_empty() {
            check_company(self.as_node(), name, &values)?;
        }
        set(self, name, values)
    }

    /// Gives a property these points. With none it is removed, but for `DD`, `VW`, `TB` and `TW`,
    /// which may be empty.
    pub fn set_points(&mut self, name: &str, points: &[Point]) -> Result<(), NodeError> {
        if points.is_empty() && Form::of(name) == Form::PointsOrNone {
            return self.set_text(name, "");
        }
        let texts = points.iter().map(|&point| text_of_point(self.record, name, point));
        self.set_texts(name, &texts.collect::<Result<Vec<_>, _>>()?)
    }

    /// Puts these texts on their points, in place of any others.
    pub fn set_labels(&mut self, labels: &[(Point, impl AsRef<str>)]) -> Result<(), NodeError> {
        let mut values = Vec::new();
        for (point, text) in labels {
            let point = text_of_point(self.record, "LB", *point)?;
            let text = values::escape(text.as_ref()).replace(':', "\\:");
            values.push(format!("{point}:{text}").into());
        }
        set(self, "LB", values)
    }

    /// Removes a property, if the node has it.
    pub fn unset(&mut self, name: &str) -> Result<(), NodeError> {
        set(self, name, Vec::new())
    }

    /// Adds a last child that holds a move of the player whose turn it is, and gives its id. In
    /// Reversi a forced pass may be left out. The main line of a game that was lost by resignation,
    /// time or forfeit takes no more moves.
    pub fn add(&mut self, mv: Move) -> Result<NodeId, NodeError> {
        branches::add_move(self, None, mv)
    }

    /// Like [`NodeMut::add`], for a move of `color`.
    pub fn add_as(&mut self, color: Color, mv: Move) -> Result<NodeId, NodeError> {
        branches::add_move(self, Some(color), mv)
    }

    /// Adds a last child with no property, as for a setup or a comment, and gives its id.
    pub fn add_empty(&mut self) -> Result<NodeId, NodeError> {
        branches::add_empty(self)
    }

    /// Removes the node and all below it.
    pub fn remove(self) -> Result<(), NodeError> {
        branches::remove(self)
    }

    /// Makes the line through the node the main line. The other branches keep their order.
    pub fn promote(&mut self) -> Result<(), NodeError> {
        branches::promote(self)
    }
}
