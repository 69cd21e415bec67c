//! Many games stepped by one call, for self-play and reinforcement learning.
//!
//! ```
//! use flipko_core::{batch::{Batch, Options, Outputs}, reversi};
//!
//! let mut batch = Batch::new(&reversi::Game::default().into(), 16, Options::default())?;
//! let (mut actions, mut masks) = ([0; 16], [0; 16 * 65]);
//! batch.random_actions(&mut actions)?;
//! let mut outputs = Outputs::default();
//! outputs.masks = &mut masks;
//! batch.step(&actions, outputs)?;
//! assert_eq!(masks.iter().sum::<u8>(), 16 * 3);
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod env;
mod games;

use std::mem;

use self::{
    env::{GoEnv, ReversiEnv},
    games::{Games, Stepper},
};
use crate::{Error, Game, Planes, error::check_len};

/// The most games in a batch.
const MAX_GAMES: usize = 1 << 20;

/// How a [`Batch`] behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The moves after which a game is truncated. The default is twice the number of points.
    pub max_moves: Option<usize>,
    /// Whether a finished game starts again in the same step. The rewards and flags are then the
    /// finished game's, and the rest is the new one's. Off by default.
    pub auto_reset: bool,
    /// The threads to use; 0 means all cores. The default is 1. Results do not depend on it.
    pub threads: usize,
    /// The seed of [`Batch::random_actions`].
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_moves: None, auto_reset: false, threads: 1, seed: 0 }
    }
}

/// The caller's arrays, each with the games one after another. An empty one is skipped.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// Each game's [`Planes`], as the player to move sees them.
    pub planes: &'a mut [u8],
    /// Each game's legal [actions](crate::Size::action), as 0 and 1. A finished game has none.
    pub masks: &'a mut [u8],
    /// Black's reward and White's: 1 and -1 on the step that finishes a game, otherwise 0. Go is
    /// counted by area, with komi and compensation and every stone alive.
    pub rewards: &'a mut [f32],
    /// 1 if the rules have ended the game.
    pub terminated: &'a mut [u8],
    /// 1 if the limit on moves has ended it.
    pub truncated: &'a mut [u8],
    /// The player to move: 1 for Black, -1 for White.
    pub turns: &'a mut [i8],
}

impl<'a> Outputs<'a> {
    /// Takes the part for the first `games` off the front.
    #[inline]
    fn split_off(&mut self, games: usize, (planes, masks): (usize, usize)) -> Outputs<'a> {
        fn front<'a, T>(array: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            let (front, rest) = mem::take(array).split_at_mut_checked(len).unwrap_or_default();
            *array = rest;
            front
        }
        Outputs {
            planes: front(&mut self.planes, games * planes),
            masks: front(&mut self.masks, games * masks),
            rewards: front(&mut self.rewards, games * 2),
            terminated: front(&mut self.terminated, games),
            truncated: front(&mut self.truncated, games),
            turns: front(&mut self.turns, games),
        }
    }
}

/// Copies of one game that advance together.
pub struct Batch {
    games: Box<dyn Stepper>,
    len: usize,
    /// The elements of planes and of masks for one game.
    widths: (usize, usize),
}

impl Batch {
    /// `len` copies of `start`, with its rules and its history.
    pub fn new(start: &Game, len: usize, options: Options) -> Result<Batch, Error> {
        if !(1..=MAX_GAMES).contains(&len) {
            return Err(Error::Limit(format!("a batch holds 1 to {MAX_GAMES} games, not {len}")));
        }
        if options.max_moves == Some(0) {
            return Err(Error::Limit("the limit on moves must be at least 1".into()));
        }
        let area = start.size().area();
        let widths = (area * Planes::depth(start.kind()), area + 1);
        let games: Box<dyn Stepper> = match start {
            Game::Go(game) => Box::new(Games::new(GoEnv::new(game), len, widths, options)?),
            Game::Reversi(game) => {
                Box::new(Games::new(ReversiEnv::new(game.position()), len, widths, options)?)
            }
        };
        Ok(Batch { games, len, widths })
    }

    /// Puts every game back to the start, and fills `outputs`.
    pub fn reset(&mut self, outputs: Outputs<'_>) -> Result<(), Error> {
        self.check(&outputs)?;
        self.games.reset(outputs);
        Ok(())
    }

    /// Plays one [action](crate::Size::action) in each game, and fills `outputs`. A finished game
    /// ignores its action. If any other action is illegal, nothing changes.
    pub fn step(&mut self, actions: &[i32], outputs: Outputs<'_>) -> Result<(), Error> {
        check_len("actions", actions.len(), self.len)?;
        self.check(&outputs)?;
        self.games.step(actions, outputs)
    }

    /// Draws an action for each game, uniformly from its mask. A finished game gets the pass.
    pub fn random_actions(&mut self, actions: &mut [i32]) -> Result<(), Error> {
        check_len("actions", actions.len(), self.len)?;
        self.games.random_actions(actions);
        Ok(())
    }

    fn check(&self, out: &Outputs<'_>) -> Result<(), Error> {
        let arrays = [
            ("planes", out.planes.len(), self.widths.0),
            ("masks", out.masks.len(), self.widths.1),
            ("rewards", out.rewards.len(), 2),
            ("terminated", out.terminated.len(), 1),
            ("truncated", out.truncated.len(), 1),
            ("turns", out.turns.len(), 1),
        ];
        let mut wanted = arrays.into_iter().filter(|&(_, len, _)| len != 0);
        wanted
            .try_for_each(|(name, len, width)| check_len(name, len, width.saturating_mul(self.len)))
    }
}
