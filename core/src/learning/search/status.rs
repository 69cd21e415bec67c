//! Asking the forest which of some nodes have stopped, and who is to move.

use crate::{Error, batch::Outputs, machine::memory};

#[derive(Default)]
pub(super) struct Statuses {
    rewards: Vec<f32>,
    terminated: Vec<u8>,
    truncated: Vec<u8>,
    turns: Vec<i8>,
}

/// `vector`, with `len` elements.
pub(super) fn resized<T: Clone + Default>(
    vector: &mut Vec<T>,
    len: usize,
) -> Result<&mut [T], Error> {
    memory::make_room(vector, len)?;
    vector.resize(len, T::default());
    Ok(vector)
}

impl Statuses {
    /// The arrays for the forest to fill.
    pub fn outputs(&mut self, rows: usize) -> Result<Outputs<'_>, Error> {
        Ok(Outputs {
            rewards: resized(&mut self.rewards, 2 * rows)?.into(),
            terminated: resized(&mut self.terminated, rows)?.into(),
            truncated: resized(&mut self.truncated, rows)?.into(),
            turns: resized(&mut self.turns, rows)?.into(),
            ..Outputs::default()
        })
    }

    pub fn turn(&self, row: usize) -> i8 {
        self.turns[row]
    }

    /// Black's reward, if the game has stopped. That of a truncated game is 0.
    pub fn end(&self, row: usize) -> Option<f32> {
        (self.terminated[row] | self.truncated[row] != 0).then(|| self.rewards[2 * row])
    }
}
