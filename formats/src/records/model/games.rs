//! Trees that hold several games. A branch with facts of its own is a game of its own, which shares
//! only the nodes above it.

use super::{Info, NodeId, Reading, Record, Tree, properties, reading::usual_start};

impl Tree {
    /// Whether a node says anything of a game as a whole.
    pub(super) fn has_game_info(&self, id: NodeId) -> bool {
        self.properties(id).iter().any(|property| properties::is_game_info(&property.name))
    }

    /// The nodes from the root to `id`, and from there each first child.
    pub(super) fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.path(id);
        while let Some(&next) = self.children(line[line.len() - 1]).first() {
            line.push(next);
        }
        line
    }

    /// The node for a new fact of the main line: the one that has its others, or else the first that
    /// it shares with no other game.
    pub(super) fn info_node(&self) -> NodeId {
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
}

impl Record {
    /// The facts and the play of `line`, if it leaves the main line for a game of its own.
    pub(super) fn other_game(&self, line: &[NodeId]) -> Option<Record> {
        let tree = self.tree();
        let shared = tree.main_line().zip(line).take_while(|&(main, &id)| main == id).count();
        if !line[shared..].iter().any(|&id| tree.has_game_info(id)) {
            return None;
        }
        let mut reading = Reading::of(tree, line.iter().copied()).ok()?;
        let start = usual_start(self.kind(), self.size()).ok()?;
        let mut game = reading.take_facts(start);
        game.customs.has_marks = false;
        // A value that cannot be read is for whoever reaches it to report.
        _ = reading.extend(&mut game.line);
        Some(game)
    }

    /// The facts that one node gives, in the units that the root implies.
    pub(in crate::records) fn facts_in(&self, id: NodeId) -> Info {
        let tree = self.tree();
        let mut reading = Reading::of(tree, [id]).unwrap_or_default();
        for name in ["RU", "KM", "AP"] {
            if let Some(value) = tree.values(NodeId::ROOT, name).first() {
                _ = reading.take(name, value, 0);
            }
        }
        reading.take_facts(self.line.start).info
    }
}
