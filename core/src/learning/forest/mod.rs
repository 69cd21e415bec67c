//! Many search trees, grown by one call.
//!
//! ```
//! use flipko_core::{Game, batch::Outputs, forest::Forest, reversi};
//!
//! let mut forest = Forest::new(&[Game::from(reversi::Game::default())], 1)?;
//! let (mut nodes, mut masks) = ([0; 2], [0; 2 * 65]);
//! let mut outputs = Outputs::default();
//! outputs.masks = (&mut masks).into();
//! forest.expand(&[0, 0], &[19, 37], &mut nodes, outputs)?;
//! assert_eq!(masks.iter().sum::<u8>(), 2 * 3);
//!
//! forest.reroot(&nodes[1..])?;
//! assert_eq!(forest.game(nodes[1])?.move_count(), 1);
//! assert!(forest.game(nodes[0]).is_err());
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod places;
mod reroot;
mod trees;

use std::borrow::Borrow;

use self::trees::Trees;
use crate::{
    Error, Game, Kind, Symmetry,
    basics::error::check_len,
    either::position::either,
    features::{Encoder, Features},
    learning::stepping::{Arrays, GoStepper, Limits, Outputs, ReversiStepper, Shape},
    machine::{memory::Out, workers::Workers},
};

/// How a [`Forest`] behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The moves, since its tree was planted, at which a node is truncated. The default is twice the
    /// number of points.
    pub max_moves: Option<usize>,
    /// Whether the [estimate](crate::go::Position::estimate) decides the dead stones, under any
    /// rules. A game that has stopped then comes with them marked. Off by default.
    pub estimate: bool,
    /// The threads to use; 0 means all cores. The default is 1. Results do not depend on it.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_moves: None, estimate: false, threads: 1 }
    }
}

enum AnyTrees {
    Go(Trees<GoStepper>),
    Reversi(Trees<ReversiStepper>),
}

/// Search trees over games of one kind and size. Each root keeps its game's rules and history.
///
/// A node is named by a number, which stays the same while the node lives and never names another.
/// Its low 32 bits are a place below the most nodes that the forest has ever held, so they can
/// index a search's own arrays. A node takes under 512 bytes, however long its game.
pub struct Forest {
    trees: AnyTrees,
    shape: Shape,
    encoder: Encoder,
}

impl Forest {
    /// A tree for each of `games`, of which there is at least one; node `i` is `games[i]`.
    /// 0 `threads` means all cores. Results do not depend on it.
    pub fn new(games: &[impl Borrow<Game>], threads: usize) -> Result<Forest, Error> {
        Forest::with_options(games, Options { threads, ..Options::default() })
    }

    /// [`Forest::new`], with all the options.
    pub fn with_options(games: &[impl Borrow<Game>], options: Options) -> Result<Forest, Error> {
        let Some(first) = games.first() else {
            return Err(Error::NoRoots);
        };
        let shape = Shape::of(first.borrow());
        let limits = Limits::new(shape.size, options.max_moves, options.estimate)?;
        let workers = Workers::new(options.threads)?;
        let trees = match shape.kind {
            Kind::Go => AnyTrees::Go(Trees::new(shape.size, limits, workers)),
            Kind::Reversi => AnyTrees::Reversi(Trees::new(shape.size, limits, workers)),
        };
        let mut forest = Forest { trees, shape, encoder: Encoder::usual(shape.kind, shape.size) };
        forest.add(games)?;
        Ok(forest)
    }

    /// Chooses the planes of all later outputs.
    pub fn set_features(&mut self, features: Features) -> Result<(), Error> {
        self.encoder = Encoder::new(features, self.shape.kind, self.shape.size)?;
        Ok(())
    }

    /// The planes of its outputs.
    pub fn features(&self) -> Features {
        self.encoder.features()
    }

    /// Plants a tree for each of `games`, and gives their roots.
    pub fn add(&mut self, games: &[impl Borrow<Game>]) -> Result<Vec<u64>, Error> {
        let games = self.shape.check_all(games)?;
        either!(AnyTrees, &mut self.trees, trees => trees.add(&games))
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        either!(AnyTrees, &self.trees, trees => trees.len())
    }

    /// Whether [`Forest::reroot`] has left no node.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes a new node for each parent and [action](crate::Size::action), writes them to `nodes`,
    /// and fills `outputs` as [`Forest::observe`] does. If an action is illegal, nothing changes.
    #[inline]
    pub fn expand<'a>(
        &mut self,
        parents: &[u64],
        actions: &[i32],
        nodes: impl Into<Out<'a, u64>>,
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        let nodes = nodes.into();
        check_len("actions", actions.len(), parents.len())?;
        check_len("nodes", nodes.len(), parents.len())?;
        let out = Arrays::new(outputs, parents.len(), &self.encoder)?;
        either!(AnyTrees, &mut self.trees, trees => trees.expand(parents, actions, nodes, out))
    }

    /// Fills `outputs` with a row for each of `nodes`. A node whose game is over is terminated and
    /// has its rewards. One at the limit on moves is truncated. Neither can be expanded.
    #[inline]
    pub fn observe(&self, nodes: &[u64], outputs: Outputs<'_>) -> Result<(), Error> {
        self.observe_turned(nodes, &[], outputs)
    }

    /// The same, with the planes of each node turned by its one of `symmetries`, which keep the
    /// board's shape. No other array is turned.
    pub(crate) fn observe_turned(
        &self,
        nodes: &[u64],
        symmetries: &[Symmetry],
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        let out = Arrays::new(outputs, nodes.len(), &self.encoder)?;
        either!(AnyTrees, &self.trees, trees => trees.observe(nodes, symmetries, out))
    }

    pub(crate) fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// Frees the node in `place`. All below it must be freed too, before any other call.
    pub(crate) fn release(&mut self, place: u32) {
        either!(AnyTrees, &mut self.trees, trees => trees.places.release(place));
    }

    /// The game that leads to `node`, with its whole history.
    #[inline]
    pub fn game(&self, node: u64) -> Result<Game, Error> {
        either!(AnyTrees, &self.trees, trees => trees.game(node))
    }

    /// Keeps `nodes` and all below them, under the same numbers, and frees the rest for new nodes.
    #[inline]
    pub fn reroot(&mut self, nodes: &[u64]) -> Result<(), Error> {
        either!(AnyTrees, &mut self.trees, trees => trees.reroot(nodes))
    }
}
