//! What a search knows of each node of its forest.
//!
//! Of the hundreds of moves in a node of Go, a search tries a few. The others differ only in their
//! priors, so either method would choose the likeliest of them. So a node has an [`Edge`] only for the
//! moves that it has tried and for that one, and choosing costs nothing for the rest.

use std::ops::{Index, IndexMut};

use super::numbers::{exp, ordered};
use crate::{Error, machine::memory};

/// As a parent or a child: none.
pub(super) const NONE: u32 = u32::MAX;
/// As a child: one that the forest is about to make.
pub(super) const GROWING: u32 = NONE - 1;

/// Most nodes never have more.
const FEW_EDGES: usize = 8;

/// A move of a node. Its values are for the player who makes it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub action: u16,
    pub prior: f32,
    /// The place of the node that it leads to.
    pub child: u32,
    pub visits: u32,
    /// The simulations through it whose leaves wait for the network.
    pub waiting: u32,
    /// The sum of the values of its visits.
    pub total: f64,
}

impl Edge {
    #[inline]
    pub fn mean(&self) -> Option<f64> {
        (self.visits > 0).then(|| self.total / f64::from(self.visits))
    }

    /// Whether no simulation has gone through it.
    #[inline]
    pub fn is_untried(&self) -> bool {
        self.child == NONE && self.visits == 0
    }

    /// Its visits, with those that are under way.
    #[inline]
    pub fn load(&self) -> f64 {
        f64::from(self.visits) + f64::from(self.waiting)
    }
}

/// A move that has no edge yet.
#[derive(Clone, Copy, Default)]
pub(super) struct Untried {
    pub action: u16,
    /// Its logit, until its node is first passed through.
    pub prior: f32,
}

impl Untried {
    fn edge(self) -> Edge {
        let Untried { action, prior } = self;
        Edge { action, prior, child: NONE, visits: 0, waiting: 0, total: 0.0 }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum NodeState {
    /// The network has not seen it.
    #[default]
    New,
    /// It has been handed out.
    Waiting,
    /// It has priors and a value.
    Open,
    /// Its game has stopped.
    End,
}

#[derive(Default)]
pub(super) struct Node {
    /// Its number in the forest.
    pub number: u64,
    pub state: NodeState,
    /// The player to move: 1 or -1.
    pub turn: i8,
    /// For that player: the network's, or the reward of a game that has stopped.
    pub value: f32,
    pub parent: u32,
    /// Which of the parent's edges leads here.
    pub edge: u32,
    pub edges: Vec<Edge>,
    untried: Vec<Untried>,
    /// The sum of the priors of `untried`.
    pub untried_prior: f64,
}

impl Node {
    /// Makes room for `moves` priors.
    pub fn reserve(&mut self, moves: usize) -> Result<(), Error> {
        memory::make_room_exactly(&mut self.untried, moves)
    }

    /// Takes the network's word: a value, and each legal move with its logit. Some logit is finite.
    #[inline]
    pub fn open(&mut self, value: f32, moves: &[Untried]) {
        self.untried.extend_from_slice(moves);
        (self.state, self.value) = (NodeState::Open, value);
    }

    /// Makes sure that it has an edge which has not been tried, if it has such a move.
    #[inline]
    pub fn offer(&mut self) {
        match self.edges.last() {
            // Most nodes are never passed through, so their logits stay as they came until now.
            None => self.softmax(),
            Some(last) if last.is_untried() => return,
            Some(_) => {}
        }
        // The prior, then the action, then the index, in one number. No prior is negative.
        let rank = |(index, it): (u64, &Untried)| {
            u64::from(it.prior.to_bits()) << 32 | u64::from(!it.action) << 16 | index
        };
        let Some(best) = (0..).zip(&self.untried).map(rank).max() else { return };
        let edge = self.untried.swap_remove(usize::from(best as u16)).edge();
        let left =
            if self.untried.is_empty() { 0.0 } else { self.untried_prior - f64::from(edge.prior) };
        self.untried_prior = left.max(0.0);
        self.edges.push(edge);
    }

    /// Gives every move an edge, as a root needs.
    pub fn offer_all(&mut self) {
        if self.edges.is_empty() {
            self.softmax();
        }
        self.edges.extend(self.untried.drain(..).map(Untried::edge));
        self.untried_prior = 0.0;
    }

    fn softmax(&mut self) {
        let higher = |most: f32, it: &Untried| if it.prior > most { it.prior } else { most };
        let most = self.untried.iter().fold(f32::MIN, higher);
        self.untried.iter_mut().for_each(|it| it.prior = exp(it.prior - most));
        let scale = 1.0 / self.untried.iter().map(|it| it.prior).sum::<f32>();
        self.untried.iter_mut().for_each(|it| it.prior *= scale);
        self.untried_prior = self.untried.iter().map(|it| f64::from(it.prior)).sum();
    }

    /// All that it offers.
    #[inline]
    pub fn choice(&self) -> Choice<'_> {
        Choice { value: self.value.into(), edges: &self.edges, untried_prior: self.untried_prior }
    }
}

/// The moves of a node that a method chooses from.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    /// The network's value of the node.
    pub value: f64,
    /// All that have been tried, and any number of the others.
    pub edges: &'a [Edge],
    /// The sum of the priors of the moves that have no edge.
    pub untried_prior: f64,
}

impl Choice<'_> {
    /// The mean of the node's own value and those of the visits below it.
    #[inline]
    pub fn mean(self) -> f64 {
        let add =
            |(total, visits), edge: &Edge| (total + edge.total, visits + f64::from(edge.visits));
        let (total, visits) = self.edges.iter().fold((self.value, 1.0), add);
        total / visits
    }

    /// The index of the edge that `score` puts highest; among equals, that of the lowest action.
    #[inline]
    pub fn best(self, mut score: impl FnMut(usize, &Edge) -> f64) -> usize {
        // The score, then the action, then the index. So it takes no
        // branch, which could not be predicted.
        let rank = |(index, edge): (usize, &Edge)| {
            i128::from(ordered(score(index, edge))) << 64
                | i128::from(!edge.action) << 16
                | index as i128
        };
        self.edges.iter().enumerate().map(rank).max().map_or(0, |best| usize::from(best as u16))
    }
}

/// Nodes by their places in the forest. One that takes a freed place takes its memory too.
#[derive(Default)]
pub(super) struct Nodes(Vec<Node>);

impl Index<u32> for Nodes {
    type Output = Node;

    #[inline]
    fn index(&self, place: u32) -> &Node {
        &self.0[place as usize]
    }
}

impl IndexMut<u32> for Nodes {
    #[inline]
    fn index_mut(&mut self, place: u32) -> &mut Node {
        &mut self.0[place as usize]
    }
}

impl Nodes {
    /// Makes room for a forest of `len` nodes.
    pub fn make_room(&mut self, len: usize) -> Result<(), Error> {
        memory::make_room(&mut self.0, len)
    }

    /// Starts the forest's node `number` afresh, as a root. `end` is Black's reward, if the game has
    /// stopped there.
    #[inline]
    pub fn plant(&mut self, number: u64, turn: i8, end: Option<f32>) -> u32 {
        let place = number as u32;
        if self.0.len() <= place as usize {
            self.0.resize_with(place as usize + 1, Node::default);
        }
        let node = &mut self[place];
        // A root had room for every move, which its successors would hold on to.
        node.edges.clear();
        node.edges.shrink_to(FEW_EDGES);
        node.untried.clear();
        (node.number, node.turn, node.parent) = (number, turn, NONE);
        node.state = end.map_or(NodeState::New, |_| NodeState::End);
        node.value = end.unwrap_or(0.0) * f32::from(turn);
        place
    }

    pub fn attach(&mut self, parent: u32, edge: u32, child: u32) {
        self[parent].edges[edge as usize].child = child;
        (self[child].parent, self[child].edge) = (parent, edge);
    }

    /// Calls `visit` with an edge of `place` and each edge above it, and with who plays it.
    #[inline]
    pub fn climb(&mut self, mut place: u32, mut edge: u32, mut visit: impl FnMut(&mut Edge, i8)) {
        while place != NONE {
            let node = &mut self[place];
            visit(&mut node.edges[edge as usize], node.turn);
            (place, edge) = (node.parent, node.edge);
        }
    }

    /// Ends a simulation at `leaf`, whose value goes to each edge above it.
    #[inline]
    pub fn back_up(&mut self, leaf: u32) {
        let Node { parent, edge, value, turn, .. } = self[leaf];
        let for_black = f64::from(value) * f64::from(turn);
        self.climb(parent, edge, |edge, mover| {
            edge.waiting -= 1;
            edge.visits = edge.visits.saturating_add(1);
            edge.total += for_black * f64::from(mover);
        });
    }

    /// Leaves at most `most` nodes below `root`, the most visited, and gives the others to `free`.
    /// The edges that led to them keep their counts.
    pub fn prune(&mut self, root: u32, most: usize, mut free: impl FnMut(u32)) {
        let visits_below: usize = self[root].edges.iter().map(|edge| edge.visits as usize).sum();
        if visits_below <= most {
            return;
        }
        let children = |place: u32| {
            let edges = self[place].edges.iter().filter(|edge| edge.child != NONE);
            edges.map(|edge| (edge.visits, edge.child))
        };
        let mut below: Vec<_> = children(root).collect();
        let mut next = 0;
        while let Some(&(_, place)) = below.get(next) {
            below.extend(children(place));
            next += 1;
        }
        // The sort is stable, and no node has more visits than its parent, so none outlives that.
        below.sort_by_key(|&(visits, _)| u32::MAX - visits);
        for &(_, place) in below.iter().skip(most) {
            let Node { parent, edge, .. } = self[place];
            self[parent].edges[edge as usize].child = NONE;
            free(place);
        }
    }
}
