//! Finding a node by numbers that a reader of the file can count.

use super::{Node, NodeId, Record, Visit, properties};

impl Record {
    /// Every node, in the order of the file: the root first, and a variation after all of the one
    /// before it.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().walk().filter_map(|visit| match visit {
            Visit::Node(id) => Some(Node { record: self, id }),
            Visit::Open | Visit::Close => None,
        })
    }

    /// The nodes from the root to the end of a variation. Those are numbered as in
    /// [`BadVariation`](super::BadVariation), and 0 is the main line.
    pub fn variation(&self, number: usize) -> Option<Vec<Node<'_>>> {
        let tree = self.tree();
        let is_end = |id: &NodeId| tree.children(*id).is_empty();
        let end = self.nodes().map(Node::id).filter(is_end).nth(number)?;
        Some(tree.path(end).into_iter().map(|id| Node { record: self, id }).collect())
    }

    /// The node of that variation which shows the board after move `number`, counted as
    /// [`Replay::moves`](super::Replay::moves) is: the move's own, or the last before the next move
    /// that sets up stones.
    pub fn node_after(&self, variation: usize, number: usize) -> Option<Node<'_>> {
        let mut found = None;
        let mut moves = 0;
        for node in self.variation(variation)? {
            let has_move = match node.played() {
                Ok(Some((_, mv))) => self.kind().counts(mv),
                Ok(None) => false,
                Err(_) => true,
            };
            if has_move {
                moves += 1;
            }
            let sets_up = || node.names().any(|name| name != "PL" && properties::is_setup(name));
            if moves == number && (found.is_none() || sets_up()) {
                found = Some(node);
            }
        }
        found
    }
}
