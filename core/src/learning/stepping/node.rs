//! The nodes of a forest, as a [`Stepper`] sees them.

use super::{Limits, Stepper};
use crate::{Game, Move};

/// How a node hangs in its tree.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    /// The place of its parent, or [`Link::NONE`] for a root.
    pub parent: u32,
    /// The place of its root's stepper, or [`Link::NONE`] if this place is free.
    pub stepper: u32,
    /// The move that led to it.
    pub mv: Move,
    /// How often this place has been freed.
    pub generation: u32,
    /// The moves since its tree was planted.
    pub depth: u32,
}

impl Link {
    pub const NONE: u32 = u32::MAX;
}

/// Nodes by their places. Only roots have a whole stepper; the others have a packed position.
pub(crate) struct NodeStore<L> {
    pub steppers: Vec<L>,
    pub links: Vec<Link>,
    /// `stride` words for each place.
    pub words: Vec<u64>,
    pub stride: usize,
}

impl<L> NodeStore<L> {
    #[inline]
    pub fn get(&self, place: u32) -> NodeRef<'_, L> {
        NodeRef { nodes: self, place }
    }
}

pub(crate) struct NodeRef<'a, L> {
    nodes: &'a NodeStore<L>,
    place: u32,
}

impl<L> Clone for NodeRef<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for NodeRef<'_, L> {}

impl<'a, L: Stepper> NodeRef<'a, L> {
    #[inline]
    pub fn link(self) -> &'a Link {
        &self.nodes.links[self.place as usize]
    }

    #[inline]
    pub fn root(self) -> &'a L {
        &self.nodes.steppers[self.link().stepper as usize]
    }

    #[inline]
    pub fn packed(self) -> &'a [u64] {
        &self.nodes.words[self.place as usize * self.nodes.stride..][..self.nodes.stride]
    }

    /// Whether the limit on moves has been reached.
    #[inline]
    pub fn is_at_limit(self, limits: Limits) -> bool {
        self.link().depth as usize >= limits.max_moves
    }

    /// This node and its ancestors, without the root.
    #[inline]
    fn path_up(mut self) -> impl Iterator<Item = NodeRef<'a, L>> {
        std::iter::from_fn(move || {
            let node = self;
            self.place = Some(node.link().parent).filter(|&parent| parent != Link::NONE)?;
            Some(node)
        })
    }

    /// Their packed positions.
    #[inline]
    pub fn below_root(self) -> impl Iterator<Item = &'a [u64]> {
        self.path_up().map(NodeRef::packed)
    }

    /// The moves from the root to this node, the last first.
    pub fn moves_backwards(self) -> impl Iterator<Item = Move> {
        self.path_up().map(|node| node.link().mv)
    }

    #[cold]
    pub fn game(self) -> Game {
        let moves: Vec<_> = self.moves_backwards().collect();
        let mut game = self.root().saved().game();
        game.replay(moves.into_iter().rev()).expect("a node's moves are legal");
        game
    }
}
