//! Trees that hold several games. A branch with facts of its own is a game of its own, which shares
//! only the nodes above it.

use super::{Reading, Record};
use crate::records::model::{Info, NodeId};

/// The facts and the play of `line`, if it leaves the main line for a game of its own.
pub(super) fn other_game(record: &Record, line: &[NodeId]) -> Option<Record> {
    let tree = record.tree();
    let shared = tree.main_line().zip(line).take_while(|&(main, &id)| main == id).count();
    if !line[shared..].iter().any(|&id| tree.has_game_info(id)) {
        return None;
    }
    let mut reading = Reading::of(tree, line.iter().copied()).ok()?;
    let mut game = reading.take_facts(record.line.blank().start);
    game.customs.has_marks = false;
    // A value that cannot be read is for whoever reaches it to report.
    _ = reading.extend(&mut game.line);
    Some(game)
}

/// The facts that one node gives, in the units that the root implies.
pub(in crate::records) fn facts_in(record: &Record, id: NodeId) -> Info {
    let tree = record.tree();
    let mut reading = Reading::of(tree, [id]).unwrap_or_default();
    for name in ["RU", "KM", "AP"] {
        if let Some(value) = tree.values(NodeId::ROOT, name).first() {
            _ = reading.take(name, value, 0);
        }
    }
    reading.take_facts(record.line.start).info
}
