//! Adding, removing and promoting branches.

use flipko_core::{Color, IllegalMove, Move};

use super::{
    NodeMut,
    follow::{follow_tree, note_edit, tree_mut},
};
use crate::records::model::{
    Illegal, Line, NodeError, NodeId, Step, check_nodes,
    play::{Cursor, check_steps},
    record::{Tip, plant, route::cursor_after},
};

pub(super) fn add_empty(node: &mut NodeMut<'_>) -> Result<NodeId, NodeError> {
    check_nodes(node.record.tree().len(), 0)?;
    note_edit(node.record)?;
    node.record.tip = None;
    Ok(tree_mut(node.record).add(node.id, []))
}

fn tip(node: &mut NodeMut<'_>) -> Result<Box<Tip>, NodeError> {
    let kept = node.record.tip.take();
    if let Some(tip) = kept.filter(|tip| tip.node == node.id && tip.rules == node.rules) {
        return Ok(tip);
    }
    Ok(Box::new(Tip {
        node: node.id,
        rules: node.rules,
        cursor: cursor_after(node.as_node(), node.rules)?,
        is_on_main_line: node.record.tree().main_line().any(|id| id == node.id),
    }))
}

pub(super) fn add_move(
    node: &mut NodeMut<'_>,
    color: Option<Color>,
    mv: Move,
) -> Result<NodeId, NodeError> {
    check_nodes(node.record.tree().len(), 0)?;
    let mut tip = tip(node)?;
    let line = Line { steps: vec![Step::Move(color, mv)], ..node.record.line.blank() };
    tip.is_on_main_line &= node.as_node().children().len() == 0;
    let is_lost = node.record.info.verdict().is_some_and(|verdict| verdict.ending.is_loss());
    if tip.is_on_main_line && is_lost {
        return Err(game_over(&tip.cursor, color, mv).into());
    }
    let color = play(&mut tip.cursor, &line)?;
    check_steps(tip.cursor.moves.saturating_sub(1), 0)?;
    if tip.is_on_main_line {
        check_steps(node.record.line.steps.len(), 0)?;
    }

    let record = &mut *node.record;
    note_edit(record)?;
    let property = plant::played(color, mv, record.size());
    tip.node = tree_mut(record).add(node.id, [property]);
    let child = tip.node;
    if !tip.is_on_main_line {
        record.tip = Some(tip);
    } else if record.line.steps.is_empty() {
        // The first move may settle whose turn it was.
        follow_tree(record)?;
    } else {
        record.line.steps.push(Step::Move(Some(color), mv));
        record.tip = Some(tip);
    }
    Ok(child)
}

pub(super) fn remove(node: NodeMut<'_>) -> Result<(), NodeError> {
    let NodeMut { record, id, .. } = node;
    let tree = tree_mut(record);
    let parent = tree.parent(id).ok_or(NodeError::Root)?;
    let siblings = tree.children(parent).to_vec();
    tree.children_mut(parent).retain(|child| *child != id);
    let followed = follow_tree(record);
    match followed {
        Ok(()) => tree_mut(record).discard(id),
        Err(_) => *tree_mut(record).children_mut(parent) = siblings.into(),
    }
    followed
}

pub(super) fn promote(node: &mut NodeMut<'_>) -> Result<(), NodeError> {
    let tree = tree_mut(node.record);
    let mut moved = Vec::new();
    for pair in tree.path(node.id).windows(2) {
        let parent = pair[0];
        let child = pair[1];
        let children = tree.children_mut(parent);
        let place = children.iter().position(|&id| id == child).expect("it is a child");
        children[..=place].rotate_right(1);
        moved.push((parent, place));
    }
    let followed = follow_tree(node.record);
    if followed.is_err() {
        for (parent, place) in moved {
            tree_mut(node.record).children_mut(parent)[..=place].rotate_left(1);
        }
    }
    followed
}

/// Plays the one move of `line`, and tells whose it was.
fn play(cursor: &mut Cursor, line: &Line) -> Result<Color, Illegal> {
    let mut mover = None;
    cursor.next = 0;
    while let Some((color, mv)) = cursor.peek(line)? {
        cursor.play(line, (color, mv))?;
        mover = Some(color);
    }
    // A replay passes over a pass that follows the end of a Reversi game.
    mover.ok_or_else(|| game_over(cursor, None, Move::Pass))
}

fn game_over(Cursor { game, moves, .. }: &Cursor, color: Option<Color>, mv: Move) -> Illegal {
    let played = (color.unwrap_or(game.turn()), game.kind().format_move(game.size(), mv));
    Illegal { number: moves + 1, played: Some(played), illegal: IllegalMove::GameOver }
}
