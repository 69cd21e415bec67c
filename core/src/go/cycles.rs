//! A quick screen for the third repetition under simple ko, for games that keep no boards.
//!
//! It proves that a situation has not stood twice before, which is nearly always so. When it cannot,
//! the caller asks a [`Game`], which holds the rule.

use super::Game;
use crate::{Color, Error, memory};

/// A short hash of a board, and of the colour that moved into it.
#[inline(always)]
pub(super) fn digest(key: u64, mover: Color) -> u32 {
    key as u32 ^ mover as u32
}

/// The digest of each situation so far.
pub(super) struct Situations(Vec<u32>);

impl Situations {
    /// Those that the rule looks back to in `game`, which goes on with the player to move.
    pub fn of(game: &Game) -> Result<Situations, Error> {
        let mut digests = Vec::new();
        for (position, mover) in game.situations() {
            let mover = mover.unwrap_or(position.turn().opponent());
            memory::push(&mut digests, digest(position.state.key, mover))?;
        }
        Ok(Situations(digests))
    }

    pub fn copy_with_room(&self, moves: usize) -> Result<Situations, Error> {
        let mut digests = memory::with_capacity(self.0.len().saturating_add(moves))?;
        digests.extend_from_slice(&self.0);
        Ok(Situations(digests))
    }

    pub fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        let len = self.0.len().saturating_add(moves);
        memory::make_room(&mut self.0, len)
    }

    /// `start` is how this list began.
    pub fn go_back_to(&mut self, start: &Situations) {
        self.0.truncate(start.0.len());
    }

    #[inline(always)]
    pub fn push(&mut self, digest: u32) {
        self.0.push(digest);
    }

    /// How many have this digest.
    #[inline(always)]
    pub fn count(&self, digest: u32) -> u32 {
        self.0.iter().map(|&other| u32::from(other == digest)).sum()
    }
}
