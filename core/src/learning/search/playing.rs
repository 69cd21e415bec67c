//! Going on to the next move: keeping subtrees, and replacing the games that end.

use std::mem;

use super::{
    Search,
    nodes::{NONE, NodeState},
};
use crate::{Error, basics::error::check_len, batch::Outputs, machine::memory};

impl Search {
    /// Plays an action in each game, as [`Batch::step`](crate::batch::Batch::step) does. A game that
    /// has stopped ignores its action. If one is illegal, nothing changes.
    ///
    /// Each tree keeps what it has found below its action: at most as many nodes as the last search
    /// had simulations, the most visited. In `outputs`, the rewards, flags, margins and owners are
    /// those of the game that was played in, and the rest is of the new root.
    pub fn play(&mut self, actions: &[i32], mut outputs: Outputs<'_>) -> Result<(), Error> {
        check_len("actions", actions.len(), self.len())?;
        outputs.check(self.len(), self.forest.encoder())?;
        self.nodes.make_room(self.forest.len() + 2 * self.len())?;
        let mut rewards = mem::take(&mut outputs.rewards);
        let ends = Outputs {
            terminated: mem::take(&mut outputs.terminated),
            truncated: mem::take(&mut outputs.truncated),
            margins: mem::take(&mut outputs.margins),
            owners: mem::take(&mut outputs.owners),
            ..Outputs::default()
        };

        // Whatever can be refused comes first. The nodes that it leaves over are freed with the old roots.
        let playing: Vec<_> =
            (0..self.len()).filter(|&it| self.root(it).state != NodeState::End).collect();
        let children = self.children(&playing, actions)?;
        let ended = playing
            .iter()
            .zip(&children)
            .filter(|&(_, &child)| self.nodes[child].state == NodeState::End);
        let restarting: Vec<_> =
            ended.map(|(&it, _)| it).filter(|_| self.options.auto_reset).collect();
        let starts: Vec<_> = restarting.iter().map(|&index| &self.starts[index]).collect();
        let numbers = self.forest.add(&starts)?;
        let starts = self.plant(&numbers)?;

        self.abandon();
        let mut gains = memory::filled(self.len(), 0.0)?;
        for (&index, &child) in playing.iter().zip(&children) {
            let node = &self.nodes[child];
            gains[index] = node.value * f32::from(node.turn) + 0.0;
            self.descend(index, actions[index], child);
        }
        gains.iter().for_each(|&black| rewards.push(&[black, 0.0 - black]));
        self.observe(ends)?;
        for (&index, &start) in restarting.iter().zip(&starts) {
            (self.trees[index].root, self.trees[index].moves) = (start, 0);
        }
        self.forest.reroot(&self.root_numbers())?;
        self.observe(outputs)
    }

    /// A new node for the action of each game that is `playing`.
    fn children(&mut self, playing: &[usize], actions: &[i32]) -> Result<Vec<u32>, Error> {
        let (parents, actions): (Vec<_>, Vec<_>) =
            playing.iter().map(|&index| (self.root(index).number, actions[index])).unzip();
        let mut numbers = memory::filled(parents.len(), 0)?;
        let outputs = self.statuses.outputs(parents.len())?;
        self.forest.expand(&parents, &actions, &mut numbers, outputs).map_err(|mut error| {
            if let Error::IllegalAction { index, .. } = &mut error {
                *index = playing[*index];
            }
            error
        })?;
        Ok(self.planted(&numbers))
    }

    /// Starts a root for each of the forest's `numbers`, and gives their places.
    pub(super) fn plant(&mut self, numbers: &[u64]) -> Result<Vec<u32>, Error> {
        self.forest.observe(numbers, self.statuses.outputs(numbers.len())?)?;
        Ok(self.planted(numbers))
    }

    /// The same, once `statuses` are theirs.
    fn planted(&mut self, numbers: &[u64]) -> Vec<u32> {
        let statuses = &self.statuses;
        let plant =
            |(row, &number)| self.nodes.plant(number, statuses.turn(row), statuses.end(row));
        numbers.iter().enumerate().map(plant).collect()
    }

    /// Moves a tree's root down to the node that it has for `action`, or else to the `new` one.
    fn descend(&mut self, index: usize, action: i32, new: u32) {
        let mut edges = self.root(index).edges.iter();
        let known = edges.find(|edge| i32::from(edge.action) == action && edge.child != NONE);
        let root = known.map_or(new, |edge| edge.child);
        self.nodes[root].parent = NONE;
        self.nodes.prune(root, self.simulations, |place| self.forest.release(place));
        let tree = &mut self.trees[index];
        (tree.root, tree.moves) = (root, tree.moves + 1);
        tree.start(0);
    }
}
