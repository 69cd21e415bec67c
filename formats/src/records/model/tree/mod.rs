//! The nodes of a record, in one list, so that nothing recurses however deep they go.

pub mod properties;

use compact_str::CompactString;
use smallvec::{SmallVec, smallvec};

use crate::records::{
    limits,
    model::{Fault, fault},
};

/// Refuses one more node when there are `count`.
pub(in crate::records) fn check_nodes(count: usize, at: usize) -> Result<(), Fault> {
    if count >= limits::NODES {
        return fault(at, format!("the game passes the limit of {} nodes", limits::NODES));
    }
    Ok(())
}

/// Nearly every node has one child and one property, with one short value, and so allocates nothing.
pub(in crate::records) type Few<T> = SmallVec<[T; 1]>;

/// Names a node of a record for as long as the node is in it. The root is number 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The root.
    pub const ROOT: NodeId = NodeId(0);

    /// The id with this number.
    pub const fn new(number: u32) -> NodeId {
        NodeId(number)
    }

    /// Its number. The nodes of a record that was just read are numbered in the order of the file.
    pub const fn number(self) -> u32 {
        self.0
    }
}

/// A property, with one value or more, still escaped. A node has each name once.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::records) struct Property {
    pub name: CompactString,
    pub values: Few<CompactString>,
}

impl Property {
    pub fn new(name: &str, value: impl Into<CompactString>) -> Property {
        Property { name: name.into(), values: smallvec![value.into()] }
    }
}

#[derive(Clone, Default)]
struct StoredNode {
    parent: Option<NodeId>,
    children: Few<NodeId>,
    properties: Few<Property>,
}

/// A removed node keeps its slot, with no parent, so that its id is never given to another.
#[derive(Clone)]
pub(in crate::records) struct Tree(Vec<StoredNode>);

/// What a walk through a tree meets. A branch is the whole tree, or one of several children.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::records) enum Visit {
    Open,
    Node(NodeId),
    Close,
}

impl Tree {
    /// A root with no property.
    pub fn new() -> Tree {
        Tree(vec![StoredNode::default()])
    }

    fn slot(&self, id: NodeId) -> &StoredNode {
        &self.0[id.0 as usize]
    }

    fn slot_mut(&mut self, id: NodeId) -> &mut StoredNode {
        &mut self.0[id.0 as usize]
    }

    /// The nodes that there have ever been.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, id: NodeId) -> bool {
        id == NodeId::ROOT || self.0.get(id.0 as usize).is_some_and(|slot| slot.parent.is_some())
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slot(id).parent
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.slot(id).children
    }

    pub fn children_mut(&mut self, id: NodeId) -> &mut Few<NodeId> {
        &mut self.slot_mut(id).children
    }

    pub fn properties(&self, id: NodeId) -> &[Property] {
        &self.slot(id).properties
    }

    pub fn properties_mut(&mut self, id: NodeId) -> &mut Few<Property> {
        &mut self.slot_mut(id).properties
    }

    /// A property's values; none if the node lacks it.
    pub fn values(&self, id: NodeId, name: &str) -> &[CompactString] {
        let found = self.properties(id).iter().find(|property| &*property.name == name);
        found.map_or(&[], |property| &property.values)
    }

    pub fn has(&self, id: NodeId, name: &str) -> bool {
        !self.values(id, name).is_empty()
    }

    pub fn has_move(&self, id: NodeId) -> bool {
        self.has(id, "B") || self.has(id, "W")
    }

    /// The nodes of the main line that have a property.
    pub fn holders(&self, name: &str) -> impl Iterator<Item = NodeId> {
        self.main_line().filter(move |&id| self.has(id, name))
    }

    /// Replaces a property in its place, or adds it last. With no values, it is removed.
    pub fn set(&mut self, id: NodeId, name: &str, values: Vec<CompactString>) {
        let values = Few::from(values);
        let properties = self.properties_mut(id);
        match properties.iter().position(|property| &*property.name == name) {
            Some(index) if values.is_empty() => _ = properties.remove(index),
            Some(index) => properties[index].values = values,
            None if values.is_empty() => {}
            None => properties.push(Property { name: name.into(), values }),
        }
    }

    /// Adds a last child.
    pub fn add(
        &mut self,
        parent: NodeId,
        properties: impl IntoIterator<Item = Property>,
    ) -> NodeId {
        let properties = properties.into_iter().collect();
        let id = NodeId(self.0.len() as u32);
        self.0.push(StoredNode { parent: Some(parent), children: Few::new(), properties });
        self.children_mut(parent).push(id);
        id
    }

    /// Frees a node that its parent no longer lists, and all below it.
    pub fn discard(&mut self, id: NodeId) {
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            waiting.extend(std::mem::take(self.slot_mut(id)).children);
        }
    }

    /// The root, and from there each first child.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.onwards(NodeId::ROOT)
    }

    /// `id`, and from there each first child.
    pub fn onwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// The nodes from the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = std::iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// The nodes `first` and those below them, each before its children. The children of a node
    /// that fails `is_open` are left out.
    pub fn below(
        &self,
        first: &[NodeId],
        is_open: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = NodeId> {
        let mut waiting: Vec<_> = first.iter().rev().copied().collect();
        std::iter::from_fn(move || {
            let id = waiting.pop()?;
            if is_open(id) {
                waiting.extend(self.children(id).iter().rev());
            }
            Some(id)
        })
    }

    /// Whether a node says anything of a game as a whole.
    pub fn has_game_info(&self, id: NodeId) -> bool {
        self.properties(id).iter().any(|property| properties::is_game_info(&property.name))
    }

    /// The nodes from the root to `id`, and from there each first child.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.path(id);
        line.extend(self.onwards(id).skip(1));
        line
    }

    /// The node for a new fact of the main line: the one that has its others, or else the first that
    /// it shares with no other game.
    pub fn info_node(&self) -> NodeId {
        let mut unshared = NodeId::ROOT;
        for id in self.main_line() {
            if self.has_game_info(id) {
                return id;
            }
            if let [first, others @ ..] = self.children(id) {
                let mut below = self.below(others, |_| true);
                if below.any(|id| self.has_game_info(id)) {
                    unshared = *first;
                }
            }
        }
        unshared
    }

    /// The last node of the main line.
    pub fn last_node(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// Every node, each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.below(&[NodeId::ROOT], |_| true)
    }

    /// The same, with the start and the end of each branch.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut waiting = vec![Visit::Close, Visit::Node(NodeId::ROOT), Visit::Open];
        std::iter::from_fn(move || {
            let visit = waiting.pop()?;
            if let Visit::Node(id) = visit {
                match self.children(id) {
                    &[only] => waiting.push(Visit::Node(only)),
                    children => {
                        for &child in children.iter().rev() {
                            waiting.extend([Visit::Close, Visit::Node(child), Visit::Open]);
                        }
                    }
                }
            }
            Some(visit)
        })
    }
}

/// Trees are equal when they have the same shape and properties, whatever their nodes' ids.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        fn outline(tree: &Tree) -> impl Iterator<Item = (usize, &[Property])> {
            tree.nodes().map(|id| (tree.children(id).len(), tree.properties(id)))
        }
        outline(self).eq(outline(other))
    }
}
