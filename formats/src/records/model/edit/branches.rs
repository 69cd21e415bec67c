//! Adding, removing and promoting branches.

use flipko_core::{Color, IllegalMove, Move};

use super::NodeMut;
use crate::records::{
    limits,
    model::{
        Cursor, Illegal, Line, NodeError, NodeId, Step, line::check_steps, plant, record::Tip,
    },
};

impl NodeMut<'_> {
    /// Adds a last child that holds a move of the player whose turn it is, and gives its id. In
    /// Reversi a forced pass may be left out. The main line of a game that was lost by resignation,
    /// time or forfeit takes no more moves.
    pub fn add(&mut self, mv: Move) -> Result<NodeId, NodeError> {
        self.add_move(None, mv)
    }

    /// Like [`NodeMut::add`], for a move of `color`.
    pub fn add_as(&mut self, color: Color, mv: Move) -> Result<NodeId, NodeError> {
        self.add_move(Some(color), mv)
    }

    /// Adds a last child with no property, as for a setup or a comment, and gives its id.
    pub fn add_empty(&mut self) -> Result<NodeId, NodeError> {
        self.check_room()?;
        self.record.note_edit()?;
        self.record.tip = None;
        Ok(self.record.tree_mut().add(self.id, Vec::new()))
    }

    fn check_room(&self) -> Result<(), NodeError> {
        if self.record.tree().len() >= limits::NODES {
            let why = format!("the game passes the limit of {} nodes", limits::NODES);
            return Err(NodeError::Property(why));
        }
        Ok(())
    }

    fn tip(&mut self) -> Result<Box<Tip>, NodeError> {
        let kept = self.record.tip.take();
        if let Some(tip) = kept.filter(|tip| tip.node == self.id && tip.rules == self.rules) {
            return Ok(tip);
        }
        Ok(Box::new(Tip {
            node: self.id,
            rules: self.rules,
            cursor: self.as_node().cursor(self.rules)?,
            is_on_main_line: self.record.tree().main_line().any(|id| id == self.id),
        }))
    }

    fn add_move(&mut self, color: Option<Color>, mv: Move) -> Result<NodeId, NodeError> {
        self.check_room()?;
        let mut tip = self.tip()?;
        let line = Line { steps: vec![Step::Move(color, mv)], ..self.record.blank_line() };
        tip.is_on_main_line &= self.as_node().children().len() == 0;
        let is_lost = self.record.info.verdict().is_some_and(|verdict| verdict.ending.is_loss());
        if tip.is_on_main_line && is_lost {
            return Err(game_over(&tip.cursor, color, mv).into());
        }
        let color = play(&mut tip.cursor, &line)?;
        check_steps(tip.cursor.moves.saturating_sub(1), 0)?;
        if tip.is_on_main_line {
            check_steps(self.record.line.steps.len(), 0)?;
        }

        let record = &mut *self.record;
        record.note_edit()?;
        let property = plant::played(color, mv, record.size());
        tip.node = record.tree_mut().add(self.id, vec![property]);
        let child = tip.node;
        if !tip.is_on_main_line {
            record.tip = Some(tip);
        } else if record.line.steps.is_empty() {
            // The first move may settle whose turn it was.
            record.follow_tree()?;
        } else {
            record.line.steps.push(Step::Move(Some(color), mv));
            record.tip = Some(tip);
        }
        Ok(child)
    }

    /// Removes the node and all below it.
    pub fn remove(self) -> Result<(), NodeError> {
        let NodeMut { record, id, .. } = self;
        let tree = record.tree_mut();
        let parent = tree.parent(id).ok_or(NodeError::Root)?;
        let siblings = tree.children(parent).to_vec();
        tree.children_mut(parent).retain(|&child| child != id);
        let followed = record.follow_tree();
        match followed {
            Ok(()) => record.tree_mut().discard(id),
            Err(_) => *record.tree_mut().children_mut(parent) = siblings,
        }
        followed
    }

    /// Makes the line through the node the main line. The other branches keep their order.
    pub fn promote(&mut self) -> Result<(), NodeError> {
        let tree = self.record.tree_mut();
        let mut moved = Vec::new();
        for pair in tree.path(self.id).windows(2) {
            let parent = pair[0];
            let child = pair[1];
            let children = tree.children_mut(parent);
            let place = children.iter().position(|&id| id == child).expect("it is a child");
            children[..=place].rotate_right(1);
            moved.push((parent, place));
        }
        let followed = self.record.follow_tree();
        if followed.is_err() {
            for (parent, place) in moved {
                self.record.tree_mut().children_mut(parent)[..=place].rotate_left(1);
            }
        }
        followed
    }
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
