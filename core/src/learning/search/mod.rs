//! Tree search for many games at once, with the network left to the caller.
//!
//! ```
//! use flipko_core::{Game, batch::Outputs, reversi, search::{Options, Search}};
//!
//! let games = vec![Game::from(reversi::Game::default()); 8];
//! let mut search = Search::new(&games, Options::default())?;
//! // This network knows nothing: it leaves all logits and values at 0.
//! let found = search.run(32, |leaves, logits, values| {
//!     assert_eq!(leaves.masks.len(), logits.len());
//!     assert_eq!(leaves.turns.len(), values.len());
//!     Ok::<_, flipko_core::Error>(())
//! })?;
//! assert_eq!(found.visits.iter().sum::<u32>(), 8 * 32);
//!
//! search.play(&found.actions, Outputs::default())?;
//! assert_eq!(search.game(0)?.move_count(), 1);
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod gumbel;
mod leaves;
mod nodes;
mod numbers;
mod options;
mod playing;
mod puct;
mod running;
mod status;
mod tree;

use std::borrow::Borrow;

pub use options::{Method, Options};
pub use running::Leaves;

use self::{
    leaves::{Image, Round},
    nodes::{Node, NodeState, Nodes},
    status::Statuses,
    tree::Tree,
};
use crate::{
    Error, Game, Rng,
    basics::error::{check_index, check_range},
    batch::Outputs,
    features::Features,
    forest::Forest,
    machine::memory,
};

/// The most simulations of one search, for each game.
const MOST_SIMULATIONS: usize = 1 << 24;

/// What a search has found, with a row for each game. That of a game which has stopped has the action
/// -1, no policy, and its reward as the value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Found {
    /// The [action](crate::Size::action) to play.
    pub actions: Vec<i32>,
    /// The policy to train on: a share for each action, which add up to 1.
    pub policies: Vec<f32>,
    /// The root's value for the player to move: the mean of its simulations, or with Gumbel by the policy.
    pub values: Vec<f32>,
    /// The visits of each action, with those that were kept from the move before.
    pub visits: Vec<u32>,
}

/// A search tree for each of some games of one kind and size.
///
/// [`Search::run`] searches, and [`Search::play`] goes on to the next move. `run` is
/// [`start`](Search::start), then [`leaves`](Search::leaves) and [`backup`](Search::backup) in turn,
/// and then [`found`](Search::found); those can be called apart.
pub struct Search {
    forest: Forest,
    options: Options,
    /// Empty without `auto_reset`.
    starts: Vec<Game>,
    /// The symmetries that leaves are shown under.
    images: Vec<Image>,
    trees: Vec<Tree>,
    nodes: Nodes,
    round: Round,
    statuses: Statuses,
    /// Those of the last search.
    simulations: usize,
}

impl Search {
    /// A tree for each of `games`, of which there is at least one.
    pub fn new(games: &[impl Borrow<Game>], options: Options) -> Result<Search, Error> {
        options.check()?;
        let forest = Forest::with_options(games, options.forest)?;
        let mut starts = Vec::new();
        if options.auto_reset {
            memory::reserve(&mut starts, games.len())?;
            starts.extend(games.iter().map(|game| game.borrow().clone()));
        }
        let shown = if options.symmetries { usize::MAX } else { 1 };
        let mut search = Search {
            images: Image::all(forest.encoder().size).take(shown).collect(),
            forest,
            options,
            starts,
            trees: memory::with_capacity(games.len())?,
            nodes: Nodes::default(),
            round: Round::default(),
            statuses: Statuses::default(),
            simulations: 0,
        };
        search.nodes.make_room(games.len())?;
        let roots = search.plant(&(0..games.len() as u64).collect::<Vec<_>>())?;
        let tree = |root: u32| Tree::new(root, Rng::stream(options.seed, root.into()));
        search.trees.extend(roots.into_iter().map(tree));
        Ok(search)
    }

    /// Chooses the planes of all later outputs.
    pub fn set_features(&mut self, features: Features) -> Result<(), Error> {
        self.forest.set_features(features)
    }

    /// The planes of its outputs.
    pub fn features(&self) -> Features {
        self.forest.features()
    }

    /// The number of games.
    #[expect(clippy::len_without_is_empty, reason = "there is always a game")]
    pub fn len(&self) -> usize {
        self.trees.len()
    }

    /// The nodes of all its trees.
    pub fn nodes(&self) -> usize {
        self.forest.len()
    }

    /// One game as it stands, with its whole history.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        check_index(index, self.len())?;
        self.forest.game(self.root(index).number)
    }

    /// Fills `outputs` with a row for each game as it stands, under no symmetry.
    pub fn observe(&self, outputs: Outputs<'_>) -> Result<(), Error> {
        self.forest.observe(&self.root_numbers(), outputs)
    }

    /// Starts a search that adds this many simulations to each tree, from 1 to 2<sup>24</sup>. One of
    /// as many that is under way goes on instead, so nothing is lost when a network has failed.
    pub fn start(&mut self, simulations: usize) -> Result<(), Error> {
        check_range("simulations", simulations, 1..=MOST_SIMULATIONS)?;
        if simulations == self.simulations && self.is_running() {
            return Ok(());
        }
        let more = self.len().saturating_mul(simulations);
        self.nodes.make_room(self.forest.len().saturating_add(more))?;
        self.abandon();
        self.simulations = simulations;
        for tree in &mut self.trees {
            tree.start(if self.nodes[tree.root].state == NodeState::End { 0 } else { simulations });
        }
        Ok(())
    }

    /// What the search has found. It may be asked before the search is done, once that has handed out
    /// leaves below the roots.
    pub fn found(&self) -> Result<Found, Error> {
        let width = self.forest.encoder().size.area() + 1;
        let mut found = Found {
            actions: memory::filled(self.len(), -1)?,
            policies: memory::filled(self.len() * width, 0.0)?,
            values: memory::filled(self.len(), 0.0)?,
            visits: memory::filled(self.len() * width, 0)?,
        };
        let mut policy = Vec::new();
        for (index, tree) in self.trees.iter().enumerate() {
            let root = self.root(index);
            if root.state == NodeState::End {
                found.values[index] = root.value;
                continue;
            }
            if !tree.is_prepared() {
                return Err(Error::Misuse("nothing has been found for this move: search first"));
            }
            let (chosen, value) = tree.conclude(&self.nodes, &self.options, &mut policy);
            found.values[index] = value as f32;
            found.actions[index] = root.edges[chosen].action.into();
            for (edge, &share) in root.edges.iter().zip(&policy) {
                let place = index * width + usize::from(edge.action);
                (found.policies[place], found.visits[place]) = (share as f32, edge.visits);
            }
        }
        Ok(found)
    }

    fn root(&self, index: usize) -> &Node {
        &self.nodes[self.trees[index].root]
    }

    fn root_numbers(&self) -> Vec<u64> {
        (0..self.len()).map(|index| self.root(index).number).collect()
    }
}
