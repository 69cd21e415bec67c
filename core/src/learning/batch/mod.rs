//! Many games stepped by one call, for self-play and reinforcement learning.
//!
//! ```
//! use flipko_core::{batch::{Batch, Options, Outputs}, reversi};
//!
//! let mut batch = Batch::new(&reversi::Game::default().into(), 16, Options::default())?;
//! let (mut actions, mut masks) = ([0; 16], [0; 16 * 65]);
//! batch.random_actions(&mut actions)?;
//! let mut outputs = Outputs::default();
//! outputs.masks = (&mut masks).into();
//! batch.step(&actions, outputs)?;
//! assert_eq!(masks.iter().sum::<u8>(), 16 * 3);
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod games;
mod save;
mod slot;

use std::{borrow::Borrow, ops::Range};

use self::{games::Games, slot::Settings};
pub use super::stepping::Outputs;
use crate::{
    Error, Game, Kind,
    basics::error::{check_index, check_len, check_range},
    features::{Encoder, Features},
    learning::stepping::{Arrays, GoStepper, Limits, ReversiStepper, Shape},
    machine::{
        memory::{self, Out},
        workers::Workers,
    },
};

/// The most games in a batch.
const MAX_GAMES: usize = 1 << 20;

/// How a [`Batch`] behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The moves after which a game is truncated, with no result. The default is twice the number of
    /// points.
    pub max_moves: Option<usize>,
    /// Whether a finished game starts again in the same step. The rewards and flags are then the
    /// finished game's, and the rest is the new one's. Off by default.
    pub auto_reset: bool,
    /// Whether the [estimate](crate::go::Position::estimate) decides the dead stones, under any
    /// rules. A game that has stopped then comes with them marked. Off by default.
    pub estimate: bool,
    /// The threads to use; 0 means all cores. The default is 1. Results do not depend on it.
    pub threads: usize,
    /// The seed of [`Batch::random_actions`].
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_moves: None, auto_reset: false, estimate: false, threads: 1, seed: 0 }
    }
}

enum AnyGames {
    Go(Games<GoStepper>),
    Reversi(Games<ReversiStepper>),
}

macro_rules! with_games {
    ($value:expr, $games:ident => $body:expr) => {
        match $value {
            $crate::learning::batch::AnyGames::Go($games) => $body,
            $crate::learning::batch::AnyGames::Reversi($games) => $body,
        }
    };
}
use with_games;

/// Games of one kind and size that advance together.
///
/// The outputs of every method are arrays for the whole batch.
pub struct Batch {
    games: AnyGames,
    shape: Shape,
    encoder: Encoder,
    len: usize,
    /// As the options gave it.
    threads: usize,
}

impl Batch {
    /// `len` copies of `start`, with its rules and its history.
    #[inline]
    pub fn new(start: &Game, len: usize, options: Options) -> Result<Batch, Error> {
        Batch::from_starts(&[start], len, options)
    }

    /// `len` games that take the `starts` in turn, each with its own rules and history.
    pub fn from_starts(
        starts: &[impl Borrow<Game>],
        len: usize,
        options: Options,
    ) -> Result<Batch, Error> {
        check_range("the number of games", len, 1..=MAX_GAMES)?;
        if !(1..=len).contains(&starts.len()) {
            return Err(Error::Starts { starts: starts.len(), games: len });
        }
        let shape = Shape::of(starts[0].borrow());
        let starts = shape.check_all(starts)?;
        let Options { max_moves, auto_reset, estimate, threads, seed } = options;
        let settings =
            Settings { limits: Limits::new(shape.size, max_moves, estimate)?, auto_reset };
        let workers = Workers::new(threads)?;
        let games = match shape.kind {
            Kind::Go => AnyGames::Go(Games::new(&starts, len, settings, seed, workers)?),
            Kind::Reversi => AnyGames::Reversi(Games::new(&starts, len, settings, seed, workers)?),
        };
        Ok(Batch { games, shape, encoder: Encoder::usual(shape.kind, shape.size), len, threads })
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

    /// The number of games, which is at least 1.
    #[expect(clippy::len_without_is_empty, reason = "a batch is never empty")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Puts every game back to its start, and fills `outputs`.
    #[inline]
    pub fn reset(&mut self, outputs: Outputs<'_>) -> Result<(), Error> {
        let out = Arrays::new(outputs, self.len, &self.encoder)?;
        with_games!(&mut self.games, games => (0..self.len).for_each(|index| games.reset(index)));
        self.write_rows(0..self.len, out);
        Ok(())
    }

    /// Puts the games at `indices` back to their starts, and fills their rows of `outputs`.
    #[inline]
    pub fn reset_games(&mut self, indices: &[usize], outputs: Outputs<'_>) -> Result<(), Error> {
        let mut out = Arrays::new(outputs, self.len, &self.encoder)?;
        indices.iter().try_for_each(|&index| check_index(index, self.len))?;
        let mut indices = memory::copy_of(indices)?;
        indices.sort_unstable();
        indices.dedup();
        let mut next_row = 0;
        for index in indices {
            with_games!(&mut self.games, games => games.reset(index));
            out.split_off(index - next_row);
            next_row = index + 1;
            self.write_rows(index..next_row, out.split_off(1));
        }
        Ok(())
    }

    /// Plays one [action](crate::Size::action) in each game, and fills `outputs`. A finished game
    /// ignores its action. If any other action is illegal, nothing changes.
    #[inline]
    pub fn step(&mut self, actions: &[i32], outputs: Outputs<'_>) -> Result<(), Error> {
        check_len("actions", actions.len(), self.len)?;
        let out = Arrays::new(outputs, self.len, &self.encoder)?;
        with_games!(&mut self.games, games => games.step(actions, out))
    }

    /// Fills `outputs` again, as the calls so far have left them.
    #[inline]
    pub fn observe(&self, outputs: Outputs<'_>) -> Result<(), Error> {
        self.write_rows(0..self.len, Arrays::new(outputs, self.len, &self.encoder)?);
        Ok(())
    }

    /// Draws an action for each game, uniformly from its mask. A finished game gets the pass.
    #[inline]
    pub fn random_actions<'a>(&mut self, actions: impl Into<Out<'a, i32>>) -> Result<(), Error> {
        let actions = actions.into();
        check_len("actions", actions.len(), self.len)?;
        with_games!(&mut self.games, games => games.random_actions(actions));
        Ok(())
    }

    /// Game `index` as it stands, with its whole history.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        check_index(index, self.len)?;
        Ok(with_games!(&self.games, games => games.slots[index].game(games.settings)))
    }

    /// Puts `game`, with its rules and history, in place of game `index`, and fills that row of
    /// `outputs`. The limit on moves counts from here. A reset still leads to the old start.
    #[inline]
    pub fn set_game(
        &mut self,
        index: usize,
        game: &Game,
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        let mut out = Arrays::new(outputs, self.len, &self.encoder)?;
        check_index(index, self.len)?;
        self.shape.check(index, game)?;
        with_games!(&mut self.games, games => games.slots[index].set(game, games.settings))?;
        out.split_off(index);
        self.write_rows(index..index + 1, out);
        Ok(())
    }

    /// The places in which the last step finished a game.
    pub fn finished(&self) -> impl Iterator<Item = usize> {
        (0..self.len).filter(
            |&index| with_games!(&self.games, games => games.slots[index].has_just_finished),
        )
    }

    /// The game that the last step finished in place `index`, if it did, with its whole history.
    /// It is there even if it has been reset automatically.
    pub fn finished_game(&self, index: usize) -> Result<Option<Game>, Error> {
        check_index(index, self.len)?;
        Ok(with_games!(&self.games, games => games.slots[index].just_finished(games.settings)))
    }

    #[inline]
    fn write_rows(&self, rows: Range<usize>, out: Arrays<'_>) {
        with_games!(&self.games, games => games.observe(rows, out));
    }
}
