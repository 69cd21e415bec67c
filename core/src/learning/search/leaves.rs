//! The two halves of a round: handing out leaves, and taking back what the network says of them.

use std::mem;

use super::{
    Search,
    nodes::{GROWING, NONE, NodeState, Nodes, Untried},
    status::resized,
    tree::Tip,
};
use crate::{
    Error, Size, Symmetry,
    basics::error::check_len,
    batch::Outputs,
    machine::{interrupt, memory},
};

/// A symmetry that keeps the board's shape.
pub(super) struct Image {
    symmetry: Symmetry,
    /// What each action becomes.
    actions: Vec<u16>,
}

impl Image {
    /// The identity first.
    pub fn all(size: Size) -> impl Iterator<Item = Image> {
        size.symmetries().map(move |symmetry| {
            let image = |action| size.action(symmetry.transform(size, size.move_of(action)));
            let actions = (0..=size.area()).flat_map(image).map(|action| action as u16).collect();
            Image { symmetry, actions }
        })
    }
}

/// The simulations that are under way.
#[derive(Default)]
pub(super) struct Round {
    /// Those whose node the forest has yet to make, each with its image.
    growing: Vec<(Tip, u8)>,
    /// The places of the leaves that wait for the network, likewise.
    waiting: Vec<(u32, u8)>,
    /// Their masks, not turned, once they have been handed out.
    masks: Vec<u8>,
    is_handed_out: bool,
    numbers: Vec<u64>,
}

impl Round {
    pub fn is_empty(&self) -> bool {
        self.growing.is_empty() && self.waiting.is_empty()
    }
}

impl Search {
    /// The most rows that [`Search::leaves`] gives: the games times [`leaves`](super::Options::leaves).
    pub fn max_leaves(&self) -> usize {
        self.trees.len().saturating_mul(self.options.leaves)
    }

    /// Writes a row for each position that the network is to judge, and gives their number: 0 once the
    /// search is done. `outputs` have room for [`Search::max_leaves`] rows. Until [`Search::backup`]
    /// takes them, it gives the same again. No leaf's game has stopped.
    pub fn leaves(&mut self, mut outputs: Outputs<'_>) -> Result<usize, Error> {
        outputs.check(self.max_leaves(), self.forest.encoder())?;
        while !self.round.growing.is_empty() || self.round.is_empty() && self.is_running() {
            if self.round.is_empty() {
                self.select()?;
            }
            self.grow()?;
        }

        let Round { waiting, masks, numbers, .. } = &mut self.round;
        let width = self.images[0].actions.len();
        let mut outputs = outputs.split_off(waiting.len(), self.forest.encoder());
        let mut turned_masks = mem::take(&mut outputs.masks);
        let outputs =
            Outputs { masks: resized(masks, waiting.len() * width)?.into(), ..outputs.reborrow() };
        numbers.clear();
        numbers.extend(waiting.iter().map(|&(place, _)| self.nodes[place].number));
        let images = waiting.iter().map(|&(_, image)| &self.images[usize::from(image)]);
        let symmetries: Vec<_> = images.clone().map(|image| image.symmetry).collect();
        self.forest.observe_turned(numbers, &symmetries, outputs)?;

        let mut turned = vec![0; width];
        for (mask, image) in masks.chunks_exact(width).zip(images) {
            if image.symmetry == Symmetry::Identity {
                turned_masks.push(mask);
                continue;
            }
            mask.iter().zip(&image.actions).for_each(|(&bit, &to)| turned[usize::from(to)] = bit);
            turned_masks.push(&turned);
        }
        self.round.is_handed_out = !self.round.waiting.is_empty();
        Ok(self.round.waiting.len())
    }

    /// Takes the network's word on the rows of [`Search::leaves`]: for each a logit for every action,
    /// and a value for the player to move, from -1 for a loss to 1 for a win. The logits of illegal
    /// actions do not count, and any may be minus infinity. A NaN changes nothing, and is an error.
    pub fn backup(&mut self, logits: &[f32], values: &[f32]) -> Result<(), Error> {
        if !self.round.is_handed_out {
            return Err(Error::Misuse("no leaves have been handed out: ask for them first"));
        }
        let Round { waiting, masks, .. } = &mut self.round;
        let width = self.images[0].actions.len();
        check_len("values", values.len(), waiting.len())?;
        check_len("logits", logits.len(), waiting.len() * width)?;
        let rows = || {
            let rows = logits.chunks_exact(width).zip(masks.chunks_exact(width));
            waiting.iter().zip(rows).map(|(&(place, image), (logits, mask))| {
                (place, logits, mask, &self.images[usize::from(image)].actions[..])
            })
        };

        let mut moves = vec![Untried::default(); width];
        for (row, (place, logits, mask, turned)) in rows().enumerate() {
            check_row(row, values[row], logits, || legal(logits, mask, turned, &mut moves))?;
            self.nodes[place]
                .reserve(usize::from(mask.iter().map(|&bit| u16::from(bit)).sum::<u16>()))?;
        }
        for ((place, logits, mask, turned), &value) in rows().zip(values) {
            self.nodes[place].open(value, legal(logits, mask, turned, &mut moves));
            self.nodes.back_up(place);
        }
        waiting.clear();
        self.round.is_handed_out = false;
        Ok(())
    }

    /// Whether some simulation has yet to begin or to end.
    pub(super) fn is_running(&self) -> bool {
        !self.round.is_empty() || self.trees.iter().any(|tree| tree.begun < tree.wanted)
    }

    /// Begins the next simulations of each tree.
    fn select(&mut self) -> Result<(), Error> {
        interrupt::check()?;
        let most = self.max_leaves();
        let Search { trees, nodes, options, round, images, .. } = self;
        memory::reserve(&mut round.growing, most)?;
        memory::reserve(&mut round.waiting, most)?;
        let mut scratch = Vec::new();
        for tree in trees.iter_mut().filter(|tree| tree.begun < tree.wanted) {
            if nodes[tree.root].state == NodeState::New {
                nodes[tree.root].state = NodeState::Waiting;
                round.waiting.push((tree.root, tree.rng.below(images.len()) as u8));
                continue;
            }
            if !tree.is_prepared() {
                tree.prepare(nodes, options);
            }
            for _ in 0..options.leaves.min(tree.wanted - tree.begun) {
                let Some(tip) = tree.descend(nodes, options, &mut scratch) else { break };
                let image = tree.rng.below(images.len()) as u8;
                let child = &mut nodes[tip.parent].edges[tip.edge as usize].child;
                match *child {
                    NONE => {
                        *child = GROWING;
                        round.growing.push((tip, image));
                    }
                    leaf => reach(nodes, &mut round.waiting, leaf, image),
                }
            }
        }
        Ok(())
    }

    /// Has the forest make the nodes that the simulations have come to.
    fn grow(&mut self) -> Result<(), Error> {
        let Search { forest, nodes, round, statuses, .. } = self;
        let tips = round.growing.iter().map(|(tip, _)| (&nodes[tip.parent], tip.edge as usize));
        let (parents, actions): (Vec<_>, Vec<_>) =
            tips.map(|(node, edge)| (node.number, i32::from(node.edges[edge].action))).unzip();
        nodes.make_room(forest.len() + parents.len())?;
        let numbers = resized(&mut round.numbers, parents.len())?;
        forest.expand(&parents, &actions, &mut *numbers, statuses.outputs(parents.len())?)?;

        for (row, (tip, image)) in round.growing.drain(..).enumerate() {
            let leaf = nodes.plant(numbers[row], statuses.turn(row), statuses.end(row));
            nodes.attach(tip.parent, tip.edge, leaf);
            reach(nodes, &mut round.waiting, leaf, image);
        }
        Ok(())
    }

    /// Gives up the simulations that are under way.
    pub(super) fn abandon(&mut self) {
        let Search { nodes, round, .. } = self;
        for (tip, _) in round.growing.drain(..) {
            nodes[tip.parent].edges[tip.edge as usize].child = NONE;
            nodes.climb(tip.parent, tip.edge, |edge, _| edge.waiting -= 1);
        }
        for (leaf, _) in round.waiting.drain(..) {
            nodes[leaf].state = NodeState::New;
            nodes.climb(nodes[leaf].parent, nodes[leaf].edge, |edge, _| edge.waiting -= 1);
        }
        round.is_handed_out = false;
    }
}

/// A simulation has come to `leaf`. If its game has stopped, the rules give its value.
#[inline]
fn reach(nodes: &mut Nodes, waiting: &mut Vec<(u32, u8)>, leaf: u32, image: u8) {
    if nodes[leaf].state == NodeState::End {
        nodes.back_up(leaf);
    } else {
        nodes[leaf].state = NodeState::Waiting;
        waiting.push((leaf, image));
    }
}

/// Each legal move with its logit, which stands where the action was `turned` to.
#[inline]
fn legal<'a>(
    logits: &[f32],
    mask: &[u8],
    turned: &[u16],
    room: &'a mut [Untried],
) -> &'a [Untried] {
    // A branch on the mask could not be predicted.
    let mut len = 0;
    for ((action, &is_legal), &turned) in (0..).zip(mask).zip(turned) {
        room[len] = Untried { action, prior: logits[usize::from(turned)] };
        len += usize::from(is_legal);
    }
    &room[..len]
}

#[inline]
fn check_row<'a>(
    row: usize,
    value: f32,
    logits: &[f32],
    legal: impl FnOnce() -> &'a [Untried],
) -> Result<(), Error> {
    if logits.iter().fold(value.is_finite(), |all, logit| all & logit.is_finite()) {
        return Ok(());
    }
    let why = if !value.is_finite() {
        format!("the value of row {row} is {value}")
    } else if let Some(action) = logits.iter().position(|&it| it.is_nan() || it == f32::INFINITY) {
        format!("logit {action} of row {row} is {}", logits[action])
    } else if !legal().iter().any(|it| it.prior.is_finite()) {
        format!("every legal action of row {row} has the logit -inf")
    } else {
        return Ok(());
    };
    Err(Error::Number(why))
}
