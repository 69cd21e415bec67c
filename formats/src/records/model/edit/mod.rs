//! Changing a record. Every change goes to the tree, and the facts and the main line are then read
//! from it again; if that fails, the tree is put back.

mod branches;
mod values;

use flipko_core::go;

use super::{
    BadVariation, Info, Node, NodeError, NodeId, Reading, Record, Tree, properties, results, rules,
};

/// A node that can be changed. A change that is refused changes nothing.
pub struct NodeMut<'a> {
    record: &'a mut Record,
    id: NodeId,
    rules: Option<go::Rules>,
}

impl Record {
    /// The first node, to change.
    pub fn root_mut(&mut self) -> NodeMut<'_> {
        NodeMut { record: self, id: NodeId::ROOT, rules: None }
    }

    /// The node with this id, to change.
    pub fn node_mut(&mut self, id: NodeId) -> Result<NodeMut<'_>, NodeError> {
        self.node(id)?;
        Ok(NodeMut { record: self, id, rules: None })
    }

    /// Gives the record these facts. Those that are as they were stay as they were written.
    pub fn set_info(&mut self, info: &Info) -> Result<(), NodeError> {
        let mut changes = Vec::new();
        for &(text, name) in properties::TEXTS {
            if info.text(text) != self.info.text(text) {
                let text = info.text(text).filter(|text| !text.trim().is_empty());
                changes.push((name, text.map(str::to_owned)));
            }
        }
        // What a written komi means can depend on the rules.
        let komi = self.main_line().find_map(|node| node.text("KM"));
        let is_as_written = komi.and_then(|raw| super::values::real(&raw)) == self.info.komi;
        let is_result_new = info.result != self.info.result;
        let is_komi_new = info.komi != self.info.komi
            || (info.rules != self.info.rules || is_result_new) && !is_as_written;
        if is_komi_new {
            changes.push(("KM", info.komi.map(super::values::write_komi)));
        }
        // The komi is then in points, and so the margin has to be.
        if is_komi_new && !is_result_new && self.info.is_result_in_stones {
            changes.push(("RE", self.info.verdict().map(|verdict| verdict.to_string())));
        }
        if info.time != self.info.time {
            changes.push(("TM", info.time.map(|seconds| seconds.to_string())));
        }

        let mut checked = Vec::new();
        for (name, text) in changes {
            checked.push((name, self.values_of_texts(name, text.as_slice())?));
        }
        let tree = self.tree_mut();
        let info_node = tree.info_node();
        for (name, values) in checked {
            // A fact counts where it first stands on the main line.
            let has_it = |&id: &NodeId| !tree.values(id, name).is_empty();
            let holders: Vec<_> = tree.main_line().filter(has_it).collect();
            if values.is_empty() {
                holders.iter().for_each(|&id| tree.set(id, name, Vec::new()));
            } else {
                tree.set(holders.first().copied().unwrap_or(info_node), name, values);
            }
        }
        self.follow_facts()
    }

    /// Like [`Record::follow_tree`], after a change of facts. The komi may be what told the unit of
    /// the margin, so a result that has not changed is then put in points, and marked so if need be.
    fn follow_facts(&mut self) -> Result<(), NodeError> {
        let before = self.info.clone();
        self.follow_tree()?;
        let tree = self.tree();
        let has = |name| tree.main_line().find(|&id| !tree.values(id, name).is_empty());
        let (marked, holder) = (has(rules::MARGIN), has("RE"));
        if self.info.result != before.result {
            let Some(id) = marked else { return Ok(()) };
            self.tree_mut().set(id, rules::MARGIN, Vec::new());
        } else if let (Some(id), Some(verdict)) = (holder, before.verdict())
            && self.info.verdict() != Some(verdict)
        {
            let text = verdict.to_string();
            if results::is_in_stones(&text, self.info.komi, true) {
                self.tree_mut().set(id, rules::MARGIN, vec![rules::IN_POINTS.into()]);
            }
            self.tree_mut().set(id, "RE", vec![text.into()]);
        } else {
            return Ok(());
        }
        self.follow_tree()
    }

    fn tree_mut(&mut self) -> &mut Tree {
        self.tree();
        self.tree.get_mut().expect("it was just planted")
    }

    /// Takes the facts and the main line from the tree, or changes nothing.
    fn follow_tree(&mut self) -> Result<(), NodeError> {
        let tree = self.tree();
        let Record { info, line, customs, .. } = Reading::of(tree, tree.main_line())?.finish()?;
        self.info = info;
        self.line = line;
        self.customs = customs;
        self.is_edited = true;
        self.tip = None;
        Ok(())
    }

    /// Notes a change that leaves the facts and the main line as the tree had them.
    fn note_edit(&mut self) -> Result<(), NodeError> {
        if self.is_edited { Ok(()) } else { self.follow_tree() }
    }

    /// Takes a tree that was saved.
    pub(in crate::records) fn adopt(&mut self, tree: Tree) -> Result<(), NodeError> {
        self.tree = tree.into();
        self.follow_tree()
    }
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

    /// Gives a property these `values`, which are escaped and of the right form.
    fn set(&mut self, name: &str, values: Vec<Box<str>>) -> Result<(), NodeError> {
        if properties::is_play(name) {
            return self.set_play(name, values);
        }
        self.record.tree_mut().set(self.id, name, values);
        if properties::is_fact(name) || name == "AP" {
            self.record.follow_facts()
        } else if [rules::SUPERKO, rules::SCORING, rules::MARGIN].contains(&name) {
            self.record.follow_tree()
        } else {
            self.record.note_edit()
        }
    }

    /// The same for a property that changes the game, which may make no move illegal.
    fn set_play(&mut self, name: &str, values: Vec<Box<str>>) -> Result<(), NodeError> {
        let is_leaf = self.as_node().children().len() == 0;
        let sound_before = if is_leaf { Vec::new() } else { self.record.survey(self.rules).sound };
        let record = &mut *self.record;
        let info = record.info.clone();
        let line = record.line.clone();
        let was_edited = record.is_edited;
        let properties = record.tree().properties(self.id).to_vec();

        record.tree_mut().set(self.id, name, values);
        let checked = record.follow_tree().and_then(|()| {
            if is_leaf {
                return record.node(self.id)?.cursor(self.rules).map(drop);
            }
            // A line may stay bad, as long as it is not made so.
            let was_sound = |bad: &BadVariation| sound_before[bad.node.number() as usize];
            let spoilt = record.survey(self.rules).bad.into_iter().find(was_sound);
            spoilt.map_or(Ok(()), |bad| Err(bad.error))
        });
        if checked.is_err() {
            *record.tree_mut().properties_mut(self.id) = properties;
            record.info = info;
            record.line = line;
            record.is_edited = was_edited;
        }
        checked
    }
}
