//! The loop of a search, for a network that is a function of Rust.

use super::{Found, Search};
use crate::{Error, batch::Outputs, features::Element, machine::memory};

/// The positions that a network is to judge, one after another, as [`Outputs`] has them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Leaves<'a> {
    /// The planes, unless the features ask for floats.
    pub planes: &'a [u8],
    /// The planes, if they do.
    pub floats: &'a [f32],
    /// The global inputs, if the features have any.
    pub globals: &'a [f32],
    /// The legal actions.
    pub masks: &'a [u8],
    /// The player to move.
    pub turns: &'a [i8],
}

impl Search {
    /// Adds `simulations` to each tree. `evaluate` is given some leaves, and fills their logits and
    /// values as [`Search::backup`] takes them. After an error, the same call goes on where it stopped.
    pub fn run<E: From<Error>>(
        &mut self,
        simulations: usize,
        mut evaluate: impl FnMut(Leaves<'_>, &mut [f32], &mut [f32]) -> Result<(), E>,
    ) -> Result<Found, E> {
        let encoder = *self.forest.encoder();
        let actions = encoder.size.area() + 1;
        let is_float = encoder.features().element == Element::Float;
        let [bytes, floats] = if is_float { [0, encoder.width] } else { [encoder.width, 0] };
        let most = self.max_leaves();
        let mut planes = memory::filled(most.saturating_mul(bytes), 0)?;
        let mut float_planes = memory::filled(most.saturating_mul(floats), 0.0)?;
        let mut globals = memory::filled(most.saturating_mul(encoder.globals), 0.0)?;
        let mut masks = memory::filled(most.saturating_mul(actions), 0)?;
        let mut turns = memory::filled(most, 0)?;
        let mut logits = memory::filled(masks.len(), 0.0)?;
        let mut values = memory::filled(most, 0.0)?;

        self.start(simulations)?;
        loop {
            let rows = self.leaves(Outputs {
                planes: if is_float { (&mut float_planes).into() } else { (&mut planes).into() },
                globals: (&mut globals).into(),
                masks: (&mut masks).into(),
                turns: (&mut turns).into(),
                ..Outputs::default()
            })?;
            if rows == 0 {
                return Ok(self.found()?);
            }
            let leaves = Leaves {
                planes: &planes[..rows * bytes],
                floats: &float_planes[..rows * floats],
                globals: &globals[..rows * encoder.globals],
                masks: &masks[..rows * actions],
                turns: &turns[..rows],
            };
            let (logits, values) = (&mut logits[..rows * actions], &mut values[..rows]);
            evaluate(leaves, logits, values)?;
            self.backup(logits, values)?;
        }
    }
}
