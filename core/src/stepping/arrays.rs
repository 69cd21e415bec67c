//! The caller's arrays, filled a row at a time.

use std::borrow::Borrow;

use crate::{
    Color, Error, Game, Kind, Settlement, Size,
    error::check_len,
    features::{Encoder, PlanesOut},
    memory::{self, Out, Place, with_places},
};

/// The caller's arrays, each with the games one after another. An empty one is skipped.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// Each game's planes as the player to move sees them: by default its [`Planes`](crate::Planes).
    pub planes: &'a mut [u8],
    /// The planes instead, if the [`Features`](crate::features::Features) are floats.
    pub float_planes: &'a mut [f32],
    /// Each game's legal [actions](crate::Size::action), as 0 and 1. A finished game has none.
    pub masks: &'a mut [u8],
    /// Black's reward and White's: 1 and -1 by the game's [verdict](Game::verdict), on the step that
    /// ends it, and otherwise 0. A game that is truncated has no verdict.
    pub rewards: &'a mut [f32],
    /// 1 if the rules have ended the game.
    pub terminated: &'a mut [u8],
    /// 1 if the limit on moves has ended it.
    pub truncated: &'a mut [u8],
    /// The player to move: 1 for Black, -1 for White.
    pub turns: &'a mut [i8],
    /// Black's lead by [`Game::settle`] in a game that is terminated or truncated, and otherwise 0.
    pub margins: &'a mut [f32],
    /// A board for each game with the owners by that count: 1 for Black and -1 for White.
    pub owners: &'a mut [i8],
}

/// [`Outputs`] that may be uninitialised. Not part of the interface.
#[doc(hidden)]
#[derive(Default)]
pub struct Rooms<'a> {
    pub planes: PlanesOut<'a>,
    pub masks: Out<'a, u8>,
    pub rewards: Out<'a, f32>,
    pub terminated: Out<'a, u8>,
    pub truncated: Out<'a, u8>,
    pub turns: Out<'a, i8>,
    pub margins: Out<'a, f32>,
    pub owners: Out<'a, i8>,
}

#[doc(hidden)]
impl<'a> From<Outputs<'a>> for Rooms<'a> {
    fn from(outputs: Outputs<'a>) -> Rooms<'a> {
        Rooms {
            planes: PlanesOut {
                bytes: Out::Values(outputs.planes),
                floats: Out::Values(outputs.float_planes),
            },
            masks: Out::Values(outputs.masks),
            rewards: Out::Values(outputs.rewards),
            terminated: Out::Values(outputs.terminated),
            truncated: Out::Values(outputs.truncated),
            turns: Out::Values(outputs.turns),
            margins: Out::Values(outputs.margins),
            owners: Out::Values(outputs.owners),
        }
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
    rooms: Rooms<'a>,
    pub encoder: &'a Encoder,
    /// Whether there are margins or owners to write.
    pub wants_count: bool,
    size: Size,
    mask_width: usize,
}

impl<'a> Arrays<'a> {
    /// Checks that each of the arrays is empty or has this many rows.
    pub fn new(
        rooms: Rooms<'a>,
        rows: usize,
        size: Size,
        encoder: &'a Encoder,
    ) -> Result<Arrays<'a>, Error> {
        let mask_width = size.area() + 1;
        let check = |name, len, width: usize| match len {
            0 => Ok(()),
            _ => check_len(name, len, width.saturating_mul(rows)),
        };
        if !rooms.planes.is_empty() {
            encoder.check(&rooms.planes, rows)?;
        }
        check("masks", rooms.masks.len(), mask_width)?;
        check("rewards", rooms.rewards.len(), 2)?;
        check("terminated", rooms.terminated.len(), 1)?;
        check("truncated", rooms.truncated.len(), 1)?;
        check("turns", rooms.turns.len(), 1)?;
        check("margins", rooms.margins.len(), 1)?;
        check("owners", rooms.owners.len(), size.area())?;
        let wants_count = !(rooms.margins.is_empty() && rooms.owners.is_empty());
        Ok(Arrays { rooms, encoder, wants_count, size, mask_width })
    }

    /// Takes the first `rows` off the front.
    pub fn split_off(&mut self, rows: usize) -> Arrays<'a> {
        let rooms = Rooms {
            planes: self.rooms.planes.split_off(rows * self.encoder.width),
            masks: self.rooms.masks.split_off(rows * self.mask_width),
            rewards: self.rooms.rewards.split_off(rows * 2),
            terminated: self.rooms.terminated.split_off(rows),
            truncated: self.rooms.truncated.split_off(rows),
            turns: self.rooms.turns.split_off(rows),
            margins: self.rooms.margins.split_off(rows),
            owners: self.rooms.owners.split_off(rows * self.size.area()),
        };
        Arrays { rooms, ..*self }
    }

    /// `count` is that of a game which has ended.
    #[inline(always)]
    pub fn push_outcome(&mut self, outcome: Outcome, count: Option<&Settlement>) {
        if self.wants_count {
            self.push_count(count);
        }
        let black = outcome.winner.map_or(0, Color::sign);
        self.rooms.rewards.push(&[black, -black].map(f32::from));
        self.rooms.terminated.push(&[outcome.terminated.into()]);
        self.rooms.truncated.push(&[outcome.truncated.into()]);
    }

    #[inline(never)]
    fn push_count(&mut self, count: Option<&Settlement>) {
        self.rooms.margins.push(&[count.map_or(0.0, |count| count.margin() as f32)]);
        let mut owners = self.rooms.owners.split_off(self.size.area());
        match count.filter(|_| !owners.is_empty()) {
            None => owners.fill(0..self.size.area(), 0),
            Some(count) => self.size.points().enumerate().for_each(|(index, point)| {
                owners.set(index, count.owner(point).map_or(0, Color::sign));
            }),
        }
    }

    #[inline(always)]
    pub fn push_turn(&mut self, turn: Color) {
        self.rooms.turns.push(&[turn.sign()]);
    }

    /// The next row of planes, if they are wanted.
    #[inline(always)]
    pub fn next_planes(&mut self) -> Option<PlanesOut<'a>> {
        Some(self.rooms.planes.split_off(self.encoder.width)).filter(|row| !row.is_empty())
    }

    /// The next mask, if it is wanted and yet to be written. That of a finished game is cleared.
    #[inline(always)]
    pub fn next_mask(&mut self, is_finished: bool) -> Option<Out<'a, u8>> {
        let row = self.rooms.masks.split_off(self.mask_width);
        if is_finished {
            with_places!(row, places => places.fill(Place::holding(0u8)));
            return None;
        }
        Some(row).filter(|row| !row.is_empty())
    }
}
