//! A quick screen for the third repetition under simple ko, for games that keep no boards.
//!
//! It proves that a situation has not stood twice before, which is nearly always so. When it cannot,
//! the caller asks a [`Game`], which holds the rule.

use crate::{
    Error,
    go::{
        Game,
        game::screen::{Screen, digest},
    },
    machine::memory,
};

/// The situations of a game so far.
pub(crate) struct Situations {
    digests: Vec<u32>,
    /// Has each of them that stood twice. It spares most moves a pass over the list.
    screen: Screen<32>,
}

impl Situations {
    /// Those that the rule looks back to in `game`, which goes on with the player to move.
    pub fn of(game: &Game) -> Result<Situations, Error> {
        let mut situations = Situations { digests: Vec::new(), screen: Screen::default() };
        for (position, mover) in game.situations() {
            let digest = digest(position.state.key, mover.unwrap_or(position.turn().opponent()));
            memory::push(&mut situations.digests, digest)?;
            situations.screen.add(digest);
        }
        Ok(situations)
    }

    pub fn copy_with_room(&self, moves: usize) -> Result<Situations, Error> {
        let mut digests = memory::with_capacity(self.digests.len().saturating_add(moves))?;
        digests.extend_from_slice(&self.digests);
        Ok(Situations { digests, screen: self.screen })
    }

    pub fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        let len = self.digests.len().saturating_add(moves);
        memory::make_room(&mut self.digests, len)
    }

    /// `start` is how this list began.
    pub fn go_back_to(&mut self, start: &Situations) {
        self.digests.truncate(start.digests.len());
        self.screen = start.screen;
    }

    /// Adds a situation, which `may_be_old`. False if it has not stood twice before.
    #[inline(always)]
    pub fn add(&mut self, digest: u32, may_be_old: bool) -> bool {
        let may_be_third = may_be_old && self.screen.add(digest) && self.count(digest) >= 2;
        self.digests.push(digest);
        may_be_third
    }

    /// How many have this digest.
    #[inline(always)]
    pub fn count(&self, digest: u32) -> u32 {
        self.digests.iter().map(|&other| u32::from(other == digest)).sum()
    }
}
