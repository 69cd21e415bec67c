//! One game's search: its root, and the way down to its next leaf.

use std::cmp::Reverse;

use super::{
    Method, Options, gumbel,
    nodes::{Choice, GROWING, NONE, NodeState, Nodes},
    numbers, puct,
};
use crate::Rng;

pub(super) struct Tree {
    pub root: u32,
    pub rng: Rng,
    /// The moves since its game started.
    pub moves: usize,
    /// The simulations that this search is to run, and those that it has begun.
    pub wanted: usize,
    pub begun: usize,
    /// For each edge of the root: its prior or its logit, with noise. Empty until the root is prepared.
    noisy: Vec<f64>,
    /// For each of them, the simulations of this search.
    tries: Vec<u32>,
    /// How many of them have ever been tried. Those stand first, and the others follow, the best first.
    tried: usize,
    /// The uniform number by which its action is drawn.
    luck: f64,
}

/// Where a simulation has come to: an edge of a node, which leads to no open node.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    pub parent: u32,
    pub edge: u32,
}

impl Tree {
    pub fn new(root: u32, rng: Rng) -> Tree {
        let (noisy, tries) = Default::default();
        Tree { root, rng, moves: 0, wanted: 0, begun: 0, noisy, tries, tried: 0, luck: 0.0 }
    }

    /// Forgets its last search, but for the nodes, and is to run `simulations`.
    pub fn start(&mut self, simulations: usize) {
        (self.wanted, self.begun) = (simulations, 0);
        self.noisy.clear();
    }

    pub fn is_prepared(&self) -> bool {
        !self.noisy.is_empty()
    }

    /// Draws the noise of an open root.
    pub fn prepare(&mut self, nodes: &mut Nodes, options: &Options) {
        let root = &mut nodes[self.root];
        root.offer_all();
        self.noisy.resize(root.edges.len(), 0.0);
        self.tries.clear();
        self.tries.resize(root.edges.len(), 0);
        self.luck = numbers::uniform(&mut self.rng).into();
        match options.method {
            Method::Puct => puct::prepare(root.choice(), options, &mut self.rng, &mut self.noisy),
            Method::Gumbel => {
                gumbel::prepare(root.choice(), options, &mut self.rng, &mut self.noisy)
            }
        }

        self.tried =
            root.edges.iter().rposition(|edge| !edge.is_untried()).map_or(0, |last| last + 1);
        let (noisy, edges) = (&mut self.noisy[self.tried..], &mut root.edges[self.tried..]);
        let mut rest: Vec<_> = noisy.iter().copied().zip(edges.iter().copied()).collect();
        rest.sort_unstable_by_key(|(noisy, edge)| (Reverse(numbers::ordered(*noisy)), edge.action));
        for (index, pair) in rest.into_iter().enumerate() {
            (noisy[index], edges[index]) = pair;
        }
    }

    /// Begins a simulation, unless that has to wait for those which are under way.
    #[inline]
    pub fn descend(
        &mut self,
        nodes: &mut Nodes,
        options: &Options,
        scratch: &mut Vec<f64>,
    ) -> Option<Tip> {
        let all = nodes[self.root].choice();
        let root = Choice { edges: &all.edges[..all.edges.len().min(self.tried + 1)], ..all };
        let first = match options.method {
            Method::Puct => puct::choose(root, options.exploration, |index, _| self.noisy[index]),
            Method::Gumbel => {
                let considered = options.considered.min(all.edges.len());
                let round = gumbel::round(considered, self.wanted, self.begun);
                if round.halves && root.edges.iter().any(|edge| edge.waiting > 0) {
                    return None;
                }
                gumbel::choose_among(root, &self.noisy, &self.tries, round.times)
            }
        };
        let (mut parent, mut edge) = (self.root, first);
        loop {
            let child = nodes[parent].edges[edge].child;
            match child {
                NONE => break,
                GROWING => return None,
                _ => match nodes[child].state {
                    NodeState::New | NodeState::End => break,
                    NodeState::Waiting => return None,
                    NodeState::Open => {}
                },
            }
            let node = &mut nodes[child];
            node.offer();
            parent = child;
            edge = match options.method {
                Method::Puct => {
                    puct::choose(node.choice(), options.exploration, |_, edge| edge.prior.into())
                }
                Method::Gumbel => gumbel::choose(node.choice(), scratch),
            };
        }
        self.begun += 1;
        self.tries[first] += 1;
        self.tried = self.tried.max(first + 1);
        let tip = Tip { parent, edge: edge as u32 };
        nodes.climb(tip.parent, tip.edge, |edge, _| edge.waiting += 1);
        Some(tip)
    }

    /// The edge of a prepared root that is to be played, and the root's value. Fills `policy` with the target for each.
    pub fn conclude(
        &self,
        nodes: &Nodes,
        options: &Options,
        policy: &mut Vec<f64>,
    ) -> (usize, f64) {
        let root = nodes[self.root].choice();
        match options.method {
            Method::Puct => {
                policy.clear();
                policy.extend(puct::policy(root));
                let is_hot = options.temperature_moves.is_none_or(|moves| self.moves < moves);
                let temperature = if is_hot { options.temperature } else { 0.0 };
                (puct::pick(root, policy, temperature, self.luck), root.mean())
            }
            Method::Gumbel => {
                gumbel::policy(root, policy);
                let most = self.tries.iter().copied().max().unwrap_or(0);
                (
                    gumbel::choose_among(root, &self.noisy, &self.tries, most),
                    gumbel::value(root, policy),
                )
            }
        }
    }
}
