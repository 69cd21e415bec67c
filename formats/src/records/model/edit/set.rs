//! Giving a node a property, and following what that changes.

use compact_str::CompactString;

use super::{
    NodeMut,
    follow::{follow_facts, follow_tree, note_edit, tree_mut},
};
use crate::records::model::{
    BadVariation, NodeError,
    facts::rules,
    properties,
    record::{route::cursor_after, variations::survey},
};

/// Gives a property these `values`, which are escaped and of the right form.
pub(super) fn set(
    node: &mut NodeMut<'_>,
    name: &str,
    values: Vec<CompactString>,
) -> Result<(), NodeError> {
    if properties::is_play(name) {
        return set_play(node, name, values);
    }
    tree_mut(node.record).set(node.id, name, values);
    if properties::is_fact(name) || name == "AP" {
        follow_facts(node.record)
    } else if [rules::SUPERKO, rules::SCORING, rules::MARGIN].contains(&name) {
        follow_tree(node.record)
    } else {
        note_edit(node.record)
    }
}

/// The same for a property that changes the game, which may make no move illegal.
fn set_play(
    node: &mut NodeMut<'_>,
    name: &str,
    values: Vec<CompactString>,
) -> Result<(), NodeError> {
    let is_leaf = node.as_node().children().len() == 0;
    let sound_before = if is_leaf { Vec::new() } else { survey(node.record, node.rules).sound };
    let record = &mut *node.record;
    let info = record.info.clone();
    let line = record.line.clone();
    let (customs, was_edited) = (record.customs, record.is_edited);
    let properties = record.tree().properties(node.id).to_vec();

    tree_mut(record).set(node.id, name, values);
    let checked = follow_tree(record).and_then(|()| {
        if is_leaf {
            return cursor_after(record.node(node.id)?, node.rules).map(drop);
        }
        // A line may stay bad, as long as it is not made so.
        let was_sound = |bad: &BadVariation| sound_before[bad.node.number() as usize];
        let spoilt = survey(record, node.rules).bad.into_iter().find(was_sound);
        spoilt.map_or(Ok(()), |bad| Err(bad.error))
    });
    if checked.is_err() {
        *tree_mut(record).properties_mut(node.id) = properties.into();
        record.info = info;
        record.line = line;
        record.customs = customs;
        record.is_edited = was_edited;
    }
    checked
}
