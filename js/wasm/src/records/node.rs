//! The tree of a record. A node is its number, and -1 is none.

use flipko_formats::records::{Node, NodeId, NodeMut};
use wasm_bindgen::prelude::*;

use super::record::RawRecord;
use crate::{
    failure::Outcome,
    game::RawGame,
    values::{array, content},
};

fn number(node: Option<Node<'_>>) -> i32 {
    node.map_or(-1, |node| node.id().number() as i32)
}

impl RawRecord {
    pub(crate) fn node(&self, node: u32) -> Outcome<Node<'_>> {
        Ok(self.record.node(NodeId::new(node))?)
    }

    fn node_mut(&mut self, node: u32) -> Outcome<NodeMut<'_>> {
        Ok(self.record.node_mut(NodeId::new(node))?.with_rules(self.rules))
    }
}

#[wasm_bindgen]
impl RawRecord {
    /// Every node, in the order of the file.
    pub fn nodes(&self) -> Vec<u32> {
        self.record.nodes().map(|node| node.id().number()).collect()
    }

    #[wasm_bindgen(js_name = badNodes)]
    pub fn bad_nodes(&self) -> Vec<u32> {
        self.record.bad_variations(self.rules).iter().map(|bad| bad.node.number()).collect()
    }

    pub fn parent(&self, node: u32) -> Outcome<i32> {
        Ok(number(self.node(node)?.parent()))
    }

    /// Its child, if it has just one. Most have, and a list costs several times as much.
    #[wasm_bindgen(js_name = onlyChild)]
    pub fn only_child(&self, node: u32) -> Outcome<i32> {
        let mut children = self.node(node)?.children();
        Ok(if children.len() == 1 { number(children.next()) } else { -1 })
    }

    pub fn children(&self, node: u32) -> Outcome<Vec<u32>> {
        Ok(self.node(node)?.children().map(|child| child.id().number()).collect())
    }

    /// Its action plus 2, with the sign of its colour; 0 with no move. A list would cost more than
    /// the rest of a walk through the tree.
    pub fn played(&self, node: u32) -> Outcome<i32> {
        let played = self.node(node)?.played()?;
        Ok(played.map_or(0, |(color, mv)| i32::from(color.sign()) * (self.grid().action(mv) + 2)))
    }

    #[wasm_bindgen(js_name = gameAt)]
    pub fn game_at(&self, node: u32) -> Outcome<RawGame> {
        Ok(RawGame(self.node(node)?.game(self.rules)?))
    }

    pub fn keys(&self, node: u32) -> Outcome<JsValue> {
        Ok(array(self.node(node)?.names().map(JsValue::from)))
    }

    pub fn texts(&self, node: u32, name: &str) -> Outcome<Vec<String>> {
        Ok(self.node(node)?.texts(name))
    }

    pub fn points(&self, node: u32, name: &str) -> Outcome<JsValue> {
        Ok(self.grid().names(&mut self.node(node)?.points(name)?.into_iter()))
    }

    pub fn labels(&self, node: u32) -> Outcome<JsValue> {
        let labels = self.node(node)?.labels()?.into_iter();
        let name = |point| self.grid().name(flipko_core::Move::Place(point));
        Ok(array(labels.map(|(point, text)| array([name(point), text.into()].into_iter()))))
    }

    #[wasm_bindgen(js_name = setTexts)]
    pub fn set_texts(&mut self, node: u32, name: &str, texts: Vec<String>) -> Outcome {
        Ok(self.node_mut(node)?.set_texts(name, &texts)?)
    }

    #[wasm_bindgen(js_name = setPoints)]
    pub fn set_points(&mut self, node: u32, name: &str, actions: &[u32]) -> Outcome {
        let points = self.grid().points(actions)?;
        Ok(self.node_mut(node)?.set_points(name, &points)?)
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&mut self, node: u32, actions: &[u32], texts: Vec<String>) -> Outcome {
        let labels: Vec<_> = self.grid().points(actions)?.into_iter().zip(texts).collect();
        Ok(self.node_mut(node)?.set_labels(&labels)?)
    }

    /// With no action the child is empty. A `mover` of 0 is the player whose turn it is.
    pub fn add(&mut self, node: u32, action: Option<usize>, mover: i8) -> Outcome<u32> {
        let mv = action.map(|action| self.record.size().move_of(action));
        let mut node = self.node_mut(node)?;
        let child = match (mv, content(mover)) {
            (None, _) => node.add_empty(),
            (Some(mv), None) => node.add(mv),
            (Some(mv), Some(color)) => node.add_as(color, mv),
        };
        Ok(child?.number())
    }

    pub fn remove(&mut self, node: u32) -> Outcome {
        Ok(self.node_mut(node)?.remove()?)
    }

    pub fn promote(&mut self, node: u32) -> Outcome {
        Ok(self.node_mut(node)?.promote()?)
    }
}
