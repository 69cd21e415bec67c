//! The caller's arrays, filled a sample at a time.

use flipko_core::{
    Error, Out, Size,
    features::{Encoder, PlanesOut},
};

use super::recipe::Sample;

flipko_core::arrays! {
    /// The caller's arrays, each with the samples one after another. An empty one is skipped, but for
    /// `actions`, whose length is the number of samples.
    pub struct Outputs<'a>(encoder) {
        /// The planes before the move, as the mover sees them.
        planes: PlanesOut<'a> = encoder.width,
        /// The legal [actions](Size::action), as 0 and 1.
        masks: Out<'a, u8> = encoder.size.area() + 1,
        /// The action played.
        actions: Out<'a, i32> = 1,
        /// 1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result.
        outcomes: Out<'a, f32> = 1,
        /// 1 if the result is known.
        has_outcome: Out<'a, u8> = 1,
        /// The record's id.
        game_ids: Out<'a, u64> = 1,
        /// The moves before this one, passes included.
        move_numbers: Out<'a, i32> = 1,
        /// 1 for Black, -1 for White.
        movers: Out<'a, i8> = 1,
        /// The mover's final count minus the opponent's, with komi.
        margins: Out<'a, f32> = 1,
        /// For each point, turned like the planes: 1 if it is the mover's in the end, and -1 if the
        /// opponent's.
        owners: Out<'a, i8> = encoder.size.area(),
        /// 1 if [endings](super::Options::endings) were asked for and the game is finished. Otherwise
        /// the margin and the owners are 0.
        has_ending: Out<'a, u8> = 1,
        /// The mover's [global inputs](flipko_core::features::Features::globals).
        globals: Out<'a, f32> = encoder.globals,
    }
}

impl Outputs<'_> {
    /// The samples that they hold, if they agree on that.
    pub(super) fn capacity(&self, encoder: &Encoder) -> Result<usize, Error> {
        self.check(self.actions.len(), encoder).map(|()| self.actions.len())
    }

    /// Writes `sample` to the first row, and takes that off.
    #[inline]
    pub(super) fn push(&mut self, sample: &Sample, encoder: &Encoder) {
        let size = encoder.size;
        let Sample { snapshot, game, symmetry, .. } = sample;
        let planes = self.planes.split_off(encoder.width);
        snapshot.write(encoder, *symmetry, planes, self.masks.split_off(size.area() + 1));
        snapshot.write_globals(encoder, self.globals.split_off(encoder.globals));

        let action = size.action(symmetry.transform(size, sample.played));
        let sign = snapshot.turn().sign();
        self.actions.push(&[action.expect("the move is legal") as i32]);
        self.outcomes.push(&[(game.outcome.unwrap_or(0) * sign).into()]);
        self.has_outcome.push(&[game.outcome.is_some().into()]);
        self.game_ids.push(&[game.id]);
        self.move_numbers.push(&[sample.number as i32]);
        self.movers.push(&[sign]);

        let margin = game.ending.as_ref().map_or(0.0, |ending| ending.margin * f32::from(sign));
        self.margins.push(&[margin]);
        self.has_ending.push(&[game.ending.is_some().into()]);
        if !self.owners.is_empty() {
            let mut owners = [0; Size::MAX_AREA];
            if let Some(ending) = &game.ending {
                symmetry.transform_cells(size, &ending.owners, &mut owners);
            }
            self.owners.push(&owners.map(|owner| owner * sign)[..size.area()]);
        }
    }
}
