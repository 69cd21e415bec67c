//! The caller's arrays, filled a row at a time.

use std::borrow::Borrow;

use crate::{
    Color, Error, Game, Kind, Settlement, Size,
    features::{Encoder, PlanesOut},
    machine::memory::{self, Out, Place, with_places},
};

crate::arrays! {
    /// The caller's arrays, each with the games one after another. An empty one is skipped.
    pub struct Outputs<'a>(encoder) {
        /// Each game's planes, as the player to move sees them.
        planes: PlanesOut<'a> = encoder.width,
        /// Each game's legal [actions](crate::Size::action), as 0 and 1. A finished game has none.
        masks: Out<'a, u8> = encoder.size.area() + 1,
        /// Black's reward and White's: 1 and -1 by the game's [verdict](Game::verdict), on the step
        /// that ends it, and otherwise 0. A game that is truncated has no verdict.
        rewards: Out<'a, f32> = 2,
        /// 1 if the rules have ended the game.
        terminated: Out<'a, u8> = 1,
        /// 1 if the limit on moves has ended it.
        truncated: Out<'a, u8> = 1,
        /// The player to move: 1 for Black, -1 for White.
        turns: Out<'a, i8> = 1,
        /// Black's lead by [`Game::settle`] in a game that is terminated or truncated, otherwise 0.
        margins: Out<'a, f32> = 1,
        /// A board for each game with the owners by that count: 1 for Black and -1 for White.
        owners: Out<'a, i8> = encoder.size.area(),
        /// Each game's [global inputs](crate::features::Features::globals), for the player to move.
        globals: Out<'a, f32> = encoder.globals,
    }
}

/// What all the games of a batch or a forest have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shape {
    pub kind: Kind,
    pub size: Size,
}

impl Shape {
    pub fn of(game: &Game) -> Shape {
        Shape { kind: game.kind(), size: game.size() }
    }

    /// Refuses `game`, which stands at `index`, unless it has this shape.
    pub fn check(self, index: usize, game: &Game) -> Result<(), Error> {
        if Shape::of(game) == self {
            return Ok(());
        }
        let found = format!("{} {}", game.kind(), game.size());
        Err(Error::Mismatch { index, found, expected: format!("{} {}", self.kind, self.size) })
    }

    /// The same for each of `games`.
    pub fn check_all(self, games: &[impl Borrow<Game>]) -> Result<Vec<&Game>, Error> {
        let mut checked = memory::with_capacity(games.len())?;
        for (index, game) in games.iter().enumerate() {
            self.check(index, game.borrow())?;
            checked.push(game.borrow());
        }
        Ok(checked)
    }
}

/// How a step ended for one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outcome {
    /// Who is rewarded.
    pub winner: Option<Color>,
    pub terminated: bool,
    pub truncated: bool,
}

impl Outcome {
    #[inline]
    pub fn is_end(self) -> bool {
        self.terminated || self.truncated
    }
}

/// The rows that are yet to be written.
pub(crate) struct Arrays<'a> {
    out: Outputs<'a>,
    pub encoder: &'a Encoder,
    /// Whether there are margins or owners to write.
    pub wants_count: bool,
}

impl<'a> Arrays<'a> {
    /// Checks that each of the arrays is empty or has this many rows.
    pub fn new(out: Outputs<'a>, rows: usize, encoder: &'a Encoder) -> Result<Arrays<'a>, Error> {
        out.check(rows, encoder)?;
        let wants_count = !(out.margins.is_empty() && out.owners.is_empty());
        Ok(Arrays { out, encoder, wants_count })
    }

    /// Takes the first `rows` off the front.
    pub fn split_off(&mut self, rows: usize) -> Arrays<'a> {
        Arrays { out: self.out.split_off(rows, self.encoder), ..*self }
    }

    /// `count` is that of a game which has ended.
    #[inline(always)]
    pub fn push_outcome(&mut self, outcome: Outcome, count: Option<&Settlement>) {
        if self.wants_count {
            self.push_count(count);
        }
        let black = outcome.winner.map_or(0, Color::sign);
        self.out.rewards.push(&[black, -black].map(f32::from));
        self.out.terminated.push(&[outcome.terminated.into()]);
        self.out.truncated.push(&[outcome.truncated.into()]);
    }

    #[inline(never)]
    fn push_count(&mut self, count: Option<&Settlement>) {
        self.out.margins.push(&[count.map_or(0.0, |count| count.margin() as f32)]);
        let mut owners = self.out.owners.split_off(self.encoder.size.area());
        match count.filter(|_| !owners.is_empty()) {
            None => owners.fill(0..self.encoder.size.area(), 0),
            Some(count) => self.encoder.size.points().enumerate().for_each(|(index, point)| {
                owners.set(index, count.owner(point).map_or(0, Color::sign));
            }),
        }
    }

    #[inline(always)]
    pub fn push_turn(&mut self, turn: Color) {
        self.out.turns.push(&[turn.sign()]);
    }

    /// The next row of planes, if they are wanted.
    #[inline(always)]
    pub fn next_planes(&mut self) -> Option<PlanesOut<'a>> {
        Some(self.out.planes.split_off(self.encoder.width)).filter(|row| !row.is_empty())
    }

    /// The next row of global inputs, if they are wanted.
    #[inline(always)]
    pub fn next_globals(&mut self) -> Option<Out<'a, f32>> {
        (!self.out.globals.is_empty()).then(|| self.out.globals.split_off(self.encoder.globals))
    }

    /// The next mask, if it is wanted and yet to be written. That of a finished game is cleared.
    #[inline(always)]
    pub fn next_mask(&mut self, is_finished: bool) -> Option<Out<'a, u8>> {
        let row = self.out.masks.split_off(self.encoder.size.area() + 1);
        if is_finished {
            with_places!(row, places => places.fill(Place::holding(0u8)));
            return None;
        }
        Some(row).filter(|row| !row.is_empty())
    }
}
