//! Keeping the facts and the main line of a record in step with its tree.

use crate::records::model::{NodeError, Reading, Record, Tree, facts::rules, results};

pub(super) fn tree_mut(record: &mut Record) -> &mut Tree {
    record.tree();
    record.tree.get_mut().expect("it was just planted")
}

/// Takes the facts and the main line from the tree, or changes nothing.
pub(super) fn follow_tree(record: &mut Record) -> Result<(), NodeError> {
    let tree = record.tree();
    let Record { info, line, customs, .. } = Reading::of(tree, tree.main_line())?.finish()?;
    record.info = info;
    record.line = line;
    record.customs = customs;
    record.is_edited = true;
    record.tip = None;
    Ok(())
}

/// Like [`follow_tree`], after a change of facts. The komi may be what told the unit of
/// the margin, so a result that has not changed is then put in points, and marked so if need be.
pub(super) fn follow_facts(record: &mut Record) -> Result<(), NodeError> {
    let before = record.info.clone();
    follow_tree(record)?;
    let tree = record.tree();
    let [marked, holder] = [rules::MARGIN, "RE"].map(|name| tree.holders(name).next());
    if record.info.result != before.result {
        let Some(id) = marked else { return Ok(()) };
        tree_mut(record).set(id, rules::MARGIN, Vec::new());
    } else if let (Some(id), Some(verdict)) = (holder, before.verdict())
        && record.info.verdict() != Some(verdict)
    {
        let text = verdict.to_string();
        if results::is_in_stones(&text, record.info.komi, true) {
            tree_mut(record).set(id, rules::MARGIN, vec![rules::IN_POINTS.into()]);
        }
        tree_mut(record).set(id, "RE", vec![text.into()]);
    } else {
        return Ok(());
    }
    follow_tree(record)
}

/// Notes a change that leaves the facts and the main line as the tree had them.
pub(super) fn note_edit(record: &mut Record) -> Result<(), NodeError> {
    if record.is_edited { Ok(()) } else { follow_tree(record) }
}

/// Takes a tree that was saved.
pub(in crate::records) fn adopt(record: &mut Record, tree: Tree) -> Result<(), NodeError> {
    record.tree = tree.into();
    follow_tree(record)
}
