//! Playing the way from the root to a node.

use flipko_core::{Color, Game, Position, go};

use super::{Node, NodeError, Reading, Record, ending, games, replay};
use crate::records::model::{Step, play::Cursor, properties, values};

pub(super) fn game(node: Node<'_>, rules: Option<go::Rules>) -> Result<Game, NodeError> {
    let other = other_game(node);
    let record = other.as_ref().unwrap_or(node.record);
    let mut game = cursor_in(node, record, rules)?.game;
    let is_end = || match other {
        Some(_) => follows_result(node),
        None => node.id == record.tree().last_node(),
    };
    if node.children().len() == 0 && is_end() {
        ending::close(record, &mut game, rules);
    }
    Ok(game)
}

pub(super) fn other_game(node: Node<'_>) -> Option<Record> {
    games::other_game(node.record, &node.record.tree().line_through(node.id))
}

/// Whether first children lead to `node` from a node with a result.
fn follows_result(node: Node<'_>) -> bool {
    let tree = node.record.tree();
    let up = |&id: &_| tree.parent(id).filter(|&parent| tree.children(parent)[0] == id);
    std::iter::successors(Some(node.id), up).any(|id| tree.has(id, "RE"))
}

/// Stands after `node`.
pub(in crate::records) fn cursor_after(
    node: Node<'_>,
    rules: Option<go::Rules>,
) -> Result<Cursor, NodeError> {
    cursor_in(node, other_game(node).as_ref().unwrap_or(node.record), rules)
}

/// Stands after `node`, in a game with the facts of `game`.
fn cursor_in(node: Node<'_>, game: &Record, rules: Option<go::Rules>) -> Result<Cursor, NodeError> {
    let tree = node.record.tree();
    let mut line = game.line.blank();
    let usual = line.start;
    Reading::of(tree, tree.path(node.id))?.extend(&mut line)?;
    let is_unplayed = !line.steps.iter().any(|step| matches!(step, Step::Move(..)));
    let turn = implied_turn(node, is_unplayed);
    // In Reversi only a start that was set up leaves the turn open.
    if let (Some(color), Position::Reversi(start)) = (turn, line.start)
        && is_unplayed
        && line.start != usual
    {
        line.start = start.with_turn(color).into();
    }
    let mut cursor = replay::cursor_at(game, line.start, rules);
    cursor.run(&line, |_, _| false)?;
    if let (Some(color), Game::Go(game)) = (turn, &mut cursor.game) {
        game.set_turn(color);
    }
    Ok(cursor)
}

fn mover(node: Node<'_>) -> Option<Color> {
    node.names().find_map(properties::mover)
}

fn named_turn(node: Node<'_>) -> Option<Color> {
    node.values("PL").iter().rev().find_map(|raw| values::color(raw))
}

/// Whose turn the nodes below say that it is; none if a `PL` since the last move has said so.
/// Once play has begun, what follows a new setup says nothing of the board before it.
fn implied_turn(node: Node<'_>, is_unplayed: bool) -> Option<Color> {
    let mut since_last_move = node.upwards().take_while(|&node| mover(node).is_none());
    if since_last_move.any(|node| named_turn(node).is_some()) {
        return None;
    }
    let tree = node.record.tree();
    let goes_on = |id| is_unplayed || !Node { id, ..node }.sets_up();
    let below = tree.below(tree.children(node.id), goes_on).filter(|&id| goes_on(id));
    below.map(|id| Node { id, ..node }).find_map(|node| mover(node).or(named_turn(node)))
}
