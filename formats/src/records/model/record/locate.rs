//! Finding a node by numbers that a reader of the file can count.

use super::{Node, Record};
use crate::records::model::NodeId;

pub(super) fn variation(record: &Record, number: usize) -> Option<Vec<Node<'_>>> {
    let tree = record.tree();
    let is_end = |id: &NodeId| tree.children(*id).is_empty();
    let end = tree.nodes().filter(is_end).nth(number)?;
    Some(tree.path(end).into_iter().map(|id| Node { record, id }).collect())
}

pub(super) fn node_after(record: &Record, variation: usize, number: usize) -> Option<Node<'_>> {
    let mut found = None;
    let mut moves = 0;
    for node in record.variation(variation)? {
        let has_move = match node.played() {
            Ok(Some((_, mv))) => record.kind().counts(mv),
            Ok(None) => false,
            Err(_) => true,
        };
        if has_move {
            moves += 1;
        }
        if moves == number && (found.is_none() || node.sets_up()) {
            found = Some(node);
        }
    }
    found
}
